"""The connected areas of a table of pixels."""

import numpy as np

from mazepress.base.arrays import Flags, Ints
from mazepress.base.connecting import pieces


def label_pieces(ink: Flags) -> Ints:
    """For each inked pixel in reading order, the number of the connected piece that it is in."""
    run_starts = ink & ~np.pad(ink, ((0, 0), (1, 0)))[:, :-1]
    runs = run_starts.cumsum().reshape(ink.shape) - 1
    touching = ink[1:] & ink[:-1] & (run_starts[1:] | run_starts[:-1])
    roots = pieces(int(run_starts.sum()), np.column_stack([runs[1:][touching], runs[:-1][touching]]))
    return np.asarray(np.unique(roots, return_inverse=True)[1][runs[ink]])


def enclosed(ink: Flags) -> Flags:
    """The ink, and all that it surrounds."""
    ground = ~np.pad(ink, 1)
    labels = label_pieces(ground)
    inside = ~ground
    inside[ground] = labels != labels[0]
    return inside[1:-1, 1:-1]
