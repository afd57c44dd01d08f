"""Draws a maze of winding roads as a picture, and its answer as the bare roads."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.memory import remembered
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.inks import Inks
from mazepress.drawing.renderers.canvas import Scale
from mazepress.drawing.renderers.renderer import WIDEST_ROUTE, Renderer, Widths
from mazepress.drawing.scenes.backdrop import backdrop
from mazepress.drawing.scenes.curves import at_even_steps, dots, joined, smooth_line, strokes
from mazepress.drawing.scenes.land import Land
from mazepress.drawing.scenes.road_paint import RoadPainter, bridge_figures, edge_of, stroked
from mazepress.drawing.scenes.roadway import LEAST_SINE, Roadway, finely
from mazepress.drawing.scenes.stage import SceneArt, Stage
from mazepress.graphics.marks import Box, Colour, Figure, Group, Mark, Tagged
from mazepress.graphics.simple_forms import circle, rounded_rectangle
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze
from mazepress.maze.vectors import cross, lengths, unit
from mazepress.puzzles.kinds import kind_of
from mazepress.units import MM

OBSTACLE = 1.95
"""Its size, in road widths."""
OBSTACLE_LINE = 1.25
"""Against the scenery's lines. A child must see at once that the road is shut."""
CLEAR_OF_A_BRIDGE = 1.55
NARROWEST_IN_AN_ANSWER = 2.1 * MM
ROUTE_IN_AN_ANSWER = 0.58
"""In road widths. A rim of bare road stays on either side."""
FRAME = 1.5
"""Its line, in points."""
GUIDE_DOT, GUIDE_STEP, START_DOT = 0.11, 0.32, 0.25
"""For tracing, in road widths. The last is a radius."""
START_GREEN: Colour = (0.13, 0.62, 0.3)


class SceneWidths(Widths):
    """Here `narrowest` is the width of every road."""

    def wall(self, cell: float) -> float:
        return edge_of(self.corridor(cell))

    def thickest_wall(self, cell: float) -> float:
        return self.wall(cell)

    def corridor(self, cell: float) -> float:
        return self.narrowest * cell

    def route_in_an_answer(self, cell: float) -> float:
        return min(ROUTE_IN_AN_ANSWER * self.corridor(cell), WIDEST_ROUTE)

    def room_for_an_item(self, cell: float) -> float:
        return self.corridor(cell)

    def room_for_a_marker(self, cell: float, grid: Grid, number: int) -> float:
        assert grid.roads
        return 1.5 * grid.roads.clearings[grid.roads.ends.index(number)] * cell

    @property
    def least_answer_cell(self) -> float:
        return NARROWEST_IN_AN_ANSWER / self.narrowest


class SceneRenderer(Renderer):
    WIDTHS = SceneWidths

    def puzzle(self, scale: Scale, inks: Inks, floor: Sequence[Mark] = ()) -> Mark:
        if self.is_closed:
            return _bare_roads(self.maze, scale, inks)
        if self.settings.scene:
            return _picture(self.maze, scale, self.settings.scene)
        if not kind_of(self.maze).is_traced:
            return _bare_roads(self.maze, scale, inks)
        guide = _guide(roadway_of(self.maze, scale), self.maze.solution, inks.walls, inks.walls)
        return Group([*_bare_roads(self.maze, scale, inks, has_ground=False).marks, *guide])

    def under_an_answer(self, scale: Scale, inks: Inks) -> Mark:
        """In black ink a frame stands for the ground, on whose grey the route would be lost."""
        if len(inks.route) > 1:
            return _bare_roads(self.maze, scale, inks)
        stage = roadway_of(self.maze, scale).stage
        frame = Figure(rounded_rectangle(stage.box.inset(FRAME / 2), stage.corner), None, inks.verge, FRAME)
        return Group([Tagged("Art", [frame]), *_bare_roads(self.maze, scale, inks, has_ground=False).marks])

    def route(self, scale: Scale, ink: Colour, width: float, share: float = 1) -> Mark:
        roadway = roadway_of(self.maze, scale)
        line = roadway.route(self.maze.solution)
        parts = _above_ground(roadway, line[: max(2, round(share * len(line)))], width)
        return Figure(joined(map(smooth_line, parts)), None, ink, width)


@remembered
def _picture(maze: Maze, scale: Scale, art: SceneArt) -> Mark:
    roadway, is_traced = roadway_of(maze, scale), kind_of(maze).is_traced
    painter = RoadPainter(roadway, art)
    flat, standing = backdrop(roadway.stage, art, _land_between(painter, scale))
    has_marks = bool(maze.items or maze.data)
    scenery = partial(Tagged, "Background" if scale.frame else "Art")
    marks = [scenery([*flat, *painter.verges()]), *painter.roads(has_marks, is_traced), scenery(standing)]
    if is_traced:
        marks += _guide(roadway, maze.solution, painter.ink, START_GREEN if art.in_colour else painter.ink)
    return Group([*marks, *_obstacles(roadway, art)])


