"""Text in a style, set in a box."""

from dataclasses import dataclass, replace

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.graphics.marks import BLACK, Box, Colour, Mark, Text
from mazepress.text.fonts import Face
from mazepress.text.wrapping import ASCENT, DESCENT, LINE, Block, fit

LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = BOTTOM = 1.0


@dataclass(frozen=True)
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

    def place(self, box: Box, across: float = LEFT, down: float = TOP) -> list[Mark]:
        block = self.block
        first_baseline = box.y + (box.height - block.height) * down + ASCENT * block.size
        marks: list[Mark] = []
        for row, line in enumerate(block.lines):
            if line:
                x = box.x + (box.width - block.face.width(line, block.size)) * across
                y = first_baseline + row * block.size * block.leading
                marks.append(Text(x, y, line, block.face, block.size, self.colour))
        return marks

    def place_beside(self, other: "Paragraph", box: Box, across: float) -> list[Mark]:
        """On the baseline that `other` has at the bottom of `box`."""
        return self.place(box.cut(bottom=DESCENT * (other.size - self.size)), across, BOTTOM)


@dataclass(frozen=True)
class TextStyle:
    face: Face
    size: float
    leading: float = LINE
    colour: Colour = BLACK

    @property
    def line_height(self) -> float:
        return LINE * self.size

    def sized(self, size: float) -> "TextStyle":
        """No smaller than a printer allows."""
        return replace(self, size=max(SMALLEST_TEXT_PT, size))

    def coloured(self, colour: Colour) -> "TextStyle":
        return replace(self, colour=colour)

    def width(self, text: str) -> float:
        return self.face.width(text, self.size)

    def least_width(self, text: str) -> float:
        return self.face.width(text, SMALLEST_TEXT_PT)

    def line(self, text: str) -> Paragraph:
        return Paragraph(Block((text,), self.face, self.size, self.leading), self.colour)

    def fit(self, text: str, width: float, height: float, even: bool = False) -> Paragraph:
        """Wrapped, and shrunk if it must be. `even` makes the lines about equally long."""
        return Paragraph(fit(text, self.face, width, height, self.size, self.leading, even), self.colour)
