"""A detail of a maze, light on dark, seen through an arch."""

import math
from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.drawing.inks import Inks
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.line_cutting import cut_to, strokes_of
from mazepress.graphics.marks import WHITE, Box, Figure, Mark, Path, Tagged
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.maze.grid import Grid

REACH_OF_A_CAP = 0.75
"""How far a line's ink may reach past its end, in widths."""
WIDEST_SHAPE, TALLEST_SHAPE, BELOW_THE_MIDDLE = 0.88, 0.72, 0.04
"""As shares of the window."""
ABOVE_A_ROOM = 0.3
"""A share of the maze's height."""
PATH_IN_A_PHOTO = 0.15
"""In cells. Nobody solves this maze, so its darks may be heavier than the puzzle's."""


def archway(design: BookDesign, drawing: MazeDrawing, outer: Box) -> Mark:
    """`outer` is at least half as high as it is wide."""
    styles, dark = design.styles("opener"), drawing.style.inks.walls
    window = outer.inset(styles.length("moulding"))
    shown, is_a_photo = drawing.style, bool(drawing.style.photo_path)
    light, ground = (dark, WHITE) if is_a_photo else (WHITE, dark)  # no face reads as a negative
    inks = Inks(light, ground, light, ground, shadow=None)
    style = MazeStyle(inks, shown.name, woven=shown.woven, shaped=shown.shaped)
    if is_a_photo:
        box, cell = _enlarged(drawing.maze.grid, window, styles.number("photo_enlargement"), math.inf)
        style = replace(style, photo_path=PATH_IN_A_PHOTO * cell)
    else:
        box, cell = _enlarged(drawing.maze.grid, window, styles.number("enlargement"), styles.number("most_cells"))
        style = replace(style, wall=max(THINNEST_LINE_PT, styles.number("wall") * cell))
    placement = Placement.of(box, box, cell, drawing.maze.grid.tiling, style)
    lines = list(strokes_of([MazeDrawing(drawing.maze, style).walls(placement)]))

    # The lines end just outside the window, under a band of paper that gives them a clean edge.
    reach = REACH_OF_A_CAP * max(line.width for line in lines)
    edge = window.inset(-reach)
    cut = (replace(line, path=cut_to(line.path, lambda points: _under_the_arch(edge, points))) for line in lines)
    return Tagged(
        "Art",
        [
            Figure(_arch(window), ground),
            *(line for line in cut if line.path.verbs),
            Figure(_arch(edge), None, WHITE, 2 * reach, "butt"),
            Figure(_arch(window), None, dark, styles.length("rim"), "butt"),
            Figure(_arch(outer), None, dark, THINNEST_LINE_PT * max(1, styles.scale), "butt"),
        ],
    )


def _enlarged(grid: Grid, window: Box, enlargement: float, most_cells: float) -> tuple[Box, float]:
    """The maze's box and the size of its cells. All but a shape overfill the window, and rings share its centre."""
    (width, height), (x, y) = grid.bounds[2:], window.centre
    cell = enlargement * max(window.width / width, window.height / height)
    if grid.tiling.rings:
        y = window.y + window.width / 2
        cell = 2 * math.hypot(window.width / 2, window.bottom - y) / width
    if grid.is_shaped:  # only the whole of it is a picture
        y += BELOW_THE_MIDDLE * window.height
        cell = min(WIDEST_SHAPE * window.width / width, TALLEST_SHAPE * window.height / height)
    elif grid.room and not grid.tiling.rings:  # the room would be a hole in the picture, so the part above it is shown
        cell = max(cell, window.height / (ABOVE_A_ROOM * height))
        y = window.y + (height / 2 - 0.5) * cell
    elif not grid.room:
        cell = max(cell, window.width / most_cells)
    return Box.around(x, y, width * cell, height * cell), cell


def _arch(box: Box) -> Path:
    circle = rounded_rectangle(box._replace(height=box.width), box.width / 2).points
    left_quarter, right_quarter = circle[-4:], circle[1:4]
    return Path("MCCLLZ", np.vstack([left_quarter, right_quarter, (box.right, box.bottom), (box.x, box.bottom)]))


def _under_the_arch(box: Box, points: Floats) -> Flags:
    radius = box.width / 2
    across, above = points[:, 0] - box.centre[0], (box.y + radius - points[:, 1]).clip(0)
    return np.asarray((across**2 + above**2 <= radius**2) & (points[:, 1] <= box.bottom))
