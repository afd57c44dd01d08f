"""What makes a crossing read as a bridge, in cell units: two bold rails, and hatching on the road beneath."""

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.graphics.marks import Path
from mazepress.maze.maze import Maze

RAIL_LENGTH = 0.94
HATCH_LENGTH, HATCH_WIDTH = 0.27, 0.8
"""The width is a share of the distance from one stroke to the next."""


def rails(maze: Maze, offset: float) -> Path:
    """Their middle lines, `offset` from the middle of each bridge."""
    return _on_both_sides(maze, "ML", np.array([(offset, -RAIL_LENGTH / 2), (offset, RAIL_LENGTH / 2)]))


def hatching(maze: Maze, offset: float, lane: float, count: int) -> Path:
    """Strokes to fill, which taper away from each rail. The road shows between them, so they are no wall."""
    step = lane / count
    middles = (np.arange(count) + 0.5) * step - lane / 2
    stroke = np.array([(offset, -HATCH_WIDTH * step / 2), (offset + HATCH_LENGTH, 0), (offset, HATCH_WIDTH * step / 2)])
    return _on_both_sides(maze, "MLLZ" * count, (stroke + middles[:, None, None] * (0, 1)).reshape(-1, 2))


def _on_both_sides(maze: Maze, verbs: str, form: Floats) -> Path:
    """A form's points lie so far along the lower road, and so far across it."""
    centres = maze.grid.centres[maze.tunnels]
    under = (centres[:, 1] - centres[:, 0]) / 2
    middles, under = centres.mean(axis=1).repeat(2, axis=0), np.stack([under, -under], axis=1).reshape(-1, 1, 2)
    points = middles[:, None] + form[:, :1] * under + form[:, 1:] * under[..., ::-1]
    return Path(verbs * len(middles), points.reshape(-1, 2))
