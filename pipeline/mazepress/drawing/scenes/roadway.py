"""The lines that a scene's roads are stroked along: whole stretches, round forks, mouths, bridges and the route."""

from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.polylines import distances_along, points_along
from mazepress.drawing.scenes.curves import joined, smooth_line
from mazepress.drawing.scenes.stage import Stage
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.marks import Path
from mazepress.maze.vectors import across, cross, dot, lengths, unit

FORK_ROUNDING = 1.25
"""How far along each arm a fork's inner corners are rounded, in road widths."""
GAP_AT_AN_OBSTACLE = 0.62
"""From an obstacle's middle to the end of the middle line on either side, in road widths. The road really stops."""
ENDS_APART = 1.1
DECK, SHADOW = 1.12, 1.15
"""Half the length of a bridge, and of its shadow on the road beneath, in road widths."""
TO_A_RAIL, LEAST_SINE = 0.62, 0.5
"""From the middle of a road, in road widths; and the sine of the shallowest crossing that is allowed for."""
FINE_STEPS = 8


class Bridge(NamedTuple):
    deck: Floats
    """The middle line of the upper road, for the bridge's length."""
    middle: Floats
    under: Floats
    """The direction of the lower road."""
    beneath: Floats
    """Its middle line, as far as the bridge's shadow falls."""


