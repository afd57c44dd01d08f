"""One maze, with no config."""

import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazepress import limits
from mazepress.book.document import Page
from mazepress.book.front_matter import words_of
from mazepress.book.sheets import sheets
from mazepress.config.book import read_book
from mazepress.config.nodes import Node, canonical_key, not_one_of
from mazepress.config.section import SECTION_KEYS
from mazepress.config.spec import BookSpec
from mazepress.drawing.artwork import Artwork
from mazepress.errors import Place, Problems
from mazepress.formats import writer
from mazepress.formats.json import maze_bytes, maze_data
from mazepress.maze.maze import Maze
from mazepress.output.writing import write_file
from mazepress.selection.choose import choose_puzzles, no_progress
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import plan_slots

OPTIONS = [
    *(key for key in SECTION_KEYS if key not in ("title", "count", "layout", "show_algorithm")),
    "seed",
    "language",
]
SUFFIXES = (".svg", ".pdf", ".png", ".json")


@dataclass(frozen=True, repr=False)
class Generated:
    """A maze that can save itself, and draws itself in a notebook."""

    maze: Maze
    difficulty: str | None
    _spec: BookSpec

    @property
    def seed(self) -> int | str:
        return self._spec.seed

    @property
    def size(self) -> tuple[int, ...]:
        return self.maze.grid.size

    @property
    def effort(self) -> float:
        return self.maze.effort

    @property
    def solution(self) -> list[int]:
        return self.maze.solution

    def __repr__(self) -> str:
        return f"Generated({self.maze.algorithm!r}, size={self.size}, effort={self.effort:g}, seed={self.seed!r})"

    def data(self) -> dict[str, Any]:
        """What the JSON file holds."""
        return maze_data(self.maze)

    def svg(self, view: str = "marked") -> str:
        return str(writer("svg").page_markup(self._page(view)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def save(self, file: str | os.PathLike[str], view: str = "marked") -> None:
        """The suffix picks the format. `view` is marked, plain or solved."""
        path = Path(file)
        name = format_of(path)
        if name == "json":
            return write_file(path, maze_bytes(self.maze))
        page = self._page(view)
        is_too_large = {
            "pdf": max(page.width, page.height) > limits.PAGE_SIDE,
            "png": limits.is_too_large_for_png(page.width, page.height),
        }
        if is_too_large.get(name):
            Place(str(path)).refuse(f"With 2 mm cells this maze is too large for {name.upper()}. Save it as SVG.")
        return write_file(path, writer(name).page_bytes(page))

    def _page(self, view: str) -> Page:
        pages = dict(sheets(Artwork(self.maze, self._spec.sections[0].look), words_of(self._spec)))
        if view not in pages:
            Place("", key="view").refuse(not_one_of(view, "a view of this maze", pages))
        return pages[view]


def generate(**options: object) -> Generated:
    """Takes a section's keys, and `seed` and `language`, with the values that a config would have.

    Without a seed, every call gives a new maze. Raises InputError for a bad value.
    """
    given = {key: value for key, value in options.items() if value is not None}
    for key in given.keys() - set(OPTIONS):
        Place("", key=key).refuse(not_one_of(key, "an option", OPTIONS))
    # The largest page, so that only the stated limits bound the size.
    settings = {"title": "Maze", "page": "150x200in", "seed": secrets.randbelow(10**9), **given}
    spec = read_book(_node(settings), (Path("maze"),), Problems())
    (puzzle,) = choose_puzzles(plan_slots(spec, {}, Silhouettes(spec)), set(), 1, no_progress)
    return Generated(puzzle.maze, puzzle.choice.difficulty, spec)


def format_of(path: Path) -> str:
    if path.suffix.lower() not in SUFFIXES:
        Place(str(path)).refuse(f"The suffix picks the format. End the name in {', '.join(SUFFIXES)}.")
    return path.suffix.lower()[1:]


def _node(value: object, key: str = "") -> Node:
    if isinstance(value, Mapping):
        return Node({canonical_key(str(name)): _node(item, name) for name, item in value.items()}, Place(""))
    if isinstance(value, list | tuple):
        if key not in ("size", "effort"):
            return Node([_node(item) for item in value], Place(""))
        value = ("x" if key == "size" else "..").join(map(str, value))
    return Node(str(value), Place(""))
