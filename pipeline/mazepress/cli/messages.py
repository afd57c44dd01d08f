"""Printing, and turning failures into a line and an exit code."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec

import click

from mazepress.errors import BuildError, InputError

Arguments = ParamSpec("Arguments")
FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
MOST_LINES = 40
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def show(text: str) -> None:
    """A result, on standard output."""
    click.echo(_inert(text))


def say(text: str) -> None:
    """A problem or a remark, on standard error."""
    click.echo(_inert(text), err=True)


def say_all(lines: Sequence[object]) -> None:
    for line in lines[:MOST_LINES]:
        say(str(line))
    if len(lines) > MOST_LINES:
        say(f"... and {len(lines) - MOST_LINES} more.")


def _inert(text: str) -> str:
    # Users' text must not steer the terminal.
    return CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def attempt(step: Callable[[], int | None]) -> int:
    """Runs a step, says why if it fails, and returns its exit code."""
    try:
        return step() or 0
    except InputError as error:
        say_all(error.problems)
        return BAD_INPUT
    except BuildError as error:
        say(str(error))
    except MemoryError:
        say("The memory ran out. Use fewer or smaller mazes, or `--jobs 1`.")
    return FAILED


def guarded(command: Callable[Arguments, int | None]) -> Callable[Arguments, None]:
    @wraps(command)
    def run(*arguments: Arguments.args, **options: Arguments.kwargs) -> None:
        try:
            sys.exit(attempt(lambda: command(*arguments, **options)))
        except KeyboardInterrupt:
            say("Interrupted. The last finished output is whole.")
            sys.exit(INTERRUPTED)

    return run
