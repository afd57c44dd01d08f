"""Depth first, on an explicit stack."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    fresh = [True] * graph.cells
    cell = roll() % graph.cells
    fresh[cell] = False
    passages: Passages = []
    forks = []
    while True:
        # The nth fresh neighbour replaces the choice with chance 1/n, which is fair and needs no list.
        options = 0
        for other in neighbours[cell]:
            if fresh[other]:
                options += 1
                if options == 1 or not roll() % options:
                    chosen = other
        if options:
            if options > 1:
                forks.append(cell)
            fresh[chosen] = False
            passages.append(cell)
            passages.append(chosen)
            cell = chosen
        elif forks:
            cell = forks.pop()
        else:
            return passages


BACKTRACKER = Algorithm(
    "backtracker", "long winding corridors, few dead ends", carve, aliases=("dfs", "recursive-backtracker")
)
