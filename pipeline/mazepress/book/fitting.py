"""Whether mazes print large enough, and which answer layout suits them. It needs only their sizes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mazepress import limits
from mazepress.book.booklet import booklet_scale
from mazepress.book.design import BookDesign
from mazepress.book.panels import answer_panels, puzzle_panels
from mazepress.config.layout import built_in_answer_layouts
from mazepress.config.section_spec import Layout, Section
from mazepress.config.values import page_in_words
from mazepress.drawing.placement import Placement, place_maze
from mazepress.drawing.style import MazeStyle
from mazepress.errors import Invalid, Problems
from mazepress.maze.grid import size_in_words
from mazepress.maze.grids import TILINGS
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import SizedFor
from mazepress.selection.recipes import Room
from mazepress.selection.slots import Slot
from mazepress.units import INCH, millimetres

COMFORT = 1.2
"""`answer_layout: auto` keeps cells this much above the limit, where some layout can."""


def answer_style(style: MazeStyle) -> MazeStyle:
    return replace(style, pictures=None, wall=None)


def check_fit(design: BookDesign, slots: list[Slot]) -> dict[Section, Layout]:
    """Refuses what would print too small. Returns the answer layout of each section that has answers."""
    by_section: dict[Section, dict[Recipe, Slot]] = {}
    for slot in slots:
        by_section.setdefault(slot.section, {})[slot.recipe] = slot
    problems, layouts = Problems(), {}
    for section, distinct in by_section.items():
        fit = _Fit(design, section)
        with problems.at(section.source.of("size", "difficulty", "effort", "shape", "layout")):
            fit.check_puzzle(distinct[min(distinct, key=fit.puzzle_cell)])
            if design.book.parts.has_answers_to(section):
                layouts[section] = fit.answer_layout(list(distinct))
    problems.raise_any()
    return layouts


@dataclass(frozen=True)
class _Fit:
    design: BookDesign
    section: Section

    @property
    def style(self) -> MazeStyle:
        return self.design.assets.maze_styles[self.section]

    @property
    def shrinkage(self) -> float:
        return booklet_scale(self.design.book.printing)

    @property
    def least_cell(self) -> float:
        return limits.PUZZLE_CELL / self.shrinkage

    def puzzle(self, recipe: Recipe) -> Placement:
        area = puzzle_panels(self.design, 1, self.section)[0].area
        return place_maze(area, recipe.extent, TILINGS[recipe.tiling], self.style, self.least_cell)

    def puzzle_cell(self, recipe: Recipe) -> float:
        return self.puzzle(recipe).cell

    def check_puzzle(self, slot: Slot) -> None:
        recipe, tiling, cell = slot.recipe, TILINGS[slot.recipe.tiling], self.puzzle_cell(slot.recipe)
        if cell < self.least_cell:
            where = "in the booklet" if self.shrinkage < 1 else f"on {page_in_words(self.design.book.printing.page)}"
            size = f"{size_in_words(recipe.size)} rings" if tiling.rings else size_in_words(recipe.size)
            remedies = ", or ".join(self._remedies(slot)) or "an easier maze or a larger page"
            raise Invalid(
                f"In {self.section.name}, a maze of {size} prints {millimetres(cell * self.shrinkage)} mm cells "
                f"{where}, and the least is 2 mm. Use {remedies}."
            )
        thickest = self.style.thickest_wall(tiling, cell)
        if self.style.wall and self.style.wall > thickest:
            self.section.source.of("wall").refuse(
                f"Walls this thick would choke {millimetres(cell)} mm cells. "
                f"Write {math.floor(thickest * 10) / 10:g}pt or less, or use a smaller maze."
            )

    def _remedies(self, slot: Slot) -> Iterator[str]:
        section, recipe, printing = self.section, slot.recipe, self.design.book.printing
        tiling, placement, least = TILINGS[recipe.tiling], self.puzzle(recipe), self.least_cell
        band = min(placement.area.width - placement.box.width, placement.area.height - placement.box.height)
        width, height = ((side - band) / least for side in placement.area[2:])
        most = tiling.size_near(width - tiling.step[0] / 2, height - tiling.step[1] / 2)
        if section.mazes.sizes and not slot.locked and self.puzzle_cell(replace(recipe, size=most)) >= least:
            yield f"a size up to {size_in_words(most)}, the most that fits"
        if isinstance(slot.aim, SizedFor) and recipe.algorithm != "backtracker":
            winding = replace(recipe, algorithm="backtracker", strategy=None)
            if self.puzzle_cell(Room.on(printing.page, section.layout).sized(winding, slot.aim.effort)) >= least:
                yield "`algorithm: backtracker`, which is as hard with fewer cells"
        if section.layout.capacity > 1:
            yield "a layout with fewer mazes to a page"
        growth = min(1.06 * least / placement.cell, 1000)
        larger = [math.ceil(side * growth / INCH) for side in printing.page]
        if placement.cell > 0.1 and max(larger) * INCH <= limits.PAGE_SIDE and not printing.booklet:
            yield f"a page of {larger[0]}x{larger[1]}in"

    def answer_layout(self, recipes: list[Recipe]) -> Layout:
        tiling, style = TILINGS[self.section.mazes.grid], answer_style(self.style)
        least = style.least_answer_cell(tiling) / self.shrinkage

        def smallest_cell(layout: Layout) -> float:
            area = answer_panels(self.design, 1, layout)[0].area
            return min(place_maze(area, recipe.extent, tiling, style, least).cell for recipe in recipes)

        layouts = self.design.book.parts.answer_layouts
        chosen = next((layout for layout in layouts if smallest_cell(layout) >= COMFORT * least), layouts[-1])
        if smallest_cell(chosen) < least:
            fitting = [layout.name for layout in built_in_answer_layouts() if smallest_cell(layout) >= least]
            remedy = f"`answer_layout: {fitting[0]}`" if fitting else "a smaller maze"
            self.design.book.source.of("answer_layout").refuse(
                f"The answers of {self.section.name} would have {millimetres(smallest_cell(chosen))} mm cells, and "
                f"the least is {millimetres(least)} mm. Use {remedy}."
            )
        return chosen
