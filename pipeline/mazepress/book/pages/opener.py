"""The page that opens a section."""

from collections.abc import Sequence

from mazepress.book.house_style.colouring import colouring_of
from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.archway import archway
from mazepress.book.page_parts.setting import setting_of, vista
from mazepress.book.pages.template import Layers, Material
from mazepress.config.section_spec import Section
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Mark
from mazepress.graphics.typesetting import CENTRE, TOP, Paragraph
from mazepress.puzzles.kinds import kind_of


@frozen
class OpenerPage:
    section: Section
    title: str
    indexes: range
    """Of the section's mazes in the book."""

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        styles, page = design.styles("opener"), design.geometry.content(number)
        column = page.inset(styles.number("side") * page.width, 0)
        blocks = self._words(design, column.width, styles.number("tallest_words") * page.height)
        gap = styles.length("gap")
        words = column._replace(height=sum(block.height + gap for block in blocks) - gap)
        own = slice(self.indexes.start, self.indexes.stop)  # a preview holds only some of them
        puzzles, drawings = material.puzzles[own], material.drawings[own]
        scene = next((puzzle.slot.turn.scene for puzzle in puzzles if puzzle.slot.turn.scene), None)
        if scene and (setting := setting_of(design, material.puzzles, self.section.number, scene)):
            on_a_panel = design.styles("vista")
            padding = on_a_panel.length("padding")
            words = words._replace(y=page.y + on_a_panel.number("panel_top") * page.height + padding)
            board = words.inset(-padding)
            art = vista(design, setting, page, page.cut(top=board.bottom - page.y), [board], f"opener {number}")
        else:
            below = words.height + styles.length("above_words")
            arch = _arch_in(design, page, below)
            words = words._replace(y=arch.bottom + below - words.height)
            art = [archway(design, self._shown(design, drawings), arch)]
        marks: list[Mark] = []
        for block in blocks:
            marks += block.place(words, CENTRE, TOP)
            words = words.cut(top=block.height + gap)
        return Layers(art, marks)

    def _words(self, design: BookDesign, width: float, height: float) -> list[Paragraph]:
        styles, section = design.styles("opener"), self.section
        ink = colouring_of(design.book, section.theme).headings
        with blame(section.source.of("title", "opener")):
            style = styles.text("title").coloured(ink)
            title = style.fit(self.title, width, styles.number("tallest_title") * height, even=True)
        if not section.looks.opener:
            return [title]
        with blame(section.source.of("opener")):
            return [title, styles.text("text").fit(section.looks.opener, width, height - title.height, even=True)]

    @staticmethod
    def _shown(design: BookDesign, drawings: Sequence[MazeDrawing]) -> MazeDrawing:
        """The richest maze that is a picture by its walls alone, as a scene or a logic maze is not."""
        with_walls = [one for one in drawings if not (one.style.is_a_scene or kind_of(one.maze).draws_its_route)]
        return max(with_walls or [design.ornament("square", (12, 16), "rounded")], key=lambda one: one.maze.grid.cells)


def _arch_in(design: BookDesign, page: Box, below: float) -> Box:
    """Together with what stands `below` it, the arch is a little above the middle of the page."""
    styles = design.styles("opener")
    proportions = styles.number("arch_proportions")
    widest, tallest = styles.number("widest_arch") * page.width, styles.number("tallest") * page.height - below
    height = min(widest * proportions, tallest)
    top = page.y + styles.number("space_above") * (page.height - height - below)
    return Box(page.centre[0] - height / proportions / 2, top, height / proportions, height)
