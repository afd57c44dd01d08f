"""Replaces single mazes with others of the same size and level."""

import math
from dataclasses import replace
from typing import Literal

from mazepress.config.section_spec import EffortBand
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.puzzles.recipe import DESIGNED
from mazepress.selection.choose import require_maze, search_in
from mazepress.selection.levels import BY_RANK, Range, band_of
from mazepress.selection.search import ANY_EFFORT, EffortTarget, OutOfReach, Search, around, overlap
from mazepress.selection.slots import Puzzle

Change = Literal["easier", "harder"]
STEP = 1.2
"""By this factor an easier or a harder maze differs, where there is room."""


def rerolled(puzzles: list[Puzzle], numbers: list[int], taken: set[str], change: Change | None = None) -> list[Puzzle]:
    puzzles = list(puzzles)
    used = taken | {puzzle.maze.fingerprint for puzzle in puzzles}
    # Along a ramp, each then makes room for the next.
    for number in sorted(set(numbers), reverse=change == "harder"):
        old = puzzles[number - 1]
        target = _like(old, _between_neighbours(old, puzzles))
        search = _search(old, _changed(old, target, change) if change else target)
        found = search.run(used)
        if change and isinstance(found, OutOfReach):
            _refuse(old, target.required, change)
        maze = require_maze(old.slot, search, found)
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


def _like(old: Puzzle, bounds: Range) -> EffortTarget:
    slot, maze, settings = old.slot, old.maze, old.slot.section.mazes
    required, decisions = ANY_EFFORT, 0
    if old.level is not None and not settings.sizes:
        required, decisions = band_of(old.level), min(BY_RANK[old.level].decisions, maze.decisions)
    elif old.level is None and isinstance(settings.difficulty, EffortBand):
        required = (settings.difficulty.low, settings.difficulty.high)
    preferred = around(maze.effort, 0.02 if slot.pupil else 0.04)
    return EffortTarget(overlap(required, bounds), decisions, overlap(preferred, bounds))


def _changed(old: Puzzle, like: EffortTarget, change: Change) -> EffortTarget:
    effort, (low, high) = old.maze.effort, like.required
    # Efforts come in halves.
    required = (low, min(high, effort - 0.5)) if change == "easier" else (max(low, effort + 0.5), high)
    if required[0] > required[1]:
        _refuse(old, like.required, change)
    wanted = min(max(effort / STEP if change == "easier" else effort * STEP, low), high)
    return replace(like, required=required, preferred=overlap(around(wanted, 0.03), required))


def _refuse(old: Puzzle, allowed: Range, change: Change) -> None:
    limit = allowed[0 if change == "easier" else 1]
    reason, remedy = "none was found at its size", "Change the section's `size` or `difficulty`"
    if abs(limit - old.maze.effort) < old.maze.effort * (STEP - 1) / 2:
        reason = f"its level {'and its neighbours stop' if old.slot.is_on_a_ramp else 'stops'} at {limit:g}"
        if old.slot.is_on_a_ramp:
            remedy = f"Reroll the mazes {'before' if change == 'easier' else 'after'} it too"
    old.slot.section.source.of("difficulty", "effort", "size").refuse(
        "cannot-reroll",
        f"Maze {old.number} has an effort of {old.maze.effort:g}, and can be no {change}: {reason}. {remedy}.",
        number=str(old.number),
        change=str(change),
    )


def _search(old: Puzzle, target: EffortTarget) -> Search:
    slot, maze = old.slot, old.maze
    if slot.kind.name != maze.kind:
        slot.section.source.of(maze.kind).refuse(
            "picture-gone", "A new maze needs this picture, which cannot be read. Put it back."
        )
    is_known = maze.algorithm == DESIGNED or maze.algorithm in ALGORITHMS
    algorithm = maze.algorithm if is_known else slot.recipe.algorithm
    recipe = replace(slot.recipe, algorithm=algorithm, strategy=maze.strategy, ends=maze.ends.kind).on_grid(maze.grid)
    # Seeded by the maze that it replaces, so that each reroll moves on.
    return search_in(slot, recipe, f"{slot.seed}|{maze.fingerprint}", target)
