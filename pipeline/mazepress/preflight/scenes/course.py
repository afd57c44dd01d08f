"""Where a scene's roads should lie on its page. It says only where to look."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.preflight.geometry import Geometry

STEP = 0.2
"""The most that lies between two stations, in road widths."""
UNDER_A_BRIDGE = 1.35
"""How far from the middle of the upper road a bridge's rails may be felt, in road widths."""
THINNEST_RAIL = 2
"""Points. A press can print no finer one, so beside the narrowest roads it is felt farther."""
AT_AN_OBSTACLE = 0.75
"""How far before its obstacle a closed road may end, in road widths."""


class Crossing(NamedTuple):
    over: int
    """The station on the bridge."""
    before: int
    after: int
    """The stations on the lower road, on either side of the bridge."""


def distances(points: Floats, others: Floats) -> Floats:
    """A row for each point, and a column for each of the others."""
    return np.hypot(points[:, :1] - others[:, 0], points[:, 1:2] - others[:, 1])


class Course:
    """Its stations are points at short steps along the middle of every road, one road after the other."""

    def __init__(self, geometry: Geometry) -> None:
        assert geometry.grid.roads
        self.map, self.geometry = geometry.grid.roads, geometry
        self.width = self.map.road * geometry.cell
        lines = geometry.on_page(self.map.lines)
        rounded = _rounded(lines, self.map.pairs)
        self.roads, self.stations, ahead = _at_even_steps(rounded, STEP * self.width)
        """The road of each station, and its place."""
        self.across = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None].clip(1e-9)
        self.is_open = self.roads < len(self.map.passages)
        self.obstacles = lines[len(self.map.passages) :, lines.shape[1] // 2]
        self.clearings = geometry.centres[list(self.map.ends)]
        self.radii = np.array(self.map.clearings) * geometry.cell
        """Of the start's clearing and the goal's."""

    @cached_property
    def forks(self) -> Floats:
        return self.geometry.centres[np.bincount(self.map.pairs.ravel()) > 2]

    @cached_property
    def leads_only_to_an_obstacle(self) -> Flags:
        """For each station: whether it is on a closed road, or on the last road before one."""
        pairs, arms = self.map.pairs, np.bincount(self.map.pairs.ravel())
        closed = pairs[len(self.map.passages) :].ravel()
        is_last = np.isin(pairs[self.roads], closed[arms[closed] == 2]).any(axis=1)
        return np.asarray(is_last | ~self.is_open)

    def near(self, places: Floats, road_widths: float) -> Flags:
        """For each station."""
        return np.asarray((distances(self.stations, places) < road_widths * self.width).any(axis=1))

    def in_a_clearing(self, road_widths_beyond: float) -> Flags:
        reach = self.radii + road_widths_beyond * self.width
        return np.asarray((distances(self.stations, self.clearings) < reach).any(axis=1))

    def along(self, way: list[int]) -> Ints:
        """The stations through those cells, in order."""
        numbers = {tuple(pair): road for road, pair in enumerate(self.map.pairs.tolist())}
        parts = [
            self._stations_of(numbers[step]) if step in numbers else self._stations_of(numbers[step[::-1]])[::-1]
            for step in pairwise(way)
        ]
        return np.concatenate(parts)

    @cached_property
    def is_beneath(self) -> Flags:
        """For each station, whether a bridge hides it."""
        is_beneath = np.zeros(len(self.stations), bool)
        for over, under in self.map.bridges.tolist():
            is_beneath[self._hidden_by(over, under)] = True
        return is_beneath

    @cached_property
    def is_in_view(self) -> Flags:
        """For each station, whether the road's floor should show there."""
        return ~self.is_beneath & (self.is_open | ~self.near(self.obstacles, AT_AN_OBSTACLE))

    @cached_property
    def crossings(self) -> list[Crossing]:
        found = []
        for over, under in self.map.bridges.tolist():
            middle, lower = self._meeting(over, under), self._onward_from(under)
            hidden = np.flatnonzero(np.isin(lower, self._hidden_by(over, under)))
            found.append(Crossing(middle, lower[max(hidden[0] - 1, 0)], lower[min(hidden[-1] + 1, len(lower) - 1)]))
        return found

    def _meeting(self, over: int, under: int) -> int:
        upper, lower = self._stations_of(over), self._stations_of(under)
        return int(upper[distances(self.stations[upper], self.stations[lower]).min(axis=1).argmin()])

    def _hidden_by(self, over: int, under: int) -> Ints:
        upper, lower = self._onward_from(over), self._onward_from(under)
        middle = self.stations[[self._meeting(over, under)]]
        reach = max(UNDER_A_BRIDGE * self.width, self.width + THINNEST_RAIL)
        deck = self.stations[upper][distances(self.stations[upper], middle)[:, 0] < reach]
        return np.asarray(lower[distances(self.stations[lower], deck).min(axis=1) < reach])

    def _onward_from(self, road: int) -> Ints:
        """Its stations, with those of a road before it and a road after it, since a bridge may lie near its end."""
        first, last = self.map.pairs[road].tolist()
        before, after = (
            [other for pair in self.map.pairs.tolist() if cell in pair for other in pair if other not in (first, last)]
            for cell in (first, last)
        )
        return self.along([*before[:1], first, last, *after[:1]])

    def _stations_of(self, road: int) -> Ints:
        return np.arange(*np.searchsorted(self.roads, [road, road + 1]))


def _rounded(lines: Floats, pairs: Ints) -> Floats:
    """A road bends round the points of its line, also where it runs on into the next road."""
    arms, beside = np.bincount(pairs.ravel()), np.zeros((pairs.max() + 1, 2))
    np.add.at(beside, pairs, lines[:, [1, -2]])
    rounded = np.linspace(lines[:, :-1], lines[:, 1:], 2, endpoint=False, axis=2).reshape(len(lines), -1, 2)
    rounded = np.concatenate([rounded, lines[:, -1:]], axis=1)
    rounded[:, 2:-1:2] = (lines[:, :-2] + 6 * lines[:, 1:-1] + lines[:, 2:]) / 8
    ends = lines[:, [0, -1]]
    rounded[:, [0, -1]] = np.where(arms[pairs, None] == 2, (beside[pairs] + 6 * ends) / 8, ends)
    return rounded


def _at_even_steps(lines: Floats, longest: float) -> tuple[Ints, Floats, Floats]:
    """Points from end to end of every line: the number of each one's line, its place, and the way ahead there."""
    lengths = np.linalg.norm(np.diff(lines, axis=1, prepend=lines[:, :1]), axis=2)
    # All are measured as one line, with a gap between each and the next.
    lengths[:, 0] = longest
    along = lengths.cumsum().reshape(lengths.shape)
    first, last = along[:, 0], along[:, -1]
    counts = ((last - first) / longest).astype(int) + 2
    numbers = np.arange(len(lines)).repeat(counts)
    steps = ((last - first) / (counts - 1))[numbers]
    places = first[numbers] + (np.arange(len(numbers)) - (counts.cumsum() - counts)[numbers]) * steps
    behind, here, ahead = (
        np.column_stack([np.interp(at, along.ravel(), side) for side in lines.reshape(-1, 2).T])
        for at in (np.maximum(places - steps, first[numbers]), places, np.minimum(places + steps, last[numbers]))
    )
    return numbers, here, ahead - behind
