"""`logic: keys`: a gate opens once the solver has passed the key of its shape.

The maze is a tree, and each key but the first lies behind the gate of the one before. So the keys can be fetched in
one order only, and there is one shortest way.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Mark, Path, polyline
from mazepress.graphics.simple_forms import circle, rounded_rectangle, star
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Strategy, link
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import Items, Maze
from mazepress.maze.rules import Rule, State
from mazepress.maze.solving import flood
from mazepress.puzzles.items import shuffled
from mazepress.puzzles.kind import Board
from mazepress.puzzles.logic.kind import LogicKind
from mazepress.puzzles.logic.lines import Leg, lanes_of, leg_lines, split_at
from mazepress.puzzles.logic.parts import example_walls
from mazepress.puzzles.logic.roads import (
    blocked_pairs,
    cells_at_the_ends,
    halfway,
    round_plate,
    sign_size,
    within_the_picture,
    without_bridges,
)
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import Recipe
from mazepress.puzzles.replay import Replay

NAMES = ("circle", "triangle", "square", "star", "heart")
ANOTHER_KEY_FROM = (40, 100, 250, 600)
"""Efforts."""
CELLS_A_KEY = 14
LEAST_STEPS_TO_A_KEY = 5
"""From behind its gate."""
FOR_A_KEY = 0.15
GAIN_A_KEY = 0.4
"""About this share is added to a scene's effort, with the doubling back."""
MOST_LANES = 2
"""Each way. An answer with more lines side by side could not be followed."""
TEXTURE = Strategy(newest=88, random=12)
"""It gives long side branches, in which keys can hide."""
BAR = np.array([(-0.08, -0.5), (0.08, -0.5), (0.08, 0.5), (-0.08, 0.5)])
HEART = np.array(
    [(0, 1), (-1.5, -0.05), (-0.95, -1.35), (0, -0.5), (0.95, -1.35), (1.5, -0.05), (0, 1)],
)
BLADE = np.array([(0, -3), (41, -3), (41, 12), (36, 12), (36, 3), (32, 3), (32, 12), (27, 12), (27, 3), (0, 3)]) / 66
"""From the middle of the key's bow, in rooms."""


