"""Hexagons with a point at the top; every second row is set half a cell to the right."""

import math

import numpy as np

from mazepress.maze.grid import Mesh, Size, Tiling
from mazepress.maze.mesh import from_polygons

SIDE = 1 / math.sqrt(3)
OUTLINE = np.array([(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1)])


def _mesh(size: Size) -> Mesh:
    row, column = np.divmod(np.arange(math.prod(size)), size[0])
    origins = np.column_stack([2 * column + row % 2, 3 * row])
    return from_polygons(origins[:, None] + OUTLINE, (0.5, SIDE / 2))


HEX = Tiling("hex", "a honeycomb", _mesh, math.prod, step=(1, 1.5 * SIDE), overhang=(0.5, SIDE / 2), narrowest=SIDE)
