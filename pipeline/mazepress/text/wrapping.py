"""Fits text to a space: it wraps, then shrinks, and is never clipped."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.errors import Invalid
from mazepress.text.fonts import Face

ASCENT = 0.96
"""From the top of a line to its baseline, with room for an accent on a capital."""
LINE = 1.22
DESCENT = 0.26
CAP_HEIGHT = 0.69
BREAK_WORDS_BELOW = 11


@dataclass(frozen=True)
class Block:
    lines: tuple[str, ...]
    face: Face
    size: float
    leading: float

    @property
    def height(self) -> float:
        return self.size * (LINE + self.leading * (len(self.lines) - 1)) if self.lines else 0

    @property
    def width(self) -> float:
        return max((self.face.width(line, self.size) for line in self.lines), default=0)


@lru_cache(maxsize=4096)
def fit(
    text: str, face: Face, width: float, height: float, size: float, leading: float = LINE, even: bool = False
) -> Block:
    """The largest setting, up to `size`, that the box holds. `even` makes the lines about equally long."""
    while True:
        size = max(size, SMALLEST_TEXT_PT)
        lines = _wrap(text, face, width / size, may_break_words=size < BREAK_WORDS_BELOW)
        if lines is not None and Block(lines, face, size, leading).height <= height + 1e-6:
            break
        if size == SMALLEST_TEXT_PT:
            raise Invalid(f'"{text[:30]}..." does not fit its place, even at 7 pt. Shorten it, or use a larger page.')
        size *= 0.96
    if even and len(lines) > 1:
        narrower = (_wrap(text, face, width / size * share / 20, may_break_words=False) for share in range(10, 20))
        lines = next((other for other in narrower if other and len(other) == len(lines)), lines)
    return Block(lines, face, size, leading)


def _wrap(text: str, face: Face, ems: float, may_break_words: bool) -> tuple[str, ...] | None:
    lines = []
    for paragraph in text.split("\n") if text else []:
        line = ""
        for word in re.findall(r"[^ -]*[ -]+|[^ -]+", paragraph):
            is_too_long = face.width(word.rstrip(" "), 1) > ems
            if is_too_long and not may_break_words:
                return None
            for piece in word if is_too_long else [word]:
                if line and face.width((line + piece).rstrip(" "), 1) > ems:
                    lines.append(line.rstrip(" "))
                    line = ""
                line += piece
        lines.append(line.rstrip(" "))
    return tuple(lines) if all(face.width(line, 1) <= ems for line in lines) else None
