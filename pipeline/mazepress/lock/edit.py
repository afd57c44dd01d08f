"""What a lock holds after each command that writes it. Only `released` ever drops a maze."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazepress.config.book_spec import Collection
from mazepress.config.section_spec import Section
from mazepress.errors import SourceLocation
from mazepress.lock.match import NEW, LockMatch, changes, describe, in_words, refuse_doubts
from mazepress.lock.model import LockedSection, unused_letters, without_level
from mazepress.selection.slots import LockedMaze, Puzzle


def with_puzzles(match: LockMatch, puzzles: list[Puzzle], shape_digests: Mapping[int, str]) -> list[LockedSection]:
    sections = _in_config_order(match)
    added: dict[int, list[Puzzle]] = {}
    for puzzle in puzzles:
        added.setdefault(puzzle.slot.section.number, []).append(puzzle)
    for number, own in added.items():
        locked = sections[number - 1]
        mazes = dict(locked.mazes)
        for puzzle in own:
            pupil, kept = puzzle.slot.pupil, _to_keep(puzzle)
            has_own_level = pupil is not None and pupil.level is not None
            key = (locked.code_of(puzzle.slot.pupil_key), puzzle.slot.position)
            mazes[key] = without_level(kept) if has_own_level else kept
        digest = locked.shape_digest if locked.mazes else shape_digests.get(number)
        sections[number - 1] = replace(locked, mazes=mazes, shape_digest=digest)
    return sections


def _to_keep(puzzle: Puzzle) -> LockedMaze:
    turn = (puzzle.slot.turn.number, puzzle.slot.turn.story_number)
    return LockedMaze(puzzle.maze, puzzle.level, None if set(turn) == {puzzle.slot.position} else turn)


def paired(match: LockMatch, answers: Sequence[str]) -> list[LockedSection]:
    """`answers` are as typed: `2=a`, or `2=new`."""
    collection, where = match.collection, SourceLocation(str(match.origin.config))
    told: dict[int, LockedSection | None] = {}
    for answer in answers:
        number, _, letter = answer.lower().partition("=")
        section = _section_numbered(collection, number)
        if not (section and letter):
            where.refuse(f'"{answer}" will not do. Write a section\'s number and a letter or "{NEW}", as in 1=a.')
        locked = None if letter == NEW else _lettered(match, letter)
        if section.number in told or (locked and locked in told.values()):
            where.refuse(f'"{answer}" names a section for the second time. Name each once.')
        if locked and (edits := changes(collection, section, locked)):
            where.refuse(f"{section.name} cannot be {locked}, which has {in_words(edits)}. Undo that edit first.")
        told[section.number] = locked
    settled = match.told(told)
    refuse_doubts(settled)
    return _in_config_order(settled)


def released(match: LockMatch, names: Sequence[str]) -> tuple[list[LockedSection], list[LockedSection]]:
    """The lock without the named sections' mazes, and those sections as they were.

    Each leaves an empty section in its place, so that no other can be taken for it afterwards.
    """
    owners = {locked: match.collection.sections[number - 1] for number, locked in match.pairing.pairs.items()}
    emptied: dict[LockedSection, LockedSection] = {}
    for name in names:
        if section := _section_numbered(match.collection, name):
            locked = _locked_for(match, section)
        else:
            locked = _lettered(match, name.lower())
            section = owners.get(locked)
        emptied[locked] = _empty(match.collection, section, locked.letter) if section else replace(locked, mazes={})
    return [emptied.get(locked, locked) for locked in match.sections], list(emptied)


def _in_config_order(match: LockMatch) -> list[LockedSection]:
    """A locked section for each of the config's, and after them those that it has dropped."""
    collection, pairs = match.collection, match.pairing.pairs
    letters = iter(unused_letters(locked.letter for locked in match.sections))
    sections = []
    for section in collection.sections:
        locked = pairs.get(section.number)
        if locked and locked.mazes:
            description = replace(describe(section), settings=locked.description.settings)
            sections.append(replace(locked, description=description, is_set_aside=False))
        else:
            sections.append(_empty(collection, section, locked.letter if locked else next(letters)))
    claimed = set(pairs.values())
    dropped = [locked for locked in match.sections if locked.mazes and locked not in claimed]
    return sections + [replace(locked, is_set_aside=True) for locked in dropped]


def _empty(collection: Collection, section: Section, letter: str) -> LockedSection:
    return LockedSection(letter, describe(section), str(collection.seed), collection.seed_is_given)


def _section_numbered(collection: Collection, word: str) -> Section | None:
    return next((section for section in collection.sections if str(section.number) == word.strip()), None)


def _lettered(match: LockMatch, letter: str) -> LockedSection:
    held = [locked for locked in match.sections if locked.mazes]
    for locked in held:
        if locked.letter == letter:
            return locked
    SourceLocation(str(match.origin.config)).refuse(
        f'No locked section is called "{letter}". The lock holds: {"; ".join(map(str, held)) or "nothing"}.'
    )


def _locked_for(match: LockMatch, section: Section) -> LockedSection:
    pairing = match.pairing
    if section.number in pairing.doubtful:
        # By a title that stands once on each side, the user has named a locked section too.
        namesakes = [locked for locked in pairing.candidates if locked.description.title == section.title]
        titles = [other.title for other in match.collection.sections]
        if section.title and len(namesakes) == titles.count(section.title) == 1:
            return namesakes[0]
        refuse_doubts(match)
    locked = pairing.pairs.get(section.number)
    if not (locked and locked.mazes):
        numbers = ", ".join(str(number) for number, other in sorted(pairing.pairs.items()) if other.mazes)
        SourceLocation(str(match.origin.config)).refuse(
            f"Section {section.number} is not locked. The locked sections are: {numbers or 'none'}."
        )
    return locked
