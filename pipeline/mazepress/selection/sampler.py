"""Samples how easy and how hard the mazes of one recipe come out."""

import math
import statistics
from dataclasses import field, replace

import numpy as np

from mazepress.base.memory import remembered_map
from mazepress.base.running import Pool
from mazepress.errors import Invalid
from mazepress.frozen import frozen
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.search import trial_effort

CELLS_A_SAMPLE = 160_000
FEWEST_OF_A_KIND, MOST_OF_A_KIND = 5, 25


@frozen
class EffortSampler:
    pool: Pool
    samples: dict[Recipe, list[float]] = field(default_factory=dict)
    medians: dict[tuple[Kind, Recipe], float | None] = field(default_factory=dict)
    ramp: tuple[Recipe, ...] = ()
    """The first and last recipe of the section in hand."""

    def along(self, first: Recipe, last: Recipe) -> "EffortSampler":
        return replace(self, ramp=(first, last))

    def sample(self, recipe: Recipe) -> list[float]:
        """Efforts in rising order. The trials' seeds are fixed, so every book gets the same."""
        if recipe not in self.samples:
            settled = recipe.settled()
            count = min(120, max(3, CELLS_A_SAMPLE // settled.grid.cells))
            trials = [(settled, number) for number in range(count)]
            self.samples[recipe] = sorted(remembered_map(self.pool, trial_effort, trials))
        return self.samples[recipe]

    def median_of(self, kind: Kind, recipe: Recipe) -> float | None:
        """For a kind whose content sets its effort. None where it cannot be made, which its own search will say."""
        if (kind, recipe) not in self.medians:
            settled = recipe.settled()
            count = min(MOST_OF_A_KIND, max(FEWEST_OF_A_KIND, CELLS_A_SAMPLE // (settled.grid.cells * kind.cost)))
            trials = [(kind.on_grid(settled.grid), settled, number) for number in range(count)]
            efforts = [effort for effort in remembered_map(self.pool, _effort_of_a_kind, trials) if effort]
            self.medians[kind, recipe] = statistics.median_low(efforts) if efforts else None
        return self.medians[kind, recipe]

    def measured(self, recipe: Recipe, percentile: float) -> float:
        efforts = self.sample(recipe)
        return efforts[round(percentile / 100 * (len(efforts) - 1))]

    def estimated(self, recipe: Recipe, percentile: float) -> float:
        """Along a ramp of sizes it is interpolated from three of them, so that few sizes need a sample."""
        small, large = sorted(self.ramp, key=lambda end: end.cells)
        if (
            small.cells == large.cells
            or not small.tiling == large.tiling == recipe.tiling
            or recipe.silhouette is not small.silhouette
        ):
            return self.measured(recipe, percentile)
        middle = tuple(round(math.sqrt(low * high)) for low, high in zip(small.size, large.size, strict=True))
        anchors = [replace(recipe, size=size) for size in (small.size, middle, large.size)]
        cells = [anchor.cells for anchor in anchors]
        efforts = [self.measured(anchor, percentile) for anchor in anchors]
        return float(np.exp(np.interp(np.log(recipe.cells), np.log(cells), np.log(efforts))).round(3))


def _effort_of_a_kind(trial: tuple[Kind, Recipe, int]) -> float | None:
    kind, recipe, number = trial
    try:
        return kind.make(recipe, f"trial {number}").effort
    except Invalid:
        return None
