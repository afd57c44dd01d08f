"""Reads one maze off a page's pixels.

It walks from each cell's centre to the middle of each of its walls, the gate. Black on the way is a wall, mid-grey
is the route, and any other tint has no business there. The grid says only where to walk.
"""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints, Pixels
from mazepress.base.connecting import in_order
from mazepress.frozen import frozen
from mazepress.maze.grid import Grid
from mazepress.preflight.raster import PIXELS_A_POINT, Raster, is_route, is_tint, is_wall
from mazepress.preflight.requirements import PageInks
from mazepress.preflight.sheet import Rectangle

PIXELS_A_CELL, PIXELS_A_ROAD_CELL = 12, 28
"""Roads need more, since their outlines pass closer to the walks."""
MOST_PIXELS_A_CELL = 2_500
"""It bounds the memory for a maze of a few cells on a poster. Only cells of over 12 in reach it."""
STRIP_PIXELS, WALLS_AT_ONCE = 16_000_000, 20_000
WIDEST_STRIP = 12_000
"""Pixels. pdfium draws no path past 32,767 of them."""
SPOKE = 0.6
"""How far toward a cell's corners the route may swing in a bend."""
PAST_THE_EDGE = 1.5
"""Points beyond an outer wall. The way on to the marker is another rule's."""
INTO_THE_ROOM, ACROSS_A_WALL = 0.3, 0.3
"""Cells."""
BRUSHED = 0.2
"""In a flowing grid's thin cells, the route's edge may reach over a gate that it passes, by this share of the walk."""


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


class Geometry:
    """A grid where it stands on the page."""

    def __init__(self, grid: Grid, box: Rectangle, inks: PageInks | None = None) -> None:
        self.grid, self.box, self.inks = grid, box, inks
        self.cell = box.width / grid.bounds[2]
        if grid.roads:
            self.cell = min(self.cell, box.height / grid.bounds[3])

    @cached_property
    def centres(self) -> Floats:
        return self.on_page(self.grid.centres)

    def on_page(self, points: Floats) -> Floats:
        if self.grid.roads:  # a scene is stretched to fill its box
            return np.asarray(points / self.grid.bounds[2:] * (self.box.width, self.box.height) + self.box[:2])
        # As complex numbers, since numpy is slow along an axis of two.
        shift = complex(*self.box[:2]) - complex(*self.grid.bounds[:2]) * self.cell
        return (np.ascontiguousarray(points * self.cell).view(np.complex128) + shift).view(np.float64)

    def gates(self, walls: Ints) -> Floats:
        return self.on_page(self.grid.gates(walls))

    def is_within(self, walls: Ints, point: tuple[float, float]) -> bool:
        """A line from a point within some closed walls to the right crosses them an odd number of times."""
        (x, y), (other_x, other_y) = (self.on_page(self.grid.corners[ends]).T for ends in self.grid.walls[walls].T)
        is_level = (y > point[1]) != (other_y > point[1])
        share = (point[1] - y[is_level]) / (other_y - y)[is_level]
        return bool(np.count_nonzero(x[is_level] + share * (other_x - x)[is_level] > point[0]) % 2)

    def is_in_the_room(self, point: tuple[float, float]) -> bool:
        return self.grid.room is not None and self.is_within(self.grid.room.walls, point)

    def outward(self, walls: Ints) -> Floats:
        return self.grid.normals(walls, self.grid.sides[walls, 0])


class _Walks(NamedTuple):
    """What was met on the way to each wall's gate. Where there are two columns, one is for each side."""

    blocked: Flags
    grey: Flags
    grey_near_gate: Flags
    grey_within: Flags
    tinted: Flags
    grey_at_gate: Flags
    grey_on_both_sides: Flags
    whole: Flags


def read_maze(page: Any, geometry: Geometry, has_roads: bool, has_bridges: bool) -> Reading:
    grid = geometry.grid
    walks, route_cells = _walk_all(page, geometry, has_roads)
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


def _less_what_is_brushed(grid: Grid, walks: _Walks, route_cells: Flags) -> _Walks:
    """Without the grey that only just enters a cell off the route, from a neighbour on it."""
    has_route = route_cells[grid.sides]
    is_brushed = ~walks.grey_within & ~has_route & has_route[:, ::-1] & (grid.sides[:, 1:] >= 0)
    return walks._replace(grey=walks.grey & ~is_brushed, grey_at_gate=walks.grey_at_gate & ~is_brushed.any(axis=1))


