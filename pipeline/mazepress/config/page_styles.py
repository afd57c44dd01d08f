"""Reads the text styles, spacing and colours of every kind of page."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from mazepress.base.catalogue import PAGE_STYLES
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.notation import types, values
from mazepress.notation.document import read_built_in
from mazepress.notation.keys import Key, read_mapping
from mazepress.notation.nodes import Node

FOR_ADULTS = PAGE_STYLES.with_name("pages_for_adults.yaml")
TINT = re.compile(r"(\d{1,3})% black")
RGB = re.compile(r"rgb\((\d{1,3})%, *(\d{1,3})%, *(\d{1,3})%\)")


class TextSetting(NamedTuple):
    face: Literal["body", "heading", "display", "italic", "names"]
    size: float
    leading: float
    colour: tuple[float, ...]


@frozen
class PartStyles:
    """The settings of one kind of page. A value's form says what it is: `18pt`, `5%`, `1.2`, a colour or a mapping."""

    text: Mapping[str, TextSetting]
    lengths: Mapping[str, float]
    numbers: Mapping[str, float]
    """Plain numbers, and percentages as shares of 1."""
    colours: Mapping[str, tuple[float, ...]]

    def changed(self, by: "PartStyles") -> "PartStyles":
        return PartStyles(
            {**self.text, **by.text},
            {**self.lengths, **by.lengths},
            {**self.numbers, **by.numbers},
            {**self.colours, **by.colours},
        )


PageStyles = Mapping[str, PartStyles]


def _colour(word: str) -> tuple[float, ...]:
    if tint := TINT.fullmatch(word):
        return ((100 - int(tint[1])) / 100,)
    if rgb := RGB.fullmatch(word):
        return tuple(int(part) / 100 for part in rgb.groups())
    return values.colour(word)


TEXT_KEYS = {
    "face": Key(
        types.choice("a face", ["body", "heading", "display", "italic", "names"]), "Which of the book's fonts.", "body"
    ),
    "size": Key(types.LENGTH, "The largest size, on Letter.", "12pt"),
    "leading": Key(types.WEIGHT, "From one baseline to the next, in sizes.", "1.22"),
    "color": Key(types.scalar("text", _colour, types.COLOUR.schema), "The ink.", "100% black"),
}


@cache
def page_styles(for_adults: bool = False) -> PageStyles:
    if not for_adults:
        return {part: _read_part(node.entries()) for part, node in read_built_in(PAGE_STYLES).entries().items()}
    changes = {part: _read_part(node.entries()) for part, node in read_built_in(FOR_ADULTS).entries().items()}
    return {part: usual.changed(changes[part]) if part in changes else usual for part, usual in page_styles().items()}


def _read_part(entries: Mapping[str, Node]) -> PartStyles:
    text, lengths, numbers, colours = {}, {}, {}, {}
    for name, entry in entries.items():
        with blame(entry.location):
            if isinstance(entry.value, dict):
                given = read_mapping(entry, TEXT_KEYS)
                text[name] = TextSetting(given["face"], given["size"], given["leading"], given["color"])
            elif (word := entry.scalar()).endswith("%"):
                numbers[name] = values.number(word.removesuffix("%")) / 100
            elif re.fullmatch(values.NUMBER, word):
                numbers[name] = values.number(word)
            elif re.fullmatch(f"{values.NUMBER}[a-z]+", word):
                lengths[name] = values.length(word)
            else:
                colours[name] = _colour(word)
    return PartStyles(text, lengths, numbers, colours)
