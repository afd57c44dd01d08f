"""Draws a maze as the walls between its corridors, with sharp or with rounded corners."""

from collections.abc import Sequence
from functools import cached_property

from mazepress import limits
from mazepress.base.arrays import Flags
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.geometry.centre_lines import route_path
from mazepress.drawing.geometry.flowing_lines import kinks, without_needless_moves
from mazepress.drawing.geometry.wall_lines import corners_of_two, wall_path
from mazepress.drawing.inks import Inks
from mazepress.drawing.renderers.canvas import Canvas, Scale
from mazepress.drawing.renderers.cells import CellRenderer
from mazepress.drawing.renderers.renderer import Widths
from mazepress.graphics.marks import WHITE, Cap, Colour, Figure, Mark, Path
from mazepress.maze.clearance import clearances
from mazepress.maze.grid import Grid
from mazepress.units import MM

WALL_IN_A_SHAPE = 0.66
"""The width of a shape's inner walls, against the usual one. Thinner walls let its outline stand out."""
WALL_IN_A_LANDSCAPE = 0.82
"""There all of a shape's walls are as heavy as the edge of a scene's road."""
WALL_OF_A_JOIN = 0.6
"""The width of the walls along a join between two letters, against the other inner walls."""
ROOM_IN_A_SHAPE, ROOM_IN_A_RING, ROOM_IN_THE_FLOW = 0.8, 0.85, 0.6
"""The share of a cell's width that can be counted on where the cells are uneven."""
NARROWEST_OPENING = 0.9 * MM
"""In an answer."""
FINE_CELL = 3 * MM
BOLD, BOLDEST = 2.1, 0.22
"""The outline and main lines of a flowing grid: against its other walls, and at most, in cells."""
BAND, BAND_IN_A_RING, WIDEST_BAND = 0.5, 0.58, 6.5
"""An answer's route among uneven cells: in cells, and at most, in points."""
BESIDE_A_BAND = 0.1
"""The least paper that shows between it and a ring's wall, in points."""


class WallWidths(Widths):
    def wall(self, cell: float) -> float:
        if self.settings.is_in_a_landscape and not self.tiling.flows:
            return self._wall_to_suit(cell, WALL_IN_A_LANDSCAPE)
        return self._wall_to_suit(cell, WALL_IN_A_SHAPE if self.settings.is_shaped and not self.tiling.flows else 1)

    def rim(self, cell: float) -> float:
        """A shape's edge is drawn heavier, or it would be lost among the walls. A landscape sets it off by itself."""
        wall = self.wall(cell)
        if not self._has_a_heavy_rim:
            return wall
        if self.tiling.flows:
            return max(wall, min(BOLD * wall, BOLDEST * cell))
        if self.settings.is_in_a_landscape:
            return wall
        return max(wall, min(2 * wall, wall + 1.6, 0.22 * self.tiling.narrowest * cell))

    def thickest_wall(self, cell: float) -> float:
        return cell * (0.4 * self.tiling.narrowest)

    def corridor(self, cell: float) -> float:
        if self.tiling.flows:  # a gate may lie between two bold walls
            return self.narrowest * cell - self.rim(cell)
        return self.narrowest * cell - (self.wall(cell) + self.rim(cell)) / 2

    def route_in_an_answer(self, cell: float) -> float:
        """A line that suited the tightest of uneven openings would pass for a wall. A band lies beneath the walls."""
        is_uneven = self.tiling.flows or self.tiling.rings or (self.settings.is_shaped and self.tiling.square)
        band = min(cell * (BAND_IN_A_RING if self.tiling.rings else BAND), WIDEST_BAND)
        if self.tiling.rings:  # one that touched a wall from both sides would seem to cross it
            band = min(band, self.narrowest * cell - self.wall(cell) - 2 * BESIDE_A_BAND)
        return max(self.route(cell), band if is_uneven else 0)

    def room_for_an_item(self, cell: float) -> float:
        if self.tiling.flows:
            return cell * ROOM_IN_THE_FLOW - self.rim(cell)
        return cell * (ROOM_IN_A_SHAPE if self.settings.is_shaped else 1) - self.wall(cell)

    def room_for_a_marker(self, cell: float, grid: Grid, number: int) -> float:
        if grid.freeform:
            return max(self.corridor(cell), 2 * float(clearances(grid)[number]) * cell - self.rim(cell))
        return cell * (ROOM_IN_A_RING if self.tiling.rings else 1) - self.rim(cell)

    @property
    def least_answer_cell(self) -> float:
        return max(limits.ANSWER_CELL, NARROWEST_OPENING / self.tiling.narrowest)

    @property
    def _has_a_heavy_rim(self) -> bool:
        return self.settings.is_shaped or self.tiling.flows

    def _route_share(self, cell: float) -> float:
        """Among fine, straight walls the route is a broad band, or it would pass for one of them."""
        is_fine = cell < FINE_CELL and not (self.settings.is_rounded or self._has_a_heavy_rim)
        return 0.66 if is_fine else super()._route_share(cell)


