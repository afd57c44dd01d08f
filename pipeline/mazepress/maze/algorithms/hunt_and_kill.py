"""Walk until stuck, then scan from the first cell for an unvisited one beside the maze."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    fresh = [True] * graph.cells
    beside = bytearray(graph.cells)
    first_fresh = 0
    cell = roll() % graph.cells
    passages: Passages = []
    for _ in range(graph.cells - 1):
        fresh[cell] = False
        beside[cell] = 0
        options = []
        for other in neighbours[cell]:
            if fresh[other]:
                beside[other] = 1
                options.append(other)
        if options:
            other = options[roll() % len(options)]
        else:
            # Nothing before the first fresh cell can be found, so the scan need not read it again.
            first_fresh = fresh.index(True, first_fresh)
            other = beside.index(1, first_fresh)
            options = [visited for visited in neighbours[other] if not fresh[visited]]
            cell = options[roll() % len(options)]
        passages += (cell, other)
        cell = other
    return passages


HUNT_AND_KILL = Algorithm("hunt-and-kill", "winding corridors, the fewest dead ends", carve)
