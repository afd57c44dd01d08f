"""Plans every slot of a book: its level, its size and how its difficulty is to be met."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from mazepress import limits
from mazepress.config.book_spec import Collection, Pupil
from mazepress.config.section_spec import EffortBand, Levels, Section
from mazepress.errors import Problems
from mazepress.frozen import frozen
from mazepress.maze.grids import TILINGS
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.puzzles.items import as_large_as_fits
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.aims import (
    Aim,
    BandAtSize,
    LevelAtSize,
    MadeToMeasure,
    SetByContent,
    SizedFor,
    SizedForBand,
    SizedForLevel,
)
from mazepress.selection.budget import CellBudget
from mazepress.selection.giving_way import Fitter
from mazepress.selection.levels import BY_RANK, level_of
from mazepress.selection.materials import RunMaterials
from mazepress.selection.name_mazes import with_even_names
from mazepress.selection.printed_sizes import printed_size
from mazepress.selection.recipes import recipe_for, winding_algorithm
from mazepress.selection.scene_sizes import sized_scene, suits_its_scene
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.seeds import section_seeds
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import Address, Concession, LockedMaze, LockedMazes, Slot
from mazepress.selection.stories import ROUNDED_SQUARES, ThemePick, pick_from_theme
from mazepress.selection.story_order import story_numbers
from mazepress.selection.suitability import (
    is_on_target,
    is_too_fine_for_a_crayon,
    resized,
    suits_its_shape,
    wide_enough_sizes,
)
from mazepress.selection.turns import Turn, needs_a_scene, turn_of

LEAST_EFFORT_TO_DESIGN = 25
TIGHT = 1.1
"""A page is tight where cells would be under this many times their least size."""
RAMP_SLACK, VARIED_RAMP_SLACK = 0.12, 0.025
"""Mazes that take turns are held closer to the ramp, since sorting them would upset their order."""


class _Step(NamedTuple):
    level: int | None
    progress: float | None = None
    """Along a ramp: how far through its level, from 0 to 1."""


class SlotDraft(NamedTuple):
    """What is known of a slot before its turn and its size are."""

    section: Section
    pupil: Pupil | None
    position: int
    seed: str
    along: float
    step: _Step
    may_be_logic: bool = True
    """Whether its theme and `ages` may mix a logic maze in here."""

    def turn(self, story_number: int, may_take_a_shape: bool = True, may_take_a_scene: bool = True) -> Turn:
        is_needed = needs_a_scene(self.section, self.position)
        may_take_a_shape &= not is_needed
        pick = pick_from_theme(self.section, self.position, story_number, self.step.level, may_take_a_shape)
        if pick and not (is_needed or (may_take_a_scene and self.section.welcomes_scenes)):
            pick = replace(pick, scene=None)
        return turn_of(self.section, self.position, pick, may_be_logic=self.may_be_logic)

    def slot(self, turn: Turn, kind: Kind, silhouette: Silhouette | None) -> Slot:
        level, is_on_a_ramp = self.step.level, self.step.progress is not None
        recipe = recipe_for(self.section, turn, kind, silhouette, level, self.along)
        return Slot(self.section, self.pupil, self.position, self.seed, level, is_on_a_ramp, turn, kind, recipe, Aim())


@frozen
class Planner:
    silhouettes: Silhouettes
    pages: Mapping[Section, SectionPage]
    locked: LockedMazes
    has_proof_page: bool = False
    volume: int = 1
    earlier_stories: tuple[ThemePick, ...] = ()
    """What the earlier volumes of the series told."""
    fitters: Mapping[Section, Fitter] = field(default_factory=dict)
    """A maze that is saved alone has none."""

    def slots(self, collection: Collection, most: int = limits.MAZES) -> list[Slot]:
        """In the book's order. With `most`, only the first ones."""
        if self.fitters and any(map(_may_be_slow_to_fit, collection.sections)):
            replace(self, fitters={})._within_the_limits(collection, most)  # so that their refusal comes at once
        return with_even_names(self._within_the_limits(collection, most), self.pages)

    def _within_the_limits(self, collection: Collection, most: int) -> list[Slot]:
        seeds = dict(zip(collection.sections, section_seeds(collection), strict=True))
        stories = story_numbers(collection, self.locked, self.volume, self.earlier_stories)
        problems, budget = Problems(), CellBudget(collection, self.has_proof_page)
        slots: list[Slot] = []
        for pupil, section in product(collection.pupils or [None], collection.sections):
            run = []
            with problems.at(section.source.of("shape", section.mazes.kind.name)):
                run = list(islice(self._run(section, pupil, seeds[section], stories[section]), most - len(slots)))
            budget.spend(run)
            slots += run
        problems.raise_any()
        return slots

    def _run(self, section: Section, pupil: Pupil | None, seed: str, stories: list[int]) -> Iterator[Slot]:
        pupil_key = pupil.key if pupil else ""
        found = (self.locked.get(Address(section.number, pupil_key, position)) for position in range(section.count))
        locked = {position: kept for position, kept in enumerate(found) if kept}
        for position in range(section.count):
            along, step = _place_on_ramp(section, pupil, position, locked)
            draft = SlotDraft(section, pupil, position, f"{seed}|{pupil_key}|{position}", along, step)
            if kept := locked.get(position):
                turn = turn_of(section, kept.turn, kept.pick, kept.maze)
                kind = RunMaterials(self.silhouettes, section, pupil).kind_if_readable(turn)
                slot = _as_locked(draft.slot(turn, kind, self.silhouettes.if_readable(turn.shape, pupil)), kept)
                yield self._fitted(draft, slot, locked)
            else:
                yield self._new_and_fitted(draft, stories[position], locked)

    def _new_and_fitted(self, draft: SlotDraft, story_number: int, locked: dict[int, LockedMaze]) -> Slot:
        """A logic maze that was mixed in gives way where its signs would be too small."""
        slot = self._fitted(draft, self._new_slot(draft, story_number, locked), locked)
        is_mixed_in = draft.may_be_logic and draft.position in draft.section.mixed_in_rules
        if is_mixed_in and self.fitters and not printed_size(slot, self.pages[draft.section]).fits:
            ordinary = draft._replace(may_be_logic=False)
            return self._new_and_fitted(ordinary, story_number, locked).conceding(Concession.LOGIC)
        return slot

    def _fitted(self, draft: SlotDraft, slot: Slot, locked: dict[int, LockedMaze]) -> Slot:
        fitter = self.fitters.get(draft.section)
        return fitter.fitted(slot, partial(self._on_plain_squares, draft, slot, locked)) if fitter else slot

    def _on_plain_squares(self, draft: SlotDraft, slot: Slot, locked: dict[int, LockedMaze]) -> Slot | None:
        """Without its theme's shape and pattern. None if it has neither."""
        if not slot.turn.pick or draft.section.mazes.contents:
            return None
        pick = replace(slot.turn.pick, shape=None, scene=None, pattern=ROUNDED_SQUARES)
        if (turn := turn_of(draft.section, draft.position, pick, may_be_logic=draft.may_be_logic)) == slot.turn:
            return None
        plain = draft.slot(turn, slot.kind, self.silhouettes.of(turn.shape, draft.pupil))
        return self._aimed(plain, draft.step, locked).conceding(*slot.concessions, Concession.PATTERN)

    def _new_slot(self, draft: SlotDraft, story_number: int, locked: dict[int, LockedMaze]) -> Slot:
        turn = draft.turn(story_number)
        kind = RunMaterials(self.silhouettes, draft.section, draft.pupil).kind(turn)
        slot = draft.slot(turn, kind, self.silhouettes.of(turn.shape, draft.pupil))
        if not turn.is_shape_optional:
            return self._unshaped(draft, slot, story_number, locked)
        outline = slot.recipe.silhouette
        outline = outline.roomy if outline and turn.landscape else outline
        slot = replace(slot, recipe=replace(slot.recipe, silhouette=outline, is_sized_roughly=True))
        # Winding passages are as hard with fewer and wider cells, so they are tried first.
        is_free = not (turn.algorithm or draft.section.mazes.sizes)
        winding = [replace(slot.recipe, algorithm=winding_algorithm(draft.section), strategy=None)] if is_free else []
        for recipe in (*winding, slot.recipe):
            aimed = self._aimed(replace(slot, recipe=recipe), draft.step, locked)
            if suits_its_shape(aimed) and not is_on_target(aimed):
                aimed = resized(aimed, self.pages[draft.section].size_limits)
            if fitting := next(filter(is_on_target, wide_enough_sizes(aimed, self.pages[draft.section])), None):
                return fitting
        plain = draft.turn(story_number, may_take_a_shape=False)
        return self._unshaped(draft, draft.slot(plain, kind, None), story_number, locked)

    def _unshaped(self, draft: SlotDraft, slot: Slot, story_number: int, locked: dict[int, LockedMaze]) -> Slot:
        """A theme's scene gives way to walls where its roads would be too narrow."""
        if not slot.turn.has_roads:
            return self._roomy(draft, slot, locked)
        page = self.pages[draft.section].for_its_kind(slot)
        aim = _aim(slot.section, slot.recipe, draft.step) if slot.kind.follows_effort else SetByContent(slot.level)
        measure = _to_measure(slot.section, slot.recipe, draft.step) if slot.kind.is_made_to_measure else None
        if measure:
            aim = SizedFor(slot.kind.effort_of_its_roads(measure.effort))
        scene = sized_scene(replace(slot, aim=aim), page)
        if needs_a_scene(draft.section, draft.position) or suits_its_scene(scene, page):
            return replace(scene, kind=scene.kind.aimed_at(measure.effort), aim=measure) if measure else scene
        walled = draft.turn(story_number, may_take_a_shape=False, may_take_a_scene=False)
        return self._roomy(draft, draft.slot(walled, slot.kind, None), locked).conceding(Concession.SCENE)

    def _roomy(self, draft: SlotDraft, slot: Slot, locked: dict[int, LockedMaze]) -> Slot:
        """A theme's grid gives way to squares where its passages would be too narrow for a beginner's crayon."""
        aimed, mazes = self._aimed(slot, draft.step, locked), draft.section.mazes
        is_free = draft.section.theme and slot.level == 0 and not (mazes.grids or mazes.sizes or mazes.shapes)
        if is_free and is_too_fine_for_a_crayon(aimed):
            return self._aimed(draft.slot(replace(slot.turn, grid="square"), slot.kind, None), draft.step, locked)
        return aimed

    def _aimed(self, slot: Slot, step: _Step, locked: dict[int, LockedMaze]) -> Slot:
        recipe = slot.recipe
        if slot.kind.is_made_to_measure and (measure := _to_measure(slot.section, recipe, step)):
            slot = replace(slot, kind=slot.kind.aimed_at(measure.effort), aim=measure)
            area = self.pages[slot.section].for_its_kind(slot).print_area(slot)
            return slot if recipe.size else replace(slot, recipe=slot.kind.at_usual_size(recipe, area, step.level))
        if locked and step.progress == 1:
            # Another algorithm of the list may be unable to keep up with the hardest locked maze.
            hardest = max((kept.maze for kept in locked.values()), key=lambda maze: maze.effort)
            if hardest.algorithm in slot.section.mazes.algorithms:
                recipe = replace(recipe, algorithm=hardest.algorithm)
        aim = _aim(slot.section, recipe, step) if slot.kind.follows_effort else SetByContent(step.level)
        if isinstance(aim, SizedFor):
            recipe = self._sized(replace(slot, recipe=recipe), aim.effort)
        elif not recipe.size:
            recipe = slot.kind.at_usual_size(recipe, self.pages[slot.section].print_area(slot), step.level)
        if (
            isinstance(aim, SizedForLevel)
            and slot.kind.texts
            and not (area := self.pages[slot.section].print_area(slot)).holds(recipe)
        ):
            # Items that can be read come before the level.
            recipe, aim = as_large_as_fits(recipe, area), SetByContent(step.level)
        return replace(slot, recipe=recipe, aim=aim)

    def _sized(self, slot: Slot, effort: float) -> Recipe:
        size_limits, recipe = self.pages[slot.section].size_limits, slot.recipe
        if recipe.algorithm != DESIGNED:
            return size_limits.sized(recipe, effort)
        plain = replace(recipe, algorithm="backtracker")
        if effort < LEAST_EFFORT_TO_DESIGN:
            return size_limits.sized(plain, effort)
        recipe = size_limits.sized(recipe, effort)
        if recipe.silhouette or self.pages[slot.section].print_area(slot).holds(recipe, TIGHT):
            return recipe
        # Trials are noisy. A designed maze is at least as hard as the backtracker's, so it need never be larger.
        return min(recipe, replace(recipe, size=size_limits.sized(plain, effort).size), key=lambda one: one.cells)