class WallRenderer(CellRenderer):
    """The walls come in layers, and all the walls of one layer have the same width."""

    WIDTHS = WallWidths

    @cached_property
    def canvas(self) -> Canvas:
        """Among plain squares, every corner, gate and centre lies on a multiple of half a cell."""
        return Canvas(self.grid, 2) if self._has_only_right_angles else Canvas.fine(self.grid)

    def puzzle(self, scale: Scale, inks: Inks, floor: Sequence[Mark] = ()) -> Mark:
        room = self._floor_of_the_room(inks) if inks.ground != WHITE else []
        return super().puzzle(scale, inks, [*room, *floor])

    def answer(self, scale: Scale, inks: Inks, route_width: float) -> list[Mark]:
        if not (self.grid.freeform or self.grid.tiling.rings or self.settings.is_shaped):
            return super().answer(scale, inks, route_width)
        return [self.puzzle(scale, inks, [self._route_figure(scale, inks.route, route_width)])]

    def _corridors(self, scale: Scale, inks: Inks) -> list[Figure]:
        cap: Cap = "square" if self._has_only_right_angles else "round"
        layers = zip(self._paths, self._layer_widths(scale), strict=False)
        return [Figure(path, None, inks.walls, width / scale.cell, cap) for path, width in layers]

    def _route_line(self, scale: Scale, width: float, share: float) -> Path:
        return route_path(self.maze, smooth=self._is_rounded or self.grid.tiling.rings, share=share)

    def _ground_colour(self, inks: Inks) -> Colour:
        return inks.ground

    def _layers(self, standing: Flags) -> list[Flags]:
        """The usual walls; then, for a shape, those on its edge; then, for a smooth shape, those along its joins."""
        on_edge, freeform = self.grid.sides[:, 1] < 0, self.grid.freeform
        if self.grid.room:
            on_edge[self.grid.room.walls] = True
        if freeform:
            is_heavy = on_edge if freeform.bold is None else on_edge | freeform.bold
            return [standing & ~is_heavy, standing & is_heavy & ~freeform.light, standing & freeform.light]
        return [standing, standing & on_edge] if self.settings.is_shaped else [standing]

    def _layer_widths(self, scale: Scale) -> list[float]:
        """In points, in the order of the layers."""
        return [scale.wall, scale.rim, max(scale.wall * WALL_OF_A_JOIN, THINNEST_LINE_PT)]

    @cached_property
    def _paths(self) -> list[Path]:
        grid, standing = self.grid, self.maze.standing(self.doors)
        rounded = corners_of_two(grid, standing) if self._is_rounded else None
        if rounded is not None and grid.freeform:  # a smooth outline keeps its own corners
            rounded[grid.walls[grid.sides[:, 1] < 0]] = False
        if rounded is not None and grid.room and grid.tiling.flows:
            rounded[grid.walls[grid.room.walls]] = False
        if rounded is not None and grid.tiling.flows:
            rounded &= kinks(grid, standing)
        paths = [self.canvas.path(wall_path(grid, layer, rounded), reused=True) for layer in self._layers(standing)]
        return list(map(without_needless_moves, paths)) if grid.tiling.flows else paths

    @property
    def _is_rounded(self) -> bool:
        return self.settings.is_rounded or self.grid.tiling.flows

    @property
    def _has_only_right_angles(self) -> bool:
        return self.grid.tiling.square and not self.grid.freeform and not self.settings.is_rounded
