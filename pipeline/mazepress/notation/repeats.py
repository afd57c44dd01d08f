"""The ways to mend a mapping that has one key twice. They edit lines, since such a file has no keys to follow."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple


class Span(NamedTuple):
    """Two of the parser's marks."""

    start: Any
    end: Any


def ways_to_keep_one(lines: list[str], first: Span, second: Span, opening: Any) -> Iterator[tuple[str, dict[int, str]]]:
    """A label, and the new lines by their place from 0. `opening` marks the first key of the mapping."""
    dash = lines[opening.line][: opening.column]
    if re.fullmatch(" *- +", dash) and _begins_its_line(lines, second):
        yield "Begin a new entry here", {second.start.line: dash + lines[second.start.line].lstrip()}
    for label, dropped in (("Keep the first", second), ("Keep the second", first)):
        if mended := _without(lines, dropped):
            yield label, mended


def _begins_its_line(lines: list[str], entry: Span) -> bool:
    return not lines[entry.start.line][: entry.start.column].strip()


def _without(lines: list[str], entry: Span) -> dict[int, str]:
    """Whole lines become remarks, so that nothing is lost."""
    start, end = entry
    before, after = lines[start.line][: start.column], lines[end.line][end.column :]
    if re.fullmatch("[ -]*", before) and not re.match(r" *[,}]", after if end.column else ""):
        rest = {index: f"# {lines[index]}" for index in range(start.line + 1, end.line + bool(end.column))}
        return {start.line: f"{before}# {lines[start.line][start.column :]}"} | rest
    if start.line != end.line:
        return {}
    if comma := re.match(" *, *", after):
        return {start.line: before + after[comma.end() :]}
    return {start.line: before.rstrip(", ") + after}
