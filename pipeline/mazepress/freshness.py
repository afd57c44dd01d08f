"""Whether a build still matches the files that it was made from."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazepress import limits
from mazepress.config.spec import BookSpec, FileShape
from mazepress.errors import Invalid
from mazepress.inputs import read_bytes
from mazepress.lock.finding import lock_in_force
from mazepress.output.ownership import read_manifest


def digest_of(spec: BookSpec) -> str:
    """Of all that decides the pages: what the config means, and the bytes of its pictures and locks."""
    digest = hashlib.sha256(repr(replace(spec, formats=())).encode())
    shapes = [section.recipe.shape for section in spec.sections]
    paths = [*(shape.path for shape in shapes if isinstance(shape, FileShape)), lock_in_force(spec), *spec.avoid]
    for path in filter(None, paths):
        with suppress(Invalid):  # a locked shape needs no file
            digest.update(hashlib.sha256(read_bytes(path, limits.LOCK_BYTES)).digest())
    return digest.hexdigest()[:16]


def why_stale(spec: BookSpec, folder: Path) -> str | None:
    manifest = read_manifest(folder)
    if not manifest:
        return f"The output is missing: {folder} holds no build."
    if missing := next((name for name in manifest["files"] if not (folder / name).is_file()), None):
        return f"The output is incomplete: {folder / missing} is missing."
    if manifest.get("config") != digest_of(spec) or not set(spec.formats) <= set(manifest.get("formats", ())):
        return f"The output in {folder} is older than its config or a file that it uses, or was built from another."
    return None
