"""Scatters points over a plane, and finds those that lie near each other."""

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.base.ranges import end_to_end
from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.vectors import lengths


def scattered(dice: Dice, count: int, width: float, height: float) -> Floats:
    return np.asarray(dice.rolls(2 * count).reshape(-1, 2) / ROLL_RANGE * (width, height))


def near_pairs(points: Floats, reach: float) -> Ints:
    """Each two points that are nearer than `reach`, once, in a fixed order."""
    squares = np.floor((points - points.min(axis=0)) / reach).astype(np.int64) + 1
    columns = int(squares[:, 0].max()) + 2
    keys = squares[:, 1] * columns + squares[:, 0]
    order = np.argsort(keys, kind="stable")
    keys, places = keys[order], np.arange(len(points))
    # A point meets those after it in its own square and the next, and those in the three squares below.
    lows = np.concatenate([places + 1, np.searchsorted(keys, keys + columns - 1)])
    highs = np.searchsorted(keys, np.concatenate([keys + 2, keys + columns + 2]))
    counts = highs - lows
    firsts, seconds = np.tile(places, 2).repeat(counts), end_to_end(lows, counts)
    pairs = np.column_stack([order[firsts], order[seconds]])
    return np.asarray(pairs[lengths(points.take(pairs[:, 0], 0) - points.take(pairs[:, 1], 0)) < reach])
