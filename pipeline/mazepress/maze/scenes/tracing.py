"""One wide road with no fork, for the youngest: straight, in waves, in corners, in loops or in a spiral."""

from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.base.polylines import distances_along, points_along
from mazepress.maze.dice import Dice
from mazepress.maze.grid import Size
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.composition import CLEARING, FROM_THE_FRAME, GOAL_CLEARING, measure_of
from mazepress.maze.scenes.plane import near_pairs
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.maze.vectors import lengths

Waypoints = tuple[tuple[float, float], ...]
# fmt: off
TALL: dict[str, tuple[Waypoints, ...]] = {
    "straight": (((0, 0.5), (1, 0.5)), ((0, 0.15), (1, 0.85)), ((0, 0.8), (1, 0.2))),
    "wave": (
        ((0, 0), (0.7, -0.05), (1.12, 0.22), (0.5, 0.5), (-0.12, 0.78), (0.3, 1.05), (1, 1)),
        ((0, 0), (0.7, -0.02), (1.15, 0.3), (1.15, 0.7), (0.7, 1.02), (0, 1)),
        ((0, 0), (0.8, -0.1), (1.2, 0.1), (0.8, 0.33), (0.1, 0.36),
         (0.1, 0.66), (0.8, 0.67), (1.2, 0.9), (0.8, 1.1), (0, 1)),
    ),
    "zigzag": (
        ((0, 0), (1, 0), (1, 0.5), (0, 0.5), (0, 1), (1, 1)),
        ((0, 0), (1.05, 0.2), (-0.05, 0.8), (1, 1)),
        ((0, 0), (1.05, 0.1), (0.1, 0.5), (1.05, 0.9), (0, 1)),
        ((0, 0), (0.5, 0), (0.5, 0.33), (1, 0.33), (1, 0.66), (0.5, 0.66), (0.5, 1), (0, 1)),
    ),
    "loops": (
        ((0, 0), (0.6, 0), (0.62, 0.42), (0.62, 0.78), (1.14, 0.78), (1.14, 0.36),
         (0.6, 0.36), (0, 0.4), (0, 1), (1, 1.06)),
        ((0, 0), (0.56, 0), (0.56, 0.5), (0.56, 0.8), (-0.1, 0.8), (-0.1, 0.4), (0.5, 0.4), (1.1, 0.36), (1.05, 1)),
    ),
    "spiral": (
        ((0, 0), (0.6, -0.1), (1.14, 0), (1.14, 0.6), (1.1, 1.1), (0.4, 1.12),
         (-0.14, 1.05), (-0.14, 0.5), (0.5, 0.52)),
    ),
}
WIDE: dict[str, tuple[Waypoints, ...]] = {
    "straight": (((0, 0.5), (1, 0.5)), ((0, 0.1), (1, 0.9)), ((0, 0.9), (1, 0.1))),
    "wave": (
        ((0, 0.8), (0.2, 0.8), (0.35, -0.1), (0.65, 1.1), (0.8, 0.2), (1, 0.2)),
        ((0, 0.9), (0.25, 0.9), (0.35, -0.1), (0.65, -0.1), (0.75, 0.9), (1, 0.9)),
    ),
    "zigzag": (
        ((0, 0.9), (0.36, 0), (0.64, 1), (1, 0.1)),
        ((0, 1), (0.33, 1), (0.33, 0), (0.67, 0), (0.67, 1), (1, 1)),
    ),
    "loops": (((0, 1), (0.4, 1), (0.72, 0.4), (0.68, -0.25), (0.32, -0.25), (0.28, 0.4), (0.6, 1), (1, 1)),),
    "spiral": (((0, 0), (0.5, -0.2), (1.05, -0.2), (1.05, 1.25), (0.22, 1.25), (0.22, 0.5), (0.6, 0.52)),),
}
# fmt: on
"""For each form, the ways to lay it: points that the road is drawn toward, as shares of the box that the middles of
the clearings may lie in."""
FORMS = tuple(TALL)
ROADS_OF_A_FORM, STEPS_A_ROAD = (2, 4, 6, 8, 10), 16
"""The line is cut into this many roads, so that a later form has more effort."""
CUTS_OF_A_CURVE, CUTS_OF_A_CORNER = 4, 0
JITTER, NUDGE, MOST_TRIES = 0.03, 0.01, 40


