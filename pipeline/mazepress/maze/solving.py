"""Breadth-first search."""

from typing import NamedTuple

from mazepress.maze.graph import Links


class Flood(NamedTuple):
    order: list[int]
    parents: list[int]
    depths: list[int]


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
