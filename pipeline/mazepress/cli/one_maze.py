"""`mazepress maze`."""

from pathlib import Path

from mazepress.api import format_of, generate
from mazepress.cli.messages import show
from mazepress.errors import InputError, Problem
from mazepress.maze.grid import size_in_words


def write_maze(file: Path, view: str, options: dict[str, str | None]) -> None:
    format_of(file)
    try:
        made = generate(**{name: text and _value(text) for name, text in options.items()})
        made.save(file, view)
    except InputError as error:
        raise InputError([_as_option(problem) for problem in error.problems]) from None
    facts = (made.maze.algorithm, size_in_words(made.size), made.difficulty, f"effort {made.effort:g}")
    show(f"Wrote {file}: {', '.join(filter(None, facts))}, seed {made.seed}")


def _value(text: str) -> str | dict[str, str]:
    """`{key: value, ...}` is a mapping, as in a config."""
    if not (text.startswith("{") and text.endswith("}")):
        return text
    return {
        key.strip(): value.strip(" \"'") for key, _, value in (pair.partition(":") for pair in text[1:-1].split(","))
    }


def _as_option(problem: Problem) -> Problem:
    location = problem.location
    if location.file:
        return problem
    return Problem(location.named(f"--{location.key}" if location.key else "maze"), problem.message)
