"""Cuts a book down to its first mazes, as a remedy for one that is too long."""

from dataclasses import replace

from mazepress.base.words import counted
from mazepress.config.book_spec import Collection
from mazepress.errors.remedies import Advice, Edit, RemoveKey, SetKey, editing


def shortened(collection: Collection, mazes: int) -> Collection:
    """In a class set, each pupil keeps that many."""
    kept = []
    for section in collection.sections:
        if mazes > 0:
            kept.append(replace(section, count=min(section.count, mazes)))
        mazes -= section.count
    return replace(collection, sections=tuple(kept))


def shortening(collection: Collection, mazes: int) -> Advice:
    """A section that loses all its mazes goes too."""
    kept = shortened(collection, mazes).sections
    dropped = (section.source.home for section in reversed(collection.sections[len(kept) :]))
    edits: list[Edit] = [RemoveKey(home.file, home.path) for home in dropped]
    home = kept[-1].source.home
    edits.append(SetKey(home.file, (*home.path, "count"), str(kept[-1].count)))
    fewer = sum(section.count for section in collection.sections) - mazes
    return editing(f"Remove {counted(fewer, 'maze')}", *edits)
