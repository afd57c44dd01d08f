"""Sees that the words for start and finish stand at their own ends, and that a key shows its end's mark."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from mazepress.preflight.likeness import Likeness
from mazepress.preflight.markers import NAMES, marker_in
from mazepress.preflight.outlines import DOT, STAR, sign_of
from mazepress.preflight.places import PrintedMaze
from mazepress.preflight.sheet import Group, Rectangle, Sheet, TextRun, parts_of, squeezed

REACH = 2
"""How far a word may stand from what it names, in the heights of the word or of that thing, whichever is more."""


def end_word_faults(
    sheet: Sheet, at: PrintedMaze, doors: int, runs: Sequence[TextRun], words: Sequence[str]
) -> Iterator[str]:
    """`runs` end with `words`: the start's and the finish's, each empty if the page leaves it out."""
    places = places_of_words(runs, words)
    ends = _ends(sheet, at)
    beside_doors = [(end, place) for end, place in enumerate(places[:doors]) if place and ends[end]]
    if not all(_is_beside(place, ends[end]) for end, place in beside_doors):
        are_swapped = doors == 2 and all(_is_beside(place, ends[1 - end]) for end, place in beside_doors)
        where = "at the wrong ends" if are_swapped else "away from their markers"
        yield f"has the words for start and finish {where}"
    for name, place, cell in zip(NAMES[doors:], places[doors:], at.marks, strict=False):
        if place and (mark := marker_in(sheet, cell)) and not _has_a_key(sheet, place, mark):
            yield f"has a key to its {name} that does not show the mark in the maze"


def places_of_words(runs: Sequence[TextRun], words: Sequence[str]) -> list[Rectangle | None]:
    # A line that declares its text has all of it in its first run, so a run with no text goes with the one before.
    boxes: list[Rectangle] = []
    own = 0
    for run in runs:
        if run.text:
            boxes += [run.box] * (own := len(run.text))
        elif own:
            boxes[-own:] = [Rectangle.around([boxes[-1], run.box])] * own
    lengths = [len(squeezed(word)) for word in words]
    parts = (boxes[first:stop] for first, stop in pairwise(accumulate(lengths, initial=len(boxes) - sum(lengths))))
    return [Rectangle.around(part) if part else None for part in parts]


def _ends(sheet: Sheet, at: PrintedMaze) -> list[list[Rectangle]]:
    """Each end's marker, and the arrow that is drawn after it where the marker is a large picture."""
    own, ends = [marker_in(sheet, box) for box in at.markers], []
    for marker in own:
        following = sheet.markers[sheet.markers.index(marker) + 1 :][:1] if marker else []
        ends.append([marker.box, *(one.box for one in following if one not in own)] if marker else [])
    return ends


def _is_beside(word: Rectangle, things: Sequence[Rectangle]) -> bool:
    return any(word.gap_to(thing) <= REACH * max(word.height, thing.height) for thing in things)


def _has_a_key(sheet: Sheet, word: Rectangle, mark: Group) -> bool:
    if not (sign := sign_of(sheet, mark.parts)):
        picture = Likeness.on(sheet, mark)
        beside = (art for art in sheet.art if _is_beside(word, [art.box]) and not art.box.has(word.centre))
        near = (Likeness.on(sheet, art) for art in beside)
        return any(one.is_like(picture) for one in near)
    # A sign stands before its words. The next key's sign may follow them more closely.
    for part in sorted(parts_of(sheet.art), key=lambda part: word._replace(right=word.left).gap_to(part.box)):
        is_its_card = part.box.has(word[:2]) and part.box.has(word[2:])
        key = sign_of(sheet, [part]) if _is_beside(word, [part.box]) and not is_its_card else None
        if key and key.shape in (DOT, STAR):
            return key.shape == sign.shape
    return False
