"""Fonts: their widths and outlines, and which text they can print."""

import hashlib
import io
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fontpkg_fira_sans
from fontTools.ttLib import TTFont

from mazepress.base.outlines import Outline, trace_glyph
from mazepress.errors import Invalid

# Blocks whose letters change form or order with their neighbours: Indic to Myanmar, Khmer, Mongolian, and kin.
SHAPED_BLOCKS = ((0x0900, 0x109F), (0x1700, 0x18AF), (0x1900, 0x1C4F), (0xA800, 0xAAFF), (0x11000, 0x11FFF))
NO_EMBEDDING = 0x0002


class Face:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data
        self.digest = hashlib.sha256(data).hexdigest()[:12]
        self._font = TTFont(io.BytesIO(data))
        self.units: int = self._font["head"].unitsPerEm
        self._glyphs: dict[int, str] = self._font.getBestCmap()
        metrics = self._font["hmtx"].metrics
        self.advances: dict[str, int] = {chr(code): metrics[glyph][0] for code, glyph in self._glyphs.items()}

    def __repr__(self) -> str:
        return f"Face({self.digest})"

    def width(self, text: str, size: float) -> float:
        return sum(self.advances[character] for character in text) * size / self.units

    def outline(self, character: str) -> Outline:
        """In font units, with y upward."""
        return trace_glyph(self._font.getGlyphSet(), self._glyphs[ord(character)])

    def has(self, text: str) -> bool:
        return all(character in self.advances for character in text.replace("\n", ""))

    def require(self, text: str) -> None:
        """Refuses text that would print as a box, a gap or in the wrong order."""
        for character in dict.fromkeys(text.replace("\n", "")):
            code = ord(character)
            shown = f'"{character}" ' if character.isprintable() else ""
            named = f"{shown}(U+{code:04X} {unicodedata.name(character, 'control character')})"
            if unicodedata.bidirectional(character) in ("R", "AL", "AN", "RLE", "RLO", "RLI"):
                raise Invalid(f"{named} runs right to left, which cannot be typeset. Use another script.")
            if unicodedata.combining(character) or any(low <= code <= high for low, high in SHAPED_BLOCKS):
                raise Invalid(f"{named} needs shaping, which cannot be typeset. Write the text without it.")
            if character not in self.advances or unicodedata.category(character) == "Cc":
                raise Invalid(
                    f"The font {self.name} has no {named}. Remove it, or set `font` to a TTF file that has it."
                )


@dataclass(frozen=True)
class Fonts:
    body: Face
    heading: Face
    is_default: bool = False

    @property
    def display(self) -> Face:
        """For the largest words. Loaded on demand, since most pages have none."""
        return default_face("Black") if self.is_default else self.heading


def default_font_file(weight: str) -> Path:
    return Path(fontpkg_fira_sans.ROOT, "files", f"FiraSans-{weight}.ttf")


@cache
def default_face(weight: str) -> Face:
    return Face("Fira Sans", default_font_file(weight).read_bytes())


def default_fonts() -> Fonts:
    return Fonts(default_face("Regular"), default_face("Bold"), is_default=True)


def load_fonts(path: Path, data: bytes) -> Fonts:
    try:
        face = Face(path.name, data)
        tables = TTFont(io.BytesIO(data))
        is_truetype = all(tables[tag] is not None for tag in ("glyf", "name", "post")) and not tables.flavor
        rights = tables["OS/2"].fsType if "OS/2" in tables else 0
    except Exception:  # a damaged font fails in fontTools with almost any type of error
        is_truetype = False
    if not is_truetype:
        raise Invalid(f"{path} is not a TrueType font. Use the font's .ttf file.")
    if rights & 0x030F == NO_EMBEDDING or rights & 0x0300:
        raise Invalid(f"The licence in {path} forbids embedding it in a PDF. Choose another font.")
    return Fonts(face, face)
