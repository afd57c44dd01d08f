"""A maze's standing walls as one path, in cell units."""

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.graphics.marks import Path
from mazepress.maze.grid import Grid

ROUNDING = 0.42
"""The share of a wall that a rounded corner takes. Under a half, so that every gate stays on its wall."""
ROUNDING_IN_A_RING = 0.3
"""Cells."""


def corners_of_two(grid: Grid, standing: Flags) -> Flags:
    """Where exactly two standing walls meet."""
    return np.asarray(np.bincount(grid.walls[standing].ravel(), minlength=len(grid.corners)) == 2)


def wall_path(grid: Grid, standing: Flags, rounded: Flags | None) -> Path:
    """`rounded` marks the corners that may be. Walls in a line become one stroke, which keeps files small."""
    joined = standing & np.append(False, standing[:-1]) & grid.continues
    if grid.bends is not None:
        joined &= (grid.bends == 0) & np.roll(grid.bends == 0, 1)
    firsts = np.flatnonzero(standing & ~joined)
    lasts = np.flatnonzero(standing & ~np.append(joined[1:], False))
    if rounded is None and grid.bends is None:
        ends = np.column_stack([grid.walls[firsts, 0], grid.walls[lasts, 1]])
        return Path("ML" * len(firsts), grid.corners[ends.ravel()])

    walls = np.concatenate([firsts, lasts])
    corners = np.concatenate([grid.walls[firsts, 0], grid.walls[lasts, 1]])
    is_last = np.arange(len(walls)) >= len(firsts)
    bending = np.zeros_like(is_last) if rounded is None else (rounded & corners_of_two(grid, standing))[corners]
    kept_back = np.where(bending, _kept_back(grid, walls), 0)
    parts = np.where(is_last, 1 - kept_back, kept_back)
    points = grid.along(walls, parts)
    outward = grid.heading(walls, parts) * np.where(is_last, 1, -1)[:, None]

    strokes = np.column_stack([np.arange(len(firsts)), np.arange(len(firsts)) + len(firsts)])
    is_arc = np.zeros(len(firsts), bool) if grid.bends is None else grid.bends[firsts] != 0
    fillets = np.flatnonzero(bending)[np.argsort(corners[bending], kind="stable")].reshape(-1, 2)
    curves = [_arcs(points, -outward, strokes[is_arc]), _arcs(points, outward, fillets)]
    lines = points[strokes[~is_arc].ravel()]
    return Path("ML" * (len(lines) // 2) + "MC" * (int(is_arc.sum()) + len(fillets)), np.concatenate([lines, *curves]))


def _arcs(points: Floats, headings: Floats, pairs: Ints) -> Floats:
    (start, end), (leaving, returning) = points[pairs.T], headings[pairs.T]
    return arcs_between(start, leaving, end, returning).reshape(-1, 2)


def arcs_between(start: Floats, leaving: Floats, end: Floats, returning: Floats) -> Floats:
    """Circular arcs as cubics of four points. Each leaves both its ends along these unit vectors."""
    angle = np.arccos(np.clip(-(leaving * returning).sum(axis=-1), -1, 1))
    reach = (np.linalg.norm(end - start, axis=-1) / (3 * np.cos(angle / 4) ** 2))[..., None]
    return np.stack([start, start + leaving * reach, end + returning * reach, end], axis=-2)


def _kept_back(grid: Grid, walls: Ints) -> Floats | float:
    """The share of each wall that a rounded corner takes. A circle's walls differ in length, but not its corners."""
    if not grid.tiling.rings:
        return ROUNDING
    return np.asarray(ROUNDING_IN_A_RING / np.linalg.norm(grid.along(walls, 1) - grid.along(walls, 0), axis=1))
