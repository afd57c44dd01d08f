"""A theme's values, made ready for one size of page and one set of fonts."""

from dataclasses import dataclass

from mazepress.config.theme import ThemePart
from mazepress.graphics.marks import Colour
from mazepress.graphics.typesetting import TextStyle
from mazepress.text.fonts import Fonts
from mazepress.units import INCH

LETTER_WIDTH = 8.5 * INCH
"""A theme's lengths are for a page whose shorter side is this."""


@dataclass(frozen=True)
class Styles:
    """The styles of one kind of page."""

    part: ThemePart
    fonts: Fonts
    scale: float

    def text(self, name: str) -> TextStyle:
        face, size, leading, colour = self.part.text[name]
        return TextStyle(getattr(self.fonts, face), size * self.scale, leading, colour)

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
