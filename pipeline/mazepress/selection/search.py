"""Makes candidate mazes until one is as hard as wanted. This is what the workers run."""

import math
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazepress.maze.maze import Maze
from mazepress.puzzles.classic import make_maze
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.levels import Range

ANY_EFFORT: Range = (0, math.inf)
MOST_REPEATS = 3000


@dataclass(frozen=True)
class EffortTarget:
    required: Range = ANY_EFFORT
    decisions: int = 0
    """The fewest allowed."""
    preferred: Range = ANY_EFFORT
    """Failing this, the nearest maze will do."""
    typical: float | None = None
    """Where it is known without sampling. A class's mazes are kept close to it."""

    def allows(self, maze: Maze) -> bool:
        return self.required[0] <= maze.effort <= self.required[1] and maze.decisions >= self.decisions

    def miss(self, maze: Maze) -> float:
        return max(self.preferred[0] - maze.effort, maze.effort - self.preferred[1], 0)

    def preferring_at_least(self, effort: float) -> "EffortTarget":
        return replace(self, preferred=(max(self.preferred[0], effort), max(self.preferred[1], effort * 1.1)))


class OutOfReach(NamedTuple):
    seen: Range
    """The least and the most effort among the candidates."""


class AllTaken(NamedTuple):
    """Nearly every candidate stands in the book already."""


Found = Maze | OutOfReach | AllTaken


@dataclass(frozen=True)
class Search:
    recipe: Recipe
    seed: str
    target: EffortTarget

    def run(self, taken: Container[str] = ()) -> Found:
        """`taken` holds the fingerprints that the maze may not have."""
        for_a_better_one, for_any = self._most_tries(400_000, 2, 150), self._most_tries(4_000_000, 4, 3000)
        best, best_miss = None, math.inf
        efforts: list[float] = []
        repeats = 0
        while best_miss > 0 and repeats < MOST_REPEATS and len(efforts) < (for_a_better_one if best else for_any):
            maze = make_maze(self.recipe, f"{self.seed}|{len(efforts) + repeats}")
            if self.target.allows(maze) and self.target.miss(maze) < best_miss:
                if maze.fingerprint in taken:
                    repeats += 1
                    continue
                best, best_miss = maze, self.target.miss(maze)
            efforts.append(maze.effort)
        if best:
            return best
        return AllTaken() if repeats > len(efforts) else OutOfReach((min(efforts), max(efforts)))

    def _most_tries(self, cells: int, fewest: int, most: int) -> int:
        """A cap that falls with the maze's size, and depends on nothing else."""
        return min(most, max(fewest, cells // self.recipe.grid.cells))


def trial_effort(trial: tuple[Recipe, int]) -> float:
    recipe, number = trial
    return make_maze(recipe, f"trial {number}").effort


def around(effort: float, share: float, points: float = 1) -> Range:
    slack = max(effort * share, points)
    return effort - slack, effort + slack


def overlap(wanted: Range, bounds: Range) -> Range:
    """The part of `wanted` within `bounds`; or all of `bounds`, where the two do not meet."""
    low, high = max(wanted[0], bounds[0]), min(wanted[1], bounds[1])
    return (low, high) if low <= high else bounds
