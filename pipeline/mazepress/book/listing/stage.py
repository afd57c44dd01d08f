"""The ground, the headings and the characters that all of a book's pictures share. Lengths are in half-pixels."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from mazepress.book.cover.heroes import cast_of
from mazepress.book.house_style.design import BookDesign
from mazepress.drawing.placement import Placement
from mazepress.frozen import frozen
from mazepress.graphics.colours import blend, contrast
from mazepress.graphics.marks import BLACK, WHITE, Box, Colour, Figure, Group, Mark, Text, polyline
from mazepress.graphics.simple_forms import rectangle
from mazepress.graphics.typesetting import CENTRE, Paragraph, TextStyle, outline_of

MARGIN = 40
GOLD = (1.0, 0.81, 0.2)
RAYS = 14
PATTERN_CELL = 52
LEGIBLE = 4.5
"""The contrast ratio that WCAG asks of text."""


@frozen
class Display:
    design: BookDesign
    canvas: Box
    colour: Colour
    """The book's own."""

    @property
    def is_wide(self) -> bool:
        return self.canvas.width > self.canvas.height

    @property
    def head(self) -> Box:
        return Box(MARGIN, 16 if self.is_wide else 36, self.canvas.width - 2 * MARGIN, 84 if self.is_wide else 120)

    @property
    def body(self) -> Box:
        """All that lies below the heading."""
        return self.canvas.inset(MARGIN, 0).cut(top=self.head.bottom + 16, bottom=24 if self.is_wide else MARGIN)

    @cached_property
    def dark(self) -> Colour:
        """For words on white."""
        shades = (blend(self.colour, BLACK, share / 10) for share in range(11))
        return next(shade for shade in shades if contrast(shade, WHITE) >= 2 * LEGIBLE)

    def in_reading_order(self, box: Box) -> Box:
        """Pictures are laid out from the left. This mirrors a box for a language that runs from the right."""
        return box._replace(x=self.canvas.width - box.right) if self.design.wording.is_right_to_left else box

    def ground(self, is_pale: bool = False) -> list[Mark]:
        """A cover needs a pale ground to stand out from, since it has the book's colour itself."""
        colour = blend(self.colour, WHITE, 0.8) if is_pale else self.colour
        pattern = blend(colour, WHITE, 0.5 if is_pale else 0.11 if contrast(colour, WHITE) > 2.5 else 0.25)
        marks: list[Mark] = [Figure(rectangle(self.canvas), colour)]
        if not (theme := self.design.book.theme):
            return [*marks, self._faint_maze(pattern)]
        return [
            *marks,
            *self._rays(pattern),
            self._hill(0.845, 2, blend(theme.land, colour, 0.45)),
            self._hill(0.89, 0, theme.land),
        ]

    def _rays(self, colour: Colour) -> list[Mark]:
        middle, step = np.array(self.canvas.centre), math.pi / RAYS
        angles = np.arange(2 * RAYS).reshape(-1, 2) * step + step / 2
        tips = middle + self.canvas.width * np.stack([np.cos(angles), np.sin(angles)], axis=-1)
        return [Figure(polyline(np.vstack([middle, pair]), closed=True), colour) for pair in tips]

    def _hill(self, level: float, phase: float, colour: Colour) -> Mark:
        along, (_, _, width, height) = np.linspace(0, 1, 61), self.canvas
        skyline = np.column_stack([along * width, level * height + 16 * np.sin(along * 8 + phase)])
        return Figure(polyline(np.vstack([skyline, (width, height), (0, height)]), closed=True), colour)

    def _faint_maze(self, colour: Colour) -> Mark:
        columns, rows = (math.ceil(side / PATTERN_CELL) + 1 for side in self.canvas[2:])
        drawing = replace(self.design.ornament("square", (columns, rows), "rounded"), is_closed=True)
        box = Box.around(*self.canvas.centre, columns * PATTERN_CELL, rows * PATTERN_CELL)
        inks = drawing.style.inks._replace(walls=colour, ground=WHITE)
        return drawing.walls(Placement(box, box, PATTERN_CELL, PATTERN_CELL / 7, 0, 0), inks)

    def heading(self, text: str, box: Box | None = None, size: float = 84, colour: Colour = WHITE) -> list[Mark]:
        """A picture book's letters have a dark edge, so they can be read on any ground."""
        box = box or self.head
        lines = self._display(text, box, size).place(box, CENTRE, CENTRE)
        texts = [replace(line, colour=colour) for line in lines if isinstance(line, Text)]
        if not self.design.book.theme:
            is_legible = contrast(colour, self.colour) >= LEGIBLE
            plain = colour if is_legible else max((WHITE, BLACK), key=lambda ink: contrast(ink, self.colour))
            return [replace(line, colour=plain) for line in texts]
        edge = blend(self.dark, BLACK, 0.3)
        edges = [
            Group(
                [Figure(outline_of(line.line.clusters), edge, edge, 0.17)], line.size, line.x, line.y + drop * line.size
            )
            for line in texts
            for drop in (0.05, 0)
        ]
        return [*edges, *texts]

    def title_height(self, text: str, box: Box, size: float) -> float:
        return self._display(text, box, size).height + 1

    def _display(self, text: str, box: Box, size: float) -> Paragraph:
        return TextStyle(self.design.assets.fonts.display, size, 1.05, least=1).fit(text, *box[2:], even=True)

    def character(self, turn: int, side: int, size: float) -> list[Mark]:
        """One of the theme's cast, in the bottom left corner for a `side` of -1, and in the right one for 1."""
        if not (theme := self.design.book.theme):
            return []
        cast = cast_of(theme, (self.design.book.volume or 1) - 1)
        art = self.design.assets.picture_store.art(cast[turn % len(cast)], in_colour=True)
        x = self.canvas.centre[0] + side * (self.canvas.width / 2 - 18 - size * art.extent[0] / 2)
        return [art.draw(art.standing_at(x, self.canvas.bottom - 22, size), -side)]