def traced_scene(form: str, recipe: SceneRecipe, size: Size, seed: str) -> Maze:
    from mazepress.maze.scenes.making import LEAST_VERGE, as_stored

    dice = Dice(seed)
    tried = [_laid(form, recipe, size, dice)]
    while _verge_of(tried[-1]) < LEAST_VERGE and len(tried) < MOST_TRIES:
        tried.append(_laid(form, recipe, size, dice))
    return as_stored(max(tried, key=_verge_of), size, algorithm=form)


def _verge_of(roads: RoadMap) -> float:
    """The least ground between the road and a clearing, other than where it leaves the one and enters the other."""
    points, verges = roads.lines.reshape(-1, 2), []
    for line, radius in zip((points, points[::-1]), roads.clearings, strict=True):
        gaps = lengths(line - line[0]) - radius - roads.road / 2
        has_left = np.logical_or.accumulate(gaps > roads.road)
        verges.append(gaps[has_left].min(initial=roads.road))
    return round(float(min(verges)), 6)


def _laid(form: str, recipe: SceneRecipe, size: Size, dice: Dice) -> RoadMap:
    width, height = size
    side = measure_of(width, height)
    horizon, margin = recipe.layout.sky * side, (CLEARING + FROM_THE_FRAME + NUDGE) * side
    ways = (TALL if width < height else WIDE)[form]
    waypoints = np.array(ways[dice.roll() % len(ways)])
    if form != "zigzag":
        waypoints[1:-1] += [(dice.between(-JITTER, JITTER), dice.between(-JITTER, JITTER)) for _ in waypoints[2:]] or 0
    waypoints[[0, -1]] = waypoints[[0, -1]].clip(0, 1)
    # A road that only crosses the page runs from the left, as writing does.
    if dice.roll() % 2 and ways is TALL[form] and form != "straight":
        waypoints[:, 0] = 1 - waypoints[:, 0]
    low, high = np.array([margin, horizon + margin]), np.array([width - margin, height - margin])
    # The nudge makes each such maze a little different, as a book needs its mazes to be.
    points = low + waypoints * (high - low) + [0, dice.between(-NUDGE, NUDGE) * side]
    points[-1] += (points[-2] - points[-1]) * dice.between(0, 0.05)
    line = _cut_corners(points, CUTS_OF_A_CORNER if form == "zigzag" else CUTS_OF_A_CURVE)
    edge = recipe.road / 2 + 0.02 * side
    line = line.clip((edge, horizon + edge), (width - edge, height - edge))
    lines = _as_roads(line, ROADS_OF_A_FORM[FORMS.index(form)], keeps_corners=form == "zigzag")
    pairs = np.column_stack([np.arange(len(lines)), np.arange(len(lines)) + 1]).astype(np.int32)
    clearings = (CLEARING * side, GOAL_CLEARING * side)
    roads = RoadMap(width, height, horizon, recipe.road, (0, len(lines)), clearings, pairs, lines, 0, pairs[:0])
    return replace(roads, bridges=_crossings(lines, recipe.road))


def _cut_corners(points: Floats, rounds: int) -> Floats:
    for _ in range(rounds):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.vstack([points[:1], cuts.reshape(-1, 2)[1:-1], points[-1:]])
    return points


def _as_roads(line: Floats, count: int, keeps_corners: bool) -> Floats:
    """Cuts the line into roads of even steps. With `keeps_corners`, each straight stretch is a road."""
    along = distances_along(line)
    joints = along if keeps_corners else np.linspace(0, along[-1], count + 1)
    places = joints[:-1, None] + np.diff(joints)[:, None] * (np.arange(STEPS_A_ROAD + 1) / STEPS_A_ROAD)
    return points_along(line, places)


def _crossings(lines: Floats, road: float) -> Ints:
    """Where a loop comes back over itself, the later road is the bridge."""
    points = lines[:, :-1].reshape(-1, 2)
    pairs = np.sort(near_pairs(points, road / 3), axis=1)
    pairs = pairs[pairs[:, 1] - pairs[:, 0] > STEPS_A_ROAD]
    nearest = pairs[lengths(points[pairs[:, 0]] - points[pairs[:, 1]]).argsort(kind="stable")[:1]]
    return np.asarray(nearest[:, ::-1] // STEPS_A_ROAD, np.int32)
