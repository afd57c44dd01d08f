"""Finds the size at which mazes have a wanted effort, by measuring trial mazes."""

import math
import statistics
from dataclasses import replace
from functools import lru_cache

from mazepress.base.memory import remembered
from mazepress.maze.grids import TILINGS
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.levels import dullness, level_of
from mazepress.selection.search import trial_effort

RUNG = 1.4
"""Trials climb a fixed ladder of heights, so a level's size is the same in every book."""
FIRST_WIDE_RUNG, WIDE_RUNG, REACH = 7.0, 2.5, 5.5
SECOND_RUNG_FROM = 100
DESIGNED_SLOPE = 0.88
"""Effort goes as the number of cells to this power."""
FEWEST_CELLS = 36
"""To have room for a beginner's two decisions."""
SMALL_GRID, TRIALS_ON_A_SMALL_GRID = 120, 80
GRID_SEEDS = ("", "second", "third")
"""Flowing grids of one size differ, so their trials are spread over several."""
QUICK_CELLS, MOST_TRIAL_CELLS = 3000, 300_000


def sized_for(effort: float, recipe: Recipe, aspect: float, most_cells: float) -> Recipe:
    """The recipe at the size whose median effort is `effort`, or at its least size if that is harder.

    It extrapolates for posters, and past `most_cells`, where the result is bound to be refused.
    """
    # Effort cannot exceed the number of cells.
    measurable = QUICK_CELLS if effort > most_cells else min(most_cells * RUNG**2 * 1.2, MOST_TRIAL_CELLS)
    if recipe.algorithm == DESIGNED and not (recipe.silhouette or recipe.room):
        return _scaled_for(effort, recipe, aspect, measurable)
    height = recipe.least_height
    median = median_effort(recipe.with_height(height, aspect))
    slope = 1.2
    while median < effort:
        above = recipe.with_height(height * RUNG, aspect)
        if above.cells > measurable:
            height *= (effort / median) ** (1 / max(slope, 0.9))
            break
        next_median = median_effort(above)
        slope = math.log(next_median / median, RUNG)
        height *= RUNG if next_median < effort else (effort / median) ** (1 / slope)
        median = next_median
    return recipe.with_height(height, aspect)


def _scaled_for(effort: float, recipe: Recipe, aspect: float, measurable: float) -> Recipe:
    """A plain designed maze's effort grows so evenly with its size that a few rungs, far apart, are enough."""
    rung = FIRST_WIDE_RUNG * (WIDE_RUNG if effort >= SECOND_RUNG_FROM else 1)
    while True:
        sample = recipe.with_height(rung, aspect)
        cells = sample.cells * (effort / median_effort(sample)) ** (1 / DESIGNED_SLOPE)
        if cells < REACH * sample.cells or recipe.with_height(rung * WIDE_RUNG, aspect).cells > measurable:
            break
        rung *= WIDE_RUNG
    # Small sizes come in coarse steps, so those around the one that it works out to are compared.
    fewest = max(FEWEST_CELLS, recipe.least_cells)
    height = recipe.height_for(max(cells, fewest), aspect)
    sizes = (recipe.with_height(height + step / 3, aspect) for step in range(-3, 7))
    return min(sizes, key=lambda one: (one.cells < fewest, abs(math.log(one.cells / cells))))


@lru_cache(maxsize=4096)
@remembered
def median_effort(recipe: Recipe) -> float:
    seeds = GRID_SEEDS if TILINGS[recipe.tiling].flows else GRID_SEEDS[:1]
    seeded = (replace(recipe, grid_seed=seed) for seed in seeds)
    settled = [one.on_grid(one.stepped_grid if one.is_sized_roughly else one.grid) for one in seeded]
    cells = 3000 if recipe.algorithm == DESIGNED else 6000  # designing takes longer
    trials = min(7 if recipe.is_sized_roughly else 15, max(5, cells // settled[0].grid.cells))
    return statistics.median(trial_effort((settled[number % len(settled)], number)) for number in range(trials))


@lru_cache(maxsize=256)
def within_reach(effort: float, recipe: Recipe, level: int) -> float:
    """The nearest effort that tricky mazes often have. On a small grid they have only a few different ones."""
    if recipe.algorithm != DESIGNED or recipe.silhouette or recipe.cells > SMALL_GRID:
        return effort
    mazes = (make_maze(recipe, f"trial {number}") for number in range(TRIALS_ON_A_SMALL_GRID))
    efforts = [maze.effort for maze in mazes if level_of(maze.effort) == level and not dullness(maze, level)]
    nearest = sorted(efforts, key=lambda other: abs(other - effort))[:5]
    return statistics.median_low(nearest) if nearest else effort
