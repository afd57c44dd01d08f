"""The lines that all formats share: checksums, and a maze as a record."""

import base64
import json
import zlib
from dataclasses import replace
from typing import Any

import numpy as np

from mazepress import limits
from mazepress.base.connecting import pieces
from mazepress.config.values import LEVELS
from mazepress.maze.ends import OPENINGS, Ends
from mazepress.maze.graph import Strategy
from mazepress.maze.grids import TILINGS, stored_grid
from mazepress.maze.maze import Maze
from mazepress.maze.packing import encoded
from mazepress.puzzles.classic import Classic
from mazepress.puzzles.kinds import kind_named
from mazepress.selection.slots import LockedMaze

Record = dict[str, Any]


class Damage(Exception):
    """A record is not as it was written."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Damage(otherwise)


def require_text(*values: object) -> None:
    require(all(isinstance(value, str) for value in values), "a setting is not text")


def checksum(record: Record) -> str:
    return f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"


def maze_record(kept: LockedMaze) -> Record:
    maze, grid = kept.maze, kept.maze.grid
    return {
        "difficulty": None if kept.level is None else LEVELS[kept.level],
        "algorithm": maze.algorithm,
        "strategy": maze.strategy,
        "grid": grid.tiling.name,
        "size": grid.size,
        "cells": grid.mask and base64.b64encode(grid.mask).decode(),
        "mesh": grid.fitting and encoded(grid.fitting.packed),
        "turn": kept.turn,
        "ends": maze.ends.kind,
        "start": maze.ends.start,
        "finish": maze.ends.finish,
        "doors": maze.door_gates.round(3).tolist(),
        "passages": " ".join(f"{first}-{second}" for first, second in maze.passages.tolist()),
        "kind": None if maze.kind == Classic.name else maze.kind,
        "items": maze.items or None,
        "hidden": None if maze.hidden is None else " ".join(map(str, maze.hidden.tolist())),
        "tones": None if maze.tones is None else "".join(f"{tone:x}" for tone in maze.tones.tolist()),
    }


def read_maze(record: Record) -> LockedMaze:
    size, tiling = tuple(record["size"]), TILINGS[record["grid"]]
    is_in_range = all(2 <= side <= limits.SIDE for side in size) and tiling.count(size) <= limits.CELLS
    require(is_in_range, "a size is out of range")
    grid = stored_grid(tiling.name, size, record.get("cells"), record.get("mesh"))
    passages = np.array(record["passages"].replace("-", " ").split(), dtype=np.int32).reshape(-1, 2)
    cells = [int(passages.max()), record["start"], record["finish"]]
    require(all(0 <= cell < grid.cells for cell in cells), "a cell is out of range")

    # Doors are stored as points, which outlast any change in how walls are numbered.
    gates = grid.gates(grid.outer)
    doors = tuple(int(grid.outer[np.hypot(*(gates - point).T).argmin()]) for point in record["doors"])
    ends = Ends(record["ends"], record["start"], record["finish"], doors)
    require(grid.sides[list(doors), 0].tolist() == cells[1:][: OPENINGS[ends.kind]], "a door is misplaced")
    require(not pieces(grid.cells, passages).any(), "a maze is not connected")
    strategy = Strategy(*record["strategy"]) if "strategy" in record else None
    kind = kind_named(record.get("kind", Classic.name))
    maze = _with_extras(kind.solved(grid, str(record["algorithm"]), strategy, passages, ends), kind.name, record)
    level = LEVELS.index(record["difficulty"]) if "difficulty" in record else None
    number, story = map(int, record.get("turn", (0, 0)))
    return LockedMaze(maze, level, (number, story) if "turn" in record else None)


def _with_extras(maze: Maze, kind: str, record: Record) -> Maze:
    items = tuple((int(cell), text) for cell, text in record.get("items", ()))
    require_text(*(text for _, text in items))
    hidden = np.array(record["hidden"].split(), dtype=int) if "hidden" in record else None
    cells = [*dict(items), *([] if hidden is None else hidden.tolist())]
    require(all(0 <= cell < maze.grid.cells for cell in cells), "a cell is out of range")
    tones = np.array([int(digit, 16) for digit in record["tones"]], np.uint8) if "tones" in record else None
    require(tones is None or len(tones) == len(maze.grid.walls), "a wall has no tone")
    return replace(maze, kind=kind, items=items, hidden=hidden, tones=tones)
