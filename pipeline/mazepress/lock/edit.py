"""What a lock holds after each command that writes it. Only a reroll and `released` ever drop a maze."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazepress.config.book_spec import Collection
from mazepress.config.section_spec import Section
from mazepress.errors import SourceLocation
from mazepress.lock.match import NEW, LockMatch, describe, in_words, refuse_doubts
from mazepress.lock.model import LockedSection, fingerprints, unused_letters, without_level
from mazepress.lock.pairing import Pairing
from mazepress.lock.reading_alike import changes, typed_codes
from mazepress.selection.slots import Address, LockedMaze, Puzzle
from mazepress.selection.stories import retold


def with_puzzles(
    match: LockMatch, puzzles: Sequence[Puzzle], shape_digests: Mapping[int, str], rerolled: Sequence[Puzzle] = ()
) -> list[LockedSection]:
    """`rerolled` are the puzzles that some of these replace."""
    sections = _in_config_order(match)
    mazes = {}
    for puzzle in puzzles:
        held = match.mazes.get(puzzle.slot.address)
        if not held or held.maze.fingerprint != puzzle.maze.fingerprint:
            mazes[puzzle.slot.address] = _to_keep(puzzle, sections[puzzle.slot.section.number - 1])
    for old in rerolled:
        held = match.mazes.get(address := old.slot.address)
        mazes[address] = mazes[address]._replace(replaces=(*(held.replaces if held else ()), old.maze.fingerprint))
    return _with_mazes(sections, mazes, shape_digests)


def as_built(match: LockMatch, puzzles: Sequence[Puzzle], shape_digests: Mapping[int, str]) -> list[LockedSection]:
    """A lock of these puzzles and no others, for their output to hold."""
    sections = with_puzzles(match, puzzles, shape_digests)[: len(match.collection.sections)]
    places: list[set[tuple[str, int]]] = [set() for _ in sections]
    for number, pupil_key, position in (puzzle.slot.address for puzzle in puzzles):
        places[number - 1].add((sections[number - 1].code_of(pupil_key), position))
    return [
        replace(section, mazes={place: section.mazes[place] for place in own})
        for section, own in zip(sections, places, strict=True)
    ]


def with_built(match: LockMatch, built: LockMatch, avoided: set[str]) -> LockMatch:
    """Gives each place that the lock leaves open the maze that was built there, unless its section was edited."""
    collection, pairs = match.collection, built.pairing.pairs
    unedited = {n: one for n, one in pairs.items() if not changes(collection, collection.sections[n - 1], one)}
    barred = avoided | match.accounted_for
    mazes = {
        address: kept
        for address, kept in built.mazes.items()
        if address.section in unedited
        and address.position < collection.sections[address.section - 1].count
        and address not in match.mazes
        and kept.maze.fingerprint not in barred
    }
    sections = _in_config_order(match)
    for number in {address.section for address in mazes}:
        if not (own := sections[number - 1]).mazes:
            as_then = _as_now(built, collection.sections[number - 1], unedited[number])
            sections[number - 1] = replace(as_then, letter=own.letter, given_up=own.given_up, mazes={})
    digests = {number: locked.shape_digest for number, locked in unedited.items() if locked.shape_digest}
    return _holding(match, _with_mazes(sections, mazes, digests))


def with_stories_retold(match: LockMatch) -> LockMatch:
    """Each locked maze's story as its theme tells it today."""
    themes = [section.theme for section in match.collection.sections]
    mazes = {
        address: kept._replace(pick=retold(kept.pick, theme))
        for address, kept in match.mazes.items()
        if kept.pick and (theme := themes[address.section - 1])
    }
    return _holding(match, _with_mazes(_in_config_order(match), mazes, {}))


def _holding(match: LockMatch, sections: list[LockedSection]) -> LockMatch:
    """`sections` are in the config's order."""
    pairs = dict(enumerate(sections[: len(match.collection.sections)], 1))
    return replace(match, sections=sections, pairing=Pairing(pairs, [], []))


