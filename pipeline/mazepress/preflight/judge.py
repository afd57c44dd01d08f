"""What a kind of puzzle must show on its pages, beyond the walls and markers that every maze must."""

from collections.abc import Iterator
from typing import ClassVar

from mazepress.frozen import frozen
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.items import Items
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.reading import Reading
from mazepress.preflight.routes import drawn_route_fault
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Sheet

Signs = list[tuple[int, str]]
"""Cells, each with something that stands in it."""


@frozen
class Evidence:
    """What was read off a puzzle's page."""

    sheet: Sheet
    geometry: Geometry
    reading: Reading
    items: Items
    ways: Ways
    """Through the walls, from the start."""
    start: int
    finish: int


class Judge:
    """For one maze. Each fault completes the sentence "maze 7 …"."""

    name: ClassVar[str]
    proves: ClassVar[str] = ""
    """What it proves of the items, for the table that `check` prints."""
    reads_items: ClassVar[bool] = False
    is_known_by_its_items: ClassVar[bool] = False
    """They count in its fingerprint."""
    has_several_ways: ClassVar[bool] = False
    """Its walls must leave more than one way, so that its rule has something to decide."""
    has_a_guide: ClassVar[bool] = False
    """It is one road with no fork, and dots along it."""
    is_in_pieces: ClassVar[bool] = False
    """Only its rule joins the parts of its grid."""
    judges_its_answer: ClassVar[bool] = False
    """Its answer is more than a line and the items on it, so `answer_fault` reads it."""

    def __init__(self, maze: ListedMaze) -> None:
        self.maze, self.terms = maze, maze.terms

    def known_by(self, seen: Evidence) -> Signs:
        """What counts in its fingerprint besides its walls."""
        return list(seen.items.items()) if self.is_known_by_its_items else []

    def answer_fault(self, answer: Evidence, way: list[int], signs: Signs) -> str | None:
        """`way` and `signs` are the puzzle's."""
        return None

    def wall_faults(self, seen: Evidence) -> Iterator[str]:
        return iter(())

    def way(self, seen: Evidence) -> list[int] | str:
        """The cells of its solution, or else the fault that leaves it without one."""
        return seen.ways.shortest_to(seen.finish)

    def item_faults(self, seen: Evidence, way: list[int]) -> Iterator[str]:
        return iter(())

    def word(self, items_on_the_way: list[str]) -> str:
        """What its answer must give in writing."""
        return ""

    def route_fault(self, answer: Reading, way: list[int]) -> str | None:
        return drawn_route_fault(answer, way, is_the_only_right_way=self.has_several_ways)
