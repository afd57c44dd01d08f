"""Many ranges of whole numbers at once. Each is given by its first number and how many it has."""

import numpy as np

from mazepress.base.arrays import Ints


def end_to_end(firsts: Ints, counts: Ints) -> Ints:
    """The numbers of all the ranges, one range after another."""
    return np.asarray(np.arange(counts.sum()) + (firsts - counts.cumsum() + counts).repeat(counts))


def spans(firsts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """For each number of the ranges: which range it is in, and the number itself."""
    return np.arange(len(counts)).repeat(counts), end_to_end(firsts, counts)
