"""Refuses a book that would not fit in memory. docs/config.md states these limits for users."""

import math

from mazepress import limits
from mazepress.base.maze_styles import traits_of
from mazepress.config.book_spec import Collection
from mazepress.config.shortening import shortening
from mazepress.errors.remedies import Words, removing, setting
from mazepress.maze.grids import TILINGS
from mazepress.selection.slots import Slot

INTRICATE, ON_A_PROOF_PAGE, FOR_A_NEW_GRID, FOR_A_FLOWING_GRID = 2, 5, 2, 4
"""What a cell counts for, against one of a square maze in `style: lines`. They follow measured memory."""
FOR_A_SCENE, FOR_A_CELL_OF_A_SCENE, SCENE_ON_A_PROOF_PAGE = 8_000, 90, 2
USUAL_SIZE = removing("size", "effort").labelled("Let the size choose itself").unsaid()


class CellBudget:
    def __init__(self, collection: Collection, has_proof_page: bool) -> None:
        self._collection, self._has_proof_page = collection, has_proof_page
        self._grids: set[tuple[object, ...]] = set()
        self._spent = self._mazes = self._costliest = 0

    def spend(self, run: list[Slot]) -> None:
        """`run` is one section as one reader gets it."""
        for slot in run:
            self._check_size(slot)
        costs = [self._cost_of(slot) for slot in run]
        self._costliest = max([self._costliest, *costs])
        if self._spent + sum(costs) > limits.CELLS:
            run[0].section.source.of("count", "size").refuse(
                "book-too-large",
                f"The book would count for over {limits.CELLS // 10**6} million cells, and need too much memory. ",
                *self._fewer_mazes(max(costs)),
                f"Or use smaller mazes{', or remove html from `formats`' if self._has_proof_page else ''}.",
                USUAL_SIZE,
            )
        self._spent, self._mazes = self._spent + sum(costs), self._mazes + len(run)

    def _fewer_mazes(self, cost: int) -> list[Words]:
        """A shorter ramp still ends on its largest mazes, so each is counted as the costliest."""
        fitting = self._mazes + (limits.CELLS - self._spent) // cost
        if pupils := self._collection.pupils:
            fitting = limits.CELLS // self._costliest // len(pupils)
        if not fitting:
            return ["Split the class list. " if pupils else "Lower `count`. "]
        return [
            shortening(self._collection, fitting),
            " from the end of each pupil's part. " if pupils else " from the end. ",
        ]

    def _check_size(self, slot: Slot) -> None:
        recipe, source = slot.recipe, slot.section.source
        most_cells, condition = self._most_in_one(slot)
        most_side = min(slot.kind.most_side, slot.section.mazes.kind.most_side)
        if recipe.scene:
            most_side = min(most_side, limits.SCENE_SIDE)
        if max(recipe.size) > most_side:
            source.of("effort", "size", slot.section.mazes.kind.name).refuse(
                "maze-too-large", f"This needs over {most_side:,} cells on a side. Ask for less.", USUAL_SIZE
            )
        if recipe.cells > most_cells:
            fitting = "x".join(str(int(side * math.sqrt(most_cells / recipe.cells))) for side in recipe.size)
            source.of("size", "effort", "difficulty").refuse(
                "maze-too-large",
                f"{condition}, a maze has at most {most_cells:,} cells. Ask for less, such as ",
                USUAL_SIZE,  # it comes first, since the largest maze allowed seldom fits the page
                setting("size", fitting),
                ".",
            )

    def _cost_of(self, slot: Slot) -> int:
        recipe, tiling = slot.recipe, TILINGS[slot.recipe.tiling]
        if recipe.scene:
            cells = FOR_A_SCENE + FOR_A_CELL_OF_A_SCENE * math.prod(recipe.size)
            return cells * (SCENE_ON_A_PROOF_PAGE if self._has_proof_page else 1)
        traits = traits_of(slot.turn.style, slot.is_woven)
        is_plain = tiling.square and not (traits.has_roads or traits.is_rounded)
        weight = (1 if is_plain else INTRICATE) * (ON_A_PROOF_PAGE if self._has_proof_page else 1)
        grid = (recipe.tiling, recipe.size, recipe.silhouette)
        is_new = tiling.is_irregular or (bool(self._grids) and grid not in self._grids)
        self._grids.add(grid)
        return recipe.cells * weight * (1 + (FOR_A_FLOWING_GRID if tiling.flows else FOR_A_NEW_GRID) * is_new)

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
