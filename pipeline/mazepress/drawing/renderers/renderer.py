"""What every way of drawing gives, and the parts that all of them share.

A way of drawing is two classes. Its `Widths` need no maze, so that a book can be laid out before its mazes are carved.
Its `Renderer` draws one maze, and keeps its paths, so that the puzzle and the answer share them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.geometry.centre_lines import route_path
from mazepress.drawing.inks import Inks
from mazepress.drawing.pictures import Art
from mazepress.drawing.renderers.canvas import Canvas, Scale
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.frozen import frozen
from mazepress.graphics.marks import Colour, Figure, Mark, Path
from mazepress.maze.grid import Grid, Tiling
from mazepress.maze.maze import Maze
from mazepress.units import MM

CELL_SIZES, SUITABLE_WALLS = np.array([2, 4, 7, 11, 18, 40]) * MM, [THINNEST_LINE_PT, 1.2, 2, 3, 4, 6]
"""The wall that suits each size of cell, in points."""
WIDEST_ROUTE = 8


class LineSettings(NamedTuple):
    """The part of a maze's style that a renderer needs."""

    has_roads: bool
    is_rounded: bool
    is_shaped: bool
    wall: float | None
    """The user's own width for the walls."""
    photo_path: float
    """Where the walls show a photograph, the corridor that the heaviest of them leave. Otherwise 0."""
    is_a_scene: bool = False
    scene: SceneArt | None = None
    is_in_a_landscape: bool = False
    shape_art: Art | None = None


@frozen
class Widths(ABC):
    """How wide lines and corridors are. `cell` is the width of a cell on the page, and all results are in points."""

    settings: LineSettings
    tiling: Tiling
    narrowest: float
    """The width of the grid's tightest opening, in cells. An uneven grid's is less than its tiling's."""

    @abstractmethod
    def wall(self, cell: float) -> float:
        """The line between two corridors, or along the edge of a road."""

    def rim(self, cell: float) -> float:
        """The line around the maze."""
        return self.wall(cell)

    @abstractmethod
    def thickest_wall(self, cell: float) -> float:
        """The most that a user may ask for."""

    @abstractmethod
    def corridor(self, cell: float) -> float:
        """The clear width at the tightest point."""

    def route(self, cell: float) -> float:
        """The line that shows the answer."""
        return max(THINNEST_LINE_PT, min(self._route_share(cell) * self.corridor(cell), 0.3 * cell + 0.9, WIDEST_ROUTE))

    def route_in_an_answer(self, cell: float) -> float:
        return self.route(cell)

    @abstractmethod
    def room_for_an_item(self, cell: float) -> float:
        """The width of the circle that is clear in the middle of a usual cell."""

    @abstractmethod
    def room_for_a_marker(self, cell: float, grid: Grid, number: int) -> float:
        """The width of the circle that is clear in the middle of the cell with this number."""

    @property
    @abstractmethod
    def least_answer_cell(self) -> float:
        """The smallest cell in which an answer can be followed."""

    @property
    def least_puzzle_cell(self) -> float:
        """The smallest cell that this way of drawing needs, or 0 if the limit for all mazes is enough."""
        return 0

    def _route_share(self, cell: float) -> float:
        """How much of the corridor the route takes."""
        return 0.5

    def _wall_to_suit(self, cell: float, weight: float) -> float:
        """The user's width, or else `weight` times the one that suits the cell, within what prints and fits."""
        suited = _suitable_wall(cell) * weight
        return max(THINNEST_LINE_PT, min(self.settings.wall or suited, self.thickest_wall(cell)))


@lru_cache(maxsize=256)
def _suitable_wall(cell: float) -> float:
    return float(np.interp(cell, CELL_SIZES, SUITABLE_WALLS))


class Renderer(ABC):
    """Draws one maze at any size."""

    WIDTHS: ClassVar[type[Widths]]

    def __init__(self, maze: Maze, settings: LineSettings, is_closed: bool = False) -> None:
        self.maze, self.grid, self.settings, self.is_closed = maze, maze.grid, settings, is_closed
        self.doors = () if is_closed else maze.ends.doors
        """The outer walls that are drawn open."""
        self.widths = self.WIDTHS(settings, maze.grid.tiling, maze.grid.narrowest)

    @abstractmethod
    def puzzle(self, scale: Scale, inks: Inks, floor: Sequence[Mark] = ()) -> Mark:
        """The maze with no route. `floor` lies on the ground, under the walls or roads."""

    def answer(self, scale: Scale, inks: Inks, route_width: float) -> list[Mark]:
        return [self.under_an_answer(scale, inks), self.route(scale, inks.route, route_width)]

    def under_an_answer(self, scale: Scale, inks: Inks) -> Mark:
        """The maze as an answer shows it, with no route."""
        return self.puzzle(scale, inks)

    def shaded_answer(self, scale: Scale, inks: Inks) -> list[Mark]:
        """An answer that fills the route's cells from wall to wall."""
        path = self.canvas.path(route_path(self.maze, smooth=False))
        return [self.puzzle(scale, inks, floor=[Figure(path, None, inks.route, 1, "butt")])]

    def item_places(self) -> Floats:
        """For each cell, where an item stands clear of the lines."""
        return self.grid.centres

    @abstractmethod
    def route(self, scale: Scale, ink: Colour, width: float, share: float = 1) -> Mark:
        """The route alone, or its first `share`. `width` is in points."""

    def highlight(self, areas: Sequence[Path], inks: Inks) -> list[Mark]:
        """A `floor` on which these areas, in cell units, stand out from the ground."""
        tint = self._highlight_colour(inks)
        return [self.canvas.decoration([Figure(area, tint) for area in areas])] if areas else []

    @cached_property
    def canvas(self) -> Canvas:
        return Canvas.fine(self.grid)

    def _highlight_colour(self, inks: Inks) -> Colour:
        return inks.verge
