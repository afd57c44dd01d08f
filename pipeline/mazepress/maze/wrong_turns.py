"""Designs a maze around a route: wrong turns come often, run deep, and set off toward the goal."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from mazepress.base.arrays import Floats
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Graph, Passages
from mazepress.maze.measures import SEEN_AT_A_GLANCE, distances_to

LEAST_GAP, GAP_SPREAD = 3, 4
"""Steps along the route from one wrong turn to the next."""
WAIT_FOR_A_LURE = 3
"""For so many more steps only a turn that heads for a goal will do."""

Lanes = Mapping[int, Sequence[int]]
"""Passages that are laid already, such as those at a bridge: for a cell, the cells that it must lead to."""


def grow_wrong_turns(graph: Graph, route: list[int], centres: Floats, dice: Dice, lanes: Lanes) -> Passages:
    """A spanning tree that holds the route. Each passage leads away from the start, and the route's come first."""
    growth = _Growth(graph, route, dice, lanes)
    goals = [distances_to(end, slice(None), centres).data for end in (route[-1], route[0])]
    due, lures = 0, [0, 0]
    for step, cell in enumerate(route[:-1]):
        if step < due or not (options := growth.fresh_neighbours(cell)):
            continue
        # Solvers set out from either end, so the two take turns to be lured.
        side = 0 if lures[0] <= lures[1] else 1
        onward = route[step + 1], route[max(step - 1, 0)]
        first = min(options, key=goals[side].__getitem__)
        tempts = [goal[first] < goal[other] for goal, other in zip(goals, onward, strict=True)]
        if (tempts[side] or step >= due + WAIT_FOR_A_LURE) and growth.start_branch(cell, first):
            due = step + LEAST_GAP + dice.roll() % GAP_SPREAD
            lures = [count + is_lure for count, is_lure in zip(lures, tempts, strict=True)]
    growth.grow()
    for cell in route:  # the pockets that no branch reached
        if growth.fresh_neighbours(cell):
            growth.branches = [[cell]]
            growth.grow()
    return growth.passages


class _Growth:
    def __init__(self, graph: Graph, route: list[int], dice: Dice, lanes: Lanes) -> None:
        self.neighbours, self.roll, self.lanes = graph.neighbours, dice.roll, lanes
        self.passages: Passages = [cell for step in pairwise(route) for cell in step]
        self.fresh = [True] * graph.cells
        for cell in route:
            self.fresh[cell] = False
        self.branches: list[list[int]] = []
        """Each is a stack of the cells from which it may yet go on."""
        for cell in filter(lanes.__contains__, route):
            self.branches.append([])
            self._take_lanes(cell, self.branches[-1])

    def fresh_neighbours(self, cell: int) -> list[int]:
        fresh = self.fresh
        return [other for other in self.neighbours[cell] if fresh[other]]

    def start_branch(self, fork: int, first: int) -> bool:
        """Only where there is room for one that is too long to be seen through."""
        stub = [first]
        while len(stub) <= SEEN_AT_A_GLANCE:
            if not (options := [other for other in self.fresh_neighbours(stub[-1]) if other not in stub]):
                return False
            stub.append(options[self.roll() % len(options)])
        self.branches.append([])
        for before, cell in pairwise([fork, *stub]):
            if self.fresh[cell]:
                self._enter(before, cell, self.branches[-1])
        return True

    def grow(self) -> None:
        """All branches depth first, a step each in turn."""
        neighbours, fresh, roll, enter = self.neighbours, self.fresh, self.roll, self._enter
        while branches := [branch for branch in self.branches if branch]:
            self.branches = branches
            for branch in branches:
                while branch:
                    # The nth fresh neighbour replaces the choice with chance 1/n, which is fair and needs no list.
                    cell, options = branch[-1], 0
                    for other in neighbours[cell]:
                        if fresh[other]:
                            options += 1
                            if options == 1 or not roll() % options:
                                chosen = other
                    if options <= 1:
                        branch.pop()
                    if options:
                        enter(cell, chosen, branch)
                        break

    def _enter(self, before: int, cell: int, branch: list[int]) -> None:
        self.fresh[cell] = False
        self.passages += (before, cell)
        branch.append(cell)
        if cell in self.lanes:
            self._take_lanes(cell, branch)

    def _take_lanes(self, cell: int, branch: list[int]) -> None:
        for other in self.lanes[cell]:
            if self.fresh[other]:
                self._enter(cell, other, branch)
