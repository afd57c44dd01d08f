"""Decides what stands where in a scene before any road is laid: the clearings, the landmarks and the open plots."""

import math
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.frozen import frozen
from mazepress.maze.dice import Dice
from mazepress.maze.scenes.plane import scattered
from mazepress.maze.vectors import lengths, unit

JOURNEYS = {
    "down": ((0, 0), (1, 1)),
    "up": ((0, 1), (1, 0)),
    "down-one-side": ((0, 0), (0, 1)),
    "down-to-the-middle": ((0, 0), (0.5, 1)),
    "up-to-the-middle": ((0, 1), (0.5, 0)),
    "across": ((0, 0.3), (1, 0.8)),
    "inward": ((0, 1), (0.55, 0.42)),
}
"""Where the start and the goal lie, as shares of the width and the height. Half of all scenes are mirrored."""
CLEARING, GOAL_CLEARING, LANDMARK, PLOT = 0.132, 0.114, 0.092, 0.052
"""Radii, as shares of the scene's measure."""
FROM_THE_FRAME = 0.022
"""To a clearing, which leaves room for its verge."""
PLACES_TRIED = 24


@frozen
class RoadPlan:
    """What a scene's file says about its roads. It holds nothing about their looks."""

    journeys: tuple[str, ...] = ("down",)
    has_streets: bool = False
    """The roads run straight and turn square corners, where others wind."""
    sky: float = 0
    """The share of the scene's measure that is left free at the top."""
    landmarks: int = 2
    plots: int = 6
    flow: float = 0
    """From -1, where roads prefer to run up and down, to 1, where they prefer to run from side to side."""
    bridges: int = 0
    loops: int = 0
    """The most of each."""


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    @property
    def centre(self) -> Floats:
        return np.array(self[:2])


@frozen
class Composition:
    width: float
    height: float
    horizon: float
    """No road runs above it."""
    start: Disc
    goal: Disc
    landmarks: tuple[Disc, ...]
    plots: tuple[Disc, ...]
    """Small open places, where the larger scenery finds room."""

    @property
    def discs(self) -> Floats:
        """A row of x, y and radius for each. The two clearings come first."""
        return np.array([self.start, self.goal, *self.landmarks, *self.plots])


def measure_of(width: float, height: float) -> float:
    """The length that things in a scene are sized by. It is the shorter side, or a little more in a long scene."""
    return min(math.sqrt(width * height / 1.19), 1.25 * min(width, height))


def compose(layout: RoadPlan, width: float, height: float, dice: Dice) -> Composition:
    side = measure_of(width, height)
    horizon, is_mirrored = layout.sky * side, dice.roll() % 2
    discs = []
    journey = JOURNEYS[layout.journeys[dice.roll() % len(layout.journeys)]]
    for (x, y), radius in zip(journey, (CLEARING * side, GOAL_CLEARING * side), strict=True):
        edge = radius + FROM_THE_FRAME * side
        x, y = (share + dice.between(-0.08, 0.08) * (0 < share < 1) for share in (1 - x if is_mirrored else x, y))
        discs.append(Disc(edge + x * (width - 2 * edge), horizon + edge + y * (height - horizon - 2 * edge), radius))
    radii = [LANDMARK * dice.between(0.95, 1.15) for _ in range(layout.landmarks)]
    radii += [PLOT * dice.between(0.7, 1.15) for _ in range(round(layout.plots * width * height / side**2))]
    placed: list[Disc | None] = []
    for radius in radii:
        placed.append(_open_place(radius * side, discs, width, horizon, height, dice))
        discs += filter(None, placed[-1:])
    landmarks, plots = (tuple(filter(None, part)) for part in (placed[: layout.landmarks], placed[layout.landmarks :]))
    return Composition(width, height, horizon, discs[0], discs[1], landmarks, plots)


def _open_place(radius: float, others: list[Disc], width: float, top: float, bottom: float, dice: Dice) -> Disc | None:
    """Away from the others, and either against the edge or a road's width from it, so that no strip is wasted."""
    span = np.array([width, bottom - top]) - 2 * radius
    places = scattered(dice, PLACES_TRIED, *span)
    places = np.where(places < 1, 0, np.where(places > span - 1, span, places)) + np.array([radius, top + radius])
    discs = np.array(others)
    # A clearing needs room in front of it for its road to leave.
    gaps = lengths(places[:, None] - discs[:, :2]) - discs[:, 2] - radius - 0.7 * (np.arange(len(discs)) < 2)
    room = gaps.min(axis=1)
    best = int(np.minimum(room, 0.22 * min(width, bottom - top) + 1).argmax())
    x, y = places[best].tolist()
    return Disc(x, y, radius) if room[best] > 1.1 else None


def mouth_of(clearing: Disc, composition: Composition, is_level: bool, dice: Dice) -> Floats:
    """The direction in which its road leaves a clearing. It is sideways, so that a character can face the road."""
    inward = np.array([composition.width / 2, (composition.horizon + composition.height) / 2]) - clearing.centre
    is_in_the_middle = abs(inward[0]) < 0.15 * composition.width
    sideways = dice.roll() % 2 * 2 - 1 if is_in_the_middle else np.sign(inward[0])
    return unit(np.array([sideways, 0 if is_level else np.sign(inward[1]) * dice.between(-0.1, 0.7)]))
