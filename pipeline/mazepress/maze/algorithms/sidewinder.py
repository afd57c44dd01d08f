"""Each row is cut into runs, and each run opens north at one random cell."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages


def carve(graph: Graph, dice: Dice) -> Passages:
    columns, roll = graph.columns, dice.roll
    passages: Passages = []
    run_start = columns
    for cell in range(graph.cells):
        if (cell + 1) % columns and (cell < columns or roll() % 2):
            passages += (cell, cell + 1)
        elif cell >= columns:
            opening = run_start + roll() % (cell + 1 - run_start)
            passages += (opening, opening - columns)
            run_start = cell + 1
    return passages


SIDEWINDER = Algorithm("sidewinder", "one open corridor along the top", carve, needs_rows=True)
