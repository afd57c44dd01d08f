"""Pale lines that spread from a round or shaped maze, so that it fills its page as a rectangular one does."""

from collections.abc import Sequence

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.config.section_spec import Section
from mazepress.drawing.markers import outline_boxes
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.colours import blend
from mazepress.graphics.line_cutting import cut_to
from mazepress.graphics.marks import WHITE, Box, Figure, Mark, Tagged
from mazepress.graphics.regions import enclosed
from mazepress.graphics.tracing import blurred, contours, path_of

PIXELS = 150
"""Along the longer side of the table of distances."""
BEYOND = 10
"""The table reaches so many pixels past the area, where the blur and the tracing go astray."""
BLURS = 5


def has_ripples(design: BookDesign, section: Section, drawing: MazeDrawing) -> bool:
    """A `frame` or a `background` takes their place, and `frame: none` leaves the page bare."""
    is_bare = not (section.layout.poster or section.looks.background or "frame" in section.typed)
    has_an_outline = drawing.style.shaped or drawing.maze.grid.tiling.rings
    return bool(design.book.has_adult_pages and section.layout.capacity == 1 and is_bare and has_an_outline)


def ripples(design: BookDesign, drawing: MazeDrawing, placement: Placement, signs: Sequence[Mark]) -> list[Mark]:
    """They keep clear of `signs`, which are the markers and their words."""
    styles = design.styles("ripples")
    width = THINNEST_LINE_PT * max(1, styles.scale)
    area, gap = placement.area.inset(width, styles.length("above_and_below")), styles.length("gap") + placement.rim / 2
    pixel = max(area[2:]) / PIXELS
    table = area.inset(-BEYOND * pixel)
    distances = _distances(outline_boxes(drawing.maze.grid, placement), table, pixel, gap)
    kept_clear = [bounds_of(sign).inset(-styles.length("around_signs")) for sign in signs]

    def is_free(points: Floats) -> Flags:
        return np.asarray(_within(area, points) & ~np.any([_within(box, points) for box in kept_clear], axis=0))

    figures, reach, pitch, strength = [], gap, styles.length("pitch"), styles.number("strength")
    while reach < distances.max():
        loops = [loop * pixel + table[:2] for loop in contours(0.5 + reach - distances)]
        if (path := cut_to(path_of(loops), is_free)).verbs:
            figures.append(Figure(path, None, blend(WHITE, drawing.style.inks.walls, strength), width))
        reach, pitch = reach + pitch, pitch * styles.number("widening")
        strength = max(styles.number("least_strength"), strength * styles.number("fading"))
    return [Tagged("Art", figures)] if figures else []


def _distances(outline: Floats, table: Box, pixel: float, gap: float) -> Floats:
    """From each pixel of the table to the maze. They are 0 within it, and in any bay that a ripple cannot enter."""
    middles = ((outline[:2] + outline[2:]).T / 2 - table[:2]) / pixel
    _, firsts = np.unique(np.floor(middles.round(6)), axis=0, return_index=True)
    across, down = (
        np.square(np.arange(round(side / pixel))[:, None] + 0.5 - places).astype(np.float32)
        for side, places in zip(table[2:], middles[firsts].T, strict=True)
    )
    distances: Floats = np.sqrt([(across + row).min(axis=1) for row in down]) * pixel
    is_near = distances < gap
    distances[enclosed(is_near) & ~is_near] = 0
    for _ in range(BLURS):
        distances = blurred(distances)
    return np.asarray(distances.astype(float).round(2))


def _within(box: Box, points: Floats) -> Flags:
    return np.asarray(((points >= box[:2]) & (points <= (box.right, box.bottom))).all(axis=1))
