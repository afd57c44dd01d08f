"""Whether a build still matches the files that it was made from."""

from pathlib import Path

from mazepress.base.catalogue import PACKAGE
from mazepress.base.inputs import Inputs
from mazepress.config.book_spec import Book
from mazepress.core.digest import digest_of
from mazepress.host.ownership import read_manifest
from mazepress.writers.manifest import MANIFEST


def why_stale(book: Book, inputs: Inputs, folder: Path) -> str | None:
    manifest = read_manifest(folder)
    if not manifest:
        return f"The output is missing: {folder} holds no build."
    if missing := next((name for name in manifest["files"] if not (folder / name).is_file()), None):
        return f"The output is incomplete: {folder / missing} is missing."
    if manifest.get("config") != digest_of(book, inputs) or not set(book.formats) <= set(manifest.get("formats", ())):
        return f"The output in {folder} is older than its config or a file that it uses, or was built from another."
    return None


def is_up_to_date(book: Book, inputs: Inputs, folder: Path) -> bool:
    """Also against mazepress itself."""
    if why_stale(book, inputs, folder):
        return False
    return program_changed() <= (folder / MANIFEST).stat().st_mtime


def program_changed() -> float:
    """When the newest of mazepress's own files was saved."""
    return max(path.stat().st_mtime for path in PACKAGE.rglob("*.*") if path.suffix != ".pyc")
