"""`mazepress check`."""

from pathlib import Path

from mazepress.cli.messages import FAILED, say, say_all, show, table
from mazepress.config.load import load_config
from mazepress.freshness import why_stale
from mazepress.inputs import recording
from mazepress.output.ownership import read_manifest
from mazepress.preflight.report import NOT_EXAMINED
from mazepress.verify import verify


def check_config(config: Path, output: Path) -> int:
    with recording():
        spec = load_config(config)
        folder = output / spec.name
        reason = why_stale(spec, folder)
    manifest = read_manifest(folder)
    if reason or not manifest:
        say(f"{reason} Run `mazepress build {config}` first.")
        return FAILED
    if "pdf" not in spec.formats:
        say(f"{config} builds no PDF, so there is nothing to prove. Add pdf to its `formats`.")
        return 0

    try:
        report = verify(spec, folder, manifest)
    except (LookupError, TypeError, ValueError, ArithmeticError):
        say(f"The manifest or a PDF in {folder} is damaged. Run `mazepress build {config}` again.")
        return FAILED
    failed = {failure.rule for failure in report.failures}
    show(f"{folder}: {'FAILED' if failed else 'passed'}")
    rows = [("FAILED" if rule in failed else "ok", rule, about) for rule, about in report.rules.items()]
    show(table([*rows, ("", "not examined", NOT_EXAMINED)]))
    say_all(report.failures)
    return FAILED if failed else 0
