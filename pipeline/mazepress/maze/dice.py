"""The only source of chance."""

import hashlib
from collections.abc import Callable
from itertools import chain, repeat

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import in_order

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
        bits = self._bits.random_raw(count)
        bits >>= np.uint64(64 - ROLL_BITS)
        return bits.view(np.int64)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll() / ROLL_RANGE

    def shuffled(self, count: int) -> Ints:
        """The numbers below `count` in a random order."""
        return in_order(self.rolls(count))
