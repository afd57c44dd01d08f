"""Squares, numbered row by row. Built directly, since posters have millions of them."""

import math

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.grid import OUTSIDE, Mesh, Size, Tiling


def _mesh(size: Size) -> Mesh:
    columns, rows = size
    cells = np.arange(columns * rows, dtype=np.int32).reshape(rows, columns)
    corners = np.arange((columns + 1) * (rows + 1), dtype=np.int32).reshape(rows + 1, columns + 1)
    across, down = _level_walls(cells, corners), _level_walls(cells.T, corners.T)
    walls, sides = (np.concatenate(both) for both in zip(across, down, strict=True))
    return Mesh(_lattice(columns, rows, 0.5), _lattice(columns + 1, rows + 1, 0), walls, sides)


def _level_walls(cells: Ints, corners: Ints) -> tuple[Ints, Ints]:
    beyond = np.full_like(cells[:1], OUTSIDE)
    first, second = np.vstack([cells[:1], cells]), np.vstack([beyond, cells[1:], beyond])
    walls = np.column_stack([corners[:, :-1].ravel(), corners[:, 1:].ravel()])
    return walls, np.column_stack([first.ravel(), second.ravel()])


def _lattice(columns: int, rows: int, offset: float) -> Floats:
    points = np.empty((rows, columns, 2))
    points[..., 0], points[..., 1] = np.arange(columns) + offset, np.arange(rows)[:, None] + offset
    return points.reshape(-1, 2)


SQUARE = Tiling("square", "the classic", _mesh, math.prod, step=(1, 1), turns=4, square=True)
