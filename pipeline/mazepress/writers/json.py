"""Each maze as data, for other programs."""

import json
from typing import Any

import numpy as np

from mazepress.book.publication import Publication, maze_stem
from mazepress.maze.maze import Maze
from mazepress.puzzles.kinds import kind_of
from mazepress.writers import NamedBytes

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def files(publication: Publication) -> NamedBytes:
    for puzzle in publication.puzzles:
        yield f"{maze_stem(puzzle)}.json", maze_bytes(puzzle.maze)


def maze_bytes(maze: Maze) -> bytes:
    return as_bytes(maze_data(maze))


def as_bytes(data: dict[str, Any]) -> bytes:
    return (json.dumps(data, separators=(",", ":")) + "\n").encode()


def maze_data(maze: Maze) -> dict[str, Any]:
    grid = maze.grid
    data = {
        "grid": grid.tiling.name,
        "size": list(grid.size),
        "cells": (((grid.centres - grid.bounds[:2]) / grid.bounds[2:]).round(6) + 0.0).tolist(),
        "border": grid.border.tolist(),
        "passages": maze.passages.tolist(),
        "start": maze.ends.start if maze.has_ends else None,
        "finish": maze.ends.finish if maze.has_ends else None,
        "solution": maze.solution,
    }
    if roads := grid.roads:
        data |= {
            "passages": roads.pairs.tolist(),
            "roads": (roads.lines / grid.bounds[2:]).round(5).tolist(),
            "blocked": roads.pairs[len(roads.passages) :].tolist(),
            "bridges": roads.bridges.tolist(),
        }
    if grid.room:
        data["room"] = grid.room.cell
    if maze.has_two_starts:
        first, second = maze.legs
        data |= {"finish": first.ends.finish, "solution": first.solution}
        data |= {"second_start": second.ends.start, "second_solution": second.solution}
    if maze.items:
        data["items"] = [list(item) for item in maze.items]
    data |= kind_of(maze).public_data(maze)
    if grid.is_plain_square and not len(maze.tunnels):
        data["bitmask"] = _bitmask(maze)
    return data


def _bitmask(maze: Maze) -> list[list[int]]:
    first, second = np.sort(maze.passages, axis=1).T
    is_across = second - first == 1
    bits = np.zeros(maze.grid.cells, int)
    np.add.at(bits, first, np.where(is_across, EAST, SOUTH))
    np.add.at(bits, second, np.where(is_across, WEST, NORTH))
    return list(bits.reshape(-1, maze.grid.size[0]).tolist())
