"""Lengths along a line of straight steps, and the points that lie there."""

import numpy as np

from mazepress.base.arrays import Floats


def distances_along(line: Floats) -> Floats:
    """From the first point to each. Every machine rounds a square root alike, which is not true of `hypot`."""
    across, down = np.diff(line, axis=0).T
    return np.append(0, np.sqrt(across * across + down * down).cumsum())


def points_along(line: Floats, distances: Floats | float) -> Floats:
    """The point at each distance from the first. A distance beyond an end gives that end."""
    along = distances_along(line)
    return np.stack([np.interp(distances, along, line[:, axis]) for axis in (0, 1)], axis=-1)
