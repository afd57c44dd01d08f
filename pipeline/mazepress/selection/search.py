"""Makes candidate mazes until one is as hard as wanted. This is what the workers run."""

import math
from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from mazepress.errors import Invalid
from mazepress.frozen import frozen
from mazepress.maze.maze import Maze
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.levels import WANTED_DECISIONS, Range, dullness

ANY_EFFORT: Range = (0, math.inf)
MOST_REPEATS, MOST_DESIGNED_REPEATS = 3000, 100
CANDIDATES_TO_COMPARE, MOST_TO_INSIST_ON = 4, 200
FEWEST_TRIES_FOR_A_CLASS = 30
"""About one photograph in four comes near enough to its class, whatever its size."""
MOST_WINDINGS = 40
CLOSE_BEHIND = 1.5
"""Points of effort."""
COST_OF_A_SCENE = 8
"""The time that a square pitch of its ground takes, against a cell of walls."""
CELLS_FOR_A_DECISION = 12
"""With fewer, a search for enough decisions is mostly in vain."""


@frozen
class EffortTarget:
    required: Range = ANY_EFFORT
    decisions: int = 0
    """The fewest allowed."""
    preferred: Range = ANY_EFFORT
    """Failing this, the nearest maze will do."""
    typical: float | None = None
    """Where it is known without sampling. A class's mazes are kept close to it."""
    is_for_a_class: bool = False
    """The search then tries nearly as hard for the preferred efforts as for required ones."""

    def allows(self, maze: Maze) -> bool:
        return self.required[0] <= maze.effort <= self.required[1] and maze.decisions >= self.decisions

    def miss(self, maze: Maze) -> float:
        return max(self.preferred[0] - maze.effort, maze.effort - self.preferred[1], 0)

    def preferring_at_least(self, effort: float, most: float | None = None) -> "EffortTarget":
        """It may then be as hard as `most`, which is by default a tenth more."""
        most = most or effort * 1.1
        return replace(self, preferred=(max(self.preferred[0], effort), max(self.preferred[1], most)))


class OutOfReach(NamedTuple):
    seen: Range
    """The least and the most effort among the candidates."""


class AllTaken(NamedTuple):
    """Nearly every candidate stands in the book already."""


Found = Maze | OutOfReach | AllTaken | Invalid
"""The last is the kind's own reason why it cannot be made."""


class Trickiness(NamedTuple):
    """How much a search cares for decisions and detours."""

    level: int | None
    """None stands for the level of each candidate's own effort."""
    comes_first: bool
    """Else it only chooses among a few candidates of the preferred effort."""


@frozen
class Search:
    kind: Kind
    recipe: Recipe
    seed: str
    target: EffortTarget
    trickiness: Trickiness | None = None

    def run(self, taken: Container[str] = ()) -> Found:
        """`taken` holds the fingerprints that the maze may not have."""
        if self.recipe.scene:
            return self._best_scene(taken)
        found = self._best(taken)
        if isinstance(found, Maze) or not self._has_a_fallback:
            return found
        plain = replace(self, recipe=replace(self.recipe, algorithm="backtracker"))._best(taken)
        return plain if isinstance(plain, Maze) else found

    def just_above(self, effort: float) -> "Search":
        """For a maze that is at least so hard, and hardly more. A scene's route is made longer to suit."""
        scene = self.recipe.scene
        if scene and self.kind.follows_effort:
            scene = replace(scene, effort=max(scene.effort, effort + CLOSE_BEHIND / 2))
        target = self.target.preferring_at_least(effort, effort + CLOSE_BEHIND)
        return replace(self, recipe=replace(self.recipe, scene=scene), target=target)

    def _best_scene(self, taken: Container[str]) -> Found:
        """Winding a scene's roads takes long, so only the best draft is wound. Now and then they will not part."""
        from mazepress.maze.scenes.making import finished

        for attempt in range(MOST_WINDINGS):
            draft = replace(self, seed=f"{self.seed}|{attempt}")._best(taken)
            if not isinstance(draft, Maze):
                return draft
            if (maze := finished(draft)) and maze.fingerprint not in taken:
                return maze
        return AllTaken()

    def _best(self, taken: Container[str]) -> Found:
        best, best_faults = None, (math.inf, math.inf)
        efforts: list[float] = []
        repeats = allowed = on_target = 0
        most_repeats = MOST_DESIGNED_REPEATS if self._has_a_fallback else MOST_REPEATS
        while any(best_faults) and repeats < most_repeats and len(efforts) < self._tries(best_faults):
            try:
                maze = self.kind.make(self.recipe, f"{self.seed}|{len(efforts) + repeats}")
            except Invalid as reason:
                return best or reason
            if self.target.allows(maze) and (faults := self._faults(maze)) < best_faults:
                if maze.fingerprint in taken:
                    repeats += 1
                    continue
                best, best_faults = maze, faults
            efforts.append(maze.effort)
            if self.target.allows(maze):
                allowed += 1
                on_target += not self.target.miss(maze)
            has_seen_enough = allowed >= MOST_TO_INSIST_ON if self._insists else on_target >= CANDIDATES_TO_COMPARE
            if has_seen_enough:
                break
        if best:
            return best
        return AllTaken() if repeats > len(efforts) else OutOfReach((min(efforts), max(efforts)))

    @property
    def _has_a_fallback(self) -> bool:
        """On a small grid few mazes can be designed, and the backtracker knows more."""
        return self.recipe.algorithm == DESIGNED and self.kind.is_judged_by_tricks and not self.recipe.scene

    @property
    def _insists(self) -> bool:
        return bool(self.trickiness and self.trickiness.comes_first)

    def _faults(self, maze: Maze) -> tuple[float, float]:
        """The graver first."""
        faults = self.target.miss(maze), dullness(maze, self.trickiness.level) if self.trickiness else 0
        return faults[::-1] if self._insists else faults

    def _tries(self, best_faults: tuple[float, float]) -> int:
        if best_faults[0] == math.inf:
            return self._most_tries(4_000_000, 4, 3000)
        if self.target.is_for_a_class and best_faults[1 if self._insists else 0]:
            return self._most_tries(4_000_000, FEWEST_TRIES_FOR_A_CLASS, 600)
        if best_faults[0] and self._insists:
            return self._most_tries(2_000_000, 2, 2000)
        return self._most_tries(400_000, 2, 150)

    def _most_tries(self, cells: int, fewest: int, most: int) -> int:
        """A cap that falls with the maze's size, and depends on nothing else."""
        cost = self.kind.cost * (COST_OF_A_SCENE if self.recipe.scene else 1)
        return min(most, max(fewest, cells // (self.recipe.grid.cells * cost)))


def trickiness_of(recipe: Recipe, level: int | None, is_named: bool) -> Trickiness:
    """`is_named` is whether the user chose the algorithm."""
    grid = recipe.grid
    # The backtracker has too few decisions, wherever it comes from: a lock, or a grid too small to design on.
    is_plain = not (is_named or recipe.algorithm == "backtracker" or recipe.weave or recipe.braid or grid.is_shaped)
    has_room = grid.cells >= CELLS_FOR_A_DECISION * WANTED_DECISIONS[1 if level is None else level]
    return Trickiness(level, comes_first=is_plain and has_room)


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
