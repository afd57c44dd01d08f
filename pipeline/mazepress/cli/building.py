"""`mazepress build`, once or on every save."""

import os
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from mazepress.cli.messages import attempt, say, show
from mazepress.cli.progress import progress_bar
from mazepress.cli.summary import summary
from mazepress.config.load import load_config
from mazepress.config.spec import BookSpec
from mazepress.errors import Place
from mazepress.freshness import why_stale
from mazepress.inputs import Stamp, recording, stamp
from mazepress.output.ownership import MANIFEST, refuse_another_books_folder
from mazepress.registry import PACKAGE
from mazepress.stages import Plan, carry_out, plan


@dataclass
class Builder:
    configs: list[Path]
    output: Path
    jobs: int | None
    if_changed: bool
    preview: bool
    stamps: dict[Path, dict[Path, Stamp]] = field(default_factory=dict)
    """By config."""
    opened: set[Path] = field(default_factory=set)

    def __post_init__(self) -> None:
        seen: dict[str, Path] = {}
        for config in self.configs:
            if (other := seen.setdefault(config.stem.casefold(), config)) != config:
                Place(str(config)).refuse(f"This and {other} would be built into one folder. Rename one of them.")

    def build_all(self, configs: list[Path] | None = None) -> int:
        """Every config is read before any is built, so that a mistake in one leaves all output as it is."""
        plans: list[Plan] = []
        status = max([attempt(partial(self._plan, config, plans)) for config in configs or self.configs])
        return status or max([attempt(partial(self._build, one)) for one in plans], default=0)

    def watch(self) -> int:
        changed = self.configs
        try:
            while True:
                for config in changed:
                    self.build_all([config])
                self.if_changed = False
                say("Watching for changes. Ctrl-C stops.")
                changed = self._wait()
        except KeyboardInterrupt:
            return 0

    def _plan(self, config: Path, plans: list[Plan]) -> None:
        with recording() as inputs:
            self.stamps[config] = inputs.stamps
            spec = load_config(config)
            if self.preview:
                spec = replace(spec, formats=tuple(sorted({*spec.formats, "html"})))
            refuse_another_books_folder(self.output / spec.name, config)
            if self.if_changed and _is_up_to_date(spec, self.output / spec.name):
                say(f"{self.output / spec.name} is up to date.")
                self._open(self.output / spec.name)
            else:
                plans.append(plan(spec))

    def _build(self, plan: Plan) -> None:
        for note in plan.notes:
            say(note)
        with progress_bar() as progress:
            built = carry_out(plan, self.output, self.jobs, progress)
        show(summary(plan.spec, built))
        self._open(built.folder)

    def _open(self, folder: Path) -> None:
        if self.preview and folder not in self.opened:
            import webbrowser

            self.opened.add(folder)
            address = (folder / "proof.html").resolve().as_uri()
            if not webbrowser.open(address):
                say(f"No browser was found. Open {address} in one.")

    def _wait(self) -> list[Path]:
        """Watches folders, since editors save by replacing a file. Looks at the files themselves to decide."""
        import watchfiles

        folders = {path.resolve().parent for inputs in self.stamps.values() for path in inputs}
        existing = [folder for folder in folders if os.path.isdir(folder)] or [Path.cwd()]
        for _ in watchfiles.watch(*existing, recursive=False, rust_timeout=500, yield_on_timeout=True):
            changed = [
                config
                for config, inputs in self.stamps.items()
                if any(stamp(path) != was for path, was in inputs.items())
            ]
            if changed:
                return changed
        raise KeyboardInterrupt


def _is_up_to_date(spec: BookSpec, folder: Path) -> bool:
    if why_stale(spec, folder):
        return False
    built = (folder / MANIFEST).stat().st_mtime
    return all(path.stat().st_mtime <= built for path in PACKAGE.rglob("*.*") if path.suffix != ".pyc")
