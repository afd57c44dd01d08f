"""Reads and writes lock format 3, which docs/lock-format.md describes."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.packed_arrays import decoded, encoded
from mazepress.config.section_keys import STYLES
from mazepress.config.theme_spec import Pattern
from mazepress.lock.model import LockedSection
from mazepress.lock.records import Record, read_level, read_sections, read_walls, require, require_text, with_its_kind
from mazepress.maze.grids import GRIDS, stored_room_cells
from mazepress.maze.maze import Maze
from mazepress.maze.rules import Rule
from mazepress.notation.values import LEVELS
from mazepress.puzzles.kinds import kind_of
from mazepress.puzzles.kinds.classic import Classic
from mazepress.selection.slots import LockedMaze
from mazepress.selection.stories import ThemePick

FASTEST_COMPRESSION = 1
"""Every build writes its mazes, so speed counts for more than size."""


def read(records: Iterable[Record]) -> list[LockedSection]:
    return read_sections(records, _locked_maze)


def write(sections: Iterable[LockedSection]) -> Iterator[Record]:
    for section in sections:
        yield _without_blanks(_section_record(section))
        for (pupil, position), kept in sorted(section.mazes.items()):
            yield _without_blanks({"maze": position + 1, "pupil": pupil or None, **_locked_maze_record(kept)})


def _without_blanks(record: Record) -> Record:
    return {key: value for key, value in record.items() if value is not None}


def _section_record(section: LockedSection) -> Record:
    described = section.description
    return {
        "section": section.letter,
        "title": described.title,
        "count": described.count,
        "looks": described.looks,
        "settings": described.settings,
        "typed": section.typed,
        "seed": section.seed,
        "seed_is_given": section.seed_is_given,
        "picture": section.shape_digest,
        "set_aside": section.is_set_aside or None,
        "given_up": section.given_up or None,
    }


def _locked_maze_record(kept: LockedMaze) -> Record:
    return {
        "difficulty": None if kept.level is None else LEVELS[kept.level],
        "turn": kept.turn,
        "story": kept.pick and _story_record(kept.pick),
        "story_number": kept.story_number,
        "name": kept.name_code,
        "replaces": kept.replaces or None,
        **_maze_record(kept.maze),
    }


def _locked_maze(record: Record) -> LockedMaze:
    replaces = tuple(record.get("replaces", ()))
    require_text(record.get("name", ""), *replaces)
    return LockedMaze(
        maze=_maze(record),
        level=read_level(record),
        turn=int(record["turn"]),
        pick=_pick(record["story"]) if "story" in record else None,
        story_number=int(record["story_number"]) if "story_number" in record else None,
        name_code=record.get("name"),
        replaces=replaces,
    )


def _maze_record(maze: Maze) -> Record:
    grid = maze.grid
    return {
        "algorithm": maze.algorithm,
        "strategy": maze.strategy,
        "grid": grid.tiling.name,
        "size": grid.size,
        "cells": grid.mask and base64.b64encode(grid.mask).decode(),
        "mesh": grid.as_text,
        "room_cells": stored_room_cells(grid),
        "ends": maze.ends.kind,
        "start": maze.ends.start,
        "finish": maze.ends.finish,
        "doors": maze.door_gates.round(3).tolist(),
        "passages": _packed(maze.passages),
        "kind": None if maze.kind == Classic.name else maze.kind,
        "items": maze.items or None,
        "data": maze.data or None,
        "route": _packed(maze.route),
    }


def _maze(record: Record) -> Maze:
    walls = read_walls(record, _unpacked(record["passages"]).reshape(-1, 2))
    maze, route = with_its_kind(walls, record, record.get("data", {})), _unpacked(record["route"])
    if np.array_equal(route, maze.route):
        return maze
    # Of two ways that are equally short, a later version's search might find the other first.
    require((kind_of(maze).rule(maze) or Rule(maze)).allows(route.tolist()), "a route breaks its maze's rule")
    return replace(maze, route=route)


def _story_record(pick: ThemePick) -> Record:
    pattern = pick.pattern
    pictures = {"start": pick.start, "finish": pick.finish, "shape": pick.shape, "scene": pick.scene}
    drawn = {"grid": pattern.grid, "style": pattern.style, "weave": float(pattern.weave)}
    return _without_blanks({"headlines": pick.headlines, "plain": pick.plain_headlines, **pictures, **drawn})


def _pick(story: Record) -> ThemePick:
    headlines, plain = story["headlines"], story["plain"]
    require_text(story["start"], story["finish"], story.get("shape", ""), *headlines.values(), *plain.values())
    require(story["grid"] in GRIDS and story["style"] in STYLES, "a story's maze is of an unknown form")
    pattern = Pattern(story["grid"], story["style"], float(story["weave"]))
    require_text(story.get("scene", ""))
    return ThemePick(headlines, plain, story["start"], story["finish"], story.get("shape"), pattern, story.get("scene"))


def _packed(cells: Ints) -> str:
    """Neighbours have near numbers, so the steps from each number to the next compress well."""
    return encoded(np.diff(cells.ravel(), prepend=0).astype("<i4").tobytes(), FASTEST_COMPRESSION)


def _unpacked(text: str) -> Ints:
    return np.frombuffer(decoded(text), "<i4").cumsum(dtype=np.int32)
