"""`logic: floors`: two to four floors lie side by side, and stairs with the same letter join them.

All the floors together are one tree, so there is one way. A staircase has the same place on both of its floors.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar, NamedTuple

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import pieces
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Mark, Tagged, polyline
from mazepress.graphics.simple_forms import arrow, circle
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Graph, in_pairs
from mazepress.maze.grid import Grid, Size
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import Maze
from mazepress.maze.rules import Rule, State
from mazepress.maze.wrong_turns import grow_wrong_turns
from mazepress.puzzles.items import shuffled
from mazepress.puzzles.kind import Board
from mazepress.puzzles.logic.kind import LogicKind
from mazepress.puzzles.logic.lines import Leg, leg_lines
from mazepress.puzzles.logic.parts import ends_at, example_walls, opposite_walls
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.puzzles.replay import Making, Replay

LETTERS = "ABCDEFGHJKLNPRSTUVXYZ"
"""None can be taken for a floor's number, and none is too wide to stand beside the steps."""
THREE_FLOORS_FROM, FOUR_FLOORS_FROM = 100, 190
"""Cells, with those of the gaps between the floors."""
LEAST_FLOOR = 3
FOR_A_FLOOR_TOO_FEW = 0.2
"""A size that has no room for one of its floors counts as if it missed its cells by this share."""
CELLS_A_STAIRCASE, FEWEST_STAIRS = 12, 3
FOR_A_STAIRCASE = 0.15
ROUTE_SHARE = (0.36, 0.62)
"""Of all the cells. A longer route leaves no room for wrong turns."""
STEPS = np.array([(-1, 3), (-1, 1.7), (0.3, 1.7), (0.3, 0.4), (1.7, 0.4), (1.7, -1), (3, -1), (3, 3)]) / 8.6
"""From the middle of the cell, in rooms."""


class UpAndDownStairs(Rule):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.stairs = {one: other for pair in maze.data["stairs"] for one, other in (pair, pair[::-1])}

    def moves(self, state: State) -> Iterable[State]:
        yield from super().moves(state)
        if state.cell in self.stairs:
            yield State(self.stairs[state.cell])

    def collected(self, state: State) -> list[str]:
        return []


