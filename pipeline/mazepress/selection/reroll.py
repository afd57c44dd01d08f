"""Replaces single mazes with others of the same size and level."""

import math
from dataclasses import replace

from mazepress.config.section_spec import EffortBand
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.selection.choose import require_maze
from mazepress.selection.levels import BY_RANK, Range, band_of
from mazepress.selection.search import ANY_EFFORT, EffortTarget, Search, around, overlap
from mazepress.selection.slots import Puzzle


def rerolled(puzzles: list[Puzzle], numbers: list[int], taken: set[str]) -> list[Puzzle]:
    puzzles = list(puzzles)
    used = taken | {puzzle.maze.fingerprint for puzzle in puzzles}
    for number in sorted(set(numbers)):
        old = puzzles[number - 1]
        search = _search_like(old, _between_neighbours(old, puzzles))
        maze = require_maze(old.slot, search, search.run(used))
        used.add(maze.fingerprint)
        puzzles[number - 1] = replace(old, maze=maze)
    return puzzles


def _between_neighbours(old: Puzzle, puzzles: list[Puzzle]) -> Range:
    """The efforts at which a ramp does not fall."""
    slot, effort = old.slot, old.maze.effort
    if not slot.is_on_a_ramp:
        return ANY_EFFORT
    before = puzzles[old.number - 2].maze.effort if slot.position else 0
    after = puzzles[old.number].maze.effort if slot.position < slot.section.count - 1 else math.inf
    return min(before, effort), max(after, effort)


def _search_like(old: Puzzle, bounds: Range) -> Search:
    slot, maze, settings = old.slot, old.maze, old.slot.section.mazes
    required, decisions = ANY_EFFORT, 0
    if old.level is not None and not settings.sizes:
        required, decisions = band_of(old.level), min(BY_RANK[old.level].decisions, maze.decisions)
    elif old.level is None and isinstance(settings.difficulty, EffortBand):
        required = (settings.difficulty.low, settings.difficulty.high)
    preferred = around(maze.effort, 0.02 if slot.pupil else 0.04)
    target = EffortTarget(overlap(required, bounds), decisions, overlap(preferred, bounds))

    algorithm = maze.algorithm if maze.algorithm in ALGORITHMS else slot.recipe.algorithm
    recipe = replace(slot.recipe, algorithm=algorithm, strategy=maze.strategy, ends=maze.ends.kind).on_grid(maze.grid)
    # Seeded by the maze that it replaces, so that each reroll moves on.
    return Search(recipe, f"{slot.seed}|{maze.fingerprint}", target)
