"""Back, spine and front on one page."""

from collections.abc import Sequence
from dataclasses import replace

from mazepress.base.printers import BLEED, SMALLEST_TEXT_PT
from mazepress.base.words import on_one_line
from mazepress.book.cover.back import back
from mazepress.book.cover.design import CoverDesign
from mazepress.book.cover.front import front
from mazepress.book.cover.palette import Palette
from mazepress.book.cover.themed import hills, themed_front
from mazepress.book.design import BookDesign
from mazepress.config.book_spec import Cover
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.errors import blame
from mazepress.graphics.colours import in_cmyk
from mazepress.graphics.document import Page
from mazepress.graphics.figures import rectangle
from mazepress.graphics.marks import Box, Figure, Mark, Text
from mazepress.units import INCH

LEAST_SPINE_TEXT_DEPTH = 1.25
"""In type sizes: a Latin line with accents and descenders, centred on its capitals."""
BETWEEN_TITLE_AND_AUTHOR = " " * 6


def cover_page(inside: BookDesign, cover: Cover, pages: int, drawings: Sequence[MazeDrawing]) -> Page:
    printing = inside.book.printing
    spine = cover.spine or (printing.printer.spine(pages, printing.paper) or 0) * INCH
    bleed, (width, height) = BLEED * INCH, printing.page
    sheet = Box(0, 0, 2 * width + spine + 2 * bleed, height + 2 * bleed)
    back_trim = Box(bleed, bleed, width, height)
    front_trim = back_trim._replace(x=back_trim.right + spine)
    theme, styles = inside.book.theme, inside.styles("cover")
    colour = cover.colour or (theme.sky if theme else styles.colour("ground"))
    palette = Palette.around(colour, styles)
    if theme and not cover.image:  # its words are outlined, so the accent needs no contrast with the sky
        palette = replace(palette, accent=styles.colour("accent"), on_accent=palette.walls)
    design = CoverDesign(inside, cover, palette, drawings)
    marks: list[Mark] = [Figure(rectangle(sheet), colour)]
    with blame(cover.source.home):
        if design.theme:
            marks += [hills(design, design.theme, sheet), *themed_front(design, design.theme, front_trim)]
        else:
            marks += front(design, front_trim, Box(front_trim.x, 0, width + bleed, sheet.height))
        marks += [*back(design, back_trim), *_spine(design, Box(back_trim.right, bleed, spine, height), pages)]
    if printing.printer.pdf_x:
        marks = [in_cmyk(mark) for mark in marks]
    return Page(sheet.width, sheet.height, marks, sheet.inset(bleed), sheet.inset(bleed + design.margin))


def _spine(design: CoverDesign, box: Box, pages: int) -> list[Mark]:
    wording, printer, style = design.book.wording, design.book.printing.printer, design.styles("cover").text("spine")
    middle = style.face.cap_height / 2
    for words in ([wording.title, wording.author], [wording.title]):
        line = style.face.shape(on_one_line(BETWEEN_TITLE_AND_AUTHOR.join(filter(None, words))))
        depth = max(LEAST_SPINE_TEXT_DEPTH, 2 * (line.top - middle), 2 * (line.bottom + middle))
        across, along = box.width - 2 * printer.spine_clearance * INCH, box.height - 2 * design.margin
        size = min(style.size, across / depth, along / line.width)
        if size >= SMALLEST_TEXT_PT and pages >= printer.spine_text_from:
            x, y = box.centre
            return [Text(x - middle * size, y - line.width * size / 2, line, size, design.colours.text, turn=1)]
    return []
