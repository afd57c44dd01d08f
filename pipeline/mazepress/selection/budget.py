"""Refuses a book that would not fit in memory. docs/config.md states these limits for users."""

import math

from mazepress import limits
from mazepress.base.maze_styles import traits_of
from mazepress.errors.remedies import removing, setting
from mazepress.maze.grids import TILINGS
from mazepress.selection.slots import Slot

INTRICATE, ON_A_PROOF_PAGE, FOR_A_NEW_GRID = 2, 5, 2
"""What a cell counts for, against one of a square maze in `style: lines`. They follow measured memory."""
USUAL_SIZE = removing("size", "effort").labelled("Let the size choose itself").unsaid()


class CellBudget:
    def __init__(self, has_proof_page: bool) -> None:
        self._has_proof_page = has_proof_page
        self._grids: set[tuple[object, ...]] = set()
        self._spent = 0

    def spend(self, slot: Slot) -> None:
        recipe, source = slot.recipe, slot.section.source
        most_cells, condition = self._most_in_one(slot)
        most_side = min(slot.kind.most_side, slot.section.mazes.kind.most_side)
        if max(recipe.size) > most_side:
            source.of("effort", "size", slot.section.mazes.kind.name).refuse(
                "maze-too-large",
                f"This needs over {most_side:,} cells on a side. Ask for less.",
                USUAL_SIZE,
            )
        if recipe.cells > most_cells:
            fitting = "x".join(str(int(side * math.sqrt(most_cells / recipe.cells))) for side in recipe.size)
            source.of("size", "effort", "difficulty").refuse(
                "maze-too-large",
                f"{condition}, a maze has at most {most_cells:,} cells. Ask for less, such as ",
                setting("size", fitting),
                ".",
            )

        traits = traits_of(slot.turn.style, slot.is_woven)
        is_plain = TILINGS[recipe.tiling].square and not (traits.has_roads or traits.is_rounded)
        weight = (1 if is_plain else INTRICATE) * (ON_A_PROOF_PAGE if self._has_proof_page else 1)
        grid = (recipe.tiling, recipe.size, recipe.silhouette)
        is_new = TILINGS[recipe.tiling].is_irregular or (bool(self._grids) and grid not in self._grids)
        self._grids.add(grid)
        self._spent += recipe.cells * weight * (1 + FOR_A_NEW_GRID if is_new else 1)
        if self._spent > limits.CELLS:
            source.of("count", "size").refuse(
                "book-too-large",
                f"The book would count for over {limits.CELLS // 10**6} million cells. Lower `count` or `size`"
                f"{', or remove html from `formats`' if self._has_proof_page else ''}.",
                USUAL_SIZE,
                setting("count", slot.position).unsaid() if slot.position and not slot.pupil else "",
            )

    def _most_in_one(self, slot: Slot) -> tuple[int, str]:
        if TILINGS[slot.recipe.tiling].flows:
            return limits.FLOWING_CELLS, f"With `grid: {slot.recipe.tiling}`"
        if self._has_proof_page:
            return limits.CELLS_ON_A_PROOF_PAGE, "With html among the `formats`"
        if not TILINGS[slot.recipe.tiling].square:
            return limits.INTRICATE_CELLS, f"On a {slot.recipe.tiling} grid"
        if traits_of(slot.turn.style, slot.is_woven).has_roads:
            return limits.INTRICATE_CELLS, "With paths or bridges"
        return limits.SIDE**2, "On squares"
