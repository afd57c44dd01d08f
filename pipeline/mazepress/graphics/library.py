"""The built-in pictures: Noto Emoji's line drawings, by their Unicode names."""

import difflib
import re
import unicodedata
from functools import cache

import numpy as np

from mazepress.base.catalogue import OUR_OWN, SECOND_POSE, cartoon_files
from mazepress.errors import Invalid
from mazepress.errors.remedies import joined, writing
from mazepress.graphics.marks import Path
from mazepress.graphics.typesetting import outline_of
from mazepress.text.fallback import emoji
from mazepress.text.typeface import Typeface

WEIGHT = 300
"""The lightest, which looks like a colouring book."""
LINE_WIDTH = 0.026
"""Of a drawing's lines, as a share of its size."""
BLOCKS = (range(0x231A, 0x2B56), range(0x1F300, 0x1F3FB), range(0x1F400, 0x1FB00))
NEWER_NAMES = {
    "\U0001f6dc": "wireless",
    "\U0001fa75": "light blue heart",
    "\U0001fa76": "grey heart",
    "\U0001fa77": "pink heart",
    "\U0001fa87": "maracas",
    "\U0001fa88": "flute",
    "\U0001faad": "folding hand fan",
    "\U0001faae": "hair pick",
    "\U0001faaf": "khanda",
    "\U0001fabb": "hyacinth",
    "\U0001fabc": "jellyfish",
    "\U0001fabd": "wing",
    "\U0001fabf": "goose",
    "\U0001face": "moose",
    "\U0001facf": "donkey",
    "\U0001fada": "ginger root",
    "\U0001fadb": "pea pod",
    "\U0001fae8": "shaking face",
    "\U0001faf7": "leftwards pushing hand",
    "\U0001faf8": "rightwards pushing hand",
}
"""The font's pictures that are newer than Python 3.11. Unicode never changes a name, so the rest agree everywhere."""
ALIASES = {
    "apple": "green apple",
    "bee": "honeybee",
    "boat": "sailboat",
    "bunny": "rabbit",
    "car": "automobile",
    "castle": "european castle",
    "caterpillar": "bug",
    "cheese": "cheese wedge",
    "chick": "baby chick",
    "corn": "ear of maize",
    "dinosaur": "sauropod",
    "earth": "earth globe europe-africa",
    "flag": "chequered flag",
    "flower": "blossom",
    "gift": "wrapped present",
    "heart": "white heart",
    "house": "house building",
    "ladybird": "lady beetle",
    "ladybug": "lady beetle",
    "moon": "crescent moon",
    "planet": "ringed planet",
    "pumpkin": "jack-o-lantern",
    "santa": "father christmas",
    "star": "white medium star",
    "sun": "black sun with rays",
    "train": "steam locomotive",
    "tree": "deciduous tree",
}
"""Everyday words for pictures whose Unicode names nobody would guess."""


@cache
def picture_names() -> dict[str, str]:
    """Each picture's character, by its name."""
    face = emoji(WEIGHT)
    characters = (chr(code) for block in BLOCKS for code in block)
    named = {_hyphenated(NEWER_NAMES.get(one) or unicodedata.name(one)): one for one in characters if face.has(one)}
    faces = {name.removesuffix("-face"): character for name, character in named.items() if name.endswith("-face")}
    return dict(sorted((faces | named | {alias: named[_hyphenated(name)] for alias, name in ALIASES.items()}).items()))


def find_pictures(word: str) -> dict[str, str]:
    return {name: character for name, character in picture_names().items() if _squeezed(word) in _squeezed(name)}


@cache
def cartoon_names() -> list[str]:
    """As a config gives them."""
    return sorted(OUR_OWN + name for name in cartoon_files())


def find_cartoons(word: str) -> list[str]:
    return [name for name in cartoon_names() if _squeezed(word) in _squeezed(name)]


def cartoon_for(name: str) -> str | None:
    """The file of our own drawing that a name asks for. Without the prefix, Noto Emoji's picture comes first."""
    plain = _hyphenated(name).removeprefix(OUR_OWN)
    is_ours = plain != _hyphenated(name) or _squeezed(name) not in _by_squeezed_name()
    return plain if is_ours and plain in cartoon_files() else None


def cartoon_for_a_shape(name: str) -> str | None:
    """Here our own characters come first. Their outlines are clean, where an emoji's is often a blob."""
    plain = _hyphenated(name)
    return plain if plain + SECOND_POSE in cartoon_files() else cartoon_for(name)


def emoji_named(name: str) -> str:
    """`name` may be the emoji itself."""
    if not name.isascii() and len(_typeface().shape(name).clusters) == 1 and emoji(WEIGHT).has(name[0]):
        return name
    if found := _by_squeezed_name().get(_squeezed(name)):
        return found
    containing = sorted([*find_pictures(name), *find_cartoons(name)], key=len) if _squeezed(name) else []
    known = cartoon_names() if name.startswith(OUR_OWN) else [*picture_names(), *cartoon_files()]
    nearest = dict.fromkeys([*difflib.get_close_matches(_hyphenated(name), known, cutoff=0.7), *containing])
    cause = f'"{name[:60]}" is not a picture. '
    hint = ["The nearest are: ", *joined(", ", map(writing, list(nearest)[:4])), ". "] if nearest else []
    raise Invalid(
        "unknown-picture",
        cause,
        *hint,
        "`mazepress list pictures WORD` finds more.",
        cause=cause + "".join(map(str, hint)),
    )


@cache
def drawing_of(character: str) -> Path:
    """To be filled. It stands in the middle of a square of side 1, and touches two of its sides."""
    outline = outline_of(_typeface().shape(character).clusters)
    low, high = outline.points.min(axis=0), outline.points.max(axis=0)
    return Path(outline.verbs, (outline.points - (low + high) / 2) / np.max(high - low) + 0.5)


@cache
def _typeface() -> Typeface:
    return Typeface([emoji(WEIGHT)], WEIGHT)


@cache
def _by_squeezed_name() -> dict[str, str]:
    return {_squeezed(name): character for name, character in picture_names().items()}


def _hyphenated(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


def _squeezed(name: str) -> str:
    return _hyphenated(name).replace("-", "")
