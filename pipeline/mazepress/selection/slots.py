"""One slot for each maze of the book, with its seed, level and recipe, before any is chosen."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from mazepress.config.book_spec import Pupil
from mazepress.config.section_spec import Section
from mazepress.frozen import frozen
from mazepress.maze.maze import Maze
from mazepress.notation.shapes import NAME_FIELD
from mazepress.notation.values import LEVELS
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import Aim
from mazepress.selection.stories import ThemePick
from mazepress.selection.turns import Turn


class Address(NamedTuple):
    section: int
    pupil: str
    """The pupil's key, or nothing."""
    position: int
    """Counted from 0 within the section."""


class LockedMaze(NamedTuple):
    maze: Maze
    level: int | None
    turn: int
    """Its turn among the values of its section's lists. A sorted ramp makes that differ from its place."""
    pick: ThemePick | None = None
    story_number: int | None = None
    """Older locks hold no pick, but only this: which of the theme's stories it had."""
    name_code: str | None = None
    """If it is made from a pupil's name, a code of that name, to notice a change by."""
    replaces: tuple[str, ...] = ()
    """The fingerprints of the mazes that were rerolled in its place."""


LockedMazes = Mapping[Address, LockedMaze]


class Concession(Enum):
    """What the user did not ask for, and gave way so that a maze fits its page."""

    LOGIC = auto()
    SCENE = auto()
    PATTERN = auto()
    PICTURES = auto()
    SIZE = auto()
    LEVEL = auto()


@frozen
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
    picture_share: float = 1
    """Of the usual size of its large pictures."""
    concessions: frozenset[Concession] = frozenset()

    def conceding(self, *concessions: Concession) -> "Slot":
        return replace(self, concessions=self.concessions.union(concessions))

    @property
    def pupil_key(self) -> str:
        return self.pupil.key if self.pupil else ""

    @property
    def address(self) -> Address:
        return Address(self.section.number, self.pupil_key, self.position)

    @property
    def is_shaped(self) -> bool:
        if self.kind.is_in_pieces:
            return False
        return self.locked.grid.is_shaped if self.locked else self.recipe.silhouette is not None

    @property
    def is_a_scene(self) -> bool:
        return self.locked.grid.roads is not None if self.locked else self.turn.has_roads

    @property
    def is_woven(self) -> bool:
        return bool(self.turn.weave or (self.locked and len(self.locked.tunnels)))

    @property
    def headline(self) -> str:
        return self.personalised(self.turn.headline)

    @property
    def instructions(self) -> str:
        return self.personalised(self.section.instructions_for(type(self.kind)))

    def personalised(self, text: str) -> str:
        return text.replace(NAME_FIELD, self.pupil.word) if self.pupil else text


@frozen
class Puzzle:
    """A slot with its maze."""

    number: int
    slot: Slot
    maze: Maze
    level: int | None

    @property
    def word(self) -> str:
        """The word that the solver is to write down, if there is one."""
        return self.slot.kind.word(self.maze)

    @property
    def difficulty(self) -> str | None:
        return None if self.level is None else LEVELS[self.level]


def runs_of(slots: list[Slot]) -> list[list[Slot]]:
    """A run is one section as one reader gets it."""
    return [list(run) for _, run in groupby(slots, key=lambda slot: (slot.section.number, slot.pupil_key))]
