"""The words and pictures that a config puts on its pages, in plain values."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mazepress.frozen import frozen
from mazepress.maze.grid import Grid
from mazepress.preflight.likeness import Likeness


class NamedLikeness(NamedTuple):
    name: str
    likeness: Likeness | None
    """None where the picture's file cannot be read."""


class Story(NamedTuple):
    """A headline with the pictures that belong to it."""

    headline: str
    """It may be empty, and it may hold "{name}"."""
    pictures: tuple[NamedLikeness, ...]
    """At the start and at the finish. There are none where the markers are arrows."""
    scene: str = ""
    """The only scene that it may be told in, if there is such a one."""


class LockedContent(NamedTuple):
    """What a lock keeps with a maze, whatever the config would give it today."""

    story: Story
    terms: Mapping[str, Any]
    """These take the place of its section's."""


class RoomContent(NamedTuple):
    words: str
    """They may hold "{name}"."""
    picture: NamedLikeness | None


@frozen
class SectionContent:
    is_a_worksheet: bool
    head: tuple[str, ...]
    """What stands at the top of each page, besides the section's title and the pupil's name."""
    stories: tuple[Story, ...]
    """Each of its mazes that is not locked has one of these."""
    has_large_pictures: bool
    """Such pictures stand beside arrows, not in their place."""
    least_path: float
    """What `min_path` asks of the book's own pages, which a booklet may shrink. It is 0 if there is none."""
    room: RoomContent
    starts: tuple[str, ...]
    """The words at the two starts of routes that meet, where they are not the usual one."""


@frozen
class BookContent:
    intro: str
    blurb: str
    badges: tuple[str, ...]
    points: tuple[str, ...]
    """These three are for the cover."""
    logo: Likeness | None
    example_cells: int
    """Along each side of the solved example."""
    example_scene: Grid | None
    """It takes that one's place in a book with scenes."""
    locked: Mapping[str, LockedContent]
    """By the maze's fingerprint."""
