"""Where the outer wall may open."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.maze.grid import Grid

VIEW_SPREAD = 0.4
"""How fast the clear space before a shape's door must widen, so that a marker finds room there."""


@dataclass(frozen=True)
class Doors:
    cells: Ints
    walls: Ints
    """One outer wall for each of `cells`."""
    span: float
    """The largest distance between two border cells."""

    def wall_of(self, cell: int) -> int:
        return int(self.walls[np.searchsorted(self.cells, cell)])


@lru_cache(maxsize=16)
def doors_of(grid: Grid) -> Doors:
    walls = grid.outer
    cells = grid.sides[walls, 0]
    gates, normals = grid.gates(walls), grid.normals(walls, cells)
    if grid.mask is not None:
        clear = _has_clear_view(gates, normals)
        if len(set(cells[clear].tolist())) >= 2:
            walls, cells, gates, normals = walls[clear], cells[clear], gates[clear], normals[clear]

    # Of a cell's outer walls, the one that best faces the nearest side; at a corner, the top or the bottom.
    away = ((gates - grid.middle) / grid.bounds[2:] * 2) ** 5
    facing = np.round((away * normals).sum(axis=1) + 0.01 * np.abs(normals[:, 1]), 6)
    ranked = np.lexsort((-facing, cells))
    best = ranked[np.diff(cells[ranked], prepend=-1) > 0]

    x, y = grid.centres[grid.border].T
    span = max(float(((x - x[i]) ** 2 + (y - y[i]) ** 2).max()) for i in range(len(x))) ** 0.5
    return Doors(cells[best], walls[best], span)


def _has_clear_view(gates: Floats, normals: Floats) -> Flags:
    x, y = gates.T
    clear = []
    for (gate_x, gate_y), (out_x, out_y) in zip(gates.tolist(), normals.tolist(), strict=True):
        ahead = (x - gate_x) * out_x + (y - gate_y) * out_y
        aside = np.abs((x - gate_x) * out_y - (y - gate_y) * out_x)
        clear.append(not ((ahead > 0.01) & (aside < 0.61 + VIEW_SPREAD * ahead)).any())
    return np.array(clear)
