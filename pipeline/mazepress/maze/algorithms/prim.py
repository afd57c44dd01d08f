"""A random frontier cell joins a random neighbour that is already in the maze."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages

UNSEEN, FRONTIER, INSIDE = range(3)


def carve(graph: Graph, dice: Dice) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    states = [UNSEEN] * graph.cells
    frontier = [roll() % graph.cells]
    passages: Passages = []
    while frontier:
        index = roll() % len(frontier)
        cell = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        states[cell] = INSIDE
        inside = []
        for other in neighbours[cell]:
            state = states[other]
            if state == INSIDE:
                inside.append(other)
            elif state == UNSEEN:
                states[other] = FRONTIER
                frontier.append(other)
        if inside:
            passages += (inside[roll() % len(inside)] if len(inside) > 1 else inside[0], cell)
    return passages


PRIM = Algorithm("prim", "a direct route among very many dead ends", carve, aliases=("prims",))
