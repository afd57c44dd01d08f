"""Small pieces of path that scenes are made of."""

from collections.abc import Iterable, Sequence

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.polylines import distances_along, points_along
from mazepress.graphics.marks import Path
from mazepress.maze.dice import ROLL_RANGE, Dice

DECIMALS = 1
"""A tenth of a point is finer than print, and keeps the files small."""


def chances(dice: Dice, count: int, low: float = 0, high: float = 1) -> Floats:
    return np.asarray(low + (high - low) * dice.rolls(count) / ROLL_RANGE)


def ways_round(count: int, turn: float = 0) -> Floats:
    """Unit vectors at even steps round a circle. Rounded, since machines differ in a sine's last digit."""
    angles = 2 * np.pi * (np.arange(count) / count + turn)
    return np.column_stack([np.cos(angles), np.sin(angles)]).round(6)


def path_from(verbs: str, points: Floats) -> Path:
    return Path(verbs, (points.reshape(-1, 2) + 1e-4).round(DECIMALS) + 0.0)


def joined(paths: Iterable[Path]) -> Path:
    parts = list(paths)
    points = np.concatenate([np.zeros((0, 2)), *(one.points for one in parts)], dtype=float)
    return Path("".join(part.verbs for part in parts), points)


def arcs(starts: Floats, corners: Floats, ends: Floats) -> Floats:
    """For each, the three points of a cubic that leaves `start` toward `corner` and comes from there to `end`."""
    return np.stack([(starts + 2 * corners) / 3, (ends + 2 * corners) / 3, ends], axis=1)


def smooth_line(points: Floats) -> Path:
    """It begins and ends at the first and last point, and bends round the others."""
    if len(points) < 3:
        return path_from("ML", points)
    middles = (points[:-1] + points[1:]) / 2
    middles[[0, -1]] = points[[0, -1]]
    curves = arcs(middles[:-1], points[1:-1], middles[1:])
    return path_from("M" + "C" * len(curves), np.vstack([points[:1], curves.reshape(-1, 2)]))


def smooth_loop(points: Floats) -> Path:
    middles = (points + np.roll(points, 1, axis=0)) / 2
    curves = arcs(middles, points, np.roll(middles, -1, axis=0))
    return path_from("M" + "C" * len(curves) + "Z", np.vstack([middles[:1], curves.reshape(-1, 2)]))


def blob(centre: Floats, radii: Sequence[float], dice: Dice, unevenness: float = 0.25, corners: int = 8) -> Floats:
    """Points for `smooth_loop`, none farther out than the radii."""
    return np.asarray(centre + ways_round(corners) * radii * chances(dice, corners, 1 - unevenness)[:, None])


def dots(points: Floats) -> Path:
    """A stroke with round ends draws a disc at each. That takes a sixth of the numbers that a circle does."""
    return path_from("ML" * len(points), np.stack([points, points + np.array([0.1, 0])], axis=1))


def strokes(starts: Floats, ends: Floats) -> Path:
    return path_from("ML" * len(starts), np.stack([starts, ends], axis=1))


def stamped(verbs: str, form: Sequence[tuple[float, float]], places: Floats, sizes: Floats) -> Path:
    """One small form at many places."""
    return path_from(verbs * len(places), places[:, None] + np.array(form) * sizes[:, None, None])


def at_even_steps(line: Floats, step: float, offset: float = 0.5) -> tuple[Floats, Floats]:
    """Points along a line, about `step` apart, and the line's direction at each."""
    length = distances_along(line)[-1].round(6)
    count = max(1, round(length / step))
    places = (np.arange(count) + offset) * length / count
    behind, middles, before = points_along(line, places + np.array([[-step / 2], [0], [step / 2]]))
    ahead = before - behind
    return middles, ahead / (np.hypot(*ahead.T) + 1e-9)[:, None]
