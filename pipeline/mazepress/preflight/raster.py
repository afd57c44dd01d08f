"""A part of a page at high resolution, for looking at single points and along lines."""

import math
from typing import Any

import numpy as np

from mazepress.base.arrays import Flags, Floats, Pixels
from mazepress.preflight.requirements import PageInks

WALL_BELOW, ROUTE_BELOW, TINT_BELOW = 70, 160, 240
"""Tones from 0 for black. Anything darker than a 6% grey could be taken for a wall."""
PIXELS_A_POINT = 2.8
"""The thinnest line is then two pixels wide, and no walk can slip through it."""
LIGHTNESS = np.array([0.3, 0.59, 0.11])
SAME_COLOUR = 3


def is_wall(tones: Pixels) -> Flags:
    return tones < WALL_BELOW


def is_route(tones: Pixels) -> Flags:
    return (tones >= WALL_BELOW) & (tones < ROUTE_BELOW)


def is_tint(tones: Pixels) -> Flags:
    return (tones >= ROUTE_BELOW) & (tones < TINT_BELOW)


def _as_tones(colours: Pixels, inks: PageInks) -> Pixels:
    """What each pixel would be in a book in black. A colour that is none of the maze's is at least a tint."""
    tones = np.where(colours.min(axis=-1) >= TINT_BELOW, 255, np.minimum(colours @ LIGHTNESS, TINT_BELOW - 1))
    for ink, tone in ((inks.verge, ROUTE_BELOW), (inks.ground, 255), (inks.route, WALL_BELOW), (inks.walls, 0)):
        tones[np.abs(colours - np.array(ink) * 255).max(axis=-1) <= SAME_COLOUR] = tone
    return tones.astype(np.uint8)


class Raster:
    """The page around some points, rendered without smoothing so that every pixel has one of the inks."""

    def __init__(self, page: Any, points: Floats, margin: float, scale: float, inks: PageInks | None) -> None:
        width, height = page.get_size()
        self.scale, self._inks = scale, inks
        low = np.floor((points.min(axis=0) - margin).clip(0) * scale)
        high = np.ceil((points.max(axis=0) + margin) * scale)
        whole = np.array([math.ceil(width * scale), math.ceil(height * scale)])
        self._origin, self._zoom = low.clip(0, whole - 2), whole / (width, height)
        far = (whole - high).clip(0)
        crop = (np.array([self._origin[0], far[1], far[0], self._origin[1]]) - 0.5).clip(0) / scale
        self._bitmap = page.render(
            scale=scale, crop=crop.tolist(), grayscale=not inks, rev_byteorder=True, no_smoothpath=True
        )
        self._pixels: Pixels = self._bitmap.to_numpy().reshape(self._bitmap.height, self._bitmap.width, -1)

    def at(self, points: Floats) -> Pixels:
        x, y = np.moveaxis((points * self._zoom - self._origin).astype(np.int32), -1, 0)
        height, width = self._pixels.shape[:2]
        found = self._pixels[y.clip(0, height - 1), x.clip(0, width - 1)]
        return _as_tones(found[..., :3], self._inks) if self._inks else np.asarray(found[..., 0])

    def walk(self, starts: Floats, ends: Floats) -> Pixels:
        """The pixels along each line: a row a line."""
        steps = max(4, math.ceil(float(np.hypot(*(ends - starts).T).max()) * self.scale) + 1)
        return self.at(starts[:, None] + (ends - starts)[:, None] * np.linspace(0, 1, steps)[:, None])
