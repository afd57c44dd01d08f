"""The page for the owner's name, and the certificate."""

from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.setting import setting_of, vista
from mazepress.book.page_parts.story import cast_among_decoration
from mazepress.book.pages.template import Layers, Material
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.graphics.frames import frame
from mazepress.graphics.marks import Box, Figure, Mark, Tagged
from mazepress.graphics.simple_forms import rule, star
from mazepress.graphics.typesetting import CENTRE
from mazepress.notation.values import LEVELS

OWNERS_TURN, CERTIFICATES_TURN = 1, 2
"""Among the book's scenes. The title page has the first."""
CERTIFICATE_WORDS = (0.035, 0.63)
"""The part of a plain certificate's height that a panel holds."""
LEAST_CERTIFICATE = 55
"""A plain one's height, in the least size of type."""


@frozen
class BelongsToPage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        page, heading = design.geometry.content(number), design.label("belongs_to")
        if setting := setting_of(design, material.puzzles, OWNERS_TURN):
            panel = _panel(design, page, "panel_top", "owner_to")
            marks = [*_words(design, panel, "title", heading, 0.07, 0.58), _line(design, panel, 0.87, 0.09)]
            return Layers(vista(design, setting, page, _below(panel, page), [panel], "owner"), marks)
        marks = _words(design, page, "title", heading, 0.1, 0.28)
        return Layers(_decoration(design, page, 0.5, first_character=2), [*marks, _line(design, page, 0.4, 0.14)])


@frozen
class CertificatePage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        page = design.geometry.content(number)
        if setting := setting_of(design, material.puzzles, CERTIFICATES_TURN):
            panel, (top, bottom) = _panel(design, page, "certificate_top", "certificate_to"), CERTIFICATE_WORDS
            # The panel grows where its smallest words would not fit.
            height = max(panel.height / (bottom - top), min(page.height, LEAST_CERTIFICATE * design.least_text))
            panel = panel._replace(height=height * (bottom - top))
            marks = _award(design, panel._replace(y=panel.y - top * height, height=height))
            return Layers(vista(design, setting.cheering(), page, _below(panel, page), [panel], "certificate"), marks)
        return Layers(_decoration(design, page, 0.63), _award(design, page))


def _award(design: BookDesign, page: Box) -> list[Mark]:
    return [
        *_words(design, page, "title", design.label("certificate"), 0.05, 0.16),
        *_stars(design, page.band(0.17, 0.22)),
        *_words(design, page, "text", design.label("awarded_to"), 0.24, 0.29),
        _line(design, page, 0.37, 0.14),
        *_words(design, page, "text", design.label("awarded_for"), 0.39, 0.45),
        *_words(design, page, "book", on_one_line(design.wording.title), 0.45, 0.52),
        _line(design, page, 0.58, 0.34),
        *_words(design, page, "small", design.label("date"), 0.585, 0.615),
    ]


def _panel(design: BookDesign, page: Box, top: str, bottom: str) -> Box:
    styles = design.styles("vista")
    return page.band(styles.number(top), styles.number(bottom)).inset(styles.number("panel_side") * page.width, 0)


def _below(panel: Box, page: Box) -> Box:
    return page.cut(top=panel.bottom - page.y)


def _words(design: BookDesign, page: Box, style: str, text: str, top: float, bottom: float) -> list[Mark]:
    """Between two shares of the page's height."""
    styles = design.styles("keepsake")
    box = page.band(top, bottom).inset(styles.number("side") * page.width, 0)
    height = max(box.height, design.least_line)
    with blame(design.source.of("labels", "title")):
        return styles.text(style).fit(text, box.width, height, even=True).place(box, CENTRE, CENTRE)


def _line(design: BookDesign, page: Box, down: float, side: float) -> Mark:
    line = page.inset(side * page.width, 0)
    return rule(line.x, line.right, page.y + down * page.height, design.styles("keepsake").points("rule"))


def _stars(design: BookDesign, row: Box) -> list[Mark]:
    fill = design.styles("cover").colour("accent") if design.printing.is_in_colour else None
    x, y = row.centre
    places = (x + (rank - len(LEVELS) // 2) * 1.3 * row.height for rank in range(len(LEVELS)))
    width = design.styles("keepsake").points("rule")
    return [Figure(star(place, y, row.height / 2), fill, design.colouring.headings, width) for place in places]


def _decoration(design: BookDesign, page: Box, top: float, first_character: int = 0) -> list[Mark]:
    """The theme's characters, or else a small round maze, below a share of the page's height."""
    area = page.band(top, 0.92).inset(design.styles("keepsake").number("side") * page.width, 0)
    if theme := design.book.theme:
        return cast_among_decoration(design, theme, page, area, first_character)
    drawing = design.ornament("circle", (4,), "rounded", ends="center")
    border = frame("double", page, design.styles("frame").length("depth"), design.colouring.headings)
    return [Tagged("Art", border), Tagged("Art", [drawing.walls(drawing.place(area))])]
