"""How a maze is drawn, and how thick its lines are at a given size."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazepress import limits
from mazepress.base.printers import SMALLEST_TEXT_PT, THINNEST_LINE_PT
from mazepress.drawing.items import ItemStyle
from mazepress.drawing.pictures import Art
from mazepress.graphics.marks import Colour
from mazepress.maze.grid import Tiling
from mazepress.text.wrapping import LINE
from mazepress.units import MM

CELLS, WALLS = np.array([2, 4, 7, 11, 18, 40]) * MM, [THINNEST_LINE_PT, 1.2, 2, 3, 4, 6]
WIDEST_ROAD, WIDEST_LANE = 0.8, 0.62
"""In cells: with its walls, and without. Wider lanes would leave no room for a bend's inner curve."""
FINE_CELL = 3 * MM
NARROWEST_OPENING = 0.9 * MM
HEAVIEST_WALL = 0.6
"""In cells."""
LEAST_CELL_OF_A_PHOTO = 1.66
"""In widths of its corridors."""
ROOM_IN_A_SHAPE = 0.8
"""Its cells are uneven."""

MarkerPair = tuple[Art, Art]


class Inks(NamedTuple):
    walls: Colour
    ground: Colour
    """The corridors' floor."""
    route: Colour
    verge: Colour
    """What is no way: the ground between roads, and a shape's holes."""
    shadow: Colour | None
    """A bridge casts one on the road beneath, which tells a child that it is no dead end."""


@dataclass(frozen=True)
class MazeStyle:
    inks: Inks
    name: str = "lines"
    wall: float | None = None
    """The user's own width."""
    pictures: MarkerPair | None = None
    picture_size: float | None = None
    """Where the pictures are large. They then stand beside arrows, not in their place."""
    woven: bool = False
    shaped: bool = False
    label_depth: float = LINE
    label_width: float = 0
    """The size of the words for start and finish, in ems."""
    least_text: float = SMALLEST_TEXT_PT
    least_path: float = 0
    items: ItemStyle | None = None
    photo_path: float = 0
    """Where the walls show a photograph: the corridor that the heaviest of them leave."""

    @property
    def has_roads(self) -> bool:
        """A bridge shows only between corridors that stand apart."""
        return self.woven or self.name == "paths"

    def least_answer_cell(self, tiling: Tiling) -> float:
        for_a_route = max(limits.ANSWER_CELL, NARROWEST_OPENING / tiling.narrowest)
        return max(limits.PUZZLE_CELL if self.has_roads else for_a_route, self.least_cell_for_content(tiling))

    def least_cell_for_content(self, tiling: Tiling) -> float:
        """For its items to be read, or its photograph to show. 0 where it has neither."""
        if not self.items:
            return self.photo_path * LEAST_CELL_OF_A_PHOTO
        cell = self.items.least_room
        for _ in range(4):  # larger cells have thicker walls
            cell *= self.items.least_room / self.room_for_an_item(tiling, cell)
        return cell

    def room_for_an_item(self, tiling: Tiling, cell: float) -> float:
        if self.has_roads:
            return self.corridor(tiling, cell)
        return cell * (ROOM_IN_A_SHAPE if self.shaped else 1) - self.wall_width(tiling, cell)

    def thickest_wall(self, tiling: Tiling, cell: float) -> float:
        return cell * (0.16 if self.has_roads else 0.4 * tiling.narrowest)

    def wall_width(self, tiling: Tiling, cell: float) -> float:
        """In a photograph, that of the heaviest."""
        if self.photo_path:
            return max(THINNEST_LINE_PT, min(HEAVIEST_WALL * cell, cell - self.photo_path))
        suited = float(np.interp(cell, CELLS, WALLS))
        if self.has_roads:
            suited *= 0.8
        elif self.shaped:
            suited *= 0.66
        return max(THINNEST_LINE_PT, min(self.wall or suited, self.thickest_wall(tiling, cell)))

    def rim_width(self, tiling: Tiling, cell: float) -> float:
        """A shape's edge is drawn heavier, or it would be lost among the walls."""
        wall = self.wall_width(tiling, cell)
        if self.has_roads or not self.shaped:
            return wall
        return max(wall, min(2 * wall, wall + 1.6, 0.22 * tiling.narrowest * cell))

    def road_width(self, narrowest: float, wall: float) -> float:
        """All in cells. `narrowest` is the room that an uneven grid leaves, or 1."""
        return min(WIDEST_ROAD * narrowest, WIDEST_LANE * narrowest + 2 * wall)

    def corridor(self, tiling: Tiling, cell: float, narrowest: float | None = None) -> float:
        """The clear width at the tightest point. `narrowest` is that of a grid that follows a smooth outline."""
        wall, rim = self.wall_width(tiling, cell), self.rim_width(tiling, cell)
        if self.has_roads:
            return self.road_width(evenness(tiling, narrowest), wall / cell) * cell - 2 * wall
        return (narrowest or tiling.narrowest) * cell - (wall + rim) / 2

    def route_width(self, tiling: Tiling, cell: float, narrowest: float | None = None) -> float:
        return max(
            THINNEST_LINE_PT, min(self._route_share(cell) * self.corridor(tiling, cell, narrowest), 0.3 * cell + 0.9, 8)
        )

    def _route_share(self, cell: float) -> float:
        """Among fine walls it is a broad band, or it would pass for one of them."""
        is_fine = cell < FINE_CELL and self.name == "lines" and not (self.has_roads or self.shaped)
        return 0.66 if is_fine else 0.5


def evenness(tiling: Tiling, narrowest: float | None) -> float:
    return min(1, narrowest / tiling.narrowest) if narrowest else 1
