"""Puzzle pages and answer pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from mazepress.base.printers import LEAST_DPI
from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.maze_sizes import answer_style
from mazepress.book.layout.panels import Panel, answer_panels, puzzle_panels, with_a_key
from mazepress.book.layout.room_sizes import refuse_a_crowded_room
from mazepress.book.page_parts.answer_word import blanks, key_word
from mazepress.book.page_parts.background import background
from mazepress.book.page_parts.bleeding_scene import bleeding_scene, bleeds
from mazepress.book.page_parts.captions import answer_caption, puzzle_caption
from mazepress.book.page_parts.fields import fields_to_fill
from mazepress.book.page_parts.headers import answers_head, foot, section_head
from mazepress.book.page_parts.lesson import with_its_lesson
from mazepress.book.page_parts.ripples import has_ripples, ripples_on_a_page
from mazepress.book.page_parts.story import page_frame, scenery, story_words
from mazepress.book.pages.template import Layers, Material, PlacedMaze
from mazepress.config.book_spec import Answers, Pupil
from mazepress.config.section_spec import Layout, Section
from mazepress.drawing.markers import draw_markers, spots
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import CLEARANCE, Placement, within_a_landscape
from mazepress.drawing.style import MazeStyle
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Mark, Marker, Picture
from mazepress.units import INCH


@frozen
class PuzzlePage:
    section: Section
    pupil: Pupil | None
    indexes: Sequence[int]
    """Of its mazes in the book."""

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        has_a_scene = any(_fills_its_panel(material.drawings[index].style) for index in self.indexes)
        has_a_rule = any(material.puzzles[index].slot.turn.kind.has_a_lesson for index in self.indexes)
        section = self.section.around_logic if has_a_rule else self.section
        section, placed, art = section.around_scenes if has_a_scene else section, [], []
        marks = section_head(design, number, section, self.pupil).marks
        folio = foot(design, number) if section.layout.page_numbers else []
        for index, panel in zip(self.indexes, puzzle_panels(design, number, section), strict=False):
            drawing, puzzle = material.drawings[index], material.puzzles[index]
            with blame(section.source.of("marker_size", "layout", "size", "theme")):
                panel, worked_example = with_its_lesson(design, panel, material, index)
                placement = drawing.place(_area_for(drawing.style, panel))
                marks += worked_example
                marks += story_words(design, panel, puzzle.slot)
                if section.layout.captions:
                    marks += puzzle_caption(design, panel, puzzle)
                marks += fields_to_fill(design, panel.fields, section)
                signs, where = _marked(design, index, number, panel, drawing, placement, drawing.style)
            refuse_a_crowded_room(design, puzzle, drawing, placement)
            marks += blanks(design, panel, puzzle, drawing.style.inks.walls)
            words = [*marks, *folio]
            if bleeds(design, section, drawing):
                art += bleeding_scene(design, number, drawing, placement, words)
            else:
                marks += drawing.puzzle(placement)
            marks += signs
            if drawing.style.is_in_a_landscape:
                from mazepress.book.page_parts.landscape import landscape

                art += landscape(design, number, puzzle.slot, drawing, placement, panel.scene_area, signs, words)
            elif has_ripples(design, section, drawing, placement):
                art += ripples_on_a_page(design.styles("ripples"), drawing, placement, signs)
            else:
                art += scenery(design, puzzle.slot, drawing, placement, signs)
            placed.append(replace(where, headline=puzzle.slot.personalised(puzzle.slot.turn.headline)))
            if design.printing.printer.is_press:
                _refuse_coarse_pictures(section, where.markers)
        behind = [
            *background(design, number, self.section, [*marks, *folio]),
            *page_frame(design, number, section),
            *art,
        ]
        return Layers(behind, marks, folio, puzzles=placed)


class _Answer(NamedTuple):
    maze: int
    """Its index in the book."""
    panel: Panel
    placement: Placement


@frozen
class AnswerPage:
    layout: Layout
    indexes: Sequence[int]

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        design, source, placed = design.on_answers, design.source, []
        with blame(source.of("labels")):
            marks = answers_head(design, number, _answers_heading(design, number)).marks
        for index, panel, placement in self._in_even_rows(design, number, material):
            drawing, puzzle = material.drawings[index], material.puzzles[index]
            style = answer_style(drawing.style)
            with blame(source.of("roster", "labels", "answer_layout")):
                marks += answer_caption(design, panel, puzzle, material.puzzle_pages[index], placement)
                marks += key_word(design, panel, puzzle, placement.area.bottom)
            with blame(puzzle.slot.section.source.of("layout", "size")):
                markers, where = _marked(design, index, number, panel, drawing, placement, style)
            marks += [*drawing.answer(placement, style), *markers]
            placed.append(where)
        is_of_posters = all(material.puzzles[one].slot.section.layout.is_an_unnumbered_poster for one in self.indexes)
        return Layers(content=marks, foreground=[] if is_of_posters else foot(design, number), answers=placed)

    def _in_even_rows(self, design: BookDesign, number: int, material: Material) -> Iterator[_Answer]:
        """The mazes of a row hang from one line, so that their captions are level and each is close to its own."""
        answers = []
        for index, panel in zip(self.indexes, answer_panels(design, number, self.layout), strict=False):
            drawing, panel = material.drawings[index], with_a_key(panel, material.puzzles[index].slot.section)
            style = answer_style(drawing.style)
            placement = drawing.place(panel.area, style, style.least_answer_cell(drawing.maze.grid.tiling))
            answers.append(_Answer(index, panel, placement))
        for _, in_a_row in groupby(answers, key=lambda answer: answer.panel.box.y):
            row = list(in_a_row)
            top = min(max(answer.panel.area.y, _with_its_markers(answer.placement).y) for answer in row)
            if design.book.has_adult_pages and self.layout.capacity > 1:  # and level with those of the facing page
                top = row[0].panel.area.y
            for index, panel, placement in row:
                band = _with_its_markers(placement)
                rise = max(0, band.y - top)
                # Markers stay within their band, since the caption and the word come to meet it.
                below = max(0, panel.area.bottom - band.bottom) + rise if material.puzzles[index].word else 0
                area = panel.area.cut(top=top - panel.area.y, bottom=below)
                box = placement.box._replace(y=placement.box.y - rise)
                yield _Answer(index, panel, replace(placement, area=area, box=box))


def _with_its_markers(placement: Placement) -> Box:
    return placement.box.inset(-placement.marker - CLEARANCE - placement.rim / 2)


def _fills_its_panel(style: MazeStyle) -> bool:
    return style.is_a_scene or style.is_in_a_landscape


def _area_for(style: MazeStyle, panel: Panel) -> Box:
    if style.is_in_a_landscape:
        return within_a_landscape(panel.scene_area)
    return panel.scene_area if style.is_a_scene else panel.area


def _marked(
    design: BookDesign,
    index: int,
    number: int,
    panel: Panel,
    drawing: MazeDrawing,
    placement: Placement,
    style: MazeStyle,
) -> tuple[list[Mark], PlacedMaze]:
    """The markers with their words, and a record of where everything stands."""
    marks = draw_markers(drawing.maze, placement, style, design.assets.end_labels)
    markers = [mark for mark in marks if isinstance(mark, Marker)]
    in_cells = spots(drawing.maze, placement, style)
    corridor = drawing.corridor(placement)
    return marks, PlacedMaze(index, number, placement.box, panel.box, markers, in_cells, corridor, placement)


def _answers_heading(design: BookDesign, number: int) -> str:
    """In a file of their own, answers say whose they are."""
    titled = on_one_line(f"{design.label('answers')}: {design.wording.title}")
    face, size = (
        design.styles("running_head").text("title").face,
        design.styles("answer_caption").length("least_title_size"),
    )
    fits = face.width(titled, size) < design.geometry.content(number).width
    return titled if design.parts.answers == Answers.SEPARATE and fits else design.label("answers")


def _refuse_coarse_pictures(section: Section, markers: list[Marker]) -> None:
    for picture in (marker.mark for marker in markers if isinstance(marker.mark, Picture)):
        needed = math.ceil(max(picture.box.width, picture.box.height) / INCH * LEAST_DPI)
        if max(picture.pixels.shape) < needed:
            section.source.of("markers", "theme").refuse(
                "low-resolution",
                f"A picture of {max(picture.pixels.shape)} pixels prints here under {LEAST_DPI} dpi. "
                f"Use one at least {needed} pixels on its longer side, or an SVG.",
            )
