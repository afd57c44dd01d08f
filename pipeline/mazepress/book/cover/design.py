"""What the three panels of a cover share."""

from collections.abc import Sequence
from dataclasses import replace

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.book.cover.miniature import miniature
from mazepress.book.cover.palette import Palette
from mazepress.book.cover.sample_pages import SamplePages
from mazepress.book.house_style.colouring import VERGE
from mazepress.book.house_style.design import BookDesign
from mazepress.book.house_style.scaled_styles import LETTER_WIDTH, Styles
from mazepress.config.book_spec import Book, Cover
from mazepress.config.cover import FOR_A_THEME
from mazepress.config.theme_spec import Theme
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.pictures import Art
from mazepress.drawing.placement import Placement
from mazepress.drawing.style import Inks
from mazepress.frozen import frozen
from mazepress.graphics.colours import blend
from mazepress.graphics.marks import WHITE, Box, Figure, Mark
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.notation.pictures import PictureChoice
from mazepress.units import INCH

STAND_IN_SIDES = (8, 10, 12, 14)


@frozen
class CoverDesign:
    inside: BookDesign
    cover: Cover
    name: str
    colours: Palette
    samples: SamplePages

    @property
    def drawings(self) -> Sequence[MazeDrawing]:
        return self.samples.material.drawings

    @property
    def volumes_before(self) -> int:
        return (self.book.volume or 1) - 1

    @property
    def book(self) -> Book:
        return self.inside.book

    @property
    def margin(self) -> float:
        styles, printer = self.styles("cover"), self.book.printing.printer
        printers = max(printer.cover_margin, printer.hinge) * INCH
        return max(printers + styles.points("beyond_printers_margin"), styles.length("margin"))

    def styles(self, part: str) -> Styles:
        """Unlike the inside, a cover scales all the way down."""
        return replace(
            self.inside.styles(part), scale=min(self.book.printing.page) / LETTER_WIDTH, least_text=SMALLEST_TEXT_PT
        )

    @property
    def theme(self) -> Theme | None:
        return self.book.theme if self.name in FOR_A_THEME else None

    def as_bound(self, box: Box, panel: Box) -> Box:
        """Designs are laid out for a book bound on the left. For any other, this mirrors a box within its panel."""
        return box._replace(x=panel.x + panel.right - box.right) if self.book.printing.binds_on_the_right else box

    def art(self, picture: PictureChoice) -> Art:
        return self.inside.assets.picture_store.art(picture, in_colour=True)

    def pattern(self, rows_of: Box, trim: Box) -> Mark:
        """A faint maze behind the cards."""
        styles = self.styles("cover")
        inset, columns = styles.points("pattern_inset"), int(styles.number("pattern_columns"))
        band = rows_of._replace(x=trim.x, width=trim.width).inset(inset, 0)
        band = band.cut(bottom=max(0, band.bottom - trim.bottom + inset))
        cell = band.width / columns
        rows = max(2, int(band.height / cell))
        cell = min(cell, band.height / rows)
        drawing = replace(self.inside.ornament("square", (columns, rows), "rounded"), is_closed=True)
        box = Box.around(*band.centre, columns * cell, rows * cell)
        placement = Placement(band, box, cell, styles.number("pattern_wall") * cell, 0, 0)
        return drawing.walls(
            placement, self._inks._replace(walls=self.colours.pattern, ground=WHITE)
        )  # white is left unpainted

    def legible_in(self, box: Box) -> list[MazeDrawing]:
        """The book's mazes that can be shown this small, or else some made for the purpose."""
        styles = self.styles("cover")
        legible = [
            drawing
            for drawing in self.drawings
            if self._cell_in(drawing, box)
            >= styles.points("least_road_cell" if drawing.style.has_roads else "least_cell")
        ]
        return legible or [self.inside.ornament("square", (side, side), "lines") for side in STAND_IN_SIDES]

    def tight_card(self, drawing: MazeDrawing, box: Box) -> Box:
        """The card within `box` that leaves an even border around the maze."""
        return self._maze_box(drawing, box).inset(-self.padding(box))

    def card(self, drawing: MazeDrawing, box: Box, card: Box, route_shown: float = 0) -> list[Mark]:
        """The maze, as large as `box` allows, on a card."""
        style, cell = replace(drawing.style, wall=None, inks=self._inks), self._cell_in(drawing, box)
        placement = Placement.of(card, self._maze_box(drawing, box), cell, drawing.maze.grid.tiling, style)
        corner = self.styles("cover").number("card_corner") * min(card.width, card.height)
        marks = [Figure(rounded_rectangle(card, corner), self.colours.card), drawing.walls(placement, self._inks)]
        if route_shown and drawing.maze.has_ends:
            marks.append(drawing.route(placement, style, route_shown))
        return [miniature(marks, 1)]

    @property
    def _inks(self) -> Inks:
        verge = blend(self.colours.card, self.colours.walls, VERGE)
        return Inks(self.colours.walls, self.colours.card, self.colours.route, verge, shadow=None)

    def padding(self, box: Box) -> float:
        return self.styles("cover").number("card_padding") * min(box.width, box.height)

    def _cell_in(self, drawing: MazeDrawing, box: Box) -> float:
        inner, (_, _, width, height) = box.inset(self.padding(box)), drawing.maze.grid.bounds
        return min(inner.width / width, inner.height / height)

    def _maze_box(self, drawing: MazeDrawing, box: Box) -> Box:
        cell, (_, _, width, height) = self._cell_in(drawing, box), drawing.maze.grid.bounds
        return Box.around(*box.centre, width * cell, height * cell)
