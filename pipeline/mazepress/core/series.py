"""The config of a series' next volume, made from the text of the one before."""

import hashlib
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.config.book_spec import Book
from mazepress.config.volumes import renumbered, volume_named_in
from mazepress.errors import Problems
from mazepress.frozen import frozen
from mazepress.lock.finding import lock_of
from mazepress.lock.match import LockMatch, match_lock
from mazepress.notation.document import read_document
from mazepress.notation.editing import with_items, with_key, with_values_changed, without_key
from mazepress.notation.nodes import Node

ISBN = re.compile(r"(?:[ ,;·|]*ISBN(?:-1[03])?[: ]*(?:97[89][- ]?)?|\b97[89][- ]?)(?:\d[- ]?){9}[\dX]\b", re.IGNORECASE)
FINISHED_COVERS = ("front", "wrap")
"""The art shows the earlier volume's number, and perhaps its barcode."""


@frozen
class NextVolume:
    number: int
    config: str
    notes: list[str]
    """What did not carry over."""


def number_of(book: Book) -> int:
    """A book that does not say which volume it is comes after those that it avoids."""
    wording = book.wording
    named = volume_named_in(f"{wording.title}\n{wording.subtitle}", wording.labels["volume"])
    return book.volume or named or len(set(book.origin.avoid)) + 1


def is_wholly_locked(lock: LockMatch) -> bool:
    sections = lock.collection.sections
    held = [address for address in lock.mazes if address.position < sections[address.section - 1].count]
    return len(held) == lock.collection.count


def next_volume(book: Book, inputs: Inputs, folder: Path, files: Collection[Path] = ()) -> NextVolume:
    """The config avoids this book's lock, which the caller makes if the book is not wholly locked.

    It is to be saved in `folder`. Where that is not this book's, its paths to `files` are changed to suit.
    """
    number, text = number_of(book) + 1, inputs.text(book.origin.config, limits.CONFIG_BYTES)
    own, *inherited = (read_document(config, inputs, Problems()).entries() for config in book.origin.configs)
    text = with_key(without_key(text, "isbn"), "volume", str(number), "subtitle" if "subtitle" in own else "title")
    text = _reworded(text, book, own, inherited)
    if book.parts.cover:
        text = _without_the_old_cover(text, inherited)
    if book.collection.seed_is_given:
        text = with_key(text, "seed", _next_seed(book.collection.seed, number), after="volume")
    home, resolve = book.origin.config.parent, inputs.files.resolve
    if resolve(home) != resolve(folder):
        used = set(map(resolve, files))

        def moved(value: str) -> str:
            path = home / value.strip().replace("\\", "/")
            return _path_from(resolve(folder), resolve(path)) if resolve(path) in used else value

        text = with_values_changed(text, moved)
    locks = [_path_from(resolve(folder), resolve(lock.parent) / lock.name) for lock in _locks_to_add(book, inputs)]
    return NextVolume(number, with_items(text, "avoid", locks, after="volume"), list(_notes(book, number)))


def _reworded(text: str, book: Book, own: dict[str, Node], inherited: list[dict[str, Node]]) -> str:
    """With the new number wherever the title spelled out the old one, and with no ISBN in the small print."""
    number, label = number_of(book), book.wording.labels["volume"]
    given = {key: node for entries in (*reversed(inherited), own) for key, node in entries.items()}
    for key in ("title", "subtitle", "copyright", "footer"):
        if key in given:
            old = given[key].scalar()
            lines = [(line, ISBN.sub("", line)) for line in renumbered(old, label, number, number + 1).split("\n")]
            new = "\n".join(left for line, left in lines if left.strip(" .") or left == line).strip()
            if new != old:
                text = with_key(text, key, new)
    for key in ("badges", "points", "blurb"):
        text = with_values_changed(text, lambda words: renumbered(words, label, number, number + 1), "cover", key)
    return text


def _without_the_old_cover(text: str, inherited: list[dict[str, Node]]) -> str:
    covers = [entries["cover"].value for entries in inherited if "cover" in entries]
    if any(isinstance(cover, dict) and key in cover for cover in covers for key in FINISHED_COVERS):
        # A mapping would be merged with the inherited one, so only `yes` is rid of its art.
        return with_key(without_key(text, "cover"), "cover", "yes")
    for key in (*FINISHED_COVERS, "feature"):
        text = without_key(text, "cover", key)
    return text


def _next_seed(seed: int | str, number: int) -> str:
    """Not drawn by chance, so that the editions of one volume lead to the same next one."""
    return str(10**8 + int(hashlib.sha256(f"{seed}\n{number}".encode()).hexdigest(), 16) % (9 * 10**8))


def _locks_to_add(book: Book, inputs: Inputs) -> list[Path]:
    """With those of the configs that it extends, or else the next volume would follow them as an edition does."""
    origin, resolve = book.origin, inputs.files.resolve
    needs_its_own = not is_wholly_locked(match_lock(origin, book.collection, inputs))
    locks = [
        lock_of(config)
        for config in reversed(origin.configs)
        if (config == origin.config and needs_its_own) or inputs.optional(lock_of(config), limits.LOCK_BYTES)
    ]
    return [lock for lock in locks if resolve(lock) not in map(resolve, origin.avoid)]


def _path_from(folder: Path, file: Path) -> str:
    with suppress(ValueError):  # Windows has no relative path to another drive
        file = Path(os.path.relpath(file, folder))
    return file.as_posix()


def _notes(book: Book, number: int) -> Iterator[str]:
    if book.wording.isbn or ISBN.search(f"{book.wording.copyright}\n{book.wording.footer}"):
        yield f"The ISBN is left out, because volume {number} needs one of its own."
    cover = book.parts.cover
    if cover and (art := cover.front or cover.wrap):
        yield f"The cover {art.name} is left out, because it was made for volume {number - 1}."