def _may_be_slow_to_fit(section: Section) -> bool:
    """Fitting may lay out a grid for each of its mazes."""
    mazes = section.mazes
    return any(TILINGS[grid].is_irregular for grid in mazes.grids) or bool(mazes.shapes and mazes.sizes)


def _place_on_ramp(
    section: Section, pupil: Pupil | None, position: int, locked: dict[int, LockedMaze]
) -> tuple[float, _Step]:
    """How far through the section the maze is, from 0 to 1, and its level there."""
    is_after_locked = bool(locked) and position not in locked
    # Two locked mazes or more have climbed the whole ramp, so new ones carry on from its top.
    traced = len(section.forms_to_trace)
    along = (
        1.0 if is_after_locked and len(locked) > 1 else max(0, position - traced) / max(section.count - traced - 1, 1)
    )
    levels = section.mazes.difficulty
    if pupil and pupil.level is not None:
        # A ramp then climbs within the pupil's own level.
        climbs = isinstance(levels, Levels) and levels.is_ramp and section.count > 1 and not locked
        return along, _Step(pupil.level, along if climbs else None)
    if not isinstance(levels, Levels):
        return along, _Step(None)
    if not levels.is_ramp:
        return along, _Step(levels.first)
    height = levels.first + (levels.last - levels.first + 1) * along
    level = min(int(height), levels.last)
    reached = locked[max(locked)].level if is_after_locked else None
    return along, _Step(reached, 1.0) if reached is not None and level <= reached else _Step(level, height - level)


