"""Divides a page into panels: one maze each, under its caption."""

import math
from dataclasses import replace
from functools import lru_cache

from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.house_style.geometry import is_recto
from mazepress.book.page_parts.headers import answers_head, section_head
from mazepress.config.section_spec import Layout, Section
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box

NOWHERE = Box(0, 0, 0, 0)
KEY_LINE = 2
"""In the caption's type size."""
MOST_LINES = 4
"""Of instructions. Longer ones are set smaller."""
RAGGED_LINES = 1.4
"""Broken into lines, a short text takes up to this much more width."""
MOST_BESIDE_A_LESSON = 4
"""With more mazes to a page, a worked example would take the room that its maze needs."""


@frozen
class Panel:
    box: Box
    caption: Box
    type_size: float
    area: Box
    """For the maze and its markers."""
    headline: Box = NOWHERE
    instructions: Box = NOWHERE
    lesson: Box = NOWHERE
    """For a worked example of the rule. A maze that has none gets this room too."""
    fields: Box = NOWHERE
    key: Box = NOWHERE
    """For a word that is collected: its blanks, or on an answer the word."""
    scene_area: Box = NOWHERE
    """The area, with the strip that a theme's ground takes under other mazes."""


def puzzle_panels(design: BookDesign, number: int, section: Section) -> list[Panel]:
    return _puzzle_panels(design, _first_of_its_side(number), section)


def answer_panels(design: BookDesign, number: int, layout: Layout) -> list[Panel]:
    return _answer_panels(design, _first_of_its_side(number), layout)


def with_a_key(panel: Panel, section: Section) -> Panel:
    """An answer's panel, with a line under its maze if there is a word to give."""
    if not section.mazes.kind.asks_for_a_word:
        return panel
    height = KEY_LINE * panel.type_size
    return replace(panel, key=panel.area.cut(top=panel.area.height - height), area=panel.area.cut(bottom=height))


def _first_of_its_side(number: int) -> int:
    return 1 if is_recto(number) else 2


@lru_cache(maxsize=256)
def _puzzle_panels(design: BookDesign, number: int, section: Section) -> list[Panel]:
    layout, styles = section.layout, design.styles("caption")
    boxes = _boxes(design, section_head(design, number, section, None).body, layout)
    if layout.worksheet or section.has_headlines:
        size = min(_type_size(design, boxes[0]), design.styles("worksheet").length("largest_caption"))
        size = max(size, design.least_text)
    else:
        size = _type_size(design, boxes[0], is_alone=layout.capacity == 1)
    height = _line_height(design) * size if layout.captions else 0
    columns, _ = layout.columns_and_rows(design.printing.page)
    indent = styles.number("indent") * boxes[0].width if columns > 1 else 0
    below = height + styles.number("space_below") * size
    panels = []
    for box in boxes:
        caption = box.inset(indent, 0)._replace(height=height)
        if section.has_headlines:  # the number steps back, to the foot of the panel
            panel = Panel(box, caption._replace(y=box.bottom - height), size, box.cut(bottom=below))
        else:
            panel = Panel(box, caption, size, box.cut(top=below))
        panels.append(_with_a_story(design, panel, section))
    return panels


def _with_a_story(design: BookDesign, panel: Panel, section: Section) -> Panel:
    """Makes room for the headline, the instructions, the fields and the ground."""
    styles, area, box = design.styles("story"), panel.area, panel.box
    if section.has_headlines:
        height = max(styles.points("least_headline"), styles.number("headline") * min(box.height, 1.3 * box.width))
        height = max(height, _least_for_headlines(design, section, area.width))
        panel = replace(panel, headline=area._replace(height=height))
        area = area.cut(top=height * (1 + styles.number("below_headline")))
    if section.looks.instructions:
        style = styles.text("instructions")
        lines = min(MOST_LINES, math.ceil(1.15 * style.width(section.looks.instructions) / area.width))
        tallest_line = max(style.line_height, style.line(on_one_line(section.looks.instructions)).height)
        height = (lines + section.looks.instructions.count("\n")) * tallest_line
        panel = replace(panel, instructions=area._replace(height=height))
        area = area.cut(top=height + styles.length("below_instructions"))
    if section.mazes.kind.has_a_lesson and section.layout.capacity <= MOST_BESIDE_A_LESSON:
        height = min(styles.points("lesson"), styles.number("tallest_lesson") * box.height)
        panel = replace(panel, lesson=area._replace(height=height))
        area = area.cut(top=height)
    if section.looks.fields:
        height = 2 * design.styles("worksheet").text("prompt").line_height
        panel = replace(panel, fields=area.cut(top=area.height - height, bottom=height / 5))
        area = area.cut(bottom=height)
    if section.mazes.kind.asks_for_a_word:
        height = min(styles.length("blanks"), styles.number("tallest_blanks") * box.height)
        panel = replace(panel, key=area.cut(top=area.height - height * 0.85, bottom=height * 0.1))
        area = area.cut(bottom=height)
    panel = replace(panel, scene_area=area)
    if section.theme and section.theme.standing and not section.looks.background:
        area = area.cut(bottom=styles.length("ground"))
    return replace(panel, area=area)


def _least_for_headlines(design: BookDesign, section: Section, width: float) -> float:
    """Large print cannot be set smaller, so the band grows to hold the longest headline."""
    if not design.printing.large_print:
        return 0
    stories = section.theme.stories if section.theme else ()
    texts = section.looks.headlines or [one.headlines.get(section.language, "") for one in stories]
    style = design.styles("story").text("headline_words").sized(design.least_text)
    longest = style.line(on_one_line(max(*texts, section.labels["headline"], key=style.width)))
    lines = math.ceil(RAGGED_LINES * longest.width / width)
    return lines * max(style.line_height, longest.height) + design.least_text / 2


@lru_cache(maxsize=256)
def _answer_panels(design: BookDesign, number: int, layout: Layout) -> list[Panel]:
    boxes = _boxes(design, answers_head(design, number, "").body, layout)
    size = _type_size(design, boxes[0], is_alone=layout.capacity == 1)
    height = _line_height(design) * size
    if design.collection.pupils:
        height = max(height, 2 * _line_height(design) * design.least_text)  # a long name takes two lines
    below = height + design.styles("answer_caption").points("space_below")
    return [Panel(box, box._replace(height=height), size, box.cut(top=below)) for box in boxes]


def _line_height(design: BookDesign) -> float:
    return max(design.styles("caption").text(style).face.line_height for style in ("number", "remark"))


def _boxes(design: BookDesign, body: Box, layout: Layout) -> list[Box]:
    columns, rows = layout.columns_and_rows(design.printing.page)
    gap = layout.gap * min(1, design.geometry.scale)
    width, height = (body.width - gap * (columns - 1)) / columns, (body.height - gap * (rows - 1)) / rows
    in_reading_order = range(columns)[:: -1 if design.wording.is_right_to_left else 1]
    return [
        Box(body.x + column * (width + gap), body.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in in_reading_order
    ]


def _type_size(design: BookDesign, box: Box, is_alone: bool = False) -> float:
    styles = design.styles("caption")
    size = min(box.width, box.height) * styles.number("size_per_side") + styles.points("base_size")
    size = max(styles.points("least_size"), design.least_text, size)
    return size * styles.number("alone_on_page") if is_alone else size
