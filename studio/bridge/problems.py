"""Problems and notes as the page shows them. Where the command line names a command, the studio offers a button."""

from dataclasses import asdict, replace
from typing import Any

from mazepress import limits
from mazepress.errors import Note, Problem
from mazepress.errors.remedies import Remedy, RemoveKey, RenameKey, ReplaceLine, SetKey

ON_THE_CLASS_LIST = ("row-left-out", "roster-doubt", "heading-left-out")
"""The notes that the form shows beside the names or the words."""
SHOWN_OTHERWISE = ("roster-read", "lock-used", "lock-keeps-more", "locked-as-another", "twin-sections")
"""The page lists the pupils and counts the locked mazes itself. It also keeps each section with its own mazes."""

OWN_WORDS = {
    "locked-stray-words": "A wrong way spells a rude word, or the word to be found, in {mazes} that you kept.",
    "locked-picture-changed": "The {noun} of {section} has changed, or is gone. The kept mazes still have the old one.",
    "locked-names-changed": "The class list now reads differently for {names}. They keep the mazes that they had.",
    "lock-without-stories": "Download the book once before you edit {theme}, so that each maze keeps its story.",
    "locked-stories-dated": (
        "{theme} has changed, but the earlier story stays for {mazes} that you kept. New mazes get the new stories."
    ),
    "locked-word-changed": 'Maze {number} was kept with {kept}, although {pupil} now has "{word}".',
    "missing-lock": "{file} holds no mazes of an earlier book. Save that book's project, and add it here.",
    "cannot-reroll": "Maze {number} can be no {change} at its size and level. Change `difficulty` or `size` first.",
    "effort-out-of-reach": "No maze of this size is as easy or as hard as you asked for.",
    "not-utf8": "The letters of this file cannot be read. Save it again as Unicode text, or as an Excel workbook.",
    "empty-roster": "The class list has no names. Add at least one pupil.",
    "too-many-pupils": f"The class list has over {limits.PUPILS:,} pupils. Split it into smaller ones.",
    "missing-file": "There is no file {file}. Drop it on this page, or choose another.",
    "unknown-picture": "{cause}The form's list of pictures has them all.",
    "unknown-shape": "{cause}The form's list of pictures has them all.",
    "spine-needed": (
        "{printer} publishes no formula for the spine. "
        "Copy the width from its cover template into “Width of the spine”."
    ),
    **dict.fromkeys(("unclear-sheet", "unclear-column", "unclear-commas"), "{question}"),
    "unclear-name": 'It is unclear whether "{part}" is part of a name. Choose what to print, in the list of pupils.',
    "picture-read": "Read {file} {reading}. If that is wrong, use the tick box under the picture's name.",
}
"""By code, where the command line's words would not suit. The braces take the problem's or the note's facts."""
EDIT_KINDS = {SetKey: "set", RemoveKey: "remove", RenameKey: "rename", ReplaceLine: "line"}


def described(problem: Problem) -> dict[str, Any]:
    location = problem.location
    return {
        "code": problem.code,
        "file": location.file,
        "line": location.line,
        "key": location.key,
        "path": location.path,
        "message": worded(problem),
        "besideTheForm": worded(replace(problem, message=problem.without_yaml or problem.message)),
        "remedies": list(map(_as_data, problem.remedies)),
    }


def described_note(note: Note) -> dict[str, Any]:
    return {"message": worded(note), "remedies": list(map(_as_data, note.remedies))}


def worded(told: Problem | Note) -> str:
    return OWN_WORDS[told.code].format_map(told.facts) if told.code in OWN_WORDS else told.message


def _as_data(remedy: Remedy) -> dict[str, Any]:
    return {
        "label": remedy.label,
        "isLiteral": remedy.is_literal,
        "edits": [asdict(edit) | {"kind": EDIT_KINDS[type(edit)]} for edit in remedy.edits],
        "action": remedy.action and asdict(remedy.action),
    }
