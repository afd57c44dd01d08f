"""What every renderer must do, on every form of maze that it draws. The tests read pixels, as a reader would."""

import pkgutil
from dataclasses import replace
from functools import cache
from importlib import import_module

import numpy as np
import pytest

from mazepress import generate
from mazepress.config.section_keys import STYLES
from mazepress.drawing import renderers
from mazepress.drawing.inks import Inks
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.renderers.cells import CellRenderer
from mazepress.drawing.renderers.hedges import HedgeRenderer
from mazepress.drawing.renderers.roads import RoadRenderer
from mazepress.drawing.renderers.tones import ToneRenderer
from mazepress.drawing.renderers.walls import WallRenderer
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box
from mazepress.maze.grids import GRIDS
from mazepress.maze.maze import HEAVIEST_TONE
from mazepress.puzzles.kinds.photo import Photo
from mazepress.writers.pdf import page_bytes
from support import render

SIDE, PIXELS = 300, 4
"""The page's side in points, and the pixels to a point."""
INKS = Inks(walls=(0.0,), ground=(1.0,), route=(0.5,), verge=(0.8,), shadow=None)
WALL, ROUTE, FLOOR = 0, 128, 255
FLOWING = [name for name, tiling in GRIDS.items() if tiling.flows]
FORMS = [{"grid": grid, "size": 8 if grid in FLOWING else 5} for grid in GRIDS] + [
    {"shape": "heart", "size": 10},
    {"size": 6, "ends": "center", "braid": 40},
]
TABLE = [
    *((WallRenderer, {"name": name}, form) for name in ("lines", "rounded") for form in FORMS),
    *((HedgeRenderer if form.get("grid") in FLOWING else RoadRenderer, {"name": "paths"}, form) for form in FORMS),
    *((RoadRenderer, {"name": name, "woven": True}, {"size": 8, "weave": 80}) for name in STYLES),
    (ToneRenderer, {"photo_path": 16}, {"size": 8}),
]
"""A renderer, the style that asks for it, and a maze. A new renderer needs only its rows here."""

every_row = pytest.mark.parametrize(
    "row", range(len(TABLE)), ids=["-".join(map(str, [*look.values(), *form.values()])) for _, look, form in TABLE]
)


def tones_of(maze):
    return np.arange(len(maze.grid.walls)) % (HEAVIEST_TONE + 1)


@cache
def drawn(row):
    _, look, form = TABLE[row]
    maze = generate(seed=row, **form).maze
    if "photo_path" in look:
        maze = Photo.solved(maze, data={"tones": "".join(f"{tone:x}" for tone in tones_of(maze))})
    drawing = MazeDrawing(maze, MazeStyle(INKS, shaped="shape" in form, **look))
    return drawing, drawing.place(Box(0, 0, SIDE, SIDE))


class Print:
    """Marks on paper, read at points that are given in cell units."""

    def __init__(self, marks, drawing, placement):
        self.pixels = render(page_bytes(Page(SIDE, SIDE, marks)), 1, PIXELS).astype(int)
        self.grid, self.placement = drawing.maze.grid, placement

    def at(self, points):
        x, y = np.moveaxis((points - self.grid.bounds[:2]) * self.placement.cell + self.placement.box[:2], -1, 0)
        return self.pixels[(y * PIXELS).astype(int), (x * PIXELS).astype(int)]

    def darkest_through(self, walls):
        """For each wall, on the way from its first cell's centre to its middle."""
        centres, gates = self.grid.centres[self.grid.sides[walls, 0]], self.grid.gates(walls)
        return self.at(np.linspace(centres, gates, 150)).min(axis=0)

    def clear_width_at(self, wall):
        """In points, along the line where the wall stood."""
        walls, steps = np.array([wall]), np.arange(0.5, 0.7 * self.placement.cell * PIXELS)
        gate, heading = self.grid.gates(walls), self.grid.heading(walls, 0.5)
        sides = (self.at(gate + way * heading * steps[:, None] / PIXELS / self.placement.cell) for way in (1, -1))
        return sum(np.cumprod(tones > 128).sum() for tones in sides) / PIXELS


@cache
def puzzle_of(row):
    drawing, placement = drawn(row)
    return Print(drawing.puzzle(placement), drawing, placement)


def walls_passed(maze, cells):
    walls = maze.grid.walls_between(np.column_stack([cells[:-1], cells[1:]]))
    return walls[walls >= 0]


def test_the_table_has_every_renderer_and_every_style():
    modules = [import_module(f"{renderers.__name__}.{one.name}") for one in pkgutil.iter_modules(renderers.__path__)]
    found = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    assert {kind for kind in found if issubclass(kind, CellRenderer)} - {CellRenderer} == {row[0] for row in TABLE}
    assert {look.get("name", "lines") for _, look, _ in TABLE} == set(STYLES)


@every_row
def test_the_style_picks_the_renderer(row):
    drawing, _ = drawn(row)
    assert renderers.renderer_for(drawing.style.lines, drawing.maze.grid.tiling) is TABLE[row][0]


@every_row
def test_passages_and_doors_are_open_and_all_else_is_shut(row):
    maze, page = drawn(row)[0].maze, puzzle_of(row)
    is_open = np.isin(np.arange(len(maze.grid.walls)), [*maze.fallen, *maze.ends.doors])
    beside_a_bridge = np.isin(maze.grid.sides, maze.tunnels).any(axis=1)
    assert page.darkest_through(np.flatnonzero(is_open)).min() > 240
    assert page.darkest_through(np.flatnonzero(~is_open & ~beside_a_bridge)).max() < 60


