"""The key table as JSON. The form takes every key's help, default and choices from it."""

from typing import Any

from builder.products import starters
from mazepress.base.catalogue import layout_files, theme_files
from mazepress.base.printers import PRINTERS, Printer
from mazepress.base.version import __version__
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.layout import built_in_layout
from mazepress.config.section import RIVALS
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.theme import built_in_theme
from mazepress.graphics.library import cartoon_names, picture_names
from mazepress.limits import ARTWORK_BYTES
from mazepress.notation.keys import Schema, schema_of
from mazepress.notation.values import COLOURS, NO, YES
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.kinds import KINDS
from mazepress.puzzles.kinds.classic import Classic

USUAL_TRIMS = ((8.5, 11), (8.5, 8.5), (8, 10), (7, 10), (6, 9), (5.5, 8.5))
"""In inches. A printer that takes a range of sizes lists none to offer."""


def catalogue() -> dict[str, Any]:
    keys = _described(schema_of(TOP_KEYS))
    for name, key in TOP_KEYS.items():
        keys[name]["choices"] = dict(key.type.choices)
    keys["theme"]["choices"] |= {name: built_in_theme(name).description for name in theme_files()}
    layouts = sorted(map(built_in_layout, layout_files()), key=lambda layout: layout.capacity)
    keys["layout"]["choices"] = {layout.name: layout.description for layout in layouts}
    kinds = sorted(KINDS.values(), key=lambda kind: kind.place_in_menu)
    return {
        "version": __version__,
        "keys": keys,
        "sectionKeys": list(SECTION_KEYS),
        "rivals": RIVALS,
        "classic": Classic.summary,
        "kinds": {kind.name: _offered(kind) for kind in kinds if kind.key},
        "flagWords": {"yes": YES, "no": NO},
        "colours": COLOURS,
        "trims": {name: _trims(printer) for name, printer in PRINTERS.items() if printer.is_press},
        "pictures": picture_names(),
        "cartoons": cartoon_names(),
        "starters": starters(),
        "largestFile": ARTWORK_BYTES,
    }


def _offered(kind: type[Kind]) -> dict[str, Any]:
    return {
        "summary": kind.summary,
        "example": kind.example,
        "exampleForAClass": kind.example_for_a_class or kind.example,
        "useOfAPicture": kind.use_of_a_picture or kind.summary,
        "allowed": {key: _spelled(values) for key, values in kind.allowed.items()},
    }


def _trims(printer: Printer) -> list[str]:
    trims = dict.fromkeys(filter(printer.takes_trim, (*USUAL_TRIMS, *printer.trims)))
    return [f"{width:g}x{height:g}in" for width, height in trims]


def _spelled(values: tuple[object, ...]) -> list[str]:
    return ["none" if value is None else str(value) for value in values]


def _described(schema: Schema) -> dict[str, dict[str, Any]]:
    """The keys of the mapping that a value may be, if it may be one."""
    return {
        name: {
            "label": key.get("title", ""),
            "help": key["description"],
            "control": key["x-control"],
            "default": key.get("default"),
            "choices": dict.fromkeys(key.get("examples", []), ""),
            "takesList": any(form.get("type") == "array" for form in _forms(key)),
            "isWordList": key.get("x-word-list", False),
            "variants": key.get("x-variants", {}),
            "keys": _described(key),
        }
        for form in _forms(schema)
        for name, key in form.get("properties", {}).items()
    }


def _forms(schema: Schema) -> list[Schema]:
    return [schema, *(form for alternative in schema.get("anyOf", []) for form in _forms(alternative))]
