"""The card beside a maze that shows a picture which is too large for its cell.

The cell has a dot or a star, and the card says what that stands for: the same mark, an equals sign, and the picture.
"""

from typing import NamedTuple

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.pictures import Art
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Colour, Figure
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.units import INCH

LEAST_IN_A_CELL, LEAST_SHARE_IN_A_CELL = INCH / 2, 0.5
"""A picture goes into its cell only if it is then this many points across, and this share of its usual size."""
PADDING, CORNER, FRAME_LINE, MARK = 0.09, 0.16, 0.014, 0.3
"""As shares of the picture's size: the space inside the frame, its corners' radius, its line, and the mark's side."""
CARD_GAP = 0.1
"""Between a card and the maze, as a share of the picture's size."""
EQUALS_WIDTH = 0.8
"""The room for the equals sign, as a share of the mark's side."""


def is_too_small(size_in_a_cell: float, usual_size: float) -> bool:
    """Whether a picture would be a speck in its cell, and so needs a card."""
    return size_in_a_cell < max(min(usual_size, LEAST_IN_A_CELL), LEAST_SHARE_IN_A_CELL * usual_size)


class CardParts(NamedTuple):
    """The box of each thing on a card."""

    mark: Box
    equals: Box
    picture: Box
    """The picture's whole square, of which its ink may take less."""
    word: Box


@frozen
class Card:
    """The layout of one card. The word stands under the mark, or after the picture if the card is too low for that."""

    art: Art
    picture_size: float
    word_width: float
    word_height: float

    @property
    def width(self) -> float:
        after_the_picture = 0 if self._has_two_rows else self.word_width + self._padding
        return self._column_width + self._picture_width + after_the_picture + 3 * self._padding

    @property
    def height(self) -> float:
        return max(self.picture_size, self.word_height) + 2 * self._padding

    def frame(self, box: Box, ink: Colour) -> Figure:
        line = max(THINNEST_LINE_PT, FRAME_LINE * self.picture_size)
        return Figure(rounded_rectangle(box.inset(line / 2), CORNER * self.picture_size), None, ink, line)

    def parts(self, box: Box) -> CardParts:
        """`box` is where the card stands."""
        side, middle = self._mark_side, box.centre[1]
        column = box.inset(self._padding)._replace(width=self._column_width)
        picture_left = column.right + self._padding
        picture = Box.around(picture_left + self._picture_width / 2, middle, self.picture_size, self.picture_size)
        if self._has_two_rows:
            top = min(middle - side / 2, column.bottom - self.word_height - side)
            word = Box(column.centre[0] - self.word_width / 2, top + side, self.word_width, self.word_height)
        else:
            top, word_left = middle - side / 2, picture_left + self._picture_width + self._padding
            word = Box(word_left, middle - self.word_height / 2, self.word_width, self.word_height)
        mark = Box(column.centre[0] - side * (1 + EQUALS_WIDTH) / 2, top, side, side)
        return CardParts(mark, Box(mark.right, top, EQUALS_WIDTH * side, side), picture, word)

    @property
    def _padding(self) -> float:
        return PADDING * self.picture_size

    @property
    def _picture_width(self) -> float:
        return self.art.extent[0] * self.picture_size

    @property
    def _mark_side(self) -> float:
        return max(MARK * self.picture_size, self.word_height)

    @property
    def _has_two_rows(self) -> bool:
        return self._mark_side + self.word_height <= self.picture_size

    @property
    def _column_width(self) -> float:
        """Of what stands before the picture."""
        return max(self._mark_side * (1 + EQUALS_WIDTH), self.word_width if self._has_two_rows else 0)
