"""An outline as a table of inside and outside, whatever it was read from."""

import hashlib
from bisect import bisect_left
from dataclasses import replace
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import shrunk
from mazepress.graphics.regions import label_pieces
from mazepress.maze.ends import TextLines
from mazepress.maze.shapes.fine_print import FinePrint

SPECK = 0.002
"""A piece of a picture with less than this share of its ink is dirt."""
CELLS_ACROSS_A_STROKE = 2.1
LEAST_SIDE, MOST_SIDE_NEEDED = 9, 70
ROUGH_SIDE = 300
"""Pixels that are enough to measure a shape by."""


@frozen_by_identity
class Silhouette:
    ink: Flags
    """Cropped to the ink and its fine print."""
    least_height: float
    """The height in cells below which it stops looking like itself."""
    is_exact: bool = False
    """Drawn cell by cell, so it has a size of its own."""
    text_lines: TextLines | None = None
    reading: str = ""
    """How its picture was read, where that could surprise."""
    lines: Flags | None = None
    """A drawing on it, for the parts that get no maze."""
    face: Flags | None = None
    """The part of that drawing that the maze must go round."""
    letters: Ints | None = None
    """For words: each pixel's letter, counted from 1 in reading order."""
    first_letters: tuple[int, ...] = ()
    """The number of each later line's first letter, where the lines are to be joined wherever they are nearest."""
    fine_print: FinePrint | None = None
    is_roomy: bool = False
    """Its corridors pinch less at the outline, at the cost of more parts that get no maze."""

    def __repr__(self) -> str:
        return f"Silhouette({self.digest})"

    @cached_property
    def digest(self) -> str:
        ink = cropped(self.ink) if self.fine_print else self.ink
        return hashlib.sha256(repr(ink.shape).encode() + ink.tobytes()).hexdigest()[:16]

    @cached_property
    def roomy(self) -> "Silhouette":
        return replace(self, is_roomy=True)

    @property
    def aspect(self) -> float:
        return float(self.ink.shape[1] / self.ink.shape[0])

    @cached_property
    def share_of_its_frame(self) -> float:
        return np.count_nonzero(self.ink) / self.ink.size

    @cached_property
    def thickest(self) -> float:
        """The width of the largest circle that it holds beside its face, as a share of its height."""
        step = max(1, max(self.ink.shape) // ROUGH_SIDE)
        ink = (self.ink if self.face is None else self.ink & ~self.face)[::step, ::step]
        radius = bisect_left(range(max(ink.shape)), True, lo=1, key=lambda tried: not shrunk(ink, tried).any())
        return (2 * radius - 1) / len(ink)

    @cached_property
    def piece_boxes(self) -> Floats:
        """Left, top, right and bottom of each separate piece, in pixels."""
        labels = label_pieces(self.ink)
        rows, columns = np.nonzero(self.ink)
        boxes = np.full((labels.max() + 1, 4), -np.inf)
        for side, values in enumerate((-columns, -rows, columns + 1, rows + 1)):
            np.maximum.at(boxes[:, side], labels, values.astype(float))
        return np.abs(boxes)


def stroke_width(ink: Flags) -> float:
    """The usual thickness of its parts, in pixels: twice its area over its outline."""
    framed = np.pad(ink, 1)
    outline = np.count_nonzero(np.diff(framed, axis=0)) + np.count_nonzero(np.diff(framed, axis=1))
    return float(2 * np.count_nonzero(ink) / outline)


def least_height_of(ink: Flags) -> float:
    """Thin limbs need more cells than a blob does."""
    longest = max(ink.shape)
    side = np.clip(CELLS_ACROSS_A_STROKE * longest / stroke_width(ink), LEAST_SIDE, MOST_SIDE_NEEDED)
    return float(side * ink.shape[0] / longest)


def without_specks(ink: Flags) -> Flags:
    labels = label_pieces(ink)
    areas = np.bincount(labels)
    cleaned = ink.copy()
    cleaned[ink] = (areas >= min(SPECK * len(labels), areas.max()))[labels]
    return cleaned


def cropped(ink: Flags) -> Flags:
    return ink[frame_of(ink)]


def frame_of(ink: Flags) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