class KeysOpenGates(Rule):
    """A state remembers the names of the keys in hand."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.keys: dict[int, str] = dict(maze.data["keys"])
        self.gates = {frozenset(cells): name for *cells, name in maze.data["gates"]}

    @property
    def start(self) -> State:
        return State(self.maze.ends.start, frozenset())

    def moves(self, state: State) -> Iterable[State]:
        held = state.memory
        assert isinstance(held, frozenset)
        for cell in self.links[state.cell]:
            if (gate := self.gates.get(frozenset((state.cell, cell)))) is None or gate in held:
                yield State(cell, held | {self.keys[cell]} if cell in self.keys else held)

    def why_refused(self, state: State, cell: int) -> str:
        return f"This gate is locked. Fetch the {self.gates[frozenset((state.cell, cell))]} key first."

    def collected(self, state: State) -> list[str]:
        assert isinstance(state.memory, frozenset)
        return [f"{name} key" for name in self.keys.values() if name in state.memory]


@frozen
class Keys(LogicKind):
    name = "keys"
    summary = "Fetch keys to open gates"
    place_in_menu = 1
    labels: ClassVar = {"keys": "Find the way. A gate opens once you have picked up the key with its shape."}
    replay = Replay(solving="Each key lies behind the gate of the one before, so the way has to double back.")
    item_width = 1.3
    least_side = 5
    suits_scenes = True
    cost = 6
    cells_for_100, growth = 51, 0.82

    def effort_of_its_roads(self, effort: float) -> float:
        return effort / (1 + GAIN_A_KEY * _keys_for(effort))

    def attempt(self, recipe: Recipe, dice: Dice, seed: str) -> Maze | None:
        plain = without_bridges(recipe) if recipe.scene else replace(recipe, algorithm="growing-tree", strategy=TEXTURE)
        walls = make_maze(plain, f"{seed}|walls")
        count = max(1, min(_keys_for(self.effort_in(recipe)), walls.grid.cells // CELLS_A_KEY))
        locks = _Locks(walls, dice)
        names = list(shuffled(NAMES[: max(count, 3)], dice))[:count]
        if not all(locks.add(name, left) for left, name in zip(range(count, 0, -1), names, strict=True)):
            return None
        if walls.dead_ends < 2 + 2 * count:  # as many dead ends are to be empty
            return None
        for name in names[2 - count :] if count > 2 else ():
            locks.add_a_decoy(name)
        maze = self.solved(walls, data={"keys": locks.keys[::-1], "gates": sorted(locks.gates)})
        return maze if max(lanes_of(_legs(maze))) < MOST_LANES else None

    @classmethod
    def rule(cls, maze: Maze) -> Rule:
        return KeysOpenGates(maze)

    @classmethod
    def known_by(cls, maze: Maze) -> Items:
        gates = ((cell, f"{name} gate") for *cells, name in maze.data["gates"] for cell in cells)
        return (*((cell, f"{name} key") for cell, name in maze.data["keys"]), *gates)

    @classmethod
    def surcharge(cls, maze: Maze) -> float:
        return FOR_A_KEY * len(maze.data["keys"])

    @classmethod
    def lesson(cls) -> Maze:
        walls = example_walls(make_grid("square", (6, 2), None), [(0, 1, 2, 3, 4, 5, 11, 10, 9), (2, 8, 7, 6)], 0, 5)
        return cls.solved(walls, data={"keys": [[6, "triangle"]], "gates": [[3, 4, "triangle"]]})

    @classmethod
    def signs(cls, maze: Maze, board: Board) -> Iterator[Mark]:
        """An answer numbers the keys, in the order in which they are fetched."""
        size = sign_size(maze, board)
        gate = size * (1.2 if maze.grid.roads else 1)  # it has no plate to set it off from the scenery
        if board.shows_the_route:
            yield from leg_lines(maze, _legs(maze), board)
        for *cells, name in maze.data["gates"]:
            middle, heading = halfway(maze, cells, board)
            yield from _gate(within_the_picture(maze, middle, gate, board), heading, name, gate, board)
        for number, (cell, name) in enumerate(maze.data["keys"], 1):
            x, y = within_the_picture(maze, board.places([cell])[0], size, board)
            if board.is_answer:
                yield round_plate(x, y, 0.92 * size, board)
                yield board.text(str(number), x, y, 0.6 * size)
            elif maze.grid.roads:
                yield from (round_plate(x, y, 1.1 * size, board), *_key(x, y, name, 0.9 * size, board))
            else:
                yield from _key(x, y, name, size, board)


class _Locks:
    """Works back from the finish. It shuts off what is to be reached, and hides the key in the part that stays open."""

    def __init__(self, walls: Maze, dice: Dice) -> None:
        self.links, self.dice = link(walls.grid.cells, walls.passages), dice
        self.order, self.parents, _ = flood(self.links, walls.ends.start)
        self.open = set(self.order)
        self.goal, self.start = walls.ends.finish, walls.ends.start
        self.taken = cells_at_the_ends(walls) | {cell for pair in blocked_pairs(walls) for cell in pair}
        """The cells that have no room for a key, or for the half of a gate."""
        self.needed = set(self._way_back(self.goal))
        self.keys: list[list[int | str]] = []
        self.gates: list[list[int | str]] = []

    def add(self, name: str, keys_left: int) -> bool:
        """False if there is no place for the gate, or none for its key."""
        sizes, share = self._sizes(self.open), len(self.open) / (keys_left + 1.5)
        places = [cell for cell in self._way_back(self.goal) if self._has_room_for_a_gate(cell)]
        if not places:
            return False
        gate = min(places, key=lambda cell: abs(sizes[cell] - share))
        self._put_a_gate(gate, name)
        self.open.remove(gate)
        for cell in self.order:
            if self.parents[cell] not in self.open:
                self.open.discard(cell)
        away = flood(self.links, gate).depths
        dead_ends = [cell for cell in sorted(self.open - self.taken) if len(self.links[cell]) == 1]
        dead_ends = [cell for cell in dead_ends if away[cell] >= LEAST_STEPS_TO_A_KEY]
        if not dead_ends:
            return False
        farthest = sorted(dead_ends, key=lambda cell: -away[cell])[: 1 + len(dead_ends) // 3]
        self.goal = farthest[self.dice.roll() % len(farthest)]
        self.keys.append([self.goal, name])
        self.taken.add(self.goal)
        self.needed.update(self._way_back(self.goal))
        return True

    def add_a_decoy(self, name: str) -> None:
        """A gate with nothing behind it, so that the gates do not give the way away."""
        sizes = self._sizes(set(self.order))
        shut = {cell for gate in self.gates for cell in gate[:2]}
        forks = (cell for cell in self.order if cell not in self.needed and self.parents[cell] in self.needed - shut)
        if places := [cell for cell in forks if self._has_room_for_a_gate(cell) and sizes[cell] > 3]:
            self._put_a_gate(max(places, key=sizes.__getitem__), name)

    def _put_a_gate(self, behind: int, name: str) -> None:
        self.gates.append([*sorted((self.parents[behind], behind)), name])
        self.taken |= {behind, self.parents[behind]}

    def _has_room_for_a_gate(self, behind: int) -> bool:
        return self.taken.isdisjoint((behind, self.parents[behind]))

    def _way_back(self, cell: int) -> Iterator[int]:
        yield cell
        while cell != self.start:
            yield (cell := self.parents[cell])

    def _sizes(self, counted: set[int]) -> list[int]:
        """For each cell, how many of the counted ones lie at or behind it."""
        sizes = [int(cell in counted) for cell in range(len(self.parents))]
        for cell in reversed(self.order[1:]):
            sizes[self.parents[cell]] += sizes[cell]
        return sizes


def _keys_for(effort: float) -> int:
    return 1 + sum(effort >= least for least in ANOTHER_KEY_FROM)


def _legs(maze: Maze) -> list[Leg]:
    route = maze.solution
    return split_at(route, sorted(route.index(cell) for cell, _ in maze.data["keys"]))


def _shape(name: str, x: float, y: float, radius: float) -> Path:
    """All five look about as large."""
    if name == "circle":
        return circle(x, y, 0.92 * radius)
    if name == "star":
        return star(x, y + 0.08 * radius, 1.22 * radius)
    if name == "heart":
        return Path("MCCZ", HEART * radius * 1.08 + (x, y))
    corners = [(0, -1.05), (1.12, 0.85), (-1.12, 0.85)] if name == "triangle" else [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return polyline(np.array(corners) * radius * (1 if name == "triangle" else 0.8) + (x, y), closed=True)


def _key(x: float, y: float, name: str, room: float, board: Board) -> Iterator[Figure]:
    """It lies along the cell's diagonal, and its bow has the shape."""
    slant = 0.5**0.5
    if board.shows_the_route:
        yield Figure(circle(x, y, 0.48 * room), board.ground)
    x, y = x - 0.12 * room, y - 0.14 * room
    blade = BLADE @ [(slant, slant), (-slant, slant)] * room + (x, y)
    yield Figure(polyline(blade, closed=True), board.ink)
    yield Figure(_shape(name, x, y, 0.24 * room), board.ink)


def _gate(place: list[float], heading: Floats, name: str, room: float, board: Board) -> Iterator[Figure]:
    """A bar across the passage, with a padlock that shows the shape."""
    (x, y), (across, down), line = place, heading.tolist(), max(THINNEST_LINE_PT, 0.045 * room)
    bar = BAR @ [(across, down), (-down, across)] * room + (x, y)
    yield Figure(polyline(bar, closed=True), board.route_ink, board.ink, line)
    shackle = rounded_rectangle(Box.around(x, y - 0.08 * room, 0.34 * room, 0.6 * room), 0.17 * room)
    yield Figure(shackle, board.ground, board.ink, 2 * line)
    y += 0.12 * room
    body = rounded_rectangle(Box.around(x, y, 0.6 * room, 0.52 * room), 0.07 * room)
    yield Figure(body, board.ground, board.ink, 1.1 * line)
    yield Figure(_shape(name, x, y, 0.175 * room), board.ink)
