"""What stands above and below a page's body: headings, a worksheet's top, and page numbers."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.fields import line_to_fill
from mazepress.config.book_spec import Pupil
from mazepress.config.section_spec import Section
from mazepress.errors import blame
from mazepress.graphics.marks import Box, Mark, Tagged
from mazepress.graphics.simple_forms import rule
from mazepress.graphics.typesetting import BOTTOM, CENTRE, LEFT, RIGHT, Paragraph


class Head(NamedTuple):
    marks: list[Mark]
    body: Box
    """The space that is left under it."""


def section_head(design: BookDesign, number: int, section: Section, pupil: Pupil | None) -> Head:
    """Its height is the same for every pupil."""
    if section.layout.worksheet:
        return _worksheet_head(design, number, section, pupil)
    content = _within_the_frame(design, number, section)
    if section.layout.poster:
        return _poster_head(design, content, section, pupil)
    if not design.collection.has_running_head(section) or head_within_the_caption(design, section):
        return Head([], content)
    return running_head(design, content, _head_text(design, section, pupil))


def head_within_the_caption(design: BookDesign, section: Section) -> Paragraph | None:
    """In a book for adults a short running head stands in the middle of the caption's line, to leave the maze room."""
    layout, styles = section.layout, design.styles("running_head")
    has_one_caption = layout.capacity == 1 and layout.captions and not (layout.poster or section.has_headlines)
    if not (design.book.has_adult_pages and has_one_caption) or section.looks.show_algorithm:
        return None
    head = styles.text("title").line(_head_text(design, section, None))
    number = design.styles("caption").text("number").face.width(f"{design.label('maze')} 000000", 1)
    beside = max(styles.number("caption_room"), 1.2 * number) * head.size
    return head if head.width + 2 * beside <= _within_the_frame(design, 1, section).width else None


def framed_box(design: BookDesign, number: int, section: Section) -> Box:
    content = design.geometry.content(number)
    return above_the_foot(design, content) if section.layout.page_numbers else content


def _within_the_frame(design: BookDesign, number: int, section: Section) -> Box:
    inset = design.styles("frame").length("inset")
    return framed_box(design, number, section).inset(0 if section.looks.frame == "none" else inset)


def answers_head(design: BookDesign, number: int, text: str) -> Head:
    content, styles = above_the_foot(design, design.geometry.content(number)), design.styles("story")
    if not (theme := design.book.theme):
        return running_head(design, content, text)
    row = content._replace(height=styles.length("answers_head"))
    title = styles.text("answers").fit(text, row.width - 2.6 * row.height, row.height)
    marks = title.place(row, CENTRE, CENTRE)
    for side in (-1, 1):
        art = design.art(theme.stories[(2 * number + max(0, side)) % len(theme.stories)].start)
        square = Box.around(
            row.centre[0] + side * (title.width / 2 + 0.8 * row.height), row.centre[1], row.height, row.height
        )
        marks.append(Tagged("Art", [art.draw(square.inset(1), -side)]))
    return Head(marks, content.cut(top=row.height + design.styles("running_head").length("space_below")))


def running_head(design: BookDesign, content: Box, text: str) -> Head:
    styles = design.styles("running_head")
    box = content._replace(height=_tallest_running_head(design))
    words = styles.text("title").fit(text, box.width, box.height)
    body = content.cut(top=box.height + styles.length("space_below"))
    if design.book.has_adult_pages:
        return Head(words.place(box, CENTRE, BOTTOM), body)
    width = THINNEST_LINE_PT * max(1, styles.scale)
    line = rule(content.x, content.right, box.bottom + styles.length("rule_gap"), width, styles.colour("rule"))
    return Head([*design.in_reading_direction(words.place(box, LEFT, BOTTOM), box), line], body)


def large_heading(design: BookDesign, number: int, text: str, inset: float = 0) -> Head:
    """For a page of front matter. `inset` makes room for a frame."""
    styles, content = design.styles("heading"), design.geometry.content(number)
    column = above_the_foot(design, content.inset(max(inset, styles.number("side") * content.width), inset))
    top = column._replace(height=min(styles.length("height"), styles.number("tallest") * column.height))
    with blame(design.source.of("labels")):
        title = styles.text("title").fit(text, top.width, top.height)
    across = CENTRE if design.book.has_adult_pages else LEFT
    return Head(design.in_reading_direction(title.place(top, across, CENTRE), top), column.cut(top=top.height))


def above_the_foot(design: BookDesign, body: Box) -> Box:
    styles = design.styles("foot")
    return body.cut(bottom=max(styles.length("height"), 1.5 * styles.least_text))


