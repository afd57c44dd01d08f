"""The types of value that keys have. Each pairs a parser with the schema of what that parser takes."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from mazepress import limits
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.base.words import tidy
from mazepress.errors import Invalid, Problems
from mazepress.errors.remedies import removing_this, writing
from mazepress.notation import patterns, values
from mazepress.notation.keys import Control, Keys, Schema, ValueType, read_mapping, schema_of
from mazepress.notation.nodes import Node, without_curly_quotes

Names = Iterable[str] | Mapping[str, str]
"""With a mapping, each name has a few words about it."""

SCALAR_TYPES = ["string", "number", "boolean"]
"""mazepress reads all values as text, but an editor hands the schema numbers and booleans."""


def matching(pattern: str, *others: Schema) -> Schema:
    spelled = {"type": "string", "pattern": patterns.whole(pattern)}
    return {"anyOf": [*others, spelled]} if others else spelled


def scalar(control: Control, parse: Callable[[str], Any], schema: Callable[[], Schema], names: Names = ()) -> ValueType:
    choices = dict(names) if isinstance(names, Mapping) else dict.fromkeys(names, "")

    def read(node: Node) -> Any:
        try:
            return parse(node.scalar())
        except Invalid:  # curly quotes and full-width letters may be meant in a text, but never in a name or a number
            return parse(unicodedata.normalize("NFKC", without_curly_quotes(node.scalar())))

    return ValueType(control, read, schema, choices)


def text(longest: int) -> ValueType:
    def parse(word: str) -> str:
        if len(word) > longest:
            cut = writing(word[:longest].rsplit(" ", 1)[0]).labelled("Cut off the rest").unsaid()
            raise Invalid("too-long", f"This has {len(word):,} characters. Shorten it to {longest:,} or fewer.", cut)
        return tidy(word)

    plain = scalar("text", parse, lambda: {"type": [*SCALAR_TYPES, "null"], "maxLength": longest})
    return replace(plain, may_be_blank=True)


def whole(low: int, high: int) -> ValueType:
    def schema() -> Schema:
        return matching(r"\+?[0-9]+(\.0)?", {"type": "integer", "minimum": low, "maximum": high})

    return scalar("number", lambda word: values.whole(word, low, high), schema)


def choice(kind: str, names: Names, aliases: Mapping[str, str] | None = None) -> ValueType:
    """`kind` completes the message `"x" is not ...`."""
    spellings = [*names, *(aliases or {})]

    def schema() -> Schema:
        # Editors that follow YAML 1.1 hand the schema a bare yes or no as a boolean.
        booleans = [word == "yes" for word in ("yes", "no") if word in spellings]
        return matching(patterns.any_name(spellings), {"enum": [*names, *booleans]})

    return scalar("choice", lambda word: values.choose(word, kind, names, aliases), schema, names)


def one_or_more(item: ValueType, most: int = limits.MAZES) -> ValueType:
    def read(node: Node) -> tuple[Any, ...]:
        if not node.value:
            raise Invalid("no-value", "The list is empty. Add an entry, or ", removing_this("remove it"), ".")
        if len(node.items()) > most:
            cut = writing([entry.plain() for entry in node.items()[:most]]).labelled(f"Keep the first {most:,}")
            raise Invalid("too-long", f"The list has over {most:,} entries. Shorten it.", cut.unsaid())
        problems, found = Problems(), []
        for entry in node.items():
            with problems.at(entry.location):
                found.append(item.read(entry))
        problems.raise_any()
        return tuple(found)

    def schema() -> Schema:
        return {"anyOf": [item.schema(), {"type": "array", "items": item.schema(), "minItems": 1}]}

    return replace(item, read=read, schema=schema)


def word_list(item: ValueType, as_list: Callable[[Node], Node], most: int = limits.MAZES) -> ValueType:
    """Like `one_or_more`, but it may also be a block with a word a line, which `as_list` takes apart."""
    plain = one_or_more(item, most)

    def schema() -> Schema:
        return {"anyOf": [*plain.schema()["anyOf"], {"type": "string", "pattern": r"\S\s*\n\s*\S"}]}

    return replace(plain, read=lambda node: plain.read(as_list(node)), schema=schema, is_word_list=True)


def group(
    keys: Keys,
    meaning: Callable[..., Any] = lambda settings: settings,
    required: Iterable[str] = (),
    fewest_keys: int = 0,
) -> ValueType:
    """A mapping. `meaning` makes the value from its settings, and refuses it if keys are missing."""

    def schema() -> Schema:
        return schema_of(keys) | {"required": list(required), "minProperties": fewest_keys}

    return ValueType("group", lambda node: meaning(read_mapping(node, keys)), schema)


def or_group(word: ValueType, other: ValueType) -> ValueType:
    """`other` reads a mapping, and `word` anything else."""

    def read(node: Node) -> Any:
        return (other if isinstance(node.value, dict) else word).read(node)

    return replace(word, read=read, schema=lambda: {"anyOf": [word.schema(), other.schema()]})


def names_a_file(node: Node) -> bool:
    return any(mark in node.scalar() for mark in "./\\")


def name_or_file(name: ValueType) -> ValueType:
    """Gives a `Path` for whatever has a dot or a slash in it."""

    def read(node: Node) -> Any:
        return node.path() if names_a_file(node) else name.read(node)

    return replace(name, read=read, schema=lambda: {"anyOf": [name.schema(), matching(r".*[./\\].*")]})


def converted(plain: ValueType, convert: Callable[[Any], Any]) -> ValueType:
    return replace(plain, read=lambda node: convert(plain.read(node)))


def or_none(plain: ValueType) -> ValueType:
    """Reads `none` as None, whatever else it takes."""

    def read(node: Node) -> Any:
        return None if node.value == "none" else plain.read(node)

    return replace(plain, read=read, schema=lambda: {"anyOf": [plain.schema(), {"const": "none"}]})


def all_or_none(turns: ValueType) -> ValueType:
    """For a list whose entries may be `none`, which they read as None. That alone stands for no list at all."""

    def convert(found: tuple[object, ...]) -> tuple[object, ...]:
        if None in found and len(found) > 1:
            raise Invalid(
                "cannot-take-turns", "Plain mazes cannot take turns with these. Give them a section of their own."
            )
        return () if None in found else found

    return converted(turns, convert)


def _unit() -> str:
    return rf"\s*{patterns.any_word(values.UNITS)}\.?"


def _percent_schema() -> Schema:
    numbers = {"type": "number", "minimum": 1, "maximum": 100}
    whole_part, part = "0*(?:100(?:[.,]0*)?|[1-9][0-9]?(?:[.,][0-9]*)?|0(?:[.,]0*)?)", r"0*[.,][0-9]+\s*%"
    return matching(rf"{whole_part}\s*%?|{part}|{patterns.any_word(values.NO)}", numbers, {"enum": [0, False]})


def _page_schema() -> Schema:
    size = rf"{values.NUMBER}(?:{_unit()})?\s*{patterns.any_word(values.TIMES_SIGNS)}\s*{values.NUMBER}{_unit()}"
    return matching(f"{patterns.any_name([*values.PAGES, *values.PAGE_ALIASES])}|{size}")


def _sizes_schema() -> Schema:
    side = "0*(?:[2-9]|[1-9][0-9]{1,2}|1[0-9]{3}|2000)"
    size = rf"{side}(?:\s*{patterns.any_word(values.TIMES_SIGNS)}\s*{side})?"
    return matching(patterns.ramp_of(size), {"type": "integer", "minimum": 2, "maximum": 2000})


def _levels_schema() -> Schema:
    rising = (
        rf"{patterns.any_name([level])}(?:(?:\.{{2,3}}|…){patterns.any_name(values.LEVELS[rank:])})?"
        for rank, level in enumerate(values.LEVELS)
    )
    return matching("|".join(rising))


def _colour_schema() -> Schema:
    return matching(
        f"#?(?:[0-9a-fA-F]{{3}}){{1,2}}|{patterns.any_name([*values.COLOURS, 'gray'])}",
        {"type": "integer", "minimum": 100},
    )


FLAG = scalar("flag", values.flag, lambda: matching(patterns.any_word(values.YES + values.NO), {"type": "boolean"}))
FILE = ValueType("file", Node.path, lambda: {"type": SCALAR_TYPES})
SEED = scalar("text", values.seed, lambda: {"type": SCALAR_TYPES})
WEIGHT = scalar("number", values.number, lambda: matching(values.NUMBER, {"type": "number", "minimum": 0}))
PERCENT = scalar("number", values.percent, _percent_schema)
LENGTH = scalar("text", values.length, lambda: matching(values.NUMBER + _unit()))
LINE_WIDTH = scalar(
    "text",
    values.line_width,
    lambda: matching(f"{values.NUMBER}(?:{_unit()})?", {"type": "number", "minimum": THINNEST_LINE_PT}),
)
PAGE = scalar("choice", values.page, _page_schema, list(values.PAGES))
SIZES = scalar("text", values.sizes, _sizes_schema)
LEVELS = scalar("choice", values.levels, _levels_schema, values.LEVELS)
BAND = scalar("text", values.band, lambda: matching(rf"{values.NUMBER}\s*(?:\.{{2,3}}|…)\s*{values.NUMBER}"))
COLOUR = scalar("choice", values.colour, _colour_schema, list(values.COLOURS))
