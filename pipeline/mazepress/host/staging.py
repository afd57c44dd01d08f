"""Puts files in place so that a failure, at any moment, leaves the last good output whole.

A build writes into a folder beside the real one, and only then exchanges the files. The old ones are moved
aside, never overwritten, so the exchange can be undone: at once after an error, or by the next build after a kill.
Those that no build could make again are moved to a folder where they stay.
"""

import filecmp
import json
import os
import shutil
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazepress.errors import BuildError, SourceLocation
from mazepress.host.keeping import Keeping, Successor, what_to_keep
from mazepress.host.ownership import (
    is_same_file,
    memory_file,
    owner_record,
    record_owner,
    refuse_another_books_folder,
    written_files,
)
from mazepress.host.writing import move, reporting, with_parent
from mazepress.writers.manifest import MANIFEST


class Staging:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        real = folder.resolve()
        self.home = real.with_name(f".{real.name}.building")
        self.names: list[str] = []
        self._new, self._journal = self.home / "new", self.home / "journal.json"
        self._places = {"here": real, "new": self._new, "old": self.home / "old"}

    def write(self, name: str, data: bytes) -> None:
        with_parent(self._new / name).write_bytes(data)
        self.names.append(name)

    def exchange(self, successor: Successor) -> Keeping | None:
        """Returns the earlier files that were kept, if any were."""
        stale, keeping = written_files(self.folder), what_to_keep(self.folder, successor)
        fresh = self._not_among(stale)
        self._refuse_to_overwrite(fresh)
        # The manifest leaves first and comes last. A folder with nothing of the user's in it moves whole.
        ours = dict.fromkeys([*(name for name in [MANIFEST] if name in stale + fresh), *stale, *fresh])
        whole = {folder for folder in set(map(os.path.dirname, ours)) - {""} if self._holds_only(folder, ours)}

        def units(names: Iterable[str]) -> dict[str, None]:
            return dict.fromkeys(parent if (parent := os.path.dirname(name)) in whole else name for name in names)

        present = [name for name in units(ours) if (self.folder / name).exists()]
        moves = [("here", "old", name) for name in present if name in whole or (self.folder / name).is_file()]
        # All the old files leave before any new one comes, so that two books never mix.
        moves += [("new", "here", name) for name in units(self.names)]
        moves += [("old", keeping.folder.name, name) for name in keeping.names] if keeping else []
        with_parent(self._journal).write_text(json.dumps(moves))
        for source, target, name in moves:
            self._move(source, target, name)
        self._journal.unlink()
        return keeping

    def undo(self) -> None:
        """Takes back an unfinished exchange, and removes the staging folder."""
        with suppress(FileNotFoundError, ValueError):  # no journal, or half of one: nothing has moved
            for source, target, name in reversed(json.loads(self._journal.read_text())):
                if (self._place(target) / name).exists() and not (self._place(source) / name).exists():
                    self._move(target, source, name)
                if target not in self._places:
                    with suppress(OSError):  # its folders go as they become empty
                        os.removedirs((self._place(target) / name).parent)
            self._journal.unlink()
        for place in ("new", "old"):
            shutil.rmtree(self._places[place], ignore_errors=True)
        with suppress(OSError):
            self._journal.unlink(missing_ok=True)
            self.home.rmdir()

    def _move(self, source: str, target: str, name: str) -> None:
        move(self._place(source) / name, self._place(target) / name, shown=self.folder / name)

    def _place(self, name: str) -> Path:
        """Any other name is that of a folder for kept files."""
        return self._places.get(name) or self.folder.with_name(name)

    def _not_among(self, stale: list[str]) -> list[str]:
        """The new names that replace no file of the last build, however this disk spells them."""
        old, new = set(stale), set(self.names)
        renamed = [self.folder / name for name in old - new if "/" not in name]
        return [
            name
            for name in self.names
            if name not in old and not any(is_same_file(self.folder / name, path) for path in renamed)
        ]

    def _refuse_to_overwrite(self, unlisted: list[str]) -> None:
        found = sorted(name for name in unlisted if (self.folder / name).exists())
        foreign = [name for name in found if not filecmp.cmp(self.folder / name, self._new / name, shallow=False)]
        # Beside files that are the same as ours, a manifest that cannot be read is ours too.
        if foreign and not (foreign == [MANIFEST] and len(found) > 1):
            SourceLocation(str(self.folder / foreign[0])).refuse(
                "file-exists", "No build wrote this here, and it is in the way. Move it, or use another folder."
            )

    def _holds_only(self, folder: str, names: Container[str]) -> bool:
        path = self.folder / folder
        return not path.is_symlink() and (not path.exists() or all(f"{folder}/{n}" in names for n in os.listdir(path)))


@contextmanager
def staged(folder: Path, config: Path) -> Iterator[Staging]:
    """The files written to it replace the folder's last build when the block calls `exchange`."""
    with reporting(f"write {folder}"), _alone_in(folder) as staging:
        refuse_another_books_folder(folder, config)
        yield staging
        record_owner(folder, config)


def remove_build(folder: Path, successor: Successor) -> tuple[int, str | None]:
    """Removes all that a build wrote there, or else nothing. Returns how many files went, and a note on any kept."""
    with reporting(f"clean {folder}"), _alone_in(folder) as staging:
        names = [name for name in written_files(folder) if (folder / name).is_file()]
        keeping = staging.exchange(successor)
        with suppress(OSError):
            memory_file(folder).unlink(missing_ok=True)
            owner_record(folder).unlink(missing_ok=True)
            folder.rmdir()
    return (len(names) - len(keeping.names), keeping.note) if keeping else (len(names), None)


def built_folders(output: Path) -> list[Path]:
    """Those with a finished build, or with the remains of a killed or deleted one."""
    names = {path.parent.name for path in output.glob(f"*/{MANIFEST}") if written_files(path.parent)}
    names |= {path.stem[1:] for pattern in (".*.building", ".*.source") for path in output.glob(pattern)}
    return [output / name for name in sorted(names)]


@contextmanager
def _alone_in(folder: Path) -> Iterator[Staging]:
    from filelock import FileLock, Timeout

    staging = Staging(folder)
    guard = FileLock(with_parent(staging.home.with_suffix(".guard")), timeout=0)
    try:
        guard.acquire()
    except Timeout:
        raise BuildError(f"Another build is writing to {folder}. Let it finish, then try again.") from None
    try:
        staging.undo()
        try:
            yield staging
        finally:
            staging.undo()
    finally:
        # From version 4, filelock lets go of a file that was unlinked under it, so no two builds can hold one each.
        with suppress(OSError):  # Windows removes it on release instead
            os.unlink(guard.lock_file)
        guard.release()
