"""Reads the user's files, and words what can go wrong in doing so."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from mazepress.errors import Invalid, Place

Stamp = tuple[int, int, int] | None
"""Changes whenever a file is saved or replaced. None for a missing file."""


@dataclass
class Inputs:
    """The files that one run asked for, found or not."""

    stamps: dict[Path, Stamp] = field(default_factory=dict)
    contents: dict[Path, bytes] = field(default_factory=dict)


_recorded: ContextVar[Inputs] = ContextVar("recorded")


@contextmanager
def recording() -> Iterator[Inputs]:
    """Inside the block each file is read once, so a run sees one version of it from start to end."""
    inputs = Inputs()
    token = _recorded.set(inputs)
    try:
        yield inputs
    finally:
        _recorded.reset(token)


def depend_on(path: Path) -> None:
    _recorded.get(Inputs()).stamps.setdefault(path, stamp(path))


def has_changed(path: Path) -> bool:
    return _recorded.get().stamps[path] != stamp(path)


def stamp(path: Path) -> Stamp:
    if not os.path.exists(path):
        return None
    status = path.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def read_bytes(path: Path, limit: int) -> bytes:
    contents = _recorded.get(Inputs()).contents
    if path not in contents:
        contents[path] = _from_disk(path, limit)
    return contents[path]


def _from_disk(path: Path, limit: int) -> bytes:
    depend_on(path)
    try:
        if path.exists() and not path.is_file():
            raise Invalid(f"{path} is not a file. Give the path of a file.")
        if path.stat().st_size > limit:
            raise Invalid(f"{path} is larger than the limit of {limit >> 20} MB. Make it smaller.")
        return path.read_bytes()
    except FileNotFoundError:
        raise Invalid(f"There is no file {path}. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        raise Invalid(f"{path} cannot be read ({error}). Check its name and permissions.") from None


def read_text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        Place(str(path), data.count(b"\n", 0, error.start) + 1).refuse(
            'This is not UTF-8 text. Save the file again with the encoding UTF-8 (in Excel, as "CSV UTF-8").'
        )
    if "\0" in text:
        Place(str(path), 1).refuse("This is not UTF-8 text. Save the file again with the encoding UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
