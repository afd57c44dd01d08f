"""Whirlpools of rings, large and small, that lie over one another."""

import math
from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.flowing.curves import STEP, Curve, closed, directions
from mazepress.maze.flowing.ground import PIXELS, Ground
from mazepress.maze.flowing.spacing import parts_of
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.vectors import lengths

EYE = 0.7
"""The radius of the innermost ring, which holds one cell."""
SPOTS = 200
"""The places that are tried for a whirlpool's eye."""
LEAST_ROOM_FOR_AN_EYE, FEWEST_RINGS = 2.8, 5
MOST_WHIRLPOOLS = 24


def _whirlpools(ground: Ground, dice: Dice) -> list[tuple[Floats, int]]:
    """The eye of each and its number of rings, from the front to the back. Each goes where most room is left."""
    spots = ground.low + dice.rolls(2 * SPOTS).reshape(-1, 2) / ROLL_RANGE * ground.extent
    spots = np.concatenate([spots[ground.holds(spots)], [ground.low + ground.extent / 2]])
    to_the_edge = lengths(spots[:, None] - ground.outline[::8]).min(axis=1)
    side = math.sqrt(np.count_nonzero(ground.inside)) / PIXELS
    # A larger grid gets both larger whirlpools and more of them.
    usual = dice.between(0.85, 1.25) * math.sqrt(side) * math.sqrt(math.sqrt(side)) * 0.46
    room = np.full(len(spots), np.inf)
    whirlpools: list[tuple[Floats, int]] = []
    chosen = int((to_the_edge > 0.6 * to_the_edge.max()).argmax())
    while len(whirlpools) < MOST_WHIRLPOOLS:
        share = dice.between(0.6, 1.15) if whirlpools else dice.between(1, 1.35)
        rings = max(FEWEST_RINGS, round(usual * share))
        whirlpools.append((spots[chosen], rings))
        room = np.minimum(room, lengths(spots - spots[chosen]) - EYE - rings + 1)
        fitness = np.minimum(np.minimum(room, 2 * to_the_edge), 0.6 * usual + LEAST_ROOM_FOR_AN_EYE)
        if fitness[chosen := int(fitness.argmax())] < LEAST_ROOM_FOR_AN_EYE:
            break
    return whirlpools


def _ring(eye: Floats, number: int, turn: float, is_bold: bool = False) -> Curve:
    radius = EYE + number
    steps = round(2 * math.pi * radius / STEP)
    return Curve(closed(eye + radius * directions(np.arange(steps) / steps + turn)), is_bold)


def _rings(ground: Ground, dice: Dice) -> Iterator[Curve]:
    whirlpools = _whirlpools(ground, dice)
    eyes = np.array([eye for eye, _ in whirlpools])
    radii = np.array([EYE + rings - 1 for _, rings in whirlpools])
    # A whirlpool grows until it has covered the gaps that are nearest to it.
    rows, columns = np.nonzero(ground.covered(1))
    beyond = lengths((ground.origin + np.column_stack([columns, rows]) + 0.5)[:, None] - eyes) - radii
    for number, (eye, rings) in enumerate(whirlpools):
        is_left_to_it = (beyond[:, :number] > 0).all(axis=1) & (beyond[:, number + 1 :] > 0).all(axis=1)
        if len(later := beyond[:, number + 1 :].T):
            is_left_to_it &= beyond[:, number] < 2 * later.min(axis=0) * (number > 0)
        more = math.ceil(beyond[is_left_to_it, number].max(initial=0)) + (number == len(whirlpools) - 1)
        radii[number] += more
        beyond[:, number] -= more
        turn, apart = dice.between(0, 1), lengths(eyes[:number] - eye)
        for ring in range(rings + more):
            curve = _ring(eye, ring, turn, is_bold=ring == rings + more - 1)
            shows = ground.holds(curve.points)
            for other in np.flatnonzero(apart < radii[:number] + EYE + ring).tolist():
                shows &= lengths(curve.points - eyes[other]) > radii[other]
            yield from parts_of(curve, shows)


VORTEX = Flowing.of("vortex", "whirlpools of rings that overlap", _rings)
