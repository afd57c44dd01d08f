"""Fits text to a space: it wraps, then shrinks, and is never clipped."""

from functools import cached_property, lru_cache
from itertools import pairwise

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.errors import Invalid
from mazepress.frozen import frozen
from mazepress.text.shaping import Line
from mazepress.text.typeface import LEAST_ASCENT, LEAST_DESCENT, Typeface
from mazepress.text.unicode import break_units, clusters, is_right_to_left

LINE = LEAST_ASCENT + LEAST_DESCENT
"""The usual height of a line, in ems."""
BETWEEN_LINES = 0.03
"""The least gap between one line's ink and the next one's."""
BREAK_WORDS_BELOW = 11


@frozen
class Block:
    lines: tuple[Line, ...]
    face: Typeface
    size: float
    leading: float

    @property
    def ascent(self) -> float:
        """From its top to its first baseline."""
        return self.size * max([self.face.ascent, *(line.top for line in self.lines[:1])])

    @property
    def descent(self) -> float:
        return self.size * max([self.face.descent, *(line.bottom for line in self.lines[-1:])])

    @cached_property
    def pitch(self) -> float:
        """From one baseline to the next: the leading, or more where the lines would touch."""
        needed = (above.bottom + below.top + BETWEEN_LINES for above, below in pairwise(self.lines))
        return self.size * max([self.leading, *needed])

    @property
    def height(self) -> float:
        return self.ascent + self.descent + self.pitch * (len(self.lines) - 1) if self.lines else 0

    @property
    def width(self) -> float:
        return self.size * max((line.width for line in self.lines), default=0)


@lru_cache(maxsize=4096)
def fit(
    text: str,
    face: Typeface,
    width: float,
    height: float,
    size: float,
    leading: float,
    even: bool,
    least: float = SMALLEST_TEXT_PT,
) -> Block:
    """The largest setting, up to `size`, that the box holds. `even` makes the lines about equally long."""
    while True:
        size = max(size, least)
        lines = _wrap(text, face, width / size, may_break_words=size < BREAK_WORDS_BELOW or size == least)
        if lines is not None and Block(lines, face, size, leading).height <= height + 1e-6:
            break
        if size == least:
            raise Invalid(
                "text-does-not-fit",
                f'"{text[:30]}..." does not fit its place, even at {least:g} pt. Shorten it, or use a larger page.',
            )
        size *= 0.96
    if even and len(lines) > 1:
        for share in range(10, 20):
            narrower = _wrap(text, face, width / size * share / 20, may_break_words=False)
            if narrower and len(narrower) == len(lines) and Block(narrower, face, size, leading).height <= height:
                return Block(narrower, face, size, leading)
    return Block(lines, face, size, leading)


def _wrap(text: str, face: Typeface, ems: float, may_break_words: bool) -> tuple[Line, ...] | None:
    lines: list[Line] = []
    for paragraph in text.split("\n") if text else []:
        if (own := _wrap_paragraph(paragraph, face, ems, may_break_words)) is None:
            return None
        lines += own
    return tuple(lines) if all(line.width <= ems for line in lines) else None


def _wrap_paragraph(paragraph: str, face: Typeface, ems: float, may_break_words: bool) -> list[Line] | None:
    right_to_left = is_right_to_left(paragraph)

    def shaped(words: str) -> Line:
        return face.shape(words.rstrip(" "), right_to_left)

    if shaped(paragraph).width <= ems:
        return [shaped(paragraph)]
    lines, line = [], ""
    for word in break_units(paragraph):
        is_too_long = shaped(word).width > ems
        if is_too_long and not may_break_words:
            return None
        for piece in clusters(word) if is_too_long else [word]:
            if line and shaped(line + piece).width > ems:
                lines.append(shaped(line))
                line = ""
            line += piece
    return [*lines, shaped(line)]