def _with_mazes(
    sections: list[LockedSection], mazes: Mapping[Address, LockedMaze], shape_digests: Mapping[int, str]
) -> list[LockedSection]:
    """`sections` are in the config's order."""
    held = [dict(section.mazes) for section in sections]
    for (number, pupil_key, position), kept in mazes.items():
        held[number - 1][sections[number - 1].code_of(pupil_key), position] = kept
    return [
        replace(one, mazes=own, shape_digest=one.shape_digest if one.mazes else shape_digests.get(number))
        for number, (one, own) in enumerate(zip(sections, held, strict=True), 1)
    ]


def _to_keep(puzzle: Puzzle, section: LockedSection) -> LockedMaze:
    slot, pupil = puzzle.slot, puzzle.slot.pupil
    name_code = section.code_of(pupil.word) if pupil and slot.section.mazes.keys_with_a_name else None
    kept = LockedMaze(puzzle.maze, puzzle.level, slot.turn.number, slot.turn.pick, name_code=name_code)
    return without_level(kept) if pupil and pupil.level is not None else kept


def paired(match: LockMatch, answers: Sequence[str]) -> list[LockedSection]:
    """`answers` are as typed: `2=a`, or `2=new`."""
    collection, where = match.collection, SourceLocation(str(match.origin.config))
    told: dict[int, LockedSection | None] = {}
    for answer in answers:
        number, _, letter = answer.lower().partition("=")
        section = _section_numbered(collection, number)
        if not (section and letter):
            where.refuse(
                "bad-pairing", f'"{answer}" will not do. Write a section\'s number and a letter or "{NEW}", as in 1=a.'
            )
        locked = None if letter == NEW else _lettered(match, letter)
        if section.number in told or (locked and locked in told.values()):
            where.refuse("bad-pairing", f'"{answer}" names a section for the second time. Name each once.')
        if locked and (edits := changes(collection, section, locked)):
            where.refuse(
                "bad-pairing", f"{section.name} cannot be {locked}, which has {in_words(edits)}. Undo that edit first."
            )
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
        empty = _empty(match.collection, section, locked.letter) if section else replace(locked, mazes={})
        emptied[locked] = replace(empty, given_up=tuple(sorted(fingerprints([locked]) | locked.all_given_up)))
    return [emptied.get(locked, locked) for locked in match.sections], list(emptied)


def _in_config_order(match: LockMatch) -> list[LockedSection]:
    """A locked section for each of the config's, and after them those that it has dropped."""
    collection, pairs = match.collection, match.pairing.pairs
    letters = iter(unused_letters(locked.letter for locked in match.sections))
    sections = []
    for section in collection.sections:
        locked = pairs.get(section.number)
        if locked and locked.mazes:
            sections.append(_as_now(match, section, locked))
        elif locked:
            sections.append(replace(_empty(collection, section, locked.letter), given_up=locked.given_up))
        else:
            sections.append(_empty(collection, section, next(letters)))
    claimed = set(pairs.values())
    dropped = [locked for locked in match.sections if locked.mazes and locked not in claimed]
    return sections + [replace(locked, is_set_aside=True) for locked in dropped]


def _as_now(match: LockMatch, section: Section, locked: LockedSection) -> LockedSection:
    """It takes on the section's title, count and looks, and keeps the settings from which its mazes were made."""
    settings = locked.description.settings
    is_edited = changes(match.collection, section, locked)
    return replace(
        locked,
        description=replace(describe(section), settings=settings),
        typed=locked.typed if is_edited else typed_codes(section),
        mazes=match.mazes_of(section, locked),
        is_set_aside=False,
    )


def _empty(collection: Collection, section: Section, letter: str) -> LockedSection:
    seed, typed = str(collection.seed), typed_codes(section)
    return LockedSection(letter, describe(section), seed, collection.seed_is_given, typed=typed)


def _section_numbered(collection: Collection, word: str) -> Section | None:
    return next((section for section in collection.sections if str(section.number) == word.strip()), None)


def _lettered(match: LockMatch, letter: str) -> LockedSection:
    held = [locked for locked in match.sections if locked.mazes]
    for locked in held:
        if locked.letter == letter:
            return locked
    SourceLocation(str(match.origin.config)).refuse(
        "no-such-section",
        f'"{letter}" is not the letter of a locked section. The lock holds: {"; ".join(map(str, held)) or "nothing"}.',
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
            "no-such-section", f"Section {section.number} is not locked. The locked sections are: {numbers or 'none'}."
        )
    return locked
