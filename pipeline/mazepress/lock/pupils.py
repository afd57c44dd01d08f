"""Finds each pupil's mazes in a locked section, also where the class list now reads differently."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mazepress.config.book_spec import Pupil, pupil_key
from mazepress.lock.model import LockedSection


def former_codes(locked: LockedSection, pupils: Sequence[Pupil]) -> dict[str, Pupil]:
    """The pupils whom the lock knows under another spelling of their row, by the code that it has for them."""
    held = {code for code, _ in locked.mazes}
    unclaimed = held - {locked.code_of(pupil.key) for pupil in pupils}
    found: dict[str, Pupil] = {}
    earlier = Counter[tuple[str, int | None]]()
    for pupil in pupils if unclaimed else ():
        readings = list(dict.fromkeys(_readings(pupil, locked)))
        codes = (locked.code_of(pupil_key(*reading, earlier[reading])) for reading in readings)
        if locked.code_of(pupil.key) not in held and (code := next(filter(unclaimed.__contains__, codes), None)):
            found[code] = pupil
            unclaimed.remove(code)
        earlier.update(readings)
    return found


def _readings(pupil: Pupil, locked: LockedSection) -> Iterator[tuple[str, int | None]]:
    # Format 1, which alone has no looks, was written before a column headed "Level" was read.
    # Format 2, which has nothing typed, was written before a level was read from "Group" or from beside a name.
    was_unread = locked.description.looks is None or (locked.typed is None and not pupil.has_a_column_for_its_level)
    levels = (pupil.level, None) if was_unread else (pupil.level,)
    return ((name, level) for level in levels for name in (pupil.name, *pupil.spellings))