@frozen
class Floors(LogicKind):
    name = "floors"
    summary = "Take the stairs between floors"
    place_in_menu = 4
    labels: ClassVar = {"floors": "Find the way. Stairs take you to the stairs with the same letter on another floor."}
    replay = Replay(
        making=Making(
            "Floors",
            "One maze on several floors",
            "The route is laid first, up and down the stairs. Wrong turns then grow from it until every floor is full.",
            "A passage opens.",
        ),
        solving="No floor can be crossed by itself, so the way has to leave it and come back.",
        on_an_item="It comes to the stairs {item}.",
    )
    is_known_by_its_items = is_in_pieces = True
    item_width = 1.3
    cost = 8
    cells_for_100, growth = 92, 0.63

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(LETTERS + "1234")

    def size_for(self, cells: float, aspect: float, most_columns: int, most_rows: int) -> tuple[int, int]:
        """Of the sizes that divide evenly into floors, the one that best has the cells and the aspect."""
        sizes = {
            _Plan.within((columns, rows)).size
            for columns in range(self.least_side, max(most_columns, 2 * LEAST_FLOOR + 1) + 1)
            for rows in range(self.least_side, max(most_rows, 2 * LEAST_FLOOR + 1) + 1)
        }

        def misfit(size: tuple[int, int]) -> tuple[bool, bool, float]:
            (columns, rows), plan = size, _Plan.within(size)
            off = abs(np.log(columns * rows / cells)) + abs(np.log(columns / rows / aspect)) / 4
            off += FOR_A_FLOOR_TOO_FEW * (_floors_to_suit(size) - plan.floors)
            return not plan.is_roomy or plan.size != size, columns > most_columns or rows > most_rows, round(off, 6)

        return min(sorted(sizes), key=misfit)

    def attempt(self, recipe: Recipe, dice: Dice, seed: str) -> Maze | None:
        if not (plan := _Plan.within(recipe.size)).is_roomy:
            return None
        grid, cells = _building(plan)
        entrances, ways_out = opposite_walls(grid, recipe.ends)
        # A door beside a floor's number would have its word printed over that.
        entrances = [
            wall
            for wall in entrances
            if grid.sides[wall, 0] in cells[0, 2:].ravel().tolist() + cells[0, :, 2:].ravel().tolist()
        ]
        ways_out = [wall for wall in ways_out if grid.sides[wall, 0] in cells[-1]]
        doors = (walls[dice.roll() % len(walls)] for walls in (entrances, ways_out))
        ends = ends_at(grid, recipe.ends, *doors)
        stairs = _places_for_stairs(cells, {ends.start, ends.finish}, dice)
        graph = Graph(grid.cells, np.concatenate([grid.sides[grid.inner], np.array(list(stairs.items()), np.int32)]))
        route = _wander(graph, stairs, ends.start, ends.finish, dice)
        climbs = sum(stairs.get(one) == other for one, other in pairwise(route))
        if climbs < max(3, plan.floors + 1) or not ROUTE_SHARE[0] <= len(route) / grid.cells <= ROUTE_SHARE[1]:
            return None
        lanes = {cell: [other] for cell, other in stairs.items()}
        passages = in_pairs(grow_wrong_turns(graph, route, grid.centres, dice, lanes))
        is_level = grid.walls_between(passages) >= 0
        used = sorted(map(sorted, passages[~is_level].tolist()))
        letters = shuffled(LETTERS[: len(used)], dice)
        items = tuple(sorted((cell, letter) for pair, letter in zip(used, letters, strict=True) for cell in pair))
        return self.solved(Maze.unsolved(grid, DESIGNED, None, passages[is_level], ends), items, {"stairs": used})

    @classmethod
    def rule(cls, maze: Maze) -> Rule:
        return UpAndDownStairs(maze)

    @classmethod
    def surcharge(cls, maze: Maze) -> float:
        return FOR_A_STAIRCASE * len(maze.data["stairs"])

    @classmethod
    def public_data(cls, maze: Maze) -> dict[str, object]:
        return {**maze.data, "floors": [floor.tolist() for floor in _floors(maze.grid)]}

    @classmethod
    def lesson(cls) -> Maze:
        grid = make_grid("square", (7, 2), np.packbits([column != 3 for column in range(7)] * 2).tobytes())
        walls = example_walls(grid, [(6, 0, 1, 7, 8, 2), (3, 9, 10, 4, 5, 11)], 0, 5)
        return cls.solved(walls, ((2, "A"), (3, "A")), {"stairs": [[2, 3]]})

    @classmethod
    def marks(cls, maze: Maze, board: Board) -> list[Mark]:
        """Each floor has its number in the corner that it leaves free."""
        badges: list[Mark] = []
        for number, floor in enumerate(_floors(maze.grid), 1):
            places = board.places(floor.tolist())
            if (corner := places.min(axis=0)).tolist() != places[0].tolist():
                x, y = (corner - 0.06 * board.room).tolist()
                badges += [
                    Figure(circle(x, y, 0.42 * board.room), None, board.ink, max(THINNEST_LINE_PT, board.room / 30)),
                    board.text(str(number), x, y, 0.56 * board.room),
                ]
        return [*super().marks(maze, board), Tagged("Key", badges)]

    @classmethod
    def signs(cls, maze: Maze, board: Board) -> Iterator[Mark]:
        """An answer shows only the stairs that the route takes. Its line goes on from those with the same letter."""
        room, legs = board.room, _legs(maze)
        taken = {cell for before, after in pairwise(legs) for cell in (before[-1], after[0])}
        if board.shows_the_route:
            yield from leg_lines(maze, legs, board)
        for cell, letter in maze.items:
            if board.is_answer and cell not in taken:
                continue
            ((x, y),) = board.places([cell]).tolist()
            if board.is_answer:
                yield Figure(circle(x, y, 0.47 * room), board.tint)
                yield board.text(letter, x, y, 0.56 * room)
                continue
            if board.shows_the_route:
                yield Figure(circle(x, y, 0.49 * room), board.ground)
            steps = polyline(STEPS * room + (x, y), closed=True)
            yield Figure(steps, board.tint, board.ink, max(THINNEST_LINE_PT, room / 36))
            yield board.text(letter, x - 0.18 * room, y - 0.17 * room, 0.48 * room)
        if board.shows_the_route and not board.is_answer:  # the worked example points from the stairs to the stairs
            x, y = board.places(sorted(taken)).mean(axis=0).tolist()
            yield arrow(Box.around(x, y, 0.7 * room, 0.7 * room), 1, 0, board.route_ink)


