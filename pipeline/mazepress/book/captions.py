"""The line above each maze: its number and stars, or the way back to its puzzle."""

from mazepress.book.berths import Berth
from mazepress.config.spec import BookSpec, size_in_words
from mazepress.config.values import LEVELS
from mazepress.drawing.figures import star
from mazepress.drawing.marks import BLACK, Figure, Mark
from mazepress.drawing.placement import Placement
from mazepress.drawing.text import BOTTOM, DESCENT, LEFT, LINE, RIGHT, Block, fit
from mazepress.printers import SMALLEST_TEXT_PT, THINNEST_LINE_PT
from mazepress.selection.choose import Puzzle

STAR_PITCH = 1.2
"""In type sizes."""


def puzzle_caption(spec: BookSpec, berth: Berth, puzzle: Puzzle) -> list[Mark]:
    """Where room is short, the level's word goes first, and then the word before the number."""
    box, level = berth.caption, puzzle.choice.level
    if puzzle.slot.section.recipe.is_name_shaped or any(pupil.level is not None for pupil in spec.pupils):
        level = None  # no pupil should see that a neighbour's sheet is harder
    size = max(SMALLEST_TEXT_PT, 0.62 * berth.type_size, min(10, 0.9 * berth.type_size))
    stars_width = 0 if level is None else len(LEVELS) * STAR_PITCH * size
    if stars_width > 0.7 * box.width:
        size, stars_width = size * 0.7 * box.width / stars_width, 0.7 * box.width
    name = _number(spec, puzzle, box.width - stars_width - 3, berth.type_size)
    marks = name.place(box, LEFT, BOTTOM)
    baseline = box.bottom - DESCENT * name.size
    if level is not None:
        for place in range(len(LEVELS)):
            x = box.right - stars_width + (place + 0.55) * STAR_PITCH * size
            outline = star(x, baseline - 0.36 * size, 0.5 * size)
            marks.append(Figure(outline, BLACK if place <= level else None, BLACK, max(THINNEST_LINE_PT, size / 15)))

    text = "" if level is None else spec.labels[LEVELS[level]]
    if puzzle.slot.section.show_algorithm:
        text = f"{puzzle.maze.algorithm}, {size_in_words(puzzle.maze.grid.size)}"
    word = Block((text,), spec.fonts.regular, max(SMALLEST_TEXT_PT, size), LINE)
    if name.width + word.width + stars_width + size < box.width:
        marks += word.place(word.beside(name, box).cut(right=stars_width + 0.3 * size), RIGHT, BOTTOM)
    return marks


def answer_caption(spec: BookSpec, berth: Berth, puzzle: Puzzle, page: int, placed: Placement) -> list[Mark]:
    """Close above the maze, and as wide as it if there is room for that."""
    pupil, labels, span = puzzle.slot.pupil, spec.labels, placed.box
    pointer = f"{labels['maze']} {puzzle.number}" if pupil else f"{labels['page']} {page}"
    if not (pupil or puzzle.slot.section.layout.page_numbers):
        pointer = ""  # that page has no number to be found by
    if pupil and spec.fonts.bold.width(pupil.name, SMALLEST_TEXT_PT) > berth.caption.width:
        pointer = str(puzzle.number)
    back = Block((pointer,), spec.fonts.regular, max(SMALLEST_TEXT_PT, 0.85 * berth.type_size), LINE)
    box = berth.caption._replace(y=berth.caption.y + placed.area.y - berth.area.y)
    wanted = spec.fonts.bold.width(pupil.name if pupil else f"{labels['maze']} {puzzle.number}", berth.type_size)
    box = box.inset(max(0, min(box.width - span.width, box.width - wanted - back.width - 8)) / 2, 0)
    room = box.width - back.width - 4
    if pupil:
        name = fit(pupil.name, spec.fonts.bold, room, box.height, berth.type_size)
    else:
        name = _number(spec, puzzle, room, berth.type_size)
    return [*name.place(box, LEFT, BOTTOM), *back.place(back.beside(name, box), RIGHT, BOTTOM)]


def _number(spec: BookSpec, puzzle: Puzzle, width: float, size: float) -> Block:
    text = f"{spec.labels['maze']} {puzzle.number}"
    if spec.fonts.bold.width(text, SMALLEST_TEXT_PT) > width:
        text = str(puzzle.number)
    return fit(text, spec.fonts.bold, width, LINE * size, size)
