"""The page styles, made ready for one size of page and one set of fonts."""

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.config.page_styles import PartStyles
from mazepress.frozen import frozen
from mazepress.graphics.marks import BLACK, Colour
from mazepress.graphics.typesetting import TextStyle
from mazepress.text.fonts import Fonts
from mazepress.units import INCH

LETTER_WIDTH = 8.5 * INCH
"""The styles' lengths are for a page whose shorter side is this."""


@frozen
class Styles:
    """The styles of one kind of page."""

    part: PartStyles
    fonts: Fonts
    scale: float
    headings: Colour = BLACK
    least_text: float = SMALLEST_TEXT_PT

    def text(self, name: str) -> TextStyle:
        face, size, leading, colour = self.part.text[name]
        if face != "body" and colour == BLACK:
            colour = self.headings
        return TextStyle(
            getattr(self.fonts, face), max(size * self.scale, self.least_text), leading, colour, self.least_text
        )

    def length(self, name: str) -> float:
        """Scaled with the page."""
        return self.part.lengths[name] * self.scale

    def points(self, name: str) -> float:
        """The same on a page of any size."""
        return self.part.lengths[name]

    def number(self, name: str) -> float:
        return self.part.numbers[name]

    def colour(self, name: str) -> Colour:
        return self.part.colours[name]
