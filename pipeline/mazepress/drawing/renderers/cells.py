"""What the ways of drawing a grid of cells share: its ground, its doors, and the drawing beside a shape."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.geometry.footprint import floor_of_the_room, footprint
from mazepress.drawing.inks import Inks
from mazepress.drawing.renderers.canvas import Scale
from mazepress.drawing.renderers.cartoon_shapes import figures_within, pale_colour_of, square_under
from mazepress.drawing.renderers.renderer import Renderer
from mazepress.graphics.colours import contrast
from mazepress.graphics.marks import WHITE, Cap, Colour, Figure, Mark, Path
from mazepress.graphics.tracing import path_of

WITHIN_A_DOOR, BEFORE_A_DOOR = 0.08, 0.4
"""How far a drawing's outline is rubbed out, in cells. The maze's own outline follows it only so closely."""


class CellRenderer(Renderer):
    """Subclasses make their figures in cell units, with paths from `canvas.path`."""

    def puzzle(self, scale: Scale, inks: Inks, floor: Sequence[Mark] = ()) -> Mark:
        below = self._on_its_drawing(scale, inks) or [*self._beside_a_shape(scale, inks), *self._ground(inks)]
        return self.canvas.on_page([*below, *floor, *self._corridors(scale, inks)], scale)

    def route(self, scale: Scale, ink: Colour, width: float, share: float = 1) -> Mark:
        return self.canvas.on_page([self._route_figure(scale, ink, width, share)], scale)

    def _route_figure(self, scale: Scale, ink: Colour, width: float, share: float = 1) -> Figure:
        width /= scale.cell
        path = self.canvas.path(self._route_line(scale, width, share))
        cap: Cap = "butt" if len(self.maze.tunnels) else "round"  # so that it runs right up to a bridge
        return Figure(path, None, ink, width, cap)

    @abstractmethod
    def _corridors(self, scale: Scale, inks: Inks) -> Sequence[Mark]:
        """The walls or roads, from the back to the front. Scenery goes through `canvas.decoration`."""

    @abstractmethod
    def _route_line(self, scale: Scale, width: float, share: float) -> Path:
        """The centre line of the route's first `share`. It will be drawn `width` cells wide."""

    @abstractmethod
    def _ground_colour(self, inks: Inks) -> Colour:
        """What the whole maze is filled with first."""

    def _ground(self, inks: Inks) -> list[Figure]:
        colour, freeform = self._ground_colour(inks), self.grid.freeform
        # Paper needs no white paint, unless a shape's own drawing or a landscape has to be covered.
        needs_paint = freeform or self.settings.is_in_a_landscape or colour != WHITE
        figures = [Figure(self._footprint, colour)] if needs_paint else []
        if freeform and not self.is_closed:
            figures.append(Figure(self._doorways(0.1, 0.1), None, inks.ground, freeform.narrowest * 0.8, "butt"))
        return figures

    def _floor_of_the_room(self, inks: Inks) -> list[Figure]:
        """It is bare paper, unless the walls are too light for that, as on a dark cover."""
        if not self.grid.room:
            return []
        colour = WHITE if contrast(inks.walls, WHITE) >= contrast(inks.walls, inks.ground) else inks.ground
        return [Figure(self.canvas.path(floor_of_the_room(self.grid, self.settings.is_rounded)), colour)]

    def _beside_a_shape(self, scale: Scale, inks: Inks) -> list[Figure]:
        """The parts of a shape that hold no cells: its face, its holes, and whatever is too thin."""
        if not self.grid.freeform:
            return []
        lines, solids = self._paths_beside_a_shape
        return [
            Figure(lines, inks.walls, inks.walls, THINNEST_LINE_PT / scale.cell),
            Figure(solids, inks.verge, inks.walls, max(scale.wall, scale.rim * 0.75) / scale.cell),
        ]

    def _on_its_drawing(self, scale: Scale, inks: Inks) -> list[Mark]:
        """One of our own drawings, and the maze's ground over it. Nothing for any other shape."""
        art = self.settings.shape_art
        if not (art and art.cartoon and self.grid.freeform and (square := square_under(self.grid, art.cartoon))):
            return []
        line = scale.rim / scale.cell
        figures = figures_within(square, art, inks.walls, line)
        marks: list[Mark] = [replace(figure, path=self.canvas.path(figure.path)) for figure in figures]
        marks += self._ground(inks)
        for door, outward in zip(self.doors, self.maze.door_normals, strict=False):
            points = np.concatenate([self.grid.along(np.array([door]), step / 6) for step in range(7)])
            points += outward * (BEFORE_A_DOOR - WITHIN_A_DOOR) / 2
            width = line + WITHIN_A_DOOR + BEFORE_A_DOOR
            marks.append(Figure(self.canvas.path(Path("M" + "L" * 6, points)), None, inks.ground, width, "butt"))
        if art.palette.in_colour and not self.settings.has_roads:
            marks.append(
                self.canvas.decoration(
                    [Figure(footprint(self.grid, self.settings.is_rounded), pale_colour_of(art.cartoon))]
                )
            )
        return marks

    def _doorways(self, inward: float, outward: float) -> Path:
        """A line through each door, which goes so many cells to either side."""
        doors = len(self.doors)
        ends = self.maze.door_gates[:doors, None] + self.maze.door_normals[:doors, None] * [[-inward], [outward]]
        return self.canvas.path(Path("ML" * doors, ends.reshape(-1, 2)))

    @cached_property
    def _footprint(self) -> Path:
        return self.canvas.path(footprint(self.grid, rounded=self.settings.is_rounded), reused=True)

    @cached_property
    def _paths_beside_a_shape(self) -> tuple[Path, Path]:
        freeform = self.grid.freeform
        assert freeform
        lines, solids = path_of(list(freeform.lines)), path_of(list(freeform.solids))
        return self.canvas.path(lines, reused=True), self.canvas.path(solids)
