"""The ways of setting difficulty, a type each. docs/difficulty.md describes them for users."""

import math
from dataclasses import replace

from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.maze.grid import size_in_words
from mazepress.maze.maze import Maze
from mazepress.puzzles.recipe import USUAL_ASPECT, Recipe
from mazepress.selection.levels import BY_RANK, Range, band_of, level_of
from mazepress.selection.sampler import EffortSampler
from mazepress.selection.search import ANY_EFFORT, EffortTarget, around, overlap
from mazepress.selection.sizing import QUICK_CELLS, median_effort, sized_for

CLASS_SLACK, CLASS_SLACK_POINTS = 0.045, 1.5
"""Either side of the target. So any two pupils lie within 10 per cent, or 3 points, of each other."""
BEYOND_THE_SAMPLE = 1.25


class Unreachable(Invalid):
    def __init__(self, recipe: Recipe, wanted: Range, seen: Range) -> None:
        effort = (wanted[0] + min(wanted[1], 1.5 * wanted[0] + 30)) / 2
        better = sized_for(effort, recipe, recipe.extent[0] / recipe.extent[1], 3 * QUICK_CELLS).size
        other_size = ("Try ", setting("size", size_in_words(better)))
        as_drawn = f"{math.floor(seen[0])}..{math.ceil(seen[1])}"
        super().__init__(
            "effort-out-of-reach",
            f"No maze with an effort of {wanted[0]:g}..{wanted[1]:g} was found. "
            f"At {size_in_words(recipe.size)}, those drawn ran from {seen[0]:g} to {seen[1]:g}. ",
            *(other_size if better != recipe.size else ["Ask for what they have, with ", setting("effort", as_drawn)]),
            ".",
        )


@frozen
class Aim:
    """The first maze made will do. The other aims refine this."""

    def adjust(self, recipe: Recipe, sampler: EffortSampler) -> Recipe:
        return recipe

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        return EffortTarget()

    def least_effort(self, recipe: Recipe) -> float:
        """The effort below which no size can take the recipe."""
        return 0

    def level_of(self, maze: Maze) -> int | None:
        """The level to print, where the maze's own effort decides it."""
        return None


@frozen
class SetByContent(Aim):
    """A picture, or the room that items need, sets the effort. If a level was asked for, the true one is printed."""

    level: int | None

    def level_of(self, maze: Maze) -> int | None:
        return None if self.level is None else level_of(maze.effort)


@frozen
class MadeToMeasure(SetByContent):
    """The kind picks its own size for this effort. A given size, or a small page, may put it out of reach."""

    effort: float
    slack: float
    """How near to the effort the maze should come, as a share of it."""
    band: Range = ANY_EFFORT

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        preferred = overlap(around(self.effort, self.slack), self.band if self.level is None else band_of(self.level))
        return EffortTarget(self.band, preferred=preferred, typical=self.effort)


@frozen
class SizedFor(Aim):
    """No size was given, so one was picked at which this effort is typical."""

    effort: float

    def least_effort(self, recipe: Recipe) -> float:
        has_a_least_size = recipe.silhouette or recipe.least_cells
        return median_effort(recipe.with_height(recipe.least_height, USUAL_ASPECT)) if has_a_least_size else 0


@frozen
class SizedForLevel(SizedFor):
    level: int
    slack: float | None
    """Along a ramp: how near to the effort the maze should come, as a share of it."""

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        if self.is_too_detailed(recipe):
            return EffortTarget(preferred=(0, self.effort), typical=self.effort)
        preferred = around(self.effort, self.slack) if self.slack else ANY_EFFORT
        return EffortTarget(band_of(self.level), BY_RANK[self.level].decisions, preferred, self.effort)

    def level_of(self, maze: Maze) -> int:
        return level_of(maze.effort)

    def is_too_detailed(self, recipe: Recipe) -> bool:
        """Whether the shape, at the fewest cells that show it, is already harder than its level."""
        return self.least_effort(recipe) > BY_RANK[self.level].band[1]


@frozen
class SizedForBand(SizedFor):
    band: Range

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        return EffortTarget(self.band, typical=self.effort)


@frozen
class LevelAtSize(Aim):
    """The level is a slice of the efforts that the recipe gives at the user's size."""

    percentiles: Range

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        low, high = self.percentiles
        least, typical, most = (sampler.estimated(recipe, part) for part in (low, (low + high) / 2, high))
        return EffortTarget(preferred=(least if low else 0, most if high < 100 else math.inf), typical=typical)


@frozen
class BandAtSize(Aim):
    band: Range
    may_pick_texture: bool

    def adjust(self, recipe: Recipe, sampler: EffortSampler) -> Recipe:
        """The texture that most often lands in the band."""
        recipes = [recipe]
        if self.may_pick_texture:
            textures = [*(level.texture for level in reversed(BY_RANK)), ("backtracker", None)]
            recipes = [replace(recipe, algorithm=algorithm, strategy=strategy) for algorithm, strategy in textures]
        efforts = [effort for one in recipes for effort in sampler.sample(one)]
        low, high = self.band
        if low > max(efforts) * BEYOND_THE_SAMPLE or high < min(efforts) / BEYOND_THE_SAMPLE:
            raise Unreachable(recipe, self.band, (min(efforts), max(efforts)))

        def misses(one: Recipe) -> tuple[int, float]:
            distances = [max(low - effort, effort - high, 0) for effort in sampler.sample(one)]
            return len(distances) - distances.count(0), min(distances)

        return min(recipes, key=misses)

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        low, high = self.band
        return EffortTarget(self.band, typical=min(max(sampler.measured(recipe, 50), low + CLASS_SLACK_POINTS), high))


@frozen
class LikeTheOtherNames(Aim):
    """A pupil's name, which was sized for the effort that all the class's names have."""

    effort: float

    def target(self, recipe: Recipe, sampler: EffortSampler) -> EffortTarget:
        return EffortTarget(typical=self.effort)


def class_window(typical: float) -> Range:
    return around(typical, CLASS_SLACK, CLASS_SLACK_POINTS)


def evened(target: EffortTarget, typical: float, least_effort: float) -> EffortTarget:
    """For a pupil, whose maze must be as hard as the others'."""
    low, high = target.required
    typical = max(typical, min(least_effort, high * (1 - CLASS_SLACK)))
    window = class_window(typical)
    return replace(target, required=(max(low, window[0]), min(high, window[1])), preferred=window)


def nearly_evened(target: EffortTarget, typical: float, is_within_reach: bool = True) -> EffortTarget:
    """For a pupil whose picture or name may put that effort out of reach. The nearest maze then does."""
    return replace(target, preferred=class_window(typical), is_for_a_class=is_within_reach)
