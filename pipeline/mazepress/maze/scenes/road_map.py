"""A scene's finished roads, and those as bytes. The layout is part of the lock format: see docs/lock-format.md."""

from functools import cached_property

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.base.packed_arrays import THOUSANDTHS, packed_arrays, unpacked_arrays, whole
from mazepress.frozen import frozen_by_identity


@frozen_by_identity
class RoadMap:
    width: float
    height: float
    horizon: float
    """No road runs above it."""
    road: float
    """The clear width of every road."""
    ends: tuple[int, int]
    clearings: tuple[float, float]
    """The cells of the start and the goal, and the radius of the clearing around each."""
    pairs: Ints
    """The two cells of each road. The open ones come first."""
    lines: Floats
    """For each road, the points of its middle line, from its first cell to its second. All have equally many."""
    blocked: int
    """How many of the last roads have an obstacle in their middle."""
    bridges: Ints
    """Pairs of roads, of which the first passes over the second."""

    @property
    def passages(self) -> Ints:
        return self.pairs[: len(self.pairs) - self.blocked]

    @cached_property
    def centres(self) -> Floats:
        centres = np.zeros((int(self.pairs.max()) + 1, 2))
        centres[self.pairs] = self.lines[:, [0, -1]]
        return centres

    def packed(self) -> bytes:
        lengths = np.array([self.width, self.height, self.horizon, self.road, *self.clearings])
        counts = np.array([*self.ends, self.blocked])
        return packed_arrays([whole(lengths), counts, self.pairs, whole(self.lines), self.bridges])

    @classmethod
    def unpacked(cls, packed: bytes) -> "RoadMap":
        """Raises ValueError if the bytes are no road map."""
        lengths, counts, pairs, lines, bridges = unpacked_arrays(packed)
        width, height, horizon, road, *clearings = (lengths / THOUSANDTHS).tolist()
        (start, goal, blocked), pairs = counts.tolist(), pairs.reshape(-1, 2)
        is_in_range = 0 <= pairs.min() <= pairs.max() <= len(pairs) and {start, goal} <= set(pairs.ravel().tolist())
        if not (is_in_range and 0 <= blocked < len(pairs) and set(bridges.tolist()) <= set(range(len(pairs)))):
            raise ValueError("a road is out of range")
        points = lines.reshape(len(pairs), -1, 2) / THOUSANDTHS
        return cls(
            width,
            height,
            horizon,
            road,
            (start, goal),
            tuple(clearings),
            pairs,
            points,
            blocked,
            bridges.reshape(-1, 2),
        )
