"""A config beside its lock: which mazes it gets, and what stands in the way."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from mazepress.config.spec import BookSpec, Section
from mazepress.errors import Problems
from mazepress.lock.file import read_lock
from mazepress.lock.finding import lock_in_force
from mazepress.lock.model import Description, LockedSection
from mazepress.lock.pairing import Pairing, pair
from mazepress.selection.slots import Address, Choice, Slot

NEW = "new"


@dataclass(frozen=True)
class LockMatch:
    spec: BookSpec
    path: Path | None
    sections: list[LockedSection]
    pairing: Pairing

    @property
    def choices(self) -> dict[Address, Choice]:
        found = {}
        pupil_keys = [pupil.key for pupil in self.spec.pupils] or [""]
        for number, locked in self.pairing.pairs.items():
            keys = {locked.code_of(key): key for key in pupil_keys}
            for (code, place), choice in locked.mazes.items():
                if code in keys:
                    found[Address(number, keys[code], place)] = choice
        return found

    def told(self, answers: Mapping[int, LockedSection | None]) -> "LockMatch":
        return LockMatch(self.spec, self.path, self.sections, pair(_descriptions(self.spec), self.sections, answers))

    def command(self, verb: str, *arguments: object) -> str:
        return f"`mazepress {verb} {shlex.quote(str(self.spec.configs[0]))} {' '.join(map(str, arguments))}`"


def match_lock(spec: BookSpec) -> LockMatch:
    path = lock_in_force(spec)
    sections = read_lock(path) if path else []
    return LockMatch(spec, path, sections, pair(_descriptions(spec), sections, {}))


def describe(section: Section) -> Description:
    return Description(section.title, section.recipe.settings(), section.count, section.own_looks)


def _descriptions(spec: BookSpec) -> dict[int, Description]:
    return {section.number: describe(section) for section in spec.sections}


def changes(spec: BookSpec, section: Section, locked: LockedSection) -> dict[str, str]:
    """The keys whose values differ from the locked ones, each with its locked value."""
    now, then = section.recipe.settings(), dict(locked.description.settings)
    # A seed that nobody gave came from the title, which is free to change.
    if spec.seed_is_given or locked.seed_is_given:
        now["seed"], then["seed"] = str(spec.seed), locked.seed
    return {key: then.get(key, "the default") for key in then | now if now.get(key) != then.get(key)}


def in_words(settings: Mapping[str, str]) -> str:
    return ", ".join(f"{key}: {value}" for key, value in settings.items())


def refuse_conflicts(match: LockMatch) -> None:
    """Stops at every section whose locked mazes the config could not be given for certain."""
    spec, problems = match.spec, Problems()
    for section in spec.sections:
        locked = match.pairing.pairs.get(section.number)
        if locked and locked.mazes and (edits := changes(spec, section, locked)):
            problems.add(
                spec.source.place("seed") if list(edits) == ["seed"] else section.source.place(*edits),
                f"{match.path} holds {section.name} with {in_words(edits)}. Undo the edit, or give up the mazes of "
                f"its locked section {locked} with {match.command('unlock', section.number)}.",
            )
    with problems.at(spec.source.home):
        refuse_doubts(match)
    problems.raise_any()


def refuse_doubts(match: LockMatch) -> None:
    doubtful = [match.spec.sections[number - 1] for number in match.pairing.doubtful]
    if not doubtful:
        return
    lines = [f"It is unclear which mazes of {match.path} belong where. These locked sections are unclaimed:"]
    lines += [f"    {locked}" for locked in match.pairing.candidates]
    spare, example = list(match.pairing.candidates), {section.number: NEW for section in doubtful}
    for section in doubtful:
        letters = [locked.letter for locked in spare if not changes(match.spec, section, locked)]
        lines.append(f"  {section.name} can be: {', '.join([*letters, NEW])}")
    likely = sorted(
        ((section, locked) for section in doubtful for locked in spare if not changes(match.spec, section, locked)),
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
    numbers = [n for n, slot in enumerate(slots, 1) if slot.locked and slot.locked.maze.fingerprint in avoided]
    if numbers:
        match.spec.source.place("avoid").refuse(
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
    used = sum(slot.locked is not None for slot in slots)
    notes = [f"Using {match.path}: {used} of the {len(slots)} mazes are locked."]
    if unused := sum(len(section.mazes) for section in match.sections) - used:
        notes.append(f"The lock also keeps {unused} that this config leaves out.")
    for section in match.spec.sections:
        locked = match.pairing.pairs.get(section.number)
        if not (locked and locked.mazes):
            continue
        if _could_be_another(describe(section), locked.description):
            notes.append(f"The mazes of {section.name} are those of the locked section {locked}.")
        if locked.shape_digest != shape_digests.get(section.number):
            notes.append(f"The shape of {section.name} has changed, or is gone. Its locked mazes keep the old one.")
    return notes
