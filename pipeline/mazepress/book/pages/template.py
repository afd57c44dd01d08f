"""What a template is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple, Protocol

from mazepress.book.house_style.design import BookDesign
from mazepress.drawing.markers import Spot
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Mark, Marker
from mazepress.selection.slots import Puzzle


class ContentsEntry(NamedTuple):
    title: str
    page: int


@frozen
class Material:
    """What the pages of a book show and refer to. The sequences have one item for each maze."""

    puzzles: Sequence[Puzzle]
    drawings: Sequence[MazeDrawing]
    puzzle_pages: Mapping[int, int]
    """By the maze's index."""
    contents: Sequence[ContentsEntry]


@frozen
class PlacedMaze:
    """Where on a page a maze went."""

    index: int
    page: int
    box: Box
    panel: Box
    markers: list[Marker]
    spots: list[Spot]
    corridor: float
    """The narrowest."""
    placement: Placement
    """For drawing more onto the maze, as a cover does."""
    headline: str = ""


@frozen
class Layers:
    """A page's marks, from the back to the front."""

    ground: Sequence[Mark] = ()
    content: Sequence[Mark] = ()
    foreground: Sequence[Mark] = ()
    puzzles: Sequence[PlacedMaze] = field(default=(), kw_only=True)
    answers: Sequence[PlacedMaze] = field(default=(), kw_only=True)
    is_finished: bool = field(default=False, kw_only=True)
    """Nothing is printed over it, not even the footer."""

    @property
    def marks(self) -> list[Mark]:
        return [*self.ground, *self.content, *self.foreground]


class Template(Protocol):
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        """`number` is the page's."""


@frozen
class BlankPage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        return Layers()
