"""Triangles. A column is one triangle's base wide, so that 20x20 comes out about square."""

import math

import numpy as np

from mazepress.maze.grid import Mesh, Size, Tiling
from mazepress.maze.mesh import from_polygons

SIDE = math.sqrt(3)
POINTING_UP = np.array([(1, 0), (2, 1), (0, 1)])
POINTING_DOWN = np.array([(0, 0), (2, 0), (1, 1)])


def _mesh(size: Size) -> Mesh:
    columns, rows = size
    in_row = 2 * columns - 1
    row, place = np.divmod(np.arange(in_row * rows), in_row)
    points_up = (row + place) % 2 == 0
    outlines = np.where(points_up[:, None, None], POINTING_UP, POINTING_DOWN)
    # A bottom corner that points up would touch one cell only, and stick out like a thorn.
    stray = points_up & (row == rows - 1) & ((place == 0) | (place == in_row - 1))
    return from_polygons((np.column_stack([place, row])[:, None] + outlines)[~stray], (SIDE / 2, 1.5))


def _count(size: Size) -> int:
    columns, rows = size
    return (2 * columns - 1) * rows - (2 if rows % 2 else 0)


TRIANGLE = Tiling("triangle", "triangles, two to a column", _mesh, _count, step=(SIDE, 1.5))
