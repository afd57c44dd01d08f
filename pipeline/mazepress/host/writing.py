"""Single steps on the disk, and the words for their failures."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mazepress.errors import BuildError

IN_USE = (5, 32, 33)
"""The errors with which Windows refuses to move a file that a program has open, or the folder around it."""
RETRY_PAUSES = (0.1, 0.2, 0.4, 0.8)
"""Long enough for a virus scanner or a thumbnailer to let go."""


def write_file(path: Path, data: bytes) -> None:
    """Replaces one file atomically, and keeps its permissions."""
    path = path.resolve() if path.is_symlink() else path
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with reporting(f"write {path}"):
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
        # Replacing a file needs no right to write it, so the system would not object.
        if mode is not None and not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise BuildError(f"{path} is read-only, and is left as it is. Make it writable to change it.")
        try:
            with with_parent(draft).open("wb") as file:
                if mode is not None:
                    draft.chmod(mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path, shown=path)
        finally:
            draft.unlink(missing_ok=True)


def move(source: Path, target: Path, shown: Path) -> None:
    """`shown` is the name by which the user knows the file."""
    for pause in (*RETRY_PAUSES, None):
        try:
            os.replace(source, with_parent(target))
            return
        except OSError as error:
            if error.errno == errno.EXDEV:  # a folder that is a link to another disk
                shutil.move(source, target)
                return
            if getattr(error, "winerror", None) not in IN_USE:
                raise OSError(error.errno, f"{error.strerror} ({shown})") from error
            if pause is None:
                raise BuildError(
                    f"{shown} is in use, or may not be changed. Close {shown.name} in any program that has it open, "
                    "and try again. What was there is unchanged."
                ) from error
            time.sleep(pause)


@contextmanager
def reporting(action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"Cannot {action}: {error.strerror or error}. What was there is unchanged.") from error


def with_parent(path: Path) -> Path:
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
    return path
