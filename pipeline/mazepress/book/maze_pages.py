"""Puzzle pages and answer pages."""

import math
from dataclasses import dataclass, replace

from mazepress.book.berths import berths
from mazepress.book.captions import answer_caption, puzzle_caption
from mazepress.book.fitting import answer_look
from mazepress.book.frame import Frame
from mazepress.book.front_matter import words_of
from mazepress.book.headers import foot, head_text, running_head, worksheet_head
from mazepress.config.spec import BookSpec, Layout, Section
from mazepress.drawing.artwork import Artwork
from mazepress.drawing.marks import Box, Mark, Marker, Picture
from mazepress.drawing.placement import CLEARANCE, Placement
from mazepress.drawing.signs import Spot, draw_signs, spots
from mazepress.errors import blame
from mazepress.printers import LEAST_DPI
from mazepress.selection.choose import Puzzle
from mazepress.units import INCH


@dataclass(frozen=True)
class Printed:
    """Where a maze went."""

    file: str
    page: int
    placement: Placement
    panel: Box
    markers: list[Marker]
    spots: list[Spot]


@dataclass
class Entry:
    puzzle: Puzzle
    artwork: Artwork
    printed: Printed | None = None
    answer: Printed | None = None


def puzzle_page(frame: Frame, file: str, number: int, layout: Layout, entries: list[Entry]) -> list[Mark]:
    spec, slot = frame.spec, entries[0].puzzle.slot
    if layout.worksheet:
        marks = worksheet_head(frame, number, slot.section, slot.pupil)[0]
    else:
        marks = running_head(frame, number, head_text(frame, slot.section, slot.pupil))
    for entry, berth in zip(entries, berths(frame, number, layout, slot.section), strict=False):
        art = entry.artwork
        placement = art.place(berth.area)
        if layout.captions:
            marks += puzzle_caption(spec, berth, entry.puzzle)
        signs = draw_signs(art.maze, placement, art.look, words_of(spec))
        marks += [art.walls(placement), *signs]
        entry.printed = Printed(
            file, number, placement, berth.box, _markers(signs), spots(art.maze, placement, art.look)
        )
    _refuse_coarse_pictures(spec, slot.section, marks)
    return marks + (foot(frame, number) if layout.page_numbers else [])


def answer_page(frame: Frame, file: str, number: int, layout: Layout, entries: list[Entry]) -> list[Mark]:
    spec = frame.spec
    heading = spec.labels["answers"]
    titled = f"{heading}: {spec.title}".replace("\n", " ")
    if spec.answers == "separate" and spec.fonts.bold.width(titled, 8 * frame.unit) < frame.content(number).width:
        heading = titled
    marks = running_head(frame, number, heading)
    for entry, berth in zip(entries, berths(frame, number, layout, None), strict=False):
        art, section = entry.artwork, entry.puzzle.slot.section
        assert entry.printed
        look = answer_look(section)
        placement = art.place(berth.area, look, for_answer=True)
        # Signs stay within their band, since the caption comes down to meet it.
        band = placement.box.inset(-placement.sign - CLEARANCE - placement.rim / 2)
        placement = replace(placement, area=berth.area.cut(top=max(0, band.y - berth.area.y)))
        with blame(spec.source.place("roster", "labels", "answer_layout")):
            marks += answer_caption(spec, berth, entry.puzzle, entry.printed.page, placement)
        signs = draw_signs(art.maze, placement, look, words_of(spec))
        marks += [art.walls(placement), art.route(placement, look), *signs]
        entry.answer = Printed(file, number, placement, berth.box, _markers(signs), spots(art.maze, placement, look))
    return marks + foot(frame, number)


def _markers(marks: list[Mark]) -> list[Marker]:
    return [mark for mark in marks if isinstance(mark, Marker)]


def _refuse_coarse_pictures(spec: BookSpec, section: Section, marks: list[Mark]) -> None:
    for mark in (marker.mark for marker in _markers(marks)):
        if isinstance(mark, Picture) and spec.printer.is_press:
            needed = math.ceil(max(mark.box[2:]) / INCH * LEAST_DPI)
            if max(mark.pixels.shape) < needed:
                section.source.place("markers").refuse(
                    f"A picture of {max(mark.pixels.shape)} pixels prints here under {LEAST_DPI} dpi. "
                    f"Use one at least {needed} pixels on its longer side, or an SVG."
                )
