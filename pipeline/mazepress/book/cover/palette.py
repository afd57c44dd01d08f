"""A cover's colours, all derived from one so that its text stays legible."""

from dataclasses import astuple, dataclass

import numpy as np

from mazepress.base.arrays import Pixels
from mazepress.book.theming import Styles
from mazepress.graphics.marks import Colour

WHITE, INK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
LEGIBLE = 4.5
"""The contrast ratio that WCAG asks of text."""
MOST_INK = 2.35
"""IngramSpark allows 240 per cent in all."""


@dataclass(frozen=True)
class Palette:
    ground: Colour
    pattern: Colour
    text: Colour
    accent: Colour
    on_accent: Colour
    card: Colour
    walls: Colour
    route: Colour

    @classmethod
    def around(cls, ground: Colour, styles: Styles) -> "Palette":
        text = max((WHITE, INK), key=lambda colour: contrast(colour, ground))
        accent = styles.colour("accent") if contrast(styles.colour("accent"), ground) >= LEGIBLE else text
        walls = ground if contrast(ground, WHITE) >= 7 else _blend(ground, INK, 0.7)
        on_accent = walls if contrast(walls, accent) >= LEGIBLE else WHITE
        pattern = _blend(ground, text, styles.number("pattern_strength"))
        return cls(ground, pattern, text, accent, on_accent, WHITE, walls, styles.colour("route"))

    def in_cmyk(self) -> "Palette":
        inks = cmyk(np.rint(np.array([astuple(self)]) * 255).astype(np.uint8))[0] / 255
        return Palette(*map(tuple, inks.round(3).tolist()))


def contrast(first: Colour, second: Colour) -> float:
    dark, light = sorted(map(_luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def cmyk(rgb: Pixels) -> Pixels:
    """Black ink replaces all the grey, and the rest is thinned to the ink limit. No profile is used."""
    result = np.empty((*rgb.shape[:2], 4), np.uint8)
    for row, pixels in enumerate(rgb):
        lightest = pixels.max(axis=1, keepdims=True) / 255
        colours = (lightest - pixels / 255) / np.maximum(lightest, 1e-9)
        room = (MOST_INK - 1 + lightest) / np.maximum(colours.sum(axis=1, keepdims=True), 1e-9)
        result[row] = np.rint(np.hstack([colours * np.minimum(room, 1), 1 - lightest]) * 255)
    return result


def _luminance(colour: Colour) -> float:
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour]
    return float(np.dot(linear, (0.2126, 0.7152, 0.0722)))


def _blend(base: Colour, other: Colour, share: float) -> Colour:
    return tuple(part + (goal - part) * share for part, goal in zip(base, other, strict=True))
