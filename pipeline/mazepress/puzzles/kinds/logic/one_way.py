"""`logic: one-way`: the solver may never go against an arrow.

It begins as a maze with one way. Each short cut that is then opened gets an arrow that points back toward the start.
So a short cut is barred from one side, and from the other it leads round in a loop.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

import numpy as np

from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Mark
from mazepress.graphics.simple_forms import arrow
from mazepress.maze.dice import Dice
from mazepress.maze.graph import link
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import Items, Maze
from mazepress.maze.rules import Rule, State
from mazepress.maze.solving import flood
from mazepress.puzzles.items import shuffled
from mazepress.puzzles.kind import Board
from mazepress.puzzles.logic.kind import LogicKind
from mazepress.puzzles.logic.lines import leg_lines
from mazepress.puzzles.logic.parts import as_passages, example_walls
from mazepress.puzzles.logic.roads import (
    blocked_pairs,
    cells_at_the_ends,
    halfway,
    round_plate,
    sign_size,
    with_roads_opened,
    within_the_picture,
    without_bridges,
)
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.puzzles.replay import Replay

Step = tuple[int, int]
CELLS_A_LOOP, STEPS_AN_ARROW = 17, 11
"""The second is along the route, whose own arrows keep a solver from taking every arrow for a wall."""
LEAST_SAVING = 3
"""A short cut joins two wrong turns that leave the route at least this many steps apart."""
FEWEST_LOOPS, TRIES_A_LOOP = 2, 5
FOR_A_LOOP = 0.07
LOST_TO_LOOPS = 1.1
"""A scene needs this much more effort, since its loops take the place of dead ends."""


class WithTheArrows(Rule):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.barred = {(head, tail) for tail, head in maze.data["one_way"]}

    def moves(self, state: State) -> Iterable[State]:
        return (State(cell) for cell in self.links[state.cell] if (state.cell, cell) not in self.barred)

    def why_refused(self, state: State, cell: int) -> str:
        return "That is against the arrow."


@frozen
class OneWay(LogicKind):
    name = "one-way"
    summary = "Never go against an arrow"
    place_in_menu = 2
    labels: ClassVar = {"one_way": "Find the way. You may pass an arrow only in the direction that it points."}
    replay = Replay(
        loops="Each of these short cuts gets an arrow that points back toward the start.",
        solving="The arrows bar every short cut, so this is the only way.",
    )
    item_width = 0.7
    least_side = 5
    suits_scenes = True
    cost = 25
    cells_for_100, growth = 102, 0.76

    def effort_of_its_roads(self, effort: float) -> float:
        return effort * LOST_TO_LOOPS

    def attempt(self, recipe: Recipe, dice: Dice, seed: str) -> Maze | None:
        loops = max(FEWEST_LOOPS, recipe.cells // CELLS_A_LOOP)
        plain = without_bridges(recipe, loops) if recipe.scene else replace(recipe, algorithm=DESIGNED, strategy=None)
        walls = make_maze(plain, f"{seed}|walls")
        streets = _Streets(walls, dice)
        streets.add_loops(blocked_pairs(walls) if recipe.scene else walls.grid.sides[walls.grid.inner].tolist(), loops)
        streets.point_along_the_route()
        passages = np.concatenate([walls.passages, as_passages(streets.short_cuts)])
        ignoring_arrows = flood(link(walls.grid.cells, passages), walls.ends.start).depths[walls.ends.finish]
        if ignoring_arrows >= len(walls.route) - 1 or len(streets.short_cuts) < min(
            FEWEST_LOOPS, walls.grid.cells // CELLS_A_LOOP
        ):
            return None
        if recipe.scene:
            walls = with_roads_opened(walls, streets.short_cuts, recipe.scene.layout.loops)
        else:
            walls = replace(walls, passages=passages)
        return self.solved(walls, data={"one_way": sorted(map(list, streets.arrows))})

    @classmethod
    def rule(cls, maze: Maze) -> Rule:
        return WithTheArrows(maze)

    @classmethod
    def known_by(cls, maze: Maze) -> Items:
        return tuple(end for tail, head in maze.data["one_way"] for end in ((tail, "tail"), (head, "head")))

    @classmethod
    def surcharge(cls, maze: Maze) -> float:
        return FOR_A_LOOP * (len(maze.passages) - maze.grid.cells + 1)

    @classmethod
    def lesson(cls) -> Maze:
        corridors = [(0, 1, 2, 3, 4, 5, 11), (1, 7, 8, 9, 10, 4), (0, 6)]
        walls = example_walls(make_grid("square", (6, 2), None), corridors, 0, 5)
        return cls.solved(walls, data={"one_way": [[3, 2], [8, 9]]})

    @classmethod
    def signs(cls, maze: Maze, board: Board) -> Iterator[Mark]:
        if board.shows_the_route:
            yield from leg_lines(maze, [maze.solution], board)
        size = 0.84 * sign_size(maze, board)
        length = 0.72 * size if maze.grid.roads else size
        for cells in maze.data["one_way"]:
            middle, heading = halfway(maze, cells, board)
            (x, y), (across, down) = within_the_picture(maze, middle, size, board), heading.tolist()
            pointer = arrow(Box.around(x, y, length, length), across, down, board.ink)
            if maze.grid.roads:
                yield round_plate(x, y, 1.08 * size, board)
            elif board.shows_the_route:  # a rim of paper parts it from the line
                yield Figure(pointer.path, None, board.ground, max(1, 0.12 * board.room))
            yield pointer


class _Streets:
    """Opens short cuts and adds arrows, for as long as the route stays the only way and no cell becomes a trap."""

    def __init__(self, walls: Maze, dice: Dice) -> None:
        self.grid, self.route, self.dice = walls.grid, walls.solution, dice
        links = link(self.grid.cells, walls.passages)
        self.onward, self.backward = ([list(links[cell]) for cell in range(len(links))] for _ in range(2))
        self.steps = {cell: step for step, cell in enumerate(self.route)}
        self.parents = flood(links, self.route[0]).parents
        self.short_cuts: list[Step] = []
        self.arrows: list[Step] = []
        self.taken = cells_at_the_ends(walls)
        """The cells that have no room for the half of an arrow."""
        self.bends = set(map(frozenset, blocked_pairs(walls)))
        """In a scene, a short cut may turn a corner just where its arrow would stand."""

    def add_loops(self, pairs: list[list[int]], wanted: int) -> None:
        tries = TRIES_A_LOOP * wanted
        for pair in shuffled(pairs, self.dice):
            early, late = sorted(map(self._way_to_the_route, pair), key=lambda way: self.steps[way[-1]])
            if self.steps[late[-1]] - self.steps[early[-1]] < LEAST_SAVING or len(early + late) < 4:
                continue
            self._open(late[0], early[0], [*reversed(late), *early])
            if len(self.short_cuts) == wanted or not (tries := tries - 1):
                return

    def point_along_the_route(self) -> None:
        for first in range(2, len(self.route) - 2, STEPS_AN_ARROW):
            stretch = list(pairwise(self.route[first : first + STEPS_AN_ARROW - 2]))
            any(self._points(*step) for step in shuffled(stretch, self.dice))

    def _way_to_the_route(self, cell: int) -> list[int]:
        way = [cell]
        while way[-1] not in self.steps:
            way.append(self.parents[way[-1]])
        return way

    def _open(self, late: int, early: int, way_back: list[int]) -> None:
        """The arrow stands well away from the route where it can, so that it misleads from both ends."""
        steps = list(pairwise(way_back))
        steps = [step for step in steps[1:-1] if self.taken.isdisjoint(step) and frozenset(step) not in self.bends]
        for links in (self.onward, self.backward):
            links[late].append(early)
            links[early].append(late)
        if steps and self._points(*steps[self.dice.roll() % len(steps)]):
            self.short_cuts.append((late, early))
            return
        for links in (self.onward, self.backward):
            links[late].remove(early)
            links[early].remove(late)

    def _points(self, tail: int, head: int) -> bool:
        if not self.taken.isdisjoint((tail, head)):
            return False
        self.onward[head].remove(tail)
        self.backward[tail].remove(head)
        if self._has_one_way() and len(flood(self.backward, self.route[-1]).order) == self.grid.cells:
            self.arrows.append((tail, head))
            self.taken |= {tail, head}
            return True
        self.onward[head].append(tail)
        self.backward[tail].append(head)
        return False

    def _has_one_way(self) -> bool:
        """Whether every cell can be reached, and no wrong turn comes back to the route farther on."""
        seen = set(self.route)
        for step, fork in enumerate(self.route):
            waiting = [fork]
            for cell in waiting:
                for other in self.onward[cell]:
                    if other not in seen:
                        seen.add(other)
                        waiting.append(other)
                    elif self.steps.get(other, 0) > step + (cell == fork):
                        return False
        return len(seen) == self.grid.cells
