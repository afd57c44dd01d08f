"""Fits a project's lock to its config, so that no edit is ever refused because of the lock.

The page knows which section is which, since src/project/pairing.ts follows every edit. A section that now asks for
other mazes gets them. Its locked ones are set aside, and come back when it asks for them again.
"""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from mazepress.config.section_spec import Section
from mazepress.lock import edit
from mazepress.lock.file import lock_text
from mazepress.lock.match import NEW, LockMatch
from mazepress.lock.model import LockedSection, fingerprints
from mazepress.lock.reading_alike import changes

Letter = str | None
"""Of a locked section; `NEW` for a section that has none; None where that is not known."""
Answers = dict[int, LockedSection | None]
"""For each section's number, its locked section."""


class Paired(NamedTuple):
    letters: list[Letter]
    """For each of the config's sections, whether or not it can still use those mazes."""
    new_lock: str | None
    """None where the lock needs no change to be read that way."""
    renewed: list[int]
    """The numbers of the sections that get other mazes than their locked ones."""
    locked_seed: str | None
    """Given where a new seed is the cause."""


def paired(match: LockMatch, letters: Sequence[Letter], avoided: Collection[str] = ()) -> Paired:
    """`avoided` are the fingerprints of other volumes' mazes."""
    own = _own_sections(match, letters or _letters_left_by_0_2_0(match))
    spare = [locked for locked in match.sections if locked.mazes and locked not in own.values()]
    used, renewed, locked_seed = dict(own), [], None
    for section in match.collection.sections:
        locked = own[section.number]
        if not (locked and locked.mazes) or _suits(match, section, locked, avoided):
            continue
        namesakes = (one for one in spare if one.description.title == locked.description.title)
        used[section.number] = earlier = next((one for one in namesakes if _suits(match, section, one, avoided)), None)
        if earlier:
            spare.remove(earlier)
        else:
            renewed.append(section.number)
            locked_seed = changes(match.collection, section, locked).get("seed", locked_seed)
    told = match.told(used)
    new_lock = None if told.pairing == match.pairing else lock_text(edit.with_puzzles(told, [], {}))
    return Paired([locked.letter if locked else NEW for locked in own.values()], new_lock, renewed, locked_seed)


def set_aside(match: LockMatch, numbers: Collection[int]) -> str:
    """A lock that gives these sections new mazes, and still holds their old ones."""
    every = (section.number for section in match.collection.sections)
    answers = {number: None if number in numbers else match.pairing.pairs.get(number) for number in every}
    return lock_text(edit.with_puzzles(match.told(answers), [], {}))


def _suits(match: LockMatch, section: Section, locked: LockedSection, avoided: Collection[str]) -> bool:
    return not changes(match.collection, section, locked) and fingerprints([locked]).isdisjoint(avoided)


def _own_sections(match: LockMatch, letters: Sequence[Letter]) -> Answers:
    numbers = [section.number for section in match.collection.sections]
    known = dict(zip(numbers, letters, strict=True)) if len(letters) == len(numbers) else {}
    lettered = {locked.letter: locked for locked in match.sections}
    answers: Answers = {number: lettered[letter] for number, letter in known.items() if letter in lettered}
    # A new section may turn out to be one that the lock had set aside, so it is called new only to settle a doubt.
    answers |= {number: None for number in match.told(answers).pairing.doubtful if known.get(number) == NEW}
    told = match.told(answers)
    return {**dict.fromkeys(numbers), **told.pairing.pairs, **_likeliest(told)}


def _likeliest(match: LockMatch) -> Answers:
    """Settles the doubts by settings, then by titles, then by order. Nobody in the studio could answer them better."""

    def unlikeness(number: int, locked: LockedSection) -> tuple[bool, float]:
        section = match.collection.sections[number - 1]
        likeness = SequenceMatcher(None, section.title, locked.description.title).ratio()
        return bool(changes(match.collection, section, locked)), -likeness if likeness > 0.5 else 0

    pairs = [(number, locked) for number in match.pairing.doubtful for locked in match.pairing.candidates]
    answers: Answers = {}
    for number, locked in sorted(pairs, key=lambda pair: unlikeness(*pair)):
        if number not in answers and locked not in answers.values():
            answers[number] = locked
    return answers


def _letters_left_by_0_2_0(match: LockMatch) -> list[Letter]:
    """When a second section was added, that version's studio gave this title to the book's own mazes."""
    if not match.pairing.doubtful or [locked.description.title for locked in match.sections] != [""]:
        return []
    titles = [section.title for section in match.collection.sections]
    if titles.count("First section") != 1:
        return []
    return [match.sections[0].letter if title == "First section" else NEW for title in titles]
