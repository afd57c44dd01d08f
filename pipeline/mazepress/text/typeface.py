"""A stack of faces at one weight: the user's, then the built-in ones."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, groupby

from mazepress.text.accents import places_accents
from mazepress.text.faces import Face
from mazepress.text.fallback import emoji, fallbacks, fira, script_of
from mazepress.text.shaping import SHARED_SCRIPTS, Line, is_invisible, shape
from mazepress.text.unicode import is_right_to_left, missing

LEAST_ASCENT, LEAST_DESCENT = 0.96, 0.26
"""In ems. The ascent has room for an accent on a capital."""
TALL_AND_DEEP = "HÉÜbdfhklgjpqy0123456789"
USUAL_CAP_HEIGHT = 0.69
KEYCAP = "\u20e3"


class Typeface:
    def __init__(self, own_faces: Sequence[Face], weight: int, sample: str = "") -> None:
        """`sample` is text that must fit a line of the usual height, such as a language's labels."""
        self._own_faces, self._weight, self._sample = own_faces, weight, sample
        self._shaped = lru_cache(maxsize=4096)(self._shape)

    def shape(self, text: str, right_to_left: bool | None = None) -> Line:
        """The direction is that of the line's paragraph. By default the line is the whole paragraph."""
        return self._shaped(text, is_right_to_left(text) if right_to_left is None else right_to_left)

    def width(self, text: str, size: float) -> float:
        return self.shape(text).width * size

    def has(self, text: str) -> bool:
        """Whether its first face has all of it."""
        return _sets_well(next(self._first_faces()), text)

    @cached_property
    def ascent(self) -> float:
        """From the top of a line to its baseline, in ems."""
        return max(LEAST_ASCENT, self._specimen.top)

    @cached_property
    def descent(self) -> float:
        return max(LEAST_DESCENT, self._specimen.bottom)

    @property
    def line_height(self) -> float:
        return self.ascent + self.descent

    @cached_property
    def cap_height(self) -> float:
        return self.shape("H").top or USUAL_CAP_HEIGHT

    @cached_property
    def _specimen(self) -> Line:
        first = next(self._first_faces())
        return self.shape("".join(filter(first.has, TALL_AND_DEEP)) + self._sample)

    def _shape(self, text: str, right_to_left: bool) -> Line:
        return shape(text, self._choose_faces, right_to_left)

    def _first_faces(self) -> Iterator[Face]:
        yield from self._own_faces
        yield fira(self._weight)

    def _choose_faces(self, letters: list[str]) -> list[Face]:
        """A word stays in one face if any can set all of it, so that no letter stands out as borrowed."""
        first = next(self._first_faces())
        if _sets_well(first, "".join(letters)):
            return [first] * len(letters)
        scripts = [script_of(letter[0]) for letter in letters]
        nearby = set(scripts).difference(SHARED_SCRIPTS)
        faces: list[Face] = []
        for script, members in groupby(zip(letters, scripts, strict=True), key=lambda both: both[1]):
            word = [letter for letter, _ in members]
            if script not in SHARED_SCRIPTS and (face := self._face_for("".join(word), nearby)):
                faces += [face] * len(word)
            else:
                faces += [self._required_face(letter, nearby) for letter in word]
        return faces

    def _face_for(self, text: str, nearby: set[str]) -> Face | None:
        if text.endswith(KEYCAP):
            return emoji(self._weight)
        faces = chain(
            (face for face in self._first_faces() if _sets_well(face, text)),
            (face for face in fallbacks(text, self._weight, nearby) if _covers(face, text)),
            # Accents that sit badly are still better than a refusal.
            (face for face in self._first_faces() if _covers(face, text)),
        )
        return next(faces, None)

    def _required_face(self, letter: str, nearby: set[str]) -> Face:
        if face := self._face_for(letter, nearby):
            return face
        raise missing(next((part for part in letter if not self._face_for(part, nearby)), letter[-1]))


def _sets_well(face: Face, text: str) -> bool:
    return _covers(face, text) and places_accents(face, text)


def _covers(face: Face, text: str) -> bool:
    return all(_has_glyphs(face, character) or is_invisible(character) for character in set(text))


@lru_cache(maxsize=4096)
def _has_glyphs(face: Face, character: str) -> bool:
    """HarfBuzz builds a missing accented letter from its parts."""
    if unicodedata.category(character) == "Cc":
        return False
    return face.has(character) or all(map(face.has, unicodedata.normalize("NFD", character)))
