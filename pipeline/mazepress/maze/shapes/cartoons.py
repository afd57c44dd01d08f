"""Makes a silhouette of one of our own drawings, and keeps its lines for the parts that get no maze."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.polylines import distances_along, points_along
from mazepress.graphics.cartoon_file import Cartoon
from mazepress.graphics.cartoons import Palette, cartoon_named, figures_of
from mazepress.graphics.filling import filled, grown, polygons_of, shrunk
from mazepress.graphics.marks import BLACK, Box, Figure
from mazepress.graphics.regions import enclosed
from mazepress.maze.shapes.drawings import FEWER_CELLS, SIDE
from mazepress.maze.shapes.silhouette import Silhouette, least_height_of

LINE = 0.006
"""As a share of the picture."""
MARGIN = 6


def cartoon_silhouette(file_stem: str) -> Silhouette:
    return cut_out(cartoon_named(file_stem))[0]


@lru_cache(maxsize=64)
def cut_out(cartoon: Cartoon) -> tuple[Silhouette, Box]:
    """Its silhouette, and where that lies in the drawing's square of side 1."""
    lines, solid = np.zeros((SIDE, SIDE), bool), np.zeros((SIDE, SIDE), bool)
    for figure in figures_of(cartoon, LINE, Palette(in_colour=False)):
        for paint, pixels in _layers(figure):
            lines[pixels] = paint == BLACK
            solid |= pixels
    # The outer wall runs along the middle of the drawing's own outline.
    body = shrunk(enclosed(solid), LINE * SIDE / 2)
    face = np.zeros_like(body)
    if cartoon.face:
        (x, y), radius = _in_pixels(np.array(cartoon.face[:2])), cartoon.face[2] * SIDE
        face = body & ((np.arange(SIDE) - x) ** 2 + (np.arange(SIDE)[:, None] - y) ** 2 < radius**2)
    rows, columns = np.flatnonzero(solid.any(axis=1)), np.flatnonzero(solid.any(axis=0))
    crop = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    silhouette = Silhouette(body[crop], FEWER_CELLS * least_height_of(body[crop]), lines=lines[crop], face=face[crop])
    in_pixels = (columns[0] - MARGIN, rows[0] - MARGIN, *body[crop].shape[::-1])
    return silhouette, Box(*(float(length) / (SIDE - 2 * MARGIN) for length in in_pixels))


def _layers(figure: Figure) -> list[tuple[tuple[float, ...], Flags]]:
    """Its fill and then its stroke, each with the pixels that it covers."""
    outlines = [_in_pixels(points) for points in polygons_of(figure.path)]
    layers = [(figure.fill, filled(outlines, SIDE, SIDE))] if figure.fill else []
    if figure.stroke:
        is_closed = [part.endswith("Z") for part in figure.path.verbs.split("M")[1:]]
        middle = np.zeros((SIDE, SIDE), bool)
        for points, closes in zip(outlines, is_closed, strict=True):
            x, y = _pixel_by_pixel(np.vstack([points, points[:1]]) if closes else points).T
            middle[y, x] = True
        layers.append((figure.stroke, grown(middle, figure.width * SIDE / 2)))
    return layers


def _in_pixels(points: Floats) -> Floats:
    return points * (SIDE - 2 * MARGIN) + MARGIN


def _pixel_by_pixel(line: Floats) -> "np.ndarray":
    length = distances_along(line)[-1]
    points = points_along(line, np.append(np.arange(0, length, 0.7), length))
    return np.asarray((points + 1e-6).astype(int).clip(0, SIDE - 1))
