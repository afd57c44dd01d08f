"""A random walk that carves on first entering a cell. Every spanning tree is equally likely."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    fresh = [True] * graph.cells
    cell = roll() % graph.cells
    passages: Passages = []
    for _ in range(graph.cells - 1):
        fresh[cell] = False
        while not fresh[cell]:
            previous, options = cell, neighbours[cell]
            cell = options[roll() % len(options)]
        passages += (previous, cell)
    return passages


ALDOUS_BRODER = Algorithm("aldous-broder", "unbiased like wilson, but slower", carve)
