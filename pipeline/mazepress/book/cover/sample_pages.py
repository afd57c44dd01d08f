"""The book's own pages, as sheets of paper that a cover shows."""

from dataclasses import replace
from functools import cached_property

from mazepress.book.cover.miniature import has_pixels, miniature, turned
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.maze_sizes import maze_style
from mazepress.book.pages.maze_pages import PuzzlePage
from mazepress.book.pages.template import Material
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.frozen import frozen
from mazepress.graphics.marks import WHITE, Box, Colour, Figure, Mark, Marker
from mazepress.graphics.simple_forms import rounded_rectangle

EDGE, SHADOW, CORNER = 0.007, 0.02, 0.015
"""As shares of a sheet's shorter side."""
BORDER = 0.025
"""Of white, around a page whose picture runs to its edges. It would else be lost among the cover's own colours."""


@frozen
class Sheet:
    marks: list[Mark]
    paper: Box

    def scale_within(self, box: Box) -> float:
        """Pixels are never enlarged, since they would then print too coarsely."""
        scale = min(box.width / self.paper.width, box.height / self.paper.height)
        return min(1, scale) if has_pixels(self.marks) else scale

    def shown(self, box: Box, degrees: float, edge: Colour, shadow: Colour) -> Mark:
        """As large as the box allows before it is tilted, and in the box's middle."""
        scale, side = self.scale_within(box), min(self.paper[2:])
        degrees = 0 if has_pixels(self.marks) else degrees
        outline = self.paper.inset(-EDGE * side)
        below = outline._replace(x=outline.x + SHADOW * side, y=outline.y + SHADOW * side)
        backing = [
            Figure(rounded_rectangle(below, CORNER * side), shadow),
            Figure(rounded_rectangle(outline, CORNER * side), edge),
            Figure(rounded_rectangle(self.paper, (CORNER - EDGE) * side), WHITE),
        ]
        x, y = turned(*self.paper.centre, degrees)
        small = miniature([*backing, *self.marks], scale, degrees)
        return replace(small, x=box.centre[0] - x * scale, y=box.centre[1] - y * scale)


@frozen
class SamplePages:
    design: BookDesign
    material: Material

    @cached_property
    def in_colour(self) -> "SamplePages":
        """The same pages, as they would print in colour."""
        if self.design.printing.is_in_colour:
            return self
        book = replace(self.design.book, printing=replace(self.design.printing, ink="color"))
        design = replace(self.design, book=book)
        drawings = [MazeDrawing(puzzle.maze, maze_style(design, puzzle.slot)) for puzzle in self.material.puzzles]
        return SamplePages(design, replace(self.material, drawings=drawings))

    def sheet(self, index: int, route_shown: float = 0) -> Sheet:
        """The page that holds this maze, with a share of its route drawn in. No pupil's name heads it."""
        pages, section = self.material.puzzle_pages, self.material.puzzles[index].slot.section
        number = pages[index]
        indexes = [other for other, page in pages.items() if page == number]
        layers = PuzzlePage(section, None, indexes).fill(self.design, number, self.material)
        marks, drawing = layers.marks, self.material.drawings[index]
        if route_shown and drawing.maze.has_ends:
            placement = layers.puzzles[indexes.index(index)].placement
            # The character stands on the line, and is not struck through by it.
            marks = [*marks, drawing.route(placement, drawing.style, route_shown)]
            marks.sort(key=lambda mark: isinstance(mark, Marker))
        page = self.design.geometry.page(number, [])
        border = BORDER * min(page.width, page.height) if self.design.printing.bleed else 0
        return Sheet(marks, Box(0, 0, page.width, page.height).inset(-border))

    def spread_over_the_book(self, count: int, among: list[int]) -> list[int]:
        """Mazes from the first of these to the last, each on a page of its own."""
        firsts = sorted({self.material.puzzle_pages[index]: index for index in reversed(among)}.values())
        count = min(count, len(firsts))
        return [firsts[round(place * (len(firsts) - 1) / max(count - 1, 1))] for place in range(count)]
