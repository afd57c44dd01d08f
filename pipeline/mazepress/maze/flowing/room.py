"""Leaves a room in the ground of a flowing maze, so that its lines go round it."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.graphics.tracing import signed_area
from mazepress.maze.flowing.curves import Curve, closed, directions, exact, near_pairs
from mazepress.maze.flowing.ground import Edge, Ground
from mazepress.maze.rooms.spaces import LEAST_AROUND, RoomSize, largest_space
from mazepress.maze.vectors import lengths

OVAL_ROOM, ECHOING_ROOM = 1.5, 1.55
"""They hold less than a box does, so they get so many times its area."""
LEAST_ROUNDNESS = 0.7
"""A shape's area, against that of a circle with as long an outline. A heart has about 0.8, and a star 0.4."""
SMALLEST_ECHO, LEAST_AREA, SMALLEST_OVAL = 30, 12, 1.5
"""Two areas and half a width, in cells. A smaller oval bends too sharply for a door."""
STEPS_ROUND_AN_OVAL, POINTS_TO_COMPARE = 360, 300
SHIFTS = (0, 0.01, -0.01, 0.02, -0.02, 0.03, -0.03)
"""As shares of the height."""


@lru_cache(maxsize=8)
def ground_with_a_room(ground: Ground, size: RoomSize | None) -> Ground:
    """Where there is no space for one, the ground stays as it is."""
    if not size:
        return ground
    area = size.share * abs(sum(signed_area(edge.curve.points) for edge in ground.edges))
    loop = _echo_of_the_outline(ground, ECHOING_ROOM * area, size)
    if loop is None and (loop := _oval(ground, OVAL_ROOM * area, size)) is None:
        return ground
    curve = Curve(exact(loop if signed_area(loop) < 0 else loop[::-1]))
    edge = Edge(curve, is_hole=True, is_light=np.zeros(len(loop), bool), is_a_room=True)
    return replace(ground, edges=(*ground.edges, edge))


def _steps(ground: Ground) -> tuple[Floats, Floats]:
    loops = [edge.curve.points for edge in ground.edges]
    return np.concatenate([loop[:-1] for loop in loops]), np.concatenate([loop[1:] for loop in loops])


def _echo_of_the_outline(ground: Ground, area: float, size: RoomSize) -> Floats | None:
    """A plain, plump shape gets a small copy of itself, such as a heart within a heart."""
    outline = ground.edges[0].curve
    whole = abs(signed_area(outline.points))
    is_plump = 4 * math.pi * whole / outline.length**2 >= LEAST_ROUNDNESS
    if not (ground.is_shaped and len(ground.edges) == 1 and is_plump and area >= SMALLEST_ECHO):
        return None
    centre = largest_space(*_steps(ground), size.aspect, is_oval=True).centre
    copy = centre + (outline.points - centre) * round(math.sqrt(area / whole), 3)
    step = len(copy) // POINTS_TO_COMPARE + 1
    # A heart's copy moves down, to leave as much room under the notch as over the tip.
    copies = (copy + ground.extent * (0, shift) for shift in SHIFTS)
    loop = max(copies, key=lambda one: round(float(lengths(one[::step, None] - outline.points[::step]).min()), 3))
    is_clear = ground.holds(loop).all() and not len(near_pairs(loop, LEAST_AROUND, among=outline.points)[0])
    return loop if is_clear else None


def _oval(ground: Ground, area: float, size: RoomSize) -> Floats | None:
    space = largest_space(*_steps(ground), size.aspect, is_oval=True).for_a_room(max(area, LEAST_AREA))
    if space.half_width < SMALLEST_OVAL:
        return None
    points = space.centre + directions(np.arange(STEPS_ROUND_AN_OVAL) / STEPS_ROUND_AN_OVAL) * space.halves
    return closed(Curve(closed(points)).evenly_stepped().points[:-1])
