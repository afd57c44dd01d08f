"""What each section's page offers its mazes, and which answer layout suits them. It needs only their sizes."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from mazepress import limits
from mazepress.base.printers import LARGE_PRINT_IN_ANSWERS_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.booklet import booklet_scale
from mazepress.book.layout.panels import answer_panels, puzzle_panels, with_a_key
from mazepress.book.resources.rooms import with_its_room, with_its_starts
from mazepress.book.resources.scene_art import scene_art
from mazepress.config.layout import built_in_answer_layouts
from mazepress.config.section_spec import Layout, Section
from mazepress.drawing.placement import place_maze
from mazepress.drawing.style import MazeStyle
from mazepress.errors import blame
from mazepress.errors.remedies import Words, setting
from mazepress.frozen import frozen
from mazepress.maze.grids import TILINGS
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.printed_sizes import least_corridor
from mazepress.selection.recipes import SizeLimits
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.slots import Puzzle, Slot
from mazepress.units import MM, millimetres

COMFORT, FEWEST_FOR_COMFORT = 1.2, 4
"""`answer_layout: auto` keeps cells this much above the limit, unless a page would then hold fewer answers."""

AnswerLayouts = list[Layout | None]
"""The densest that suits each maze. None for one that has no answer."""


def answer_style(style: MazeStyle) -> MazeStyle:
    least_text = min(style.least_text, LARGE_PRINT_IN_ANSWERS_PT)
    items = style.items and style.items.in_an_answer(least_text)
    bare = replace(style, pictures=None, picture_size=None, wall=None, label_width=0, least_path=0, photo_path=0)
    return replace(bare, least_text=least_text, items=items)


@lru_cache(maxsize=256)
def section_page(design: BookDesign, section: Section) -> SectionPage:
    style = with_its_starts(design.shared_maze_style(section), section.looks.starts, design.assets.end_labels.face)
    return SectionPage(
        area=puzzle_panels(design, 1, section)[0].area,
        size_limits=SizeLimits.on(design.printing.page, section),
        item_face=design.assets.fonts.items,
        style=replace(style, least_path=max(style.least_path, limits.CORRIDOR)),
        shrinkage=booklet_scale(design.printing),
        for_logic=section_page(design, section.around_logic) if section.mixed_in_rules else None,
        scene_area=puzzle_panels(design, 1, section.around_scenes)[0].scene_area,
    )


def maze_style(design: BookDesign, slot: Slot) -> MazeStyle:
    store, turn, in_colour = design.assets.picture_store, slot.turn, design.printing.is_in_colour
    with blame(slot.section.source.of("markers", "theme")):  # a locked story may name a file that is gone
        pictures = store.pair(turn.markers, in_colour)
        scene = scene_art(turn.scene, turn.markers, store, in_colour)
    style = section_page(design, slot.section).style_of(slot, pictures, scene)
    style = with_its_room(style, slot, design.assets.fonts, store, in_colour)
    return replace(style, shape_art=store.under_a_shape(turn.shape, in_colour))


def pages_of(design: BookDesign) -> dict[Section, SectionPage]:
    return {section: section_page(design, section) for section in design.collection.sections}


def answer_layouts(design: BookDesign, slots: list[Slot]) -> AnswerLayouts:
    """Refuses answers that would print too small."""
    styles = (section_page(design, slot.section).style_for_sizing(slot) for slot in slots)
    answers = [_Answer(design, slot.section, slot.recipe, style) for slot, style in zip(slots, styles, strict=True)]
    layouts = {one: _densest_layout(one) for one in answers if design.parts.has_answers_to(one.section)}
    if too_small := [one for one, layout in layouts.items() if one.room_in(layout) < 1]:
        _refuse_answers(design, min(too_small, key=lambda one: one.room_in(layouts[one])), list(layouts))
    return [layouts.get(one) for one in answers]


def refuse_narrow_paths(design: BookDesign, corridors: Iterable[tuple[float, Puzzle]]) -> None:
    """Only a carved and placed maze is sure of its own. The narrowest is named, so that one remedy serves for all."""
    shrinkage = booklet_scale(design.printing)
    for corridor, puzzle in sorted(corridors, key=lambda both: both[0]):
        section, corridor, least = puzzle.slot.section, corridor * shrinkage, least_corridor(puzzle.slot)
        if corridor < least:
            narrowest = f"{math.floor(corridor / MM * 10) / 10:g}"
            is_allowed = puzzle.slot.locked or corridor >= limits.CORRIDOR
            allowing: list[Words] = [setting("min_path", f"{narrowest}mm"), ", or "] if is_allowed else []
            section.source.of("min_path", "difficulty", "size").refuse(
                "corridors-too-narrow",
                f"In {section.name}, maze {puzzle.number} ({puzzle.maze.grid.tiling.name}) has corridors of "
                f"{narrowest} mm, and the least is {round(least / MM, 1):g} mm. Use ",
                *allowing,
                "a larger page.",
            )


@frozen
class _Answer:
    design: BookDesign
    section: Section
    recipe: Recipe
    style: MazeStyle

    @property
    def least_cell(self) -> float:
        least = answer_style(self.style).least_answer_cell(TILINGS[self.recipe.tiling])
        return least / booklet_scale(self.design.printing)

    def room_in(self, layout: Layout) -> float:
        """Its cell there, against the least."""
        area = with_a_key(answer_panels(self.design.on_answers, 1, layout)[0], self.section).area
        tiling, least = TILINGS[self.recipe.tiling], self.least_cell
        return place_maze(area, self.recipe.extent, tiling, answer_style(self.style), least).cell / least


@lru_cache(maxsize=1024)
def _densest_layout(answer: _Answer) -> Layout:
    """Planning has worked most of them out before the pages are laid out."""

    def comfort(layout: Layout) -> float:
        if answer.design.printing.large_print:  # its captions need the width
            return math.inf if layout.capacity > FEWEST_FOR_COMFORT else COMFORT
        return COMFORT if layout.capacity > FEWEST_FOR_COMFORT else 1

    layouts = answer.design.parts.answer_layouts
    if answer.section.layout.poster:
        layouts = layouts[-1:]
    return next((layout for layout in layouts if answer.room_in(layout) >= comfort(layout)), layouts[-1])


def _refuse_answers(design: BookDesign, finest: _Answer, answers: list[_Answer]) -> None:
    """The layout is the whole book's, so the one that is offered suits every answer."""
    fitting = (one for one in built_in_answer_layouts() if all(answer.room_in(one) >= 1 for answer in answers))
    layout, least = next(fitting, None), finest.least_cell
    remedy: list[Words] = (
        [setting("answer_layout", layout.name)] if layout else ["a smaller maze, or ", setting("answers", "none")]
    )
    design.source.of("answer_layout").refuse(
        "answers-too-small",
        f"The answers of {finest.section.name} would have "
        f"{millimetres(finest.room_in(_densest_layout(finest)) * least)} mm cells, and "
        f"the least is {millimetres(least)} mm. Use ",
        *remedy,
        ".",
    )
