"""Lets a kind of puzzle put its own marks on the drawing of its maze."""

from collections.abc import Sequence

from mazepress.base.arrays import Floats
from mazepress.drawing.items import BASELINE
from mazepress.drawing.placement import Placement
from mazepress.drawing.renderers.renderer import Renderer
from mazepress.drawing.style import MazeStyle
from mazepress.frozen import frozen
from mazepress.graphics.flattening import as_figures
from mazepress.graphics.marks import Colour, Mark, Text
from mazepress.puzzles.kinds import kind_of

LARGEST_SIGN = 44
"""Points."""


@frozen
class PlacedBoard:
    """The `Board` that a kind is given."""

    renderer: Renderer
    placement: Placement
    style: MazeStyle
    is_answer: bool
    is_a_lesson: bool = False

    def marks(self) -> list[Mark]:
        maze = self.renderer.maze
        return kind_of(maze).marks(maze, self)

    def as_a_picture(self) -> list[Mark]:
        """Its marks with no tags and with outlines for letters, for where `check` is not to read them."""
        return list(as_figures(self.marks()))

    @property
    def shows_the_route(self) -> bool:
        return self.is_answer or self.is_a_lesson

    @property
    def ink(self) -> Colour:
        return self.style.inks.walls

    @property
    def ground(self) -> Colour:
        return self.style.inks.ground

    @property
    def tint(self) -> Colour:
        return self.style.inks.verge

    @property
    def route_ink(self) -> Colour:
        return self.style.inks.route

    def on_page(self, points: Floats) -> Floats:
        return self.placement.to_page(self.renderer.grid, points)

    def text(self, text: str, x: float, y: float, size: float) -> Mark:
        items = self.style.items
        assert items
        line = items.face.shape(text)
        size = size if self.is_a_lesson else max(items.least_size, min(size, LARGEST_SIGN))
        return Text(x - line.width * size / 2, y + BASELINE * size, line, size, self.ink)

    @property
    def room(self) -> float:
        return self.style.widths(self.renderer.grid.tiling).room_for_an_item(self.placement.cell)

    def places(self, cells: Sequence[int]) -> Floats:
        return self.placement.to_page(self.renderer.grid, self.renderer.item_places()[list(cells)])

    def items(self, items: Sequence[tuple[int, str]]) -> list[Mark]:
        """On an answer each has a plate, so that it can be read over the route's line."""
        if not (items and self.style.items):
            return []
        cells, texts = zip(*items, strict=True)
        plate = self.style.inks.ground if self.is_answer else None
        return [self.style.items.marks(texts, self.places(cells), self.room, self.ink, plate)]
