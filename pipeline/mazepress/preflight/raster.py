"""A part of a page at high resolution, for looking at single points and along lines."""

import math
from typing import Any

import numpy as np

from mazepress.base.arrays import Flags, Floats, Pixels

WALL_BELOW, ROUTE_BELOW, TINT_BELOW = 70, 160, 240
"""Tones from 0 for black. Anything darker than a 6% grey could be taken for a wall."""
PIXELS_A_POINT = 2.8
"""The thinnest line is then two pixels wide, and no walk can slip through it."""


def is_wall(tones: Pixels) -> Flags:
    return tones < WALL_BELOW


def is_route(tones: Pixels) -> Flags:
    return (tones >= WALL_BELOW) & (tones < ROUTE_BELOW)


def is_tint(tones: Pixels) -> Flags:
    return (tones >= ROUTE_BELOW) & (tones < TINT_BELOW)


class Raster:
    """The page around some points, rendered without smoothing so that every pixel has one of the inks."""

    def __init__(self, page: Any, points: Floats, margin: float, scale: float) -> None:
        width, height = page.get_size()
        self.scale = scale
        low = np.floor((points.min(axis=0) - margin).clip(0) * scale)
        high = np.ceil((points.max(axis=0) + margin) * scale)
        whole = np.array([math.ceil(width * scale), math.ceil(height * scale)])
        self._origin, self._zoom = low.clip(0, whole - 2), whole / (width, height)
        far = (whole - high).clip(0)
        crop = (np.array([self._origin[0], far[1], far[0], self._origin[1]]) - 0.5).clip(0) / scale
        self._bitmap = page.render(scale=scale, crop=crop.tolist(), grayscale=True, no_smoothpath=True)
        self._pixels: Pixels = self._bitmap.to_numpy().reshape(self._bitmap.height, -1)

    def at(self, points: Floats) -> Pixels:
        x, y = np.moveaxis((points * self._zoom - self._origin).astype(np.int32), -1, 0)
        height, width = self._pixels.shape
        return np.asarray(self._pixels[y.clip(0, height - 1), x.clip(0, width - 1)])

    def walk(self, starts: Floats, ends: Floats) -> Pixels:
        """The pixels along each line: a row a line."""
        steps = max(4, math.ceil(float(np.hypot(*(ends - starts).T).max()) * self.scale) + 1)
        return self.at(starts[:, None] + (ends - starts)[:, None] * np.linspace(0, 1, steps)[:, None])
