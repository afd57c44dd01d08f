"""Opens dead ends into loops."""

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Graph, link


def braid(graph: Graph, passages: Ints, percent: float, dice: Dice, closed_to: set[int]) -> Ints:
    """The passages, and enough more to remove `percent` of the dead ends. None leads into `closed_to`."""
    links = link(graph.cells, passages)
    dead_ends: list[int] = np.flatnonzero(np.bincount(passages.ravel()) == 1).tolist()
    remaining = set(dead_ends)
    to_open = int(np.ceil(len(dead_ends) * percent / 100))
    opened = []
    for cell in (dead_ends[index] for index in dice.shuffled(len(dead_ends)).tolist()):
        if to_open <= 0:
            break
        options = [n for n in graph.neighbours[cell] if n != links[cell][0] and n not in closed_to]
        if cell not in remaining or not options:
            continue
        # Joining two dead ends removes both, so do that only while two are still owed.
        options = [n for n in options if (n in remaining) == (to_open > 1)] or options
        other = options[dice.roll() % len(options)]
        to_open -= 2 if other in remaining else 1
        remaining -= {cell, other}
        opened.append((cell, other))
    return np.concatenate([passages, np.array(opened, dtype=np.int32).reshape(-1, 2)])
