"""Measures the walls of a `photo`, and holds their widths to the light and dark of the photograph."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.grid import Grid
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.judge import Evidence, Judge
from mazepress.preflight.likeness import shrunk
from mazepress.preflight.raster import PIXELS_A_POINT, is_wall
from mazepress.preflight.sheet import parts_of
from mazepress.preflight.walking import in_strips
from mazepress.units import MM, millimetres

SCALE = 2 * PIXELS_A_POINT
LEAST_CORRIDOR = 1.2 * MM
REACH = 0.35
"""In cells: how far to each side of a wall its width is looked for."""
LEAST_RANGE = 1.8
"""The heaviest walls, against the lightest. The finest maze that is allowed is drawn with 3."""
PLAINEST = 0.7
"""A tiny subject may lie between the walls. They then catch under this share of the photograph's contrast."""
LEAST_LIKENESS = 0.45
FEWEST_WALLS = 60
"""Fewer say too little about a photograph."""


class PhotoJudge(Judge):
    name = "photo"

    def wall_faults(self, seen: Evidence) -> Iterator[str]:
        """The terms hold no picture where its file is gone, which a lock allows."""
        sheet = seen.sheet
        with sheet.hiding([*parts_of(sheet.markers), *sheet.decoration]):
            yield from (
                _faults(sheet.page, seen.geometry, seen.reading.passages, self.terms.get("photographs", [None]))
            )


def _faults(page: Any, geometry: Geometry, passages: Ints, photographs: list[Floats | None]) -> Iterator[str]:
    grid = geometry.grid
    is_open = np.zeros(len(grid.walls), bool)
    is_open[grid.walls_between(passages)] = True
    widths, is_pinched = np.zeros(len(grid.walls)), False
    for raster, walls in in_strips(page, geometry, grid.inner, SCALE):
        openings, standing = walls[is_open[walls]], walls[~is_open[walls]]
        # A pixel is allowed on either side of an opening, for those that a wall touches only in part.
        gates, along = geometry.gates(openings), grid.heading(openings, 0.5) * (LEAST_CORRIDOR / 2 - 1.5 / SCALE)
        is_pinched |= bool(is_wall(raster.walk(gates - along, gates + along)).any())
        gates, across = geometry.gates(standing), geometry.outward(standing) * REACH * geometry.cell
        widths[standing] = is_wall(raster.walk(gates - across, gates + across)).mean(axis=0)
    if is_pinched:
        yield f"has a corridor of under {millimetres(LEAST_CORRIDOR)} mm"
        return
    standing = grid.inner[~is_open[grid.inner]]
    # A ramp may change the order of a section's mazes, so any of its photographs will do.
    faults = [list(_width_faults(grid, standing, widths[standing], photograph)) for photograph in photographs]
    yield from min(faults, key=len)


def _width_faults(grid: Grid, walls: Ints, widths: Floats, photograph: Floats | None) -> Iterator[str]:
    if len(walls) < FEWEST_WALLS:
        return
    darkness = None
    if photograph is not None:
        # The photograph is cut into a piece for each cell, each wall and each corner.
        (columns, rows), (x, y) = grid.size, np.rint(2 * grid.gates(walls)).astype(int).T
        pieces = shrunk(_middle_of(photograph, columns / rows), 2 * columns + 1, 2 * rows + 1)
        if np.ptp(darkness := pieces[y, x]) <= PLAINEST * np.ptp(pieces):
            return
    if widths.max() < LEAST_RANGE * widths.min():
        yield "has walls of one width, which show no photograph"
    elif darkness is not None and _likeness(widths, darkness) < LEAST_LIKENESS:
        yield "has walls whose widths do not show its photograph"


def _likeness(widths: Floats, darkness: Floats) -> float:
    """How much of the walls' range of widths goes with the photograph's range of darkness. About 1 is right.

    It is a slope, because a correlation would be low for a small subject on a large, plain ground.
    """
    centred = darkness - darkness.mean()
    return float(centred @ widths / (centred @ centred) * np.ptp(darkness) / np.ptp(widths))


def _middle_of(photograph: Floats, aspect: float) -> Floats:
    """The part that a maze of those proportions shows."""
    height, width = photograph.shape
    left, top = round(max(0, width - height * aspect) / 2), round(max(0, height - width / aspect) / 2)
    return photograph[top : max(top + 1, height - top), left : max(left + 1, width - left)]
