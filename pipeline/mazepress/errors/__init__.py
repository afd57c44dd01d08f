"""The two ways in which a run fails, where in the user's files the cause lies, and what would mend it.

A problem is raised with a code, which names its kind for programs, and a message in parts. A part that is `Advice`
is printed with the rest, and also becomes a remedy:

    raise Invalid("maze-too-small", "The picture would not show. Write ", setting("size", 40), " or more.")

Keyword arguments are facts, for a host that words the problem in its own way.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field, replace
from typing import NoReturn

from mazepress.errors.codes import OF_ONE_VALUE
from mazepress.errors.remedies import (
    THE_BLAMED_KEY,
    Advice,
    Edit,
    InYaml,
    KeyPath,
    Remedy,
    RemoveKey,
    SetKey,
    Value,
    Words,
    removing_this,
)
from mazepress.frozen import frozen


@frozen
class SourceLocation:
    """A file, and where known a line and a key in it."""

    file: str
    line: int = 0
    key: str = ""
    path: KeyPath = field(default=(), compare=False, repr=False)
    """The key as a program follows it."""
    mapping: "SourceMap | None" = field(default=None, compare=False, repr=False)
    """The mapping that gave this location. It may be a section that only inherits the key."""
    alone_in: KeyPath = field(default=(), compare=False, repr=False)
    """The list or the entry of a list that holds nothing else, and so must go if this does."""

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (position, self.key) if part)

    @property
    def can_be_dropped(self) -> bool:
        """A mapping is blamed in the place of a key that it lacks, and no book can do without its title."""
        stands_in = self.mapping is not None and self == self.mapping.home
        return bool(self.file and self.path) and self.path != ("title",) and not stands_in

    def named(self, key: str, path: KeyPath = (), alone_in: KeyPath = ()) -> "SourceLocation":
        return SourceLocation(self.file, self.line, key, path, self.mapping, alone_in)

    def refuse(self, code: str, /, *words: Words, **facts: str) -> NoReturn:
        raise InputError([Invalid(code, *words, **facts).at(self)])

    def note(self, code: str, /, *words: Words, **facts: str) -> "Note":
        """A remark whose advice becomes remedies, as a refusal's does."""
        problem = Invalid(code, *words, **facts).at(self)
        return Note(code, problem.message, facts, problem.remedies)

    def remedy(self, advice: Advice) -> Remedy:
        """It has no edits where there is no YAML to edit, as in a class list or on the command line."""
        edits = (self._edit(key, value) for key, value in advice.values.items() if self.file)
        return replace(advice.remedy, edits=(*advice.remedy.edits, *filter(None, edits)))

    def _edit(self, key: str, value: Value | None) -> Edit | None:
        if self.mapping is not None and key != THE_BLAMED_KEY:
            return self.mapping.edit(key, value)
        if not self.path:
            return None
        path = self.path if key == THE_BLAMED_KEY else (*self.path, key)
        if isinstance(value, list) and isinstance(path[-1], int):
            return None  # no key takes a list of lists
        if value is None:
            return RemoveKey(self.file, self.alone_in if key == THE_BLAMED_KEY and self.alone_in else path)
        return SetKey(self.file, path, value)


@frozen
class SourceMap:
    """The line of each key that a YAML mapping gave or inherits."""

    home: SourceLocation
    """Where the mapping itself begins."""
    locations: Mapping[str, SourceLocation] = field(default_factory=dict)
    defaults: Mapping[str, Value | None] = field(default_factory=dict, compare=False, repr=False)
    """What those keys would be if they were not given."""
    own_file: str = field(default="", compare=False, repr=False)
    """For a mapping that `extends` merges key by key: the config at the end of the chain, which can override it."""

    def __contains__(self, key: str) -> bool:
        return key in self.locations

    def of(self, *keys: str) -> SourceLocation:
        """The location of the first of `keys` that was given, else of the mapping."""
        return replace(next((self.locations[key] for key in keys if key in self.locations), self.home), mapping=self)

    def edit(self, key: str, value: Value | None) -> Edit | None:
        """None removes the key. An inherited key is overridden if it can be, since other sections or books share it."""
        file, path = self.own_file or self.home.file, (*self.home.path, key)
        if value is not None:
            return SetKey(file, path, value)
        if key not in self:
            return None
        written, default = self.locations[key], self.defaults.get(key)
        if default is not None and (written.file, written.path) != (file, path):
            return SetKey(file, path, default)
        return RemoveKey(written.file, written.path)

    def placed(self, advice: Advice) -> Advice:
        """Aims advice at this mapping, for a problem that is reported in another."""
        return Advice(advice.words, self.of().remedy(advice))