def _walk_all(page: Any, geometry: Geometry, has_roads: bool) -> tuple[_Walks, Flags]:
    grid = geometry.grid
    scale = max(PIXELS_A_POINT, (PIXELS_A_ROAD_CELL if has_roads else PIXELS_A_CELL) / geometry.cell)
    scale = min(scale, MOST_PIXELS_A_CELL / geometry.cell)
    parts, order, route_cells = [], [], np.zeros(grid.cells, bool)
    for raster, walls in in_strips(page, geometry, np.arange(len(grid.walls)), scale):
        parts.append(_walk(raster, geometry, walls, has_roads))
        order.append(walls)
        route_cells[_cells_with_route(raster, geometry, walls, parts[-1].grey)] = True
    in_wall_order = np.argsort(np.concatenate(order), kind="stable")
    return _Walks(*(np.concatenate(column)[in_wall_order] for column in zip(*parts, strict=True))), route_cells


def in_strips(page: Any, geometry: Geometry, walls: Ints, scale: float) -> Iterator[tuple[Raster, Ints]]:
    """A few walls at a time, each with the pixels around them, so that a poster is never in memory whole."""
    width, height, strips = geometry.box.width * scale, geometry.box.height * scale, [walls]
    columns = math.ceil(width / WIDEST_STRIP)
    for axis, count in enumerate((columns, math.ceil(width / columns * height / STRIP_PIXELS))):
        strips = [part for strip in strips for part in _parted(geometry.grid, strip, axis, count)]
    for strip in strips:
        batches = np.array_split(strip, math.ceil(len(strip) / WALLS_AT_ONCE))
        corners = np.concatenate([_corners_around(geometry, batch) for batch in batches])
        raster = Raster(page, corners, 1.6 * geometry.cell + PAST_THE_EDGE, scale, geometry.inks)
        yield from ((raster, batch) for batch in batches)


def _parted(grid: Grid, walls: Ints, axis: int, count: int) -> list[Ints]:
    """Into equal stretches of the page."""
    if count == 1:
        return [walls]
    places = (grid.corners[grid.walls[walls, 0], axis] - grid.bounds[axis]) / grid.bounds[2 + axis]
    parts = (places * count).astype(np.int32).clip(0, count - 1)
    return [part for part in np.split(walls[in_order(parts)], np.bincount(parts).cumsum()) if len(part)]


def _corners_around(geometry: Geometry, walls: Ints) -> Floats:
    x, y = geometry.on_page(_course(geometry.grid, walls).gates).T
    return np.array([[x.min(), y.min()], [x.max(), y.max()]])


class _Course(NamedTuple):
    """Where to walk for some walls, in cells. It is the same for every maze on a grid."""

    gates: Floats
    outward: Floats
    near: Floats
    far: Floats
    """The centres on the two sides. On the edge there is no far one."""
    is_edge: Flags


def _course(grid: Grid, walls: Ints) -> _Course:
    is_all_in_order = len(walls) == len(grid.walls) and (np.diff(walls) > 0).all()
    return _whole_course(grid) if is_all_in_order else _course_for(grid, walls)


@lru_cache(maxsize=8)
def _whole_course(grid: Grid) -> _Course:
    return _course_for(grid, np.arange(len(grid.walls)))


def _course_for(grid: Grid, walls: Ints) -> _Course:
    sides = grid.sides[walls]
    near, far = grid.centres[sides[:, 0]], grid.centres[sides[:, 1].clip(0)]
    if grid.room:  # its middle is far away, and has words on it
        is_its_wall = sides[:, 1] == grid.room.cell
        far[is_its_wall] = grid.thresholds(walls[is_its_wall], INTO_THE_ROOM)
    return _Course(grid.gates(walls), grid.normals(walls, sides[:, 0]), near, far, sides[:, 1:] < 0)


