"""Samples how easy and how hard the mazes of one recipe come out."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from mazepress.base.running import Pool
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.search import trial_effort

CELLS_A_SAMPLE = 160_000


@dataclass(frozen=True)
class EffortSampler:
    pool: Pool
    samples: dict[Recipe, list[float]] = field(default_factory=dict)
    ramp: tuple[Recipe, ...] = ()
    """The first and last recipe of the section in hand."""

    def along(self, first: Recipe, last: Recipe) -> "EffortSampler":
        return replace(self, ramp=(first, last))

    def sample(self, recipe: Recipe) -> list[float]:
        """Efforts in rising order. The trials' seeds are fixed, so every book gets the same."""
        if recipe not in self.samples:
            settled = recipe.settled()
            count = min(120, max(3, CELLS_A_SAMPLE // settled.grid.cells))
            self.samples[recipe] = sorted(self.pool.map(trial_effort, [(settled, number) for number in range(count)]))
        return self.samples[recipe]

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
