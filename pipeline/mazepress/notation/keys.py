"""A key knows its type, its default and its help. The parser, the schema, `list` and the docs all come from that."""

from collections.abc import Callable, Container, Mapping
from dataclasses import field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from mazepress.errors import Invalid, Problems, SourceLocation, SourceMap
from mazepress.errors.remedies import (
    Advice,
    InYaml,
    RemoveKey,
    RenameKey,
    SetKey,
    Value,
    as_one_line,
    editing,
    removing_this,
)
from mazepress.frozen import frozen
from mazepress.notation.nodes import Node, not_one_of

Schema = dict[str, Any]
Control = Literal["text", "flag", "number", "choice", "file", "picture", "shape", "group", "list"]
CUT_AT_A_COMMA = (
    " Between curly brackets, a comma ends a value. Put text that has a comma in quotes, and a list in square brackets."
)


class Variant(NamedTuple):
    """One of the forms that a value may take. Its name is the value itself, or the key that marks it in a mapping."""

    label: str
    example: object
    """A value for a form to start from, as text, lists and mappings."""
    companions: list[str]
    """The other keys that may go with it."""


@frozen
class ValueType:
    control: Control
    """What a form would show for it."""
    read: Callable[[Node], Any]
    schema: Callable[[], Schema]
    """Made on demand, since a build never needs it."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The names that it knows, each with a few words about it or none."""
    may_be_blank: bool = False
    variants: Mapping[str, Variant] = field(default_factory=dict)
    """A form offers these in a menu, and below it the keys of the one chosen."""
    is_word_list: bool = False
    """Its lines and commas mean more than they do to YAML, so an editor must leave them as they were typed."""


@frozen
class Key:
    type: ValueType
    help: str
    default: str | list[str] | None = None
    """As a config would spell it. None where there is none, or where `help` says what it depends on."""
    label: str = ""
    """What a form calls it, where its name is not plain enough."""

    @cached_property
    def default_value(self) -> Any:
        if self.default is None:
            return None
        nowhere = SourceLocation("")
        if isinstance(self.default, list):
            return self.type.read(Node([Node(word, nowhere) for word in self.default], nowhere))
        return self.type.read(Node(self.default, nowhere))


Keys = Mapping[str, Key]


@frozen
class Settings:
    """The values that one YAML mapping gave."""

    keys: Keys
    given: Mapping[str, Any]
    source: SourceMap
    """Has the keys whose values were refused, too."""
    nodes: Mapping[str, Node] = field(default_factory=dict)
    """What each value was read from."""

    @classmethod
    def empty(cls, keys: Keys, home: SourceLocation) -> "Settings":
        return cls(keys, {}, SourceMap(home))

    def __getitem__(self, key: str) -> Any:
        """The value given, else the key's default."""
        return self.given[key] if key in self.given else self.keys[key].default_value

    def over(self, inherited: "Settings", inherited_keys: set[str]) -> "Settings":
        """These values, and of the other's those that are named."""
        given = {key: value for key, value in inherited.given.items() if key in inherited_keys}
        locations = {key: at for key, at in inherited.source.locations.items() if key in inherited_keys}
        source = SourceMap(self.source.home, {**locations, **self.source.locations}, _defaults(self.keys))
        nodes = {key: node for key, node in inherited.nodes.items() if key in inherited_keys}
        return Settings(self.keys, {**given, **self.given}, source, {**nodes, **self.nodes})

    def as_typed(self) -> dict[str, str]:
        """Each value on one line."""
        return {key: as_one_line(node.plain()) for key, node in self.nodes.items()}


def read_keys(node: Node, keys: Keys, problems: Problems, book_keys: Container[str] = ()) -> Settings:
    """`book_keys` belong at the top level, but are often put here."""
    given, locations, nodes = {}, {}, {}
    with problems.at(node.location):
        for name, entry in node.entries().items():
            with problems.at(entry.location):
                if name not in keys:
                    raise _misplaced(name, entry) if name in book_keys else _unknown(name, node, keys)
                locations[name] = entry.location
                if entry.value == "" and not (entry.comment or keys[name].type.may_be_blank):
                    raise Invalid("no-value", "This has no value. Give it one, or ", removing_this("remove it"), ".")
                given[name], nodes[name] = keys[name].type.read(entry), entry
    return Settings(keys, given, SourceMap(node.location, locations, _defaults(keys)), nodes)


def _defaults(keys: Keys) -> dict[str, Value]:
    return {name: key.default for name, key in keys.items() if isinstance(key.default, str)}


def _misplaced(name: str, entry: Node) -> Invalid:
    file, path = entry.location.file, entry.location.path
    move = editing("Move it to the top level", RemoveKey(file, path), SetKey(file, (name,), entry.plain()))
    return Invalid("misplaced-key", "This setting is for the whole book. ", move, ", unindented.")


def _unknown(name: str, mapping: Node, keys: Keys) -> Invalid:
    entries = mapping.entries()
    file, path = entries[name].location.file, entries[name].location.path

    def renaming(nearest: str) -> Advice:
        if nearest in entries:
            return editing(f"Remove `{name}`", RemoveKey(file, path))  # a key cannot be given twice
        return editing(f"Change it to `{nearest}`", RenameKey(file, path, nearest))

    key, colon, _ = name.partition(":")
    if colon and key in keys:
        return Invalid("unknown-key", f'A space must follow the colon after "{key}".')
    hints = [InYaml(CUT_AT_A_COMMA)] if _may_be_cut_off(name, entries) else []
    return Invalid("unknown-key", *not_one_of(name, "a setting here", keys, renaming), *hints)


def _may_be_cut_off(name: str, entries: Mapping[str, Node]) -> bool:
    """YAML takes the end of {text: Well done, Sam} for a key with no value."""
    first = next(iter(entries))
    return name != first and entries[name].value == "" and entries[name].location.line == entries[first].location.line


def read_mapping(node: Node, keys: Keys) -> Settings:
    problems = Problems()
    settings = read_keys(node, keys, problems)
    problems.raise_any()
    return settings


def schema_of(keys: Keys) -> Schema:
    properties = {name: _key_schema(key) for name, key in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _key_schema(key: Key) -> Schema:
    schema = {"description": key.help, "x-control": key.type.control, **key.type.schema()}
    if key.default is not None:
        schema["default"] = key.default
    if key.type.choices:
        schema["examples"] = list(key.type.choices)
    if key.label:
        schema["title"] = key.label
    if key.type.variants:
        schema["x-variants"] = {name: variant._asdict() for name, variant in key.type.variants.items()}
    if key.type.is_word_list:
        schema["x-word-list"] = True
    return schema
