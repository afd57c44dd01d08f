"""Unicode's rules for text: clusters, direction and line breaks. Plain Latin text loads none of their tables."""

import re
import unicodedata
from functools import cache
from typing import Any

from mazepress.base.characters import direction_of
from mazepress.errors import Invalid

FIRST_COMBINING_MARK = "\u0300"
CURLY_QUOTES = "‘’“”"
RIGHT_TO_LEFT = ("R", "AL")
NEGATIVE_SIGN = re.compile(r"(?<![\w)])[-\u2212](?=[0-9])")
THAI = re.compile("[\u0e00-\u0e7f]")


def is_plain(text: str) -> bool:
    return all(character < FIRST_COMBINING_MARK or character in CURLY_QUOTES for character in text)


def clusters(text: str) -> list[str]:
    """What a reader takes for single letters: each base with its marks."""
    if is_plain(text):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))


def is_right_to_left(text: str) -> bool:
    """By its first letter that has a direction."""
    classes = map(direction_of, text)
    return next((kind for kind in classes if kind in ("L", *RIGHT_TO_LEFT)), "L") != "L"


def embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """For each character, by the bidirectional algorithm. Odd levels run from the right."""
    kinds = [direction_of(character) for character in text]
    if not right_to_left and not {*RIGHT_TO_LEFT, "AN"}.intersection(kinds):
        return [0] * len(text)
    from bidi import algorithm

    state: Any = algorithm.get_empty_storage()
    state["base_level"], state["base_dir"] = (1, "R") if right_to_left else (0, "L")
    # The algorithm would drop joiners. As marks, they take their neighbour's level and keep their place.
    kinds = ["NSM" if kind == "BN" else kind for kind in kinds]
    # It would also put a negative number's sign on its right.
    for sign in NEGATIVE_SIGN.finditer(text):
        kinds[sign.start()] = "EN"
    # The library would fill this in from Python's own tables, and fail on a character that is newer than those.
    state["chars"] = [
        {"ch": character, "level": state["base_level"], "type": kind, "orig": kind}
        for character, kind in zip(text, kinds, strict=True)
    ]
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    _resolve_brackets(text, state["chars"], state["base_dir"])
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    return [character["level"] for character in state["chars"]]


def _resolve_brackets(text: str, characters: list[dict[str, Any]], base: str) -> None:
    """Rule N0, which the library lacks: both brackets of a pair take one direction."""

    def directions(start: int, stop: int) -> list[str]:
        kinds = (character["type"] for character in characters[start:stop])
        return ["L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN")]

    for pair in re.finditer(r"\([^()]*\)|\[[^\[\]]*\]", text):
        first, last = pair.start(), pair.end() - 1
        if inside := directions(first, last):
            before = [base, *directions(0, first)][-1]
            characters[first]["type"] = characters[last]["type"] = base if base in inside else before


def break_units(text: str) -> list[str]:
    """The pieces between which a line may break, each with the spaces after it."""
    if is_plain(text):
        return re.findall(r"[^ -]*[ -]+|[^ -]+", text)
    from uniseg.linebreak import line_break_units

    return [word for unit in line_break_units(text) for word in (_thai().parse(unit) if THAI.search(unit) else [unit])]


@cache
def _thai() -> Any:
    """Thai has no spaces between words, so a small model finds them."""
    import budoux

    return budoux.load_default_thai_parser()


def missing(character: str) -> Invalid:
    shown = f'"{character}" ' if character.isprintable() else ""
    named = f"{shown}(U+{ord(character):04X} {unicodedata.name(character, 'unnamed')})"
    return Invalid("missing-character", f"No font has {named}. Remove it, or add a font that has it to `font`.")
