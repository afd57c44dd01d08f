"""All walls in a random order; one falls when its two cells are not yet connected."""

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages, find_root


def carve(graph: Graph, dice: Dice) -> Passages:
    return join_in_order(graph.cells, graph.pairs[dice.shuffled(len(graph.pairs))])


def join_in_order(cells: int, pairs: Ints) -> Passages:
    parents = list(range(cells))
    sizes = [1] * cells
    passages: Passages = []
    for cell, other in zip(*(np.ascontiguousarray(side).data for side in pairs.T), strict=True):
        large, small = find_root(parents, cell), find_root(parents, other)
        if large != small:
            if sizes[large] < sizes[small]:
                large, small = small, large
            parents[small] = large
            sizes[large] += sizes[small]
            passages += (cell, other)
    return passages


KRUSKAL = Algorithm("kruskal", "an even texture with many short dead ends", carve, aliases=("kruskals",))
