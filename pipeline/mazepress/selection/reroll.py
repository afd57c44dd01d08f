"""Replaces single mazes with others of the same size and level."""

import math
from dataclasses import replace

from mazepress.algorithms import ALGORITHMS
from mazepress.selection.candidates import ANY_EFFORT, Order, draw
from mazepress.selection.choose import Puzzle, require_maze
from mazepress.selection.levels import BY_RANK, Range
from mazepress.selection.orders import around, band_of, overlap


def rerolled(puzzles: list[Puzzle], numbers: list[int], taken: set[str]) -> list[Puzzle]:
    puzzles = list(puzzles)
    used = taken | {puzzle.maze.fingerprint for puzzle in puzzles}
    for number in sorted(set(numbers)):
        old = puzzles[number - 1]
        order, between = _order_like(old), _between_neighbours(old, puzzles)
        in_line = replace(order, must=overlap(order.must, between), wish=overlap(order.wish, between))
        maze = require_maze(old.slot, in_line, draw(in_line, used))
        used.add(maze.fingerprint)
        puzzles[number - 1] = replace(old, choice=replace(old.choice, maze=maze))
    return puzzles


def _between_neighbours(old: Puzzle, puzzles: list[Puzzle]) -> Range:
    """The efforts at which a ramp does not fall."""
    slot, effort = old.slot, old.maze.effort
    if slot.progress is None:
        return ANY_EFFORT
    before = puzzles[old.number - 2].maze.effort if slot.place else 0
    after = puzzles[old.number].maze.effort if slot.place < slot.section.count - 1 else math.inf
    return min(before, effort), max(after, effort)


def _order_like(old: Puzzle) -> Order:
    slot, choice = old.slot, old.choice
    recipe = slot.section.recipe
    must, decisions = ANY_EFFORT, 0
    if choice.level is None:
        must = recipe.effort or must
    elif not recipe.sizes:
        must, decisions = band_of(choice.level), min(BY_RANK[choice.level].decisions, old.maze.decisions)

    algorithm = old.maze.algorithm if old.maze.algorithm in ALGORITHMS else slot.design.algorithm
    method = replace(slot.design, algorithm=algorithm, mix=choice.mix).method(old.maze.grid)
    wish = around(old.maze.effort, 0.02 if slot.pupil else 0.04)
    # Seeded by the maze that it replaces, so that each reroll moves on.
    return Order(method, f"{slot.seed}|{old.maze.fingerprint}", must, decisions, wish)
