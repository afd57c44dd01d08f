"""Finds the largest clear space within some outlines, and decides how much of it a room takes."""

import math
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.maze.grid import Grid

PLACES_A_SIDE = 41
"""It is odd, so that the very middle is among the places tried."""
MOST_POINTS = 1500
OFF_CENTRE_COST = 0.12
"""A space must be so much wider, for each cell that it lies from the middle."""
LEAST_AROUND, MOST_OF_A_SPACE = 1.6, 0.66
"""A room leaves so many cells for corridors on either side, and takes at most this share of its space's width."""


class RoomSize(NamedTuple):
    share: float
    """Of the maze's area."""
    aspect: float
    least_across: float
    """The cells that the maze needs across its thickest part."""


FOR_WORDS = RoomSize(share=0.14, aspect=1.35, least_across=7)
TO_MEET_IN = RoomSize(share=0.012, aspect=1, least_across=5)


class Space(NamedTuple):
    """A box, or the oval within it."""

    centre: Floats
    half_width: float
    aspect: float

    @property
    def halves(self) -> Floats:
        return np.array([self.half_width, self.half_width / self.aspect])

    def for_a_room(self, area: float) -> "Space":
        """The part of it that a room takes, which would like a box of this area."""
        wanted = max(1.1, math.sqrt(area * self.aspect) / 2)
        most = min(MOST_OF_A_SPACE * self.half_width, self.half_width - LEAST_AROUND)
        return self._replace(half_width=round(min(wanted, most), 6))


def largest_space(starts: Floats, ends: Floats, aspect: float, is_oval: bool = False) -> Space:
    """The outlines are given as short straight steps, each from its start to its end."""
    low, high = starts.min(axis=0), starts.max(axis=0)
    across, down = np.linspace(low, high, PLACES_A_SIDE).T
    places = np.column_stack([np.tile(across, len(down)), down.repeat(len(across))])
    places = places[_are_inside(across, down, starts, ends)]
    points = np.concatenate([starts, (starts + ends) / 2])[:: len(starts) // MOST_POINTS + 1]
    x, y = np.abs(points[:, 0] - places[:, :1]), np.abs(points[:, 1] - places[:, 1:]) * aspect
    reaches = (np.hypot(x, y) if is_oval else np.maximum(x, y)).min(axis=1)
    best = (reaches - OFF_CENTRE_COST * np.hypot(*(places - (low + high) / 2).T)).round(6).argmax()
    return Space(places[best].round(6), round(float(reaches[best]), 6), aspect)


def space_within(grid: Grid, walls: "np.ndarray", aspect: float) -> Space:
    quarters = [grid.along(walls, part) for part in np.linspace(0, 1, 5 if len(walls) < MOST_POINTS else 2).tolist()]
    return largest_space(np.concatenate(quarters[:-1]), np.concatenate(quarters[1:]), aspect)


def _are_inside(across: Floats, down: Floats, starts: Floats, ends: Floats) -> Flags:
    """Row by row. From a place inside, a line to the left crosses the outlines an odd number of times."""
    rows = []
    for y in (down + 1e-4).tolist():  # clear of the corners, which lie on round numbers
        is_level = (starts[:, 1] > y) != (ends[:, 1] > y)
        first, run = starts[is_level], (ends - starts)[is_level]
        crossings = np.sort(first[:, 0] + run[:, 0] * (y - first[:, 1]) / run[:, 1])
        rows.append(np.searchsorted(crossings, across + 1e-4) % 2 == 1)
    return np.concatenate(rows)
