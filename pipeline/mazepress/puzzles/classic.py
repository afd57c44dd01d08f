"""The classic puzzle: find the way from the start to the finish."""

import struct
from functools import partial

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.braid import braid
from mazepress.maze.dice import Dice
from mazepress.maze.distances import Searched, quickest_distances
from mazepress.maze.ends import choose_ends
from mazepress.maze.graph import Graph
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze, graph_of
from mazepress.maze.solving import solve
from mazepress.maze.weave import bridge_cells, carve_woven
from mazepress.puzzles.recipe import Recipe


def make_maze(recipe: Recipe, seed: str) -> Maze:
    grid, dice = recipe.grid, Dice(seed)
    passages = carve(recipe, dice)
    if recipe.braid:
        passages = braid(graph_of(grid), passages, recipe.braid, dice, _bridges(grid, passages))

    # `anywhere` settles ties by the order of a true search.
    distances = (Searched if recipe.ends == "anywhere" else quickest_distances)(grid.cells, passages)
    ends = choose_ends(recipe.ends, grid, distances, recipe.text_lines)
    route, effort, decisions = solve(distances.flood(ends.start), ends.finish)
    return Maze(grid, recipe.algorithm, recipe.strategy, passages, ends, np.array(route, np.int32), effort, decisions)


def carve(recipe: Recipe, dice: Dice) -> Ints:
    """A spanning tree of the recipe's grid."""
    if recipe.weave:
        return carve_woven(recipe.grid, recipe.weave, dice, partial(_carve_graph, recipe, dice))
    return _carve_graph(recipe, dice, graph_of(recipe.grid))


def _carve_graph(recipe: Recipe, dice: Dice, graph: Graph) -> Ints:
    algorithm = ALGORITHMS[recipe.algorithm]
    if algorithm.default_strategy:
        carved = algorithm.carve(graph, dice, recipe.strategy or algorithm.default_strategy)
    else:
        carved = algorithm.carve(graph, dice)
    # Twice as fast as numpy's own conversion of a list.
    return np.frombuffer(struct.pack(f"{len(carved)}i", *carved), np.int32).reshape(-1, 2)


def _bridges(grid: Grid, passages: Ints) -> set[int]:
    tunnels = passages[grid.walls_between(passages) < 0]
    return set(bridge_cells(grid, tunnels).tolist()) if len(tunnels) else set()
