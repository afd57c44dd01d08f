"""What all the pages of one book share."""

from dataclasses import replace
from functools import cached_property

from mazepress.base.printers import LARGE_PRINT_IN_ANSWERS_PT, LARGE_PRINT_PT, SMALLEST_TEXT_PT
from mazepress.book.house_style.colouring import Colouring, colouring_of
from mazepress.book.house_style.geometry import PageGeometry
from mazepress.book.house_style.scaled_styles import Styles
from mazepress.book.resources.loading import Assets
from mazepress.config.book_spec import Book, Collection, Parts, Printing, Wording
from mazepress.config.section_spec import Section
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.pictures import Art
from mazepress.drawing.style import MazeStyle
from mazepress.errors import SourceMap, blame
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.marks import Box, Mark
from mazepress.graphics.typesetting import Paragraph, mirrored
from mazepress.maze.grid import Size
from mazepress.notation.pictures import PictureChoice
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import Recipe

BRIDGES_IN_AN_ORNAMENT = 60
TALLEST_SCRIPT = 1.7
"""In ems."""


@frozen_by_identity
class BookDesign:
    book: Book
    assets: Assets
    page_count: int = 0
    """The gutter widens with it. Until the pages are counted, the gutter is at its narrowest."""
    is_for_answers: bool = False

    @property
    def printing(self) -> Printing:
        return self.book.printing

    @property
    def wording(self) -> Wording:
        return self.book.wording

    @property
    def parts(self) -> Parts:
        return self.book.parts

    @property
    def collection(self) -> Collection:
        return self.book.collection

    @property
    def source(self) -> SourceMap:
        return self.book.source

    @cached_property
    def on_answers(self) -> "BookDesign":
        """In large print their text may be smaller."""
        return replace(self, is_for_answers=True) if self.printing.large_print else self

    @property
    def least_text(self) -> float:
        if not self.printing.large_print:
            return SMALLEST_TEXT_PT
        return LARGE_PRINT_IN_ANSWERS_PT if self.is_for_answers else LARGE_PRINT_PT

    @property
    def least_line(self) -> float:
        """The height that a line of the smallest text needs, in any script."""
        return TALLEST_SCRIPT * self.least_text

    @cached_property
    def footer(self) -> Paragraph | None:
        if not self.wording.footer:
            return None
        geometry = PageGeometry(self.printing, self.book.page_styles["page"], self.page_count)
        least = LARGE_PRINT_PT if self.printing.large_print else SMALLEST_TEXT_PT
        style = Styles(self.book.page_styles["foot"], self.assets.fonts, geometry.scale, least_text=least).text(
            "footer"
        )
        with blame(self.source.of("footer", "copyright", "author", "subtitle")):
            return style.fit(self.wording.footer, *geometry.content(1).band(0, 0.2)[2:], even=True)

    @cached_property
    def geometry(self) -> PageGeometry:
        footer = self.footer.height + self.footer.size / 2 if self.footer else 0
        return PageGeometry(self.printing, self.book.page_styles["page"], self.page_count, footer)

    def styles(self, part: str) -> Styles:
        return self._styles[part]

    @cached_property
    def _styles(self) -> dict[str, Styles]:
        fonts, scale, headings = self.assets.fonts, self.geometry.scale, self.colouring.headings
        return {
            name: Styles(part, fonts, scale, headings, self.least_text) for name, part in self.book.page_styles.items()
        }

    @cached_property
    def colouring(self) -> Colouring:
        """Of the pages that belong to no section."""
        return colouring_of(self.book, self.book.theme)

    def art(self, picture: PictureChoice) -> Art:
        return self.assets.picture_store.art(picture, self.printing.is_in_colour)

    def shared_maze_style(self, section: Section) -> MazeStyle:
        """As far as it is the same for all the section's mazes."""
        labels = self.assets.end_labels
        return MazeStyle(
            inks=colouring_of(self.book, section.theme).inks,
            wall=section.looks.wall,
            picture_size=self._picture_size(section),
            label_depth=labels.depth,
            label_width=labels.width,
            least_text=self.least_text,
            least_path=section.looks.min_path or 0,
            has_fine_markers=self.book.has_adult_pages,
        )

    def _picture_size(self, section: Section) -> float | None:
        if section.looks.marker_size or not section.theme:
            return section.looks.marker_size
        styles, (width, height) = self.styles("story"), self.printing.page
        columns, rows = section.layout.columns_and_rows((width, height))
        size, width, height = styles.length("character"), width / columns, height / rows
        return min(size, styles.number("tallest_character") * height, styles.number("widest_character") * width)

    def label(self, name: str) -> str:
        return self.wording.labels[name]

    def in_reading_direction(self, marks: list[Mark], box: Box) -> list[Mark]:
        """Templates lay words out from the left. This turns that round for a language that runs from the right."""
        return mirrored(marks, box) if self.wording.is_right_to_left else marks

    def ornament(self, tiling: str, size: Size, style: str, ends: str = "border", woven: bool = False) -> MazeDrawing:
        """A maze that is none of the book's puzzles, so showing its route gives nothing away."""
        recipe = Recipe(tiling, size, "backtracker", ends=ends, weave=BRIDGES_IN_AN_ORNAMENT if woven else 0)
        maze = make_maze(recipe, f"ornament {self.collection.seed}")
        labels, inks = self.assets.end_labels, self.colouring.inks
        plain = MazeStyle(inks, style, woven=woven, has_fine_markers=self.book.has_adult_pages)
        return MazeDrawing(
            maze, replace(plain, label_depth=labels.depth, label_width=labels.width, least_text=self.least_text)
        )
