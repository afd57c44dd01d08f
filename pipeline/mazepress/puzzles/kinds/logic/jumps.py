"""`logic: jumps`: from each square the solver jumps as far as its number says, in a straight line.

The numbers begin at random. They are changed one at a time, and each change that makes the maze no worse is kept.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Mark, Path, polyline
from mazepress.graphics.simple_forms import rounded_rectangle, star
from mazepress.maze.dice import Dice
from mazepress.maze.grid import Size
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import Maze
from mazepress.maze.rules import Explored, Rule, State
from mazepress.puzzles.kind import Board
from mazepress.puzzles.logic.kind import LogicKind
from mazepress.puzzles.logic.parts import ends_at, example_walls, opposite_walls
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.puzzles.replay import Making, Replay

LONGEST_JUMP = 9
CHANGES_A_SQUARE, FEWEST_CHANGES = 60, 3000
NEAR_ENOUGH = 0.02
FORKS_A_JUMP = 0.74
"""More would only shorten the route that an effort allows."""
EFFORT_A_JUMP_AND_FORK = 2 / 3
"""It puts the efforts on the scale of other mazes."""
TILE = 0.87
"""Against a cell's room."""
Landings = list[list[tuple[int, ...]]]


@lru_cache(maxsize=16)
def _landings(size: Size) -> Landings:
    """By square and number: the squares on which a jump can land."""
    columns, rows = size

    def around(x: int, y: int, far: int) -> tuple[int, ...]:
        places = ((x + far, y), (x, y + far), (x - far, y), (x, y - far)) if far else ()
        return tuple(down * columns + across for across, down in places if 0 <= across < columns and 0 <= down < rows)

    return [[around(x, y, far) for far in range(LONGEST_JUMP + 1)] for y in range(rows) for x in range(columns)]


class JumpAsFar(Rule):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.numbers = {cell: int(number) for cell, number in maze.items}

    def moves(self, state: State) -> Iterable[State]:
        return map(State, _landings(self.maze.grid.size)[state.cell][self.numbers.get(state.cell, 0)])

    def why_refused(self, state: State, cell: int) -> str:
        return f"Jump exactly {self.numbers.get(state.cell, 0)} squares from here. Tap the square where you land."

    def collected(self, state: State) -> list[str]:
        return []


@frozen
class Jumps(LogicKind):
    name = "jumps"
    summary = "Jump as far as the number says"
    place_in_menu = 3
    labels: ClassVar = {"jumps": "Land on the star. Jump as many squares as your number says: left, right, up or down."}
    replay = Replay(
        making=Making(
            "Numbers",
            "A maze with no walls",
            "The numbers begin at random. One at a time is changed, and a change is kept if the maze gets no worse.",
            "A jump may pass over any square.",
        ),
        solving="No other way reaches the star in so few jumps.",
        on_an_item="It lands on a {item}.",
    )
    is_known_by_its_items = True
    item_width, item_width_in_answers = 1.1, 1.8
    cost = 2000
    most_side = 15
    cells_for_100, growth = 30, 0.55

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple("0123456789")

    def size_for(self, cells: float, aspect: float, most_columns: int, most_rows: int) -> tuple[int, int]:
        side = max(self.least_side, round(cells**0.5))
        fits = side <= min(most_columns, most_rows)
        return (side, side) if fits else super().size_for(cells, 1, most_columns, most_rows)

    def attempt(self, recipe: Recipe, dice: Dice, seed: str) -> Maze | None:
        grid = recipe.grid
        doors = (walls[dice.roll() % len(walls)] for walls in opposite_walls(grid, recipe.ends))
        ends = ends_at(grid, recipe.ends, *doors)
        if not (numbers := _Climb(grid.size, ends.start, ends.finish, self.effort).best(dice)):
            return None
        items = tuple((cell, str(number)) for cell, number in enumerate(numbers) if number)
        return self.solved(Maze.unsolved(grid, DESIGNED, None, grid.sides[grid.inner], ends), items)

    @classmethod
    def rule(cls, maze: Maze) -> Rule:
        return JumpAsFar(maze)

    @classmethod
    def measured(cls, maze: Maze, explored: Explored) -> Maze:
        maze, cells = super().measured(maze, explored), explored.cells.tolist()
        moves = {cell: [cells[other] for other in onward] for cell, onward in zip(cells, explored.moves, strict=True)}
        forks = _forks(maze.solution, [moves.get(cell, []) for cell in range(maze.grid.cells)])
        return replace(maze, effort=_effort(len(maze.route) - 1, forks), decisions=forks)

    @classmethod
    def lesson(cls) -> Maze:
        walls = example_walls(make_grid("square", (6, 1), None), [range(6)], 0, 5)
        return cls.solved(walls, tuple(enumerate("24342")))

    @classmethod
    def signs(cls, maze: Maze, board: Board) -> Iterator[Mark]:
        """Jumps overlap, so an answer has no line. It counts the squares on the route, and each points to the next."""
        side, route, places = TILE * board.room, maze.solution, board.places(range(maze.grid.cells))
        for cell, (x, y) in enumerate(places.tolist()):
            is_shown = cell in (route if board.shows_the_route else (route[0], route[-1]))
            tile = rounded_rectangle(Box.around(x, y, side, side), 0.3 * side)
            edge = board.tint if board.is_answer and not is_shown else board.ink
            yield Figure(tile, board.tint if is_shown else board.ground, edge, max(THINNEST_LINE_PT, side / 45))
        x, y = places[route[-1]].tolist()
        yield Figure(star(x, y + 0.03 * side, 0.4 * side), board.ink)
        if board.is_answer:
            for number, (here, there) in enumerate(pairwise(places[route]), 1):
                heading = np.sign(there - here)
                x, y = (here - 0.06 * side * heading).tolist()
                yield board.text(str(number), x, y, 0.42 * side)
                yield Figure(_pointer(here + 0.5 * side * heading, heading, 0.19 * side), board.ink)
            return
        for cell, text in maze.items:
            x, y = places[cell].tolist()
            yield board.text(text, x, y, 0.56 * side)
        for here, there in pairwise(places[route]) if board.shows_the_route else ():
            yield from _hop(here, there, board)


