"""The two ways in which a run fails, and where in the user's files the cause lies."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NoReturn


@dataclass(frozen=True)
class SourceLocation:
    """A file, and where known a line and a key in it."""

    file: str
    line: int = 0
    key: str = ""

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (position, self.key) if part)

    def named(self, key: str) -> "SourceLocation":
        return replace(self, key=key)

    def refuse(self, message: str) -> NoReturn:
        raise InputError([Problem(self, message)])


@dataclass(frozen=True)
class SourceMap:
    """The line of each key that a YAML mapping gave."""

    home: SourceLocation
    """Where the mapping itself begins."""
    locations: Mapping[str, SourceLocation] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return key in self.locations

    def of(self, *keys: str) -> SourceLocation:
        """The location of the first of `keys` that was given, else of the mapping."""
        return next((self.locations[key] for key in keys if key in self.locations), self.home)


@dataclass(frozen=True)
class Problem:
    location: SourceLocation
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class InputError(Exception):
    """The input is wrong or asks for the impossible. `problems` holds one entry a mistake."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = sorted(dict.fromkeys(problems), key=lambda one: (one.location.file, one.location.line))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BuildError(Exception):
    """The input was good, but the machine failed: a full disk, a dead worker."""


class Invalid(Exception):
    """A bad value, raised by code that does not know which line the value came from."""


@contextmanager
def blame(location: SourceLocation) -> Iterator[None]:
    """Turns any `Invalid` raised inside the block into an `InputError` at this location."""
    try:
        yield
    except Invalid as error:
        location.refuse(str(error))


class Problems:
    """Gathers mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, location: SourceLocation, message: str) -> None:
        self.found.append(Problem(location, message))

    @contextmanager
    def at(self, location: SourceLocation) -> Iterator[None]:
        """Like `blame`, but notes the mistake and carries on after the block."""
        try:
            with blame(location):
                yield
        except InputError as error:
            self.found += error.problems

    def raise_any(self) -> None:
        if self.found:
            raise InputError(self.found)
