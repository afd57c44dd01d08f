"""Gives a locked section the contents that its mazes were made from, where its key now reads otherwise.

The instructions and the check of a locked maze must go by what it holds.
"""

from collections.abc import Sequence
from dataclasses import replace

from mazepress.config.section_spec import Section
from mazepress.lock.model import LockedSection
from mazepress.lock.reading_alike import is_typed_as_before

FIRST_WORD_ONLY = "first_word_only"
"""Goes among a section's typed keys, so that a lock which is written again still says so."""


def as_locked(section: Section, held: Sequence[LockedSection]) -> Section:
    """The section as it was read for one of the locked ones. Where today's reading is locked, that comes first."""
    if (single := section.for_its_first_word) and any(_is_one_maze_for(single, locked) for locked in held):
        section = replace(single, typed=single.typed | {FIRST_WORD_ONLY: "yes"})
    if any(locked.description.settings == section.mazes.settings() for locked in held):
        return section
    readings = (_as_read_for(section, locked) for locked in held if locked.mazes)
    return next((reading for reading in readings if reading is not section), section)


def _is_one_maze_for(section: Section, locked: LockedSection) -> bool:
    """When formats 1 and 2 were written, a list of words with no `count` gave one maze, on a sheet of its own."""
    is_from_then = locked.typed is None or FIRST_WORD_ONLY in locked.typed
    if not is_from_then or locked.description.count != 1 or not locked.mazes:
        return False
    return _as_read_for(section, locked).mazes.settings() == locked.description.settings


def _as_read_for(section: Section, locked: LockedSection) -> Section:
    mazes, looks, kind = section.mazes, section.looks, section.mazes.kind
    words, is_unedited = locked.description.settings.get(kind.name), is_typed_as_before(kind.name, section, locked)
    is_edited = locked.typed is not None and not is_unedited  # older formats cannot tell
    if not words or is_edited or (contents := kind.as_locked(mazes.contents, words, is_unedited)) == mazes.contents:
        return section
    if looks.instructions == kind.instructions(mazes.contents, section.labels):
        looks = replace(looks, instructions=kind.instructions(contents, section.labels))
    return replace(section, mazes=replace(mazes, contents=contents), looks=looks)
