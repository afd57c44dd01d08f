"""proof.html: the whole book on one page, with a replay of how each maze was carved and solved."""

import json
import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from mazepress.book.publication import DocumentKind, Publication
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Mark, Marker, Picture, Tagged
from mazepress.maze.graph import link
from mazepress.maze.grid import Grid, size_in_words
from mazepress.maze.maze import Maze
from mazepress.maze.solving import flood
from mazepress.writers import NamedBytes
from mazepress.writers.svg import page_markup

SOURCES = Path(__file__).with_name("proof_page")
LONG_PATH = re.compile(r' d="([^"]{80,})"')
PICTURE_SIDE = 900


def files(publication: Publication) -> NamedBytes:
    book, store = publication.book, _Store()
    data = {
        "sections": [section.title or f"Section {section.number}" for section in book.collection.sections],
        "documents": {
            kind.value: {
                "file": kind.file_name(book.name),
                "pages": [store.page(page) for page in document.pages],
            }
            for kind, document in publication.documents.items()
            if kind is not DocumentKind.BOOKLET
        },
        "mazes": [_maze(publication, index, store) for index in range(len(publication.puzzles))],
        "grids": [_as_text(_geometry(grid)) for grid in store.grids],
        "paths": list(store.paths),
    }
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(SOURCES), autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    yield "proof.html", environment.get_template("page.html").render(book=book, data=data).encode()


class _Store:
    """A maze's walls stand on several pages and views, and are kept once. So are grids."""

    def __init__(self) -> None:
        self.paths: dict[str, int] = {}
        self.grids: dict[Grid, int] = {}

    def svg(self, page: Page) -> str:
        markup = page_markup(replace(page, marks=[_for_a_screen(mark) for mark in page.marks]))
        return LONG_PATH.sub(lambda path: f' d="@{self.paths.setdefault(path[1], len(self.paths))}"', markup)

    def page(self, page: Page) -> dict[str, Any]:
        return {"svg": self.svg(page), "size": (page.width, page.height), "trim": page.trim, "safe": page.safe}


def _for_a_screen(mark: Mark) -> Mark:
    if isinstance(mark, Marker):
        return _for_a_screen(mark.mark)
    if isinstance(mark, Tagged):
        return replace(mark, marks=list(map(_for_a_screen, mark.marks)))
    if not isinstance(mark, Picture):
        return mark
    step = math.ceil(max(mark.pixels.shape[:2]) / PICTURE_SIDE)
    return replace(mark, pixels=mark.pixels[::step, ::step])


def _maze(publication: Publication, index: int, store: _Store) -> dict[str, Any]:
    puzzle, maze = publication.puzzles[index], publication.puzzles[index].maze
    places = [
        (DocumentKind.BOOK, publication.placed_puzzles[index]),
        (publication.home_of_answers, publication.placed_answers.get(index)),
    ]
    strategy = maze.strategy if maze.algorithm == "growing-tree" else None
    weights = ", ".join(f"{name} {part:g}" for name, part in strategy._asdict().items() if part) if strategy else ""
    return {
        "number": puzzle.number,
        "section": puzzle.slot.section.number - 1,
        "effort": maze.effort,
        "facts": {
            "Name": puzzle.slot.pupil and puzzle.slot.pupil.name,
            "Algorithm": f"{maze.algorithm} ({weights})" if weights else maze.algorithm,
            "Grid": maze.grid.tiling.name,
            "Size": size_in_words(maze.grid.size),
            "Difficulty": puzzle.difficulty,
            "Effort": maze.effort,
            "Decisions": maze.decisions,
            "Route length": len(maze.solution),
            "Dead ends": maze.dead_ends,
            "Page": publication.placed_puzzles[index].page,
        },
        "places": [(kind.file_name(publication.book.name), at.page, at.box) for kind, at in places if at],
        "views": {view: store.svg(page) for view, page in publication.views(index)},
        "grid": store.grids.setdefault(maze.grid, len(store.grids)),
        "replay": _as_text(_replay(maze)),
    }


def _replay(maze: Maze) -> dict[str, Any]:
    order, parents, _ = flood(link(maze.grid.cells, maze.passages), maze.ends.start)
    reached = order[1 : order.index(maze.ends.finish) + 1] if maze.has_ends else []
    return {
        "passages": maze.passages.ravel().tolist(),
        "search": [cell for other in reached for cell in (parents[other], other)],
        "route": maze.solution,
        "doors": maze.ends.doors,
    }


def _geometry(grid: Grid) -> dict[str, Any]:
    """Each wall as its start, middle and end, which is enough to draw an arc too."""
    walls = np.arange(len(grid.walls))
    points = np.hstack([grid.along(walls, part) - grid.bounds[:2] for part in (0, 0.5, 1)])
    return {
        "extent": grid.bounds[2:],
        "centres": _in_hundredths(grid.centres - grid.bounds[:2]),
        "walls": _in_hundredths(points),
        "sides": grid.sides.ravel().tolist(),
    }


def _in_hundredths(values: "np.ndarray") -> list[int]:
    return list(np.rint(values * 100 + 1e-4).astype(int).ravel().tolist())


def _as_text(value: dict[str, Any]) -> str:
    """Parsed only when its maze is replayed, which keeps a long book quick to open."""
    return json.dumps(value, separators=(",", ":"))
