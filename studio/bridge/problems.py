"""Mistakes as the page shows them. Where the command line names a command, the studio offers a button."""

import re
from typing import Any

from mazepress.errors import Problem

UNLOCK = re.compile(
    r"holds (?P<held>.*)\. Undo the edit, or give up .*`mazepress unlock .* (?P<section>\d+)`", re.DOTALL
)
REROLL = re.compile(r"(?P<reason>.*) Replace them with `mazepress reroll .*?(?P<numbers>(?: \d+)+)`", re.DOTALL)
REWORDED = {
    r"`mazepress list pictures WORD` finds more\.": "The form's list of pictures has them all.",
    r"Run `mazepress lock` on that volume first\.": "Lock that volume, save its project, and add its lock here.",
    r"If that is wrong: `\w+: \{file: .*": "If that is wrong, use the tick box under the picture's name.",
    r"cover template: `cover: .*": "cover template into “Width of the spine”, under “Cover”.",
    r"Check its name and folder\.": "Drop it on this page, or choose another.",
    r", as in `roster: \{file: .*, sheet: .*": ", and type it under “Sheet”.",
    r"or say which it is: `roster: .*": "or give a file's column under “Column of the names”: as A, or as A,B for two.",
}


def described(problem: Problem) -> dict[str, Any]:
    location, message = problem.location, problem.message
    remedy: dict[str, list[int]] | None = None
    if found := UNLOCK.search(message):
        message = f"The mazes are locked, as {found['held']}. Undo the edit, or unlock them to get new ones."
        remedy = {"unlock": [int(found["section"])]}
    elif "`mazepress pair" in message:
        message = "It is unclear which locked mazes belong to which section. Undo the edit, or unlock them all."
        remedy = {"unlock": []}
    elif found := REROLL.match(message):
        message, remedy = found["reason"], {"replace": [int(number) for number in found["numbers"].split()]}
    message = reworded(message)
    return {"file": location.file, "line": location.line, "key": location.key, "message": message, "remedy": remedy}


def reworded(message: str) -> str:
    for advice, words in REWORDED.items():
        message = re.sub(advice, words, message)
    return message
