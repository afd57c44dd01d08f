"""Finds the slip of typing behind a YAML syntax error, at its own line, with the text that would mend it.

The parser often stops lines below the slip, and says why in its own jargon. So its words are never used. Its marks
and tokens point to some likely repairs, and the one after which it reads furthest is taken.
"""

import json
import math
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from mazepress.notation.loader import Loader, has_a_tag
from mazepress.notation.nodes import BACKSLASH, canonical_key, without_curly_quotes

LINES_AHEAD = 30
"""A repair after which this many more lines can be read needs no rival."""
CLOSERS = {"[": "]", "{": "}", '"': '"', "'": "'"}
LEAD = re.compile(r" *(?:- +)*")
"""What stands before a line's key."""
BEGINS_AN_ENTRY = re.compile(r" *(?:- |[\w -]+:(?: |$))")
KEY_AND_VALUE = re.compile(r"( *(?:- +)?[\w -]+?:| *-) +(\S.*)")
MISSING_SPACE = re.compile(r"( *(?:- +)?[\w -]+?:)(\S.*)")
MISSING_COLON = re.compile(r"( *(?:- +)?)(\w[\w-]*)( *[=;：] *| +|$)(.*)")
BAD_DASH = re.compile(r"( *)(?:-(?=[^\s-])|[–—•*] *)(\w.*)")
REMARK = re.compile(r" +# .*| *$")
LIST = re.compile(r"\[((?!\s*\{\w+:)[^\[\]]*)\]")
"""On one line, of words and not of mappings."""
ENTRY = re.compile(r" *(?:\"[^\"]*\"|'[^']*'|“[^”]*”) *(?=,|$)|[^,]+")


class Slip(NamedTuple):
    line: int
    """Counted from 0, as the keys of `mended` are."""
    message: str
    mended: dict[int, str]
    """The lines as they should be. There are none if no repair was found."""


def find_slip(error: Any, lines: list[str], keys: Container[str]) -> Slip:
    """`keys` tell a key that lacks its colon from a line of text."""
    if not isinstance(error, yaml.MarkedYAMLError):
        at = "\n".join(lines).count("\n", 0, error.position)
        mended = {at: Loader.NON_PRINTABLE.sub("", lines[at])}
        return Slip(at, "This line holds a control character. Delete it, or type the line anew.", mended)
    at = _line_of(error, lines)
    for slip in _left_open(error, lines):
        if _reach(lines, slip) > max(slip.mended):
            return slip
    best, furthest = Slip(at, "This line cannot be read. Write it as `name: value`.", {}), float(at)
    for slip in _repairs_near(at, lines, keys):
        if (reach := _reach(lines, slip)) > max(furthest, *slip.mended):
            best, furthest = slip, reach
        if furthest == math.inf:
            break
    if not best.mended and _reach(lines, remark := best._replace(mended={at: f"# {lines[at]}"})) > at:
        return remark._replace(message=f'{best.message} If it is a remark, begin it with "#".')
    return best


def _line_of(error: Any, lines: list[str]) -> int:
    """The scanner notices a key without a colon only on the next line, but it marks where the key began."""
    is_scanning = isinstance(error, yaml.scanner.ScannerError) and error.context_mark
    return min(int((error.context_mark if is_scanning else error.problem_mark).line), len(lines) - 1)


def _reach(lines: list[str], slip: Slip) -> float:
    """The line at which the parser stops once the slip is mended."""
    mended = [slip.mended.get(index, line) for index, line in enumerate(lines)]
    events: Iterator[Any] = yaml.parse("\n".join(mended), Loader)
    try:
        for event in events:
            if has_a_tag(event):
                return int(event.start_mark.line)
            if event.start_mark.line > max(slip.mended) + LINES_AHEAD:
                break
    except yaml.MarkedYAMLError as error:
        opened = (one.line for one in _left_open(error, mended))
        return min([_line_of(error, mended), *opened])
    return math.inf


def _left_open(error: Any, lines: list[str]) -> Iterator[Slip]:
    """Ways to close a quote or a bracket that runs on into the settings below it."""
    for start, end in _quotes_and_open_brackets(error, lines):
        last = _last_line_of_value(start.line, lines)
        if end <= last:
            continue
        opener, line = lines[start.line][start.column], lines[last]
        name = "bracket" if opener in "[{" else "quotation mark"
        body = REMARK.split(line)[0]
        endings = [body[:-1]] if body[-1] in ("," if opener in "[{" else "\"'“”‘’") else []
        closed = [head + CLOSERS[opener] + line[len(body) :] for head in (*endings, body)]
        if inside := re.search(r"[\]}]+$", body):
            closed.append(line[: inside.start()] + CLOSERS[opener] + line[inside.start() :])
        if opener in "[{":
            closed.append(body + _closers_of(body) + line[len(body) :])
        for text in closed:
            yield _slip(last, text, f"The {name} {opener} is never closed. Close it")._replace(line=start.line)


