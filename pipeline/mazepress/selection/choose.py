"""Fills every slot with a maze, so that none repeats and ramps never fall."""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from itertools import groupby

from mazepress.config.spec import size_in_words
from mazepress.errors import blame
from mazepress.maze.maze import Maze
from mazepress.selection.candidates import Order, Outcome, draw
from mazepress.selection.levels import level_of
from mazepress.selection.orders import is_too_fine, order_for, overlap, refuse_effort
from mazepress.selection.slots import Choice, Slot
from mazepress.selection.spreads import Spreads
from mazepress.workers import Workers

Progress = Callable[[str, int, int | None], None]
"""Is told a stage's name, how much of it is done, and how much there is if that is known."""
DRAWS_FOR_A_WINDOW = 6


@dataclass(frozen=True)
class Puzzle:
    number: int
    slot: Slot
    choice: Choice

    @property
    def maze(self) -> Maze:
        return self.choice.maze


def no_progress(stage: str, done: int, total: int | None) -> None:
    pass


def choose_puzzles(slots: list[Slot], taken: Set[str], jobs: int, progress: Progress) -> list[Puzzle]:
    """`taken` holds the fingerprints that no new maze may have."""
    runs = [list(run) for _, run in groupby(slots, key=lambda slot: slot.address[:2])]
    wanted = [(slot, run) for run in runs for slot in run if not slot.locked]
    outcomes = []
    with Workers(jobs, sum(_cells_to_carve(slot) for slot, _ in wanted), len(wanted)) as workers:
        spreads = Spreads(workers)
        orders = [_order(slot, run, spreads) for slot, run in wanted]
        for (slot, _), order, outcome in zip(wanted, orders, workers.map(draw, orders), strict=True):
            outcomes.append((slot, order, require_maze(slot, order, outcome)))
            progress("Carving", len(outcomes), len(wanted))

    # Clashes are settled in an order that moving a section or a pupil, or raising a count, leaves as it is.
    used, drawn = set(taken), {}
    for slot, order, maze in sorted(outcomes, key=lambda found: (found[0].place, found[0].seed)):
        if maze.fingerprint in used:
            maze = require_maze(slot, order, draw(order, used))
        used.add(maze.fingerprint)
        drawn[slot.seed] = (order, maze)

    choices = [choice for run in runs for choice in _in_order(run, drawn, used)]
    return [Puzzle(number, *pair) for number, pair in enumerate(zip(slots, choices, strict=True), 1)]


def require_maze(slot: Slot, order: Order, outcome: Outcome) -> Maze:
    if outcome.maze:
        return outcome.maze
    if outcome.efforts:
        refuse_effort(slot, order.must, outcome.efforts)
    slot.section.source.place("count", "size").refuse(
        f"Too few different mazes of {size_in_words(slot.design.size)} exist, counting turned and mirrored ones "
        "as the same. Ask for fewer, or for a larger size."
    )


def _cells_to_carve(slot: Slot) -> int:
    has_window = slot.pupil or slot.progress is not None or (slot.level is not None and slot.target is None)
    return slot.design.cells * (DRAWS_FOR_A_WINDOW if has_window else 1)


def _order(slot: Slot, run: list[Slot], spreads: Spreads) -> Order:
    with blame(slot.section.source.place("size", "shape")):
        order = order_for(slot, run, spreads)
    if slot.progress is None or not run[0].locked:
        return order
    # Locked mazes cannot be reordered, so only harder ones keep the ramp from falling.
    hardest = max(other.locked.maze.effort for other in run if other.locked)
    return replace(_no_easier_than(order, hardest), must=overlap(order.must, (hardest, math.inf)))


def _no_easier_than(order: Order, effort: float) -> Order:
    return replace(order, wish=(max(order.wish[0], effort), max(order.wish[1], effort * 1.1)))


def _in_order(run: list[Slot], drawn: dict[str, tuple[Order, Maze]], used: set[str]) -> list[Choice]:
    new = [drawn[slot.seed] for slot in run if not slot.locked]
    if run[-1].progress is not None:
        recipe = run[0].section.recipe
        if len(set(recipe.sizes or ())) > 1 or len(recipe.algorithms) > 1:
            _redraw_dips(new, used)
        new.sort(key=lambda pair: pair[1].effort)
    upcoming = iter(new)
    return [slot.locked or _labelled(slot, *next(upcoming)) for slot in run]


def _redraw_dips(ramp: list[tuple[Order, Maze]], used: set[str]) -> None:
    """Sorting alone would shuffle sizes and turns that the user asked for, so first try harder mazes."""
    for place in range(1, len(ramp)):
        (order, maze), before = ramp[place], ramp[place - 1][1].effort
        if maze.effort < before and (harder := draw(_no_easier_than(order, before), used).maze):
            used.add(harder.fingerprint)
            ramp[place] = (order, harder)


def _labelled(slot: Slot, order: Order, maze: Maze) -> Choice:
    is_absolute = slot.level is not None and slot.target is not None
    return Choice(maze, level_of(maze.effort) if is_absolute else slot.level, order.method.mix)


def raised_levels(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Those whose shape is too detailed for the level asked, and that carry their true level instead."""
    return [puzzle for puzzle in puzzles if puzzle.choice.level != puzzle.slot.level and is_too_fine(puzzle.slot)]
