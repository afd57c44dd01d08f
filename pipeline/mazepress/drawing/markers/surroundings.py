"""The space around a placed maze, in which its markers and their words find room."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.drawing.placement import CLEARANCE, Placement
from mazepress.errors import Invalid
from mazepress.graphics.marks import Box
from mazepress.maze.grid import Grid

PIECES_OF_A_WALL = 4
BETWEEN_TWO_KEYS = 14
"""Points. Under a narrow maze they would otherwise read as one line."""


@lru_cache(maxsize=64)
def outline_boxes(grid: Grid, placement: Placement) -> Floats:
    """The left, top, right and bottom edges of boxes that cover the outer wall, its drawing and their clearance."""
    along = np.array([grid.along(grid.outer, piece / PIECES_OF_A_WALL) for piece in range(PIECES_OF_A_WALL + 1)])
    starts, ends = [along[:-1].reshape(-1, 2)], [along[1:].reshape(-1, 2)]
    for loop in (*grid.freeform.lines, *grid.freeform.solids) if grid.freeform else ():
        starts.append(loop)
        ends.append(np.roll(loop, 1, axis=0))
    first, second = (placement.to_page(grid, np.concatenate(points)) for points in (starts, ends))
    reach = placement.rim / 2 + CLEARANCE - 0.01
    return np.ascontiguousarray(np.hstack([np.minimum(first, second) - reach, np.maximum(first, second) + reach]).T)


@lru_cache(maxsize=64)
def _around_the_outline(grid: Grid, placement: Placement) -> Box:
    edges = outline_boxes(grid, placement)
    (left, top), (right, bottom) = edges[:2].min(axis=1).tolist(), edges[2:].max(axis=1).tolist()
    return Box(left, top, right - left, bottom - top)


class Surroundings:
    """It gives out its space first come, first served."""

    def __init__(self, grid: Grid, placement: Placement) -> None:
        self.placement = placement
        self.taken: list[Box] = []
        self._left, self._top, self._right, self._bottom = outline_boxes(grid, placement)
        self._around_the_maze = _around_the_outline(grid, placement)

    def take(self, candidates: Iterable[Box]) -> Box | None:
        """Takes the first of them that is free."""
        for box in candidates:
            is_free = self.placement.area.holds(box) and not any(map(box.inset(-1).overlaps, self.taken))
            if is_free and not self._touches_the_maze(box):
                self.taken.append(box)
                return box
        return None

    def require(self, candidates: Iterable[Box]) -> Box:
        if box := self.take(candidates):
            return box
        raise Invalid(
            "markers-do-not-fit",
            "The signs for start and finish do not fit beside the maze. Shorten them, or use a larger page.",
        )

    def places_near(self, point: tuple[float, float], width: float, height: float) -> list[Box]:
        """Boxes of this size all around the maze, the nearest to the point first."""
        area, edge = self.placement.area, self.placement.box.inset(-self.placement.rim / 2 - CLEARANCE)
        across = np.linspace(area.x, area.right - width, 41).tolist()
        down = np.linspace(area.y, area.bottom - height, 41).tolist()
        boxes = [Box(x, y, width, height) for x in across for y in (edge.y - height, edge.bottom)]
        boxes += [Box(x, y, width, height) for y in down for x in (edge.x - width, edge.right)]
        return sorted(boxes, key=lambda box: round(abs(complex(*box.centre) - complex(*point)), 3))

    def places_for_a_key(self, end: int, width: float, height: float) -> list[Box]:
        """Toward a lower corner, where nobody takes a key for a door: the start's on the left, the finish's right."""
        box = self.placement.box
        aside = max(box.width - width, width + BETWEEN_TWO_KEYS) / 2
        corner = (box.centre[0] + (aside if end else -aside), box.bottom + height)
        return self.places_near(corner, width, height)

    def _touches_the_maze(self, box: Box) -> bool:
        if not box.overlaps(self._around_the_maze):
            return False
        return bool(
            ((self._left < box.right) & (self._right > box.x) & (self._top < box.bottom) & (self._bottom > box.y)).any()
        )
