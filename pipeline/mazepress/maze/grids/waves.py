"""Swells of parallel waves, one behind another."""

import math
from collections.abc import Iterator

import numpy as np

from mazepress.maze.dice import Dice
from mazepress.maze.flowing.curves import STEP, Curve, directions
from mazepress.maze.flowing.ground import Ground
from mazepress.maze.flowing.spacing import parts_of
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.vectors import lengths

SPACING = 1.1
"""From one wave down to the next. On a slope they are closer than that, and so one cell apart on the whole."""
STEEPEST = 0.72
THINNEST_SWELL = 7
ROOM_FOR_SWELLS = 11
"""On a grid that reaches less far than this from its middle, all the waves run side by side."""
GREATEST_TILT = 0.07
"""As a share of a full turn."""


def _waves(ground: Ground, dice: Dice) -> Iterator[Curve]:
    """From the swell in front, at the foot of the page, to the one at the back."""
    middle, reach = ground.low + ground.extent / 2, float(lengths(ground.extent)) / 2 + 1
    (across,) = directions(np.array([dice.between(-GREATEST_TILT, GREATEST_TILT)]))
    down = across[::-1] * (-1, 1)
    x = np.arange(-math.ceil(reach / STEP), math.ceil(reach / STEP) + 1) * STEP
    usual_length = dice.between(3.2, 4.6) * math.sqrt(reach)
    covered_from, level, phase = np.full(len(x), reach), reach, dice.between(0, 1)
    while covered_from.max() > -reach:
        length = usual_length * dice.between(0.85, 1.2)
        height = dice.between(0.85, 1) * STEEPEST * length / (2 * math.pi)
        level -= max(THINNEST_SWELL, height * dice.between(2.2, 3.4)) if reach > ROOM_FOR_SWELLS else 3 * reach
        phase += dice.between(0.25, 0.5)
        crest = level + height * directions(x / length + phase)[:, 1]
        for wave in range(math.ceil((covered_from - crest).max() / SPACING)):
            y = crest + wave * SPACING
            points = middle + x[:, None] * across + y[:, None] * down
            yield from parts_of(Curve(points, is_bold=wave == 0), y < covered_from)
        covered_from = np.minimum(covered_from, crest)


WAVES = Flowing.of("waves", "rolling swells, one behind another", _waves)
