"""Cut a room in two with a wall that has one gap, then each half. The gaps are the passages."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    columns, roll = graph.columns, dice.roll
    rooms = [(0, columns, graph.cells // columns)]
    passages: Passages = []
    while rooms:
        corner, width, height = rooms.pop()
        if width == height == 1:
            continue
        if height == 1 or (width > 1 and roll() % (width + height) < width):
            left = 1 + roll() % (width - 1)
            gap = corner + left + roll() % height * columns
            passages += (gap - 1, gap)
            rooms += [(corner + left, width - left, height), (corner, left, height)]
        else:
            upper = 1 + roll() % (height - 1)
            gap = corner + upper * columns + roll() % width
            passages += (gap - columns, gap)
            rooms += [(corner + upper * columns, width, height - upper), (corner, width, upper)]
    return passages


RECURSIVE_DIVISION = Algorithm("recursive-division", "long straight walls, like rooms", carve, needs_rows=True)
