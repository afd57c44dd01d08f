"""Pick a cell from the active list; carve to a random unvisited neighbour, or drop the cell."""

from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.graph import Algorithm, Graph, Passages, Strategy

DROPPED = -1


def carve(graph: Graph, dice: Dice, strategy: Strategy) -> Passages:
    neighbours, roll = graph.neighbours, dice.roll
    newest_below = round(ROLL_RANGE * strategy.newest / sum(strategy))
    oldest_from = round(ROLL_RANGE * (strategy.newest + strategy.random) / sum(strategy))
    fresh = [True] * graph.cells
    active = [roll() % graph.cells]
    fresh[active[0]] = False
    # Deleting inside a long list is slow, so dropped cells leave gaps until they are half of it.
    oldest = gaps = 0
    passages: Passages = []
    for _ in range(2 * graph.cells - 1):
        choice = roll()
        if choice < newest_below:
            while active[-1] == DROPPED:
                active.pop()
                gaps -= 1
            index = -1
        elif choice >= oldest_from:
            while active[oldest] == DROPPED:
                oldest += 1
            index = oldest
        else:
            if 2 * gaps > len(active):
                active = [cell for cell in active if cell != DROPPED]
                oldest = gaps = 0
            while active[index := roll() % len(active)] == DROPPED:
                pass

        cell = active[index]
        options = []
        for other in neighbours[cell]:
            if fresh[other]:
                options.append(other)
        if options:
            other = options[roll() % len(options)] if len(options) > 1 else options[0]
            fresh[other] = False
            active.append(other)
            passages += (cell, other)
        elif index == -1:
            active.pop()
        else:
            active[index] = DROPPED
            gaps += 1
    return passages


GROWING_TREE = Algorithm(
    "growing-tree", "from winding to bushy, set by `strategy`", carve, default_strategy=Strategy(newest=90, random=10)
)
