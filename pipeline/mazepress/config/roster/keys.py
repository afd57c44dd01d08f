"""The ways in which a config gives a roster."""

import re
from dataclasses import field
from pathlib import Path

from mazepress.errors import Invalid, SourceLocation
from mazepress.errors.remedies import InYaml, Remedy, Value, writing
from mazepress.frozen import frozen
from mazepress.notation import types
from mazepress.notation.keys import Key, Settings, ValueType
from mazepress.notation.nodes import Node


@frozen
class RosterFile:
    path: Path
    sheet: str | None = None
    columns: tuple[str, ...] = ()
    """Headings or letters. Their cells, in this order, make the name."""
    has_heading: bool | None = None
    has_several_in_a_row: bool | None = None
    """Each of these two is None where the list itself is to show it."""
    location: SourceLocation = field(default=SourceLocation(""), compare=False, repr=False)
    """Of the key `roster`, if a config gave the file."""
    as_typed: dict[str, Value] = field(default_factory=dict, compare=False, repr=False)

    def told(self, label: str, keys: dict[str, Value]) -> Remedy:
        """The remedy that answers a question about the file, with some of ROSTER_KEYS."""
        return self.location.remedy(writing(self.as_typed | keys).labelled(label))


@frozen
class TypedNames:
    nodes: list[Node]


ROSTER_KEYS = {
    "file": Key(types.FILE, "The class list."),
    "sheet": Key(types.text(200), "A workbook's sheet, by its name."),
    "column": Key(types.one_or_more(types.text(200)), "The heading or letter of the names' column, or a list of them."),
    "heading": Key(types.FLAG, "Whether the first row is a heading, and no pupil."),
    "names_in_a_row": Key(types.choice("a number of names", ["one", "several"]), "How many pupils a row holds."),
}


def _from_keys(given: Settings) -> RosterFile:
    if not given["file"]:
        raise Invalid("missing-key", "The file is missing.", InYaml(" Write {file: class.xlsx, column: Name}."))
    as_typed = {key: node.plain() for key, node in given.nodes.items()}
    has_several = given["names_in_a_row"] and given["names_in_a_row"] == "several"
    columns = given["column"] or ()
    return RosterFile(
        given["file"], given["sheet"], columns, given["heading"], has_several, given.source.home, as_typed
    )


def _names_without_brackets(node: Node) -> list[Value]:
    """Empty for what could be the name of a file."""
    if re.search(r"\.\w+\W?$", node.scalar()):
        return []
    names = node.lines if len(node.lines) > 1 else re.split(r",(?!\d)", node.scalar())
    return [name.strip() for name in names if name.strip()] if len(names) > 1 else []


def _file_or_names(node: Node) -> RosterFile | TypedNames:
    if isinstance(node.value, list):
        return TypedNames(node.items())
    if names := _names_without_brackets(node):
        raise Invalid(
            "expected-list",
            "This looks like names, not a file. Put them between square brackets, with commas between them, as in "
            "[Ann Lee, Ben Fox]. Or paste them into a file such as class.txt, and give its name here.",
            writing(names).labelled("Use them as names").unsaid(),
        )
    return RosterFile(node.path(), location=node.location, as_typed={"file": node.plain()})


ROSTER = types.or_group(
    ValueType("file", _file_or_names, types.one_or_more(types.FILE).schema),
    types.group(ROSTER_KEYS, _from_keys, required=["file"]),
)
