"""The page's own fonts, cut from those that the books are set in."""

import io
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from mazepress.graphics.library import WEIGHT, picture_names
from mazepress.text.fallback import SEMI_BOLD, fira_file

EUROPEAN = [*range(0x20, 0x250), *range(0x370, 0x500), *range(0x2010, 0x2030)]
"""The browser has its own fonts for other scripts."""


def write_fonts(folder: Path) -> None:
    folder.mkdir()
    fredoka = files("fontpkg_fredoka") / "files" / "Fredoka[wdth,wght].ttf"
    drawings = files("manimgx_fonts") / "NotoEmoji[wght].ttf"
    _write_subset(folder / "body.woff", fira_file("Regular").read_bytes(), EUROPEAN)
    _write_subset(folder / "body-bold.woff", fira_file("SemiBold").read_bytes(), EUROPEAN)
    _write_subset(folder / "display.woff", fredoka.read_bytes(), EUROPEAN, SEMI_BOLD)
    _write_subset(folder / "pictures.woff", drawings.read_bytes(), map(ord, picture_names().values()), WEIGHT)


def _write_subset(target: Path, data: bytes, characters: Iterable[int], weight: int | None = None) -> None:
    face, wanted = hb.Face(data), hb.SubsetInput()
    wanted.unicode_set.update(list(characters))
    if weight:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", weight)
    font = TTFont(io.BytesIO(hb.subset(face, wanted).blob.data), recalcTimestamp=False)
    font.flavor = "woff"
    font.save(target)
