"""Fills every slot with a maze, so that none repeats and ramps never fall."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace

from mazepress.base.memory import remembered, remembered_map
from mazepress.base.running import Pool, Progress, Runner, at_once
from mazepress.errors import Invalid, blame
from mazepress.errors.remedies import Words, setting
from mazepress.maze.grid import size_in_words
from mazepress.maze.grids import TILINGS
from mazepress.maze.maze import Maze
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import LevelAtSize, SetByContent, SizedForLevel, Unreachable, evened, nearly_evened
from mazepress.selection.sampler import EffortSampler
from mazepress.selection.search import (
    COST_OF_A_SCENE,
    EffortTarget,
    Found,
    OutOfReach,
    Search,
    around,
    overlap,
    trickiness_of,
)
from mazepress.selection.sizing import within_reach
from mazepress.selection.slots import Concession, Puzzle, Slot, runs_of

TRIES_FOR_A_NARROW_TARGET = 6
OTHER_GRIDS = 6
ROOM_FOR_ANY_BOOK = 5
"""A size at which more different mazes exist than a book may hold."""
PROMISED_TO_A_CLASS = (0.1, 3)
"""How far a pupil's effort may lie from the median: as a share of it, or in points if that is more."""
COST_OF_A_FLOWING_CELL = 40
"""The time that laying one out takes, against carving it."""
Chosen = tuple[Search, Maze]
Aimed = tuple[Slot, Recipe, EffortTarget]


def choose_puzzles(slots: list[Slot], taken: Set[str], runner: Runner) -> list[Puzzle]:
    """`taken` holds the fingerprints that no new maze may have."""
    runs, used = runs_of(slots), set(taken)
    chosen = _without_repeats(_search_all(runs, runner), used)
    filled = [both for run in runs for both in _in_order(run, chosen, used)]
    return [Puzzle(number, slot, maze, _printed_level(slot, maze)) for number, (slot, maze) in enumerate(filled, 1)]


def require_maze(slot: Slot, search: Search, found: Found) -> Maze:
    if isinstance(found, Maze):
        return found
    if isinstance(found, Invalid):
        found.refuse_at(slot.section.source.of("size", slot.kind.key_name or slot.kind.name))
    if isinstance(found, OutOfReach):
        reason = Unreachable(slot.recipe, search.target.required, found.seen)
        reason.refuse_at(slot.section.source.of("effort", "difficulty", "size"))
    slot.section.source.of("count", "size").refuse(
        "too-few-different-mazes",
        f"Too few different mazes of {size_in_words(slot.recipe.size)} exist, counting turned and mirrored ones "
        "as the same. Ask for fewer, or use ",
        _larger_mazes(slot),
        ".",
    )


def _larger_mazes(slot: Slot) -> Words:
    if not slot.section.mazes.sizes and slot.level == 0:
        return setting("difficulty", "easy")
    return setting("size", max(ROOM_FOR_ANY_BOOK, max(slot.recipe.size) + 2))


def search_in(slot: Slot, recipe: Recipe, seed: str, target: EffortTarget) -> Search:
    is_named = slot.turn.algorithm is not None
    with blame(slot.section.source.of("size", slot.kind.name)):
        kind = slot.kind.on_grid(recipe.grid)
    if target.preferred[1] < math.inf:
        kind = kind.aimed_at(sum(target.preferred) / 2)
    # An algorithm and a size alone give that algorithm's mazes as they come.
    if not kind.is_judged_by_tricks or (is_named and slot.level is None and target == EffortTarget()):
        return Search(kind, recipe, seed, target)
    return Search(kind, recipe, seed, target, trickiness_of(recipe, slot.level, is_named))


