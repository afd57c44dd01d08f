"""Labelled lines to write on."""

from mazepress.book.house_style.design import BookDesign
from mazepress.config.section_spec import Section
from mazepress.errors import SourceLocation, blame
from mazepress.graphics.marks import Box, Mark
from mazepress.graphics.simple_forms import rule
from mazepress.graphics.typesetting import BOTTOM, LEFT


def fields_to_fill(design: BookDesign, row: Box, section: Section) -> list[Mark]:
    marks: list[Mark] = []
    for place, label in enumerate(section.looks.fields):
        width = row.width / len(section.looks.fields)
        box = row._replace(x=row.x + place * width, width=width).inset(0.04 * width, 0)
        marks += line_to_fill(design, box, label, "", section.source.of("fields"))
    return design.in_reading_direction(marks, row)


def line_to_fill(design: BookDesign, box: Box, label: str, entry: str, source: SourceLocation) -> list[Mark]:
    styles = design.styles("worksheet")
    with blame(source):
        prompt = styles.text("prompt").fit(label, 0.7 * box.width, box.height)
    line = box.cut(left=prompt.width + styles.length("prompt_gap"))
    space = line.cut(left=styles.length("name_indent"))
    with blame(design.source.of("roster")):
        written = styles.text("name").fit(entry, space.width, space.height).place(space, LEFT, BOTTOM) if entry else []
    return [
        *prompt.place(box, LEFT, BOTTOM),
        *written,
        rule(line.x, line.right, box.bottom + styles.points("rule_drop"), colour=styles.colour("rule")),
    ]
