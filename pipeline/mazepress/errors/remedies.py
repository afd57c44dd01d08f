"""What would mend a problem, as data: edits to a config, or an action on its lock."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import Literal

from mazepress.frozen import frozen

KeyPath = tuple[str | int, ...]
"""The way from the top of a YAML file to a value: keys, and places in lists, counted from 0."""
Value = str | list["Value"] | dict[str, "Value"]
"""As a config would spell it, so numbers are text too."""
LockVerb = Literal["unlock", "reroll", "pair"]

THE_BLAMED_KEY = ""
"""Stands for whichever key the problem is reported at."""


@frozen
class SetKey:
    file: str
    path: KeyPath
    value: Value


@frozen
class RemoveKey:
    file: str
    path: KeyPath


@frozen
class RenameKey:
    file: str
    path: KeyPath
    name: str


@frozen
class ReplaceLine:
    """For a file that cannot be read as YAML, and so has no keys yet. Lines are counted from 1."""

    file: str
    line: int
    text: str


Edit = SetKey | RemoveKey | RenameKey | ReplaceLine


@frozen
class LockAction:
    """The command `mazepress VERB CONFIG ARGUMENTS`."""

    verb: LockVerb
    arguments: tuple[str, ...]


@frozen
class Remedy:
    """One way to mend a problem: make all of `edits`, in order, or else take the `action`."""

    label: str
    """The words for a button."""
    edits: tuple[Edit, ...] = ()
    action: LockAction | None = None
    is_literal: bool = False
    """Whether the label only spells out the edits, so that a form may say them in its own words."""


@frozen
class Advice:
    """A part of a message that is also a remedy, so that the two are made from the same values."""

    words: str
    remedy: Remedy
    values: Mapping[str, Value | None] = field(default_factory=dict)
    """Keys to set, or with None to remove. They become edits once it is known which mapping is to blame."""

    def __str__(self) -> str:
        return self.words

    def worded(self, words: str) -> "Advice":
        return replace(self, words=words)

    def labelled(self, label: str) -> "Advice":
        return replace(self, remedy=replace(self.remedy, label=label, is_literal=False))

    def unsaid(self) -> "Advice":
        """For a remedy that the rest of the message has already put in its own way."""
        return self.worded("")


class InYaml(str):
    """A part of a message that shows how to type something. It is left out beside a form."""


Words = str | Advice
"""A message is given in these parts, which are joined as they are."""


def as_one_line(value: Value) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return f"[{', '.join(map(as_one_line, value))}]"
    return f"{{{', '.join(f'{key}: {as_one_line(entry)}' for key, entry in value.items())}}}"


def writing(value: Value) -> Advice:
    """Gives the blamed key another value. It reads as that value: 0.5pt."""
    return Advice(as_one_line(value), Remedy(f"Use `{as_one_line(value)}`", is_literal=True), {THE_BLAMED_KEY: value})


def setting(key: str, value: Value | int) -> Advice:
    """Sets a key of the mapping that is to blame. It reads as the line would: `size: 40`."""
    spelled = str(value) if isinstance(value, int) else value
    line = f"`{key}: {as_one_line(spelled)}`"
    return Advice(line, Remedy(f"Use {line}", is_literal=True), {key: spelled})


def setting_to(key: str, value: Value | int) -> Advice:
    """Like `setting`, where the message has no need to name the key. It reads as the value alone."""
    advice = setting(key, value)
    return advice.worded(str(value) if isinstance(value, int) else as_one_line(value))


def one_of(key: str, *values: str) -> list[Words]:
    """A remedy for each value. It reads as a choice: square, hex or triangle."""
    *others, last = (setting_to(key, value) for value in values)
    return [*joined(", ", others), " or ", last]


def joined(separator: str, parts: Iterable[Words]) -> list[Words]:
    """Like `str.join`, but advice stays advice."""
    return [words for part in parts for words in (separator, part)][1:]


def removing(*keys: str) -> Advice:
    """Removes keys of the mapping that is to blame. It reads as their names: `printer` and `bleed`."""
    names = " and ".join(f"`{key}`" for key in keys)
    return Advice(names, Remedy(f"Remove {names}", is_literal=True), dict.fromkeys(keys))


def removing_this(words: str) -> Advice:
    """Removes the blamed key."""
    return Advice(words, Remedy("Remove it", is_literal=True), {THE_BLAMED_KEY: None})


def editing(label: str, *edits: Edit) -> Advice:
    """For edits whose places are known already. It reads as its label."""
    return Advice(label, Remedy(label, edits))
