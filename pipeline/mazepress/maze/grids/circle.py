"""Rings around a round room, which counts as the first ring and is cell 0."""

import math

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.maze.grid import OUTSIDE, Mesh, Size, Tiling

WIDEST_CELL = 1.5
"""A ring has twice the cells of the one inside it where they would otherwise start wider than this."""


def _ring_counts(rings: int) -> list[int]:
    counts = [1, 6]
    for radius in range(2, rings):
        too_wide = 2 * math.pi * radius / counts[-1] > WIDEST_CELL
        counts.append(counts[-1] * (2 if too_wide else 1))
    return counts


def _around(radius: float, count: int, offset: float) -> Floats:
    angles = 2 * np.pi * (np.arange(count) + offset) / count
    return np.column_stack([radius * np.sin(angles), -radius * np.cos(angles)])


def _mesh(size: Size) -> Mesh:
    (rings,) = size
    counts = _ring_counts(rings)
    counts.append(counts[-1])  # the outer wall has the corners of one more ring
    firsts = np.cumsum([0, *counts])
    centres, corners, walls, sides, bends = [_around(0, 1, 0)], [_around(0, 1, 0)], [], [], []
    # A cell and the corner at which its inner arc begins have the same number.
    for ring in range(1, rings + 1):
        count, place = counts[ring], np.arange(counts[ring])
        cells = firsts[ring] + place
        inward = firsts[ring - 1] + place * counts[ring - 1] // count
        corners.append(_around(ring, count, 0))
        walls.append(np.column_stack([cells, np.roll(cells, -1)]))
        sides.append(np.column_stack([inward, cells if ring < rings else np.full(count, OUTSIDE)]))
        bends.append(np.full(count, 2 * np.pi / count))
        if ring < rings:
            centres.append(_around(ring + 0.5, count, 0.5))
            walls.append(np.column_stack([cells, firsts[ring + 1] + place * counts[ring + 1] // count]))
            sides.append(np.column_stack([np.roll(cells, 1), cells]))
            bends.append(np.zeros(count))
    return Mesh(np.vstack(centres), np.vstack(corners), np.vstack(walls), np.vstack(sides), np.concatenate(bends))


def _count(size: Size) -> int:
    return sum(_ring_counts(size[0]))


CIRCLE = Tiling("circle", "rings around a room", _mesh, _count, step=(2, 2), narrowest=0.75, rings=True)
