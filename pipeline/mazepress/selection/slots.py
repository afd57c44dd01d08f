"""One slot for each maze of the book, with its seed, level and design, before any is chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazepress import limits
from mazepress.config.spec import BookSpec, Pupil, Section
from mazepress.config.values import LEVELS
from mazepress.errors import Problems
from mazepress.maze.graph import Mix
from mazepress.maze.maze import Maze
from mazepress.selection.designs import design_for, sized_for_page
from mazepress.selection.levels import BY_RANK, level_of
from mazepress.selection.seeds import section_seeds
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.sizing import Design


class Address(NamedTuple):
    section: int
    pupil: str
    place: int
    """Counted from 0 within the section."""


@dataclass(frozen=True)
class Choice:
    """A maze with what a lock must remember about it."""

    maze: Maze
    level: int | None
    mix: Mix | None

    @property
    def difficulty(self) -> str | None:
        return None if self.level is None else LEVELS[self.level]

    def without_level(self) -> "Choice":
        """As a lock keeps it for a pupil whose level is private. The strategy would give the level away."""
        return Choice(self.maze, None, None)


@dataclass(frozen=True)
class Slot:
    section: Section
    pupil: Pupil | None
    place: int
    seed: str
    level: int | None
    progress: float | None
    """Along a ramp: how far through its level, from 0 to 1."""
    design: Design
    target: float | None = None
    """The effort that the size was chosen for, where the user gave none."""
    locked: Choice | None = None

    @property
    def address(self) -> Address:
        return Address(self.section.number, self.pupil.key if self.pupil else "", self.place)


def plan_slots(spec: BookSpec, locked: Mapping[Address, Choice], silhouettes: Silhouettes) -> list[Slot]:
    """In the book's order."""
    seeds = section_seeds(spec)
    problems, slots, cells = Problems(), [], 0
    for pupil in spec.pupils or (None,):
        for section, seed in zip(spec.sections, seeds, strict=True):
            with problems.at(section.source.place("shape")):
                run = _run(spec, section, pupil, seed, locked, silhouettes)
                if any(max(slot.design.size) > limits.SIDE for slot in run):
                    section.source.place("effort", "size").refuse(
                        f"This needs over {limits.SIDE:,} cells on a side. Ask for less."
                    )
                slots += run
                cells += sum(slot.design.cells for slot in run)
            if cells > limits.CELLS:
                fitting = int((limits.CELLS / spec.maze_count) ** 0.5)
                section.source.place("count", "size").refuse(
                    f"The book would have over {limits.CELLS // 10**6} million cells. "
                    f"Lower `count`, or keep the mazes to about {fitting}x{fitting}."
                )
    problems.raise_any()
    return slots


def _run(
    spec: BookSpec,
    section: Section,
    pupil: Pupil | None,
    seed: str,
    locked: Mapping[Address, Choice],
    silhouettes: Silhouettes,
) -> list[Slot]:
    pupil_key = pupil.key if pupil else ""
    choices = [locked.get(Address(section.number, pupil_key, place)) for place in range(section.count)]
    silhouette = silhouettes.if_readable(section, pupil) if all(choices) else silhouettes.of(section, pupil)
    # Two locked mazes or more have climbed the whole ramp, so new ones carry on from its top.
    is_ramp_climbed = section.count > 2 and choices[1] is not None
    hardest = max((choice.maze for choice in choices if choice), key=lambda maze: maze.effort, default=None)
    run: list[Slot] = []
    last_locked: int | None = None
    for place, choice in enumerate(choices):
        along = 1.0 if is_ramp_climbed and not choice else place / max(section.count - 1, 1)
        level, progress = _level(section, pupil, along)
        if progress is not None and last_locked is not None and (level or 0) <= last_locked:
            level, progress = last_locked, 1.0
        design = design_for(section, silhouette, level, place, along)
        if progress == 1.0 and hardest and not choice and hardest.algorithm in section.recipe.algorithms:
            design = replace(design, algorithm=hardest.algorithm)  # another in the list may be unable to keep up
        slot = Slot(section, pupil, place, f"{seed}|{pupil_key}|{place}", level, progress, design)
        if choice:
            slot = replace(slot, design=replace(design, size=choice.maze.grid.size), locked=_with_level(slot, choice))
            last_locked = choice.level
        elif not design.size:
            target = _target(slot)
            slot = replace(slot, design=sized_for_page(target, design, spec, section), target=target)
        run.append(slot)
    return run


def _with_level(slot: Slot, choice: Choice) -> Choice:
    """Restores what `Choice.without_level` left out."""
    if not slot.pupil or slot.pupil.level is None:
        return choice
    level = slot.level if slot.section.recipe.sizes else level_of(choice.maze.effort)
    return Choice(choice.maze, level, slot.design.mix)


def _level(section: Section, pupil: Pupil | None, along: float) -> tuple[int | None, float | None]:
    if pupil and pupil.level is not None:
        return pupil.level, None
    if not section.recipe.levels:
        return None, None
    first, last = section.recipe.levels
    if first == last:
        return first, None
    position = first + (last - first + 1) * along
    level = min(int(position), last)
    return level, position - level


def _target(slot: Slot) -> float:
    if slot.level is None:
        low, high = slot.section.recipe.effort or (0, 0)
        return min((low + high) / 2, max(1.25 * low, 30))
    level = BY_RANK[slot.level]
    if slot.progress is None:
        return level.target
    return float(level.climb[0] * (level.climb[1] / level.climb[0]) ** slot.progress)
