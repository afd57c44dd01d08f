"""Finds what can be chosen by looking in folders, so that a new choice is one new file."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol, TypeVar

PACKAGE = Path(__file__).parent.parent
DATA = PACKAGE / "data"
PAGE_STYLES = DATA / "pages.yaml"
PICTURE_PAINTS = DATA / "art" / "paints.yaml"
LOOK_ALIKES = DATA / "art" / "look_alikes.yaml"
OUR_OWN = "toon-"
"""Before a name, it asks for our own drawing, even where Noto Emoji has one of that name."""
SECOND_POSE = "-cheering"
"""Ends the name of one more file of each character."""


class Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=Named)


def discover(package: str, kind: type[Entry]) -> dict[str, Entry]:
    """Every instance of `kind` that the package's modules define, by name."""
    return dict(sorted({value.name: value for value in _values_in(package) if isinstance(value, kind)}.items()))


def discover_classes(package: str, base: type[Entry]) -> dict[str, type[Entry]]:
    """Every subclass of `base` that the package's modules offer, by name."""
    found = (value for value in _values_in(package) if isinstance(value, type) and issubclass(value, base))
    return dict(sorted({vars(one)["name"]: one for one in found if "name" in vars(one)}.items()))


def _values_in(package: str) -> Iterator[object]:
    for module in pkgutil.iter_modules(import_module(package).__path__):
        yield from vars(import_module(f"{package}.{module.name}")).values()


def is_built_in(path: Path) -> bool:
    return path.is_relative_to(DATA / "art") and ".." not in path.parts and path.is_file()


def _home_of_layouts_and_starters() -> Path:
    """An installed wheel has them among its data; a clone has them at its top."""
    return DATA if (DATA / "layouts").is_dir() else PACKAGE.parent.parent


@cache
def _listed(folder: Path, pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob(pattern))}


def layout_files() -> dict[str, Path]:
    return _listed(_home_of_layouts_and_starters() / "layouts", "*.yaml")


def starter_files() -> dict[str, Path]:
    return _listed(_home_of_layouts_and_starters() / "configs", "*.yaml")


def language_files() -> dict[str, Path]:
    return _listed(DATA / "languages", "*.yaml")


def shape_files() -> dict[str, Path]:
    return _listed(DATA / "art" / "shapes", "*.svg")


def engraving_files() -> dict[str, Path]:
    return _listed(DATA / "art" / "engravings", "*.svg")


def marker_folders() -> dict[str, Path]:
    return _listed(DATA / "art" / "markers", "*-*")


def theme_files() -> dict[str, Path]:
    return _listed(DATA / "themes", "*.yaml")


def cartoon_files() -> dict[str, Path]:
    return _listed(DATA / "art" / "cartoons", "*/*.svg")


def scene_files() -> dict[str, Path]:
    return _listed(DATA / "scenes", "*.yaml")
