"""Whether what a theme proposes for a maze suits its level."""

import math
from collections.abc import Iterator
from dataclasses import replace

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.drawing.large_pictures import largest_among_pictures
from mazepress.graphics.marks import Box
from mazepress.maze.doors import opposite_doors
from mazepress.maze.ends import ACROSS
from mazepress.maze.grids import TILINGS
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import SizedFor
from mazepress.selection.printed_sizes import any_maze
from mazepress.selection.recipes import SizeLimits
from mazepress.selection.scene_sizes import narrowest_for
from mazepress.selection.section_pages import ANY_PICTURES, SectionPage
from mazepress.selection.sizing import median_effort
from mazepress.selection.slots import Slot
from mazepress.units import INCH

TOO_DETAILED, OFF_TARGET = 1.15, 1.3
MOST_CELLS_FOR_A_CRAYON, MOST_CELLS_IN_A_SHAPE = 9, 40
"""Along its longer side."""
MOST_PASSAGES_FOR_A_CRAYON = 12
"""A maze's longer side, in widths of its narrowest passage."""
ENDS_APART, CORNERS_APART = 0.2, 0.4
LEAST_MAZE_IN_A_SHAPE, LEAST_FOR_A_BEGINNER = 0.5, 0.85
"""The share of its cells that a face and thin parts must leave."""
LANDSCAPE_ON_LETTER, CHARACTER_ON_LETTER = Box(0, 0, 6.85 * INCH, 7.9 * INCH), 1.4 * INCH
"""What a shape and its pictures have in a bound book."""
MOST_ROWS_FEWER = 3
SURE_TO_FIT = 0.975


def suits_its_shape(slot: Slot) -> bool:
    """Whether a theme's shape can hold a maze of the slot's level, and for a beginner one wide enough for a crayon."""
    recipe, aim = slot.recipe, slot.aim
    if isinstance(aim, SizedFor) and aim.least_effort(recipe) > TOO_DETAILED * aim.effort:
        return False
    # In a landscape the corridors themselves are measured.
    is_for_a_crayon = slot.level == 0 and not slot.turn.landscape
    most_cells = MOST_CELLS_FOR_A_CRAYON if is_for_a_crayon else MOST_CELLS_IN_A_SHAPE
    if not slot.section.mazes.sizes and max(recipe.extent) > most_cells:
        return False
    grid = recipe.smooth_grid
    least = LEAST_FOR_A_BEGINNER if is_for_a_crayon else LEAST_MAZE_IN_A_SHAPE
    if grid is None or grid.cells < least * recipe.stepped_grid.cells:
        return False
    if recipe.ends == "corners" and slot.turn.landscape:
        return _has_its_ends_apart(recipe)
    # A coarse outline may have no room for a door near one of its edges.
    axis = ACROSS.get(recipe.ends, 1)
    near, far = (grid.centres[cells, axis] for cells in opposite_doors(grid, axis))
    return bool(far.min() - near.max() >= ENDS_APART * grid.bounds[2 + axis])


def _has_its_ends_apart(recipe: Recipe) -> bool:
    """A face may fill a corner, and push one end toward the other."""
    maze = any_maze(recipe)
    return bool(math.dist(*maze.door_gates) >= CORNERS_APART * math.hypot(*maze.grid.bounds[2:]))


def wide_enough_sizes(slot: Slot, page: SectionPage) -> Iterator[Slot]:
    """The slot, and then with fewer rows, as far as its shape suits it and has corridors that are wide enough."""
    may_shrink = slot.turn.landscape and isinstance(slot.aim, SizedFor)
    for rows in range(MOST_ROWS_FEWER + 1 if may_shrink else 1):
        recipe = slot.recipe.with_height(slot.recipe.extent[1] - rows) if rows else slot.recipe
        smaller = replace(slot, recipe=recipe)
        if suits_its_shape(smaller) and is_wide_enough(smaller, page):
            yield smaller


def is_wide_enough(slot: Slot, page: SectionPage) -> bool:
    """Whether a theme's shape has the corridors that its scene's roads would have.

    It is judged on a Letter page, whatever the book's, so that every edition gets the same mazes.
    """
    if not (slot.turn.landscape and slot.recipe.smooth_grid):
        return True
    style = replace(
        page.style_for_sizing(slot),
        pictures=ANY_PICTURES,
        picture_size=CHARACTER_ON_LETTER,
        is_in_a_landscape=True,
        wall=None,
        least_text=SMALLEST_TEXT_PT,
    )
    # Ends in the corners are the same for every maze on a grid, so any one of them shows how large all can be.
    trial = any_maze(slot.recipe)
    placement = largest_among_pictures(LANDSCAPE_ON_LETTER, trial, style, [])
    return bool(placement and style.widths(trial.grid).corridor(SURE_TO_FIT * placement.cell) >= narrowest_for(slot))


def is_on_target(slot: Slot) -> bool:
    """A face takes cells from the smooth grid, so a rough size may be too small."""
    if not isinstance(slot.aim, SizedFor):
        return True
    return 1 / OFF_TARGET < _true_effort(slot) / slot.aim.effort < OFF_TARGET


def resized(slot: Slot, size_limits: SizeLimits) -> Slot:
    """A size that gave too little effort is chosen anew for as much more, and the other way round."""
    assert isinstance(slot.aim, SizedFor)
    return replace(slot, recipe=size_limits.sized(slot.recipe, slot.aim.effort**2 / _true_effort(slot)))


def _true_effort(slot: Slot) -> float:
    return median_effort(replace(slot.recipe, is_sized_roughly=False))


def is_too_fine_for_a_crayon(slot: Slot) -> bool:
    return max(slot.recipe.extent) > MOST_PASSAGES_FOR_A_CRAYON * TILINGS[slot.recipe.tiling].narrowest
