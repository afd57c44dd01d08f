"""Where the cells and walls of a grid stand on the page."""

from functools import cached_property

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.grid import Grid
from mazepress.preflight.requirements import PageInks
from mazepress.preflight.sheet import Rectangle


class Geometry:
    """A grid where it stands on the page."""

    def __init__(self, grid: Grid, box: Rectangle, inks: PageInks | None = None) -> None:
        self.grid, self.box, self.inks = grid, box, inks
        self.cell = box.width / grid.bounds[2]
        if grid.roads:
            self.cell = min(self.cell, box.height / grid.bounds[3])

    @cached_property
    def centres(self) -> Floats:
        return self.on_page(self.grid.centres)

    def on_page(self, points: Floats) -> Floats:
        if self.grid.roads:  # a scene is stretched to fill its box
            return np.asarray(points / self.grid.bounds[2:] * (self.box.width, self.box.height) + self.box[:2])
        # As complex numbers, since numpy is slow along an axis of two.
        shift = complex(*self.box[:2]) - complex(*self.grid.bounds[:2]) * self.cell
        return (np.ascontiguousarray(points * self.cell).view(np.complex128) + shift).view(np.float64)

    def gates(self, walls: Ints) -> Floats:
        return self.on_page(self.grid.gates(walls))

    def is_within(self, walls: Ints, point: tuple[float, float]) -> bool:
        """A line from a point within some closed walls to the right crosses them an odd number of times."""
        (x, y), (other_x, other_y) = (self.on_page(self.grid.corners[ends]).T for ends in self.grid.walls[walls].T)
        is_level = (y > point[1]) != (other_y > point[1])
        share = (point[1] - y[is_level]) / (other_y - y)[is_level]
        return bool(np.count_nonzero(x[is_level] + share * (other_x - x)[is_level] > point[0]) % 2)

    def is_in_the_room(self, point: tuple[float, float]) -> bool:
        return self.grid.room is not None and self.is_within(self.grid.room.walls, point)

    def outward(self, walls: Ints) -> Floats:
        return self.grid.normals(walls, self.grid.sides[walls, 0])
