"""Makes a silhouette of words."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.errors import Invalid
from mazepress.errors.remedies import InYaml
from mazepress.graphics.filling import filled, grown, polygons_of
from mazepress.graphics.typesetting import outline_of
from mazepress.maze.ends import TextLines
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.text.fallback import script_of
from mazepress.text.shaping import Cluster, ink_boxes, shifted
from mazepress.text.typeface import Typeface
from mazepress.text.unicode import clusters, is_right_to_left

PIXELS_AN_EM = 260


class Gaps(NamedTuple):
    """In ems."""

    letters: float
    words: float
    """Besides that between letters."""
    lines: float


IN_A_NAME, IN_WORDS = Gaps(0.22, 0.3, 0.34), Gaps(0.15, 0.17, 0.15)
"""A name has larger cells, and its lines are joined from the end of one to the start of the next."""
GAP_ON_ONE_LINE = 0.15
"""Its joins go round the letters, and need no room between them."""
CELLS_A_LINE = 82
"""What a portrait A4 or Letter page holds."""
LONGEST_LINE, LONGEST_LINE_OF_A_NAME = 7.5, 4.45
"""In ems. A name's gives corridors of 5 mm across a landscape A4 page."""
LONGEST_PHRASE = 5.5
"""In ems. Words that stand one above the other have larger letters."""
CELLS_AN_EM, CELLS_AN_EM_OF_A_NAME, CELLS_AN_INTRICATE_EM = 15, 8.6, 20
"""At which letters read well."""
ALPHABETS = {"Latin", "Greek", "Cyrillic", "Hebrew", "Armenian", "Georgian", "Common", "Inherited"}
"""Their letters are simple, and stand apart. The others' keep the places that the font gives them."""
LIGHT_WEIGHT, THICKENING, THICKENING_OF_A_NAME = 800, 6, 2
"""Faces below this weight are thickened by this many pixels, so that their strokes hold a corridor."""


@lru_cache(maxsize=512)
def lettering(text: str, face: Typeface, is_a_name: bool = False) -> Silhouette:
    """A child's name gets shorter lines and fewer, larger cells."""
    longest = LONGEST_LINE_OF_A_NAME if is_a_name and _is_alphabetic(text) else LONGEST_LINE
    gaps = IN_A_NAME if is_a_name else IN_WORDS
    paragraphs = text.split("\n")
    if not is_a_name:
        paragraphs = [part for paragraph in paragraphs for part in _in_short_phrases(paragraph, face)]
    lines = [line for paragraph in paragraphs for line in _wrapped(paragraph, face, longest, gaps) if line]
    whole = [] if len(paragraphs) > 1 else _set_line(text, face, gaps._replace(letters=GAP_ON_ONE_LINE))
    if whole and _width(whole) <= longest:
        lines = [whole]
    if not lines:
        raise Invalid("no-value", "There is nothing to draw. Give a word", InYaml(", as in {text: MIA}"), ".")
    letters, thickenings, top, middles = [], [], 0.0, []
    for line in lines:
        left, bottom, right, highest = _bounds(line)
        shift = np.array([-(left + right) / 2, top + highest])
        for cluster in line[:: -1 if is_right_to_left(text) else 1]:
            letters.append([polygon + shift for polygon in polygons_of(outline_of([cluster]))])
            thickenings.append(max(THICKENING * (cluster.face.weight < LIGHT_WEIGHT), THICKENING_OF_A_NAME * is_a_name))
        middles.append(top + (highest - bottom) / 2)
        top += highest - bottom + gaps.lines
    numbers = _numbered_pixels(letters, thickenings)
    ink = numbers > 0
    wanted = CELLS_AN_EM_OF_A_NAME if is_a_name else CELLS_AN_EM
    wanted = wanted if _is_alphabetic(text) else CELLS_AN_INTRICATE_EM
    cells_a_pixel = min(CELLS_A_LINE / ink.shape[1], wanted / PIXELS_AN_EM)
    first, last = (middle / (top - gaps.lines) for middle in (middles[0], middles[-1]))
    text_lines = TextLines(first, last, is_right_to_left(text))
    firsts = () if is_a_name else tuple(accumulate(map(len, lines[:-1]), initial=1))[1:]
    return Silhouette(ink, len(ink) * cells_a_pixel, text_lines=text_lines, letters=numbers, first_letters=firsts)


def _numbered_pixels(letters: list[list[Floats]], thickenings: list[int]) -> Ints:
    """Each pixel's letter, counted from 1, or 0."""
    points = np.concatenate([polygon for letter in letters for polygon in letter])
    corner, margin = points.min(axis=0), max(thickenings)
    width, height = np.ceil((points.max(axis=0) - corner) * PIXELS_AN_EM).astype(int) + 2 * margin
    numbers = np.zeros((height, width), np.int16)
    for number, (letter, thickening) in enumerate(zip(letters, thickenings, strict=True), 1):
        ink = filled([(polygon - corner) * PIXELS_AN_EM + margin for polygon in letter], width, height)
        numbers[grown(ink, thickening)] = number
    return numbers


def _is_alphabetic(text: str) -> bool:
    return ALPHABETS.issuperset(map(script_of, text))


def _in_short_phrases(text: str, face: Typeface) -> list[str]:
    """Halves it at its spaces. A sign between two names, as in "EMMA ♥ JACK", gets a line of its own."""
    words, line = text.split(), _set_line(text, face, IN_WORDS)
    if len(words) < 2 or not line or _width(line) <= LONGEST_PHRASE:
        return [text]
    if len(words) == 3 and not any(map(str.isalnum, words[1])):
        return words
    split = min(range(1, len(words)), key=lambda count: abs(2 * len(" ".join(words[:count])) + 1 - len(text)))
    return [part for half in (words[:split], words[split:]) for part in _in_short_phrases(" ".join(half), face)]


def _wrapped(text: str, face: Typeface, longest: float, gaps: Gaps) -> list[list[Cluster]]:
    """Halves a line that is too long: at a space or a hyphen if it has one, else between two letters."""
    line, letters = _set_line(text, face, gaps), clusters(text)
    if len(letters) < 2 or not line or _width(line) <= longest:
        return [line]
    breaks = [index + 1 for index, letter in enumerate(letters[:-1]) if letter in " -"] or range(1, len(letters))
    split = min(breaks, key=lambda index: abs(index - len(letters) / 2 - 0.25))
    return [
        line
        for half in (letters[:split], letters[split:])
        for line in _wrapped("".join(half).strip(), face, longest, gaps)
    ]


def _set_line(text: str, face: Typeface, gaps: Gaps) -> list[Cluster]:
    """The clusters that have ink. An alphabet's are spaced by their ink, so that a cell or so always parts them."""
    if not _is_alphabetic(text):
        return [cluster for cluster in face.shape(text).clusters if any(ink_boxes(cluster))]
    line, x = [], 0.0
    unligated = "\u200c".join(clusters(text))
    for cluster in face.shape(unligated).clusters:
        if any(ink_boxes(cluster)):
            left, _, right, _ = _bounds([cluster])
            line.append(shifted(cluster, x - left))
            x += right - left + gaps.letters
        else:
            x += gaps.words
    return line


def _width(line: list[Cluster]) -> float:
    left, _, right, _ = _bounds(line)
    return right - left


def _bounds(line: list[Cluster]) -> tuple[float, float, float, float]:
    lefts, bottoms, rights, tops = zip(*(box for cluster in line for box in ink_boxes(cluster)), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)
