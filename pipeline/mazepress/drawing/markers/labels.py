"""The words for start and finish, and how one is set in a box."""

from typing import NamedTuple

from mazepress.graphics.marks import BLACK, Box, Colour, Text
from mazepress.text.shaping import Line
from mazepress.text.typeface import Typeface
from mazepress.text.wrapping import LINE


class EndLabels(NamedTuple):
    start: str
    finish: str
    face: Typeface

    def word(self, end: int) -> str:
        """Here and wherever an `end` is a number, 0 is the start and 1 the finish."""
        return self.finish if end else self.start

    @property
    def depth(self) -> float:
        """The height that either word needs, in ems."""
        return max(depth_of(self.face.shape(word)) for word in (self.start, self.finish))

    @property
    def width(self) -> float:
        """The longer word's, in ems."""
        return max(self.face.shape(word).width for word in (self.start, self.finish))


def level_text(box: Box, line: Line, face: Typeface, ink: Colour = BLACK) -> Text:
    """The line as high as the box, from its left edge."""
    size = box.height / depth_of(line)
    return Text(box.x, box.centre[1] + _baseline_drop(line, face) * size, line, size, ink)


def depth_of(line: Line) -> float:
    """The height of a word's box, in ems."""
    return max(LINE, line.top + line.bottom)


def _baseline_drop(line: Line, face: Typeface) -> float:
    """From the middle of a word's box to its baseline: half a capital, unless the ink would then stick out."""
    half = depth_of(line) / 2
    return min(max(face.cap_height / 2, line.top - half), half - line.bottom)
