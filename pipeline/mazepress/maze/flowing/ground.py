"""The area that a flowing maze fills: a box with round corners, or a shape."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import filled
from mazepress.maze.flowing.curves import Curve, closed, directions
from mazepress.maze.grid import Size

PIXELS = 10
"""Across a cell."""
MARGIN = 3
"""The cells of empty space around the ground, so that nothing near its edge falls off a table of pixels."""
CORNER_RADIUS, STEPS_A_CORNER = 1.4, 16


class Edge(NamedTuple):
    """One loop of the outline. On a page, it runs with the ground on its right."""

    curve: Curve
    is_hole: bool
    is_light: Flags
    """For each point: whether it only lines a corridor between two pieces."""
    is_a_room: bool = False


@frozen_by_identity
class Ground:
    edges: tuple[Edge, ...]
    is_shaped: bool = False
    lines: tuple[Floats, ...] = ()
    solids: tuple[Floats, ...] = ()
    """These two are what a shape draws beside its maze, as in `Freeform`."""
    inner_lines: tuple[Curve, ...] = ()
    """The lines of a shape's drawing that cross the maze."""

    @cached_property
    def outline(self) -> Floats:
        return np.concatenate([edge.curve.points for edge in self.edges])

    @property
    def room(self) -> Curve | None:
        return next((edge.curve for edge in self.edges if edge.is_a_room), None)

    @cached_property
    def low(self) -> Floats:
        return np.asarray(self.outline.min(axis=0))

    @cached_property
    def extent(self) -> Floats:
        return np.asarray(self.outline.max(axis=0) - self.low)

    @cached_property
    def origin(self) -> Floats:
        """The top left corner of every table of pixels."""
        return self.low - MARGIN

    @cached_property
    def inside(self) -> Flags:
        return self.covered(PIXELS)

    def covered(self, pixels_a_cell: int) -> Flags:
        width, height = ((self.extent + 2 * MARGIN) * pixels_a_cell).astype(int).tolist()
        return filled([(edge.curve.points - self.origin) * pixels_a_cell for edge in self.edges], width, height)

    def pixel_numbers(self, points: Floats) -> "np.ndarray":
        """Where these points are in `inside`, counted row by row."""
        height, width = self.inside.shape
        pixels = np.minimum(np.maximum(((points - self.origin) * PIXELS).astype(np.int64), 0), (width - 1, height - 1))
        return np.asarray(pixels[..., 1] * width + pixels[..., 0])

    def holds(self, points: Floats) -> Flags:
        return np.asarray(self.inside.ravel()[self.pixel_numbers(points)])


@lru_cache(maxsize=8)
def box_ground(size: Size) -> Ground:
    width, height = size
    radius = min(CORNER_RADIUS, (min(size) - 2) / 5)
    left, top, right, bottom = radius, radius, width - radius, height - radius
    quarter = np.arange(STEPS_A_CORNER + 1 if radius else 1) / STEPS_A_CORNER / 4
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    corners = [centre + radius * directions(quarter + number / 4) for number, centre in enumerate(centres)]
    curve = Curve(closed(np.concatenate(corners))).evenly_stepped()
    return Ground((Edge(curve, False, np.zeros(len(curve.points), bool)),))
