"""The site's page of licences, and the sources that must travel with it. Packing and bundling drop both."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import yaml

from builder.folders import NOTICES, STUDIO, WHEELS
from builder.packs import zipped

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
TOOLS_IN_THE_SITE = (
    "rolldown",
    "vite",
    *(f"workbox-{part}" for part in ("core", "precaching", "routing", "strategies")),
)
"""package-lock.json counts these as tools, but they put code of their own into the site."""


class Part(NamedTuple):
    """Something inside a package that is under a licence of its own."""

    name: str
    licences: list[str]
    holder: str


@dataclass
class Package:
    name: str
    version: str
    texts: dict[str, str]
    """Its own licence files, by name."""
    parts: list[Part] = field(default_factory=list)
    about: str = ""
    source: str = ""
    """The file in the site that holds its source."""


def write_licences(folder: Path) -> None:
    folder.mkdir(parents=True)
    known = yaml.safe_load((NOTICES / "parts.yaml").read_text("utf-8"))
    groups = {"Python libraries and fonts": list(_wheels()), "Scripts and programs": list(_scripts())}
    packages = [package for group in groups.values() for package in group]
    for package in packages:
        _complete(package, known.get(package.name, {}), folder)
    used = sorted({licence for package in packages for part in package.parts for licence in part.licences})
    template = jinja2.Template((NOTICES / "page.html.jinja").read_text("utf-8"), autoescape=True, trim_blocks=True)
    page = template.render(
        groups=groups, licences={name: (NOTICES / f"{name}.txt").read_text("utf-8") for name in used}
    )
    (folder / "licences.html").write_text(page, "utf-8")


def _complete(package: Package, known: dict[str, Any], folder: Path) -> None:
    """Adds what parts.yaml knows of it."""
    package.about = known.get("about", "").format(version=package.version)
    for name, (licence, holder) in known.get("parts", {}).items():
        package.parts.append(Part(name, licence.split(" WITH "), holder))
    for name in known.get("leave_out", []):
        del package.texts[name]
    if not package.texts and not package.parts:
        raise SystemExit(f"{package.name} brings no licence file. Add its licence to studio/notices/parts.yaml.")
    if "source" in known:
        package.source = f"{package.name}-source.zip"
        sources = sorted((WHEELS / known["source"]).rglob("*.py"))
        contents = {path.relative_to(WHEELS).as_posix(): path.read_bytes() for path in sources}
        contents |= {name: text.encode() for name, text in package.texts.items()}
        (folder / package.source).write_bytes(zipped(contents))


def _wheels() -> Iterator[Package]:
    for wheel in sorted(distributions(path=[str(WHEELS)]), key=lambda wheel: wheel.name.lower()):
        (about,) = {WHEELS / file.parts[0] for file in wheel.files or [] if file.parts[0].endswith(".dist-info")}
        crates = [part for bill in about.glob("sboms/*.json") for part in _crates(bill)]
        yield Package(wheel.name.lower().replace("_", "-"), wheel.version, _texts(about, about.rglob("*")), crates)


def _crates(bill: Path) -> Iterator[Part]:
    """From a wheel's bill of materials. Of a choice of licences, Apache comes first: it needs no copyright line."""
    for crate in json.loads(bill.read_text("utf-8"))["components"]:
        if crate["scope"] != "required":
            continue
        choices = [sorted(re.findall(r"[\w.-]+", offer)) for offer in crate["licenses"][0]["expression"].split(" AND ")]
        taken = [next((name for name in names if (NOTICES / f"{name}.txt").exists()), names[0]) for names in choices]
        yield Part(crate["name"], taken, re.sub(r" <.*?>", "", crate.get("author", "its authors")))


def _scripts() -> Iterator[Package]:
    for place, locked in json.loads((STUDIO / "package-lock.json").read_text("utf-8"))["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if name in TOOLS_IN_THE_SITE or (name and not locked.get("dev")):
            yield Package(name, locked["version"], _texts(STUDIO / place, (STUDIO / place).iterdir()))


def _texts(home: Path, paths: Iterable[Path]) -> dict[str, str]:
    files = {path.relative_to(home).as_posix(): path for path in sorted(paths) if path.is_file()}
    return {name: path.read_text("utf-8", "replace") for name, path in files.items() if LICENCE_FILE.search(name)}
