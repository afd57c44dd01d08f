"""Makes a silhouette of words."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.errors import Invalid
from mazepress.graphics.filling import filled, grown, polygons_of
from mazepress.graphics.typesetting import outline_of
from mazepress.maze.ends import TextLines
from mazepress.maze.shapes.silhouette import Silhouette, cropped
from mazepress.text.fallback import script_of
from mazepress.text.shaping import Cluster, ink_boxes, shifted
from mazepress.text.typeface import Typeface
from mazepress.text.unicode import clusters, is_right_to_left

PIXELS_AN_EM = 120
LETTER_GAP, WORD_GAP, LINE_GAP = 0.15, 0.3, 0.25
"""In ems."""
CELLS_A_LINE = 82
"""What a portrait A4 or Letter page holds."""
FEWEST_CELLS_AN_EM = 12
CELLS_AN_EM, CELLS_AN_INTRICATE_EM = 17, 26
"""At which letters read well."""
ALPHABETS = {"Latin", "Greek", "Cyrillic", "Hebrew", "Armenian", "Georgian", "Common", "Inherited"}
"""Their letters are simple, and stand apart. The others' keep the places that the font gives them."""
LIGHT_WEIGHT, THICKENING = 800, 3
"""Faces below this weight are thickened by this many pixels, so that their strokes hold a corridor."""


@lru_cache(maxsize=512)
def lettering(text: str, face: Typeface) -> Silhouette:
    lines = [line for paragraph in text.split("\n") for line in _wrapped(paragraph, face) if line]
    if not lines:
        raise Invalid("There is nothing to draw. Give a word, as in {text: MIA}.")
    polygons: list[Floats] = []
    top, middles = 0.0, []
    for line in lines:
        left, bottom, right, highest = _bounds(line)
        outline = [polygon for cluster in line for polygon in polygons_of(outline_of([cluster]))]
        polygons += [polygon + np.array([-(left + right) / 2, top + highest]) for polygon in outline]
        middles.append(top + (highest - bottom) / 2)
        top += highest - bottom + LINE_GAP

    corner = np.concatenate(polygons).min(axis=0)
    pixels = [(polygon - corner) * PIXELS_AN_EM + THICKENING for polygon in polygons]
    width, height = np.ceil(np.concatenate(pixels).max(axis=0)).astype(int) + THICKENING
    ink = filled(pixels, width, height)
    if any(cluster.face.weight < LIGHT_WEIGHT for line in lines for cluster in line):
        ink = grown(ink, THICKENING)
    ink = cropped(ink)
    wanted = CELLS_AN_EM if _is_alphabetic(text) else CELLS_AN_INTRICATE_EM
    cells_a_pixel = min(CELLS_A_LINE / ink.shape[1], wanted / PIXELS_AN_EM)
    first, last = (middle / (top - LINE_GAP) for middle in (middles[0], middles[-1]))
    return Silhouette(ink, len(ink) * cells_a_pixel, text_lines=TextLines(first, last, is_right_to_left(text)))


def _is_alphabetic(text: str) -> bool:
    return ALPHABETS.issuperset(map(script_of, text))


def _wrapped(text: str, face: Typeface) -> list[list[Cluster]]:
    """Halves a line that is too long: at a space or a hyphen if it has one, else between two letters."""
    line, letters = _set_line(text, face), clusters(text)
    if len(letters) < 2 or not line or _width(line) <= CELLS_A_LINE / FEWEST_CELLS_AN_EM:
        return [line]
    breaks = [index + 1 for index, letter in enumerate(letters[:-1]) if letter in " -"] or range(1, len(letters))
    split = min(breaks, key=lambda index: abs(index - len(letters) / 2 - 0.25))
    return [line for half in (letters[:split], letters[split:]) for line in _wrapped("".join(half).strip(), face)]


def _set_line(text: str, face: Typeface) -> list[Cluster]:
    """The clusters that have ink. An alphabet's are spaced by their ink, so that a cell or so always parts them."""
    if not _is_alphabetic(text):
        return [cluster for cluster in face.shape(text).clusters if any(ink_boxes(cluster))]
    line, x = [], 0.0
    unligated = "\u200c".join(clusters(text))
    for cluster in face.shape(unligated).clusters:
        if any(ink_boxes(cluster)):
            left, _, right, _ = _bounds([cluster])
            line.append(shifted(cluster, x - left))
            x += right - left + LETTER_GAP
        else:
            x += WORD_GAP
    return line


def _width(line: list[Cluster]) -> float:
    left, _, right, _ = _bounds(line)
    return right - left


def _bounds(line: list[Cluster]) -> tuple[float, float, float, float]:
    lefts, bottoms, rights, tops = zip(*(box for cluster in line for box in ink_boxes(cluster)), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)
