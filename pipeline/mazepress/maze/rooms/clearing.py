"""Clears a room among even cells. Its walls follow the grid's own lines: a box, a hexagon or a circle."""

import math
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.connecting import pieces
from mazepress.errors import Invalid
from mazepress.errors.remedies import removing, setting
from mazepress.maze.grid import Grid
from mazepress.maze.rooms.grids import around_the_room, with_cells_cleared
from mazepress.maze.rooms.spaces import RoomSize, Space, space_within

ROUND_ROOM, SIX_SIDED_ROOM = 1.25, 1.2
"""They hold less than a box does, so they are this much wider."""
SHRINKING, SMALLEST = 0.85, 0.4
SIDES_OF_A_HEXAGON = np.array([(0, 1), (math.sqrt(3) / 2, 0.5), (math.sqrt(3) / 2, -0.5)])
"""The directions that its sides face."""


@lru_cache(maxsize=64)
def with_a_room(grid: Grid, size: RoomSize) -> Grid:
    """A room that would cut some cells off is made smaller."""
    width, height = grid.bounds[2:]
    area = math.prod(grid.tiling.extent(grid.size)) * min(1, grid.cells / grid.tiling.count(grid.size))
    if grid.is_shaped:
        space = space_within(grid, np.flatnonzero(grid.sides[:, 1] < 0), size.aspect)
    else:
        space = Space(grid.middle.round(6), min(width, height * size.aspect) / 2, size.aspect)
    space = space.for_a_room(size.share * area)
    while space.half_width >= SMALLEST:
        cleared = _cells_within(grid, space)
        if cleared.any() and not cleared[grid.sides[grid.sides[:, 1] < 0, 0]].any():
            found = with_cells_cleared(grid, np.packbits(cleared).tobytes())
            if _holds_together(found):
                return found
        space = space._replace(half_width=space.half_width * SHRINKING)
    raise Invalid(
        "maze-too-small",
        "No part of this maze is wide enough for a room. Write ",
        setting("size", 2 * max(grid.size)),
        ", or ",
        removing("shape").worded("use no shape"),
        ".",
    )


def _holds_together(grid: Grid) -> bool:
    assert grid.room
    ring = around_the_room(grid)
    return len(grid.room.doorways) >= 2 and not pieces(ring.cells, ring.sides[ring.inner]).any()


def _cells_within(grid: Grid, space: Space) -> Flags:
    if grid.tiling.rings:
        radius = max(1, round(ROUND_ROOM * space.half_width / math.sqrt(space.aspect)))
        return np.asarray(np.hypot(*grid.centres.T) < radius)
    if grid.tiling.square or grid.tiling.flows:  # ground that is too cramped to flow keeps its squares
        return np.asarray((np.abs(grid.centres - space.centre).round(6) <= space.halves).all(axis=1))
    return _within_a_hexagon(grid, space)


def _within_a_hexagon(grid: Grid, space: Space) -> Flags:
    """It is a whole number of rows from its middle to each side, so that no side is ragged."""
    row = grid.tiling.step[1]
    is_of_triangles = grid.tiling.name == "triangle"
    middle = _nearest(grid.corners if is_of_triangles else grid.centres, space.centre)
    half_width, half_height = space.halves.tolist()
    reaches = np.array([half_height, *[SIX_SIDED_ROOM * half_width * math.sqrt(3) / 2] * 2])
    rows = np.rint(reaches / row).clip(1) if is_of_triangles else np.floor(reaches / row + 1e-6) + 0.25
    return np.asarray((np.abs((grid.centres - middle) @ SIDES_OF_A_HEXAGON.T) < rows * row).all(axis=1))


def _nearest(points: Floats, place: Floats) -> Floats:
    return np.asarray(points[np.hypot(*(points - place).T).round(6).argmin()])
