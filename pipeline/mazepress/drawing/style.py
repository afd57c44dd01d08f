"""How a maze is drawn, and how thick its lines are at a given size."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.graphics.marks import Colour, Figure
from mazepress.maze.grid import Tiling
from mazepress.text.wrapping import LINE
from mazepress.units import MM

CELLS, WALLS = np.array([2, 4, 7, 11, 18, 40]) * MM, [THINNEST_LINE_PT, 1.2, 2, 3, 4, 6]
ROAD = 0.8
"""A road's outer width, in cells."""
WIDEST_LANE_AMONG_CLOSE_GATES = 0.62
"""Between a hexagon's gates, wider lanes would run together and leave no wall."""
NARROWEST_OPENING = 0.9 * MM


def road_width(tiling: Tiling, wall: float) -> float:
    """Both in cells."""
    return ROAD if tiling.narrowest >= 0.7 else min(ROAD, WIDEST_LANE_AMONG_CLOSE_GATES + 2 * wall)


@dataclass(frozen=True, eq=False)
class MarkerPicture:
    name: str
    """Its pair's, or its file's."""
    figures: tuple[Figure, ...] = ()
    """Within a square of side 1."""
    pixels: Pixels | None = None


MarkerPair = tuple[MarkerPicture, MarkerPicture]


class Inks(NamedTuple):
    walls: Colour
    ground: Colour
    route: Colour
    shadow: Colour | None
    """A bridge casts one on the road beneath, which tells a child that it is no dead end."""


@dataclass(frozen=True)
class MazeStyle:
    inks: Inks
    name: str = "lines"
    wall: float | None = None
    """The user's own width."""
    pictures: MarkerPair | None = None
    """In place of arrows."""
    woven: bool = False
    shaped: bool = False
    label_depth: float = LINE
    """The height of the words for start and finish, in ems."""

    @property
    def has_roads(self) -> bool:
        """A bridge shows only between corridors that stand apart."""
        return self.woven or self.name == "paths"

    def least_answer_cell(self, tiling: Tiling) -> float:
        if self.has_roads:
            return limits.PUZZLE_CELL
        return max(limits.ANSWER_CELL, NARROWEST_OPENING / tiling.narrowest)

    def thickest_wall(self, tiling: Tiling, cell: float) -> float:
        return cell * (0.16 if self.has_roads else 0.4 * tiling.narrowest)

    def wall_width(self, tiling: Tiling, cell: float) -> float:
        suited = float(np.interp(cell, CELLS, WALLS))
        if self.has_roads:
            suited *= 0.9
        elif self.shaped:
            suited *= 0.85
        return max(THINNEST_LINE_PT, min(self.wall or suited, self.thickest_wall(tiling, cell)))

    def rim_width(self, tiling: Tiling, cell: float) -> float:
        """A shape's edge is drawn heavier, or it would be lost among the walls."""
        wall = self.wall_width(tiling, cell)
        if self.has_roads or not self.shaped:
            return wall
        return max(wall, min(2.4 * wall, wall + 3, 0.3 * tiling.narrowest * cell))

    def corridor(self, tiling: Tiling, cell: float) -> float:
        """The clear width at the tightest point."""
        wall = self.rim_width(tiling, cell)
        return road_width(tiling, wall / cell) * cell - 2 * wall if self.has_roads else tiling.narrowest * cell - wall

    def route_width(self, tiling: Tiling, cell: float) -> float:
        return max(THINNEST_LINE_PT, min(0.5 * self.corridor(tiling, cell), 0.3 * cell + 0.4, 8))
