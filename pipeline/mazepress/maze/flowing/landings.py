"""Carries a curve that stopped short of another on to meet it, unless the two would make too thin a wedge."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.flowing.curves import STEP, Curve, exact, near_pairs
from mazepress.maze.vectors import cross, unit

LONGEST_REACH = 1.9
STEEP = 0.44
"""The sine of the least angle at which two curves meet."""


class Landings(NamedTuple):
    """A row for each end that is carried on. Curves are known by their numbers."""

    curves: Ints
    is_last: Ints
    """0 for the start of the curve, and 1 for its end."""
    targets: Ints
    places: Floats
    """How far along the target it lands."""


def landings_of(curves: Sequence[Curve]) -> Landings:
    owners = np.arange(len(curves)).repeat([len(curve.points) - 1 for curve in curves])
    starts = np.concatenate([curve.points[:-1] for curve in curves])
    steps = np.concatenate([curve.points[1:] for curve in curves]) - starts
    early = np.concatenate([curve.along[:-1] for curve in curves])
    late = np.concatenate([curve.along[1:] for curve in curves])
    loose = [number for number, curve in enumerate(curves) if curve.length and not curve.is_closed]
    tips = np.array([curves[number].points[[0, -1]] for number in loose]).reshape(-1, 2)
    headings = np.array([curves[number].headings[[0, -1]] * [[-1], [1]] for number in loose]).reshape(-1, 2)

    ends, near = near_pairs(tips + headings * LONGEST_REACH / 2, LONGEST_REACH / 2 + STEP, among=starts)
    turn, offsets = cross(headings[ends], steps[near]), starts[near] - tips[ends]
    turn = np.where(turn == 0, 1e-12, turn)
    reach, share = cross(offsets, steps[near]) / turn, cross(offsets, headings[ends]) / turn
    hits = np.flatnonzero((share >= 0) & (share < 1) & (reach > STEP) & (reach < LONGEST_REACH))
    hits = hits[np.argsort(reach[hits], kind="stable")]
    hits = hits[np.unique(ends[hits], return_index=True)[1]]
    hits = hits[np.abs(cross(headings[ends[hits]], unit(steps[near[hits]]))) > STEEP]
    ends, near = ends[hits], near[hits]
    places = exact(early[near] + (late - early)[near] * share[hits])
    return Landings(np.array(loose, int)[ends // 2], ends % 2, owners[near], places)
