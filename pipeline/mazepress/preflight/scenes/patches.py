"""Finds the patches of a picture: the sets of pixels that hang together."""

import numpy as np

from mazepress.base.arrays import Flags, Ints
from mazepress.base.connecting import pieces
from mazepress.base.ranges import end_to_end


def switched_at(bounds: Ints, length: int) -> Flags:
    """So many flags, which are off until the first bound, on until the second, and so forth."""
    lengths = np.diff(bounds, prepend=0, append=length)
    return np.asarray((np.arange(len(lengths)) % 2 == 1).repeat(lengths))


class Patches:
    """It joins whole runs of pixels along the rows, which is far quicker than joining single ones."""

    def __init__(self, flags: Flags, joins_at_corners: bool = False) -> None:
        self._height, self._stride = len(flags), flags.shape[1] + 2
        padded = np.pad(flags, ((0, 0), (1, 1))).ravel()
        changes = np.flatnonzero(padded[1:] != padded[:-1]) + 1
        self._starts, self._ends = changes[::2], changes[1::2]
        # The runs that each one touches in the next row are consecutive.
        first = np.searchsorted(self._ends, self._starts + self._stride - joins_at_corners, side="right")
        counts = np.searchsorted(self._starts, self._ends + self._stride + joins_at_corners) - first
        upper = np.arange(len(first)).repeat(counts)
        lower = end_to_end(first, counts)
        self._numbers = pieces(len(first), np.column_stack([upper, lower]))

    def at(self, pixels: Ints) -> Ints:
        """The number of the patch at each x and y, or -1."""
        places = pixels[..., 1] * self._stride + pixels[..., 0] + 1
        runs = np.searchsorted(self._starts, places, side="right") - 1
        return np.where(places < np.append(self._ends, 0)[runs], np.append(self._numbers, -1)[runs], -1)

    def only(self, numbers: Ints) -> Flags:
        """The picture with these patches alone."""
        bounds = np.column_stack([self._starts, self._ends])[np.isin(self._numbers, numbers)].ravel()
        return switched_at(bounds, self._height * self._stride).reshape(self._height, -1)[:, 1:-1]

    @property
    def areas(self) -> Ints:
        """In pixels, from the largest."""
        areas = np.bincount(self._numbers, self._ends - self._starts).astype(int)
        return np.sort(areas[areas > 0])[::-1]
