"""manifest.json: what a build wrote, and where each maze stands."""

import base64
import json
from typing import Any

from mazepress.book.maze_pages import Entry, Printed
from mazepress.book.publication import Publication
from mazepress.version import __version__

FORMAT = 1


def manifest_of(publication: Publication, files: list[str], digest: str) -> dict[str, Any]:
    spec = publication.spec
    return {
        "format": FORMAT,
        "version": __version__,
        "title": spec.title,
        "seed": spec.seed,
        "config": digest,
        "formats": spec.formats,
        "pages": len(publication.book.pages),
        "documents": {
            publication.pdf_name(end): len(document.pages) for end, document in publication.documents.items()
        },
        "files": sorted(files),
        "mazes": [_maze(entry) for entry in publication.entries],
    }


def manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """A line for each key, file and maze."""

    def entry(value: Any) -> str:
        if not isinstance(value, list):
            return json.dumps(value, ensure_ascii=False)
        return "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"

    return ("{\n" + ",\n".join(f'  "{key}": {entry(value)}' for key, value in manifest.items()) + "\n}\n").encode()


def _maze(entry: Entry) -> dict[str, Any]:
    puzzle, maze = entry.puzzle, entry.puzzle.maze
    slot, grid = puzzle.slot, maze.grid
    return {
        "number": puzzle.number,
        "section": slot.section.title,
        **({"name": slot.pupil.name} if slot.pupil else {}),
        "algorithm": maze.algorithm,
        "grid": grid.tiling.name,
        "size": list(grid.size),
        "difficulty": puzzle.choice.difficulty,
        "effort": maze.effort,
        "decisions": maze.decisions,
        "solution_length": len(maze.solution),
        "dead_ends": maze.dead_ends,
        "fingerprint": maze.fingerprint,
        **({"mask": base64.b64encode(grid.mask).decode()} if grid.mask else {}),
        "puzzle": _place(entry.printed),
        "answer": _place(entry.answer),
    }


def _place(printed: Printed | None) -> dict[str, Any] | None:
    if not printed:
        return None
    place = {
        "file": printed.file,
        "page": printed.page,
        "box": _rounded(printed.placement.box),
        "panel": _rounded(printed.panel),
        "markers": [{"name": marker.name, "box": _rounded(marker.box)} for marker in printed.markers],
    }
    return place | ({"marks": [_rounded(spot) for spot in printed.spots]} if printed.spots else {})


def _rounded(lengths: tuple[float, ...]) -> list[float]:
    return [round(length, 3) for length in lengths]