def _walk(raster: Raster, geometry: Geometry, walls: Ints, has_roads: bool) -> _Walks:
    course = _course(geometry.grid, walls)
    gates = geometry.on_page(course.gates)
    far = np.where(course.is_edge, gates + course.outward * PAST_THE_EDGE, geometry.on_page(course.far))
    halves = [raster.walk(start, gates) for start in (geometry.on_page(course.near), far)]
    greys, tints = [is_route(half) for half in halves], [is_tint(half) for half in halves]

    def on_each_side(found: list[Flags], start: float = 0) -> Flags:
        stretches = (side[int(start * len(side)) :] for side in found)
        return np.column_stack([stretch.any(axis=0) for stretch in stretches])

    blocked = on_each_side([is_wall(half) for half in halves])
    if geometry.grid.freeform and not has_roads:
        _clear_where_grazed(raster, geometry, walls, (geometry.on_page(course.near), far), blocked)
    whole, is_standing = np.zeros(len(walls), bool), blocked[:, 0] | blocked[:, 1]
    standing = _Course(*(column.compress(is_standing, axis=0) for column in course))
    whole[is_standing] = _is_whole(raster, geometry, walls[is_standing], standing, has_roads)
    # A broad route comes near the walls beside it, but one that crosses a wall runs right up to it.
    near_gate = on_each_side(greys, start=0.7) & np.column_stack([_is_grey_up_to_a_wall(half) for half in halves])
    return _Walks(
        blocked=blocked,
        grey=on_each_side(greys),
        grey_near_gate=on_each_side(greys, start=0.6),
        grey_within=on_each_side([grey[::-1] for grey in greys], start=BRUSHED),
        tinted=on_each_side(tints),
        grey_at_gate=greys[0][-1].copy(),
        grey_on_both_sides=near_gate[:, 0] & near_gate[:, 1],
        whole=whole,
    )


def _clear_where_grazed(
    raster: Raster, geometry: Geometry, walls: Ints, starts: tuple[Floats, Floats], blocked: Flags
) -> None:
    """A shape's outline may jut toward a gate from one side. The way is open if both walks get through beside it."""
    for part in (0.25, 0.75):
        if len(grazed := np.flatnonzero((blocked[:, 0] != blocked[:, 1]) & (geometry.grid.sides[walls, 1] >= 0))):
            aside = geometry.on_page(geometry.grid.along(walls[grazed], part))
            near, far = (is_wall(raster.walk(start[grazed], aside)).any(axis=0) for start in starts)
            blocked[grazed[~(near | far)]] = False


def _is_grey_up_to_a_wall(tones: Pixels) -> Flags:
    return np.asarray((is_route(tones[:-1]) & is_wall(tones[1:])).any(axis=0))


def _cells_with_route(raster: Raster, geometry: Geometry, walls: Ints, grey: Flags) -> Ints:
    """A route that comes in by a wall must cross a line from the cell's centre to one of that wall's corners."""
    grid = geometry.grid
    entered, side = np.nonzero(grey & (grid.sides[walls] >= 0))
    cells = grid.sides[walls[entered], side].repeat(2)
    centres, corners = (
        geometry.on_page(at) for at in (grid.centres[cells], grid.corners[grid.walls[walls[entered]].ravel()])
    )
    return np.asarray(cells[is_route(raster.walk(centres, centres + SPOKE * (corners - centres))).any(axis=0)])


def _is_whole(raster: Raster, geometry: Geometry, walls: Ints, course: _Course, has_roads: bool) -> Flags:
    """Whether each wall also stops a walk that crosses it to either side of its gate."""
    whole = np.ones(len(walls), bool)
    for part in (0.42, 0.58) if has_roads else (0.25, 0.75):
        aside = geometry.grid.along(walls, part)
        starts = (course.near, np.where(course.is_edge, aside + course.outward * 0.25, course.far))
        aside = geometry.on_page(aside)
        # Most walls lie right there, and need no walk.
        missed = np.flatnonzero(~is_wall(raster.at(aside)))
        near, far = (is_wall(raster.walk(geometry.on_page(start[missed]), aside[missed])) for start in starts)
        is_met = near.any(axis=0) | far.any(axis=0)
        if geometry.grid.tiling.flows and not has_roads:  # the rounding of a hook may lead away from both walks
            across = geometry.grid.heading(walls[missed], part)[:, ::-1] * (1, -1) * ACROSS_A_WALL * geometry.cell
            is_met |= is_wall(raster.walk(aside[missed] - across, aside[missed] + across)).any(axis=0)
        whole[missed] &= is_met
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
