"""A doubt about a class list, as a question with its possible answers."""

from collections.abc import Iterable
from typing import NamedTuple

from mazepress.config.roster.keys import RosterFile
from mazepress.errors import Problem, SourceLocation
from mazepress.errors.remedies import Value, as_one_line
from mazepress.frozen import frozen

NAMES_IN_A_SAMPLE, LONGEST_IN_A_SAMPLE = 2, 30


class Answer(NamedTuple):
    label: str
    keys: dict[str, Value]
    """Those of ROSTER_KEYS that give this answer."""


@frozen
class Question:
    code: str
    line: int
    text: str
    answers: tuple[Answer, ...]
    """Where the list could be read without asking, the first is the answer that was assumed."""

    def as_problem(self, file: RosterFile) -> Problem:
        lines = (
            f"\n  {label}: `roster: {as_one_line({'file': file.path.name} | file.as_typed | keys)}`"
            for label, keys in self.answers
        )
        remedies = (file.told(label, keys) for label, keys in self.answers)
        return Problem(
            SourceLocation(str(file.path), self.line),
            self.text + "".join(lines),
            self.code,
            tuple(remedy for remedy in remedies if remedy.edits),
            {"question": self.text},
        )


class Unanswered(Exception):
    """The list cannot be read until this is answered."""

    def __init__(self, question: Question) -> None:
        self.question = question


def sample(names: Iterable[str], most: int = NAMES_IN_A_SAMPLE) -> str:
    """The first few, to show what an answer would give."""
    filled = [name for name in names if name.strip()]
    shown = "; ".join(" ".join(name.split())[:LONGEST_IN_A_SAMPLE] for name in filled[:most])
    return f"{shown}; …" if len(filled) > most else shown
