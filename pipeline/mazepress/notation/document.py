"""Parses a YAML file into nodes, and reports the slips of typing in it."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

import yaml

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.errors import InputError, Invalid, Problems, SourceLocation
from mazepress.errors.remedies import Advice, ReplaceLine, editing
from mazepress.notation.loader import Loader, has_a_tag
from mazepress.notation.nodes import Node, canonical_key
from mazepress.notation.repeats import Span, ways_to_keep_one
from mazepress.notation.shapes import NAME_FIELD

MOST_REPAIRS = 10


def read_document(path: Path, inputs: Inputs, problems: Problems, keys: Container[str] = ()) -> Node:
    """Reports a line with a typing mistake, then repairs it and reads on, so that one run finds them all."""
    lines = inputs.text(path, limits.CONFIG_BYTES).split("\n")
    if lines[0].startswith("{\\rtf"):
        SourceLocation(str(path), 1).refuse(
            "yaml-syntax",
            "This file is rich text. Save it again as plain text. In TextEdit, choose Format, then Make Plain Text.",
        )
    for _ in range(MOST_REPAIRS):
        try:
            tree = _Tree(str(path), lines)
            root = tree.read()
        except yaml.YAMLError as error:
            from mazepress.notation.slips import find_slip

            slip = find_slip(error, lines, keys)
            mending = _mending("Mend the line", str(path), slip.mended)
            problems.add(SourceLocation(str(path), slip.line + 1), "yaml-syntax", slip.message, mending)
            if not slip.mended:
                break
            lines = [slip.mended.get(index, line) for index, line in enumerate(lines)]
        else:
            problems.found += tree.problems.found
            return root
    raise InputError(problems.found)


def _mending(label: str, file: str, lines: dict[int, str]) -> Advice:
    return editing(label, *(ReplaceLine(file, index + 1, text) for index, text in lines.items())).unsaid()


def read_built_in(path: Path) -> Node:
    """Our own files have no slips to explain, so the fast parser will do where PyYAML has it."""
    return _TidyTree(str(path), path.read_text("utf-8").split("\n"), getattr(yaml, "CBaseLoader", Loader)).read()


def read_inline(text: str) -> object:
    """A value given on the command line, as plain text, lists and mappings."""
    try:
        return yaml.load(text, Loader)
    except yaml.YAMLError:
        raise Invalid(
            "yaml-syntax", 'This cannot be read. Write it as in a config, such as {text: "HI, MUM"}.'
        ) from None


class _Tree:
    """Builds nodes from the parser's events, counting as it goes so that an alias bomb never unfolds."""

    def __init__(self, file: str, lines: list[str], loader: Any = Loader) -> None:
        self.file, self.lines = file, lines
        self.problems = Problems()
        self.anchors: dict[str, Node] = {}
        self.end: Any = None
        """The mark after the last value that was read."""
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), loader)

    def read(self) -> Node:
        roots = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if root.value != ""]
        if not roots:
            SourceLocation(self.file, 1).refuse(
                "empty-file", "The file is empty. Start with a line such as `title: My Mazes`."
            )
        if len(roots) > 1:
            second = roots[1].location
            dashes = max(index for index in range(second.line) if self.lines[index].startswith("---"))
            mending = _mending("Remove that line", self.file, {dashes: self.lines[dashes][3:].lstrip()})
            second.refuse("yaml-syntax", "A second document starts here. Remove the `---` line above it.", mending)
        return roots[0]

    def _node(self, event: Any, level: int) -> Node:
        location = SourceLocation(self.file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self._refuse_alias(event, location)
            node = self.anchors[str(event.anchor)]
        elif has_a_tag(event):
            raise yaml.MarkedYAMLError(problem_mark=event.start_mark)
        elif isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, location)
        else:
            node = self._collection(event, location, level + 1)
        if not isinstance(event, yaml.CollectionStartEvent):
            self.end = event.end_mark
        if level + node.depth > limits.CONFIG_DEPTH:
            _refuse_depth(location)
        if node.weight > limits.CONFIG_BYTES:
            location.refuse(
                "config-too-large", "With its aliases unfolded, this is over the limit of 1 MB. Use fewer aliases."
            )
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _refuse_alias(self, event: Any, location: SourceLocation) -> None:
        line, column = self.lines[location.line - 1], event.start_mark.column
        quoted = {location.line - 1: f"{line[:column]}'{line[column:].rstrip()}'"}
        location.refuse(
            "yaml-syntax",
            f'No anchor "&{event.anchor}" stands before this. If "*" is text, put it in quotes.',
            _mending("Mend the line", self.file, quoted) if re.fullmatch(r"[*\w !?.-]+", line[column:]) else "",
        )

    def _scalar(self, event: Any, location: SourceLocation) -> Node:
        end = event.end_mark
        rest = "".join(self.lines[end.line : end.line + 1])[end.column : end.column + 200]
        glued = None if event.style else re.match(r" +(#\d.*)" if event.value else r" +(#\w.*)", rest)
        start = event.start_mark
        before = "".join(self.lines[start.line : start.line + 1])[max(0, start.column - 2) : start.column]
        is_tight = not event.style and bool(re.fullmatch(r"\d,", before))
        comment = glued[1] if glued else ""
        return Node(event.value, location, len(event.value) + 1, 0, comment, self._typed_lines(event), is_tight)

    def _typed_lines(self, event: Any) -> tuple[str, ...]:
        start, end = event.start_mark, event.end_mark
        lines = event.value.split("\n")
        if start.line < end.line and event.style != "|":
            typed = self.lines[start.line : end.line + 1]
            typed[-1] = typed[-1][: end.column]
            typed[0] = "" if event.style == ">" else typed[0][start.column :]
            typed = "\n".join(typed).strip("\"'" if event.style else "").split("\n")
            # They differ where the value has an anchor or a code with a backslash.
            lines = typed if " ".join(typed).split() == event.value.split() else lines
        return tuple(line.strip() for line in lines if line.strip())

    def _collection(self, start: Any, location: SourceLocation, level: int) -> Node:
        if level > limits.CONFIG_DEPTH:
            _refuse_depth(location)
        children, spans = [], []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, level))
            spans.append(Span(event.start_mark, self.end))
        if start.flow_style:
            self.end = event.end_mark
            if self.lines[location.line - 1].startswith(NAME_FIELD, start.start_mark.column):
                return Node(NAME_FIELD, location, lines=(NAME_FIELD,))  # typed without its quotes
        value = children if isinstance(start, yaml.SequenceStartEvent) else self._mapping(children, spans)
        depth = 1 + max((child.depth for child in children), default=0)
        return Node(value, location, 1 + sum(child.weight for child in children), depth)

    def _mapping(self, children: list[Node], spans: list[Span]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        entries: dict[str, Span] = {}
        for place in range(0, len(children), 2):
            key, node = children[place : place + 2]
            entry = Span(spans[place].start, spans[place + 1].end)
            with self.problems.at(key.location):
                name = canonical_key(key.scalar())
                if name == "<<":
                    for source in node.items():
                        merged = source.entries() | merged
                elif name in own:
                    ways = ways_to_keep_one(self.lines, entries[name], entry, spans[0].start)
                    key.location.named(name).refuse(
                        "repeated-key",
                        f"This is repeated: line {own[name].location.line} has it too. Keep one of the two.",
                        *(_mending(label, self.file, lines) for label, lines in ways),
                    )
                else:
                    own[name], entries[name] = node.at(key.location), entry
        return merged | own


class _TidyTree(_Tree):
    """For a file whose values need no second look at how they were typed."""

    def _scalar(self, event: Any, location: SourceLocation) -> Node:
        lines = self._typed_lines(event) if event.start_mark.line < event.end_mark.line else (event.value.strip(),)
        return Node(event.value, location, len(event.value) + 1, lines=lines)


def _refuse_depth(location: SourceLocation) -> None:
    location.refuse("config-too-large", f"This is nested over {limits.CONFIG_DEPTH} levels deep. Flatten it.")
