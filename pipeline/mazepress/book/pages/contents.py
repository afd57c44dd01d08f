"""The table of contents."""

import math
from functools import lru_cache

from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.headers import foot, large_heading
from mazepress.book.pages.template import Layers, Material
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Mark
from mazepress.graphics.simple_forms import rule
from mazepress.graphics.typesetting import CENTRE, LEFT, RIGHT, Paragraph


@frozen
class ContentsPage:
    first_entry: int

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        styles, height = design.styles("contents"), _row_height(design)
        heading, body = large_heading(design, number, design.label("contents"))
        marks: list[Mark] = []
        for row, (title, page) in enumerate(material.contents[self.first_entry :][: _rows_a_page(design)]):
            box = Box(body.x, body.y + row * height, body.width, height)
            with blame(design.source.of("contents")):
                marks += _entry(design, title, box.width, height - styles.points("padding")).place(box, LEFT, CENTRE)
            marks += styles.text("number").fit(str(page), box.width, height).place(box, RIGHT, CENTRE)
            marks.append(rule(box.x, box.right, box.bottom, colour=styles.colour("rule")))
        return Layers(content=heading + design.in_reading_direction(marks, body), foreground=foot(design, number))


def contents_pages(design: BookDesign, entries: int) -> list[ContentsPage]:
    rows = _rows_a_page(design)
    return [ContentsPage(page * rows) for page in range(math.ceil(entries / rows))]


def _rows_a_page(design: BookDesign) -> int:
    return max(1, int(large_heading(design, 1, "").body.height / _row_height(design)))


@lru_cache(maxsize=8)
def _row_height(design: BookDesign) -> float:
    """One height for all rows, enough for the longest title."""
    styles, width = design.styles("contents"), large_heading(design, 1, "").body.width
    tallest = max(styles.length("row"), 2 * styles.least_text)
    for section in design.collection.sections:
        with blame(section.source.of("title")):
            entry = _entry(design, section.title, width, styles.length("tallest_row"))
        tallest = max(tallest, entry.height + styles.points("padding"))
    return tallest


def _entry(design: BookDesign, title: str, width: float, height: float) -> Paragraph:
    styles = design.styles("contents")
    return styles.text("entry").fit(on_one_line(title), width - styles.length("number_column"), height)
