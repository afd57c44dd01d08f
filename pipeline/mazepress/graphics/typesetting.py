"""Text in a style, set in a box."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.frozen import frozen
from mazepress.graphics.marks import BLACK, Box, Colour, Figure, Mark, Path, Text
from mazepress.text.shaping import Cluster
from mazepress.text.typeface import Typeface
from mazepress.text.wrapping import LINE, Block, fit

LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = BOTTOM = 1.0


@frozen
class Paragraph:
    """Lines that are broken and sized, but not yet placed."""

    block: Block
    colour: Colour

    @property
    def size(self) -> float:
        return self.block.size

    @property
    def width(self) -> float:
        return self.block.width

    @property
    def height(self) -> float:
        return self.block.height

    @property
    def descent(self) -> float:
        return self.block.descent

    def place(self, box: Box, across: float = LEFT, down: float = TOP) -> list[Mark]:
        block = self.block
        first_baseline = box.y + (box.height - block.height) * down + block.ascent
        marks: list[Mark] = []
        for row, line in enumerate(block.lines):
            if line.clusters:
                x = box.x + (box.width - line.width * block.size) * across
                y = first_baseline + row * block.pitch
                marks.append(Text(x, y, line, block.size, self.colour))
        return marks

    def place_beside(self, other: "Paragraph", box: Box, across: float) -> list[Mark]:
        """On the baseline that `other` has at the bottom of `box`."""
        return self.place(box.cut(bottom=other.descent - self.descent), across, BOTTOM)


@frozen
class TextStyle:
    face: Typeface
    size: float
    leading: float = LINE
    colour: Colour = BLACK
    least: float = SMALLEST_TEXT_PT

    @property
    def line_height(self) -> float:
        return self.face.line_height * self.size

    def sized(self, size: float) -> "TextStyle":
        """No smaller than its least size."""
        return TextStyle(self.face, max(self.least, size), self.leading, self.colour, self.least)

    def coloured(self, colour: Colour) -> "TextStyle":
        return replace(self, colour=colour)

    def width(self, text: str) -> float:
        return self.face.width(text, self.size)

    def least_width(self, text: str) -> float:
        return self.face.width(text, self.least)

    def line(self, text: str) -> Paragraph:
        return Paragraph(Block((self.face.shape(text),), self.face, self.size, self.leading), self.colour)

    def fit(self, text: str, width: float, height: float, even: bool = False) -> Paragraph:
        """Wrapped, and shrunk if it must be. `even` makes the lines about equally long."""
        return Paragraph(fit(text, self.face, width, height, self.size, self.leading, even, self.least), self.colour)


def outline_of(clusters: Iterable[Cluster]) -> Path:
    """In ems from the start of the baseline, with y downward."""
    verbs, points = "", [np.zeros((0, 2))]
    for face, _, glyphs in clusters:
        for number, x, y in glyphs:
            own_verbs, own_points = face.outline(number)
            verbs += own_verbs
            points.append(np.array(own_points).reshape(-1, 2) / face.units + (x, y))
    return Path(verbs, np.concatenate(points) * (1, -1))


def mirrored(marks: Iterable[Mark], box: Box) -> list[Mark]:
    """Lines of text and figures, laid out from the box's other side. The words themselves are not reversed."""
    moved: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Text):
            moved.append(replace(mark, x=box.x + box.right - mark.x - mark.line.width * mark.size))
        elif isinstance(mark, Figure):
            moved.append(replace(mark, path=Path(mark.path.verbs, mark.path.points * (-1, 1) + (box.x + box.right, 0))))
        else:
            moved.append(mark)
    return moved
