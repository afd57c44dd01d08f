"""Draws a maze as roads with a verge between them. It is the only way of drawing that can show a bridge."""

from functools import cached_property

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.geometry.bridges import hatching, rails
from mazepress.drawing.geometry.centre_lines import (
    RoadLines,
    middles_of_smooth_roads,
    road_lines,
    route_path,
)
from mazepress.drawing.geometry.wall_lines import wall_path
from mazepress.drawing.inks import Inks
from mazepress.drawing.renderers.canvas import Scale
from mazepress.drawing.renderers.cells import CellRenderer
from mazepress.drawing.renderers.renderer import Widths
from mazepress.graphics.marks import Cap, Colour, Figure, Mark, Path
from mazepress.graphics.simple_forms import circle
from mazepress.maze.grid import Grid

WIDEST_ROAD, WIDEST_LANE = 0.8, 0.62
"""In cells: with its two edges, and without. A wider lane would leave no room for a bend's inner curve."""
EDGE, THICKEST_EDGE = 0.8, 0.16
"""The width of a road's edge against that of a usual wall, and the most that it may be, in cells."""
MIDDLE_ROOM = 0.9
"""The outer radius of a circle's middle room, in cells."""
RAIL, THICKEST_RAIL = 1.9, 0.13
"""The width of a bridge's rail against that of a road's edge, and the most that it grows to, in cells."""
HATCH_STEP, FEWEST_HATCHES, MOST_HATCHES = 2.4, 3, 7
"""The first is in points. Any closer, and a press would run the strokes together."""
WIDEST_ROUTE_IN_A_ROAD = 12
"""Points. The round end of a wider one would cover the arrow at a door."""
ROUTE_IN_A_ROAD = 0.8
"""As a share of its clear width."""
PAST_A_DOOR = 0.03
"""Cells. The ground goes so far past each door, or the ink beneath would show as a hair across it."""


class RoadWidths(Widths):
    def wall(self, cell: float) -> float:
        return self._wall_to_suit(cell, EDGE)

    def thickest_wall(self, cell: float) -> float:
        return cell * THICKEST_EDGE

    def corridor(self, cell: float) -> float:
        edge = self.wall(cell)
        return _road_width(self, edge / cell) * cell - 2 * edge

    def room_for_an_item(self, cell: float) -> float:
        return self.corridor(cell)

    def room_for_a_marker(self, cell: float, grid: Grid, number: int) -> float:
        return self.corridor(cell)

    def route(self, cell: float) -> float:
        """A road's edges are a pair of lines themselves, so a thin route would be lost among them."""
        return max(THINNEST_LINE_PT, min(ROUTE_IN_A_ROAD * self.corridor(cell), WIDEST_ROUTE_IN_A_ROAD))

    @property
    def least_answer_cell(self) -> float:
        return limits.PUZZLE_CELL


def _road_width(widths: Widths, edge: float) -> float:
    """With its two edges. All is in cells. Roads are narrower on a grid whose cells are uneven."""
    evenness = min(1, widths.narrowest / widths.tiling.narrowest)
    return min(WIDEST_ROAD * evenness, WIDEST_LANE * evenness + 2 * edge)