def _pointer(tip: Floats, heading: Floats, length: float) -> Path:
    aside = heading[::-1] * (-1, 1)
    return polyline(np.array([tip, tip - length * (heading + aside), tip - length * (heading - aside)]), closed=True)


def _hop(here: Floats, there: Floats, board: Board) -> Iterator[Figure]:
    """An arrow that arches over the worked example's row of squares."""
    room = board.room
    start, end = here + np.array([0.15, -0.62]) * room, there + np.array([-0.25, -0.8]) * room
    handles = [start + np.array([0.4, -0.7]) * room, end + np.array([-0.5, -0.5]) * room]
    yield Figure(Path("MC", np.array([start, *handles, end])), None, board.ink, 0.07 * room)
    heading = np.array([0.5**0.5, 0.5**0.5])
    yield Figure(_pointer(end + 0.18 * room * heading, heading, 0.2 * room), board.ink)


def _forks(route: Sequence[int], moves: Sequence[Sequence[int]]) -> int:
    """How many squares of the route offer a jump that leaves it."""
    on_route = set(route)
    return sum(not on_route.issuperset(moves[cell]) for cell in route[:-1])


def _effort(jumps: int, forks: int) -> float:
    return max(jumps, round(2 * EFFORT_A_JUMP_AND_FORK * jumps * forks) / 2)


class _Climb:
    """Looks for numbers that give the effort, or, where none is given, as much effort as the size allows."""

    def __init__(self, size: Size, start: int, finish: int, effort: float | None) -> None:
        self.landings, self.start, self.finish, self.effort = _landings(size), start, finish, effort
        self.choices = [[far for far, places in enumerate(square) if places] for square in self.landings]

    def best(self, dice: Dice) -> list[int] | None:
        """By square, with 0 at the finish. None if they still leave two shortest ways."""
        squares = [cell for cell in range(len(self.landings)) if cell != self.finish]
        numbers = [choices[dice.roll() % len(choices)] for choices in self.choices]
        numbers[self.finish] = 0
        moves = [square[number] for square, number in zip(self.landings, numbers, strict=True)]
        faults = self._faults(moves)
        for _ in range(max(FEWEST_CHANGES, CHANGES_A_SQUARE * len(squares))):
            if faults <= (0, 0):
                break
            cell = squares[dice.roll() % len(squares)]
            number = self.choices[cell][dice.roll() % len(self.choices[cell])]
            if number != numbers[cell]:
                before, moves[cell] = moves[cell], self.landings[cell][number]
                if (changed := self._faults(moves)) <= faults:
                    numbers[cell], faults = number, changed
                else:
                    moves[cell] = before
        return None if faults[0] else numbers

    def _faults(self, moves: list[tuple[int, ...]]) -> tuple[int, float]:
        """First whether it lacks a single shortest way, and then how far it is from what is wanted, in jumps."""
        depths, ways, parents = [-1] * len(moves), [0] * len(moves), [self.start] * len(moves)
        depths[self.start], ways[self.start], reached = 0, 1, [self.start]
        for cell in reached:
            depth = depths[cell] + 1
            for other in moves[cell]:
                if depths[other] < 0:
                    depths[other], ways[other], parents[other] = depth, ways[cell], cell
                    reached.append(other)
                elif depths[other] == depth:
                    ways[other] += ways[cell]
        if ways[self.finish] != 1:
            return 1 if ways[self.finish] else 2, 0
        route = [self.finish]
        while route[-1] != self.start:
            route.append(parents[route[-1]])
        jumps, forks = len(route) - 1, _forks(route[::-1], moves)
        # A solver who works back from the star must meet forks too.
        on_route = set(route)
        joined = {other for cell, onward in enumerate(moves) if cell not in on_route for other in onward}
        too_plain = max(0, jumps // 2 - len(joined & on_route)) + max(0, int(FORKS_A_JUMP * jumps) - forks) / 2
        if self.effort is None:
            return 0, 2 * len(moves) - jumps - min(forks, FORKS_A_JUMP * jumps) / 2 + too_plain / 2
        wanted_jumps = (self.effort / EFFORT_A_JUMP_AND_FORK / FORKS_A_JUMP) ** 0.5
        miss = max(0, abs(_effort(jumps, forks) - self.effort) - max(2, NEAR_ENOUGH * self.effort)) / self.effort
        return 0, miss * wanted_jumps + max(0, int(wanted_jumps) - jumps) + too_plain / 2
