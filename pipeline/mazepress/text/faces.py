"""One face of a font file at one weight: its glyphs, their outlines, and subsets of it."""

import hashlib
import io
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from mazepress.base.outlines import Outline, OutlinePen
from mazepress.errors import Invalid

REGULAR, BOLD, BLACK = 400, 700, 900
WOFF_SIGNATURES = (b"wOFF", b"wOF2")
NO_EMBEDDING = 0x0002
OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
ONLY_FOR_SHAPING = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "vhea", "vmtx", "VORG")


class Subset(NamedTuple):
    data: bytes
    """A TrueType file, or a bare CFF table."""
    is_cff: bool
    glyph_numbers: dict[int, int]
    """By each glyph's number in the whole face."""


class Face:
    def __init__(self, stored: Any, weight: float | None = None) -> None:
        """`weight` sets a variable face. Others have only their own."""
        self._stored, self.font = stored, hb.Font(stored)
        self.family: str = stored.get_name(16) or stored.get_name(1) or "Font"
        self.units: int = stored.upem
        self.is_variable = False
        for axis in stored.axis_infos:
            if axis.tag == "wght" and weight:
                self.font.set_variation("wght", min(max(weight, axis.min_value), axis.max_value))
                self.is_variable = True
        self.weight: float = self.font.get_style_value(hb.StyleTag.WEIGHT)
        self._outlines: dict[int, Outline] = {}
        self._inks: dict[int, tuple[int, int, int, int] | None] = {}

    @cached_property
    def postscript_name(self) -> str:
        name = f"{self.family}-{self.weight:.0f}" if self.is_variable else self._stored.get_name(6) or self.family
        return "".join(letter for letter in name if letter.isascii() and (letter.isalnum() or letter == "-")) or "Font"

    @cached_property
    def digest(self) -> bytes:
        """What tells it from every other face."""
        return hashlib.sha256(self._stored.blob.data).digest() + f"{self._stored.index} {self.weight}".encode()

    @property
    def is_italic(self) -> bool:
        return bool(self.font.get_style_value(hb.StyleTag.ITALIC))

    def at_weight(self, weight: float) -> "Face":
        return Face(self._stored, weight) if self.is_variable else self

    def has(self, character: str) -> bool:
        return self.font.get_nominal_glyph(ord(character)) is not None

    def advance(self, glyph: int) -> int:
        return int(self.font.get_glyph_h_advance(glyph))

    def ink(self, glyph: int) -> tuple[int, int, int, int] | None:
        """Left, bottom, right and top, in font units with y upward. None for a space."""
        if glyph not in self._inks:
            left, top, width, height = self.font.get_glyph_extents(glyph) or (0, 0, 0, 0)
            self._inks[glyph] = (left, top + height, left + width, top) if width else None
        return self._inks[glyph]

    def outline(self, glyph: int) -> Outline:
        """In font units, with y upward."""
        if glyph not in self._outlines:
            self.font.draw_glyph_with_pen(glyph, pen := OutlinePen())
            self._outlines[glyph] = (pen.verbs, pen.points)
        return self._outlines[glyph]

    def subset(self, glyphs: Iterable[int]) -> Subset:
        request, flags = hb.SubsetInput(), hb.SubsetFlags
        request.glyph_set.update(set(glyphs))
        request.flags = flags.NO_LAYOUT_CLOSURE | flags.NO_HINTING | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        request.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in ONLY_FOR_SHAPING})
        for axis, value in zip(self._stored.axis_infos, self.font.get_var_coords_design() or [], strict=False):
            request.pin_axis_location(self._stored, axis.tag, value)
        try:
            plan = hb.SubsetPlan(self._stored, request)
            face = plan.execute()
        except RuntimeError:
            raise Invalid("unusable-font", f"{self.family} cannot be embedded in a PDF. Choose another font.") from None
        is_cff = "CFF " in face.table_tags
        data = (face.reference_table("CFF ") if is_cff else face.blob).data
        return Subset(data, is_cff, dict(plan.old_to_new_glyph_mapping.items()))


def built_in_face(path: Path, weight: float | None = None, index: int = 0) -> Face:
    return Face(hb.Face(hb.Blob.from_file_path(path), index), weight)


@lru_cache(maxsize=16)
def faces_in(path: Path, data: bytes) -> list[Face]:
    """All that a user's file holds."""
    blob = hb.Blob(_unpacked(data) if data[:4] in WOFF_SIGNATURES else data)
    stored = [hb.Face(blob, index) for index in range(hb.Face(blob).count)]
    usable = [face for face in stored if OUTLINE_TABLES & set(face.table_tags) and len(face.unicodes)]
    if not usable:
        raise Invalid("unusable-font", f"{path} is not a font with outlines. Use a .ttf, .otf, .ttc or .woff file.")
    for face in usable:
        rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
        if rights & 0x030F == NO_EMBEDDING or rights & 0x0300:
            raise Invalid("unusable-font", f"The licence in {path} forbids embedding it in a PDF. Choose another font.")
    return [Face(face, REGULAR) for face in usable]


def _unpacked(woff: bytes) -> bytes:
    """Nothing, if the file is damaged."""
    from fontTools.ttLib import TTFont

    plain = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(woff), recalcTimestamp=False)
        font.flavor = None
        font.save(plain)
    except Exception:  # a damaged font fails in fontTools with almost any type of error
        return b""
    return plain.getvalue()


def subset_tag(subset: Subset) -> str:
    """The six capitals that begin a subset's name in a PDF."""
    return "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(subset.data).digest()[:6])
