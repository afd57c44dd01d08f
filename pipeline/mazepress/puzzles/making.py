"""Makes the walls of a maze from its recipe. Most kinds of puzzle start from these."""

from dataclasses import replace
from functools import partial

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import pieces
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.braid import braid
from mazepress.maze.dice import Dice
from mazepress.maze.distances import quickest_distances
from mazepress.maze.ends import MEET, choose_ends
from mazepress.maze.graph import Graph, in_pairs
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze, graph_of
from mazepress.maze.measures import route_to
from mazepress.maze.rooms.doors import Opened, ending_in_the_room, leading_through_the_room, opposite_starts
from mazepress.maze.rooms.grids import around_the_room
from mazepress.maze.weave import around_bridges, bridge_cells, carve_woven
from mazepress.maze.wrong_turns import grow_wrong_turns
from mazepress.puzzles.recipe import DESIGNED, Recipe

EVEN_ENOUGH = 0.1
"""Of two routes that meet, one may take this much more effort than the other."""
FACING_ENOUGH, COST_OF_BAD_DOORS = 0.5, 6
"""The doors of their room should be level, and this share of its width apart."""
MOST_CARVINGS, CARVINGS_TO_COMPARE, CELLS_TO_CARVE = 60, 6, 1_000_000


def make_maze(recipe: Recipe, seed: str) -> Maze:
    """A scene comes as a draft, whose roads are not yet wound."""
    if recipe.scene:
        from mazepress.maze.scenes.making import draft_scene

        return draft_scene(recipe.scene, recipe.size, seed)
    grid, dice = recipe.grid, Dice(seed)
    if grid.room:
        return _with_a_room(recipe, dice)
    passages = carve(recipe, dice)
    if recipe.algorithm == DESIGNED:
        passages = _redesigned(recipe, passages, dice)
    if recipe.braid:
        passages = braid(graph_of(grid), passages, recipe.braid, dice, bridges_of(grid, passages))
    distances = quickest_distances(grid.cells, passages)
    ends = choose_ends(recipe.ends, grid, distances, recipe.text_lines)
    return Maze.solved(grid, recipe.algorithm, recipe.strategy, passages, ends, distances)


def _with_a_room(recipe: Recipe, dice: Dice) -> Maze:
    """Where two routes meet, it is carved several times, and on until they are about equally hard."""
    best, enough = None, max(2, min(MOST_CARVINGS, CELLS_TO_CARVE // recipe.grid.cells))
    fewest = CARVINGS_TO_COMPARE if recipe.ends == MEET else 1
    for tries in range(1, MOST_CARVINGS + 1):
        if maze := _carved_around_the_room(recipe, dice):
            best = min(best or maze, maze, key=_flaws)
        if best and (tries >= enough or (tries >= fewest and not _flaws(best)[0])):
            return best
    remedy = replace(setting("ends", "center"), values={"ends": "center", "starts": None})
    raise Invalid(
        "keys-clash", "This shape has only one way to its room, so the route must end there. Write ", remedy, "."
    )


def _flaws(maze: Maze) -> tuple[float, float]:
    """How far its two routes are too uneven; and then how easy it is, where badly placed doors count against it."""
    grid = maze.grid
    if not (maze.has_two_starts and grid.room):
        return 0, 0
    easier, harder = sorted(leg.effort for leg in maze.legs)
    across, down = np.ptp(grid.centres[[leg.route[-2] for leg in maze.legs]], axis=0).tolist()
    facing = (across - down) / float(np.ptp(grid.gates(grid.room.walls)[:, 0]))
    shortfall = max(0.0, FACING_ENOUGH - round(facing, 6))
    return max(0, harder / easier - 1 - EVEN_ENOUGH), -maze.effort / (1 + COST_OF_BAD_DOORS * shortfall)


def _carved_around_the_room(recipe: Recipe, dice: Dice) -> Maze | None:
    grid, ring = recipe.grid, around_the_room(recipe.grid)
    around = carve(replace(recipe, room=None).on_grid(ring), dice)
    distances, bridges = quickest_distances(ring.cells, around), bridges_of(ring, around)
    graph, lanes = around_bridges(ring, around) if recipe.weave else (graph_of(ring), {})
    opened: Opened | None
    if recipe.ends == "center":
        opened = ending_in_the_room(grid, around, distances, dice)
    else:
        is_meeting = recipe.ends == MEET
        ends = (
            opposite_starts(ring, distances)
            if is_meeting
            else choose_ends(recipe.ends, ring, distances, recipe.text_lines)
        )
        opened = leading_through_the_room(grid, around, distances, ends, ~np.isin(np.arange(ring.cells), list(lanes)))
    if not opened:
        return None
    passages = opened.passages
    if recipe.algorithm == DESIGNED:
        passages = in_pairs(grow_wrong_turns(Graph(grid.cells, graph.pairs), opened.route, grid.centres, dice, lanes))
    if recipe.braid:
        # A loop from one half into the other would be a way past the room.
        halves, pairs = pieces(grid.cells, passages[passages.max(axis=1) < ring.cells]), ring.sides[ring.inner]
        within = Graph(grid.cells, pairs[halves[pairs[:, 0]] == halves[pairs[:, 1]]])
        passages = braid(within, passages, recipe.braid, dice, bridges)
    return Maze.solved(grid, recipe.algorithm, recipe.strategy, passages, opened.ends)


def carve(recipe: Recipe, dice: Dice) -> Ints:
    """A spanning tree of the recipe's grid."""
    if recipe.weave:
        return carve_woven(recipe.grid, recipe.weave, dice, partial(_carve_graph, recipe, dice))
    return _carve_graph(recipe, dice, graph_of(recipe.grid))


def _carve_graph(recipe: Recipe, dice: Dice, graph: Graph) -> Ints:
    algorithm = ALGORITHMS["backtracker" if recipe.algorithm == DESIGNED else recipe.algorithm]
    if algorithm.default_strategy:
        return in_pairs(algorithm.carve(graph, dice, recipe.strategy or algorithm.default_strategy))
    return in_pairs(algorithm.carve(graph, dice))


def _redesigned(recipe: Recipe, passages: Ints, dice: Dice) -> Ints:
    """Only the route and the bridges stay."""
    grid = recipe.grid
    distances = quickest_distances(grid.cells, passages)
    ends = choose_ends(recipe.ends, grid, distances, recipe.text_lines)
    route = route_to(ends.finish, distances.parents(ends.start)).tolist()
    graph, lanes = around_bridges(grid, passages) if recipe.weave else (graph_of(grid), {})
    return in_pairs(grow_wrong_turns(graph, route, grid.centres, dice, lanes))


def bridges_of(grid: Grid, passages: Ints) -> set[int]:
    tunnels = passages[grid.walls_between(passages) < 0]
    return set(bridge_cells(grid, tunnels).tolist()) if len(tunnels) else set()