def changed_levels(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Those whose shape or content does not allow the level asked for, and that carry their true one instead."""
    return [
        puzzle
        for puzzle in puzzles
        if puzzle.level != puzzle.slot.level
        and Concession.LEVEL not in puzzle.slot.concessions
        and (
            isinstance(aim := puzzle.slot.aim, SetByContent)
            or (isinstance(aim, SizedForLevel) and aim.is_too_detailed(puzzle.slot.recipe))
        )
    ]


def unlike_their_class(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Pupils' new mazes that are clearly easier or harder than the others of their level."""
    classes = defaultdict(list)
    for puzzle in puzzles:
        if (slot := puzzle.slot).pupil:
            classes[slot.section.number, slot.position, slot.level].append(puzzle)
    unlike = []
    for members in classes.values():
        low, high = around(statistics.median(one.maze.effort for one in members), *PROMISED_TO_A_CLASS)
        unlike += [one for one in members if not one.slot.locked and not low <= one.maze.effort <= high]
    return unlike


def _search_all(runs: list[list[Slot]], runner: Runner) -> list[tuple[Slot, Search, Maze]]:
    wanted = [(slot, run) for run in runs for slot in run if not slot.locked]
    results = []
    with runner.open_pool(
        sum(_cells_to_carve(slot) for slot, _ in wanted), at_once([slot.recipe.cells for slot, _ in wanted])
    ) as pool:
        sampler = EffortSampler(pool)
        aimed = [_aimed(slot, run, sampler.along(run[0].recipe, run[-1].recipe)) for slot, run in wanted]
        searches = list(_on_their_own_grids(aimed, pool, runner.progress))
        for (slot, _), search, found in zip(wanted, searches, remembered_map(pool, Search.run, searches), strict=True):
            search, found = _on_a_grid_that_serves(slot, search, found)
            results.append((slot, search, require_maze(slot, search, found)))
            runner.progress("Carving", len(results), len(wanted))
    return results


def _on_a_grid_that_serves(slot: Slot, search: Search, found: Found) -> tuple[Search, Found]:
    """A flowing grid's own lines may rule out the effort that is wanted. Others of that size are then tried."""
    for number in range(OTHER_GRIDS if search.recipe.grid.tiling.flows else 0):
        if isinstance(found, Maze):
            break
        grid = slot.recipe.settled(f"{slot.seed}|grid {number}").grid
        if slot.section.looks.min_path and grid.narrowest < slot.recipe.settled(slot.seed).grid.narrowest:
            continue
        search = replace(search, kind=slot.kind.on_grid(grid), recipe=search.recipe.on_grid(grid))
        found = search.run()
    return search, found


def _cells_to_carve(slot: Slot) -> int:
    is_narrow = slot.pupil or slot.is_on_a_ramp or isinstance(slot.aim, LevelAtSize)
    cells = slot.recipe.cells * (COST_OF_A_SCENE if slot.recipe.scene else 1)
    tries = max(slot.kind.cost, TRIES_FOR_A_NARROW_TARGET if is_narrow else 1)
    return cells * (tries + COST_OF_A_FLOWING_CELL * TILINGS[slot.recipe.tiling].flows)


def _on_their_own_grids(aimed: list[Aimed], pool: Pool, progress: Progress) -> Iterator[Search]:
    """A flowing grid takes far longer to lay out than to carve, so the workers make those too."""
    flowing = [(recipe, slot.seed) for slot, recipe, _ in aimed if TILINGS[recipe.tiling].flows]
    laid_out = remembered_map(pool, _settled, flowing)
    for done, (slot, recipe, target) in enumerate(aimed, 1):
        with blame(slot.section.source.of("size", "shape")):
            settled = next(laid_out) if TILINGS[recipe.tiling].flows else recipe.settled(slot.seed)
            if isinstance(settled, Invalid):
                raise settled
        if flowing:
            progress("Drawing the curves", done, len(aimed))
        yield search_in(slot, settled, slot.seed, target)


def _settled(seeded: tuple[Recipe, str]) -> Recipe | Invalid:
    """A problem is returned, since one that was raised would be blamed on the first maze of a worker's batch."""
    try:
        return Recipe.settled(*seeded)
    except Invalid as reason:
        return reason


def _aimed(slot: Slot, run: list[Slot], sampler: EffortSampler) -> Aimed:
    source = slot.section.source
    with blame(source.of("size", "shape")):
        _refuse_a_thin_shape(slot)
    with blame(source.of("effort", "difficulty", "size")):
        recipe = slot.aim.adjust(slot.recipe, sampler)
        target = slot.aim.target(recipe, sampler)
    if slot.pupil:
        with blame(source.of("effort", "difficulty", "size", slot.kind.name)):
            target = _like_the_class(slot, recipe, target, sampler)
    if slot.is_on_a_ramp and run[0].locked:
        # Locked mazes cannot be reordered, so only harder ones keep the ramp from falling.
        hardest = max(other.locked.effort for other in run if other.locked)
        target = replace(target.preferring_at_least(hardest), required=overlap(target.required, (hardest, math.inf)))
    return slot, recipe, target


def _refuse_a_thin_shape(slot: Slot) -> None:
    """Cutting out its cells raises the problem. A flowing grid lies within those of a maze of squares."""
    recipe = slot.recipe
    if recipe.silhouette:
        (replace(recipe, tiling="square") if TILINGS[recipe.tiling].flows else recipe).settled(slot.seed)


def _like_the_class(slot: Slot, recipe: Recipe, target: EffortTarget, sampler: EffortSampler) -> EffortTarget:
    """It depends on no other pupil's maze, so that pupils can join and leave."""
    mazes = slot.section.mazes
    if slot.kind.is_made_to_measure and target.typical and not mazes.sizes:
        return nearly_evened(target, target.typical)
    if not slot.kind.follows_effort:
        median = None if mazes.keys_with_a_name else sampler.median_of(slot.kind, recipe)
        return nearly_evened(target, median) if median else target
    typical, least = target.typical or sampler.estimated(recipe, 50), slot.aim.least_effort(slot.recipe)
    if isinstance(slot.aim, SizedForLevel):
        typical = within_reach(typical, recipe, slot.aim.level)
    if mazes.is_name_shaped:
        return nearly_evened(target, typical, is_within_reach=least <= typical)
    return evened(target, typical, least)


def _without_repeats(results: list[tuple[Slot, Search, Maze]], used: set[str]) -> dict[str, Chosen]:
    """By the slot's seed. Clashes are settled in an order that no moved section or raised count disturbs."""
    chosen = {}
    for slot, search, maze in sorted(results, key=lambda result: (result[0].position, result[0].seed)):
        if maze.fingerprint in used:
            maze = require_maze(slot, search, search.run(used))
        used.add(maze.fingerprint)
        chosen[slot.seed] = (search, maze)
    return chosen


def _in_order(run: list[Slot], chosen: dict[str, Chosen], used: set[str]) -> list[tuple[Slot, Maze]]:
    places = [slot for slot in run if not slot.locked]
    new = [chosen[slot.seed] for slot in places]
    order = list(range(len(new)))
    if run[-1].is_on_a_ramp:
        if run[0].section.varies and (run[0].kind.follows_effort or run[0].kind.is_made_to_measure):
            _replace_dips(new, used, is_gentle=run[0].section.has_scenes)
        order.sort(key=lambda index: new[index][1].effort)
    # A maze that changes its place takes its size, its style and its story along.
    upcoming = ((_moved(places[index], place), new[index][1]) for place, index in zip(places, order, strict=True))
    return [(slot, slot.locked) if slot.locked else next(upcoming) for slot in run]


def _moved(slot: Slot, place: Slot) -> Slot:
    moved = replace(place, turn=slot.turn, kind=slot.kind, recipe=slot.recipe)
    return replace(moved, picture_share=slot.picture_share, concessions=slot.concessions)


def _replace_dips(ramp: list[Chosen], used: set[str], is_gentle: bool) -> None:
    """Sorting alone would shuffle sizes and turns that the user asked for, so first try harder mazes.

    On a gentle ramp, a maze that overshot would put all the following ones out of reach.
    """
    for position in range(1, len(ramp)):
        (search, maze), before = ramp[position], ramp[position - 1][1].effort
        if maze.effort >= before:
            continue
        steeper = replace(search, target=search.target.preferring_at_least(before))
        harder = remembered(Search.run)(search.just_above(before) if is_gentle else steeper, frozenset(used))
        if isinstance(harder, Maze):
            used.add(harder.fingerprint)
            ramp[position] = (search, harder)


def _printed_level(slot: Slot, maze: Maze) -> int | None:
    measured = slot.aim.level_of(maze)
    return slot.level if measured is None else measured
