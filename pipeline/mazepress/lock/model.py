"""What a lock holds, whichever format it was stored in."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from itertools import count, product
from string import ascii_lowercase

from mazepress.base.words import counted
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.selection.slots import LockedMaze


@frozen
class Description:
    """A section as a config describes it. It is the evidence by which a locked section is recognised."""

    title: str
    settings: Mapping[str, str]
    """The keys that make its mazes, less those at their defaults."""
    count: int
    looks: Mapping[str, str] | None
    """The section's own keys that change only its looks. None in a lock that did not record them."""


@frozen_by_identity
class LockedSection:
    letter: str
    """Its identity, which no edit of the config changes. Commands name it by this."""
    description: Description
    seed: str
    seed_is_given: bool
    """False where the seed came from the book's title."""
    shape_digest: str | None = None
    """To notice a change of picture by."""
    is_set_aside: bool = False
    """The config had dropped it when the lock was last written."""
    mazes: Mapping[tuple[str, int], LockedMaze] = field(default_factory=dict)
    """By pupil's code and position, counted from 0."""
    typed: Mapping[str, str] | None = None
    """A checksum of each key as it was typed. None in a lock that did not record them."""
    given_up: tuple[str, ...] = ()
    """The fingerprints of the mazes that `unlock` has released from it."""

    @property
    def all_given_up(self) -> set[str]:
        """With those that rerolls have replaced."""
        return {*self.given_up, *(old for kept in self.mazes.values() for old in kept.replaces)}

    def code_of(self, pupil_key: str) -> str:
        return pupil_code(self.seed, pupil_key)

    def __str__(self) -> str:
        described = self.description
        facts = [f'"{described.title}"' if described.title else "untitled"]
        facts.append(counted(len(self.mazes), "maze"))
        facts += [f"{key}: {value}" for key, value in {**described.settings, **(described.looks or {})}.items()]
        return f"{self.letter} ({', '.join(facts)})"


def pupil_code(seed: str, pupil_key: str) -> str:
    """Stands for a pupil in a lock, so that the file shows no name or level. Empty outside a class set."""
    return hashlib.sha256(f"{seed}\n{pupil_key}".encode()).hexdigest()[:16] if pupil_key else ""


def without_level(kept: LockedMaze) -> LockedMaze:
    """For a pupil whose level is private. The strategy would give the level away."""
    return kept._replace(maze=replace(kept.maze, strategy=None), level=None)


def unused_letters(used: Iterable[str]) -> Iterable[str]:
    """a to z, then aa, ab and so on. `new` is a word of the pair command."""
    taken = {*used, "new"}
    words = ("".join(letters) for length in count(1) for letters in product(ascii_lowercase, repeat=length))
    return (word for word in words if word not in taken)


def fingerprints(sections: Iterable[LockedSection]) -> set[str]:
    return {kept.maze.fingerprint for section in sections for kept in section.mazes.values()}
