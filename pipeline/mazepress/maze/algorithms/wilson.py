"""Loop-erased random walks. Every spanning tree is equally likely."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    outside = [True] * graph.cells
    outside[roll() % graph.cells] = False
    # Keeping only the last way out of each cell is what erases the loops.
    exits = [0] * graph.cells
    passages: Passages = []
    for origin in range(graph.cells):
        cell = origin
        while outside[cell]:
            options = neighbours[cell]
            exits[cell] = cell = options[roll() % len(options)]
        cell = origin
        while outside[cell]:
            outside[cell] = False
            passages += (cell, exits[cell])
            cell = exits[cell]
    return passages


WILSON = Algorithm("wilson", "unbiased: every maze is equally likely", carve, aliases=("wilsons",))
