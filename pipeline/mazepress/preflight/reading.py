"""Reads one maze off a page's pixels.

It walks from each cell's centre to the middle of each of its walls, the gate. Black on the way is a wall, mid-grey
is the route, and any other tint has no business there. The grid says only where to walk.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.maze.grid import Grid
from mazepress.preflight.raster import PIXELS_A_POINT, Raster, is_route, is_tint, is_wall
from mazepress.preflight.requirements import PageInks
from mazepress.preflight.sheet import Rectangle

PIXELS_A_CELL, PIXELS_A_ROAD_CELL = 12, 28
"""Roads need more, since their outlines pass closer to the walks."""
STRIP_PIXELS = 12_000_000
SPOKE = 0.6
"""How far toward a cell's corners the route may swing in a bend."""
PAST_THE_EDGE = 1.5
"""Points beyond an outer wall. The way on to the marker is another rule's."""
SHADOW_REACH = 0.35
"""The share of a walk, at its gate, on which a bridge may cast its shadow."""


@dataclass(frozen=True)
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
    pinches: int = 0
    """In a photograph, openings that heavy walls leave too narrow."""


class Geometry:
    """A grid where it stands on the page."""

    def __init__(self, grid: Grid, box: Rectangle, inks: PageInks | None = None) -> None:
        self.grid, self.box, self.inks = grid, box, inks
        self.cell = box.width / grid.bounds[2]
        self.centres = self.on_page(grid.centres)

    def on_page(self, points: Floats) -> Floats:
        return np.asarray((points - self.grid.bounds[:2]) * self.cell + self.box[:2])

    def gates(self, walls: Ints) -> Floats:
        return self.on_page(self.grid.gates(walls))

    def outward(self, walls: Ints) -> Floats:
        return self.grid.normals(walls, self.grid.sides[walls, 0])


class _Walks(NamedTuple):
    """What was met on the way to each wall's gate. Where there are two columns, one is for each side."""

    blocked: Flags
    grey: Flags
    grey_near_gate: Flags
    tinted: Flags
    tinted_before_shadow: Flags
    grey_at_gate: Flags
    grey_on_both_sides: Flags
    whole: Flags


def read_maze(page: Any, geometry: Geometry, has_roads: bool, has_bridges: bool) -> Reading:
    grid = geometry.grid
    walks, route_cells = _walk_all(page, geometry, has_roads)
    is_open, is_inner = ~(walks.blocked[:, 0] | walks.blocked[:, 1]), grid.sides[:, 1] >= 0
    # A wall that is too short for a way may lie under the edge of a road that passes by.
    counts = grid.may_open | (not has_roads)
    is_open &= counts
    tunnels, tunnels_on_route = _tunnels(grid, walks) if has_bridges else (np.zeros((0, 2), int), np.zeros(0, bool))
    # A way that only its far side blocks leads under a bridge.
    under_a_bridge = ~walks.blocked & ~is_open[:, None] & is_inner[:, None] & has_bridges
    grey_sides = grid.sides[walks.grey & (is_open[:, None] | under_a_bridge)]
    return Reading(
        passages=np.concatenate([grid.sides[is_open & is_inner], tunnels]),
        on_route=np.concatenate([walks.grey_at_gate[is_open & is_inner], tunnels_on_route]),
        doors=np.flatnonzero(is_open & ~is_inner),
        doors_on_route=walks.grey_at_gate[is_open & ~is_inner],
        route_cells=route_cells,
        grey_cells=np.isin(np.arange(grid.cells), grey_sides),
        gaps=int((~is_open & ~walks.whole & counts).sum()),
        crossings=int((walks.blocked.all(axis=1) & walks.grey_on_both_sides & grid.may_open).sum()),
        tints=int(walks.tinted[is_open].any(axis=1).sum() + walks.tinted_before_shadow[under_a_bridge].sum()),
    )


def pinches(page: Any, geometry: Geometry, passages: Ints) -> int:
    """Looks across each opening. A pixel is allowed on either side, for those that a wall touches only in part."""
    grid, scale, count = geometry.grid, 2 * PIXELS_A_POINT, 0
    walls = grid.walls_between(passages)
    walls = walls[np.argsort(grid.gates(walls)[:, 1], kind="stable")]
    for strip in np.array_split(walls, math.ceil(geometry.box.width * geometry.box.height * scale**2 / STRIP_PIXELS)):
        gates, across = geometry.gates(strip), grid.heading(strip, 0.5) * (limits.PHOTO_PATH / 2 - 1.5 / scale)
        raster = Raster(page, gates, geometry.cell, scale, geometry.inks)
        count += int(is_wall(raster.walk(gates - across, gates + across)).any(axis=1).sum())
    return count


