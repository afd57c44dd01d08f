"""How much room there is in the middle of each cell, on a grid whose cells are uneven."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.grid import Grid
from mazepress.maze.vectors import lengths

POINTS_OF_A_WALL = 9
CRAMPED = 0.75
"""A cell with less than this share of the usual clearance."""


@lru_cache(maxsize=64)
def clearances(grid: Grid) -> Floats:
    """From each cell's centre to the nearest of its walls, in cell units."""
    walls, sides = np.nonzero(grid.sides >= 0)
    cells, nearest = grid.sides[walls, sides], np.full(grid.cells, np.inf)
    centres = grid.centres[cells]
    for part in np.linspace(0, 1, POINTS_OF_A_WALL).tolist():
        np.minimum.at(nearest, cells, lengths(grid.along(walls, part) - centres))
    return nearest


def cells_for_a_marker(grid: Grid) -> Ints:
    """In a cramped one, such as the tip of a shape, a dot or a star would run into the walls."""
    if not grid.freeform:
        return np.arange(grid.cells)
    room = clearances(grid).round(6)
    return np.flatnonzero(room >= CRAMPED * np.median(room))
