"""Lays one of our own drawings under the maze that has its shape, so that its face and thin parts stay crisp."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags
from mazepress.drawing.pictures import Art
from mazepress.graphics.cartoon_file import Cartoon
from mazepress.graphics.cartoons import figures_of
from mazepress.graphics.colours import blend
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import WHITE, Box, Colour, Figure
from mazepress.graphics.tracing import signed_area
from mazepress.maze.grid import Grid

BESIDE_THE_OUTLINE, LEAST_AGREEMENT = 0.1, 0.45
"""So many cells either side of its outer wall, a maze should lie on the body and off it. It cannot everywhere, since
its face and thin parts are cut off. But a locked maze that agrees less was cut from another drawing."""
PALENESS = 0.72


@lru_cache(maxsize=64)
def square_under(grid: Grid, cartoon: Cartoon) -> Box | None:
    """Where the drawing lies, in cell units."""
    from mazepress.maze.shapes.cartoons import cut_out
    from mazepress.maze.shapes.smooth.fit import places_of_a_shape

    silhouette, within = cut_out(cartoon)
    tiling = "square" if grid.tiling.flows else grid.tiling.name  # a flowing grid lies within a maze of squares
    places = [Box(*place) for place in places_of_a_shape(tiling, grid.size, silhouette.aspect)]
    agreements = [_agreement(grid, silhouette.ink, place) for place in places]
    if max(agreements) < LEAST_AGREEMENT:
        return None
    place = places[agreements.index(max(agreements))]
    side = place.height / within.height
    return Box(place.x - within.x * side, place.y - within.y * side, side, side)


def _agreement(grid: Grid, body: Flags, place: Box) -> float:
    """The share of the outer walls that run along the edge of a body in that place."""
    gates, outward = grid.gates(grid.outer), grid.normals(grid.outer, grid.sides[grid.outer, 0])
    padded, on_the_body = np.pad(body, 1), []
    for points in (gates - BESIDE_THE_OUTLINE * outward, gates + BESIDE_THE_OUTLINE * outward):
        x, y = ((points - place[:2]) / place[2:] * body.shape[::-1] + 1).round(6).clip(0).astype(int).T
        on_the_body.append(padded[y.clip(max=padded.shape[0] - 1), x.clip(max=padded.shape[1] - 1)])
    return float((on_the_body[0] & ~on_the_body[1]).mean())


def figures_within(square: Box, art: Art, ink: Colour, line: float) -> list[Figure]:
    """`line` is in the square's units."""
    assert art.cartoon
    side = square.width
    return [
        replace(one, path=replace(one.path, points=one.path.points * side + square[:2]), width=one.width * side)
        for one in figures_of(art.cartoon, line / side, art.palette._replace(ink=ink))
    ]


@lru_cache(maxsize=64)
def pale_colour_of(cartoon: Cartoon) -> Colour:
    """A tint of the paint that covers most of it, light enough for a pencil."""
    areas: dict[Colour, float] = {}
    for part in cartoon.parts:
        if part.paint and not part.tube:
            area = sum(abs(signed_area(points)) for points in polygons_of(part.path))
            areas[part.paint] = areas.get(part.paint, 0) + area
    return blend(max(areas, key=areas.__getitem__, default=WHITE), WHITE, PALENESS)