@remembered
def _bare_roads(maze: Maze, scale: Scale, inks: Inks, has_ground: bool = True) -> Group:
    roadway = roadway_of(maze, scale)
    stage, road = roadway.stage, roadway.stage.road
    ground = Figure(rounded_rectangle(stage.box, stage.corner), inks.verge)
    marks: list[Mark] = [Tagged("Art", [ground])] if has_ground else []
    marks += [*stroked(roadway, edge_of(road), inks.walls), *stroked(roadway, 0, inks.ground)]
    for bridge in roadway.bridges:
        marks += bridge_figures(bridge, road, inks.ground, inks.walls, rail=None)
    if len(places := roadway.obstacles):
        arms = np.array([(1, 1), (1, -1)]) * 0.42 * road
        crosses = strokes((places[:, None] - arms).reshape(-1, 2), (places[:, None] + arms).reshape(-1, 2))
        marks.append(Tagged("Obstacle", [Figure(crosses, None, inks.walls, max(THINNEST_LINE_PT, 0.28 * road))]))
    return Group(marks)


def _guide(roadway: Roadway, route: list[int], ink: Colour, start_ink: Colour) -> list[Mark]:
    """A dot to set the crayon on, and small ones to follow."""
    stage, road = roadway.stage, roadway.stage.road
    line = finely(roadway.route(route))
    outside = (lengths(line[:, None] - stage.clearings[:, :2]) - stage.clearings[:, 2]).min(axis=1)
    line = line[outside > 0]
    places = np.concatenate(
        [at_even_steps(part, GUIDE_STEP * road)[0] for part in _above_ground(roadway, line, 0.4 * road)]
    )
    start = Figure(circle(places[0, 0], places[0, 1], START_DOT * road), start_ink)
    guide = Figure(dots(places[2:]), None, ink, max(THINNEST_LINE_PT, GUIDE_DOT * road))
    return [Tagged("Decoration", [guide, start])]


@lru_cache(maxsize=8)
def roadway_of(maze: Maze, scale: Scale) -> Roadway:
    assert maze.grid.roads
    return Roadway(Stage(maze.grid.roads, scale.box, scale.frame or scale.box, maze.fingerprint))


def _land_between(painter: RoadPainter, scale: Scale) -> Land:
    roadway, stage = painter.roadway, painter.stage
    land, edge = Land(stage.frame.inset(0.008 * stage.measure), stage.measure), edge_of(stage.road)
    land.take_boxes(scale.covered)
    # A picture may stand on part of the verge, but never on the road's edge.
    beyond = edge + stage.line / 2 + painter.verge_width / 3
    land.take_along(np.concatenate([finely(line) for line in roadway.stretches]), stage.road / 2 + beyond)
    land.take_discs(stage.clearings + np.array([0, 0, beyond + 0.012 * stage.measure]))
    bridges = np.array([bridge.middle for bridge in roadway.bridges]).reshape(-1, 2)
    for places, radius in ((roadway.forks, 0.85), (roadway.obstacles, 0.62 * OBSTACLE), (bridges, CLEAR_OF_A_BRIDGE)):
        if len(places):
            land.take_along(places, radius * stage.road + edge)
    return land


def _obstacles(roadway: Roadway, art: SceneArt) -> list[Mark]:
    pictures, stage = art.available(art.scene.obstacles), roadway.stage
    first = stage.dice("obstacles").roll()
    open_roads = np.concatenate([finely(line) for line in stage.lines[: len(stage.roads.passages)]])
    marks: list[Mark] = []
    for number, (x, y) in enumerate(roadway.obstacles.tolist() if pictures else []):
        picture = pictures[(first + number) % len(pictures)].darkened()
        room = float(lengths(open_roads - (x, y)).min()) - stage.road / 2
        size = round(min(OBSTACLE * stage.road, picture.size_within_circle(room)), 1)
        marks.append(Tagged("Obstacle", [picture.draw(Box.around(x, y, size, size), line=OBSTACLE_LINE * stage.line)]))
    return marks


def _above_ground(roadway: Roadway, line: Floats, width: float) -> list[Floats]:
    """The parts of a line along the roads, less where it passes under a bridge."""
    if not roadway.bridges:
        return [line]
    fine = finely(line)
    ahead, is_shown = np.gradient(fine, axis=0), np.ones(len(fine), bool)
    reach = roadway.stage.road / 2 + 2 * edge_of(roadway.stage.road) + width / 2
    for bridge in roadway.bridges:
        runs_beneath = np.abs(ahead @ bridge.under) > 0.9 * lengths(ahead)
        # Where it passes at a slant, it is hidden for longer.
        above = unit(bridge.deck[-1] - bridge.deck[0])
        hidden = reach / max(abs(float(cross(above, bridge.under))), LEAST_SINE)
        is_shown &= ~(runs_beneath & (lengths(fine - bridge.middle) < hidden))
    runs = np.split(np.arange(len(fine)), np.flatnonzero(np.diff(is_shown)) + 1)
    return [fine[sorted({*run[::4], run[-1]})] for run in runs if is_shown[run[0]] and len(run) > 1]
