"""Which files a build wrote, and which config a folder belongs to."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from mazepress.errors import SourceLocation
from mazepress.host.writing import write_file
from mazepress.writers.manifest import MANIFEST

OUTPUT_NAME = re.compile(
    r"[^/\\]+\.(pdf|html|json)|[^/\\]+-front\.png|mazes\.lock|(pages/|mazes/|listing/|listing/wide-)[0-9][^/\\]*"
)
"""The names that builds write. A manifest that lists any other is not believed about it."""


def read_manifest(folder: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if isinstance(manifest, dict) and {"format", "version", "files", "documents", "mazes"} <= manifest.keys():
            return manifest
    return None


def written_files(folder: Path) -> list[str]:
    """What a build wrote into this folder. A copy of a built folder under another name is the user's."""
    manifest = read_manifest(folder)
    if not manifest:
        return []
    built_as = str(next(iter(manifest["documents"]), "")).removesuffix(".pdf")
    if not is_same_file(folder, folder.parent / built_as):
        return []
    return [name for name in manifest["files"] if isinstance(name, str) and OUTPUT_NAME.fullmatch(name)]


def is_same_file(first: Path, second: Path) -> bool:
    """On some disks, two spellings are one name."""
    with suppress(OSError, ValueError):
        return first.samefile(second)
    return False


def owner_record(folder: Path) -> Path:
    """It lies beside the folder, so that no local path is among the files that a user hands on."""
    return folder.with_name(f".{folder.name}.source")


def memory_file(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.memory")


def record_owner(folder: Path, config: Path) -> None:
    """Relative where it can be, so that the two can be moved or copied together."""
    home, source = folder.parent.resolve(), config.resolve()
    path = os.path.relpath(source, home) if source.anchor == home.anchor else source
    write_file(owner_record(folder), os.fsencode(path))


def owner_of(folder: Path) -> Path | None:
    """The config that built the folder. It may be gone."""
    with suppress(OSError, ValueError):
        return (folder.parent.resolve() / os.fsdecode(owner_record(folder).read_bytes())).resolve()
    return None


def refuse_another_books_folder(folder: Path, config: Path) -> None:
    owner = owner_of(folder)
    if owner and os.path.isfile(owner) and not is_same_file(owner, config) and written_files(folder):
        SourceLocation(str(config)).refuse(
            "folder-taken",
            f"{folder} holds the book of {owner}, which this would replace. Rename one of the two configs, "
            "or build this one into another folder with `-o`.",
        )
