"""Finds the lettering in a shape's picture that is too thin for a corridor. It is drawn as it is, and gets no maze."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.graphics.filling import grown, shrunk
from mazepress.graphics.regions import enclosed, label_pieces

THINNEST_BODY, THICKEST_STROKE, BETWEEN_LETTERS = 0.07, 0.022, 0.02
"""As shares of the picture's longer side."""
FEWEST_PIXELS, FEWEST_LETTERS = 20, 2
LEAST_LENGTH = 7
"""A letter's strokes are together so many times as long as they are wide. Dots and crumbs are not."""
BOXY = 0.5
"""Lettering that fills this much of its box gets the whole box."""


class FinePrint(NamedTuple):
    strokes: Flags
    clearing: Flags
    """The part of the shape that the maze leaves free, for the strokes that were cut out of it."""


def fine_print_of(ink: Flags) -> FinePrint | None:
    """It may be cut out of the shape, or stand beside it. `ink` still has its specks, since a comma is one."""
    side = max(ink.shape)
    pieces = _numbered(ink)
    is_thick = _widths(pieces) >= THICKEST_STROKE * side
    is_thick[0] = False
    body = enclosed(is_thick[pieces])
    if not shrunk(body, THINNEST_BODY * side / 2).any():
        return None
    cut_out, beside = (_words_among(part, side) for part in (body & ~ink, ink & ~body))
    if not (cut_out.any() or beside.any()):
        return None
    return FinePrint(cut_out | beside, _clearing_for(cut_out, BETWEEN_LETTERS * side) & body)


def _words_among(ink: Flags, side: int) -> Flags:
    """The thin pieces that stand close together, where several of them are long enough to be letters."""
    if not ink.any():
        return ink
    pieces = _numbered(ink)
    areas, widths = np.bincount(pieces.ravel()), _widths(pieces)
    is_thin = (widths < THICKEST_STROKE * side) & (areas >= FEWEST_PIXELS)
    is_thin[0] = False
    if not is_thin.any():
        return np.zeros_like(ink)
    words = _numbered(grown(is_thin[pieces], BETWEEN_LETTERS * side))
    word_of = np.zeros(len(areas), int)
    word_of[pieces[ink]] = words[ink]
    letters = np.bincount(word_of[is_thin & (areas >= LEAST_LENGTH * widths**2)], minlength=words.max() + 1)
    # A word of one letter, such as "&", counts if there are longer ones.
    return np.asarray((is_thin & (letters[word_of] > 0) & (letters.max() >= FEWEST_LETTERS))[pieces])


def _clearing_for(strokes: Flags, gap: float) -> Flags:
    if not strokes.any():
        return strokes
    patches = _numbered(enclosed(shrunk(grown(strokes, 3 * gap), 2.5 * gap) | strokes))
    clearing = patches > 0
    for number in range(1, patches.max() + 1):
        rows, columns = np.nonzero(patches == number)
        box = clearing[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        box |= len(rows) >= BOXY * box.size
    return clearing


def _numbered(ink: Flags) -> Ints:
    """Each pixel's piece, counted from 1, or 0."""
    numbers = np.zeros(ink.shape, np.int32)
    numbers[ink] = label_pieces(ink) + 1
    return numbers


def _widths(pieces: Ints) -> Floats:
    """Each piece's usual thickness: twice its area over its outline."""
    framed, outlines = np.pad(pieces, 1), np.zeros(pieces.max() + 1)
    for one, other in ((framed[1:], framed[:-1]), (framed[:, 1:], framed[:, :-1])):
        differs = one != other
        outlines += np.bincount(one[differs] + other[differs], minlength=len(outlines))
    return np.asarray(2 * np.bincount(pieces.ravel()) / outlines.clip(1))
