"""Problems and notes as the page shows them. Where the command line names a command, the studio offers a button."""

from dataclasses import asdict
from typing import Any

from mazepress.errors import Note, Problem
from mazepress.errors.remedies import LockAction, Remedy, RemoveKey, RenameKey, ReplaceLine, SetKey

ON_THE_CLASS_LIST = ("row-left-out", "roster-doubt", "heading-left-out")
"""The notes that the form shows beside the names or the words."""
SHOWN_OTHERWISE = ("roster-read", "lock-used", "lock-keeps-more", "locked-as-another", "twin-sections")
"""The page lists the pupils and counts the locked mazes itself. It also keeps each section with its own mazes."""

OWN_WORDS = {
    "locked-section-edited": (
        "The mazes are locked, as {section} with {settings}. Undo the edit, or unlock them to get new ones."
    ),
    "unclear-pairing": "It is unclear which locked mazes belong to which section. Undo the edit, or unlock them all.",
    "locked-repeats": "Some locked mazes stand in an avoided volume too.",
    "locked-stray-words": "A wrong way spells a rude word, or the word to be found, in {mazes} that you kept.",
    "locked-picture-changed": "The {noun} of {section} has changed, or is gone. The kept mazes still have the old one.",
    "locked-names-changed": "The class list now reads differently for {names}. They keep the mazes that they had.",
    "lock-without-stories": "Download the book once before you edit {theme}, so that each maze keeps its story.",
    "locked-stories-dated": (
        "{theme} has changed, but the earlier story stays for {mazes} that you kept. New mazes get the new stories."
    ),
    "locked-word-changed": 'Maze {number} was kept with {kept}, although {pupil} now has "{word}".',
    "missing-lock": "{file} is not a lock file. Lock that volume, save its project, and add its lock here.",
    "missing-file": "There is no file {file}. Drop it on this page, or choose another.",
    "unknown-picture": "{cause}The form's list of pictures has them all.",
    "unknown-shape": "{cause}The form's list of pictures has them all. For the word itself, write {word}.",
    "spine-needed": (
        "{printer} publishes no formula for the spine. "
        "Copy the width from its cover template into “Width of the spine”, under “Cover”."
    ),
    **dict.fromkeys(("unclear-sheet", "unclear-column", "unclear-commas"), "{question}"),
    "unclear-name": 'It is unclear whether "{part}" is part of a name. Choose what to print, in the list of pupils.',
    "picture-read": "Read {file} {reading}. If that is wrong, use the tick box under the picture's name.",
}
"""By code, where the command line's words would not suit. The braces take the problem's or the note's facts."""
OWN_REMEDIES = {"unclear-pairing": (Remedy("Unlock them", action=LockAction("unlock", ())),)}
"""The page does not show the lock's letters, so nobody could tell whether a pairing is right."""
EDIT_KINDS = {SetKey: "set", RemoveKey: "remove", RenameKey: "rename", ReplaceLine: "line"}


def described(problem: Problem) -> dict[str, Any]:
    location = problem.location
    return {
        "code": problem.code,
        "file": location.file,
        "line": location.line,
        "key": location.key,
        "message": worded(problem),
        "remedies": [_as_data(remedy) for remedy in OWN_REMEDIES.get(problem.code, problem.remedies)],
    }


def worded(told: Problem | Note) -> str:
    return OWN_WORDS[told.code].format_map(told.facts) if told.code in OWN_WORDS else told.message


def _as_data(remedy: Remedy) -> dict[str, Any]:
    return asdict(remedy) | {"edits": [asdict(edit) | {"kind": EDIT_KINDS[type(edit)]} for edit in remedy.edits]}
