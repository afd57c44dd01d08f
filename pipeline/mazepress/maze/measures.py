"""How long and how tricky a maze is. docs/difficulty.md defines the measures."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints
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
    while not np.array_equal(branch, farther := branch[branch]):
        branch = farther
    leads_far = np.flatnonzero(astray)
    for _ in range(SEEN_AT_A_GLANCE):
        leads_far = parents[leads_far]
    is_deep = np.zeros(len(parents), bool)
    is_deep[leads_far] = True
    deep_cells = np.bincount(branch[is_deep], minlength=len(parents))[firsts[forks < len(route) - 1]]

    sizes = np.bincount(branch)[firsts]
    wasted = min(
        sizes[_tempts(firsts, forks, route, centres)].sum(),
        sizes[_tempts(firsts, len(route) - 1 - forks, route[::-1], centres)].sum(),
    )
    effort = len(route) + int(deep_cells.clip(max=BRANCH_CAP).sum()) / 2
    return Measures(route, effort, int(np.count_nonzero(deep_cells)), int(wasted) / len(route))


def route_to(finish: int, parents: Ints) -> Ints:
    parent_of, route = parents.data, [finish]
    while (parent := parent_of[finish]) != finish:
        route.append(finish := parent)
    return np.array(route[::-1], np.int32)


def distances_to(goal: int, cells: Ints | slice, centres: Floats) -> Floats:
    """In a straight line, squared. Rounded, so that float noise settles no tie."""
    x, y = (centres[cells] - centres[goal]).T
    return np.asarray((x * x + y * y).round(6))


def _tempts(firsts: Ints, forks: Ints, route: Ints, centres: Floats) -> Ints:
    """The branches that begin nearer to the goal than the route's next cell."""
    onward = route[(forks + 1).clip(max=len(route) - 1)]
    return np.flatnonzero(distances_to(route[-1], firsts, centres) < distances_to(route[-1], onward, centres))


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
