"""Points in a plane, with arithmetic that every machine rounds alike."""

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.dice import ROLL_RANGE, Dice

TINY = 1e-9


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1]))


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (lengths(vectors) + TINY)[..., None])


def dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1])


def across(vectors: Floats) -> Floats:
    """Turned by a quarter, clockwise on the page."""
    return np.asarray(vectors[..., ::-1] * (-1, 1))


def between(dice: Dice, low: float, high: float) -> float:
    return low + (high - low) * dice.roll() / ROLL_RANGE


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
    firsts = np.repeat(np.tile(places, 2), counts)
    seconds = np.arange(len(firsts)) - np.repeat(counts.cumsum() - counts - lows, counts)
    pairs = np.column_stack([order[firsts], order[seconds]])
    return np.asarray(pairs[lengths(points.take(pairs[:, 0], 0) - points.take(pairs[:, 1], 0)) < reach])
