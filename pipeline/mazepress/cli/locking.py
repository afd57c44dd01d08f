"""`mazepress lock`, `reroll`, `pair` and `unlock`."""

from collections.abc import Sequence
from pathlib import Path

from mazepress.base.words import counted
from mazepress.cli.messages import say_all, show
from mazepress.cli.progress import progress_bar
from mazepress.config.load import load_config
from mazepress.core.building import plan
from mazepress.errors import BuildError, SourceLocation
from mazepress.host.built_mazes import BuiltBook
from mazepress.host.disk import Disk
from mazepress.host.workers import Crew
from mazepress.host.writing import write_file
from mazepress.lock import edit
from mazepress.lock.file import lock_text
from mazepress.lock.finding import avoided_fingerprints, lock_of
from mazepress.lock.match import LockMatch, match_lock, refuse_conflicts, refuse_repeats
from mazepress.lock.model import LockedSection
from mazepress.selection.reroll import Change, rerolled


def lock_book(
    config: Path,
    output: Path,
    jobs: int | None,
    to_reroll: Sequence[int] = (),
    change: Change | None = None,
    retell: bool = False,
) -> None:
    disk = Disk()
    inputs = disk.inputs()
    book = load_config(config, inputs)
    stored = lock = match_lock(book.origin, book.collection, inputs)
    refuse_conflicts(stored)
    if built := BuiltBook.find(output / book.name, config):
        lock = built.added_to(lock, avoided_fingerprints(book.origin, inputs), inputs)
    planned = plan(book, inputs, lock=edit.with_stories_retold(lock) if retell else lock)
    for number in to_reroll:
        if not 1 <= number <= len(planned.slots):
            SourceLocation(str(config)).refuse(
                "no-such-maze", f"There is no maze {number}. Give numbers from 1 to {len(planned.slots)}."
            )
    if not to_reroll:
        refuse_repeats(planned.lock, planned.slots, planned.avoided)
    with progress_bar() as progress, Crew(jobs) as crew:
        before = planned.carve(crew.runner(progress))
    notes = [*(note.message for note in planned.notes_on_lock), built.note_on(before, planned.lock) if built else ""]
    if not built and not all(slot.locked for slot in planned.slots):
        notes.append(f"{output} holds no build of this book, so it gets the mazes that a build would give now.")
    say_all([note for note in notes if note])
    after = rerolled(before, list(to_reroll), planned.taken, change)
    replaced = [old for old, new in zip(before, after, strict=True) if old is not new]
    path = _save(disk, stored, edit.with_puzzles(planned.lock, after, planned.shape_digests, replaced))
    for old, new in zip(before, after, strict=True):
        if old is not new:
            show(f"Maze {new.number} is new. Its effort is {new.maze.effort:g}, and was {old.maze.effort:g}.")
    show(f"Locked {counted(len(after), 'maze')} in {path}. Keep that file with the config.")
    if replaced or retell:
        show("Build the book again to see the change.")


def pair_sections(config: Path, answers: Sequence[str]) -> None:
    disk = Disk()
    match = _existing_lock(config, disk)
    sections = edit.paired(match, answers)
    path = _save(disk, match, sections)
    for section, locked in zip(match.collection.sections, sections, strict=False):
        show(f"{section.name}: {locked if locked.mazes else 'new mazes'}")
    for locked in sections[len(match.collection.sections) :]:
        show(f"Kept in {path}, and left out of the book: {locked}")


def unlock_sections(config: Path, names: Sequence[str]) -> None:
    disk = Disk()
    match = _existing_lock(config, disk)
    sections, given_up = edit.released(match, names)
    path = _save(disk, match, sections)
    for locked in given_up:
        show(f"Gave up the locked section {locked}.")
    kept = sum(len(locked.mazes) for locked in sections)
    show(f"{path} keeps {counted(kept, 'maze')}. Build to see the new ones, then lock again.")


def _existing_lock(config: Path, disk: Disk) -> LockMatch:
    inputs = disk.inputs()
    book = load_config(config, inputs)
    match = match_lock(book.origin, book.collection, inputs)
    if not match.path:
        SourceLocation(str(config)).refuse("no-lock", "This book has no lock. Run `mazepress lock` to make one.")
    return match


def _save(disk: Disk, match: LockMatch, sections: list[LockedSection]) -> Path:
    path = lock_of(match.origin.config)
    if disk.has_changed(path):
        raise BuildError(f"{path} changed while this command ran, and is left as it is. Run the command again.")
    write_file(path, lock_text(sections).encode())
    if match.path and match.path != path:
        show(f"This edition now has a lock of its own, and no longer follows {match.path}.")
    return path