def foot(design: BookDesign, number: int) -> list[Mark]:
    """The page number: centred on loose sheets, or at a book's outer edge. A children's book has its title inside."""
    styles, content, printing = design.styles("foot"), design.geometry.content(number), design.printing
    folio = styles.text("number").fit(str(number), content.width, content.height)
    if not (printing.printer.is_press or printing.booklet):
        return folio.place(content, CENTRE, BOTTOM)
    outer, inner = (RIGHT, LEFT) if design.geometry.is_right_hand(number) else (LEFT, RIGHT)
    marks = folio.place(content, outer, BOTTOM)
    style = styles.text("title").sized(styles.number("title_size") * folio.size)
    title = style.line(on_one_line(design.wording.title))
    if not design.book.has_adult_pages and title.width < styles.number("widest_title") * content.width:
        marks += title.place_beside(folio, content, inner)
    return marks


def _head_text(design: BookDesign, section: Section, pupil: Pupil | None) -> str:
    title = on_one_line(section.title or design.wording.title)
    return f"{pupil.name}: {title}" if pupil else title


@lru_cache(maxsize=8)
def _tallest_running_head(design: BookDesign) -> float:
    """Every page gets this height, so that mazes do not move from one to the next."""
    styles, collection = design.styles("running_head"), design.collection
    style = styles.text("title")
    # The longest name and the tallest one need the most room.
    lines = {pupil: style.face.shape(pupil.name) for pupil in collection.pupils}
    longest = max(lines, key=lambda pupil: lines[pupil].width, default=None)
    deepest = max(lines, key=lambda pupil: lines[pupil].top + lines[pupil].bottom, default=None)
    tallest = style.line_height
    for section, pupil in product(collection.sections, {longest, deepest}):
        with blame((section.source if section.title else design.source).of("title")):
            width = _within_the_frame(design, 1, section).width
            head = style.fit(_head_text(design, section, pupil), width, styles.length("tallest"))
        tallest = max(tallest, head.height)
    return tallest


@lru_cache(maxsize=8)
def _longest_name_line(design: BookDesign) -> float:
    """With the name in the smallest type that is allowed."""
    styles, pupils = design.styles("worksheet"), design.collection.pupils
    name = max((styles.text("name").face.width(pupil.name, design.least_text) for pupil in pupils), default=0)
    gaps = styles.length("prompt_gap") + styles.length("name_indent")
    return styles.text("prompt").width(design.label("name")) + gaps + name


def _worksheet_head(design: BookDesign, number: int, section: Section, pupil: Pupil | None) -> Head:
    styles, wording = design.styles("worksheet"), design.wording
    content = _within_the_frame(design, number, section)
    row = content._replace(height=max(styles.length("line_height"), design.least_line))
    name, date = (
        row.cut(right=styles.number("after_name") * row.width),
        row.cut(left=styles.number("before_date") * row.width),
    )
    if _longest_name_line(design) > name.width:  # the date then goes under it
        name, date = row, date._replace(y=row.bottom)
        row = row._replace(height=2 * row.height)
    marks = line_to_fill(design, name, design.label("name"), pupil.name if pupil else "", design.source.of("labels"))
    marks += line_to_fill(design, date, design.label("date"), "", design.source.of("labels"))

    # The section's own instructions stand above each maze.
    sentences = ["instructions"] if section.looks.instructions is None and not section.has_headlines else []
    instructions = " ".join(map(design.label, sentences + (["bridges"] if any(section.mazes.weaves) else [])))
    instructions = f"{section.sheet_instructions} {instructions}".strip()
    rest = content.cut(top=row.height + styles.length("space_above_title"))
    for key, style, text in (
        ("title", "subtitle" if section.has_headlines else "title", wording.title),
        ("subtitle", "subtitle", section.title or wording.subtitle),
        ("labels", "instructions", instructions),
    ):
        if text:
            with blame(design.source.of(key)):
                block = styles.text(style).fit(text, content.width, styles.number("tallest_block") * content.height)
            marks += block.place(rest)
            rest = rest.cut(top=block.height + styles.length("block_gap"))
    return Head(design.in_reading_direction(marks, content), rest.cut(top=styles.length("space_below")))


def _poster_head(design: BookDesign, content: Box, section: Section, pupil: Pupil | None) -> Head:
    styles, marks = design.styles("poster"), []
    for key, text in (("title", _head_text(design, section, pupil)), ("subtitle", design.wording.subtitle)):
        if text:
            height = styles.number(f"{key}_height") * content.height
            with blame(design.source.of(key)):
                words = styles.text(key).fit(text, content.width, height, even=True)
            marks += words.place(content._replace(height=height), CENTRE, CENTRE)
            content = content.cut(top=height)
    return Head(marks, content.cut(top=styles.length("space_below")))
