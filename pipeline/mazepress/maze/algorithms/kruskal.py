"""All walls in a random order; one falls when its two cells are not yet connected."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages, find_root


def carve(graph: Graph, dice: Dice) -> Passages:
    parents = list(range(graph.cells))
    sizes = [1] * graph.cells
    passages: Passages = []
    for cell, other in zip(*graph.pairs[dice.shuffled(len(graph.pairs))].T.tolist(), strict=True):
        large, small = find_root(parents, cell), find_root(parents, other)
        if large != small:
            if sizes[large] < sizes[small]:
                large, small = small, large
            parents[small] = large
            sizes[large] += sizes[small]
            passages += (cell, other)
    return passages


KRUSKAL = Algorithm("kruskal", "an even texture with many short dead ends", carve, aliases=("kruskals",))
