"""One slot for each maze of the book, with its seed, level and recipe, before any is chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from mazepress.config.book_spec import Pupil
from mazepress.config.section_spec import NAME_FIELD, Section
from mazepress.config.turns import Turn
from mazepress.config.values import LEVELS
from mazepress.maze.maze import Maze
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import Aim


class Address(NamedTuple):
    section: int
    pupil: str
    """The pupil's key, or nothing."""
    position: int
    """Counted from 0 within the section."""


class LockedMaze(NamedTuple):
    maze: Maze
    level: int | None
    turn: tuple[int, int] | None = None
    """Its turn's number and its story's, where they are not its place in the section."""


LockedMazes = Mapping[Address, LockedMaze]


@dataclass(frozen=True)
class Slot:
    section: Section
    pupil: Pupil | None
    position: int
    seed: str
    level: int | None
    is_on_a_ramp: bool
    turn: Turn
    kind: Kind
    recipe: Recipe
    aim: Aim
    locked: Maze | None = None

    @property
    def pupil_key(self) -> str:
        return self.pupil.key if self.pupil else ""

    @property
    def is_shaped(self) -> bool:
        return self.locked.grid.is_shaped if self.locked else self.recipe.silhouette is not None

    @property
    def is_woven(self) -> bool:
        return bool(self.turn.weave or (self.locked and len(self.locked.tunnels)))

    def personalised(self, text: str) -> str:
        return text.replace(NAME_FIELD, self.pupil.word) if self.pupil else text


@dataclass(frozen=True)
class Puzzle:
    """A slot with its maze."""

    number: int
    slot: Slot
    maze: Maze
    level: int | None

    @property
    def key(self) -> str:
        """The word that the solver is to write down, if there is one."""
        return self.slot.kind.key(self.maze)

    @property
    def difficulty(self) -> str | None:
        return None if self.level is None else LEVELS[self.level]


def runs_of(slots: list[Slot]) -> list[list[Slot]]:
    """A run is one section as one reader gets it."""
    return [list(run) for _, run in groupby(slots, key=lambda slot: (slot.section.number, slot.pupil_key))]