def _closers_of(line: str) -> str:
    """For brackets within brackets."""
    while (shorter := re.sub(r"\[[^\[\]{}]*\]|\{[^\[\]{}]*\}", "", line)) != line:
        line = shorter
    return "".join(CLOSERS[mark] for mark in reversed(line) if mark in "[{")


def _quotes_and_open_brackets(error: Any, lines: list[str]) -> list[tuple[Any, float]]:
    """Before the error: the mark at which each begins, and the line that it runs to."""
    loader: Any = Loader("\n".join(lines))
    tokens = []
    stop = error.problem_mark
    with suppress(yaml.YAMLError):
        while (token := loader.get_token()) and token.start_mark.index < stop.index:
            tokens.append(token)
    tokens += [token for token in loader.tokens if token.start_mark.index < stop.index]
    end = math.inf if not stop.buffer[stop.pointer :].strip("\0 \n") else stop.line
    quotes: list[tuple[Any, float]] = []
    brackets = []
    for token in tokens:
        if isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
            brackets.append((token.start_mark, end))
        elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
            del brackets[-1:]
        elif isinstance(token, yaml.ScalarToken) and token.style in CLOSERS and token.end_mark:
            quotes.append((token.start_mark, token.end_mark.line))
    began = error.context_mark
    if isinstance(error, yaml.scanner.ScannerError) and began and began.buffer[began.pointer] in "\"'":
        quotes.append((began, end))
    return [*quotes, *reversed(brackets)]


def _last_line_of_value(first: int, lines: list[str]) -> int:
    """It ends before the next key or dash that is indented no further than its own key."""
    last, column = first, _key_column(lines[first])
    for index in range(first + 1, len(lines)):
        if BEGINS_AN_ENTRY.match(lines[index].expandtabs(1)) and _indent(lines[index]) <= column:
            break
        if _has_content(lines[index]):
            last = index
    return last


def _repairs_near(at: int, lines: list[str], keys: Container[str]) -> Iterator[Slip]:
    """The likeliest first."""
    above = [index for index in range(at) if _has_content(lines[index])][-1:]
    if "\t" in lines[at]:
        yield from _without_tabs(at, lines)
        return
    for index in (at, *above):
        yield from _of_one_line(index, lines[index], keys)
    for index in (at, *above):
        yield from _lined_up(index, lines)


def _without_tabs(at: int, lines: list[str]) -> Iterator[Slip]:
    message = "A tab cannot be used here. Use spaces instead."
    if lines[at].lstrip(" ").startswith("\t"):
        indented = {index: line for index, line in enumerate(lines) if index >= at and re.match(" *\t", line)}
        yield Slip(at, message, {index: line.replace("\t", "  ") for index, line in indented.items()})
    body = lines[at].strip().replace("\t", " ")
    for column in _columns_above(at, lines) if lines[at].lstrip(" ")[0] == "\t" else [_indent(lines[at])]:
        yield Slip(at, message, {at: " " * column + body})


def _of_one_line(index: int, line: str, keys: Container[str]) -> Iterator[Slip]:
    if line.lstrip().startswith("```"):
        yield Slip(index, "This line only marks where pasted text begins or ends. Delete it.", {index: ""})
    elif re.match("[^:]*:?\xa0", line):
        message = "This line has a no-break space, as pasted text often does. Type its spaces anew."
        yield Slip(index, message, {index: line.replace("\xa0", " ")})
    elif match := BAD_DASH.fullmatch(line):
        yield _slip(index, f"{match[1]}- {match[2]}", "An entry of a list begins with a hyphen and a space")
    elif match := KEY_AND_VALUE.fullmatch(line):
        value = REMARK.split(match[2])[0]
        if not _stands_alone(value):
            for advice, mended in _of_a_value(value):
                yield _slip(index, f"{match[1]} {mended}{match[2][len(value) :]}", advice)
    elif match := MISSING_SPACE.fullmatch(line):
        yield _slip(index, " ".join(match.groups()), "A space must follow the colon")
    elif match := MISSING_COLON.fullmatch(line):
        lead, key, sign, value = match.groups()
        if sign.strip() or canonical_key(key) in keys or (lead and " " not in value):
            yield _slip(index, f"{lead}{key}: {value}".rstrip(), "A colon and a space must follow the name")


