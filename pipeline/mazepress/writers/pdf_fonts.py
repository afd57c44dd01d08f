"""Embeds a subset of a face in a PDF, with the text that each glyph stands for."""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazepress.text.faces import Face, subset_tag

GLYPH_SPACE = 1000
SYMBOLIC = 4
MAPPINGS_A_BLOCK = 100
TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFace:
    """A glyph may stand for several texts, as Arabic letters that differ only in their dots do.

    A PDF font can give it only one. So there are as many fonts as that takes, all sharing one subset.
    """

    def __init__(self, name: str, face: Face, uses: Iterable[tuple[int, str]]) -> None:
        """`uses` are glyphs, each with a text that it stands for."""
        self._name, self._face = name, face
        self._meanings: dict[int, list[str]] = {}
        for glyph, text in sorted(set(uses)):
            self._meanings.setdefault(glyph, []).append(text)
        self._subset = face.subset(self._meanings)

    def font_for(self, glyph: int, text: str) -> str:
        return f"{self._name}.{self._meanings[glyph].index(text)}"

    def code(self, glyph: int) -> str:
        return f"{self._subset.glyph_numbers[glyph]:04X}"

    def width(self, glyph: int) -> int:
        return self._in_glyph_space(self._face.advance(glyph))

    def resources(self, document: Any) -> dict[str, Any]:
        base_font = pdfdoc.PDFName(f"{subset_tag(self._subset)}+{self._face.postscript_name}")
        shared = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": base_font,
            "Encoding": "/Identity-H",
            "DescendantFonts": pdfdoc.PDFArray([_stored(document, self._descendant(document, base_font))]),
        }
        return {
            f"{self._name}.{rank}": _stored(document, shared | {"ToUnicode": _stream(document, self._to_unicode(rank))})
            for rank in range(max(map(len, self._meanings.values())))
        }

    def _descendant(self, document: Any, base_font: str) -> dict[str, Any]:
        system = {"Registry": pdfdoc.PDFString("Adobe"), "Ordering": pdfdoc.PDFString("Identity"), "Supplement": 0}
        widths = " ".join(f"{self._subset.glyph_numbers[glyph]} [{self.width(glyph)}]" for glyph in self._meanings)
        font = {
            "Type": "/Font",
            "BaseFont": base_font,
            "CIDSystemInfo": pdfdoc.PDFDictionary(system),
            "FontDescriptor": _stored(document, self._descriptor(document, base_font)),
            "W": f"[{widths}]",
        }
        if self._subset.is_cff:
            return font | {"Subtype": "/CIDFontType0"}
        return font | {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}

    def _descriptor(self, document: Any, base_font: str) -> dict[str, Any]:
        inks = list(filter(None, map(self._face.ink, self._meanings))) or [(0, 0, 0, 0)]
        lefts, bottoms, rights, tops = zip(*inks, strict=True)
        box = [self._in_glyph_space(side) for side in (min(lefts), min(bottoms), max(rights), max(tops))]
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": base_font,
            "Flags": SYMBOLIC,
            "FontBBox": pdfdoc.PDFArray(box),
            "ItalicAngle": 0,
            "Ascent": box[3],
            "Descent": min(0, box[1]),
            "CapHeight": box[3],
            "StemV": round(self._face.weight / 5),
        }
        data = self._subset.data
        if self._subset.is_cff:
            return descriptor | {"FontFile3": _stream(document, data, Subtype="/CIDFontType0C")}
        return descriptor | {"FontFile2": _stream(document, data, Length1=len(data))}

    def _to_unicode(self, rank: int) -> bytes:
        meanings = {glyph: texts[rank] for glyph, texts in self._meanings.items() if rank < len(texts)}
        pairs = [f"<{self.code(glyph)}> <{in_utf_16(text)}>" for glyph, text in meanings.items()]
        blocks = (pairs[start : start + MAPPINGS_A_BLOCK] for start in range(0, len(pairs), MAPPINGS_A_BLOCK))
        lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
        return (TO_UNICODE % "\n".join(lines)).encode()

    def _in_glyph_space(self, length: int) -> int:
        return round(length * GLYPH_SPACE / self._face.units)


def in_utf_16(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()


def _stored(document: Any, entries: dict[str, Any]) -> Any:
    return document.Reference(pdfdoc.PDFDictionary(entries))


def _stream(document: Any, data: bytes, **entries: object) -> Any:
    return document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data, filters=[pdfdoc.PDFZCompress]))
