"""Turns straight roads into smooth ones that keep their distance, by letting them push and pull for a while."""

from itertools import combinations

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.connecting import grouped
from mazepress.base.ranges import end_to_end
from mazepress.maze.scenes.plane import near_pairs
from mazepress.maze.vectors import TINY, dot, lengths, unit

STEPS = 3
"""Each road is a line of this many steps while it settles, and of twice as many afterwards."""
SURVEYS, ROUNDS_A_SURVEY = 6, 22
"""A survey finds the points that are near enough to push each other."""
SURVEY_REACH = 1.3
STIFFEN, SPRING, PUSH, REBOUND = 0.42, 0.2, 0.035, 0.4
"""The strengths with which a road straightens, keeps its length, avoids others, and leaves forbidden ground."""
LONGEST_MOVE = 0.06
APART = np.array([0, 0, 0.48, 0.8, 0.95, 1])
"""How far apart two points want to be that lie so many steps from each other. The last is for all farther ones."""
CORNER_ROUNDS = 2


class Threads:
    """All the roads as one web of points. The cells' own points come first."""

    def __init__(self, centres: Floats, pairs: Ints) -> None:
        inner = len(centres) + np.arange(len(pairs) * (STEPS - 1)).reshape(-1, STEPS - 1)
        self.lines = np.column_stack([pairs[:, 0], inner, pairs[:, 1]])
        """For each road, its points."""
        shares = (np.arange(1, STEPS) / STEPS)[:, None]
        along = centres[pairs[:, :1]] * (1 - shares) + centres[pairs[:, 1:]] * shares
        self.points = np.vstack([centres, along.reshape(-1, 2)])
        self.steps = np.column_stack([self.lines[:, :-1].ravel(), self.lines[:, 1:].ravel()])
        self.degrees = np.bincount(self.steps.ravel())
        self._partners, self._starts = grouped(len(self.points), self.steps.astype(np.int32))
        self.before, self.after = self._along_the_road()
        self._near_keys, self._near_steps = self._steps_apart()

    def steps_between(self, pairs: Ints) -> Ints:
        """Along the roads, up to the last place in APART."""
        keys = pairs[:, 0].astype(np.int64) * len(self.points) + pairs[:, 1]
        found = np.searchsorted(self._near_keys, keys).clip(max=len(self._near_keys) - 1)
        return np.where(self._near_keys[found] == keys, self._near_steps[found], len(APART) - 1)

    def bends(self, values: Floats) -> Floats:
        """For each point, from its value to the mean of the values before and after it."""
        return np.asarray((values.take(self.before, 0) + values.take(self.after, 0)) / 2 - values)

    def refined(self, points: Floats) -> Floats:
        """Each road's line with twice the steps, and its corners cut."""
        lines = np.empty((len(self.lines), 2 * STEPS + 1, 2))
        lines[:, ::2] = (points + self.bends(points) / 4)[self.lines]
        lines[:, 1::2] = (points[self.lines[:, 1:]] + points[self.lines[:, :-1]]) / 2
        return lines

    def _along_the_road(self) -> tuple[Ints, Ints]:
        """At a fork, the road runs on through its two straightest arms. At a dead end, both are the point itself."""
        own = np.arange(len(self.points))
        before = np.where(self.degrees > 1, self._partners[self._starts[:-1]], own)
        after = np.where(self.degrees > 1, self._partners[self._starts[1:] - 1], own)
        for fork in np.flatnonzero(self.degrees > 2).tolist():
            arms = np.array(list(combinations(self._partners[self._starts[fork] : self._starts[fork + 1]], 2)))
            ways = unit(self.points[arms] - self.points[fork])
            before[fork], after[fork] = arms[dot(ways[:, 0], ways[:, 1]).argmin()]
        return before, after

    def _steps_apart(self) -> tuple[Ints, Ints]:
        origins = behind = heads = np.arange(len(self.points))
        keys, steps = [], []
        for step in range(1, len(APART) - 1):
            counts = self.degrees[heads]
            places = end_to_end(self._starts[heads], counts)
            is_onward = self._partners[places] != np.repeat(behind, counts)
            origins, behind = np.repeat(origins, counts)[is_onward], np.repeat(heads, counts)[is_onward]
            heads = self._partners[places][is_onward]
            keys.append(origins * len(self.points) + heads)
            steps.append(np.full(len(heads), step))
        order = np.argsort(np.concatenate(keys), kind="stable")
        return np.concatenate(keys)[order], np.concatenate(steps)[order]


def wound(threads: Threads, is_pinned: Flags, crossings: Ints, discs: Floats, limits: Floats) -> Floats:
    """The points once they have settled. They stay outside the `discs` and within the `limits`.

    `crossings` gives each point the number of the bridge that it is part of, or -1. Those may come close.
    """
    points, is_free = threads.points.copy(), ~is_pinned[:, None]
    steps = _Springs(threads.steps, len(points))
    rest = lengths(steps.spans(points)).clip(0.32, 0.42)
    for _ in range(SURVEYS):
        pairs = near_pairs(points, SURVEY_REACH)
        at_a_bridge = (crossings[pairs[:, 0]] >= 0) & (crossings[pairs[:, 0]] == crossings[pairs[:, 1]])
        wanted = APART[threads.steps_between(pairs)] * ~at_a_bridge
        others, wanted = _Springs(pairs[wanted > 0], len(points)), wanted[wanted > 0]
        near, disc = np.nonzero((lengths(points[:, None] - discs[:, :2]) < discs[:, 2] + 0.3) & is_free)
        for _ in range(ROUNDS_A_SURVEY):
            runs, gaps = steps.spans(points), others.spans(points)
            stretch = steps.pulled(runs, 1 - rest / (lengths(runs) + TINY))
            crowding = others.pulled(gaps, np.minimum(0, 1 - wanted / (lengths(gaps) + TINY)))
            move = SPRING * stretch + PUSH * crowding - STIFFEN * threads.bends(threads.bends(points))
            outward = points[near] - discs[disc, :2]
            np.add.at(move, near, REBOUND * outward * np.maximum(0, discs[disc, 2] / lengths(outward) - 1)[:, None])
            move += REBOUND * (points.clip(*limits) - points)
            points += move.clip(-LONGEST_MOVE, LONGEST_MOVE) * is_free
    return points


def with_round_corners(threads: Threads, is_pinned: Flags) -> Floats:
    """For streets. Their straight stretches and their forks stay where they are."""
    points, is_free = threads.points.copy(), (~is_pinned & (threads.degrees == 2))[:, None]
    for _ in range(CORNER_ROUNDS):
        points += threads.bends(points) * is_free / 3
    return points


class _Springs:
    """Pairs of points that pull or push each other."""

    def __init__(self, pairs: Ints, count: int) -> None:
        self._first, self._second = np.ascontiguousarray(pairs.T, np.intp)
        self._count = count

    def spans(self, points: Floats) -> Floats:
        return np.asarray(points.take(self._second, 0) - points.take(self._first, 0))

    def pulled(self, spans: Floats, strengths: Floats) -> Floats:
        """The sum on each point, where a pair's first point is pulled along its span, and its second against it."""
        sums = np.empty((self._count, 2))
        for axis in (0, 1):
            pull = spans[:, axis] * strengths
            sums[:, axis] = np.bincount(self._first, pull, self._count) - np.bincount(self._second, pull, self._count)
        return sums
