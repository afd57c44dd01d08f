"""What a logic maze needs in order to lie along a scene's roads, where others lie between walls."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.graphics.marks import Figure
from mazepress.graphics.simple_forms import circle
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.grid import grid_of
from mazepress.puzzles.kind import Board
from mazepress.puzzles.recipe import Recipe

SIGN_ON_A_ROAD = 1.5
"""In road widths. A sign may reach over the verges, as it could not over a wall."""


def without_bridges(recipe: Recipe, more_loops: int = 0) -> Recipe:
    """A sign on a bridge would belong to two roads."""
    assert recipe.scene
    layout = replace(recipe.scene.layout, bridges=0, loops=recipe.scene.layout.loops + more_loops)
    return replace(recipe, scene=replace(recipe.scene, layout=layout))


def blocked_pairs(maze: Maze) -> list[list[int]]:
    """The two cells of each road that an obstacle closes."""
    roads = maze.grid.roads
    return list(roads.pairs[len(roads.passages) :].tolist()) if roads else []


def with_roads_opened(maze: Maze, opened: Sequence[Sequence[int]], most_obstacles: int) -> Maze:
    """For a draft. Those of its blocked roads become passages, and of the others only so many stay."""
    from mazepress.maze.scenes.making import Draft

    draft, blocked = maze.grid.roads, blocked_pairs(maze)
    assert isinstance(draft, Draft)
    wanted = set(map(frozenset, opened))
    order = sorted(range(len(blocked)), key=lambda road: frozenset(blocked[road]) not in wanted)
    kept = np.array(order[: len(opened) + most_obstacles], int)
    roads = np.concatenate([np.arange(len(draft.passages)), len(draft.passages) + kept])
    draft = replace(
        draft, pairs=draft.pairs[roads], lines=draft.lines[roads], bends=draft.bends[kept], blocked=len(kept)
    )
    return replace(maze, grid=grid_of(draft, maze.grid.size), passages=draft.pairs[: len(maze.passages) + len(opened)])


def cells_at_the_ends(maze: Maze) -> set[int]:
    """No sign stands there. In a scene, the road into a clearing is among them."""
    ends = [maze.ends.start, maze.ends.finish]
    mouths = maze.passages[np.isin(maze.passages, ends).any(axis=1)] if maze.grid.roads else maze.passages[:0]
    return {*ends, *mouths.ravel().tolist()}


def sign_size(maze: Maze, board: Board) -> float:
    return board.room * (SIGN_ON_A_ROAD if maze.grid.roads else 1)


def line_through(maze: Maze, cells: Sequence[int], board: Board) -> Floats:
    """On the page. It follows each road's bends."""
    if not (roads := maze.grid.roads):
        return board.places(cells)
    lines = {(one, other): line for (one, other), line in zip(roads.pairs.tolist(), roads.lines, strict=True)}
    parts = [lines[step] if step in lines else lines[step[::-1]][::-1] for step in pairwise(cells)]
    return board.on_page(np.concatenate([parts[0][:1], *(part[1:] for part in parts)]))


def halfway(maze: Maze, cells: Sequence[int], board: Board) -> tuple[Floats, Floats]:
    """The middle of the passage from one cell to the next, and its direction there, with a length of 1."""
    line = line_through(maze, cells, board)
    before, after = line[(len(line) - 2) // 2], line[(len(line) + 1) // 2]
    return (before + after) / 2, (after - before) / np.hypot(*(after - before))


def within_the_picture(maze: Maze, point: Floats, size: float, board: Board) -> list[float]:
    """A road may run so near a scene's edge that a sign of this size has to stand a little farther in."""
    if maze.grid.roads:
        low, high = board.on_page(np.array([(0, 0), maze.grid.bounds[2:]]))
        point = point.clip(low + 0.56 * size, high - 0.56 * size)
    return list(point.tolist())


def round_plate(x: float, y: float, size: float, board: Board) -> Figure:
    """It sets a sign off from the scenery or from a line."""
    return Figure(circle(x, y, 0.48 * size), board.ground, board.ink, max(THINNEST_LINE_PT, 0.045 * size))
