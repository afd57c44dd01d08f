"""Tendrils that wind over and under one another. Each is a band of corridors with round tips."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.maze.dice import Dice
from mazepress.maze.flowing.curves import Curve, closed, directions, near_pairs
from mazepress.maze.flowing.ground import Ground
from mazepress.maze.flowing.spacing import parts_of
from mazepress.maze.flowing.tiling import Flowing

SPINE_STEP = 0.5
CANDIDATES = 8
"""Of so many random tendrils, the one that shows most is kept."""
MOST_TENDRILS, FEWEST_LINES = 150, 3
LEFT_UNCOVERED = 0.004
"""The share of the ground that may be left for the gaps' own lines."""


class _Tendril(NamedTuple):
    spine: Floats
    turns: Floats
    """The spine's direction at each point, as a share of a full turn."""
    lines: int
    """On either side of the middle corridor."""

    def covers(self, points: Floats) -> Flags:
        near, _ = near_pairs(points, self.lines - 0.5, among=self.spine[::2])
        return np.asarray(np.bincount(near, minlength=len(points)) > 0)

    def line(self, number: int) -> Curve:
        """Out along the left, round the tip, and back along the right."""
        half_circle = np.arange(1, steps := 8 * number + 8) / steps / 2
        first, last = self.turns[0] + 0.25 + half_circle, self.turns[-1] - 0.25 + half_circle
        turns = np.concatenate([self.turns - 0.25, last, self.turns[::-1] + 0.25, first])
        tips = [end.repeat(steps - 1, axis=0) for end in (self.spine[-1:], self.spine[:1])]
        spine = np.concatenate([self.spine, tips[0], self.spine[::-1], tips[1]])
        loop = closed(spine + (number + 0.5) * directions(turns))
        return Curve(loop, is_bold=number == self.lines - 1).evenly_stepped()


def _tendril(through: Floats, lines: int, dice: Dice) -> _Tendril:
    """Its direction swings like a sine, as a river's does (Langbein and Leopold). It never bends within its width."""
    swing, radius = dice.between(0.17, 0.26), (lines + 0.5) * dice.between(1.1, 1.6)
    period = 4 * math.pi * math.pi * swing * radius
    half = round(period * dice.between(0.35, 0.75) / SPINE_STEP)
    phases = np.arange(-half, half + 1) * SPINE_STEP / period + dice.between(0, 1)
    turns = dice.between(0, 1) + swing * directions(phases)[:, 1]
    steps = directions(turns) * SPINE_STEP
    spine = steps.cumsum(axis=0) - steps / 2
    return _Tendril(spine - spine[half] + through, turns, lines)


def _tendrils(ground: Ground, dice: Dice) -> Iterator[Curve]:
    """From the front to the back, until the ground is covered."""
    rows, columns = np.nonzero(ground.covered(1))
    bare = ground.origin + np.column_stack([columns, rows]) + 0.5
    usual = 0.58 * math.sqrt(math.sqrt(len(rows)))
    in_front: list[_Tendril] = []
    while len(bare) > LEFT_UNCOVERED * len(rows) and len(in_front) < MOST_TENDRILS:
        # Those at the back are broad, so that the gaps between the others look calm.
        lines = max(FEWEST_LINES, round(usual * dice.between(0.75, 1.15) * (1 if len(bare) > len(rows) / 4 else 2)))
        offers = [_tendril(bare[dice.roll() % len(bare)], lines, dice) for _ in range(CANDIDATES)]
        covered = [offer.covers(bare) for offer in offers]
        best = max(range(CANDIDATES), key=lambda one: np.count_nonzero(covered[one]) / len(offers[one].spine))
        curves = [offers[best].line(number) for number in reversed(range(lines))]
        points = np.concatenate([curve.points for curve in curves])
        shows = ground.holds(points)
        for other in in_front:
            if shows.any():
                shows[shows] = ~other.covers(points[shows])
        for curve, kept in zip(curves, np.split(shows, np.cumsum([len(one.points) for one in curves])), strict=False):
            yield from parts_of(curve, kept)
        in_front.append(offers[best])
        bare = bare[~covered[best]]


ORGANIC = Flowing.of("organic", "tendrils that wind over and under one another", _tendrils)
