"""A puzzle's rule, as the moves that it allows from one state to the next, and the one search that solves them all.

A state is a cell, together with whatever the solver must remember there, such as the keys in hand. So a route may come
to a cell twice.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.frozen import frozen
from mazepress.maze.graph import link
from mazepress.maze.maze import Maze
from mazepress.maze.measures import route_to


class State(NamedTuple):
    cell: int
    memory: Hashable = None


class Rule:
    """Keep to the passages. A kind of puzzle overrides what its own rule changes."""

    is_enforced = True
    """On the screen, a move that breaks the rule is stopped. Otherwise the solver hears of it only at the finish."""
    why_unfinished = "This is the finish, but the rule is not met yet. Go back, and see what is missing."
    """What the screen says to a solver who is at the finish in a state that is no goal."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.links = link(maze.grid.cells, maze.passages)

    @property
    def start(self) -> State:
        return State(self.maze.ends.start)

    def moves(self, state: State) -> Iterable[State]:
        return map(State, self.links[state.cell])

    def is_goal(self, state: State) -> bool:
        return state.cell == self.maze.ends.finish

    def why_refused(self, state: State, cell: int) -> str:
        """What the screen says when it stops a step along a passage into this cell."""
        return "The rule does not allow that step."

    def collected(self, state: State) -> list[str] | None:
        """What the screen lists as picked up. None stands for the items that the solver has passed."""
        return None

    def allows(self, route: Sequence[int]) -> bool:
        states = {self.start} if route[0] == self.start.cell else set()
        for cell in route[1:]:
            states = {onward for state in states for onward in self.moves(state) if onward.cell == cell}
        return any(map(self.is_goal, states))


@frozen
class Explored:
    """Every state that can be reached, numbered in the order found. The start is 0."""

    states: list[State]
    moves: list[list[int]]
    """For each state, those that one move leads to."""
    parents: Ints
    """For each state, the one from which it was first reached."""
    goals: list[int]
    """The nearest comes first. There are none if the puzzle cannot be solved."""

    @cached_property
    def cells(self) -> Ints:
        return np.array([state.cell for state in self.states], np.int32)

    @property
    def route(self) -> Ints:
        """The cells of a shortest solution."""
        return np.asarray(self.cells[route_to(self.goals[0], self.parents)])


def explore(rule: Rule) -> Explored:
    """Breadth first."""
    states, numbers, parents, moves = [rule.start], {rule.start: 0}, [0], []
    for number, state in enumerate(states):
        onward = list(rule.moves(state))
        for other in onward:
            if other not in numbers:
                numbers[other] = len(states)
                states.append(other)
                parents.append(number)
        moves.append([numbers[other] for other in onward])
    goals = [number for number, state in enumerate(states) if rule.is_goal(state)]
    return Explored(states, moves, np.array(parents), goals)
