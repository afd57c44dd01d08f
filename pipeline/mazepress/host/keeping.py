"""Decides whether an earlier output must be kept, because no build could make it again."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from mazepress.base.version import __version__
from mazepress.base.words import counted
from mazepress.frozen import frozen
from mazepress.host.ownership import is_same_file, owner_of, read_manifest, written_files
from mazepress.writers.manifest import BUILT_LOCK, MANIFEST, checksum_of, likeness_in

FILES_NAMED = 3


@frozen
class Successor:
    """What takes an earlier output's place."""

    config: Path | None
    accounted_for: Collection[str] = ()
    """The fingerprints of the mazes that the config's lock holds, or that the user has given up."""
    manifest: Mapping[str, Any] | None = None
    """That of the new build. None where the output is only removed."""


@frozen
class Keeping:
    names: list[str]
    """The files to keep."""
    folder: Path
    note: str


def what_to_keep(folder: Path, successor: Successor) -> Keeping | None:
    earlier, names = read_manifest(folder), [name for name in written_files(folder) if (folder / name).is_file()]
    if not (earlier and names):
        return None
    kept_in = next(path for n in count(1) if not (path := folder.with_name(f"{folder.name}.kept-{n}")).exists())
    if reason := why_mazes_would_be_lost(folder, earlier, successor):
        note = f"The earlier output is kept in {kept_in}, because {reason}."
        if BUILT_LOCK in names and successor.config:
            note += f" To have them back, copy its {BUILT_LOCK} to {successor.config.with_suffix('.lock')}."
        return Keeping(names, kept_in, note)
    if not (edited := [name for name in names if _was_edited(folder, name, earlier)]):
        return None
    listed = ", ".join(edited[:FILES_NAMED]) + (f" and {len(edited) - FILES_NAMED} more" * (len(edited) > FILES_NAMED))
    if successor.manifest is None:
        return Keeping(edited, kept_in, f"What you edited ({listed}) is kept in {kept_in}.")
    return Keeping(names, kept_in, f"The earlier output is kept in {kept_in}, because you edited {listed}.")


def why_mazes_would_be_lost(folder: Path, earlier: Mapping[str, Any], successor: Successor) -> str | None:
    """None where undoing an edit of the config would bring every maze back."""
    now = successor.manifest or {}
    lost = missing_mazes(earlier, map(likeness_in, now.get("mazes", ())), successor.accounted_for)
    if not lost:
        return None
    mazes, owner = f"{len(lost)} of its {counted(len(earlier['mazes']), 'maze')}", owner_of(folder)
    if earlier["version"] != __version__:
        return f"mazepress {earlier['version']} built it, and this version may not make {mazes} again"
    if locked := {maze["number"] for maze in lost}.intersection(earlier["locked"]):
        return f"it was built from a lock that is gone, or no longer holds {counted(len(locked), 'maze')} of it"
    if now and owner and successor.config and not is_same_file(owner, successor.config):
        return f"it was built from {owner}, which is gone, and this config does not make {mazes}"
    if now and now["config"] == earlier.get("config"):
        return f"the same config no longer gives {mazes}"
    return None


def missing_mazes(
    earlier: Mapping[str, Any], likenesses: Iterable[tuple[object, ...]], accounted_for: Collection[str]
) -> list[dict[str, Any]]:
    """The mazes of an earlier manifest that are neither among these, nor accounted for."""
    present = set(likenesses)
    return [
        maze
        for maze in earlier["mazes"]
        if likeness_in(maze) not in present and maze.get("fingerprint") not in accounted_for
    ]


def _was_edited(folder: Path, name: str, manifest: Mapping[str, Any]) -> bool:
    if name == MANIFEST:
        return False
    if "checksums" in manifest:
        return bool(manifest["checksums"].get(name) != checksum_of((folder / name).read_bytes()))
    # Older manifests have no checksums, but every build has written its manifest last.
    return (folder / name).stat().st_mtime_ns > (folder / MANIFEST).stat().st_mtime_ns
