"""Finds the locks that bear on a config: the one in force, and those of the volumes that it avoids."""

import os
from pathlib import Path

from mazepress.config.spec import BookSpec
from mazepress.errors import InputError, Place
from mazepress.inputs import depend_on
from mazepress.lock.file import read_lock
from mazepress.lock.model import LockedSection, fingerprints

CONFIG_SUFFIXES = (".yaml", ".yml")


def own_lock(spec: BookSpec) -> Path:
    return spec.configs[0].with_suffix(".lock")


def lock_in_force(spec: BookSpec) -> Path | None:
    """The config's own lock, else that of the nearest config that it extends.

    The search ends at an avoided lock: that config is another volume, and so are those that it extends.
    """
    avoided = {path.resolve() for path in spec.avoid}
    if own_lock(spec).resolve() in avoided:
        spec.source.place("avoid").refuse("A book cannot avoid its own lock. List the other volumes' locks only.")
    in_force, unlocked = None, []
    for config in spec.configs:
        path = config.with_suffix(".lock")
        depend_on(path)
        if path.resolve() in avoided:
            break
        if os.path.lexists(path):
            in_force = path
            break
        unlocked.append(config)
    # The farthest first, since an edition has no need of a lock if the book that it extends has one.
    for config in reversed(unlocked):
        _refuse_orphans(spec, config, avoided)
    return in_force


def avoided_fingerprints(spec: BookSpec) -> set[str]:
    for path in spec.avoid:
        depend_on(path)
        if not path.is_file() or path.suffix in CONFIG_SUFFIXES:
            spec.source.place("avoid").refuse(f"{path} is not a lock file. Run `mazepress lock` on that volume first.")
    return {fingerprint for path in spec.avoid for fingerprint in fingerprints(read_lock(path))}


def _refuse_orphans(spec: BookSpec, config: Path, avoided: set[Path]) -> None:
    """A renamed config leaves its lock behind, and would otherwise get other mazes without a word."""
    for lock in sorted(config.parent.glob("*.lock")):
        has_config = any(lock.with_suffix(suffix).exists() for suffix in (*CONFIG_SUFFIXES, config.suffix))
        if has_config or lock.resolve() in avoided:
            continue
        try:
            sections = read_lock(lock)
        except InputError:
            continue  # other programs keep .lock files too
        if any(_fits(spec, locked) for locked in sections):
            Place(str(config)).refuse(
                f"{lock} has no config of its name, and holds mazes that fit this one. To keep them, rename it to "
                f"{config.with_suffix('.lock').name}. If it is another book's, list it under `avoid`, or move it away."
            )


def _fits(spec: BookSpec, locked: LockedSection) -> bool:
    """It takes two of the seed, the settings and the title to agree, since any one may have been edited too."""
    described = locked.description
    for section in spec.sections:
        agreements = [
            locked.seed == str(spec.seed),
            described.settings == section.recipe.settings(),
            bool(section.title) and described.title == section.title,
        ]
        if locked.mazes and agreements.count(True) >= 2:
            return True
    return False
