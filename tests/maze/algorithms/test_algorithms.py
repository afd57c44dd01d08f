import inspect
import sys
from collections import Counter
from itertools import product

import numpy as np
import pytest

from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Strategy
from mazepress.puzzles import making as classic
from mazepress.puzzles.recipe import Recipe
from support import is_spanning_tree

# Per cent of cells on a 100x100 grid, from independent implementations.
DEAD_ENDS = [
    ("backtracker", None, 10.0),
    ("kruskal", None, 30.6),
    ("prim", None, 35.6),
    ("wilson", None, 29.3),
    ("hunt-and-kill", None, 9.4),
    ("aldous-broder", None, 29.3),
    ("eller", None, 28.6),
    ("sidewinder", None, 27.7),
    ("binary-tree", None, 25.0),
    ("recursive-division", None, 23.4),
    ("growing-tree", None, 11.7),
    ("growing-tree", Strategy(newest=1), 10.0),
    ("growing-tree", Strategy(random=1), 27.6),
    ("growing-tree", Strategy(oldest=1), 2.5),
    ("growing-tree", Strategy(newest=50, oldest=50), 17.3),
]


def carve(name, size, seed, mix=None):
    return classic.carve(Recipe("square", size, name, mix), Dice(str(seed)))


@pytest.mark.parametrize(("name", "mix"), [*((name, None) for name in ALGORITHMS), ("growing-tree", Strategy(1, 1, 1))])
def test_a_spanning_tree_of_neighbours_at_every_shape(name, mix):
    for columns, rows in [*product(range(2, 8), repeat=2), (2, 40), (40, 2)]:
        passages = carve(name, (columns, rows), 0, mix)
        assert is_spanning_tree(passages.tolist(), columns * rows)
        row, column = np.divmod(passages, columns)
        assert (np.abs(np.diff(row)) + np.abs(np.diff(column)) == 1).all()


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_large_maze_needs_no_recursion(name):
    """It has more cells than 16 bits can number."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 60)
    try:
        maze = classic.make_maze(Recipe("square", (260, 260), name), "large")
    finally:
        sys.setrecursionlimit(limit)
    assert is_spanning_tree(maze.passages.tolist(), 260 * 260)


@pytest.mark.parametrize(("name", "mix", "expected"), DEAD_ENDS)
def test_dead_end_shares(name, mix, expected):
    shares = [(np.bincount(carve(name, (100, 100), seed, mix).ravel()) == 1).mean() * 100 for seed in range(12)]
    assert np.mean(shares) == pytest.approx(expected, abs=0.3)


@pytest.mark.parametrize(("name", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)])
def test_uniformity_over_the_192_trees_of_3_by_3(name, is_uniform):
    trees = Counter(frozenset(map(frozenset, carve(name, (3, 3), seed).tolist())) for seed in range(19_200))
    assert len(trees) == 192
    assert (sum((count - 100) ** 2 / 100 for count in trees.values()) < 257) == is_uniform


@pytest.mark.parametrize("name", ["backtracker", "prim", "hunt-and-kill", "growing-tree", "aldous-broder"])
def test_passages_come_in_the_order_carved(name):
    passages = carve(name, (12, 9), 3).tolist()
    reached = {passages[0][0]}
    for old, new in passages:
        assert old in reached and new not in reached
        reached.add(new)
