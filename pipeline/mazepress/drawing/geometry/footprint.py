"""The ground that a maze covers, as a path to fill."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.graphics.marks import Path
from mazepress.graphics.tracing import path_of, signed_area, simplified
from mazepress.maze.grid import HOLE, OUTSIDE, Grid
from mazepress.maze.loops import edge_loops

STEPS_AN_ARC = 6
TOLERANCE = 0.004
CORNER = 0.45
"""The share of a wall that a rounded corner takes."""


@lru_cache(maxsize=128)
def footprint(grid: Grid, rounded: bool) -> Path:
    """In cell units. Holes are left out."""
    loops = []
    for walls, forwards in edge_loops(grid):
        parts = np.linspace(0, 1, STEPS_AN_ARC, endpoint=False) if grid.bends is not None else np.zeros(1)
        points = np.stack([grid.along(walls, np.where(forwards, part, 1 - part)) for part in parts], axis=1).reshape(
            -1, 2
        )
        points = _with_round_corners(points) if rounded and grid.bends is None else points
        is_hole = grid.sides[walls[0], 1] == HOLE
        loops.append(simplified(points if (signed_area(points) < 0) == is_hole else points[::-1], TOLERANCE))
    return path_of(loops)


@lru_cache(maxsize=32)
def floor_of_the_room(grid: Grid, rounded: bool) -> Path:
    """In cell units."""
    assert grid.room
    walls, sides = grid.room.walls, np.full((len(grid.room.walls), 2), OUTSIDE)
    bends = None if grid.bends is None else grid.bends[walls]
    return footprint(replace(grid, walls=grid.walls[walls], sides=sides, bends=bends), rounded)


def _with_round_corners(points: Floats) -> Floats:
    before, after = (points + CORNER * (np.roll(points, step, axis=0) - points) for step in (1, -1))
    along = np.linspace(0, 1, STEPS_AN_ARC)[:, None, None]
    curves = (1 - along) ** 2 * before + 2 * along * (1 - along) * points + along**2 * after
    return np.asarray(curves.transpose(1, 0, 2).reshape(-1, 2))
