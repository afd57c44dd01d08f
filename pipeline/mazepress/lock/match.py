"""A config beside its lock: which mazes it gets, and what stands in the way."""

import shlex
from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from mazepress.base.inputs import Inputs
from mazepress.config.book_spec import Collection, Origin
from mazepress.config.section_spec import Section
from mazepress.errors import Problems
from mazepress.errors.remedies import Advice, LockAction, LockVerb, Remedy
from mazepress.frozen import frozen
from mazepress.lock import format_2
from mazepress.lock.earlier_readings import as_locked
from mazepress.lock.file import read_lock
from mazepress.lock.finding import lock_in_force
from mazepress.lock.model import Description, LockedSection, fingerprints
from mazepress.lock.pairing import Pairing, pair
from mazepress.lock.pupils import former_codes
from mazepress.lock.reading_alike import changes, edited_settings
from mazepress.selection.slots import Address, LockedMaze, Slot

NEW = "new"

BUTTONS = {"unlock": "Unlock them", "reroll": "Replace them", "pair": "Pair them so"}


@frozen
class LockMatch:
    origin: Origin
    collection: Collection
    """Its locked sections are read as they were when they were locked."""
    path: Path | None
    sections: list[LockedSection]
    pairing: Pairing

    @classmethod
    def of(cls, origin: Origin, collection: Collection, path: Path | None, held: list[LockedSection]) -> "LockMatch":
        collection = replace(collection, sections=tuple(as_locked(section, held) for section in collection.sections))
        return cls(origin, collection, path, held, pair(_descriptions(collection, held), held, {}))

    @cached_property
    def described(self) -> dict[int, Description]:
        """The config's sections by number, in the terms of this lock."""
        return _descriptions(self.collection, self.sections)

    @cached_property
    def mazes(self) -> dict[Address, LockedMaze]:
        found = {}
        pupil_keys = [pupil.key for pupil in self.collection.pupils] or [""]
        for number, locked in self.pairing.pairs.items():
            keys = {locked.code_of(key): key for key in pupil_keys}
            for (code, position), kept in self.mazes_of(self.collection.sections[number - 1], locked).items():
                if code in keys:
                    found[Address(number, keys[code], position)] = kept
        return found

    @property
    def given_up(self) -> set[str]:
        """The fingerprints of the mazes that the user has rerolled or unlocked."""
        return {fingerprint for section in self.sections for fingerprint in section.all_given_up}

    @property
    def accounted_for(self) -> set[str]:
        """The fingerprints of the mazes that are safe in the lock, or that the user has chosen to lose."""
        return fingerprints(self.sections) | self.given_up

    def mazes_of(self, section: Section, locked: LockedSection) -> dict[tuple[str, int], LockedMaze]:
        """Those of `locked`, each under its pupil's present code, and with its story."""
        former = former_codes(locked, self.collection.pupils)
        return {
            (locked.code_of(former[code].key) if code in former else code, position): _with_story(kept, section)
            for (code, position), kept in locked.mazes.items()
        }

    def told(self, answers: Mapping[int, LockedSection | None]) -> "LockMatch":
        return replace(self, pairing=pair(self.described, self.sections, answers))

    def command(self, verb: str, *arguments: object) -> str:
        return f"`{shlex.join(['mazepress', verb, str(self.origin.config), *map(str, arguments)])}`"

    def advice(self, verb: LockVerb, *arguments: object) -> Advice:
        """It reads as the command."""
        action = LockAction(verb, tuple(map(str, arguments)))
        return Advice(self.command(verb, *arguments), Remedy(BUTTONS[verb], action=action))


def match_lock(origin: Origin, collection: Collection, inputs: Inputs) -> LockMatch:
    path = lock_in_force(origin, collection, inputs)
    return LockMatch.of(origin, collection, path, read_lock(path, inputs) if path else [])


def describe(section: Section) -> Description:
    return Description(section.title, section.mazes.settings(), section.count, section.own_looks)


def _descriptions(collection: Collection, held: list[LockedSection]) -> dict[int, Description]:
    """A section whose keys now mean something else is described by what they meant, so that it is recognised."""
    described = {}
    has_all_looks = any(locked.typed is not None for locked in held if locked.mazes)
    for section in collection.sections:
        now = describe(section)
        alike = [locked.description.settings for locked in held if not edited_settings(section, locked)]
        looks = {key: word for key, word in section.own_looks.items() if has_all_looks or key in format_2.LOOKS}
        settings = alike[0] if alike and now.settings not in alike else now.settings
        described[section.number] = replace(now, settings=settings, looks=looks)
    return described


def _with_story(kept: LockedMaze, section: Section) -> LockedMaze:
    if kept.story_number is None:
        return kept
    return kept._replace(pick=format_2.pick_by_number(kept, section), story_number=None)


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
                "locked-section-edited",
                f"{match.path} holds {section.name} with {in_words(edits)}. Undo the edit, or give up the mazes of "
                f"its locked section {locked} with ",
                match.advice("unlock", section.number),
                ".",
                section=section.name,
                settings=in_words(edits),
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
    lines.append("  Say which is which, as in ")
    doubtful[0].source.home.refuse(
        "unclear-pairing",
        "\n".join(lines),
        match.advice("pair", *answers),
        ".\n  A new section gets new mazes, and the unclaimed ones stay in the lock. Or undo the edit.",
    )


def refuse_repeats(match: LockMatch, slots: list[Slot], avoided: set[str]) -> None:
    numbers = [n for n, slot in enumerate(slots, 1) if slot.locked and slot.locked.fingerprint in avoided]
    if numbers:
        match.origin.source.of("avoid").refuse(
            "locked-repeats",
            "Some locked mazes stand in an avoided volume too. Replace them with ",
            match.advice("reroll", *numbers),
            ".",
        )
