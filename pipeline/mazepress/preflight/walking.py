"""Walks over a page's pixels from each cell's centre to the middle of each of its walls, the gate.

The grid says only where to walk. `reading.py` makes a maze of what was met on the way.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints, Pixels
from mazepress.base.connecting import in_order
from mazepress.maze.grid import Grid
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.raster import PIXELS_A_POINT, Raster, is_route, is_tint, is_wall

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


class Walks(NamedTuple):
    """What was met on the way to each wall's gate. Where there are two columns, one is for each side."""

    blocked: Flags
    grey: Flags
    grey_near_gate: Flags
    grey_within: Flags
    tinted: Flags
    grey_at_gate: Flags
    grey_on_both_sides: Flags
    whole: Flags


def walk_all(page: Any, geometry: Geometry, has_roads: bool) -> tuple[Walks, Flags]:
    grid = geometry.grid
    scale = max(PIXELS_A_POINT, (PIXELS_A_ROAD_CELL if has_roads else PIXELS_A_CELL) / geometry.cell)
    scale = min(scale, MOST_PIXELS_A_CELL / geometry.cell)
    parts, order, route_cells = [], [], np.zeros(grid.cells, bool)
    for raster, walls in in_strips(page, geometry, np.arange(len(grid.walls)), scale):
        parts.append(_walk(raster, geometry, walls, has_roads))
        order.append(walls)
        route_cells[_cells_with_route(raster, geometry, walls, parts[-1].grey)] = True
    in_wall_order = np.argsort(np.concatenate(order), kind="stable")
    return Walks(*(np.concatenate(column)[in_wall_order] for column in zip(*parts, strict=True))), route_cells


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


def _walk(raster: Raster, geometry: Geometry, walls: Ints, has_roads: bool) -> Walks:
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
    return Walks(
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
