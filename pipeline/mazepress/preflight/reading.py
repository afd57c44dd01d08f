"""Reads one maze off a page's pixels.

On a walk from a cell's centre to a gate, black is a wall, mid-grey is the route, and any other tint is a fault.
"""

from typing import Any

import numpy as np

from mazepress.base.arrays import Flags, Ints
from mazepress.frozen import frozen
from mazepress.maze.grid import Grid
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.walking import Walks, walk_all


@frozen
class Reading:
    passages: Ints
    """Pairs of cells, tunnels included."""
    on_route: Flags
    """For each passage."""
    doors: Ints
    """The open walls on the edge."""
    doors_on_route: Flags
    route_cells: Flags
    """For each cell: whether the route's grey runs through it."""
    grey_cells: Flags
    """For each cell: whether the route's grey lies anywhere on a way out of it."""
    gaps: int
    """Walls that are there only in part."""
    crossings: int
    """Walls that the route runs through."""
    tints: int
    """Corridors that a lighter tone crosses."""

    @classmethod
    def of_roads(cls, grid: Grid) -> "Reading":
        """For a scene whose roads have been proved to be its grid's."""
        no_roads, no_cells = np.zeros(len(grid.sides), bool), np.zeros(grid.cells, bool)
        return cls(grid.sides, no_roads, np.zeros(0, int), np.zeros(0, bool), no_cells, no_cells, 0, 0, 0)


def read_maze(page: Any, geometry: Geometry, has_roads: bool, has_bridges: bool) -> Reading:
    grid = geometry.grid
    walks, route_cells = walk_all(page, geometry, has_roads)
    walks = _less_what_is_brushed(grid, walks, route_cells) if grid.tiling.flows else walks
    is_open, is_inner = ~(walks.blocked[:, 0] | walks.blocked[:, 1]), grid.sides[:, 1] >= 0
    # A wall that is too short for a way may lie under the edge of a road that passes by.
    counts = grid.may_open | (not has_roads)
    is_open &= counts
    tunnels, tunnels_on_route = _tunnels(grid, walks) if has_bridges else (np.zeros((0, 2), int), np.zeros(0, bool))
    # A way that only its far side blocks leads under a bridge.
    under_a_bridge = ~walks.blocked & ~is_open[:, None] & is_inner[:, None] & has_bridges
    grey_sides = grid.sides[walks.grey & (is_open[:, None] | under_a_bridge)]
    if grid.room:
        route_cells[grid.room.cell] = grid.room.cell in grey_sides
    is_crossed = walks.blocked.all(axis=1) & walks.grey_on_both_sides & grid.may_open
    if grid.tiling.flows or grid.tiling.rings:
        # In thin cells, a route that goes in and out by open ways may touch both sides of a wall.
        ways = grid.sides[is_open & walks.grey_at_gate]
        is_crossed &= ~(np.bincount(ways[ways >= 0], minlength=grid.cells)[grid.sides] == 2).all(axis=1)
    return Reading(
        passages=np.concatenate([grid.sides[is_open & is_inner], tunnels]),
        on_route=np.concatenate([walks.grey_at_gate[is_open & is_inner], tunnels_on_route]),
        doors=np.flatnonzero(is_open & ~is_inner),
        doors_on_route=walks.grey_at_gate[is_open & ~is_inner],
        route_cells=route_cells,
        grey_cells=np.bincount(grey_sides[grey_sides >= 0], minlength=grid.cells) > 0,
        gaps=int((~is_open & ~walks.whole & counts).sum()),
        crossings=int(is_crossed.sum()),
        tints=int(walks.tinted[is_open].any(axis=1).sum() + walks.tinted[under_a_bridge].sum()),
    )


def _less_what_is_brushed(grid: Grid, walks: Walks, route_cells: Flags) -> Walks:
    """Without the grey that only just enters a cell off the route, from a neighbour on it."""
    has_route = route_cells[grid.sides]
    is_brushed = ~walks.grey_within & ~has_route & has_route[:, ::-1] & (grid.sides[:, 1:] >= 0)
    return walks._replace(grey=walks.grey & ~is_brushed, grey_at_gate=walks.grey_at_gate & ~is_brushed.any(axis=1))


def _tunnels(grid: Grid, walks: Walks) -> tuple[Ints, Flags]:
    """A tunnel is two roads that reach a cell from opposite sides, and are stopped only inside it."""
    stubs: dict[int, list[tuple[int, bool]]] = {}
    for wall in np.flatnonzero((walks.blocked[:, 0] != walks.blocked[:, 1]) & (grid.sides[:, 1] >= 0)):
        clear_side = 1 if walks.blocked[wall, 0] else 0
        stub = (grid.sides[wall, clear_side], walks.grey_near_gate[wall, clear_side])
        stubs.setdefault(int(grid.sides[wall, 1 - clear_side]), []).append(stub)
    tunnels, on_route = [], []
    for bridge, ends in stubs.items():
        cells = [cell for cell, _ in ends]
        if len(ends) == 2 and np.allclose(grid.centres[cells].mean(axis=0), grid.centres[bridge]):
            tunnels.append(cells)
            on_route.append(all(is_grey for _, is_grey in ends))
    return np.array(tunnels, dtype=int).reshape(-1, 2), np.array(on_route, dtype=bool)
