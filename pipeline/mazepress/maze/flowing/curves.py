"""Smooth lines, held as many points close together."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.base.connecting import in_order
from mazepress.base.ranges import spans
from mazepress.frozen import frozen_by_identity
from mazepress.graphics import tracing
from mazepress.maze.vectors import dot, lengths, unit

STEP = 0.2
"""From one point of a curve to the next, in cells."""


@frozen_by_identity
class Curve:
    points: Floats
    """A closed curve ends with its first point again."""
    is_bold: bool = False
    """It is a main line of the composition, and is drawn heavier."""

    @cached_property
    def is_closed(self) -> bool:
        return len(self.points) > 2 and bool((self.points[0] == self.points[-1]).all())

    @cached_property
    def along(self) -> Floats:
        """How far along it each point lies."""
        return np.concatenate([[0], lengths(self.points[1:] - self.points[:-1]).cumsum()])

    @property
    def length(self) -> float:
        return float(self.along[-1])

    @cached_property
    def headings(self) -> Floats:
        points = self.points
        before, after = (points[-2:-1], points[1:2]) if self.is_closed else (points[:1], points[-1:])
        padded = np.concatenate([before, points, after])
        return unit(padded[2:] - padded[:-2])

    def at(self, places: Floats) -> Floats:
        """The points that lie so far along it. A closed curve goes round again."""
        places = places % self.length if self.is_closed else places
        # As complex numbers, both coordinates take one call.
        found = np.interp(places, self.along, np.ascontiguousarray(self.points).view(np.complex128)[:, 0])
        return exact(found.view(np.float64).reshape(-1, 2))

    def evenly_stepped(self) -> "Curve":
        steps = max(3, round(self.length / STEP))
        return replace(self, points=self.at(np.arange(steps + 1) / steps * self.length))

    def smoothed(self, rounds: int) -> "Curve":
        """For a closed curve. It comes out about evenly stepped."""
        return replace(self, points=closed(tracing.smoothed(self.evenly_stepped().points[:-1], rounds)))


def closed(loop: Floats) -> Floats:
    return np.concatenate([loop, loop[:1]])


def exact(values: Floats) -> Floats:
    """Without the last digits, in which machines may differ. A power of two keeps halves from being common."""
    return np.asarray(np.rint(values * 2.0**20) / 2.0**20)


def directions(turns: Floats) -> Floats:
    """Unit vectors, at these shares of a full turn."""
    return exact(np.column_stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)]))


def near_pairs(points: Floats, reach: float, among: Floats | None = None) -> tuple[Ints, Ints]:
    """Each point with every other that is less than `reach` away. The others may be `among` a second set."""
    others = points if among is None else among
    both = np.concatenate([points, others])
    column, row = ((both - both.min(axis=0)) / reach).astype(np.int64).T + 1
    width = int(column.max()) + 2
    own, theirs = np.split(row * width + column, [len(points)])
    order, middles = in_order(theirs), (own[:, None] + (-width, 0, width)).ravel()
    firsts, stops = np.searchsorted(theirs[order], (middles - 1, middles + 2))
    rows, found = spans(firsts, stops - firsts)
    first, second = rows // 3, order[found]
    apart = points.take(first, axis=0) - others.take(second, axis=0)
    is_near = (dot(apart, apart) < reach * reach) & ((first != second) | (among is not None))
    return first[is_near], second[is_near]
