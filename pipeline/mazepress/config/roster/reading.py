"""Makes pupils of a class list, and keeps a record of all that it leaves out."""

from collections import Counter
from collections.abc import Iterator

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.words import counted, tidy
from mazepress.config.book_spec import Pupil
from mazepress.config.roster.choosing import choose_columns
from mazepress.config.roster.entries import Entry, LeftOut, TableReader
from mazepress.config.roster.keys import RosterFile, TypedNames
from mazepress.config.roster.names import as_written, names_between_wide_commas, spellings_of, typed_name
from mazepress.config.roster.questions import Question, Unanswered
from mazepress.errors import InputError, Invalid, Note, Problems, SourceLocation
from mazepress.frozen import frozen
from mazepress.notation import values

LONGEST_NAME = 100
NAMES_SHOWN = 40


@frozen
class Listing:
    """A class list as it was read, mistakes and all, so that a form can show it for correcting."""

    entries: list[Entry]
    source: str
    left_out: tuple[LeftOut, ...] = ()
    doubt: Question | None = None
    """It was read as the first answer has it."""


@frozen
class Roster:
    pupils: tuple[Pupil, ...]
    report: tuple[Note, ...]


def read_roster(given: RosterFile | TypedNames, inputs: Inputs) -> Roster:
    try:
        listing = read_listing(given, inputs)
    except Unanswered as unanswered:
        assert isinstance(given, RosterFile)
        raise InputError([unanswered.question.as_problem(given)]) from None
    pupils = _pupils(listing.entries)
    on_the_file = _notes_on_the_file(given, listing) if isinstance(given, RosterFile) else ()
    return Roster(pupils, (_names_read(pupils, listing.source), *on_the_file, *_notes_on_namesakes(pupils)))


def read_listing(given: RosterFile | TypedNames, inputs: Inputs) -> Listing:
    """Raises `Unanswered` where it is unclear which cells are the names."""
    if isinstance(given, TypedNames):
        typed = ((node.location, " ".join(tidy(node.scalar()).split())) for node in given.nodes)
        entries = [_typed_entry(location, name) for location, text in typed for name in names_between_wide_commas(text)]
        return Listing(entries, "the config")
    table, columns = choose_columns(given, inputs)
    reader = TableReader(str(given.path), table, columns)
    entries = reader.entries()
    source = f'{given.path}, sheet "{table.sheet}"' if table.sheet else str(given.path)
    return Listing(entries, source, tuple(reader.left_out), columns.doubt)


def _typed_entry(location: SourceLocation, text: str) -> Entry:
    try:
        name = typed_name(text)
    except Invalid as fault:
        return Entry(location, as_written(text), fault=fault)
    return Entry(location, name, name.level, spellings_of([text]))


def _pupils(entries: list[Entry]) -> tuple[Pupil, ...]:
    if not entries:
        raise Invalid("empty-roster", "The roster has no names. List at least one pupil.")
    if len(entries) > limits.PUPILS:
        raise Invalid("too-many-pupils", f"The roster has over {limits.PUPILS:,} pupils. Split it into smaller ones.")
    problems, pupils, seen = Problems(), [], Counter[tuple[str, int | None]]()
    for entry in entries:
        with problems.at(entry.location):
            name = entry.name.whole
            if entry.fault:
                raise entry.fault
            if len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
                raise Invalid(
                    "bad-name", f"A name of 1 to {LONGEST_NAME} characters belongs here. Add it, or delete the row."
                )
            level = values.level(entry.level) if entry.level else None
            pupils.append(
                Pupil(
                    name,
                    level,
                    seen[name, level],
                    entry.name.first,
                    entry.location,
                    entry.spellings,
                    entry.has_a_column_for_its_level,
                )
            )
            seen[name, level] += 1
    problems.raise_any()
    return tuple(pupils)


def _names_read(pupils: tuple[Pupil, ...], source: str) -> Note:
    names = [one.name if one.level is None else f"{one.name} ({values.LEVELS[one.level]})" for one in pupils]
    more = f"; and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
    shown = "; ".join(names[:NAMES_SHOWN])
    return Note("roster-read", f"Read {counted(len(names), 'pupil')} from {source}: {shown}{more}")


def _notes_on_the_file(file: RosterFile, listing: Listing) -> Iterator[Note]:
    for line, what, why, _ in listing.left_out:
        reason = f"Left out {what}: {why}."
        yield Note("row-left-out", f"{file.path}:{line}: {reason}", {"row": str(line), "reason": reason})
    if listing.doubt:
        yield Note("roster-doubt", f"{listing.doubt.as_problem(file)}\n  The first answer was assumed.")


def _notes_on_namesakes(pupils: tuple[Pupil, ...]) -> Iterator[Note]:
    for name, count in Counter(pupil.name for pupil in pupils).items():
        if count > 1:
            remark = f"{count} pupils are called {name}. Each gets a different maze; add an initial to tell whose."
            yield Note("namesakes", remark)
