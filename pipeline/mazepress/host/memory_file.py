"""Holds a build's memory in a hidden file beside its output."""

import dataclasses
import io
import pickle
import zlib
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from mazepress.base.memory import Memory, Results
from mazepress.base.version import __version__
from mazepress.errors import BuildError
from mazepress.host.freshness import program_changed
from mazepress.host.ownership import memory_file, written_files
from mazepress.host.writing import write_file
from mazepress.maze.grids import freeform_grid, make_grid
from mazepress.writers.manifest import checksum_of

MODULES_OF_VALUES = (
    *("mazepress.graphics.marks", "mazepress.maze.", "mazepress.puzzles.", "mazepress.selection.search"),
    __name__,
)


def recalled(folder: Path) -> Memory:
    """It is empty if the file is missing or damaged, or if another version of the program wrote it."""
    with suppress(Exception):
        heading, _, data = memory_file(folder).read_bytes().partition(b"\n")
        if heading == _heading(data):
            return Memory(_Reader(data, folder).load())
    return Memory({})


def store(folder: Path, results: Results, checksums: Mapping[str, str]) -> None:
    """`checksums` are those of the files in the folder. The book is whole without a memory, so a failure is none."""
    file = io.BytesIO()
    _Writer(file, checksums).dump(results)
    with suppress(BuildError):
        write_file(memory_file(folder), _heading(file.getvalue()) + b"\n" + file.getvalue())


def _heading(data: bytes) -> bytes:
    return f"mazepress {__version__} {program_changed()} {np.__version__} {zlib.crc32(data)}".encode()


class _Writer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, checksums: Mapping[str, str]) -> None:
        super().__init__(file)
        self._names = {checksum: name for name, checksum in checksums.items()}

    def dump(self, results: Results) -> None:
        """A result that is one of the output's files is stored as that file's name."""
        checksums = {key: checksum_of(result) for key, result in results.items() if isinstance(result, bytes)}
        files = {key: (self._names[one], one) for key, one in checksums.items() if one in self._names}
        super().dump(({key: result for key, result in results.items() if key not in files}, files))

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            return _array, (value.tobytes(), value.dtype.str, value.shape)
        return NotImplemented


class _Reader(pickle.Unpickler):
    """An output folder may come from someone else, so it makes nothing but our own plain values."""

    def __init__(self, data: bytes, folder: Path) -> None:
        super().__init__(io.BytesIO(data))
        self._folder = folder

    def load(self) -> Results:
        results, files = super().load()
        present = {name for name in written_files(self._folder) if (self._folder / name).is_file()}
        for key, (name, checksum) in files.items():
            if name in present and checksum_of(data := (self._folder / name).read_bytes()) == checksum:
                results[key] = data
        return dict(results)

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(MODULES_OF_VALUES):
            found = getattr(import_module(module), name)
            is_a_value = isinstance(found, type) and (dataclasses.is_dataclass(found) or issubclass(found, tuple))
            if is_a_value or found in (_array, freeform_grid, make_grid):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a plain value")


def _array(data: bytes, kind: str, shape: tuple[int, ...]) -> Any:
    """numpy's own way of unpickling can also make arrays of objects."""
    return np.frombuffer(data, kind).reshape(shape).copy()[()]