def _as_locked(slot: Slot, locked: LockedMaze) -> Slot:
    maze, level = locked.maze, locked.level
    if slot.pupil and slot.pupil.level is not None:
        # A lock leaves out a pupil's own level, and the strategy that would give it away.
        level = slot.level if slot.section.mazes.sizes else level_of(maze.effort)
        maze = replace(maze, strategy=slot.recipe.strategy)
    recipe = replace(slot.recipe, tiling=maze.grid.tiling.name, size=maze.grid.size)
    if not maze.grid.is_shaped:
        recipe = replace(recipe, silhouette=None)
    return replace(slot, recipe=recipe, level=level, locked=maze)


def _to_measure(section: Section, recipe: Recipe, step: _Step) -> MadeToMeasure | None:
    """For the effort that a classic maze of a free size would get. None where no difficulty is asked for."""
    match _aim(section, replace(recipe, size=()), step):
        case SizedForLevel(effort, level, slack):
            return MadeToMeasure(level, effort, slack or RAMP_SLACK)
        case SizedForBand(effort, band):
            return MadeToMeasure(None, effort, RAMP_SLACK, band)
    return None


def _aim(section: Section, recipe: Recipe, step: _Step) -> Aim:
    mazes = section.mazes
    if step.level is not None:
        level = BY_RANK[step.level]
        if recipe.size:
            return LevelAtSize(level.of_algorithm if mazes.algorithms or recipe.scene else level.of_texture)
        efforts = level.in_scenes if section.has_scenes else level
        if step.progress is None:
            return SizedForLevel(efforts.target, step.level, slack=None)
        low, high = efforts.climb
        slack = VARIED_RAMP_SLACK if section.varies else RAMP_SLACK
        return SizedForLevel(float(low * (high / low) ** step.progress), step.level, slack)
    if isinstance(mazes.difficulty, EffortBand):
        low, high = mazes.difficulty.low, mazes.difficulty.high
        if recipe.size:
            return BandAtSize((low, high), may_pick_texture=not mazes.algorithms)
        return SizedForBand(min((low + high) / 2, max(1.25 * low, 30)), (low, high))
    return Aim()
