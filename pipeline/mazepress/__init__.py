"""Maze books and worksheets from a YAML file."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazepress.base.version import __version__
from mazepress.errors import BuildError, InputError

if TYPE_CHECKING:
    from mazepress.api import build, generate

__all__ = ["BuildError", "InputError", "__version__", "build", "generate"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that workers and `--help` do not pay for the whole pipeline.
    if name not in ("build", "generate"):
        raise AttributeError(name)
    return getattr(import_module("mazepress.api"), name)
