"""`mazepress build`, once or on every save."""

import os
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from mazepress.api import PlannedBuild, build_planned, plan_for
from mazepress.cli.messages import attempt, say, show
from mazepress.cli.progress import progress_bar
from mazepress.cli.summary import summary
from mazepress.core.reading import load_for_a_build
from mazepress.errors import SourceLocation
from mazepress.host.disk import Disk
from mazepress.host.freshness import is_up_to_date
from mazepress.host.ownership import refuse_another_books_folder
from mazepress.host.workers import Crew


@dataclass
class Builder:
    configs: list[Path]
    output: Path
    crew: Crew
    if_changed: bool
    preview: bool
    disks: dict[Path, Disk] = field(default_factory=dict)
    """By config: each knows the files that its book was made from."""
    opened: set[Path] = field(default_factory=set)

    def __post_init__(self) -> None:
        seen: dict[str, Path] = {}
        for config in self.configs:
            if (other := seen.setdefault(config.stem.casefold(), config)) != config:
                SourceLocation(str(config)).refuse(
                    "folder-taken", f"This and {other} would be built into one folder. Rename one of them."
                )

    def build_all(self, configs: list[Path] | None = None) -> int:
        """Every config is read before any is built, so that a mistake in one leaves all output as it is."""
        plans: list[PlannedBuild] = []
        status = max([attempt(partial(self._plan, config, plans)) for config in configs or self.configs])
        return status or max([attempt(partial(self._build, one)) for one in plans], default=0)

    def watch(self) -> int:
        changed = self.configs
        try:
            while True:
                with self.crew:  # no worker waits for the next save
                    for config in changed:
                        self.build_all([config])
                self.if_changed = False
                say("Watching for changes. Ctrl-C stops.")
                changed = self._wait()
        except KeyboardInterrupt:
            return 0

    def _plan(self, config: Path, plans: list[PlannedBuild]) -> None:
        self.disks[config] = Disk()
        inputs = self.disks[config].inputs()
        book = load_for_a_build(config, inputs)
        if self.preview:
            book = replace(book, formats=tuple(sorted({*book.formats, "html"})))
        folder = self.output / book.name
        refuse_another_books_folder(folder, config)
        if self.if_changed and is_up_to_date(book, inputs, folder):
            say(f"{folder} is up to date.")
            self._open(folder)
        else:
            plans.append(plan_for(book, inputs, self.output))

    def _build(self, planned: PlannedBuild) -> None:
        for note in planned.plan.notes:
            say(note.message)
        with progress_bar() as progress:
            built = build_planned(planned, self.crew.runner(progress))
        show(summary(planned.plan.book, built))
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

        folders = {path.resolve().parent for disk in self.disks.values() for path in disk.paths}
        existing = [folder for folder in folders if os.path.isdir(folder)] or [Path.cwd()]
        for _ in watchfiles.watch(*existing, recursive=False, rust_timeout=500, yield_on_timeout=True):
            changed = [config for config, disk in self.disks.items() if any(map(disk.has_changed, disk.paths))]
            if changed:
                return changed
        raise KeyboardInterrupt
