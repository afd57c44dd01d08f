"""The connected areas of a table of pixels."""

import numpy as np

from mazepress.base.arrays import Flags, Ints
from mazepress.base.connecting import pieces


def label_pieces(ink: Flags) -> Ints:
    """For each inked pixel in reading order, the number of the connected piece that it is in."""
    run_starts = ink & ~np.pad(ink, ((0, 0), (1, 0)))[:, :-1]
    run_ends = ink & ~np.pad(ink, ((0, 0), (0, 1)))[:, 1:]
    firsts, lasts = np.flatnonzero(run_starts), np.flatnonzero(run_ends)
    above = np.flatnonzero(ink[1:] & ink[:-1] & (run_starts[1:] | run_starts[:-1]))
    touching = np.searchsorted(firsts, np.column_stack([above + ink.shape[1], above]), side="right") - 1
    return np.asarray(np.unique(pieces(len(firsts), touching), return_inverse=True)[1].repeat(lasts - firsts + 1))


def enclosed(ink: Flags) -> Flags:
    """The ink, and all that it surrounds."""
    ground = ~np.pad(ink, 1)
    labels = label_pieces(ground)
    inside = ~ground
    inside[ground] = labels != labels[0]
    return inside[1:-1, 1:-1]
