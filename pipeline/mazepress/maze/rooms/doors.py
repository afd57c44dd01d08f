"""Opens a room into a maze that was carved around it."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.maze.dice import Dice
from mazepress.maze.distances import Distances
from mazepress.maze.doors import doors_of, opposite_doors
from mazepress.maze.ends import MEET, Ends, choose_ends
from mazepress.maze.grid import Grid
from mazepress.maze.measures import route_to

MOST_DOORWAYS = 60
"""To compare in pairs."""
UNEVENNESS_COST, LENGTH_WORTH = 5, 1.6
"""Against doors on opposite sides of the room, which are worth 1."""
OFF_LEVEL_COST = 0.25
"""For a start that lies a cell above or below the middle, against lying a cell farther out."""


class Opened(NamedTuple):
    passages: Ints
    """A spanning tree of the whole grid."""
    ends: Ends
    route: list[int]


def ending_in_the_room(grid: Grid, passages: Ints, distances: Distances, dice: Dice) -> Opened:
    """The room gets one door, and the start lies as far from it as can be."""
    assert grid.room
    doors, doorways = doors_of(grid), grid.room.doorways
    last = int(grid.sides[doorways[dice.roll() % len(doorways)], 0])
    start = int(doors.cells[distances.depths(last, doors.cells).argmax()])
    route = [*route_to(last, distances.parents(start)).tolist(), grid.room.cell]
    opened = np.vstack([passages, route[-2:]]).astype(np.int32)
    return Opened(opened, Ends("center", start, grid.room.cell, (doors.wall_of(start),)), route)


def opposite_starts(grid: Grid, distances: Distances) -> Ends:
    """On the left and the right of the grid around a room. In a shape they lie where it is widest, to look balanced."""
    if not grid.is_shaped:
        return choose_ends("left-to-right", grid, distances)._replace(kind=MEET)

    def start_among(cells: Ints, side: int) -> int:
        x, y = (grid.centres[cells] - grid.middle).T
        return int(cells[(side * x - OFF_LEVEL_COST * np.abs(y)).round(6).argmax()])

    first, second = map(start_among, opposite_doors(grid, 0), (-1, 1))
    doors = doors_of(grid, 0)
    return Ends(MEET, first, second, (doors.wall_of(first), doors.wall_of(second)))


def leading_through_the_room(
    grid: Grid, passages: Ints, distances: Distances, ends: Ends, may_close: Flags
) -> Opened | None:
    """Closes the way between the two ends, and gives each half a door to the room.

    `may_close` says of each cell whether a wall may be put beside it. None where the maze does not allow it.
    """
    assert grid.room
    doorways = grid.room.doorways[:: len(grid.room.doorways) // MOST_DOORWAYS + 1]
    cells, way = grid.sides[doorways, 0], route_to(ends.finish, distances.parents(ends.start))
    from_start, from_finish = (distances.depths(end, cells) for end in (ends.start, ends.finish))
    # The step of the way at which one turns off for each doorway.
    turnings = (from_start - from_finish + len(way) - 1) // 2
    closable = np.flatnonzero(may_close[way[:-1]] & may_close[way[1:]])
    closable_before = np.searchsorted(closable, turnings)
    is_possible = closable_before[:, None] < closable_before
    if not is_possible.any():
        return None

    lengths, gates = from_start[:, None] + from_finish + 2, grid.gates(doorways)
    unevenness = np.abs(from_start[:, None] - from_finish) / lengths
    worth = _facing_the_ends(gates, grid.centres[ends.finish] - grid.centres[ends.start])
    worth += LENGTH_WORTH * lengths / lengths[is_possible].max() - UNEVENNESS_COST * unevenness
    first, second = divmod(int(np.where(is_possible, worth.round(6), -np.inf).argmax()), len(cells))
    step = closable[(closable_before[first] + closable_before[second] - 1) // 2]

    there = route_to(int(cells[first]), distances.parents(ends.start)).tolist()
    back = route_to(int(cells[second]), distances.parents(ends.finish)).tolist()[::-1]
    kept = passages[~np.isin(passages, way[step : step + 2]).all(axis=1)]
    opened = np.vstack([kept, (there[-1], grid.room.cell), (grid.room.cell, back[0])]).astype(np.int32)
    return Opened(opened, ends, [*there, grid.room.cell, *back])


def _facing_the_ends(gates: Floats, direction: Floats) -> Floats:
    """For each two gates: up to 1, where they face each other across the room as the ends do across the maze."""
    runs, (x, y) = gates[:, None] - gates, direction / np.hypot(*direction)
    along, aside = np.abs(runs @ (x, y)), np.abs(runs @ (-y, x))
    return np.asarray((along - aside) / np.hypot(*runs.T).max())
