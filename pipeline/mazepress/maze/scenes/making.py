"""Makes a scene's maze in two steps: a quick draft with straight roads, and then the winding of the one chosen."""

from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen_by_identity
from mazepress.maze.dice import Dice
from mazepress.maze.ends import Ends
from mazepress.maze.grid import Size
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.carving import Carving
from mazepress.maze.scenes.grid import grid_of, stored_scene
from mazepress.maze.scenes.network import GOAL, START, Network, keep_out, limits_of, network_of
from mazepress.maze.scenes.plane import near_pairs
from mazepress.maze.scenes.recipe import ALGORITHM, ENDS, SceneRecipe
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.maze.scenes.winding import APART, Threads, with_round_corners, wound
from mazepress.maze.vectors import lengths

NETWORKS_TRIED = 30
ROOM_FOR_AN_OBSTACLE = 1.3
"""From its middle to that of any open road, in road widths."""
LEAST_VERGE = 0.2
"""Between two roads, between the two clearings, and between a road and a clearing that it does not enter."""


@frozen_by_identity
class Draft(RoadMap):
    network: Network
    has_streets: bool
    bends: Floats
    """For each blocked road, the point in its middle."""


def draft_scene(recipe: SceneRecipe, size: Size, seed: str) -> Maze:
    for attempt in range(NETWORKS_TRIED):
        dice = Dice(f"{seed}|{attempt}")
        # Where the landmarks leave no way through, there are fewer of them.
        layout = recipe.layout if attempt < NETWORKS_TRIED / 3 else replace(recipe.layout, landmarks=0, plots=0)
        network = network_of(layout, size[0], size[1], dice)
        if _has_two_clearings(network) and (carving := Carving(network, layout, recipe.effort, dice)).route:
            return scene_maze(_draft(carving, network, recipe), size)
    cause = f"A scene of {size[0]}x{size[1]} has no room for a road. Write "
    raise Invalid("maze-too-small", cause, setting("size", 8), " or more.")


def _has_two_clearings(network: Network) -> bool:
    """Each moves onto its street, and in a low scene they may then run into one another."""
    radii = network.composition.start.radius + network.composition.goal.radius
    return bool(lengths(network.points[START] - network.points[GOAL]) - radii >= LEAST_VERGE)


def scene_maze(roads: RoadMap, size: Size, algorithm: str = ALGORITHM) -> Maze:
    return Maze.solved(grid_of(roads, size), algorithm, None, roads.passages, Ends(ENDS, *roads.ends, ()))


def as_stored(roads: RoadMap, size: Size, algorithm: str = ALGORITHM) -> Maze:
    """With its lengths rounded as a lock rounds them, so that a locked book is the same to the byte."""
    grid = stored_scene(size, roads.packed())
    return Maze.solved(grid, algorithm, None, roads.passages, Ends(ENDS, *roads.ends, ()))


def finished(maze: Maze) -> Maze | None:
    """A draft with its roads wound. None if they would not keep apart."""
    draft = maze.grid.roads
    if not isinstance(draft, Draft):
        return maze
    # A blocked road settles as two roads that meet at its obstacle.
    cells, open_count = len(draft.centres), len(draft.passages)
    bends = cells + np.arange(draft.blocked)
    halves = [
        np.column_stack([draft.pairs[open_count:, 0], bends]),
        np.column_stack([bends, draft.pairs[open_count:, 1]]),
    ]
    threads = Threads(np.vstack([draft.centres, draft.bends]), np.vstack([draft.passages, *halves]))
    is_pinned, crossings = _pins(draft, threads)
    composition = draft.network.composition
    if draft.has_streets:
        points = with_round_corners(threads, is_pinned)
    else:
        points = wound(threads, is_pinned, crossings, keep_out(composition), limits_of(composition))
    if not _keeps_apart(draft, threads, points, crossings):
        return None
    lines, first_halves, second_halves = np.split(threads.refined(points), [open_count, open_count + draft.blocked])
    blocked = np.concatenate([first_halves, second_halves[:, 1:]], axis=1)[:, ::2]
    # A kind of puzzle may have opened the first few of the blocked roads.
    opened = len(maze.passages) - open_count
    gaps = lengths(np.concatenate([lines, blocked[:opened]]).reshape(-1, 1, 2) - points[bends[opened:]])
    if gaps.size and gaps.min() < ROOM_FOR_AN_OBSTACLE * draft.road:
        return None
    roads = replace(draft, lines=np.concatenate([lines, blocked]), blocked=draft.blocked - opened)
    stored = as_stored(roads, maze.grid.size)
    return replace(maze, grid=stored.grid, detour=stored.detour)


def _draft(carving: Carving, network: Network, recipe: SceneRecipe) -> Draft:
    cell_at = {point: cell for cell, point in enumerate(carving.roads)}
    pairs = [*carving.passages, *((first, last) for first, _, last in carving.blocked)]
    road_at = {frozenset(pair): number for number, pair in enumerate(carving.passages)}
    crossings = (
        [road_at.get(frozenset(pair)) for pair in four] for four in network.crossings.reshape(-1, 2, 2).tolist()
    )
    composition = network.composition
    return Draft(
        width=composition.width,
        height=composition.height,
        horizon=composition.horizon,
        road=recipe.road,
        ends=(cell_at[START], cell_at[GOAL]),
        clearings=(composition.start.radius, composition.goal.radius),
        pairs=np.array([(cell_at[first], cell_at[last]) for first, last in pairs], np.int32),
        lines=network.points[np.array(pairs)],
        blocked=len(carving.blocked),
        bridges=np.array([pair for pair in crossings if None not in pair], np.int32).reshape(-1, 2),
        network=network,
        has_streets=recipe.layout.has_streets,
        bends=network.points[[middle for _, middle, _ in carving.blocked]],
    )


def _pins(draft: Draft, threads: Threads) -> tuple["np.ndarray", Ints]:
    """What lies in a clearing or on a bridge stays straight. The second array numbers each bridge's points."""
    is_pinned, crossings = np.zeros(len(threads.points), bool), np.full(len(threads.points), -1)
    at_an_end = np.isin(threads.lines, draft.ends)
    is_pinned[threads.lines[at_an_end[:, 0], :-1]] = is_pinned[threads.lines[at_an_end[:, -1], 1:]] = True
    is_pinned[threads.lines[draft.bridges, 1:-1]] = True
    crossings[threads.lines[draft.bridges]] = np.arange(len(draft.bridges))[:, None, None]
    return is_pinned, crossings


def _keeps_apart(draft: Draft, threads: Threads, points: Floats, crossings: Ints) -> bool:
    pairs = near_pairs(points, draft.road + LEAST_VERGE)
    at_a_bridge = (crossings[pairs[:, 0]] >= 0) & (crossings[pairs[:, 0]] == crossings[pairs[:, 1]])
    are_strangers = (threads.steps_between(pairs) >= len(APART) - 2) & ~at_a_bridge
    # A road that runs into a clearing has all its points there, and so has no other.
    is_a_mouth = np.zeros(len(points), bool)
    is_a_mouth[threads.lines[np.isin(threads.lines, draft.ends).any(axis=1)]] = True
    gaps = lengths(points[~is_a_mouth, None] - points[list(draft.ends)]) - draft.clearings - draft.road / 2
    margin = np.array([draft.road / 2 + LEAST_VERGE / 4] * 2)
    is_inside = (points >= margin).all() and (points <= np.array([draft.width, draft.height]) - margin).all()
    return bool(is_inside and not are_strangers.any() and gaps.min(initial=1) >= LEAST_VERGE)
