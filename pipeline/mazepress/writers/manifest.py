"""manifest.json: what a build wrote, and where each maze stands."""

import base64
import hashlib
import json
from collections.abc import Mapping
from typing import Any

from mazepress.base.version import __version__
from mazepress.book.pages.template import PlacedMaze
from mazepress.book.publication import DocumentKind, Publication
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.graphics.marks import Marker
from mazepress.maze.grids import stored_room_cells
from mazepress.maze.maze import Maze
from mazepress.selection.slots import Puzzle

MANIFEST = "manifest.json"
BUILT_LOCK = "mazes.lock"
"""The output's own mazes, in the format of a lock."""
FORMAT = 1


def manifest_of(publication: Publication, checksums: Mapping[str, str], digest: str) -> dict[str, Any]:
    """`checksums` has every other file of the build."""
    book = publication.book
    return {
        "format": FORMAT,
        "version": __version__,
        "title": book.wording.title,
        "seed": book.collection.seed,
        "config": digest,
        "formats": book.formats,
        "pages": len(publication.pages),
        **({"turned": True} if book.printing.is_turned else {}),
        **({"narrow_margins": True} if book.printing.has_narrow_margins else {}),
        "documents": {kind.file_name(book.name): len(one.pages) for kind, one in publication.documents.items()},
        "files": sorted([*checksums, MANIFEST]),
        "checksums": dict(sorted(checksums.items())),
        "locked": [puzzle.number for puzzle in publication.puzzles if puzzle.slot.locked],
        "mazes": [_maze(publication, index) for index in range(len(publication.puzzles))],
    }


def manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """A line for each key, file and maze."""

    def entry(value: Any) -> str:
        if isinstance(value, list) and not all(isinstance(item, int) for item in value):
            return "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        if isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False, indent=4)[:-1] + "  }"
        return json.dumps(value, ensure_ascii=False)

    return ("{\n" + ",\n".join(f'  "{key}": {entry(value)}' for key, value in manifest.items()) + "\n}\n").encode()


def checksum_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def likeness_of(puzzle: Puzzle) -> tuple[object, ...]:
    """Equal for two mazes that a reader would call the same. `likeness_in` gives the same from a manifest's entry."""
    return puzzle.maze.kind, puzzle.maze.fingerprint, puzzle.slot.headline or None, _items_checksum(puzzle.maze)


def likeness_in(entry: Mapping[str, Any]) -> tuple[object, ...]:
    return entry.get("kind", "classic"), entry.get("fingerprint"), entry.get("headline"), entry.get("items")


def _items_checksum(maze: Maze) -> str | None:
    return checksum_of(json.dumps(maze.items).encode()) if maze.items else None


def _maze(publication: Publication, index: int) -> dict[str, Any]:
    puzzle, name = publication.puzzles[index], publication.book.name
    drawing, placed = publication.drawings[index], publication.placed_puzzles[index]
    slot, maze, grid = puzzle.slot, puzzle.maze, puzzle.maze.grid
    return {
        "number": puzzle.number,
        "section": slot.section.title,
        **({"name": slot.pupil.name} if slot.pupil else {}),
        "kind": maze.kind,
        "algorithm": maze.algorithm,
        "grid": grid.tiling.name,
        "size": list(grid.size),
        "difficulty": puzzle.difficulty,
        "effort": maze.effort,
        "decisions": maze.decisions,
        "detour": round(maze.detour, 3),
        "solution_length": len(maze.solution),
        "dead_ends": maze.dead_ends,
        "fingerprint": maze.fingerprint,
        **({"items": _items_checksum(maze)} if maze.items else {}),
        **({"mask": base64.b64encode(grid.mask).decode()} if grid.mask else {}),
        **({"mesh": grid.as_text} if grid.as_text else {}),
        **({"room": _room(drawing, placed)} if grid.room else {}),
        "scene": drawing.style.scene and drawing.style.scene.scene.name,
        "style": drawing.style.name,
        "bridges": bool(len(grid.roads.bridges)) if grid.roads else drawing.style.woven,
        "ends": maze.ends.kind,
        "headline": placed.headline or None,
        "path_width": round(placed.corridor, 2),
        "puzzle": _place(DocumentKind.BOOK.file_name(name), placed),
        "answer": _place(publication.home_of_answers.file_name(name), publication.placed_answers.get(index)),
    }


def _room(drawing: MazeDrawing, placed: PlacedMaze) -> dict[str, Any]:
    maze, contents = drawing.maze, drawing.style.room
    assert contents
    return {
        "text": contents.text,
        "subtitle": contents.subtitle,
        "picture": contents.picture and contents.picture.name,
        "box": _rounded(drawing.room_box(placed.placement)),
        "efforts": [leg.effort for leg in maze.legs],
        "cells": stored_room_cells(maze.grid),
    }


def _place(file: str, placed: PlacedMaze | None) -> dict[str, Any] | None:
    if not placed:
        return None
    place = {
        "file": file,
        "page": placed.page,
        "box": _rounded(placed.box),
        "panel": _rounded(placed.panel),
        "markers": [_marker(marker) for marker in placed.markers],
    }
    return place | ({"marks": [_rounded(spot) for spot in placed.spots]} if placed.spots else {})


def _marker(marker: Marker) -> dict[str, Any]:
    return {"name": marker.name, "box": _rounded(marker.box)} | ({"ink": _rounded(marker.ink)} if marker.ink else {})


def _rounded(lengths: tuple[float, ...]) -> list[float]:
    return [round(length, 3) for length in lengths]
