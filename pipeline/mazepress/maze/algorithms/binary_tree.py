"""Every cell opens north or east."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    columns = graph.columns
    passages: Passages = []
    for cell in range(graph.cells):
        if (cell + 1) % columns and (cell < columns or dice.roll() % 2):
            passages += (cell, cell + 1)
        elif cell >= columns:
            passages += (cell, cell - columns)
    return passages


BINARY_TREE = Algorithm("binary-tree", "a strong diagonal drift; very easy", carve, needs_rows=True)
