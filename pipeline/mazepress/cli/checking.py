"""`mazepress check`."""

from pathlib import Path

from mazepress.cli.messages import FAILED, say, say_all, show, table
from mazepress.cli.progress import progress_bar
from mazepress.config.load import load_config
from mazepress.core.checking import check_files
from mazepress.host.disk import Disk
from mazepress.host.freshness import why_stale
from mazepress.host.workers import Crew
from mazepress.preflight.report import NOT_EXAMINED


def check_config(config: Path, output: Path, crew: Crew) -> int:
    inputs = Disk().inputs()
    book = load_config(config, inputs)
    folder = output / book.name
    if reason := why_stale(book, inputs, folder):
        say(f"{reason} Run `mazepress build {config}` first.")
        return FAILED
    if "pdf" not in book.formats:
        say(f"{config} builds no PDF, so there is nothing to prove. Add pdf to its `formats`.")
        return 0

    try:
        with progress_bar() as progress:
            report = check_files(book, lambda name: (folder / name).read_bytes(), crew.runner(progress), inputs)
    except (LookupError, TypeError, ValueError, ArithmeticError):
        say(f"The manifest or a PDF in {folder} is damaged. Run `mazepress build {config}` again.")
        return FAILED
    failed = {failure.rule for failure in report.failures}
    show(f"{folder}: {'FAILED' if failed else 'passed'}")
    rows = [("FAILED" if rule in failed else "ok", rule, about) for rule, about in report.rules.items()]
    show(table([*rows, ("", "not examined", NOT_EXAMINED)]))
    say_all(report.failures)
    return FAILED if failed else 0
