"""A maze alone on a page of its own size."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from mazepress import limits
from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.config.page_styles import PageStyles
from mazepress.drawing.markers import EndLabels, draw_markers
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import CLEARANCE, WORD_AT_THE_SIDE, Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box


class View(StrEnum):
    MARKED = "marked"
    PLAIN = "plain"
    SOLVED = "solved"


def views_of(drawing: MazeDrawing, labels: EndLabels, styles: PageStyles) -> Iterator[tuple[View, Page]]:
    """They overlay exactly."""
    style = _style_alone(drawing)
    page, placement = place_alone(drawing, labels, styles)
    markers = draw_markers(drawing.maze, placement, style, labels)
    yield View.MARKED, Page(page.width, page.height, [*drawing.puzzle(placement), *markers])
    yield View.PLAIN, Page(page.width, page.height, [replace(drawing, is_closed=True).walls(placement)])
    if drawing.maze.has_ends:
        yield View.SOLVED, Page(page.width, page.height, [*drawing.answer(placement, style), *markers])


def place_alone(drawing: MazeDrawing, labels: EndLabels, styles: PageStyles) -> tuple[Box, Placement]:
    """The page of the maze's views, and where the maze stands on it."""
    grid, style, lengths = drawing.maze.grid, _style_alone(drawing), styles["single_maze"].lengths
    if style.is_a_scene:
        cell = max(lengths["usual_side"] / max(grid.bounds[2:]), style.least_cell_for_content(grid.tiling))
        page = Box(0, 0, *(round(side * cell + 2 * lengths["margin"]) for side in grid.bounds[2:]))
        return page, drawing.place(page.inset(lengths["margin"] - CLEARANCE), style)
    cell = max(limits.PUZZLE_CELL, min(lengths["largest_cell"], lengths["usual_side"] / max(grid.bounds[2:])))
    cell = max(cell, style.least_cell_for_content(grid.tiling), limits.PHOTO_CELL if style.photo_path else 0)
    width, height = grid.bounds[2] * cell, grid.bounds[3] * cell
    rim, marker = style.widths(grid).rim(cell), lengths["picture" if style.pictures else "arrow"]
    words = (labels.start, labels.finish, *style.starts)
    # A very small maze gets a wider border, or its words would have nowhere to stand.
    longest_word = max(labels.face.width(word, SMALLEST_TEXT_PT) for word in words) + 2 * marker
    side_word = max(labels.width, style.label_width) * WORD_AT_THE_SIDE * lengths["word"] + CLEARANCE + rim
    border = max(marker + CLEARANCE + rim / 2, longest_word - max(width, height) / 2, side_word) + lengths["margin"]
    page = Box(0, 0, round(width + 2 * border), round(height + 2 * border))
    area = page.inset(lengths["margin"] - 1)  # a point of slack for the rounding
    return page, Placement.of(area, Box.around(*page.centre, width, height), cell, grid.tiling, style, marker)


def _style_alone(drawing: MazeDrawing) -> MazeStyle:
    return replace(drawing.style, picture_size=None, least_text=SMALLEST_TEXT_PT)
