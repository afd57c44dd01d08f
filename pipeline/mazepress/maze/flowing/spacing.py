"""Lays curves on the ground one after another. Each stops short of the outline and of those laid before it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.graphics.filling import shrunk
from mazepress.graphics.tracing import contours
from mazepress.maze.flowing.curves import STEP, Curve, closed, exact, near_pairs
from mazepress.maze.flowing.ground import PIXELS, Ground
from mazepress.maze.vectors import lengths

CLEARANCE = 0.78
"""The least distance between two curves, in cells, give or take a pixel."""
FEWEST_POINTS = 6
"""A shorter scrap of a curve would be too short for a wall."""
SHORTEST_BOLD = 4
"""A shorter piece of a main line would look like a blot, so it is drawn like the rest."""
ROOM_FOR_A_POST = 2.3
"""Pixels, beyond the clearance."""
ROUNDS_OF_FILLING, GAP_SMOOTHING = 4, 10
SHORTEST_GAP = 4
"""The way around it, in cells."""
AROUND_A_BEND = 1.5
"""Two points of one curve that are nearer than this along it may be close without crowding each other."""
SHARPEST_BEND = 0.66
"""The least distance between two points, as a share of the way from one to the other along the curve."""


class Spacer:
    """It keeps the curves that it has laid, and the pixels that are still free."""

    def __init__(self, ground: Ground) -> None:
        self.ground, self.free = ground, ground.inside.copy()
        self.laid: list[Curve] = []
        reach = np.arange(-PIXELS, PIXELS + 1)
        rows, columns = np.nonzero(reach[:, None] ** 2 + reach**2 <= (CLEARANCE * PIXELS) ** 2)
        self._disc = reach[rows] * self.free.shape[1] + reach[columns]
        self._take(ground.outline)

    def lay(self, curves: Iterable[Curve]) -> None:
        for curve in curves:
            for number, part in enumerate(self._free_parts(curve)):
                # An earlier part of the same curve may have taken some of this one's room.
                for rest in self._free_parts(part) if number else [part]:
                    self._take(rest.points)
                    self.laid.append(rest if rest.length > SHORTEST_BOLD else replace(rest, is_bold=False))

    def fill_gaps(self) -> None:
        """A gap that is too wide gets a line of its own, or else a post: a curve of one point."""
        for _ in range(ROUNDS_OF_FILLING):
            before = len(self.laid)
            self.lay(list(_around_gaps(self.free, self.ground)))
            if len(self.laid) == before:
                break
        roomy = shrunk(self.free, ROOM_FOR_A_POST)
        if not self.laid and not roomy.any():  # the smallest grids need a post to have several cells
            roomy = shrunk(self.free, 1)
        for row, column in (divmod(pixel, roomy.shape[1]) for pixel in np.flatnonzero(roomy).tolist()):
            if self.free[row, column]:
                post = self.ground.origin + np.array([[column + 0.5, row + 0.5]]) / PIXELS
                self._take(post)
                self.laid.append(Curve(post))

    def _free_parts(self, curve: Curve) -> Iterator[Curve]:
        return parts_of(curve, self.free.ravel()[self.ground.pixel_numbers(curve.points)])

    def _take(self, points: Floats) -> None:
        self.free.ravel()[self.ground.pixel_numbers(points)[:, None] + self._disc] = False


def spaced_out(curves: Iterable[Curve], ground: Ground) -> list[Curve]:
    spacer = Spacer(ground)
    spacer.lay(curves)
    spacer.fill_gaps()
    return spacer.laid


def _around_gaps(free: Flags, ground: Ground) -> Iterator[Curve]:
    """Lines along the edges of the room that is left. A long, narrow gap keeps one side, and so gets a middle line."""
    gaps = shrunk(free, 1)[::2, ::2]
    for loop in contours(gaps.astype(np.float32)) if gaps.any() else ():
        curve = Curve(closed(exact(loop) * 2 / PIXELS + ground.origin - 0.5 / PIXELS))
        if curve.length > SHORTEST_GAP:
            yield from clear_of_itself(curve.smoothed(GAP_SMOOTHING))


def parts_of(curve: Curve, is_kept: Flags) -> Iterator[Curve]:
    if is_kept.all():
        yield curve
        return
    points = curve.points
    if curve.is_closed:  # start in a gap, so that no part is cut in two
        order = (np.arange(len(points) - 1) + is_kept.argmin()) % (len(points) - 1)
        points, is_kept = points[order], is_kept[order]
    padded = np.concatenate([[False], is_kept, [False]])
    changes = np.flatnonzero(padded[1:] != padded[:-1])
    for first, stop in changes.reshape(-1, 2).tolist():
        if stop - first >= FEWEST_POINTS:
            yield replace(curve, points=points[first:stop])


def clear_of_itself(loop: Curve) -> Iterator[Curve]:
    """The parts of a closed, evenly stepped curve, less its hairpins and one side of its narrow necks."""
    points = loop.points[:-1]
    first, second = near_pairs(points, CLEARANCE)
    apart = np.abs(first - second)
    is_crowded = np.minimum(apart, len(points) - apart) * STEP > AROUND_A_BEND
    across_a_bend = lengths(np.roll(points, 3, axis=0) - np.roll(points, -3, axis=0))
    is_kept = across_a_bend > SHARPEST_BEND * 6 * STEP
    is_crowded &= is_kept[first] & is_kept[second]
    is_kept[np.maximum(first, second)[is_crowded]] = False
    return parts_of(loop, np.append(is_kept, is_kept[0]))
