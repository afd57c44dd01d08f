"""The arrow at an opening. On a page for adults it is drawn with the walls' own pen."""

import math
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import Box, Figure, polyline
from mazepress.graphics.simple_forms import arrow

HEAVIEST, HEAVIEST_FOR_ROADS = 0.115, 0.16
"""The shaft's width, as a share of the arrow's length."""
BARB = 0.5
"""The length of each line of an open head, as a share of the arrow's."""


def pointer(square: Box, dx: float, dy: float, style: MazeStyle, wall: float, is_curved: bool) -> Figure:
    """Among curves it is three lines with round ends. Among straight walls it is a dart with sharp corners."""
    ink, side = style.inks.walls, square.width
    if not style.has_fine_markers:
        return arrow(square, dx, dy, ink)
    weight = max(THINNEST_LINE_PT, HEAVIEST_FOR_ROADS * side if style.has_roads else min(wall, HEAVIEST * side))
    corners = _corners(bool(is_curved or style.lines.is_rounded), weight / side / 2, dx, dy)
    return Figure(polyline(corners * side + square.centre, closed=True), ink)


@lru_cache(maxsize=64)
def _corners(is_open: bool, radius: float, dx: float, dy: float) -> Floats:
    half = _open_arrow(radius) if is_open else _dart(radius)
    return np.asarray(np.vstack([(0.5, 0), half, half[::-1] * (1, -1)]) @ [(dx, dy), (-dy, dx)])


def _dart(radius: float) -> Floats:
    """One half, from beside its tip to its tail. It points right in a square of side 1. `radius` is half its shaft."""
    return np.array([(-0.08, 0.31), (0.06, radius), (-0.48, radius)])


def _open_arrow(radius: float) -> Floats:
    """One half, as for the dart."""
    fork = 0.5 - radius * math.sqrt(2)
    barb = np.array([fork, 0]) + BARB * math.sqrt(0.5) * np.array([-1, 1])
    armpit = (fork - radius * (1 + math.sqrt(2)), radius)
    return np.vstack([barb + _arc(radius, 45, 225, 5), armpit, _arc(radius, 90, 162, 3) + np.array([radius - 0.49, 0])])


def _arc(radius: float, first: float, last: float, points: int) -> Floats:
    angles = np.radians(np.linspace(first, last, points))
    return np.asarray(radius * np.column_stack([np.cos(angles), np.sin(angles)]).round(6))
