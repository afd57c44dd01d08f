"""The line above each maze: its number and stars, or the way back to its puzzle."""

from mazepress.base.printers import SMALLEST_TEXT_PT, THINNEST_LINE_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.book.house_style.scaled_styles import Styles
from mazepress.book.layout.panels import Panel
from mazepress.book.page_parts.headers import head_within_the_caption
from mazepress.drawing.placement import Placement
from mazepress.graphics.marks import Box, Figure, Mark
from mazepress.graphics.simple_forms import star
from mazepress.graphics.typesetting import BOTTOM, CENTRE, LEFT, RIGHT, Paragraph, TextStyle
from mazepress.maze.grid import size_in_words
from mazepress.notation.values import LEVELS
from mazepress.selection.slots import Puzzle


def puzzle_caption(design: BookDesign, panel: Panel, puzzle: Puzzle) -> list[Mark]:
    """Where room is short, it leaves out the level's word, and then the word before the number."""
    styles, box, section = design.styles("caption"), panel.caption, puzzle.slot.section
    level = puzzle.level if design.collection.shows_levels_of(section) else None
    size, stars_width = _star_size(styles, panel), 0.0
    if level is not None:
        stars_width = len(LEVELS) * styles.number("star_pitch") * size
        if stars_width > (widest := styles.number("widest_stars") * box.width):
            size, stars_width = size * widest / stars_width, widest
    style = styles.text("number").sized(panel.type_size)
    room, pupil = box.width - stars_width - styles.points("star_gap"), puzzle.slot.pupil
    if pupil and design.book.pupils_share_sheets:
        name = style.fit(pupil.name, room, box.height)
    else:
        name = _maze_number(design, puzzle, style, room)
    marks = name.place(box, LEFT, BOTTOM)
    if level is not None:
        marks += _stars(styles, level, size, box.right - stars_width, box.bottom - name.descent)

    text = "" if level is None else design.label(LEVELS[level])
    if section.looks.show_algorithm:
        text = f"{puzzle.maze.algorithm}, {size_in_words(puzzle.maze.grid.size)}"
    remark = styles.text("remark").sized(size).line(text)
    taken = name.width
    if head := head_within_the_caption(design, section):
        marks, taken = head.place_beside(name, box, CENTRE) + marks, (box.width + head.width) / 2
    if taken + remark.width + stars_width + size < box.width:
        gap = styles.number("remark_gap") * size if stars_width else 0
        marks += remark.place_beside(name, box.cut(right=stars_width + gap), RIGHT)
    return design.in_reading_direction(marks, box)


def answer_caption(design: BookDesign, panel: Panel, puzzle: Puzzle, page: int, placed: Placement) -> list[Mark]:
    """Close above the maze. It is as wide as the maze if there is room for that, or in a book for adults, centred."""
    styles, spacing, pupil = design.styles("caption"), design.styles("answer_caption"), puzzle.slot.pupil
    if puzzle.slot.section.layout.is_an_unnumbered_poster and not pupil:
        return []
    style = styles.text("number").sized(panel.type_size)
    pointer_style = styles.text("remark").sized(spacing.number("pointer_size") * panel.type_size)
    pointer = pointer_style.line(_pointer(design, panel, puzzle, page, style))

    box: Box = panel.caption._replace(y=panel.caption.y + placed.area.y - panel.area.y)
    wanted = style.width(pupil.name if pupil else f"{design.label('maze')} {puzzle.number}")
    needed = wanted + pointer.width + spacing.points("usual_gap")
    spare = box.width - (needed if design.book.has_adult_pages else max(needed, placed.box.width))
    box = box.inset(max(0, spare) / 2, 0)
    room = box.width - pointer.width - spacing.points("least_gap")
    name = style.fit(pupil.name, room, box.height) if pupil else _maze_number(design, puzzle, style, room)
    return design.in_reading_direction([*name.place(box, LEFT, BOTTOM), *pointer.place_beside(name, box, RIGHT)], box)


def _pointer(design: BookDesign, panel: Panel, puzzle: Puzzle, page: int, name_style: TextStyle) -> str:
    """How an answer's reader finds its puzzle."""
    if pupil := puzzle.slot.pupil:
        is_name_long = name_style.least_width(pupil.name) > panel.caption.width
        return str(puzzle.number) if is_name_long else f"{design.label('maze')} {puzzle.number}"
    return f"{design.label('page')} {page}" if puzzle.slot.section.layout.page_numbers else ""


def _maze_number(design: BookDesign, puzzle: Puzzle, style: TextStyle, width: float) -> Paragraph:
    text = f"{design.label('maze')} {puzzle.number}"
    return style.fit(text if style.least_width(text) <= width else str(puzzle.number), width, style.line_height)


def _star_size(styles: Styles, panel: Panel) -> float:
    small = min(styles.points("largest_small_star"), styles.number("small_star_size") * panel.type_size)
    return max(SMALLEST_TEXT_PT, styles.number("star_size") * panel.type_size, small)


def _stars(styles: Styles, level: int, size: float, left: float, baseline: float) -> list[Mark]:
    ink, width = styles.text("number").colour, max(THINNEST_LINE_PT, size / styles.number("star_line"))
    marks: list[Mark] = []
    for rank in range(len(LEVELS)):
        x = left + (rank + styles.number("first_star")) * styles.number("star_pitch") * size
        outline = star(x, baseline - styles.number("star_drop") * size, size / 2)
        marks.append(Figure(outline, ink if rank <= level else None, ink, width))
    return marks
