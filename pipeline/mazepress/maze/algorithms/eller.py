"""Row by row: join neighbours of different sets, and drop down, with chance 1/2. Every set drops once at least."""

from mazepress.maze.dice import Dice
from mazepress.maze.graph import Algorithm, Graph, Passages, find_root


def carve(graph: Graph, dice: Dice) -> Passages:
    columns, roll = graph.columns, dice.roll
    parents = list(range(graph.cells))
    passages: Passages = []
    for first in range(0, graph.cells, columns):
        row = range(first, first + columns)
        is_last = row.stop == graph.cells
        for cell in row[:-1]:
            left, right = find_root(parents, cell), find_root(parents, cell + 1)
            if left != right and (is_last or roll() % 2):
                parents[right] = left
                passages += (cell, cell + 1)
        if is_last:
            break
        sets: dict[int, list[int]] = {}
        for cell in row:
            sets.setdefault(find_root(parents, cell), []).append(cell)
        for root, members in sets.items():
            certain = members[roll() % len(members)]
            for cell in members:
                if cell == certain or roll() % 2:
                    parents[cell + columns] = root
                    passages += (cell, cell + columns)
    return passages


ELLER = Algorithm("eller", "made one row at a time", carve, aliases=("ellers",), needs_rows=True)
