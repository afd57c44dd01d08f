"""Breadth-first search, and the effort score that is read off its tree."""

from typing import NamedTuple

from mazepress.maze.graph import Links

SEEN_AT_A_GLANCE = 3
"""Dead ends up to this long cost a reader nothing."""
BRANCH_CAP = 10
"""A reader gives up on a wrong branch before walking all of it."""


class Flood(NamedTuple):
    order: list[int]
    parents: list[int]
    depths: list[int]


class Solution(NamedTuple):
    route: list[int]
    effort: float
    decisions: int


def flood(links: Links, source: int) -> Flood:
    parents = [source] * len(links)
    depths = [-1] * len(links)
    depths[source] = 0
    order = [source]
    for cell in order:
        depth = depths[cell] + 1
        for other in links[cell]:
            if depths[other] < 0:
                depths[other] = depth
                parents[other] = cell
                order.append(other)
    return Flood(order, parents, depths)


def solve(from_start: Flood, finish: int) -> Solution:
    order, parents, depths = from_start
    route = [finish]
    for _ in range(depths[finish]):
        route.append(parents[route[-1]])
    route.reverse()

    heights = [1] * len(parents)
    sizes = [0] * len(parents)
    on_route = set(route)
    branches = []
    for cell in order[:0:-1]:
        if cell in on_route:
            continue
        height, parent = heights[cell], parents[cell]
        if height >= heights[parent]:
            heights[parent] = height + 1
        if height > SEEN_AT_A_GLANCE:
            size = sizes[cell] + 1
            sizes[parent] += size
            if parent in on_route and parent != finish:
                branches.append(min(size, BRANCH_CAP))
    return Solution(route, len(route) + sum(branches) / 2, len(branches))
