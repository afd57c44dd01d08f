"""Pale lines that spread from a round or shaped maze, so that it fills its page as a rectangular one does."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, count, takewhile

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.book.house_style.scaled_styles import Styles
from mazepress.config.section_spec import Section
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.drawing.scenes.curves import ways_round
from mazepress.graphics.bounds import bounds_of, union
from mazepress.graphics.colours import blend
from mazepress.graphics.line_cutting import cut_to, in_short_steps
from mazepress.graphics.marks import WHITE, Box, Colour, Figure, Mark, Marker, Path, Tagged
from mazepress.graphics.regions import enclosed
from mazepress.graphics.tracing import blurred, contours, path_of
from mazepress.maze.grid import Grid

PIXELS = 150
"""Along the longer side of the table of distances."""
BEYOND = 10
"""The table reaches so many pixels past the area, where the blur and the tracing go astray."""
BLURS = 5
SQUAT = 0.8
"""A flowing maze that takes less of its area's height than this gets ripples. Around straight walls they would only
cost ink, and triple the size of a plain book."""


def has_ripples(design: BookDesign, section: Section, drawing: MazeDrawing, placement: Placement) -> bool:
    """A `frame` or a `background` takes their place, and `frame: none` leaves the page bare. So does large print."""
    is_bare = not (section.layout.poster or section.looks.background or "frame" in section.typed)
    tiling, is_squat = drawing.maze.grid.tiling, placement.box.height < SQUAT * placement.area.height
    is_afloat = drawing.style.shaped or tiling.rings or (tiling.flows and is_squat)
    is_welcome = design.book.has_adult_pages and not design.printing.large_print
    return bool(is_welcome and section.layout.capacity == 1 and is_bare and is_afloat)


def ripples_on_a_page(styles: Styles, drawing: MazeDrawing, placement: Placement, signs: Sequence[Mark]) -> list[Mark]:
    """They keep clear of `signs`, which are the markers and their words, and of the way from each to its opening."""
    maze, markers = drawing.maze, (sign.box for sign in signs if isinstance(sign, Marker))
    gates = placement.to_page(maze.grid, maze.door_gates).tolist()
    ways = [union([Box(x, y, 0, 0), marker]) for (x, y), marker in zip(gates, markers, strict=False)]
    kept_clear = [box.inset(-styles.length("around_signs")) for box in (*ways, *map(bounds_of, signs))]
    return ripples(styles, maze.grid, placement, drawing.style.inks.walls, WHITE, kept_clear)


def ripples(
    styles: Styles, grid: Grid, placement: Placement, ink: Colour, paper: Colour, kept_clear: Sequence[Box] = ()
) -> list[Mark]:
    """They fill the placement's area, farther apart and paler as they go."""
    width = THINNEST_LINE_PT * max(1, styles.scale)
    area, gap = placement.area.inset(width, styles.length("above_and_below")), styles.length("gap") + placement.rim / 2
    pixel = max(area[2:]) / PIXELS
    near_signs = [box.inset(-pixel) for box in kept_clear]
    figures, strength = [], styles.number("strength")
    for ring in _rings(grid, placement, area, gap, styles.length("pitch"), styles.number("widening")):
        is_by_a_sign = _within_any(near_signs, ring.points).any()
        path = cut_to(ring, lambda points: ~_within_any(kept_clear, points), 2 * pixel) if is_by_a_sign else ring
        if path.verbs:
            tint = blend(paper, ink, strength)[: max(len(paper), len(ink))]  # in a black book, a grey and not RGB
            figures.append(Figure(Path(path.verbs, path.points.round(1)), None, tint, width))
        strength = max(styles.number("least_strength"), strength * styles.number("fading"))
    return [Tagged("Art", figures)] if figures else []


@lru_cache(maxsize=16)
def _rings(grid: Grid, placement: Placement, area: Box, gap: float, pitch: float, widening: float) -> tuple[Path, ...]:
    """From the maze outward, with their points about a pixel apart. The pages of one section mostly share them."""
    pixel = max(area[2:]) / PIXELS
    reaches = accumulate((pitch * widening**number for number in count()), initial=gap)
    if grid.tiling.rings and not grid.is_shaped:
        rings = _circles(placement.box, area, pixel, reaches)
    else:
        rings = _traced(_outline(grid, placement, pixel / 2), area, pixel, gap, reaches)
    return tuple(cut_to(path_of(loops), partial(_within_any, [area]), 2 * pixel) for loops in rings)


def _circles(maze: Box, area: Box, pixel: float, reaches: Iterable[float]) -> Iterator[list[Floats]]:
    x, y = maze.centre
    farthest = math.hypot(max(x - area.x, area.right - x), max(y - area.y, area.bottom - y))
    for radius in takewhile(lambda one: one < farthest, (maze.width / 2 + reach for reach in reaches)):
        yield [ways_round(math.ceil(math.tau * radius / pixel)) * radius + (x, y)]


def _traced(outline: Floats, area: Box, pixel: float, gap: float, reaches: Iterable[float]) -> Iterator[list[Floats]]:
    """The loops that lie at each of these distances from the outline."""
    table = area.inset(-BEYOND * pixel)
    distances = _distances(outline, table, pixel, gap)
    for reach in takewhile(lambda one: one < distances.max(), reaches):
        yield [loop * pixel + table[:2] for loop in contours(0.5 + reach - distances)]


def _outline(grid: Grid, placement: Placement, step: float) -> Floats:
    """Points on the page, about a step apart, along the outer wall and along the drawing of a shape."""
    parts = np.linspace(0, 1, math.ceil(2 * placement.cell / step) + 1).tolist()
    points = [grid.along(grid.outer, part) for part in parts]
    for loop in (*grid.freeform.lines, *grid.freeform.solids) if grid.freeform else ():
        points.append(in_short_steps(np.vstack([loop, loop[:1]]), step / placement.cell)[0])
    return placement.to_page(grid, np.concatenate(points))


def _distances(outline: Floats, table: Box, pixel: float, gap: float) -> Floats:
    """From each pixel of the table to the maze. They are 0 within it, and in any bay that a ripple cannot enter."""
    points = (outline - table[:2]) / pixel
    _, firsts = np.unique(np.floor(points.round(6)), axis=0, return_index=True)
    across, down = (
        np.square(np.arange(round(side / pixel))[:, None] + 0.5 - places).astype(np.float32)
        for side, places in zip(table[2:], points[firsts].T, strict=True)
    )
    distances: Floats = np.sqrt([(across + row).min(axis=1) for row in down]) * pixel
    is_near = distances < gap
    distances[enclosed(is_near) & ~is_near] = 0
    for _ in range(BLURS):
        distances = blurred(distances)
    return np.asarray(distances.astype(float).round(2))


def _within_any(boxes: Sequence[Box], points: Floats | Ints) -> Flags:
    (x, y), is_within = points.T, np.zeros(len(points), bool)
    for box in boxes:
        is_within |= (x >= box.x) & (x <= box.right) & (y >= box.y) & (y <= box.bottom)
    return is_within
