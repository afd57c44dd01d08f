"""Where the outer wall may open."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.frozen import frozen
from mazepress.maze.grid import Grid

VIEW_SPREAD = 0.4
"""How fast the clear space before a shape's door must widen, so that a marker finds room there."""
EDGE_OF_A_GRID, EDGE_OF_A_SHAPE = 0.6, 0.25
"""How deep an edge is: in cells, and as a share of the shape."""
LEAST_FACING = 0.6


@frozen
class Doors:
    cells: Ints
    walls: Ints
    """One outer wall for each of `cells`."""
    span: float
    """The largest distance between two border cells."""

    def wall_of(self, cell: int) -> int:
        return int(self.walls[np.searchsorted(self.cells, cell)])


@lru_cache(maxsize=64)
def doors_of(grid: Grid, axis: int | None = None) -> Doors:
    """With an `axis`, a cell's door faces along it if one can."""
    walls = grid.outer[grid.may_open[grid.outer]]
    cells = grid.sides[walls, 0]
    gates, normals = grid.gates(walls), grid.normals(walls, cells)
    if grid.is_shaped:
        clear = _has_clear_view(gates, normals, grid)
        if len(set(cells[clear].tolist())) >= 2:
            walls, cells, gates, normals = walls[clear], cells[clear], gates[clear], normals[clear]

    # Of a cell's outer walls, the one that best faces the nearest side; at a corner, the top or the bottom.
    away = ((gates - grid.middle) / grid.bounds[2:] * 2) ** 5
    facing = np.round((away * normals).sum(axis=1) + 0.01 * np.abs(normals[:, 1]), 6)
    if axis is not None:
        facing = np.round(np.sign(away[:, axis]) * normals[:, axis], 3) * 10 + facing
    ranked = np.lexsort((-facing, cells))
    best = ranked[np.diff(cells[ranked], prepend=-1) > 0]

    x, y = grid.centres[grid.border].T
    batches = (slice(first, first + 100) for first in range(0, len(x), 100))
    span = max(float(((x - x[some, None]) ** 2 + (y - y[some, None]) ** 2).max()) for some in batches) ** 0.5
    return Doors(cells[best], walls[best], span)


@lru_cache(maxsize=64)
def opposite_doors(grid: Grid, axis: int) -> tuple[Ints, Ints]:
    """The cells with a door on the near edge, and those with one on the far edge."""
    doors = doors_of(grid, axis)
    along, facing = grid.gates(doors.walls)[:, axis], grid.normals(doors.walls, doors.cells)[:, axis]
    depth = EDGE_OF_A_SHAPE * grid.bounds[2 + axis] if grid.is_shaped or grid.tiling.rings else EDGE_OF_A_GRID

    def edge(direction: int) -> Flags:
        is_turned_out = facing * direction >= min(LEAST_FACING, (facing * direction).max())
        reach = np.where(is_turned_out, along * direction, -np.inf)
        return np.asarray(reach >= reach.max() - depth)

    near, far = edge(-1), edge(1)
    if not (far & ~near).any():  # a shape so flat that its edges are one
        near = np.arange(len(along)) == along.argmin()
        far = ~near
    return doors.cells[near], doors.cells[far & ~near]


def _has_clear_view(gates: Floats, normals: Floats, grid: Grid) -> Flags:
    # A smooth outline may curve forward a little beside its door.
    (x, y), leeway = (grid.edge_points(2).T, 0.2) if grid.freeform else (gates.T, 0.01)
    clear = []
    for (gate_x, gate_y), (out_x, out_y) in zip(gates.tolist(), normals.tolist(), strict=True):
        ahead = (x - gate_x) * out_x + (y - gate_y) * out_y
        aside = np.abs((x - gate_x) * out_y - (y - gate_y) * out_x)
        clear.append(not ((ahead > leeway) & (aside < 0.61 + VIEW_SPREAD * ahead)).any())
    return np.array(clear)
