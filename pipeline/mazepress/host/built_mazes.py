"""Lets `lock` keep the book that was really built, which is not always the one that a build would give today."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mazepress.base.inputs import Inputs
from mazepress.base.words import counted
from mazepress.errors import SourceLocation
from mazepress.frozen import frozen
from mazepress.host.keeping import missing_mazes
from mazepress.host.ownership import is_same_file, owner_of, read_manifest, written_files
from mazepress.lock.edit import with_built
from mazepress.lock.file import read_lock
from mazepress.lock.match import LockMatch
from mazepress.selection.slots import Puzzle
from mazepress.writers.manifest import BUILT_LOCK, likeness_of


@frozen
class BuiltBook:
    folder: Path
    manifest: dict[str, Any]

    @classmethod
    def find(cls, folder: Path, config: Path) -> "BuiltBook | None":
        """None if the folder holds no build, or that of another config of the same name."""
        manifest, owner = read_manifest(folder), owner_of(folder)
        is_anothers = owner and owner.is_file() and not is_same_file(owner, config)
        return cls(folder, manifest) if manifest and written_files(folder) and not is_anothers else None

    @property
    def holds_its_mazes(self) -> bool:
        return (self.folder / BUILT_LOCK).is_file()

    def added_to(self, lock: LockMatch, avoided: set[str], inputs: Inputs) -> LockMatch:
        """The lock, with the built mazes in the places that it leaves open."""
        if not self.holds_its_mazes:
            return lock
        built = read_lock(self.folder / BUILT_LOCK, inputs)
        return with_built(lock, LockMatch.of(lock.origin, lock.collection, None, built), avoided)

    def note_on(self, puzzles: Sequence[Puzzle], lock: LockMatch) -> str:
        """Says how these puzzles differ from the built ones. Refuses where it cannot tell that an edit is the cause."""
        missing = missing_mazes(self.manifest, map(likeness_of, puzzles), lock.accounted_for)
        if not missing:
            return ""
        mazes = f"{len(missing)} of the {counted(len(self.manifest['mazes']), 'maze')} in {self.folder}"
        if self.holds_its_mazes:
            return f"The config has changed since the last build, so {mazes} are not locked. Build to see the new ones."
        version = self.manifest["version"]
        SourceLocation(str(lock.origin.config)).refuse(
            "built-by-another-version",
            f"Nothing was locked, since {mazes} might be lost. mazepress {version} built them, and that folder has no "
            f"{BUILT_LOCK} to take them from. To keep that book, install mazepress {version} again, run "
            f"{lock.command('lock')} there, and then upgrade. To go on with new mazes, run {lock.command('build')} "
            "first: it keeps the earlier files in a folder of their own.",
        )
