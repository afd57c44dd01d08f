"""Finds room for pictures in what a maze and its signs leave of an area."""

import math

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.graphics.marks import Box

STEPS = 130
"""Along the area's longer side."""


class FreeSpace:
    def __init__(self, area: Box) -> None:
        self.area, self._step = area, max(area.width, area.height) / STEPS
        self._taken = np.zeros((max(0, int(area.height / self._step)), max(0, int(area.width / self._step))), bool)

    def take(self, box: Box) -> None:
        left, top = (max(0, math.floor(side)) for side in self._in_steps(box.x, box.y))
        right, bottom = (max(0, math.ceil(side)) for side in self._in_steps(box.right, box.bottom))
        self._taken[top:bottom, left:right] = True

    def take_within(self, outline: Floats, gap: float) -> None:
        """`outline` is the left, top, right and bottom edges of boxes along it. Its narrow bays are taken too."""
        before, self._taken = self._taken, np.zeros_like(self._taken)
        for left, top, right, bottom in outline.T.tolist():
            self.take(Box(left, top, right - left, bottom - top).inset(-gap))
        within = np.ones_like(before)
        for axis in (0, 1):
            within &= np.logical_or.accumulate(self._taken, axis)
            within &= np.flip(np.logical_or.accumulate(np.flip(self._taken, axis), axis), axis)
        self._taken = before | within

    def places(self, width: float, height: float) -> Floats:
        """The middle of every free box of this size."""
        columns, rows = math.ceil(width / self._step), math.ceil(height / self._step)
        sums = np.pad(self._taken.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
        return np.asarray((np.argwhere(inside == 0)[:, ::-1] + (columns / 2, rows / 2)) * self._step + self.area[:2])

    def places_on_the_floor(self, width: float, height: float) -> Floats:
        """Their bottom edge is the area's."""
        places = self.places(width, height + self._step)
        lowest = places[places[:, 1] + height / 2 > self.area.bottom - 2 * self._step]
        return np.column_stack([lowest[:, 0], np.full(len(lowest), self.area.bottom - height / 2)])

    def _in_steps(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.area.x) / self._step, (y - self.area.y) / self._step
