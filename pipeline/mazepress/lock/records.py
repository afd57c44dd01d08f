"""What the formats share: checksums, a section as a record, and a maze as a record."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Ints
from mazepress.base.connecting import pieces
from mazepress.lock.model import Description, LockedSection
from mazepress.maze.ends import MEET, OPENINGS, Ends
from mazepress.maze.graph import Strategy
from mazepress.maze.grids import TILINGS, stored_grid
from mazepress.maze.maze import Maze
from mazepress.notation.values import LEVELS
from mazepress.puzzles.kinds import KINDS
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


def read_sections(records: Iterable[Record], locked_maze: Callable[[Record], LockedMaze]) -> list[LockedSection]:
    """From format 2 on. Each section's line comes before those of its mazes."""
    sections: dict[str, LockedSection] = {}
    mazes: dict[tuple[str, int], LockedMaze] = {}
    for record in records:
        if "section" in record:
            require(record["section"] not in sections, "a section stands twice")
            mazes = {}
            sections[record["section"]] = replace(_section(record), mazes=mazes)
            continue
        key = (record.get("pupil", ""), record["maze"] - 1)
        require_text(key[0])
        require(sections and key not in mazes, "a maze is out of place")
        mazes[key] = locked_maze(record)
    return list(sections.values())


def _section(record: Record) -> LockedSection:
    looks, typed, given_up = record.get("looks"), record.get("typed"), tuple(record.get("given_up", ()))
    require_text(record["section"], record["title"], record["seed"], *record["settings"].values())
    require_text(*(looks or {}).values(), *(typed or {}).values(), *given_up)
    return LockedSection(
        letter=record["section"],
        description=Description(record["title"], record["settings"], int(record["count"]), looks),
        seed=record["seed"],
        seed_is_given=bool(record["seed_is_given"]),
        shape_digest=record.get("picture"),
        is_set_aside=bool(record.get("set_aside")),
        typed=typed,
        given_up=given_up,
    )


def read_level(record: Record) -> int | None:
    return LEVELS.index(record["difficulty"]) if "difficulty" in record else None


def passages_from_text(text: str) -> Ints:
    return np.array(text.replace("-", " ").split(), dtype=np.int32).reshape(-1, 2)


def read_walls(record: Record, passages: Ints) -> Maze:
    """The maze as a classic one."""
    size, tiling = tuple(record["size"]), TILINGS[record["grid"]]
    is_in_range = all(2 <= side <= limits.SIDE for side in size) and tiling.count(size) <= limits.CELLS
    require(is_in_range, "a size is out of range")
    require("mesh" in record or not tiling.is_irregular, "an irregular grid has no mesh")
    grid = stored_grid(tiling.name, size, record.get("cells"), record.get("mesh"), record.get("room_cells"))
    require(grid.room or record["ends"] != MEET, "two routes have no room to meet in")
    cells = [int(passages.max()), record["start"], record["finish"]]
    require(passages.min() >= 0 and all(0 <= cell < grid.cells for cell in cells), "a cell is out of range")

    # Doors are stored as points, which outlast any change in how walls are numbered.
    gates = grid.gates(grid.outer)
    doors = tuple(int(grid.outer[np.hypot(*(gates - point).T).argmin()]) for point in record["doors"])
    ends = Ends(record["ends"], record["start"], record["finish"], doors)
    require(grid.sides[list(doors), 0].tolist() == cells[1:][: OPENINGS[ends.kind]], "a door is misplaced")
    strategy = Strategy(*record["strategy"]) if "strategy" in record else None
    if "kind" in record and KINDS[record["kind"]].is_in_pieces:
        return Maze.unsolved(grid, str(record["algorithm"]), strategy, passages, ends)
    require(not pieces(grid.cells, passages).any(), "a maze is not connected")
    return Maze.solved(grid, str(record["algorithm"]), strategy, passages, ends)


def with_its_kind(walls: Maze, record: Record, data: Mapping[str, Any]) -> Maze:
    items = tuple((int(cell), text) for cell, text in record.get("items", ()))
    require_text(*(text for _, text in items))
    require(all(0 <= cell < walls.grid.cells for cell, _ in items), "a cell is out of range")
    try:
        return KINDS[record.get("kind", walls.kind)].solved(walls, items, data)
    except ValueError as reason:
        raise Damage(reason) from None