def _floors_to_suit(size: Size) -> int:
    return 2 + sum(size[0] * size[1] >= cells for cells in (THREE_FLOORS_FROM, FOUR_FLOORS_FROM))


class _Plan(NamedTuple):
    """How the floors lie on the page. A gap of one cell parts them."""

    across: int
    down: int
    columns: int
    rows: int
    """These two are each floor's."""

    @classmethod
    def within(cls, size: Size) -> "_Plan":
        """With as many floors as suit the size."""
        width, height = size
        floors = _floors_to_suit(size)
        in_a_line = [(count, 1) if width > height else (1, count) for count in range(min(floors, 3), 1, -1)]
        plans = [
            cls(across, down, (width + 1) // across - 1, (height + 1) // down - 1)
            for across, down in [(2, 2)] * (floors == 4) + in_a_line
        ]
        return next((plan for plan in plans if plan.is_roomy), plans[-1])

    @property
    def floors(self) -> int:
        return self.across * self.down

    @property
    def size(self) -> tuple[int, int]:
        return self.across * (self.columns + 1) - 1, self.down * (self.rows + 1) - 1

    @property
    def is_roomy(self) -> bool:
        return min(self.columns, self.rows) >= LEAST_FLOOR + (self.floors > 2)


@lru_cache(maxsize=16)
def _building(plan: _Plan) -> tuple[Grid, Ints]:
    """The grid, and its cells by floor, row and column. The corner for a floor's number has -1."""
    rows, columns = np.indices(plan.size[::-1])
    x, y = columns % (plan.columns + 1), rows % (plan.rows + 1)
    kept = (x < plan.columns) & (y < plan.rows) & (x + y > 0)
    numbers = np.where(kept, kept.cumsum().reshape(kept.shape) - 1, -1)
    corners = zip(*np.nonzero(x + y == 0), strict=True)
    cells = np.array([numbers[top : top + plan.rows, left : left + plan.columns] for top, left in corners])
    return make_grid("square", plan.size, np.packbits(kept).tobytes()), cells


def _floors(grid: Grid) -> list[Ints]:
    """Each one's cells, in the order of reading."""
    floor_of = pieces(grid.cells, grid.sides[grid.inner])
    return [np.flatnonzero(floor_of == floor) for floor in dict.fromkeys(floor_of.tolist())]


def _places_for_stairs(cells: Ints, ends: set[int], dice: Dice) -> dict[int, int]:
    """From each end of a staircase to its other end. No two lie side by side."""
    floors, rows, columns = cells.shape
    wanted = min(len(LETTERS), max(FEWEST_STAIRS, cells.size // CELLS_A_STAIRCASE + 1))
    stairs: dict[int, int] = {}
    crowded = {-1, *ends}
    for place in dice.shuffled(rows * columns).tolist():
        y, x = divmod(place, columns)
        lower = len(stairs) // 2 % (floors - 1)
        one, other = cells[lower : lower + 2, y, x].tolist()
        if crowded.isdisjoint((one, other)) and len(stairs) < 2 * wanted:
            stairs |= {one: other, other: one}
            crowded.update(cells[lower : lower + 2, max(0, y - 1) : y + 2, x].ravel().tolist())
            crowded.update(cells[lower : lower + 2, y, max(0, x - 1) : x + 2].ravel().tolist())
    return stairs


def _wander(graph: Graph, stairs: dict[int, int], start: int, finish: int, dice: Dice) -> list[int]:
    """A depth-first walk that takes all the stairs it meets. It is empty if it cannot reach the finish."""
    route, seen = [start], {start}
    while route and (cell := route[-1]) != finish:
        if not (options := [other for other in graph.neighbours[cell] if other not in seen]):
            route.pop()
            continue
        route.append(stairs[cell] if stairs.get(cell) in options else options[dice.roll() % len(options)])
        seen.add(route[-1])
    return route


def _legs(maze: Maze) -> list[Leg]:
    route, stairs = maze.solution, set(map(frozenset, maze.data["stairs"]))
    climbs = [step for step, pair in enumerate(pairwise(route), 1) if frozenset(pair) in stairs]
    return [route[first:last] for first, last in pairwise([0, *climbs, len(route)])]
