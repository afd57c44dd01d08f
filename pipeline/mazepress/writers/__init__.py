"""One file a format, named as `formats` names it. Writers decide nothing: they draw the marks they are given.

Each has `files(publication)`, which yields names and bytes. One that can hold a single page also has
`page_bytes(page)`.
"""

from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

NamedBytes = Iterator[tuple[str, bytes]]


def writer(name: str) -> ModuleType:
    """Imported on demand, so that a build pays only for the formats that it writes."""
    return import_module(f"{__name__}.{name}")