class RoadRenderer(CellRenderer):
    """Each road is a wide stroke of ink, with a narrower stroke of the ground's colour over it."""

    WIDTHS = RoadWidths

    def item_places(self) -> Floats:
        return middles_of_smooth_roads(self.maze, self.doors) if self._is_smooth else self.grid.centres

    @property
    def _is_smooth(self) -> bool:
        """Among the uneven cells of a shape, a wide bend would run into its neighbour."""
        return self.settings.is_rounded and not self.grid.freeform

    def _corridors(self, scale: Scale, inks: Inks) -> list[Mark]:
        edge = scale.wall / scale.cell
        road = _road_width(self.widths, edge)
        past_a_door = road / 2 if self.grid.freeform else PAST_A_DOOR  # in a shallow cell, a bend bulges through it
        return [
            *self._outline_of_a_shape(edge, inks.walls),
            *self._strokes(road, 0, inks.walls),
            *self._strokes(road, edge, inks.ground),
            Figure(self._doorways(PAST_A_DOOR, past_a_door), None, inks.ground, road - 2 * edge, "butt"),
            *self._room(road, edge, inks),
            *self._bridges(road, scale, inks),
        ]

    def under_an_answer(self, scale: Scale, inks: Inks) -> Mark:
        """With no tint between its roads, so that the route is the only grey."""
        return self.puzzle(scale, inks._replace(verge=inks.ground, shadow=None))

    def _route_line(self, scale: Scale, width: float, share: float) -> Path:
        smooth = (self.settings.is_rounded or self.grid.tiling.rings) and not self.grid.freeform
        gap = self.widths.corridor(scale.cell) / scale.cell / 2 + self._rail(scale)
        return route_path(self.maze, smooth, gap, share)

    def _ground_colour(self, inks: Inks) -> Colour:
        return inks.verge

    def _highlight_colour(self, inks: Inks) -> Colour:
        """It shows only on the verge, so it must be darker than that."""
        return inks.route

    def _outline_of_a_shape(self, edge: float, ink: Colour) -> list[Figure]:
        if not self.grid.freeform:
            return []
        on_edge = self.maze.standing(self.doors) & (self.grid.sides[:, 1] < 0)
        return [Figure(self.canvas.path(wall_path(self.grid, on_edge, None)), None, ink, edge)]

    def _strokes(self, road: float, inset: float, colour: Colour) -> list[Figure]:
        """All the roads and rooms in one colour, kept back from their outer edge by `inset`."""
        grid, width = self.grid, road - 2 * inset
        cap: Cap = "round" if self.settings.is_rounded or grid.freeform else "square"
        # A marker needs the whole of its cell, which a road that turns there does not cover.
        rooms = [(grid.centres[cell], road / 2) for cell in self.maze.marked_cells]
        if grid.tiling.rings and not grid.room:
            rooms.append((grid.centres[0], MIDDLE_ROOM))
        return [
            Figure(self._lines.inner, None, colour, width, cap),
            Figure(self._lines.mouths, None, colour, width, "butt"),
            *(Figure(self.canvas.path(circle(x, y, radius - inset)), colour) for (x, y), radius in rooms),
        ]

    def _room(self, road: float, edge: float, inks: Inks) -> list[Figure]:
        """It is walled all round, and then its roads are let through."""
        grid, fallen = self.grid, self.maze.fallen
        if not grid.room:
            return []
        is_its_wall = grid.sides[:, 1] == grid.room.cell
        rounded = np.ones(len(grid.corners), bool) if self.settings.is_rounded and grid.bends is None else None
        doors = np.intersect1d(grid.room.walls, fallen)
        gates, inward = grid.gates(doors), grid.normals(doors, grid.sides[doors, 0])
        mouths = Path("ML" * len(doors), (gates[:, None] + inward[:, None] * [[-edge], [edge]]).reshape(-1, 2))
        return [
            *self._floor_of_the_room(inks),
            Figure(self.canvas.path(wall_path(grid, is_its_wall, rounded)), None, inks.walls, edge),
            Figure(self.canvas.path(mouths), None, inks.ground, road - 2 * edge, "butt"),
        ]

    def _rail(self, scale: Scale) -> float:
        edge = scale.wall / scale.cell
        return max(edge, min(RAIL * edge, THICKEST_RAIL))

    def _bridges(self, road: float, scale: Scale, inks: Inks) -> list[Mark]:
        """The rails that cut off the road beneath, and their shadows."""
        if not len(self.maze.tunnels):
            return []
        edge = scale.wall / scale.cell
        lane, rail = road - 2 * edge, self._rail(scale)
        lines = self.canvas.path(rails(self.maze, (lane + rail) / 2))
        marks: list[Mark] = [Figure(lines, None, inks.walls, rail, "butt")]
        count = min(MOST_HATCHES, int(lane * scale.cell / HATCH_STEP))
        if inks.shadow and count >= FEWEST_HATCHES:
            shadows = hatching(self.maze, lane / 2 + rail, lane, count)
            marks.append(self.canvas.decoration([Figure(shadows, inks.shadow)]))
        return marks

    @cached_property
    def _lines(self) -> RoadLines:
        inner, mouths = road_lines(self.maze, self.doors, self._is_smooth)
        return RoadLines(self.canvas.path(inner, reused=True), self.canvas.path(mouths))