@every_row
def test_the_corridor_is_as_wide_as_it_says(row):
    drawing, placement = drawn(row)
    fallen = drawing.maze.fallen
    narrowest = min(map(puzzle_of(row).clear_width_at, fallen[fallen >= 0]))
    promised = drawing.corridor(placement)
    # A triangle is tightest in its middle: its sides are longer than the circle inside it is wide.
    # So is a flowing grid, where a gate opens at a slant.
    most = 1.8 if drawing.maze.grid.tiling.name in ("triangle", *FLOWING) else 1.4
    assert promised - 0.6 < narrowest < most * promised


@pytest.mark.parametrize("form", [{"grid": "vortex"}, {"grid": "circle", "size": 8}, {"shape": "heart"}])
def test_a_fine_answers_route_is_far_broader_than_any_wall(form):
    maze = generate(seed=1, **{"size": 18} | form).maze
    drawing = MazeDrawing(maze, MazeStyle(INKS, shaped="shape" in form))
    placement = drawing.place(Box(0, 0, 150, 150))
    pixels = Print(drawing.answer(placement, drawing.style), drawing, placement).pixels
    length = np.hypot(*np.diff(maze.grid.centres[maze.route], axis=0).T).sum() * placement.cell
    assert (np.abs(pixels - ROUTE) < 5).sum() / PIXELS**2 / length > 1.7 * placement.rim


@every_row
def test_the_answer_is_the_puzzle_with_its_route_and_nothing_else(row):
    drawing, placement = drawn(row)
    maze, answer = drawing.maze, Print(drawing.answer(placement, drawing.style), drawing, placement)
    on_route = walls_passed(maze, maze.route)
    off_route = np.setdiff1d(maze.fallen[maze.fallen >= 0], on_route)
    assert np.abs(answer.at(maze.grid.gates(on_route)) - ROUTE).max() < 5
    assert (answer.at(maze.grid.gates(off_route)) == FLOOR).all()
    assert (answer.pixels[puzzle_of(row).pixels == WALL] < 60).all()


@every_row
def test_a_closed_maze_has_no_door(row):
    drawing, placement = drawn(row)
    page = Print([replace(drawing, is_closed=True).walls(placement)], drawing, placement)
    assert page.darkest_through(np.array(drawing.maze.ends.doors)).max() < 60


@every_row
def test_the_ink_stays_within_the_place_given(row):
    placement = drawn(row)[1]
    rows, columns = np.nonzero(puzzle_of(row).pixels < FLOOR)
    inked = Box(*(value / PIXELS for value in (columns.min(), rows.min(), np.ptp(columns), np.ptp(rows))))
    assert placement.box.inset(-placement.rim / 2 - 0.6).holds(inked)


@every_row
def test_lines_are_thick_enough_to_print_in_the_smallest_answer(row):
    drawing, _ = drawn(row)
    style, tiling = drawing.style, drawing.maze.grid.tiling
    widths, cell = style.widths(tiling), style.least_answer_cell(tiling)
    assert min(widths.wall(cell), widths.rim(cell), widths.route(cell)) >= 0.75
    assert widths.route(cell) < widths.corridor(cell)


@every_row
def test_a_route_may_go_into_a_side_turning_and_come_back(row):
    drawing, placement = drawn(row)
    maze, route = drawing.maze, drawing.maze.route.tolist()
    passages = [pair for pair in maze.passages[maze.fallen >= 0].tolist() for pair in (pair, pair[::-1])]
    fork, aside = next(pair for pair in passages if pair[0] in route and pair[1] not in route)
    step = route.index(fork)
    longer = replace(drawing, maze=replace(maze, route=np.array([*route[: step + 1], aside, *route[step:]])))
    answer = Print(longer.answer(placement, longer.style), longer, placement)
    assert np.abs(answer.at(maze.grid.gates(walls_passed(maze, longer.maze.route))) - ROUTE).max() < 5


@every_row
def test_an_item_has_the_room_that_it_is_promised(row):
    drawing, placement = drawn(row)
    maze, style = drawing.maze, drawing.style
    places = renderers.renderer_for(style.lines, maze.grid.tiling)(maze, style.lines).item_places()
    # An item's ink takes at most four fifths of its room.
    radius = 0.4 * min(style.widths(maze.grid).room_for_an_item(placement.cell), drawing.corridor(placement))
    angles = np.linspace(0, 2 * np.pi, 40)[:, None, None]
    around = np.concatenate([np.cos(angles), np.sin(angles)], axis=2) * radius / placement.cell
    assert puzzle_of(row).at(places + around).min() > 128


def test_a_darker_tone_has_a_heavier_wall():
    drawing, placement = drawn(len(TABLE) - 1)
    maze, page = drawing.maze, puzzle_of(len(TABLE) - 1)
    walls = np.flatnonzero(maze.standing(maze.ends.doors))
    across = maze.grid.normals(walls, maze.grid.sides[walls, 0]) * 0.35
    gates = maze.grid.gates(walls)
    ink = (page.at(np.linspace(gates - across, gates + across, 200)) < 128).mean(axis=0) * 0.7 * placement.cell
    assert np.corrcoef(tones_of(maze)[walls], ink)[0, 1] > 0.99
    assert ink.max() > 5 * ink.min()
