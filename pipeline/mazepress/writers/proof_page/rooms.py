"""On the screen a room is a row of usual cells from door to door, so the solver needs to know nothing of rooms."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze
from mazepress.maze.rooms.grids import around_the_room

TWO_STARTS = "Find the way from one start into the room, and go on from there to the other start."


@lru_cache(maxsize=2)
def on_the_screen(maze: Maze) -> Maze:
    """The other cells keep their numbers. A route that ends in the room ends just inside its door."""
    if not (room := maze.grid.room):
        return maze
    route = maze.route.tolist()
    step = route.index(room.cell)
    outside = [*route[step - 1 : step], *route[step + 1 : step + 2]]
    doors = maze.grid.walls_between(np.array([(cell, room.cell) for cell in outside]))
    first, last = maze.grid.thresholds(doors)[[0, -1]]
    row = np.linspace(first, last, math.ceil(round(math.dist(first, last), 6)) + 1)
    cells = list(range(room.cell, room.cell + len(row)))

    grid = _with_a_row(around_the_room(maze.grid), row)
    grid.sides[doors, 1] = [cells[0], cells[-1]][: len(doors)]
    through = [outside[0], *cells, *outside[1:]]
    passages = np.vstack(
        [maze.passages[maze.passages.max(axis=1) < room.cell], np.column_stack([through[:-1], through[1:]])]
    )
    route[step : step + 1] = cells
    return replace(maze, grid=grid, passages=passages, route=np.array(route), ends=maze.ends._replace(finish=route[-1]))


def _with_a_row(grid: Grid, row: Floats) -> Grid:
    """The wall between two of the row's cells lies halfway between them, and is always open."""
    steps = np.arange(len(row) - 1)
    gates, along = (row[:-1] + row[1:]) / 2, np.diff(row, axis=0)
    ends = np.stack([gates + side * along[:, ::-1] * (1, -1) for side in (-0.5, 0.5)], axis=1).reshape(-1, 2)
    freeform = grid.freeform
    return replace(
        grid,
        centres=np.vstack([grid.centres, row]),
        corners=np.vstack([grid.corners, ends]),
        walls=np.vstack([grid.walls, len(grid.corners) + np.arange(len(ends)).reshape(-1, 2)]),
        sides=np.vstack([grid.sides, grid.cells + np.column_stack([steps, steps + 1])]),
        bends=None if grid.bends is None else np.append(grid.bends, np.zeros(len(steps))),
        freeform=freeform and replace(freeform, sealed=np.append(freeform.sealed, np.zeros(len(steps), bool))),
    )
