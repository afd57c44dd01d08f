"""A tiling with pixels laid over it."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.regions import label_pieces
from mazepress.maze.grid import Grid

USUAL_SIDE, FEWEST_A_CELL, MOST_A_CELL = 420, 10, 26
"""Pixels."""


@frozen_by_identity
class Canvas:
    tiling: Grid
    """A whole one, larger than the shape on every side."""
    scale: int
    """Pixels a cell."""
    box: tuple[float, float, float, float]
    """The shape's left, top, width and height, in pixels."""

    @classmethod
    def over(cls, tiling: Grid, extent: tuple[float, float], aspect: float, shift: tuple[float, float]) -> "Canvas":
        """`shift` moves the shape off the middle, in cells."""
        scale = 2 * round(np.clip(USUAL_SIDE / max(extent), FEWEST_A_CELL, MOST_A_CELL) / 2)
        height = min(extent[1], extent[0] / aspect)
        left, top = tiling.middle + shift - (height * aspect / 2, height / 2)
        return cls(tiling, scale, (left * scale, top * scale, height * aspect * scale, height * scale))

    @cached_property
    def shape(self) -> tuple[int, int]:
        _, _, width, height = self.tiling.bounds
        return int(height * self.scale), int(width * self.scale)

    @cached_property
    def centres(self) -> Floats:
        return self.tiling.centres * self.scale

    def coverage(self, ink: Flags) -> Floats:
        """The share of each pixel that a silhouette's pixels cover."""
        left, top, width, height = self.box
        down = _overlaps(self.shape[0], top, height, ink.shape[0])
        across = _overlaps(self.shape[1], left, width, ink.shape[1])
        return _resampled(_resampled(ink, *down).T, *across).T

    def sampled(self, values: Ints, points: Floats) -> Ints:
        """A silhouette's own pixels, at points of the canvas."""
        x, y = ((points - self.box[:2]) / self.box[2:] * values.shape[::-1]).astype(int).T
        return np.asarray(values[y.clip(0, values.shape[0] - 1), x.clip(0, values.shape[1] - 1)])


def at(pixels: "np.ndarray", points: Floats) -> "np.ndarray":
    whole, (height, width) = np.maximum(points.astype(int), 0), pixels.shape
    return np.asarray(pixels[np.minimum(whole[..., 1], height - 1), np.minimum(whole[..., 0], width - 1)])


def without_small_pieces(ink: Flags, least_area: float) -> Flags:
    kept = ink.copy()
    if ink.any():
        labels = label_pieces(ink)
        kept[ink] = (np.bincount(labels) >= least_area)[labels]
    return kept


def _overlaps(pixels: int, start: float, length: float, source_pixels: int) -> tuple[Floats, float]:
    """Where each pixel's edges fall in the source, and how many of the source's pixels one holds."""
    step = source_pixels / length
    return ((np.arange(pixels + 1) - start) * step).clip(0, source_pixels), step


def _resampled(values: Flags | Floats, edges: Floats, step: float) -> Floats:
    totals = np.zeros((len(values) + 2, values.shape[1]), np.float32)
    totals[1:-1] = values
    for above, row in pairwise(totals):  # several times as quick as `cumsum` down the columns
        row += above
    whole, part = edges.astype(int), (edges % 1).astype(np.float32)[:, None]
    return np.asarray(np.diff(totals[whole] * (1 - part) + totals[whole + 1] * part, axis=0) / np.float32(step))
