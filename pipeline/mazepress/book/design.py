"""What all the pages of one book share."""

from dataclasses import dataclass
from functools import cached_property

from mazepress.book.assets import Assets, inks_of
from mazepress.book.geometry import PageGeometry
from mazepress.book.theming import Styles
from mazepress.config.book_spec import Book
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import Box, Mark
from mazepress.graphics.typesetting import mirrored
from mazepress.maze.grid import Size
from mazepress.puzzles.classic import make_maze
from mazepress.puzzles.recipe import Recipe

BRIDGES_IN_AN_ORNAMENT = 60


@dataclass(frozen=True, eq=False)
class BookDesign:
    book: Book
    assets: Assets
    page_count: int

    @cached_property
    def geometry(self) -> PageGeometry:
        return PageGeometry(self.book.printing, self.book.theme["page"], self.page_count)

    def styles(self, part: str) -> Styles:
        return self._styles[part]

    @cached_property
    def _styles(self) -> dict[str, Styles]:
        return {name: Styles(part, self.assets.fonts, self.geometry.scale) for name, part in self.book.theme.items()}

    def label(self, name: str) -> str:
        return self.book.wording.labels[name]

    def in_reading_direction(self, marks: list[Mark], box: Box) -> list[Mark]:
        """Templates lay words out from the left. This turns that round for a language that runs from the right."""
        return mirrored(marks, box) if self.book.wording.is_right_to_left else marks

    def ornament(self, tiling: str, size: Size, style: str, ends: str = "border", woven: bool = False) -> MazeDrawing:
        """A maze that is none of the book's puzzles, so showing its route gives nothing away."""
        recipe = Recipe(tiling, size, ends=ends, weave=BRIDGES_IN_AN_ORNAMENT if woven else 0)
        maze = make_maze(recipe, f"ornament {self.book.collection.seed}")
        return MazeDrawing(
            maze, MazeStyle(inks_of(self.book.theme), style, woven=woven, label_depth=self.assets.end_labels.depth)
        )
