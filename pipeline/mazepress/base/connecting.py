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


def grouped(count: int, pairs: Ints) -> tuple[Ints, Ints]:
    """Each thing's partners, one thing after the other; and where each thing's begin, and the last one's end."""
    ends = pairs.ravel()
    return ends[in_order(ends) ^ 1].astype(np.int32), np.append(0, np.bincount(ends, minlength=count).cumsum())


def in_order(values: Ints) -> Ints:
    """A stable argsort of numbers below 2**31, and far quicker than numpy's own."""
    keys = values.astype(np.int64)
    keys <<= 32
    keys |= np.arange(len(keys), dtype=np.int32)
    keys.sort()
    return keys.astype(np.int32)  # the low half
