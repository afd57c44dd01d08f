"""The kinds of puzzle, by name."""

from importlib import import_module

from mazepress.puzzles.kind import Kind

CLASSES = {"classic": "Classic", "hidden": "Hidden", "photo": "Photo", "collect": "Collect", "follow": "Follow"}
"""Each is in the module of its name."""


def kind_named(name: str) -> type[Kind]:
    """Imported on demand, so that a build pays only for the kinds that it has."""
    class_name = CLASSES[name]
    kind: type[Kind] = getattr(import_module(f"{__package__}.{name}"), class_name)
    return kind
