"""A name for a maze's walls that stays the same when the maze is turned or mirrored."""

import math

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.grid import Grid

STEPS_PER_UNIT = 64
OFF_THE_BOUNDARY = 1 / math.pi
"""Keeps rounding away from the halves and thirds on which cells lie, where float noise would decide."""


def fingerprint(grid: Grid, passages: Ints) -> str:
    """Sums a hash of each passage's midpoint in every orientation, and takes the least sum."""
    midpoints = (grid.centres[passages[:, 0]] + grid.centres[passages[:, 1]]) / 2
    x, y = (midpoints - grid.centres.mean(axis=0)).T * STEPS_PER_UNIT
    sums = []
    for turn in range(grid.tiling.turns):
        angle = 2 * math.pi * turn / grid.tiling.turns
        across = x * math.cos(angle) - y * math.sin(angle)
        down = np.floor(x * math.sin(angle) + y * math.cos(angle) + OFF_THE_BOUNDARY).astype(np.int64)
        for mirrored in (across, -across):
            keys = (np.floor(mirrored + OFF_THE_BOUNDARY).astype(np.int64) << 24) + down
            sums.append(int(_scramble(keys.view(np.uint64) + np.uint64(len(passages) << 48 & 2**64 - 1)).sum()))
    return f"{min(sums):016x}"


def _scramble(keys: "np.ndarray") -> "np.ndarray":
    # The constants of SplitMix64's finaliser.
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        keys = (keys ^ keys >> np.uint64(shift)) * np.uint64(factor)
    return keys
