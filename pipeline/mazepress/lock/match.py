"""A config beside its lock: which mazes it gets, and what stands in the way."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from mazepress.base.inputs import Inputs
from mazepress.config.book_spec import Collection, Origin
from mazepress.config.section_spec import Section
from mazepress.errors import Problems
from mazepress.lock.file import read_lock
from mazepress.lock.finding import lock_in_force
from mazepress.lock.model import Description, LockedSection
from mazepress.lock.pairing import Pairing, pair
from mazepress.selection.slots import Address, LockedMaze, Slot

NEW = "new"


@dataclass(frozen=True)
class LockMatch:
    origin: Origin
    collection: Collection
    path: Path | None
    sections: list[LockedSection]
    pairing: Pairing

    @property
    def mazes(self) -> dict[Address, LockedMaze]:
        found = {}
        pupil_keys = [pupil.key for pupil in self.collection.pupils] or [""]
        for number, locked in self.pairing.pairs.items():
            keys = {locked.code_of(key): key for key in pupil_keys}
            for (code, position), kept in locked.mazes.items():
                if code in keys:
                    found[Address(number, keys[code], position)] = kept
        return found

    def told(self, answers: Mapping[int, LockedSection | None]) -> "LockMatch":
        return replace(self, pairing=pair(_descriptions(self.collection), self.sections, answers))

    def command(self, verb: str, *arguments: object) -> str:
        return f"`mazepress {verb} {shlex.quote(str(self.origin.config))} {' '.join(map(str, arguments))}`"


def match_lock(origin: Origin, collection: Collection, inputs: Inputs) -> LockMatch:
    path = lock_in_force(origin, collection, inputs)
    sections = read_lock(path, inputs) if path else []
    return LockMatch(origin, collection, path, sections, pair(_descriptions(collection), sections, {}))


def describe(section: Section) -> Description:
    return Description(section.title, section.mazes.settings(), section.count, section.own_looks)


def _descriptions(collection: Collection) -> dict[int, Description]:
    return {section.number: describe(section) for section in collection.sections}


def changes(collection: Collection, section: Section, locked: LockedSection) -> dict[str, str]:
    """The keys whose values differ from the locked ones, each with its locked value."""
    now, then = section.mazes.settings(), dict(locked.description.settings)
    # A seed that nobody gave came from the title, which is free to change.
    if collection.seed_is_given or locked.seed_is_given:
        now["seed"], then["seed"] = str(collection.seed), locked.seed
    return {key: then.get(key, "the default") for key in then | now if now.get(key) != then.get(key)}


def in_words(settings: Mapping[str, str]) -> str:
    return ", ".join(f"{key}: {value}" for key, value in settings.items())


def refuse_conflicts(match: LockMatch) -> None:
    """Stops at every section whose locked mazes the config could not be given for certain."""
    collection, problems = match.collection, Problems()
    for section in collection.sections:
        locked = match.pairing.pairs.get(section.number)
        if locked and locked.mazes and (edits := changes(collection, section, locked)):
            problems.add(
                match.origin.source.of("seed") if list(edits) == ["seed"] else section.source.of(*edits),
                f"{match.path} holds {section.name} with {in_words(edits)}. Undo the edit, or give up the mazes of "
                f"its locked section {locked} with {match.command('unlock', section.number)}.",
            )
    with problems.at(match.origin.source.home):
        refuse_doubts(match)
    problems.raise_any()


def refuse_doubts(match: LockMatch) -> None:
    doubtful = [match.collection.sections[number - 1] for number in match.pairing.doubtful]
    if not doubtful:
        return
    lines = [f"It is unclear which mazes of {match.path} belong where. These locked sections are unclaimed:"]
    lines += [f"    {locked}" for locked in match.pairing.candidates]
    spare, example = list(match.pairing.candidates), {section.number: NEW for section in doubtful}
    for section in doubtful:
        letters = [locked.letter for locked in spare if not changes(match.collection, section, locked)]
        lines.append(f"  {section.name} can be: {', '.join([*letters, NEW])}")
    likely = sorted(
        (
            (section, locked)
            for section in doubtful
            for locked in spare
            if not changes(match.collection, section, locked)
        ),
        key=lambda both: -SequenceMatcher(None, both[0].title, both[1].description.title).ratio(),
    )
    for section, locked in likely:
        if example[section.number] == NEW and locked.letter not in example.values():
            example[section.number] = locked.letter
    answers = (f"{number}={letter}" for number, letter in example.items())
    lines.append(f"  Say which is which, as in {match.command('pair', *answers)}.")
    lines.append("  A new section gets new mazes, and the unclaimed ones stay in the lock. Or undo the edit.")
    doubtful[0].source.home.refuse("\n".join(lines))


def refuse_repeats(match: LockMatch, slots: list[Slot], avoided: set[str]) -> None:
    numbers = [n for n, slot in enumerate(slots, 1) if slot.locked and slot.locked.fingerprint in avoided]
    if numbers:
        match.origin.source.of("avoid").refuse(
            f"Some locked mazes stand in an avoided volume too. Replace them with {match.command('reroll', *numbers)}."
        )


def _could_be_another(now: Description, then: Description) -> bool:
    """An edit that kept the settings cannot be told from a new section in the place of a dropped one."""
    if now.title or then.title:
        return now.title != then.title
    return now.count != then.count or then.looks not in (None, now.looks)


def notes_on(match: LockMatch, slots: list[Slot], shape_digests: Mapping[int, str]) -> list[str]:
    if not match.path:
        return []
    used = len([slot for slot in slots if slot.locked])
    notes = [f"Using {match.path}: {used} of the {len(slots)} mazes are locked."]
    if unused := sum(len(section.mazes) for section in match.sections) - used:
        notes.append(f"The lock also keeps {unused} that this config leaves out.")
    for section in match.collection.sections:
        locked = match.pairing.pairs.get(section.number)
        if not (locked and locked.mazes):
            continue
        if _could_be_another(describe(section), locked.description):
            notes.append(f"The mazes of {section.name} are those of the locked section {locked}.")
        if section.own_sources and locked.shape_digest != shape_digests.get(section.number):
            noun = "shape" if section.mazes.shapes else "picture"
            notes.append(f"The {noun} of {section.name} has changed, or is gone. Its locked mazes keep the old one.")
    return notes
