"""A grid with a room, and the same grid with a hole in the room's place."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Ints
from mazepress.maze.grid import HOLE, ROOM, Grid, Room

CLEAR_OF_OTHER_WALLS = 0.42
"""How far a doorway's threshold lies from every wall of the room, at least."""


@lru_cache(maxsize=64)
def with_cells_cleared(whole: Grid, cleared: bytes) -> Grid:
    """`cleared` has a bit for each cell, which is set where the room takes its place."""
    is_cleared = np.unpackbits(np.frombuffer(cleared, np.uint8), count=whole.cells).astype(bool)
    numbers = np.where(is_cleared, ROOM, (~is_cleared).cumsum() - 1)
    sides = np.where(whole.sides < 0, whole.sides, numbers[whole.sides.clip(0)])
    sides = np.where(sides[:, :1] == ROOM, sides[:, ::-1], sides).astype(np.int32)
    kept, freeform = sides[:, 0] >= 0, whole.freeform
    if freeform:
        bold = None if freeform.bold is None else freeform.bold[kept]
        freeform = replace(freeform, sealed=freeform.sealed[kept], light=freeform.light[kept], bold=bold)
    walled = replace(
        whole,
        centres=whole.centres[~is_cleared],
        walls=whole.walls[kept],
        sides=sides[kept],
        bends=None if whole.bends is None else whole.bends[kept],
        freeform=freeform,
    )
    return with_its_room(walled, whole, cleared)


def with_its_room(walled: Grid, whole: Grid | None = None, cleared: bytes | None = None) -> Grid:
    """For a grid that has ROOM on the far side of some walls. The room becomes its last cell."""
    walls = np.flatnonzero(walled.sides[:, 1] == ROOM)
    corners = walled.corners[walled.walls[walls].ravel()]
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    return replace(
        walled,
        centres=np.vstack([walled.centres, middle]),
        sides=np.where(walled.sides == ROOM, walled.cells, walled.sides),
        room=Room(walled.cells, walls, _doorways(walled, walls), whole, cleared),
    )


def _doorways(grid: Grid, walls: Ints) -> Ints:
    """At most one for each cell, since a passage is known by its two cells."""
    usable = walls[grid.may_open[walls] & _has_space_behind(grid, walls)]
    return np.asarray(usable[np.unique(grid.sides[usable, 0], return_index=True)[1]])


def _has_space_behind(grid: Grid, walls: Ints) -> Flags:
    outline = np.concatenate([grid.along(walls, part) for part in (0, 0.25, 0.5, 0.75)])
    gaps = (np.hypot(*(outline - point).T).min() for point in grid.thresholds(walls))
    return np.array(list(gaps)).round(6) >= CLEAR_OF_OTHER_WALLS


@lru_cache(maxsize=8)
def around_the_room(grid: Grid) -> Grid:
    """Its cells and walls keep their numbers."""
    assert grid.room
    sides = np.where(grid.sides == grid.room.cell, HOLE, grid.sides)
    return replace(grid, centres=grid.centres[:-1], sides=sides, room=None)
