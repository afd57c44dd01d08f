"""Sets an SVG's live text in mazepress's own faces. stand_in_font.py says how, and why."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from mazepress.base.inputs import FontFiles
from mazepress.errors import Invalid
from mazepress.frozen import frozen
from mazepress.graphics.svg_file.faces import KnownFaces, Request
from mazepress.graphics.svg_file.stand_in_font import FAMILY, StandInFont
from mazepress.graphics.svg_file.styles import Style, StyleSheet, tag_of
from mazepress.text.shaping import Cluster, Line
from mazepress.text.unicode import is_right_to_left

HOLDING_TEXT = ("text", "tspan", "textPath", "a")
FLOWED_TEXT = ("flowRoot", "foreignObject")
"""resvg would leave these out."""
PLACES = ("x", "y", "dx", "dy", "rotate")
FROM_THE_RIGHT, NO_LIGATURE, FILLER = "\u202e", "\u200c", "\u200d"
MIRRORED_ANCHORS = {"start": "end", "end": "start"}


class Words(NamedTuple):
    font: StandInFont
    missing_faces: list[str]


@frozen
class _Piece:
    """The characters between two tags."""

    element: Element
    part: Literal["text", "tail"]
    style: Style
    starts_a_line: bool
    lists: set[str]
    """Those of PLACES that are given letter by letter."""

    @property
    def text(self) -> str:
        return re.sub(r"[\t\n\r\u2028\u2029]", " ", getattr(self.element, self.part) or "")


def set_words(root: Element, fonts: FontFiles) -> Words:
    """Rewrites the tree's text for the font that it returns."""
    font, missing = StandInFont(), []
    if not any(tag_of(element) in ("text", *FLOWED_TEXT) for element in root.iter()):
        return Words(font, [])
    sheet = StyleSheet(root)
    known = KnownFaces(sheet.font_faces, fonts)
    for pieces in _lines(list(_pieces([root], {}, sheet))):
        from_the_right = _is_laid_from_the_right(pieces)
        for piece in pieces:
            request = Request.of(piece.style)
            line = _shaped(piece, request, known, from_the_right)
            if piece.text.strip():
                missing.append(request.missing_face({cluster.face for cluster in line.clusters}, known))
            _replace_text(piece, font.characters_for(line, request.is_italic), from_the_right)
    return Words(font, list(dict.fromkeys(filter(None, missing))))


def _is_laid_from_the_right(pieces: list[_Piece]) -> bool:
    """Shaping puts the letters of one piece in order. The order of several pieces is left to resvg."""
    texts = [piece.text for piece in pieces if piece.text.strip()]
    return pieces[0].style.get("direction") == "rtl" or (len(texts) > 1 and is_right_to_left("".join(texts)))


def _shaped(piece: _Piece, request: Request, known: KnownFaces, from_the_right: bool) -> Line:
    text, spacing = piece.text, piece.style.get("letter-spacing", "")
    if piece.lists or re.search("[1-9]", spacing):
        text = re.sub("f(?=[a-z])", f"f{NO_LIGATURE}", text)
    try:
        return known.typeface(request).shape(text, from_the_right)
    except Invalid:
        return known.typeface(known.with_the_books(request)).shape(text, from_the_right)


def _replace_text(piece: _Piece, stand_ins: list[tuple[Cluster, str]], from_the_right: bool) -> None:
    """`stand_ins` run from left to right."""
    characters = [
        # A list of places has one for every character, so a ligature is filled up to its old length.
        character + FILLER * (len(cluster.text.replace(NO_LIGATURE, "")) - 1 if piece.lists else 0)
        for cluster, character in stand_ins
    ]
    if "x" in piece.lists:  # its places are in the order of reading
        text = "".join(reversed(characters) if is_right_to_left(piece.text) else characters)
    elif from_the_right:
        text = re.sub("^ *(?=[^ ])", rf"\g<0>{FROM_THE_RIGHT}", "".join(reversed(characters)))
    else:
        text = "".join(characters)
    setattr(piece.element, piece.part, text)


def _lines(pieces: list[_Piece]) -> list[list[_Piece]]:
    lines: list[list[_Piece]] = []
    for piece in pieces:
        if piece.starts_a_line:
            lines.append([])
        lines[-1].append(piece)
    return lines


def _pieces(lineage: list[Element], inherited: Style, sheet: StyleSheet) -> Iterator[_Piece]:
    """Those of the last element of `lineage`, and of all that is inside it, in reading order."""
    element, tag, tags = lineage[-1], tag_of(lineage[-1]), [tag_of(one) for one in lineage]
    style = sheet.style_of(lineage, inherited)
    if style.get("display") == "none" or ("text" in tags and tag not in HOLDING_TEXT):
        return
    if tag in FLOWED_TEXT and "switch" not in tags and "".join(element.itertext()).strip():
        raise Invalid(
            "unprintable-text", "Some of it flows in a box, which is no part of plain SVG. Export the file as PDF."
        )
    is_text = "text" in tags
    lists = {name for one in lineage for name in PLACES if re.search(r"\S[\s,]+\S", one.get(name, ""))}
    if is_text:
        _leave_only_the_stand_in(element, style)
        starts_a_line = tag in ("text", "textPath") or "x" in element.attrib or "y" in element.attrib
        yield _Piece(element, "text", style, starts_a_line, lists)
    for child in element:
        yield from _pieces([*lineage, child], style, sheet)
        if is_text:
            yield _Piece(child, "tail", style, False, lists)


def _leave_only_the_stand_in(element: Element, style: Style) -> None:
    added = f"font-family:{FAMILY}"
    if style.get("direction") == "rtl":  # resvg does not know that such a line starts at its right end
        added += f";text-anchor:{MIRRORED_ANCHORS.get(style.get('text-anchor', 'start'), 'middle')}"
    element.set("style", ";".join(filter(None, [element.get("style", "").strip("; \t\n"), added])))
