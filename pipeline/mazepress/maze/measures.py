"""How long and how tricky a maze is. docs/difficulty.md defines the measures."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.maze.graph import Links

SEEN_AT_A_GLANCE = 3
"""Dead ends up to this long cost a reader nothing."""
BRANCH_CAP = 10
"""A reader gives up on a wrong branch before walking all of it."""


class Measures(NamedTuple):
    route: Ints
    effort: float
    decisions: int
    detour: float


def measure(parents: Ints, finish: int, centres: Floats) -> Measures:
    """`parents` is a tree that hangs from the start, which is its own parent."""
    route = route_to(finish, parents)
    steps = np.full(len(parents), -1, np.int32)
    steps[route] = np.arange(len(route))
    astray = steps < 0
    firsts = np.flatnonzero(astray & ~astray[parents])
    forks = steps[parents[firsts]]

    # Each cell leaps, by doubling strides, to the first cell of its branch.
    branch = np.where(astray & astray[parents], parents, np.arange(len(parents)))
    while (branch != (farther := branch[branch])).any():
        branch = farther
    is_deep = _leads_far(parents, astray)
    deep_cells = np.bincount(branch[is_deep], minlength=len(parents))[firsts[forks < len(route) - 1]]

    sizes = np.bincount(branch)[firsts]
    wasted = min(
        sizes[_tempts(firsts, forks, route, centres)].sum(),
        sizes[_tempts(firsts, len(route) - 1 - forks, route[::-1], centres)].sum(),
    )
    effort = len(route) + int(np.minimum(deep_cells, BRANCH_CAP).sum()) / 2
    return Measures(route, effort, int(np.count_nonzero(deep_cells)), int(wasted) / len(route))


def longest_run(route: Ints, passages: Ints) -> int:
    """The most steps with no decision. Each passage must lead away from the start."""
    parents = np.arange(len(passages) + 1)
    parents[passages[:, 1]] = passages[:, 0]
    astray = ~np.isin(np.arange(len(parents)), route)
    decisions = np.flatnonzero(np.isin(route, parents[_leads_far(parents, astray)]))
    return int(np.diff(decisions, prepend=0, append=len(route)).max())


def _leads_far(parents: Ints, astray: Flags) -> Flags:
    """The cells off the route from which a way goes on for more than can be seen at a glance."""
    cells = np.flatnonzero(astray)
    for _ in range(SEEN_AT_A_GLANCE):
        cells = parents[cells]
    found = np.zeros(len(parents), bool)
    found[cells] = True
    return found & astray


def route_to(finish: int, parents: Ints) -> Ints:
    parent_of, route = parents.data, [finish]
    while (parent := parent_of[finish]) != finish:
        route.append(finish := parent)
    return np.array(route[::-1], np.int32)


def distances_to(goal: int, cells: Ints | slice, centres: Floats) -> Floats:
    """In a straight line, squared. Rounded, so that float noise settles no tie."""
    x, y = centres[:, 0][cells] - centres[goal, 0], centres[:, 1][cells] - centres[goal, 1]
    return np.asarray((x * x + y * y).round(6))


def _tempts(firsts: Ints, forks: Ints, route: Ints, centres: Floats) -> Ints:
    """The branches that begin nearer to the goal than the route's next cell."""
    distances = distances_to(route[-1], np.concatenate([firsts, route.take(forks + 1, mode="clip")]), centres)
    return np.flatnonzero(distances[: len(firsts)] < distances[len(firsts) :])


def detour_among_loops(links: Links, route: Ints, centres: Floats) -> float:
    """Here a wrong turn may lead on, so the solver is run step by step."""
    on_route = set(route.tolist())

    def wasted(start: int, goal: int) -> int:
        distances = distances_to(goal, slice(None), centres).tolist()
        entered, waiting = set(), [start]
        while (cell := waiting.pop()) != goal:
            if cell not in entered:
                entered.add(cell)
                waiting += sorted(links[cell], key=lambda other: (-distances[other], other in on_route))
        return len(entered - on_route)

    return min(wasted(route[0], route[-1]), wasted(route[-1], route[0])) / len(route)