def _of_a_value(value: str) -> Iterator[tuple[str, str]]:
    """The advice, and the value as it should be."""
    if "\\" in value and '"' in value:
        yield BACKSLASH, value.replace('"', "'")
    if value[0] in "[{" and value[-1] in "]}":
        yield "The brackets do not match", value[:-1] + CLOSERS[value[0]]
        yield "This has one bracket too many", value[:-1]
    if match := LIST.fullmatch(value):
        # Quotes around a whole list would make its brackets text.
        entries = (_in_quotes(entry.strip()) for entry in ENTRY.findall(match[1]) if entry.strip())
        cause = "An entry of this list has punctuation with a meaning of its own"
        yield f"{cause}. Put each entry in quotes", f"[{', '.join(entries)}]"
    if value[0] == "{" and ": " in value:
        yield "A comma must part one setting from the next", re.sub(r"(?<=[^\s,{]) +(?=\w+: )", ", ", value)
    if without_curly_quotes(value) != value:
        yield "Curly quotes are read as part of the text. Use straight ones", _in_quotes(value)
    cause = "a colon" if ":" in value else "punctuation with a meaning of its own"
    yield f"This value has {cause}. Put it in quotes", _in_quotes(value)


def _in_quotes(value: str) -> str:
    """Any quotes that it stood in are taken off, and so is one that has no partner."""
    if value[0] in "\"'" and value.endswith(value[0]):
        return value if _stands_alone(value) else json.dumps(value[1:-1], ensure_ascii=False)
    bare = value.strip('"') if value.count('"') == 1 else without_curly_quotes(value)
    return json.dumps(bare, ensure_ascii=False)


def _stands_alone(value: str) -> bool:
    try:
        return not any(map(has_a_tag, list(yaml.parse(f"key: {value[:2000]}", Loader))))
    except yaml.YAMLError:
        return False


def _lined_up(at: int, lines: list[str]) -> Iterator[Slip]:
    """The line moves by itself, or with the lines that go with it."""
    line, indent = lines[at], _indent(lines[at])
    columns = _columns_above(at, lines)
    if not BEGINS_AN_ENTRY.match(line):
        message = "This text goes on from the line above, so it must be indented further than that line."
        yield Slip(at, message, {at: " " * (max(columns) + 2) + line.lstrip()})
        return
    below = next((index for index in range(at + 1, len(lines)) if not _goes_with(line, lines[index])), len(lines))
    for column in sorted(set(columns) - {indent}, key=lambda column: (abs(column - indent), -column)):
        spaces = f"{column} spaces" if column > 1 else "one space" if column else "no spaces"
        message = f"This line is indented too {'far' if column < indent else 'little'}. Begin it with {spaces}."
        for end in dict.fromkeys([at + 1, _last_line_of_value(at, lines) + 1, below]):
            moved = (index for index in range(at, end) if lines[index].strip())
            yield Slip(at, message, {one: _shifted(lines[one], column - indent) for one in moved})


def _goes_with(line: str, other: str) -> bool:
    """It stands under the line, or beside it as one more key or one more entry of a list."""
    is_beside = _indent(other) == _indent(line) > 0 and _is_an_item(other) == _is_an_item(line)
    return is_beside or _indent(other) > _indent(line) or not other.strip()


def _is_an_item(line: str) -> bool:
    return line.lstrip().startswith("- ")


def _shifted(line: str, by: int) -> str:
    return " " * (_indent(line) + by) + line.lstrip(" ")


def _columns_above(at: int, lines: list[str]) -> list[int]:
    """Where the line could begin, the deepest first: under a key or a dash that is still open."""
    above = [line for line in lines[:at] if _has_content(line)]
    columns = {0}
    if above and REMARK.split(above[-1])[0].endswith((":", "|", ">")):
        columns.add(_key_column(above[-1]) + 2)
    limit = math.inf
    for line in reversed(above):
        if _indent(line) < limit:
            limit = _indent(line)
            columns.add(limit if _is_an_item(lines[at]) else _key_column(line))
    return sorted(columns, reverse=True)


def _slip(index: int, mended: str, advice: str) -> Slip:
    return Slip(index, f"{advice}: {mended.strip()[:200]}", {index: mended})


def _has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _key_column(line: str) -> int:
    return len(line) - len(LEAD.sub("", line, count=1))
