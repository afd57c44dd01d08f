"""The Python API: the core, joined to a disk and to worker processes. docs/python.md describes it."""

import json
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mazepress.base.inputs import Inputs
from mazepress.base.memory import Memory, remembering
from mazepress.base.running import Runner
from mazepress.config.book_spec import Book
from mazepress.core.building import Plan, is_worth_remembering, plan, publish, write
from mazepress.core.cautions import cautions_on
from mazepress.core.reading import load_for_a_build
from mazepress.core.single import FORMATS, SingleMaze, make_single
from mazepress.errors import SourceLocation, blame
from mazepress.host.disk import Disk
from mazepress.host.keeping import Successor
from mazepress.host.single_files import save_maze
from mazepress.host.staging import staged
from mazepress.host.workers import Crew
from mazepress.maze.maze import Maze
from mazepress.selection.slots import Puzzle
from mazepress.writers import writer
from mazepress.writers.json import maze_data
from mazepress.writers.manifest import MANIFEST

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, repr=False)
class Built:
    folder: Path
    manifest: dict[str, Any]
    puzzles: list[Puzzle]
    notes: list[str]
    """What the command would say about how it read the roster, the pictures and the lock."""
    cautions: list[str]
    """What it would say about mazes that came out otherwise than asked, and about earlier files that it kept."""

    def __repr__(self) -> str:
        return f"Built({str(self.folder)!r}, mazes={len(self.puzzles)}, pages={self.manifest['pages']})"

    @property
    def files(self) -> list[Path]:
        return [self.folder / name for name in self.manifest["files"]]


def build(config: PathLike, output: PathLike = "output", jobs: int | None = None) -> Built:
    """Builds a config into `output/<its stem>/`. Raises InputError for bad input, BuildError for a failed write."""
    inputs = Disk().inputs()
    planned = plan_for(load_for_a_build(Path(config), inputs), inputs, Path(output))
    with Crew(jobs) as crew:
        return build_planned(planned, crew.runner())


class PlannedBuild(NamedTuple):
    plan: Plan
    folder: Path
    memory: Memory | None


def plan_for(book: Book, inputs: Inputs, output: Path) -> PlannedBuild:
    folder, memory = output / book.name, None
    if is_worth_remembering(book):
        from mazepress.host.memory_file import recalled

        memory = recalled(folder)
    with remembering(memory):
        return PlannedBuild(plan(book, inputs), folder, memory)


def build_planned(build: PlannedBuild, runner: Runner) -> Built:
    planned, folder, memory = build
    config = planned.book.origin.config
    with remembering(memory):
        publication = publish(planned, runner)
    with staged(folder, config) as staging, remembering(memory):
        for name, data in write(planned, publication, runner):
            staging.write(name, data)
            if name == MANIFEST:
                manifest = json.loads(data)
        kept = staging.exchange(Successor(config, planned.lock.accounted_for, manifest))
        if memory:
            from mazepress.host.memory_file import store

            store(folder, memory.used, manifest["checksums"])
    cautions = [*(note.message for note in cautions_on(publication)), *([kept.note] if kept else [])]
    return Built(folder, manifest, list(publication.puzzles), [note.message for note in planned.notes], cautions)


class Generated:
    """A maze that can save itself, and draws itself in a notebook."""

    def __init__(self, single: SingleMaze, sources: list[Path]) -> None:
        self._single, self._sources = single, sources
        self.maze: Maze = single.puzzle.maze
        self.difficulty = single.puzzle.difficulty
        self.seed = single.seed
        self.size = self.maze.grid.size
        self.effort = self.maze.effort
        self.solution = self.maze.solution

    def __repr__(self) -> str:
        return f"Generated({self.maze.algorithm!r}, size={self.size}, effort={self.effort:g}, seed={self.seed!r})"

    def data(self) -> dict[str, Any]:
        """What the JSON file holds."""
        return maze_data(self.maze)

    def svg(self, view: str = "marked") -> str:
        return str(writer("svg").page_markup(self._single.page(view)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def save(self, file: PathLike, view: str = "marked", replace: bool = False) -> None:
        """The suffix picks the format. `view` is marked, plain or solved.

        An earlier maze is overwritten. Any other file is overwritten only with `replace`.
        """
        format_name = format_of(Path(file))
        with blame(SourceLocation(str(file))):
            save_maze(Path(file), format_name, self._single.file_bytes(format_name, view), self._sources, replace)


def generate(**options: object) -> Generated:
    """Takes a section's keys, and `seed` and `language`, with the values that a config would have.

    Without a seed, every call gives a new maze. Raises InputError for a bad value.
    """
    given = {key: value for key, value in options.items() if value is not None}
    disk = Disk()
    single = make_single({"seed": secrets.randbelow(10**9), **given}, disk.inputs())
    return Generated(single, [path.absolute() for path in disk.paths])


def format_of(path: Path) -> str:
    if (name := path.suffix.lower()[1:]) not in FORMATS:
        suffixes = ", ".join(f".{known}" for known in FORMATS)
        SourceLocation(str(path)).refuse("unknown-format", f"The suffix picks the format. End the name in {suffixes}.")
    return name