@frozen
class Problem:
    location: SourceLocation
    message: str
    code: str = field(compare=False)
    """Names the kind of problem. Programs rely on it, so it stays when the message is reworded."""
    remedies: tuple[Remedy, ...] = field(default=(), compare=False)
    """Alternatives, in the order of the message."""
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)
    without_yaml: str = field(default="", compare=False, repr=False)
    """The message less the parts that show how to type something. Empty if it has none."""

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


@frozen
class Note:
    """A remark that stops nothing. Its code and facts let a host word it in its own way, like a problem."""

    code: str
    message: str
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)
    remedies: tuple[Remedy, ...] = field(default=(), compare=False)


class InputError(Exception):
    """The input is wrong or asks for the impossible. `problems` holds one entry a mistake."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        distinct: dict[Problem, Problem] = {}
        for problem in problems:
            distinct[problem] = _joined(distinct.get(problem, problem), problem)
        self.problems = sorted(distinct.values(), key=lambda one: (one.location.file, one.location.line))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def _joined(problem: Problem, repeat: Problem) -> Problem:
    """Sections that inherit one mistake report it once, so each of its remedies must mend all of them."""
    # One message offers the same remedies, though a label may name more keys for one section than for another.
    labelled = problem if len(problem.remedies) == len(repeat.remedies) else repeat
    more = {named.label: remedy.edits for named, remedy in zip(labelled.remedies, repeat.remedies, strict=True)}
    remedies = (
        replace(remedy, edits=(*remedy.edits, *(one for one in more.get(remedy.label, ()) if one not in remedy.edits)))
        for remedy in problem.remedies
    )
    return replace(problem, remedies=tuple(remedies))


class BuildError(Exception):
    """The input was good, but the machine failed: a full disk, a dead worker."""


class Invalid(Exception):
    """A bad value, raised by code that does not know which line the value came from."""

    def __init__(self, code: str, /, *words: Words, **facts: str) -> None:
        super().__init__(code, *words)
        self.code, self.words, self.facts = code, words, facts

    def __str__(self) -> str:
        return "".join(map(str, self.words))

    def at(self, location: SourceLocation) -> Problem:
        offered = (location.remedy(part) for part in self.words if isinstance(part, Advice))
        remedies = tuple(remedy for remedy in offered if remedy.edits or remedy.action)
        if not remedies and self.code in OF_ONE_VALUE and location.can_be_dropped:
            remedies = (location.remedy(removing_this("")),)
        plain = [str(part) for part in self.words if not isinstance(part, InYaml)]
        without_yaml = "".join(plain) if len(plain) < len(self.words) else ""
        return Problem(location, str(self), self.code, remedies, self.facts, without_yaml)

    def refuse_at(self, location: SourceLocation) -> NoReturn:
        raise InputError([self.at(location)])


@contextmanager
def blame(location: SourceLocation) -> Iterator[None]:
    """Turns any `Invalid` raised inside the block into an `InputError` at this location."""
    try:
        yield
    except Invalid as error:
        error.refuse_at(location)


class Problems:
    """Gathers mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, location: SourceLocation, code: str, /, *words: Words, **facts: str) -> None:
        self.include(location, Invalid(code, *words, **facts))

    def include(self, location: SourceLocation, fault: Invalid) -> None:
        self.found.append(fault.at(location))

    @contextmanager
    def at(self, location: SourceLocation) -> Iterator[None]:
        """Like `blame`, but notes the mistake and carries on after the block."""
        try:
            yield
        except Invalid as error:
            self.include(location, error)
        except InputError as error:
            self.found += error.problems

    def raise_any(self) -> None:
        if self.found:
            raise InputError(self.found)
