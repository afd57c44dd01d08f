"""The only source of chance."""

import hashlib
from collections.abc import Callable
from itertools import chain, repeat

import numpy as np

from mazepress.base.arrays import Ints

ROLL_BITS = 30  # the largest integers on CPython's fast path
ROLL_RANGE = 1 << ROLL_BITS


class Dice:
    """Draws from PCG64's raw stream alone, the one thing that numpy keeps between versions."""

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode()).digest()
        self._bits = np.random.PCG64(int.from_bytes(digest[:16]))
        rolls = chain.from_iterable(self.rolls(count).tolist() for count in repeat(1024))
        self.roll: Callable[[], int] = rolls.__next__
        """A whole number below ROLL_RANGE. `roll() % n` picks one of n."""

    def rolls(self, count: int) -> Ints:
        return (self._bits.random_raw(count) >> np.uint64(64 - ROLL_BITS)).astype(np.int64)

    def shuffled(self, count: int) -> Ints:
        """The numbers below `count` in a random order."""
        # The index in the low bits makes the keys distinct, so any sort gives the same order.
        return np.sort(self.rolls(count) << 32 | np.arange(count)) & 0xFFFFFFFF
