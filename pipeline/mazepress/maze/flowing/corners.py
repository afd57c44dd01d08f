"""Cuts curves into walls. Their corners face those on the curves beside them, so that cross walls stand square."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.maze.flowing.curves import Curve, exact
from mazepress.maze.flowing.ground import MARGIN, Ground
from mazepress.maze.flowing.landings import Landings
from mazepress.maze.vectors import cross, dot

SHORTEST_WALL, LONGEST_WALL, USUAL_WALL = 0.76, 1.56, 1.05
BUCKET = 0.48
"""So small that no two corners share one."""
FARTHEST_FACED = 1.5
PARALLEL = 0.8
"""The least cosine between two curves that run side by side."""
SHARP = 0.8
"""The cosine of the least turn that makes a tip in an outline."""


class CornerPlacer:
    """It remembers the corners that it has placed, for later curves to face."""

    def __init__(self, ground: Ground, curves: Sequence[Curve], landings: Landings) -> None:
        self._origin = ground.origin
        width, height = ((ground.extent + 2 * MARGIN) / BUCKET).astype(int).tolist()
        self._width = width
        self._is_used = np.zeros(width * height, bool)
        self._points, self._headings = np.zeros((2, width * height, 2))
        """The corner in each bucket, and its curve's direction. A loose end has none: all may face it."""
        reach = np.arange(-3, 4)
        self._window = (reach[:, None] * width + reach).ravel()
        ends = {(number, is_last) for number, curve in enumerate(curves) if not curve.is_closed for is_last in (0, 1)}
        landed = set(zip(landings.curves.tolist(), landings.is_last.tolist(), strict=True))
        loose = np.array([curves[number].points[-is_last] for number, is_last in sorted(ends - landed)]).reshape(-1, 2)
        self._remember(loose, np.zeros_like(loose))

    def places_on(self, curve: Curve, landings: Sequence[float], has_tips: bool) -> Floats:
        """How far along the curve its corners lie. On a closed one, the last is the first again, a lap later."""
        if not curve.length:
            return np.zeros(1)
        length = curve.length
        tips = _tips(curve) if has_tips else []
        if tips:  # across a neck, the outline must face its own tips
            self._remember(curve.at(np.array(tips)), np.zeros((len(tips), 2)))
        wanted = [*tips, *landings, *self._facing(curve)]
        start = (wanted[0] if wanted else 0) if curve.is_closed else 0
        kept = [start, start + length]
        for place in wanted:
            place += length if curve.is_closed and place < start else 0
            after = bisect(kept, place)
            if 0 < after < len(kept) and min(place - kept[after - 1], kept[after] - place) >= SHORTEST_WALL:
                kept.insert(after, place)
        longest = min(LONGEST_WALL, length / 3.5) if curve.is_closed else LONGEST_WALL
        places = np.array([start, *(place for gap in pairwise(kept) for place in _divided(*gap, longest))])
        new = places[1:] if curve.is_closed else places[1:-1]
        nearest = np.searchsorted(curve.along, new % length).clip(max=len(curve.points) - 1)
        self._remember(curve.at(new), curve.headings[nearest])
        return places

    def _facing(self, curve: Curve) -> list[float]:
        """The places that are nearest to the corners beside the curve. Those that face an end come first."""
        if curve.length < 2 * SHORTEST_WALL:
            return []
        buckets = self._buckets(curve.points[::2])[:, None] + self._window
        steps, slots = np.nonzero(self._is_used[buckets])
        buckets, steps = buckets[steps, slots], 2 * steps
        away = self._points.take(buckets, axis=0) - curve.points.take(steps, axis=0)
        ours, theirs = curve.headings.take(steps, axis=0), self._headings.take(buckets, axis=0)
        ahead, aside, is_an_end = dot(away, ours), np.abs(cross(away, ours)), dot(theirs, theirs) == 0
        is_faced = (np.abs(ahead) < 0.3) & (aside > 0.5) & (aside < FARTHEST_FACED)
        faced = np.flatnonzero(is_faced & (is_an_end | (np.abs(dot(ours, theirs)) > PARALLEL)))
        faced = faced[np.argsort(np.abs(ahead[faced]) + aside[faced], kind="stable")]
        faced = faced[np.unique(buckets[faced], return_index=True)[1]]
        steps, ahead, aside, is_an_end = steps[faced], ahead[faced], aside[faced], is_an_end[faced]
        places = exact(curve.along[steps] + ahead)
        order = np.lexsort((places, np.rint(aside * 2), ~(is_an_end & (aside < 0.95))))
        return list(places[order].tolist())

    def _remember(self, points: Floats, headings: Floats) -> None:
        buckets = self._buckets(points)
        self._is_used[buckets], self._points[buckets], self._headings[buckets] = True, points, headings

    def _buckets(self, points: Floats) -> "np.ndarray":
        column, row = ((points - self._origin) / BUCKET).astype(np.int64).T
        return np.asarray(row * self._width + column)


def _divided(first: float, last: float, longest: float) -> list[float]:
    """The corners after the first, up to the last."""
    gap = last - first
    if gap <= longest:
        return [last]
    walls = max(math.ceil(gap / longest), round(gap / USUAL_WALL))
    return [*(first + gap * step / walls for step in range(1, walls)), last]


def _tips(curve: Curve) -> list[float]:
    """Where a closed curve turns sharply, the sharpest first."""
    before, after = np.roll(curve.headings[:-1], 1, axis=0), np.roll(curve.headings[:-1], -1, axis=0)
    straightness = dot(before, after)
    order = np.argsort(straightness, kind="stable")
    return list(curve.along[order[straightness[order] < SHARP]].tolist())
