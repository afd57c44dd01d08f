import math
from itertools import combinations, product

import numpy as np
import pytest

from mazepress import generate
from support import distances


def positions(side):
    return [(cell % side, cell // side) for cell in range(side * side)]


def test_border_ends_come_near_the_best_permitted_route():
    shares = []
    for algorithm, side, seed in product(["backtracker", "kruskal", "prim", "wilson"], (8, 14, 22), range(15)):
        maze, at = generate(algorithm=algorithm, size=side, seed=seed).data(), positions(side)
        border = [cell for cell, point in enumerate(at) if {0, side - 1} & set(point)]
        half_span = math.dist(at[0], at[-1]) / 2
        steps = {cell: distances(maze["passages"], cell) for cell in border}
        permitted = (pair for pair in combinations(border, 2) if math.dist(at[pair[0]], at[pair[1]]) >= half_span)
        best = max(steps[cell][other] for cell, other in permitted)
        start, finish = maze["start"], maze["finish"]
        assert maze["border"] == border and start in border and finish in border
        assert math.dist(at[start], at[finish]) >= half_span - 1e-9
        assert start < finish, "the upper one starts, else the left one"
        shares.append((len(maze["solution"]) - 1) / best)
    assert round(sum(shares) / len(shares), 3) >= 0.998, "the figure in docs/mazes.md"


@pytest.mark.parametrize("seed", range(8))
def test_anywhere_is_the_exact_diameter(seed):
    made = generate(algorithm="wilson", size=9, ends="anywhere", seed=seed)
    diameter = max(max(distances(made.data()["passages"], cell).values()) for cell in range(81))
    assert len(made.solution) - 1 == diameter
    assert made.maze.ends.doors == ()


def test_corners():
    maze = generate(size="7x5", ends="corners", seed=1).data()
    assert (maze["start"], maze["finish"]) == (0, 34)


def test_center_starts_at_the_farthest_border_cell():
    maze = generate(size=9, ends="centre", seed=1).data()
    steps = distances(maze["passages"], 40)
    assert maze["finish"] == 40
    assert steps[maze["start"]] == max(steps[cell] for cell in maze["border"])


def test_none_is_closed_and_has_no_answer(make):
    book = make(size=6, ends="none", formats=["pdf", "svg", "json"])
    assert book.each("answer") == [None] and book.manifest["pages"] == 1
    assert (book.data(1)["start"], book.data(1)["solution"]) == (None, [])
    assert not (book.folder / "mazes/001-answer.svg").exists()
    book.assert_proved()


def test_an_end_inside_a_shape_is_never_in_a_cramped_cell():
    """The tip of a shape makes a good dead end, but has no room for a star. A whole cell has half a unit."""
    for seed in range(20):
        maze = generate(shape="star", grid="triangle", size=13, ends="anywhere", algorithm="prim", seed=seed).maze
        grid = maze.grid
        for cell in (maze.ends.start, maze.ends.finish):
            walls = np.flatnonzero((grid.sides == cell).any(axis=1))
            outline = np.concatenate([grid.along(walls, part / 20) for part in range(21)])
            assert np.hypot(*(outline - grid.centres[cell]).T).min() > 0.35
