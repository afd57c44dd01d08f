"""Chooses the start and the finish."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.clearance import cells_for_a_marker
from mazepress.maze.distances import Distances
from mazepress.maze.doors import doors_of, opposite_doors
from mazepress.maze.grid import Grid

MEET = "meet"
ENDS = {
    "border": "on the outer edge, far apart both by route and on the paper",
    "anywhere": "the two cells farthest apart, marked in place",
    "top-to-bottom": "on the upper and the lower edge, as far apart by route as can be",
    "left-to-right": "the same, on the left and the right edge",
    "corners": "top left and bottom right",
    "center": "from the outer edge to the middle, or into the `room`",
    MEET: "two starts on opposite sides, whose routes meet in the middle",
    "none": "closed and unmarked, with no answer",
}
OPENINGS = dict.fromkeys(ENDS, 2) | {"center": 1, "anywhere": 0, "none": 0}
ACROSS = {"top-to-bottom": 1, "left-to-right": 0}
"""The axis along which each runs."""


class TextLines(NamedTuple):
    """For a maze shaped like words."""

    first: float
    last: float
    """How far down their middles lie, as parts of its height."""
    right_to_left: bool


class Ends(NamedTuple):
    kind: str
    start: int
    finish: int
    """Where two routes meet, this is the second start. Together they are one way, which leads through the room."""
    doors: tuple[int, ...]
    """The outer walls that are open: the start's, then the finish's."""


def choose_ends(kind: str, grid: Grid, distances: Distances, text_lines: TextLines | None = None) -> Ends:
    """With `none`, these are the border ends that the maze would have: its effort is measured on them."""
    doors = doors_of(grid, ACROSS.get(kind) if not text_lines else None)
    if kind == "anywhere":
        cells = cells_for_a_marker(grid)
        first = _farthest(distances, 0, cells)
        start, finish = _upper_first(grid, first, _farthest(distances, first, cells))
    elif kind == "center":
        finish = _nearest(grid, cells_for_a_marker(grid), grid.middle)
        start = _farthest(distances, finish, doors.cells)
    elif kind in ACROSS and not text_lines:
        start, finish = _edge_to_edge(grid, distances, ACROSS[kind])
    elif kind == "corners":
        left, top, width, height = grid.bounds
        start = _nearest(grid, doors.cells, np.array([left, top]))
        finish = _nearest(grid, doors.cells[doors.cells != start], np.array([left + width, top + height]))
    elif text_lines:
        start, finish = _first_to_last_letter(grid, distances, text_lines)
    else:
        start, finish = _upper_first(grid, *_far_border_pair(grid, distances))
    return Ends(kind, start, finish, tuple(doors.wall_of(end) for end in (start, finish)[: OPENINGS[kind]]))


def _far_border_pair(grid: Grid, distances: Distances) -> tuple[int, int]:
    doors = doors_of(grid)
    first = _farthest(distances, int(doors.cells[0]), doors.cells)
    second = _farthest(distances, first, doors.cells)

    def permitted(cell: int) -> Ints:
        apart = np.hypot(*(grid.centres[doors.cells] - grid.centres[cell]).T)
        return np.asarray(doors.cells[apart >= min(doors.span / 2, apart.max()) - 1e-9])

    if second in permitted(first):
        return first, second
    pairs = [(cell, _farthest(distances, cell, permitted(cell))) for cell in (first, second)]
    return max(pairs, key=lambda pair: int(distances.depths(pair[0], np.array([pair[1]]))[0]))


def _edge_to_edge(grid: Grid, distances: Distances, axis: int) -> tuple[int, int]:
    """In a tree, the finish farthest from any cell is one of the two finishes that are farthest apart."""
    starts, finishes = opposite_doors(grid, axis)
    first = _farthest(distances, int(finishes[0]), finishes)
    second = _farthest(distances, first, finishes)
    pairs = [(_farthest(distances, finish, starts), finish) for finish in (first, second)]
    return max(pairs, key=lambda pair: int(distances.depths(pair[1], np.array([pair[0]]))[0]))


def _first_to_last_letter(grid: Grid, distances: Distances, text_lines: TextLines) -> tuple[int, int]:
    cells = doors_of(grid).cells
    _, top, _, height = grid.bounds
    x, y = grid.centres[cells].T
    line_half = text_lines.first * height

    def line_end(line: float, direction: int) -> Ints:
        off_line = np.abs(y - top - line * height)
        on_line = off_line <= max(line_half, off_line.min())
        reach = np.where(on_line, x * direction, -np.inf)
        return np.asarray(cells[reach >= reach.max() - 1.01])

    onward = -1 if text_lines.right_to_left else 1
    starts, finishes = line_end(text_lines.first, -onward), line_end(text_lines.last, onward)
    start = _farthest(distances, int(finishes[0]), starts)
    others = finishes[finishes != start]
    return start, _farthest(distances, start, others if len(others) else cells)


def _farthest(distances: Distances, source: int, cells: Ints) -> int:
    return int(cells[distances.depths(source, cells).argmax()])


def _nearest(grid: Grid, cells: Ints, point: Floats) -> int:
    return int(cells[np.round(((grid.centres[cells] - point) ** 2).sum(axis=1), 6).argmin()])


def _upper_first(grid: Grid, *cells: int) -> list[int]:
    return sorted(cells, key=lambda cell: np.round(grid.centres[cell, ::-1], 6).tolist())
