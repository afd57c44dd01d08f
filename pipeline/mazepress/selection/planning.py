"""Plans every slot of a book: its level, its size and how its difficulty is to be met."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazepress import limits
from mazepress.config.book_spec import Collection, Pupil
from mazepress.config.section_spec import EffortBand, Levels, Section
from mazepress.errors import Problems
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import Aim, BandAtSize, LevelAtSize, SizedFor, SizedForBand, SizedForLevel
from mazepress.selection.levels import BY_RANK, level_of
from mazepress.selection.recipes import Room, recipe_for
from mazepress.selection.seeds import section_seeds
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import Address, LockedMaze, LockedMazes, Slot


class _Step(NamedTuple):
    level: int | None
    progress: float | None = None
    """Along a ramp: how far through its level, from 0 to 1."""


@dataclass(frozen=True)
class Planner:
    silhouettes: Silhouettes
    room_for: Callable[[Section], Room]
    locked: LockedMazes

    def slots(self, collection: Collection) -> list[Slot]:
        """In the book's order."""
        seeds = section_seeds(collection)
        problems, slots, cells = Problems(), [], 0
        for pupil in collection.pupils or (None,):
            for section, seed in zip(collection.sections, seeds, strict=True):
                with problems.at(section.source.of("shape")):
                    run = self._run(section, pupil, seed)
                    slots += run
                    cells += sum(slot.recipe.cells for slot in run)
                if cells > limits.CELLS:
                    fitting = int((limits.CELLS / collection.count) ** 0.5)
                    section.source.of("count", "size").refuse(
                        f"The book would have over {limits.CELLS // 10**6} million cells. "
                        f"Lower `count`, or keep the mazes to about {fitting}x{fitting}."
                    )
        problems.raise_any()
        return slots

    def _run(self, section: Section, pupil: Pupil | None, seed: str) -> list[Slot]:
        pupil_key = pupil.key if pupil else ""
        found = (self.locked.get(Address(section.number, pupil_key, position)) for position in range(section.count))
        locked = {position: kept for position, kept in enumerate(found) if kept}
        read_shape = self.silhouettes.if_readable if len(locked) == section.count else self.silhouettes.of
        silhouette = read_shape(section, pupil)
        run = []
        for position in range(section.count):
            along, step = _place_on_ramp(section, pupil, position, locked)
            recipe = recipe_for(section, silhouette, step.level, position, along)
            slot = Slot(
                section,
                pupil,
                position,
                f"{seed}|{pupil_key}|{position}",
                step.level,
                step.progress is not None,
                recipe,
                Aim(),
            )
            run.append(_as_locked(slot, locked[position]) if position in locked else self._aimed(slot, step, locked))
        if any(max(slot.recipe.size) > limits.SIDE for slot in run):
            section.source.of("effort", "size").refuse(
                f"This needs over {limits.SIDE:,} cells on a side. Ask for less."
            )
        return run

    def _aimed(self, slot: Slot, step: _Step, locked: dict[int, LockedMaze]) -> Slot:
        recipe = slot.recipe
        if locked and step.progress == 1:
            # Another algorithm of the list may be unable to keep up with the hardest locked maze.
            hardest = max((kept.maze for kept in locked.values()), key=lambda maze: maze.effort)
            if hardest.algorithm in slot.section.mazes.algorithms:
                recipe = replace(recipe, algorithm=hardest.algorithm)
        aim = _aim(slot.section, recipe, step)
        if isinstance(aim, SizedFor):
            recipe = self.room_for(slot.section).sized(recipe, aim.effort)
        return replace(slot, recipe=recipe, aim=aim)


def _place_on_ramp(
    section: Section, pupil: Pupil | None, position: int, locked: dict[int, LockedMaze]
) -> tuple[float, _Step]:
    """How far through the section the maze is, from 0 to 1, and its level there."""
    is_after_locked = bool(locked) and position not in locked
    # Two locked mazes or more have climbed the whole ramp, so new ones carry on from its top.
    along = 1.0 if is_after_locked and len(locked) > 1 else position / max(section.count - 1, 1)
    levels = section.mazes.difficulty
    if pupil and pupil.level is not None:
        return along, _Step(pupil.level)
    if not isinstance(levels, Levels):
        return along, _Step(None)
    if not levels.is_ramp:
        return along, _Step(levels.first)
    height = levels.first + (levels.last - levels.first + 1) * along
    level = min(int(height), levels.last)
    reached = locked[max(locked)].level if is_after_locked else None
    return along, _Step(reached, 1.0) if reached is not None and level <= reached else _Step(level, height - level)


def _as_locked(slot: Slot, locked: LockedMaze) -> Slot:
    maze, level = locked
    if slot.pupil and slot.pupil.level is not None:
        # A lock leaves out a pupil's own level, and the strategy that would give it away.
        level = slot.level if slot.section.mazes.sizes else level_of(maze.effort)
        maze = replace(maze, strategy=slot.recipe.strategy)
    return replace(slot, recipe=replace(slot.recipe, size=maze.grid.size), level=level, locked=maze)


def _aim(section: Section, recipe: Recipe, step: _Step) -> Aim:
    mazes = section.mazes
    if step.level is not None:
        level = BY_RANK[step.level]
        if recipe.size:
            return LevelAtSize(level.of_algorithm if mazes.algorithms else level.of_texture)
        if step.progress is None:
            return SizedForLevel(level.target, step.level, is_on_a_ramp=False)
        low, high = level.climb
        return SizedForLevel(float(low * (high / low) ** step.progress), step.level, is_on_a_ramp=True)
    if isinstance(mazes.difficulty, EffortBand):
        low, high = mazes.difficulty.low, mazes.difficulty.high
        if recipe.size:
            return BandAtSize((low, high), may_pick_texture=not mazes.algorithms)
        return SizedForBand(min((low + high) / 2, max(1.25 * low, 30)), (low, high))
    return Aim()
