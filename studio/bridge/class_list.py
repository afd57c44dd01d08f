"""A class list as the rows of the form's table. The twins of its values are in src/engine/protocol.ts."""

from contextlib import suppress
from typing import Any

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.config.roster.entries import Entry
from mazepress.config.roster.keys import ROSTER
from mazepress.config.roster.names import Name, UnclearName
from mazepress.config.roster.questions import Question, Unanswered
from mazepress.config.roster.reading import Listing, read_listing
from mazepress.errors import Invalid, SourceLocation, blame
from mazepress.errors.remedies import Value
from mazepress.notation import values
from mazepress.notation.nodes import Node

HERE = SourceLocation("roster.yaml")


def class_list(roster: Value, inputs: Inputs) -> dict[str, Any]:
    """`roster` is a value of that key. A question with no rows must be answered before there can be any."""
    try:
        with blame(HERE):
            listing = read_listing(ROSTER.read(_as_node(roster)), inputs)
            if len(listing.entries) > limits.PUPILS:
                raise Invalid("too-many-pupils", f"The list has over {limits.PUPILS:,} names. Split it.")
    except Unanswered as unanswered:
        return {"rows": [], "question": _asked(unanswered.question, is_assumed=False)}
    return {"rows": _rows(listing), "question": listing.doubt and _asked(listing.doubt, is_assumed=True)}


def _as_node(value: Value) -> Node:
    if isinstance(value, dict):
        return Node({key: _as_node(entry) for key, entry in value.items()}, HERE)
    return Node(value if isinstance(value, str) else [_as_node(entry) for entry in value], HERE)


def _asked(question: Question, is_assumed: bool) -> dict[str, Any]:
    return {
        "text": question.text,
        "answers": [answer._asdict() for answer in question.answers],
        "isAssumed": is_assumed,
    }


def _rows(listing: Listing) -> list[dict[str, Any]]:
    """In the list's order. A remark goes with the first pupil of its line."""
    remarks: dict[int, list[str]] = {}
    for line, what, why, entry in listing.left_out:
        if not entry and why != "the header":
            remarks.setdefault(line, []).append(f"Left out {what}: {why}.")
    rows = []
    for entry in listing.entries:
        rows.append((entry.location.line, _row(entry) | {"remark": " ".join(remarks.pop(entry.location.line, []))}))
    rows += [(line, _row(entry) | {"leftOut": why}) for line, _, why, entry in listing.left_out if entry]
    nameless = _row(Entry(HERE, Name("", "")))
    rows += [(line, nameless | {"leftOut": " ".join(said)}) for line, said in remarks.items()]
    return [row for _, row in sorted(rows, key=lambda both: both[0])]


def _row(entry: Entry) -> dict[str, Any]:
    level, fault = entry.level, entry.fault
    with suppress(Invalid):  # the table shows it as it is, and asks for another
        level = values.LEVELS[values.level(level)]
    return {
        "name": entry.name.whole,
        "word": entry.name.first,
        "level": level,
        "lockedAs": list(dict.fromkeys([entry.name.whole, *entry.spellings])),
        "remark": "",
        "leftOut": "",
        "readings": fault.readings if isinstance(fault, UnclearName) else [[entry.name.whole]] if fault else [],
    }
