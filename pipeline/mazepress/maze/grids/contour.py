"""Lines that echo a shape's outline and its drawing. With no shape, they go round a room, or hills as on a map."""

import math
from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.flowing.curves import STEP, Curve, directions
from mazepress.maze.flowing.fields import FIELD_PIXELS, distances_from, level_lines, softened
from mazepress.maze.flowing.ground import Ground
from mazepress.maze.flowing.spacing import Spacer, clear_of_itself
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.vectors import lengths

ROUNDING = 5
"""Rounds of blurring, which round the corners where lines from two sides meet."""
SHORTEST_INNER_LINE = 4
CANDIDATES = 12
"""Of so many places for a hill, the one farthest from the other hills is taken."""


def _ridges(ground: Ground, dice: Dice) -> Floats:
    """The points of a few bent lines: the top of each hill."""
    side = math.sqrt(math.prod(ground.extent))
    hills = max(1, round(side / dice.between(9, 13)))
    ridges: list[Floats] = []
    for _ in range(hills):
        spots = ground.low + (0.15 + 0.7 * dice.rolls(2 * CANDIDATES).reshape(-1, 2) / ROLL_RANGE) * ground.extent
        room = lengths(spots[:, None] - np.concatenate(ridges)).min(axis=1) if ridges else np.zeros(1)
        steps = round(dice.between(0.2, 0.6) * side / math.sqrt(hills) / STEP) + 2
        turns = dice.between(0, 1) + dice.between(-0.17, 0.17) * np.arange(steps) / steps
        ridge = (directions(turns) * STEP).cumsum(axis=0)
        ridges.append(ridge - ridge[steps // 2] + spots[room.argmax()])
    return np.concatenate(ridges)


def _echoes(ground: Ground, dice: Dice) -> Iterator[Curve]:
    # A room lies on top of a shape's lines. Its own echoes would meet them in a ragged seam.
    whole = Ground(ground.edges[:-1]) if ground.room else ground
    inside = whole.covered(FIELD_PIXELS)
    if ground.is_shaped:
        spacer = Spacer(ground)
        spacer.lay(part for loop in ground.inner_lines for part in clear_of_itself(loop))
        leading = [Curve(line.points, is_bold=True) for line in spacer.laid if line.length > SHORTEST_INNER_LINE]
        yield from leading
        sources = np.concatenate([whole.outline, *(line.points for line in leading)])
        heights = distances_from(sources, ground, inside.shape) * np.where(inside, 1, -1)
    elif ground.room:
        heights = distances_from(ground.room.points, ground, inside.shape)
    else:
        heights = distances_from(_ridges(ground, dice), ground, inside.shape) + 0.35
    # A difference too small to see still gives each maze of one shape its own lines.
    heights = softened(heights, ROUNDING) * dice.between(0.96, 1.04)
    yield from level_lines(heights, ground, bold_every=4 + dice.roll() % 2)


CONTOUR = Flowing.of("contour", "lines that echo the shape's outline, or go round hills as on a map", _echoes)
