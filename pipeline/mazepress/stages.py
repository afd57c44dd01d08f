"""A build, stage by stage."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazepress.book.pagination import Pagination, paginate
from mazepress.book.publication import compose
from mazepress.config.load import load_config
from mazepress.config.spec import BookSpec
from mazepress.errors import blame
from mazepress.formats import writer
from mazepress.freshness import digest_of
from mazepress.inputs import recording
from mazepress.lock.finding import avoided_fingerprints
from mazepress.lock.match import LockMatch, match_lock, notes_on, refuse_conflicts, refuse_repeats
from mazepress.lock.model import fingerprints
from mazepress.manifest import manifest_bytes, manifest_of
from mazepress.output.ownership import MANIFEST
from mazepress.output.staging import staged
from mazepress.selection.choose import Progress, Puzzle, choose_puzzles, no_progress
from mazepress.selection.seeds import notes_on_twins
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import Slot, plan_slots
from mazepress.workers import available_cores


@dataclass(frozen=True)
class Plan:
    """A book that has passed every check that needs no maze."""

    spec: BookSpec
    lock: LockMatch
    slots: list[Slot]
    pagination: Pagination
    avoided: set[str]
    shape_digests: dict[int, str]
    digest: str
    """Of the inputs, as they were when they were read."""

    @property
    def notes(self) -> list[str]:
        unlocked = {slot.section.number for slot in self.slots if not slot.locked}
        return notes_on(self.lock, self.slots, self.shape_digests) + notes_on_twins(self.spec, unlocked)

    @property
    def taken(self) -> set[str]:
        return self.avoided | fingerprints(self.lock.sections)

    def puzzles(self, jobs: int | None, progress: Progress = no_progress) -> list[Puzzle]:
        return choose_puzzles(self.slots, self.taken, jobs or available_cores(), progress)


@dataclass(frozen=True, repr=False)
class Built:
    folder: Path
    manifest: dict[str, Any]
    puzzles: list[Puzzle]

    def __repr__(self) -> str:
        return f"Built({str(self.folder)!r}, mazes={len(self.puzzles)}, pages={self.manifest['pages']})"

    @property
    def files(self) -> list[Path]:
        return [self.folder / name for name in self.manifest["files"]]


def build(config: str | os.PathLike[str], output: str | os.PathLike[str] = "output", jobs: int | None = None) -> Built:
    """Builds a config into `output/<its stem>/`. Raises InputError for bad input, BuildError for a failed write."""
    with recording():
        return carry_out(plan(load_config(Path(config))), Path(output), jobs)


def plan(spec: BookSpec) -> Plan:
    lock, silhouettes = match_lock(spec), Silhouettes(spec)
    refuse_conflicts(lock)
    slots = plan_slots(spec, lock.choices, silhouettes)
    pagination = paginate(spec, slots)
    return Plan(spec, lock, slots, pagination, avoided_fingerprints(spec), silhouettes.digests(), digest_of(spec))


def carry_out(plan: Plan, output: Path, jobs: int | None, progress: Progress = no_progress) -> Built:
    spec, folder = plan.spec, output / plan.spec.name
    refuse_repeats(plan.lock, plan.slots, plan.avoided)
    puzzles = plan.puzzles(jobs, progress)
    publication = compose(plan.pagination, puzzles)
    with staged(folder, spec.configs[0]) as staging, blame(spec.source.place("font")):
        for name in spec.formats:
            for file, data in writer(name).files(publication):
                staging.write(file, data)
                progress(f"Writing {name}", len(staging.names), None)
        manifest = manifest_of(publication, [*staging.names, MANIFEST], plan.digest)
        staging.write(MANIFEST, manifest_bytes(manifest))
    return Built(folder, manifest, puzzles)
