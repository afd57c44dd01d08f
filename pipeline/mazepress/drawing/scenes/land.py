"""The ground that the roads leave free, and how much room there is at each place on it."""

import math
from collections.abc import Sequence

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.graphics.marks import Box

SAMPLES_ACROSS = 230
"""Along the scene's measure."""
FARTHEST = 26
"""Samples. More room than this is never needed."""
SHORT_REACH = 128
"""Below it, two squares add up within 16 bits, which are twice as quick."""


class Land:
    """A fine raster. For each sample, it knows how far the nearest road, clearing or edge is."""

    def __init__(self, within: Box, measure: float) -> None:
        self.within, self.step = within, measure / SAMPLES_ACROSS
        self._xs, self._ys = (
            start + self.step * np.arange(math.ceil(side / self.step) + 1)
            for start, side in zip(within[:2], within[2:], strict=True)
        )
        to_the_sides = np.minimum(self._xs - within.x, within.right - self._xs)
        self.room = np.minimum(to_the_sides, np.minimum(self._ys - within.y, within.bottom - self._ys)[:, None])
        self._totals: np.ndarray | None = None

    def take_along(self, points: Floats, radius: float) -> None:
        """The points must lie close together along their lines."""
        columns, rows = self._samples_at(points)
        marked = np.zeros(self.room.shape, bool)
        marked[rows, columns] = True
        reach = FARTHEST + math.ceil(radius / self.step)
        # Half a sample makes up for the points' being moved onto the raster.
        self._lower(np.sqrt(_squared_distances(marked, reach), dtype=float) * self.step - radius - self.step / 2)

    def take_discs(self, discs: Floats) -> None:
        for x, y, radius in discs.tolist():
            self._lower(np.sqrt((self._xs - x) ** 2 + (self._ys[:, None] - y) ** 2) - radius)

    def take_boxes(self, boxes: Sequence[Box]) -> None:
        for box in boxes:
            sideways = np.maximum(box.x - self._xs, self._xs - box.right)
            self._lower(np.maximum(sideways, np.maximum(box.y - self._ys, self._ys - box.bottom)[:, None]))

    def room_at(self, points: Floats) -> Floats:
        columns, rows = self._samples_at(points)
        return np.asarray(self.room[rows, columns] - self.step / 2)

    def holds(self, boxes: Floats) -> Flags:
        """Whether each box is all free ground. The last axis has left, top, right and bottom."""
        if self._totals is None:
            self._totals = np.pad((self.room <= 0).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        (left, top), (right, bottom) = self._samples_at(boxes[..., :2]), self._samples_at(boxes[..., 2:])
        total_at, width = self._totals.take, self._totals.shape[1]
        top, bottom, right = top * width, (bottom + 1) * width, right + 1
        taken = total_at(bottom + right) - total_at(top + right) - total_at(bottom + left) + total_at(top + left)
        return np.asarray(taken == 0)

    def _samples_at(self, points: Floats) -> tuple["np.ndarray", "np.ndarray"]:
        columns, rows = (
            np.minimum(np.maximum(np.rint((points[..., axis] - ticks[0]) / self.step + 1e-6), 0), len(ticks) - 1)
            for axis, ticks in enumerate((self._xs, self._ys))
        )
        return columns.astype(int), rows.astype(int)

    def _lower(self, room: Floats) -> None:
        self.room, self._totals = np.minimum(self.room, room.round(3)), None


def _squared_distances(marked: Flags, reach: int) -> "np.ndarray":
    """To the nearest marked sample, where that is within `reach`: first down each column, and then along each row."""
    rows = np.arange(len(marked), dtype=np.int16)[:, None]
    above = rows - np.maximum.accumulate(np.where(marked, rows, -reach), axis=0)
    below = np.minimum.accumulate(np.where(marked, rows, len(marked) + reach)[::-1], axis=0)[::-1] - rows
    upright = np.minimum(np.minimum(above, below), reach).astype(np.int16 if reach < SHORT_REACH else np.int32) ** 2
    # Turned over, so that each shift moves whole rows.
    upright = np.ascontiguousarray(upright.T)
    nearest = upright.copy()
    for shift in range(1, min(reach, len(upright))):
        moved = upright + shift * shift
        np.minimum(nearest[shift:], moved[:-shift], out=nearest[shift:])
        np.minimum(nearest[:-shift], moved[shift:], out=nearest[:-shift])
    return np.ascontiguousarray(nearest.T)