def _walk_all(page: Any, geometry: Geometry, has_roads: bool) -> tuple[_Walks, Flags]:
    """In strips from the top down, so that a poster is never in memory whole."""
    grid, box = geometry.grid, geometry.box
    scale = max(PIXELS_A_POINT, (PIXELS_A_ROAD_CELL if has_roads else PIXELS_A_CELL) / geometry.cell)
    downward = np.argsort(grid.gates(np.arange(len(grid.walls)))[:, 1])
    strips = min(len(downward), math.ceil(box.width * box.height * scale**2 / STRIP_PIXELS))
    parts, route_cells = [], np.zeros(grid.cells, bool)
    for walls in np.array_split(downward, strips):
        raster = Raster(page, geometry.gates(walls), 1.6 * geometry.cell + PAST_THE_EDGE, scale, geometry.inks)
        parts.append(_walk(raster, geometry, walls, has_roads))
        route_cells[_cells_with_route(raster, geometry, walls)] = True
    in_wall_order = np.argsort(downward)
    return _Walks(*(np.concatenate(column)[in_wall_order] for column in zip(*parts, strict=True))), route_cells


def _walk(raster: Raster, geometry: Geometry, walls: Ints, has_roads: bool) -> _Walks:
    sides, gates = geometry.grid.sides[walls], geometry.gates(walls)
    beyond = gates + geometry.outward(walls) * PAST_THE_EDGE
    starts = (geometry.centres[sides[:, 0]], np.where(sides[:, 1:] < 0, beyond, geometry.centres[sides[:, 1].clip(0)]))
    halves = [raster.walk(start, gates) for start in starts]
    greys, tints = [is_route(half) for half in halves], [is_tint(half) for half in halves]

    def on_each_side(found: list[Flags], start: float = 0, stop: float = 1) -> Flags:
        stretches = (side[:, int(start * side.shape[1]) : math.ceil(stop * side.shape[1])] for side in found)
        return np.column_stack([stretch.any(axis=1) for stretch in stretches])

    return _Walks(
        blocked=on_each_side([is_wall(half) for half in halves]),
        grey=on_each_side(greys),
        grey_near_gate=on_each_side(greys, start=0.6),
        tinted=on_each_side(tints),
        tinted_before_shadow=on_each_side(tints, stop=1 - SHADOW_REACH),
        grey_at_gate=is_route(raster.at(gates)),
        grey_on_both_sides=np.asarray(on_each_side(greys, start=0.7).all(axis=1)),
        whole=_is_whole(raster, geometry, walls, has_roads),
    )


def _cells_with_route(raster: Raster, geometry: Geometry, walls: Ints) -> Ints:
    """From gate to gate, a route must cross a line from the cell's centre to one of its corners."""
    grid, found = geometry.grid, []
    for end in (0, 1):
        cells, corners = grid.sides[walls].ravel(), grid.corners[grid.walls[walls, end]].repeat(2, axis=0)
        centres, corners = geometry.centres[cells[cells >= 0]], geometry.on_page(corners[cells >= 0])
        spokes = raster.walk(centres, centres + SPOKE * (corners - centres))
        found.append(cells[cells >= 0][is_route(spokes).any(axis=1)])
    return np.concatenate(found)


def _is_whole(raster: Raster, geometry: Geometry, walls: Ints, has_roads: bool) -> Flags:
    """Whether each wall also stops a walk that crosses it to either side of its gate."""
    sides, outward = geometry.grid.sides[walls], geometry.outward(walls)
    near, far = geometry.centres[sides[:, 0]], geometry.centres[sides[:, 1].clip(0)]
    whole = np.ones(len(walls), bool)
    for part in (0.42, 0.58) if has_roads else (0.25, 0.75):
        aside = geometry.on_page(geometry.grid.along(walls, part))
        beyond = np.where(sides[:, 1:] < 0, aside + outward * 0.25 * geometry.cell, far)
        whole &= is_wall(np.hstack([raster.walk(near, aside), raster.walk(beyond, aside)])).any(axis=1)
    return whole


def _tunnels(grid: Grid, walks: _Walks) -> tuple[Ints, Flags]:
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
