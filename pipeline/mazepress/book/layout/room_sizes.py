"""Refuses words that would print too small in their room."""

import math

from mazepress.book.house_style.design import BookDesign
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.errors.remedies import Words, removing, setting
from mazepress.selection.slots import Puzzle
from mazepress.units import INCH

WITH_SOME_TO_SPARE = 1.15


def refuse_a_crowded_room(design: BookDesign, puzzle: Puzzle, drawing: MazeDrawing, placement: Placement) -> None:
    contents, least, section = drawing.style.room, drawing.style.least_text, puzzle.slot.section
    if not (contents and drawing.maze.grid.room):
        return
    if (size := contents.smallest_text(drawing.room_box(placement), least)) >= least:
        return
    larger: Words = setting("layout", "one-up").worded("put one maze on a page")
    if section.layout.capacity == 1:
        page = "x".join(
            str(math.ceil(side / INCH * WITH_SOME_TO_SPARE * least / size)) for side in design.printing.page
        )
        larger = design.source.placed(setting("page", f"{page}in")).worded(f"use a page of {page}in")
    section.source.of("room").refuse(
        "text-does-not-fit",
        f"The words in the room of maze {puzzle.number} would print at {math.floor(size * 10) / 10:g} pt, "
        f"and the least is {least:g} pt. Shorten them, ",
        larger,
        ", or remove ",
        removing("room"),
        ".",
    )
