"""A progress bar that appears only when a build or a check turns out to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from mazepress.base.running import Progress
from mazepress.cli.messages import say

PATIENCE = 0.7
SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Where standard error is a log, it gets a plain line now and then instead."""
    is_terminal = sys.stderr.isatty()
    due = time.monotonic() + (PATIENCE if is_terminal else SECONDS_BETWEEN_LINES)
    bar: Any = None
    tasks: dict[str, int] = {}

    def report(stage: str, done: int, total: int | None) -> None:
        nonlocal due, bar
        if time.monotonic() < due:
            return
        if not is_terminal:
            due = time.monotonic() + SECONDS_BETWEEN_LINES
            say(f"{stage}: {done} of {total}" if total else f"{stage}: {done} files")
            return
        if bar is None:
            from rich import console, progress

            bar = stack.enter_context(progress.Progress(console=console.Console(stderr=True), transient=True))
        if stage not in tasks:
            tasks[stage] = bar.add_task(stage, total=total)
        bar.update(tasks[stage], completed=done)

    with ExitStack() as stack:
        yield report
