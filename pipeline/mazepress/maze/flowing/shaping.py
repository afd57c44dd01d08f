"""The ground of a shape. It is the outline of that shape's maze of squares, with all that is drawn beside it."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.ranges import spans
from mazepress.graphics.tracing import contours, signed_area, smoothed
from mazepress.maze.flowing.curves import Curve, closed, exact
from mazepress.maze.flowing.ground import Edge, Ground
from mazepress.maze.flowing.room import ground_with_a_room
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.grid import HOLE, Grid
from mazepress.maze.loops import edge_loops
from mazepress.maze.rooms.spaces import RoomSize
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.maze.vectors import lengths

OUTLINE_STEP, LINE_SMOOTHING = 0.1, 10
SHORTEST_STROKE = 6
"""The way around it, in cells."""
STEPS_ROUNDED_OFF = 14
"""Rounds of smoothing for an outline of whole squares."""


@lru_cache(maxsize=64)
def flowing_shape(tiling: Flowing, squares: Grid, silhouette: Silhouette, seed: str, room: RoomSize | None) -> Grid:
    return tiling.grid(ground_with_a_room(_ground_of(squares, silhouette), room), squares.size, seed, lambda: squares)


@lru_cache(maxsize=8)
def _ground_of(squares: Grid, silhouette: Silhouette) -> Ground:
    edges = tuple(_edge(squares, walls, forwards) for walls, forwards in edge_loops(squares))
    if not (freeform := squares.freeform):
        return Ground(edges, is_shaped=True)
    return Ground(edges, True, freeform.lines, freeform.solids, _inner_lines(squares, silhouette))


def _edge(squares: Grid, walls: Ints, forwards: Flags) -> Edge:
    start, end = squares.corners[squares.walls[walls].T]
    counts = (lengths(end - start) / OUTLINE_STEP).astype(int) + 1
    owners, steps = spans(np.zeros_like(counts), counts)
    parts = np.where(forwards[owners], steps / counts[owners], 1 - steps / counts[owners])
    points = exact(squares.along(walls[owners], parts))
    is_light = squares.freeform.light[walls[owners]] if squares.freeform else np.zeros(len(points), bool)
    if not squares.freeform:
        points = smoothed(points, STEPS_ROUNDED_OFF)
    is_hole = bool(squares.sides[walls[0], 1] == HOLE)
    way = 1 if (signed_area(points) < 0) == is_hole else -1
    return Edge(Curve(closed(points[::way])), is_hole, np.append(is_light[::way], False))


def _inner_lines(squares: Grid, silhouette: Silhouette) -> tuple[Curve, ...]:
    """Both sides of each stroke of the drawing. Only one side will find room."""
    if silhouette.lines is None:
        return ()
    drawn: Floats = squares.edge_points(2)
    low, extent = exact(drawn.min(axis=0)), exact(np.ptp(drawn, axis=0))
    scale = extent / silhouette.lines.shape[::-1]
    loops = (Curve(closed(low + exact(loop) * scale)) for loop in contours(silhouette.lines.astype(float)))
    return tuple(loop.smoothed(LINE_SMOOTHING) for loop in loops if loop.length > SHORTEST_STROKE)
