"""Joins the page's JavaScript modules into one script, since the page must be a single file."""

import re
from pathlib import Path

IMPORT = re.compile(r'^import \{[\w\s,]+\} from "([./\w]+)";\n', re.MULTILINE)


def joined_script(entry: Path) -> str:
    """Each module follows those that it imports. They then share one scope, so no two may declare the same name."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module in sources:
            return
        source = module.read_text("utf-8")
        for imported in IMPORT.findall(source):
            add((module.parent / imported).resolve())
        sources[module] = IMPORT.sub("", source)

    add(entry.resolve())
    return "\n".join(sources.values())
