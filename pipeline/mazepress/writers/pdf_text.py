"""Writes shaped lines into a PDF so that they can be searched and copied."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from mazepress.graphics.marks import Path
from mazepress.graphics.typesetting import outline_of
from mazepress.text.faces import Face
from mazepress.text.shaping import Cluster, Glyph, Line
from mazepress.text.unicode import RIGHT_TO_LEFT
from mazepress.writers.pdf_fonts import GLYPH_SPACE, EmbeddedFace, in_utf_16

OPERATORS = str.maketrans({"M": "%s %s m\n", "L": "%s %s l\n", "C": "%s %s %s %s %s %s c\n", "Z": "h\n"})


def path_operators(path: Path) -> str:
    return path.written(OPERATORS)


class _Letter(NamedTuple):
    """A cluster, parted into the glyphs that are set as text and the marks that are drawn.

    Readers misplace or repeat the text of a mark that floats over another glyph. Drawn as an outline it has none.
    """

    face: Face
    text: str
    glyphs: tuple[Glyph, ...]
    marks: tuple[Glyph, ...]

    @classmethod
    def of(cls, cluster: Cluster) -> "_Letter":
        face, text, glyphs = cluster
        if len(glyphs) == 1:
            return cls(face, text, glyphs, ())
        spacing = tuple(glyph for glyph in glyphs if face.advance(glyph.number)) or glyphs[:1]
        return cls(face, text, spacing, tuple(glyph for glyph in glyphs if glyph not in spacing))

    @property
    def meaning(self) -> str:
        """Of each of its glyphs. Where there are several, the page spells the whole text out beside them."""
        return self.text if len(self.glyphs) == 1 else self.text[0]


class TextWriter:
    """Made from all of a document's lines at once, since a subset numbers its glyphs anew."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._letters = {line: [_Letter.of(cluster) for cluster in line.clusters] for line in dict.fromkeys(lines)}
        uses: dict[Face, set[tuple[int, str]]] = {}
        for letters in self._letters.values():
            for letter in letters:
                uses.setdefault(letter.face, set()).update((glyph.number, letter.meaning) for glyph in letter.glyphs)
        self._faces = {face: EmbeddedFace(f"T{number}", face, uses[face]) for number, face in enumerate(uses, 1)}
        characters = {character for line in self._letters for character in line.text}
        self._has_two_directions = any(
            unicodedata.bidirectional(character) in RIGHT_TO_LEFT for character in characters
        )

    def resources(self, document: Any) -> dict[str, Any]:
        return {name: font for face in self._faces.values() for name, font in face.resources(document).items()}

    def operators(self, line: Line, size: float) -> str:
        """They show the line at the origin."""
        letters = self._letters[line]
        shown = f"BT {' '.join(self._text(letters, size))} ET"
        if self._has_two_directions:
            # Readers differ on the order of such text, so `check` is told the order in which it is read.
            shown = f"/Line <</Text <{line.text.encode().hex()}>>> BDC {shown} EMC"
        accents = [Cluster(letter.face, "", letter.marks) for letter in letters if letter.marks]
        if accents and (marks := outline_of(accents)).verbs:
            shown += f" /Accents BMC {path_operators(Path(marks.verbs, marks.points * (size, -size)))}f EMC"
        return shown

    def _text(self, letters: list[_Letter], size: float) -> Iterator[str]:
        for is_simple, group in groupby(letters, key=lambda letter: len(letter.glyphs) == 1):
            stretch = list(group)
            if is_simple:
                yield from self._glyphs(stretch, size)
                continue
            for letter in stretch:
                yield f"/Span <</ActualText <FEFF{in_utf_16(letter.text)}>>> BDC"
                yield from self._glyphs([letter], size)
                yield "EMC"

    def _glyphs(self, letters: list[_Letter], size: float) -> Iterator[str]:
        """One operator for each stretch in one font and at one height, with the kerning as gaps within it."""
        placed = [
            (self._faces[letter.face], self._faces[letter.face].font_for(glyph.number, letter.meaning), glyph)
            for letter in letters
            for glyph in letter.glyphs
        ]
        for (face, font, height), group in groupby(placed, key=lambda one: (one[0], one[1], one[2].y)):
            stretch = [glyph for _, _, glyph in group]
            pen, codes = stretch[0].x * GLYPH_SPACE, ""
            for number, x, _ in stretch:
                if gap := round(pen - x * GLYPH_SPACE):
                    codes += f">{gap}<"
                codes += face.code(number)
                pen += face.width(number) - gap
            yield f"/{font} {size:g} Tf 1 0 0 1 {stretch[0].x * size:.3f} {height * size:.3f} Tm [<{codes}>] TJ"
