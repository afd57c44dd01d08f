"""Bridges. They are laid before carving, so that every graph algorithm can weave.

A bridge takes its cell out of the graph and ties the cells at the ends of each lane into one.
A tunnel is a passage between two cells that do not touch.
"""

from collections.abc import Callable

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import pieces
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Graph
from mazepress.maze.grid import Grid


def cell_table(grid: Grid) -> tuple[Ints, Ints, Ints]:
    """A square grid's cell numbers by row and column, framed with -1, and each cell's row and column."""
    columns, rows = grid.centres.astype(np.int64).T + 1
    table = np.full((grid.size[1] + 2, grid.size[0] + 2), -1)
    table[rows, columns] = np.arange(grid.cells)
    return table, rows, columns


def bridge_cells(grid: Grid, tunnels: Ints) -> Ints:
    """The cell that each tunnel passes under."""
    table, rows, columns = cell_table(grid)
    return np.asarray(table[rows[tunnels].sum(axis=1) // 2, columns[tunnels].sum(axis=1) // 2])


def carve_woven(grid: Grid, percent: float, dice: Dice, carve: Callable[[Graph], Ints]) -> Ints:
    west, bridges, east, north, south = _lay_bridges(grid, percent, dice).T
    laid = np.column_stack([west, bridges, bridges, east, north, south]).reshape(-1, 2)
    groups = np.unique(pieces(grid.cells, laid), return_inverse=True)[1]

    free = grid.sides[grid.inner]
    free = free[~np.isin(free, bridges).any(axis=1) & (groups[free[:, 0]] != groups[free[:, 1]])]
    # Two lanes may touch along several walls: any one of them stands for all.
    free = free[dice.shuffled(len(free))]
    keys, first = np.unique(np.sort(groups[free], axis=1) @ (grid.cells, 1), return_index=True)
    carved = carve(Graph(int(groups.max()) + 1, groups[free[first]]))
    chosen = first[np.searchsorted(keys, np.sort(carved, axis=1) @ (grid.cells, 1))]
    return np.concatenate([laid, free[chosen]]).astype(np.int32)


def around_bridges(grid: Grid, passages: Ints) -> tuple[Graph, dict[int, list[int]]]:
    """Of a woven maze: the graph that is left between its bridges, and the cells that their lanes join."""
    is_tunnel = grid.walls_between(passages) < 0
    bridges = bridge_cells(grid, passages[is_tunnel])
    lanes: dict[int, list[int]] = {}
    for first, second in passages[is_tunnel | np.isin(passages, bridges).any(axis=1)].tolist():
        lanes.setdefault(first, []).append(second)
        lanes.setdefault(second, []).append(first)
    pairs = grid.sides[grid.inner]
    return Graph(grid.cells, pairs[~np.isin(pairs, bridges).any(axis=1)]), lanes


def _lay_bridges(grid: Grid, percent: float, dice: Dice) -> Ints:
    """Rows of five cells: one end of the upper lane, the bridge, its other end, and the tunnel's ends."""
    table, rows, columns = cell_table(grid)
    width, cells = table.shape[1], table.ravel().data
    places, ring = (
        (rows * width + columns).data,
        [down + across for down in (-width, 0, width) for across in (-1, 0, 1)],
    )
    # A ring of ordinary cells around each bridge keeps the rest connected, and the crossing plain to see.
    has_room: list[bool] = np.all([np.roll(table.ravel() >= 0, step) for step in ring], axis=0).tolist()
    found = []
    for cell in dice.shuffled(grid.cells).data:
        if has_room[place := places[cell]]:
            for step in ring:
                has_room[place + step] = False
            over, under = (1, width) if dice.roll() % 2 else (width, 1)
            found.append([cells[place + step] for step in (-over, 0, over, -under, under)])
    return np.array(found[: int(np.ceil(len(found) * percent / 100))], dtype=np.int64).reshape(-1, 5)
