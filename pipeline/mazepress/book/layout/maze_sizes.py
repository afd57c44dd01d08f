"""Whether mazes print large enough, and which answer layout suits them. It needs only their sizes."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from mazepress import limits
from mazepress.base.catalogue import OUR_OWN
from mazepress.base.printers import LARGE_PRINT_IN_ANSWERS_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.booklet import booklet_scale
from mazepress.book.layout.panels import answer_panels, puzzle_panels, with_a_key
from mazepress.book.resources.scene_art import scene_art
from mazepress.config.layout import built_in_answer_layouts
from mazepress.config.section_spec import Layout, Section
from mazepress.drawing.placement import Placement, place_maze
from mazepress.drawing.style import MazeStyle
from mazepress.errors import Invalid, Problems, blame
from mazepress.errors.remedies import Words, joined, setting, setting_to
from mazepress.maze.grid import size_in_words
from mazepress.maze.grids import TILINGS
from mazepress.notation.pictures import NamedPicture
from mazepress.notation.values import page_in_words
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.aims import SizedFor
from mazepress.selection.recipes import SizeLimits
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.slots import Puzzle, Slot
from mazepress.units import INCH, MM, millimetres

COMFORT, FEWEST_FOR_COMFORT = 1.2, 4
"""`answer_layout: auto` keeps cells this much above the limit, unless a page would then hold fewer answers."""

NARROWER_MARGINS = (0.5, 0.375, 0.25)

AnswerLayouts = list[Layout | None]
"""The densest that suits each maze. None for one that has no answer."""


def answer_style(style: MazeStyle) -> MazeStyle:
    least_text = min(style.least_text, LARGE_PRINT_IN_ANSWERS_PT)
    items = style.items and style.items.in_an_answer(least_text)
    bare = replace(style, pictures=None, picture_size=None, wall=None, label_width=0, least_path=0, photo_path=0)
    return replace(bare, least_text=least_text, items=items)


@lru_cache(maxsize=256)
def section_page(design: BookDesign, section: Section) -> SectionPage:
    return SectionPage(
        area=puzzle_panels(design, 1, section)[0].area,
        size_limits=SizeLimits.on(design.printing.page, section),
        style=design.shared_maze_style(section),
        item_face=design.assets.fonts.items,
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
    if style.is_in_a_landscape and isinstance(turn.shape, NamedPicture) and turn.shape.name.startswith(OUR_OWN):
        return replace(style, shape_art=store.art(turn.shape, in_colour))
    return style


def check_fit(design: BookDesign, slots: list[Slot]) -> AnswerLayouts:
    """Refuses what would print too small."""
    styles = (section_page(design, slot.section).style_for_sizing(slot) for slot in slots)
    fits = [_Fit(design, slot.section, slot.recipe, style, slot) for slot, style in zip(slots, styles, strict=True)]
    by_section: dict[Section, list[_Fit]] = {}
    for fit in dict.fromkeys(fits):
        by_section.setdefault(fit.section, []).append(fit)
    problems = Problems()
    layouts: dict[_Fit, Layout] = {}
    for section, distinct in by_section.items():
        with problems.at(section.source.of("size", "difficulty", "effort", "shape", section.mazes.kind.name, "layout")):
            tightest_first = sorted(distinct, key=lambda fit: fit.puzzle_cell(fit.recipe))
            for fit in tightest_first:
                fit.check_puzzle()
            if design.parts.has_answers_to(section):
                layouts |= {fit: _answer_layout(fit) for fit in tightest_first}
    problems.raise_any()
    return [layouts.get(fit) for fit in fits]


def refuse_narrow_paths(design: BookDesign, corridors: Iterable[tuple[float, Puzzle]]) -> None:
    """Only a carved and placed maze knows its own. The narrowest is named, so that one remedy serves for all."""
    shrinkage = booklet_scale(design.printing)
    for corridor, puzzle in sorted(corridors, key=lambda both: both[0]):
        section, corridor = puzzle.slot.section, corridor * shrinkage
        if (least := section.looks.min_path) and corridor < least:
            narrowest = f"{math.floor(corridor / MM * 10) / 10:g}"
            section.source.of("min_path", "difficulty", "size").refuse(
                "corridors-too-narrow",
                f"In {section.name}, maze {puzzle.number} ({puzzle.maze.grid.tiling.name}) has corridors of "
                f"{narrowest} mm, under {millimetres(least)} mm. Allow that with ",
                setting("min_path", f"{narrowest}mm").worded("`min_path`"),
                ", or use an easier level, a square grid with `style: lines`, or a larger page.",
            )


@lru_cache(maxsize=1024)
def _answer_layout(fit: "_Fit") -> Layout:
    """Planning has worked most of them out before the pages are laid out."""
    return fit.answer_layout()


@dataclass(frozen=True)
class _Fit:
    design: BookDesign
    section: Section
    recipe: Recipe
    style: MazeStyle
    slot: Slot = field(compare=False)

    @property
    def page(self) -> SectionPage:
        return section_page(self.design, self.section)

    @property
    def shrinkage(self) -> float:
        return self.page.shrinkage

    @property
    def least_cell(self) -> float:
        return self.page.least_cell(self.recipe, self.style)

    def puzzle(self, recipe: Recipe) -> Placement:
        return self.page.place(recipe, self.style, self.least_cell)

    def puzzle_cell(self, recipe: Recipe) -> float:
        return self.puzzle(recipe).cell

    def check_puzzle(self) -> None:
        recipe, tiling, cell = self.recipe, TILINGS[self.recipe.tiling], self.puzzle_cell(self.recipe)
        if cell < self.least_cell:
            where = "in the booklet" if self.shrinkage < 1 else f"on {page_in_words(self.design.printing.page)}"
            size = f"{size_in_words(recipe.size)} rings" if tiling.rings else size_in_words(recipe.size)
            remedies = joined(", or ", self._remedies(self.slot)) or ["an easier maze or a larger page"]
            needed = f"{round(self.least_cell * self.shrinkage / MM, 1):g} mm"
            least = f"its items need {needed} to be read" if self.style.items else f"the least is {needed}"
            raise Invalid(
                "cells-too-small",
                f"In {self.section.name}, a maze of {size} prints {millimetres(cell * self.shrinkage)} mm cells "
                f"{where}, and {least}. Use ",
                *remedies,
                ".",
            )
        thickest = self.style.widths(tiling).thickest_wall(cell)
        if self.style.wall and self.style.wall > thickest and not self.style.is_a_scene:
            self.section.source.of("wall").refuse(
                "walls-too-thick",
                f"Walls this thick would choke {millimetres(cell)} mm cells. Write ",
                setting_to("wall", f"{math.floor(thickest * 10) / 10:g}pt"),
                " or less, or use a smaller maze.",
            )

    def _remedies(self, slot: Slot) -> Iterator[Words]:
        section, recipe, printing = self.section, slot.recipe, self.design.printing
        tiling, placement, least = TILINGS[recipe.tiling], self.puzzle(recipe), self.least_cell
        band = min(placement.area.width - placement.box.width, placement.area.height - placement.box.height)
        width, height = ((side - band) / least for side in placement.area[2:])
        most = tiling.size_near(width - tiling.step[0] / 2, height - tiling.step[1] / 2)
        if margin := self._margin_that_fits():
            yield self.design.source.placed(setting("margin", f"{margin:g}in"))
        if section.mazes.sizes and not slot.locked and self.puzzle_cell(replace(recipe, size=most)) >= least:
            yield setting("size", size_in_words(most)).worded(f"a size up to {size_in_words(most)}, the most that fits")
        if isinstance(slot.aim, SizedFor) and recipe.algorithm not in ("backtracker", DESIGNED):
            winding = replace(recipe, algorithm="backtracker", strategy=None)
            if self.puzzle_cell(self.page.size_limits.sized(winding, slot.aim.effort)) >= least:
                advice = setting("algorithm", winding.algorithm)
                yield advice.worded(f"{advice}, which is as hard with fewer cells")
        if self.style.items and not (section.mazes.sizes or slot.kind.item_width):
            yield "fewer or shorter items"
        if self.style.picture_size:
            yield "a smaller `marker_size`"
        if section.layout.capacity > 1:
            yield "a layout with fewer mazes to a page"
        growth = min(1.06 * least / placement.cell, 1000)
        larger = [math.ceil(side * growth / INCH) for side in printing.page]
        if placement.cell > 0.1 and max(larger) * INCH <= limits.PAGE_SIDE and not printing.booklet:
            page = f"{larger[0]}x{larger[1]}in"
            yield self.design.source.placed(setting("page", page)).worded(f"a page of {page}")

    def _margin_that_fits(self) -> float | None:
        """In inches. It costs nothing, and changes no maze."""
        design, printing = self.design, self.design.printing
        for margin in NARROWER_MARGINS:
            if margin >= printing.printer.outer_margin(printing.bleed):
                book = replace(design.book, printing=replace(printing, margin=margin * INCH))
                if replace(self, design=replace(design, book=book)).puzzle_cell(self.recipe) >= self.least_cell:
                    return margin
        return None

    def answer_layout(self) -> Layout:
        tiling, style = TILINGS[self.recipe.tiling], answer_style(self.style)
        least = style.least_answer_cell(tiling) / self.shrinkage

        def smallest_cell(layout: Layout) -> float:
            area = with_a_key(answer_panels(self.design.on_answers, 1, layout)[0], self.section).area
            return place_maze(area, self.recipe.extent, tiling, style, least).cell

        def comfort(layout: Layout) -> float:
            if self.design.printing.large_print:  # its captions need the width
                return math.inf if layout.capacity > FEWEST_FOR_COMFORT else COMFORT
            return COMFORT if layout.capacity > FEWEST_FOR_COMFORT else 1

        def suits(layout: Layout) -> bool:
            return smallest_cell(layout) >= least * comfort(layout)

        layouts = self.design.parts.answer_layouts
        if self.section.layout.poster:
            layouts = layouts[-1:]
        chosen = next(filter(suits, layouts), layouts[-1])
        if smallest_cell(chosen) < least:
            fitting = [layout.name for layout in built_in_answer_layouts() if smallest_cell(layout) >= least]
            remedy = setting("answer_layout", fitting[0]) if fitting else "a smaller maze"
            self.design.source.of("answer_layout").refuse(
                "answers-too-small",
                f"The answers of {self.section.name} would have {millimetres(smallest_cell(chosen))} mm cells, and "
                f"the least is {millimetres(least)} mm. Use ",
                remedy,
                ".",
            )
        return chosen
