"""Finds which things hang together."""

import numpy as np

from mazepress.base.arrays import Ints


def pieces(count: int, pairs: Ints) -> Ints:
    """For each thing, the lowest-numbered one that the pairs join it to."""
    roots = np.arange(count)
    first, second = pairs.reshape(-1, 2).T
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(roots, farther := roots[roots]):
            roots = farther
        is_apart = roots[first] != roots[second]
        first, second = roots[first[is_apart]], roots[second[is_apart]]
    return roots