@frozen_by_identity
class Roadway:
    stage: Stage

    @cached_property
    def stretches(self) -> list[Floats]:
        """The middle lines, each from a fork or an end to the next."""
        lines, roads = self.stage.lines, self.stage.roads
        pairs, found = roads.pairs.tolist(), []
        waiting = set(range(len(roads.passages)))
        for first in range(len(lines)):
            if first >= len(roads.passages):
                found += self._either_side_of_an_obstacle(lines[first])
            elif first in waiting:
                road, parts = first, [lines[first]]
                # Each open road leads away from the start, and comes after the one that leads to it.
                while self._runs_on(arms := self._arms[pairs[road][1]]) and (road := sum(arms) - road) in waiting:
                    waiting.remove(road)
                    parts.append(lines[road][1:])
                found.append(np.concatenate(parts))
        return found

    @cached_property
    def path(self) -> Path:
        """Stroked, it is all the roads."""
        lines = [*self.stretches, *self._round_corners(), *self._mouths()]
        return joined(map(smooth_line, lines))

    @cached_property
    def forks(self) -> Floats:
        cells = [cell for cell, arms in enumerate(self._arms) if len(arms) > 2]
        return self.stage.to_page(self.stage.roads.centres[cells])

    @cached_property
    def obstacles(self) -> Floats:
        blocked = self.stage.lines[len(self.stage.roads.passages) :]
        return np.asarray(blocked[:, blocked.shape[1] // 2])

    @cached_property
    def bridges(self) -> list[Bridge]:
        found = []
        for over, under in self.stage.roads.bridges.tolist():
            own, lower = (finely(self.stage.lines[road]) for road in (over, under))
            gaps = lengths(own[:, None] - lower).round(4)
            crossing, beneath = np.unravel_index(gaps.argmin(), gaps.shape)
            above, below = unit(np.gradient(own, axis=0)[crossing]), unit(np.gradient(lower, axis=0)[beneath])
            deck = self._around(over, own[crossing], _half_a_deck(above, below))
            found.append(Bridge(deck, own[crossing], below, self._around(under, own[crossing], SHADOW)))
        return found

    def route(self, cells: list[int]) -> Floats:
        """The middle line through these cells."""
        number = {tuple(pair): road for road, pair in enumerate(self.stage.roads.pairs.tolist())}
        lines = self.stage.lines
        parts = [lines[number[step]] if step in number else lines[number[step[::-1]]][::-1] for step in pairwise(cells)]
        return np.concatenate([parts[0][:1], *(part[1:] for part in parts)])

    @cached_property
    def _arms(self) -> list[list[int]]:
        """For each cell, the roads that meet there."""
        arms: list[list[int]] = [[] for _ in self.stage.roads.centres]
        for road, pair in enumerate(self.stage.roads.pairs.tolist()):
            for cell in pair:
                arms[cell].append(road)
        return arms

    def _runs_on(self, arms: list[int]) -> bool:
        """Whether these are two open roads, of which one begins where the other ends. In a loop, two meet head on."""
        roads = self.stage.roads
        return len(arms) == 2 and max(arms) < len(roads.passages) and len(set(roads.pairs[arms, 1].tolist())) == 2

    def _leaving(self, cell: int, road: int) -> Floats:
        line = self.stage.lines[road]
        return np.asarray(line if self.stage.roads.pairs[road, 0] == cell else line[::-1])

    def _around(self, road: int, point: Floats, reach: float) -> Floats:
        """Seven points of a road's middle line, up to `reach` road widths on either side of this one."""
        line = finely(self._with_its_neighbours(road))
        middle = distances_along(line)[lengths(line - point).round(4).argmin()]
        return points_along(line, middle + np.linspace(-reach, reach, 7) * self.stage.road)

    def _with_its_neighbours(self, road: int) -> Floats:
        """A bridge may lie near its road's end."""
        first, last = self.stage.roads.pairs[road].tolist()
        before = [self._leaving(first, other)[:0:-1] for other in self._arms[first] if other != road][:1]
        after = [self._leaving(last, other)[1:] for other in self._arms[last] if other != road][:1]
        return np.concatenate([*before, self.stage.lines[road], *after])

    def _round_corners(self) -> list[Floats]:
        """A curve from each arm of a fork to each other. A blocked road meets an open one in the same way."""
        reach, open_roads, corners = FORK_ROUNDING * self.stage.road, len(self.stage.roads.passages), []
        for cell, arms in enumerate(self._arms):
            if len(arms) > 2 or (len(arms) == 2 and not self._runs_on(arms)):
                tips = [points_along(self._leaving(cell, road), reach / (1 + (road >= open_roads))) for road in arms]
                centre = self._leaving(cell, arms[0])[0]
                corners += [np.array([first, centre, second]) for first, second in combinations(tips, 2)]
        return corners

    def _mouths(self) -> list[Floats]:
        """Two curves at each clearing, by which its road widens into it."""
        road, curves = self.stage.road, []
        for cell, (x, y, radius) in zip(self.stage.roads.ends, self.stage.clearings.tolist(), strict=True):
            arm = self._arms[cell][0]
            line = self._with_its_neighbours(arm)
            line = finely(line if self.stage.roads.pairs[arm, 0] == cell else line[::-1])
            outside = lengths(line - (x, y)) - radius
            rim, beyond = (line[np.argmax(outside > gap * road)] for gap in (-0.35, 0.75))
            outward = unit(rim - (x, y))
            for side in (-1, 1):
                inner = unit(outward * radius + across(outward) * side * 0.95 * road) * (radius - road / 2) + (x, y)
                curves.append(np.array([beyond, rim, inner]))
        return curves

    def _either_side_of_an_obstacle(self, line: Floats) -> list[Floats]:
        middle, road = len(line) // 2, self.stage.road
        sides, gap = (line[: middle + 1], line[middle:][::-1]), GAP_AT_AN_OBSTACLE * road
        # Where the road bends at its obstacle, the two ends must stop sooner, or they would touch.
        while (
            gap < road and lengths(np.subtract(*(points_along(half[::-1], gap) for half in sides))) < ENDS_APART * road
        ):
            gap += 0.05 * road
        halves = []
        for half in sides:
            is_clear = lengths(half - half[-1]) > 1.2 * gap
            halves.append(np.vstack([half[:1], half[1:][is_clear[1:]], points_along(half[::-1], gap)]))
        return halves


def _half_a_deck(above: Floats, below: Floats) -> float:
    """In road widths. Over a road that passes at a slant, the rails must be longer to shut it off."""
    sine, cosine = abs(float(cross(above, below))), abs(float(dot(above, below)))
    return max(DECK, round(TO_A_RAIL * (1 + cosine) / max(sine, LEAST_SINE), 2))


def finely(line: Floats) -> Floats:
    shares = (np.arange(FINE_STEPS) / FINE_STEPS)[:, None]
    return np.vstack([(line[:-1, None] * (1 - shares) + line[1:, None] * shares).reshape(-1, 2), line[-1:]])
