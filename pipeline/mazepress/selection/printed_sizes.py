"""How large a planned maze will print, against the least that it may."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazepress import limits
from mazepress.drawing.large_pictures import largest_among_pictures
from mazepress.drawing.placement import within_a_landscape
from mazepress.drawing.style import MazeStyle
from mazepress.maze.ends import ACROSS, OPENINGS
from mazepress.maze.grid import Grid, Tiling
from mazepress.maze.grids import TILINGS
from mazepress.maze.maze import Maze
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.slots import Slot

WORST_PINCH = 0.45
"""No uneven grid leaves less than this of its tiling's corridor."""
WORST_PINCH_IN_THE_FLOW = 0.7
"""A flowing grid that fills its box seals its narrow gates, and so comes near its tiling's corridor."""
ONE_STEP_SMALLER = 0.97
"""A maze among large pictures shrinks in steps until they fit, so it may come out this much under its estimate."""


class PrintedSize(NamedTuple):
    """In points on the paper."""

    cell: float
    least_cell: float
    corridor: float
    """At its narrowest."""
    least_corridor: float
    wall: float
    """The user's own, or 0."""
    thickest_wall: float

    @property
    def is_legible(self) -> bool:
        return self.cell >= self.least_cell and self.corridor >= self.least_corridor

    @property
    def fits(self) -> bool:
        return self.is_legible and self.wall <= self.thickest_wall

    @property
    def room(self) -> float:
        """About how many times smaller it could be printed. Under 1, it is too fine."""
        shares = [self.cell / self.least_cell, max(self.corridor, 0.1) / max(self.least_corridor, 0.01)]
        return min(*shares, self.thickest_wall / self.wall) if self.wall else min(shares)


def least_corridor(slot: Slot) -> float:
    """A locked maze is held only to the user's own limit, so that a lock always opens."""
    return max(slot.section.looks.min_path or 0, 0 if slot.locked else limits.CORRIDOR)


def estimated_size(slot: Slot, page: SectionPage) -> PrintedSize:
    """As if no shape or dice pinched its tiling."""
    page = page.for_its_kind(slot)
    return _size_on(page, slot.recipe, page.style_for_sizing(slot), TILINGS[slot.recipe.tiling], least_corridor(slot))


def printed_size(slot: Slot, page: SectionPage, wanted_corridor: float = 0) -> PrintedSize:
    """An uneven grid is slow to make. So it is measured only where it could be under the least or the wanted width."""
    rough, page = estimated_size(slot, page), page.for_its_kind(slot)
    fills_its_box = TILINGS[slot.recipe.tiling].flows and not (slot.recipe.silhouette or slot.recipe.room)
    pinch = WORST_PINCH_IN_THE_FLOW if fills_its_box else WORST_PINCH
    is_far_wider = pinch * rough.corridor >= max(rough.least_corridor, wanted_corridor)
    if is_far_wider or rough.cell < WORST_PINCH * rough.least_cell or slot.is_a_scene or slot.kind.path_between_tones:
        return rough
    recipe, style = slot.recipe, page.style_for_sizing(slot)
    cells: Grid | Tiling = slot.locked.grid if slot.locked else _cells_of(slot)
    size = _size_on(page, recipe, style, cells, rough.least_corridor)
    if slot.locked:  # it keeps the cells that it was judged by when it was new
        size = size._replace(cell=max(size.cell, rough.cell), thickest_wall=rough.thickest_wall)
    is_wide_enough = size.corridor >= max(size.least_corridor, wanted_corridor)
    if is_wide_enough or not style.picture_size or recipe.ends != "corners":
        return size
    # Ends in the corners are the same for every maze on a grid, and their pictures need no whole bands.
    return _among_its_pictures(page, slot.locked or any_maze(recipe.settled(slot.seed)), style, size)


def any_maze(recipe: Recipe) -> Maze:
    return make_maze(replace(recipe, algorithm="backtracker", strategy=None), "trial")


def _cells_of(slot: Slot) -> Grid | Tiling:
    recipe, tiling = slot.recipe, TILINGS[slot.recipe.tiling]
    if tiling.flows and recipe.cells > limits.FLOWING_CELLS:  # it will be refused, and would take long to make
        return tiling
    return recipe.settled(slot.seed).grid if tiling.is_irregular else recipe.smooth_grid or tiling


@lru_cache(maxsize=1024)
def _size_on(page: SectionPage, recipe: Recipe, style: MazeStyle, cells: Grid | Tiling, least: float) -> PrintedSize:
    least_cell = page.least_cell(recipe, style)
    if not OPENINGS[recipe.ends]:  # any pictures stand on cards, which make do with the room that is left
        style = replace(style, picture_size=None)
    cell = sure = page.place(recipe, style, least_cell, cells.bounds[2:] if isinstance(cells, Grid) else None).cell
    if style.picture_size:
        sure = ONE_STEP_SMALLER * cell
        if recipe.ends not in ACROSS:  # both openings may face the sides
            sure = min(sure, ONE_STEP_SMALLER * page.place(replace(recipe, ends="left-to-right"), style, 0).cell)
    widths, scale = style.widths(cells), page.shrinkage
    wall = 0 if style.is_a_scene else style.wall or 0
    return PrintedSize(
        cell * scale, least_cell * scale, widths.corridor(sure) * scale, least, wall, widths.thickest_wall(cell)
    )


def _among_its_pictures(page: SectionPage, maze: Maze, style: MazeStyle, rough: PrintedSize) -> PrintedSize:
    area = within_a_landscape(page.scene_area) if style.is_in_a_landscape and page.scene_area else page.area
    if not (area and (placement := largest_among_pictures(area, maze, style, []))):
        return rough
    return rough._replace(corridor=style.widths(maze.grid).corridor(ONE_STEP_SMALLER * placement.cell) * page.shrinkage)
