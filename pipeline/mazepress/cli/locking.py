"""`mazepress lock`, `reroll`, `pair` and `unlock`."""

from collections.abc import Sequence
from pathlib import Path

from mazepress.cli.messages import counted, say, show
from mazepress.cli.progress import progress_bar
from mazepress.config.load import load_config
from mazepress.errors import BuildError, Place
from mazepress.inputs import has_changed, recording
from mazepress.lock import edit
from mazepress.lock.file import lock_text
from mazepress.lock.finding import own_lock
from mazepress.lock.match import LockMatch, match_lock, notes_on, refuse_repeats
from mazepress.lock.model import LockedSection
from mazepress.output.writing import write_file
from mazepress.selection.reroll import rerolled
from mazepress.stages import plan


@recording()
def lock_book(config: Path, to_reroll: list[int], jobs: int | None) -> None:
    book = plan(load_config(config))
    for number in to_reroll:
        if not 1 <= number <= len(book.slots):
            Place(str(config)).refuse(f"There is no maze {number}. Give numbers from 1 to {len(book.slots)}.")
    if not to_reroll:
        refuse_repeats(book.lock, book.slots, book.avoided)
    for note in notes_on(book.lock, book.slots, book.shape_digests):
        say(note)
    with progress_bar() as progress:
        before = book.puzzles(jobs, progress)
    after = rerolled(before, to_reroll, book.taken)
    path = _save(book.lock, edit.with_puzzles(book.lock, after, book.shape_digests))
    for old, new in zip(before, after, strict=True):
        if old is not new:
            show(f"Maze {new.number} is new. Its effort is {new.maze.effort:g}, and was {old.maze.effort:g}.")
    show(f"Locked {counted(len(after), 'maze')} in {path}. Keep that file with the config.")


@recording()
def pair_sections(config: Path, answers: Sequence[str]) -> None:
    match = _existing_lock(config)
    sections = edit.paired(match, answers)
    path = _save(match, sections)
    for section, locked in zip(match.spec.sections, sections, strict=False):
        show(f"{section.name}: {locked if locked.mazes else 'new mazes'}")
    for locked in sections[len(match.spec.sections) :]:
        show(f"Kept in {path}, and left out of the book: {locked}")


@recording()
def unlock_sections(config: Path, names: Sequence[str]) -> None:
    match = _existing_lock(config)
    sections, given_up = edit.released(match, names)
    path = _save(match, sections)
    for locked in given_up:
        show(f"Gave up the locked section {locked}.")
    kept = sum(len(locked.mazes) for locked in sections)
    show(f"{path} keeps {counted(kept, 'maze')}. Build to see the new ones, then lock again.")


def _existing_lock(config: Path) -> LockMatch:
    match = match_lock(load_config(config))
    if not match.path:
        Place(str(config)).refuse("This book has no lock. Run `mazepress lock` to make one.")
    return match


def _save(match: LockMatch, sections: list[LockedSection]) -> Path:
    path = own_lock(match.spec)
    if has_changed(path):
        raise BuildError(f"{path} changed while this command ran, and is left as it is. Run the command again.")
    write_file(path, lock_text(sections).encode())
    if match.path and match.path != path:
        show(f"This edition now has a lock of its own, and no longer follows {match.path}.")
    return path
