"""Sees that a scene's markers, and the words on its signs, stand in their own clearings."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from mazepress.preflight.end_words import places_of_words
from mazepress.preflight.legibility import LEAST_CONTRAST, WHITE, contrast, ink_of
from mazepress.preflight.likeness import CLOSE_UP
from mazepress.preflight.markers import LOST, NAMES, SMALLEST_SHARE, marker_in
from mazepress.preflight.outlines import DOT, STAR, sign_of
from mazepress.preflight.places import PrintedMaze
from mazepress.preflight.scenes.course import Course
from mazepress.preflight.sheet import PAPER, Group, Rectangle, Sheet, TextRun, darkest

OFF_CENTRE = 0.4
"""How far a marker's middle may lie from its clearing's, against the radius."""


def clearing_faults(sheet: Sheet, course: Course, at: PrintedMaze, is_answer: bool) -> Iterator[str]:
    """For all but what the pictures show, which is a matter of the maze's story."""
    faults = [_marker_fault(sheet, course, at, end, is_answer) for end in range(len(NAMES))]
    yield from (fault.format(name) for name, fault in zip(NAMES, faults, strict=True) if fault)
    if sum(at.box.has(marker.box.centre) for marker in sheet.markers) > len(NAMES):
        yield "has a marker that belongs to neither its start nor its finish"


def _marker_fault(sheet: Sheet, course: Course, at: PrintedMaze, end: int, is_answer: bool) -> str | None:
    box = at.markers[end]
    if not ((marker := marker_in(sheet, box)) and sheet.shows(box)):
        return LOST
    ink = ink_box(sheet, marker)
    if math.dist(ink.centre, course.clearings[end]) > OFF_CENTRE * course.radii[end]:
        return "has the marker of its {} away from the middle of its clearing"
    if max(ink.width, ink.height) < SMALLEST_SHARE * max(box.width, box.height):
        return "has a marker at its {} that is too small"
    sign, wanted = sign_of(sheet, marker.parts), (DOT, STAR)[end]
    if sign.shape != wanted if sign else is_answer:
        return f"should have {wanted} at its {{}}"
    if sign and contrast(ink_of(sheet, marker.parts[0]), WHITE) < LEAST_CONTRAST:
        return "has a marker at its {} that is too pale"
    return None


def ink_box(sheet: Sheet, marker: Group) -> Rectangle:
    """pdfium's box of a path with a hairpin bend reaches far past its ink."""
    colours, scale = sheet.close_up(marker, CLOSE_UP)
    rows, columns = np.nonzero(darkest(colours) < PAPER)
    if not len(rows):
        return marker.box
    height, width = colours.shape[:2]
    corners = np.array([(columns.min(), rows.min()), (columns.max() + 1, rows.max() + 1)])
    return Rectangle(*((corners - (width / 2, height / 2)) / scale + marker.box.centre).ravel().tolist())


def sign_faults(course: Course, runs: Sequence[TextRun], words: Sequence[str]) -> Iterator[str]:
    """`runs` end with `words`: the start's and the finish's, each empty if its clearing is too small for it."""
    for name, place, centre, radius in zip(
        NAMES, places_of_words(runs, words), course.clearings, course.radii, strict=True
    ):
        if place and math.dist(place.centre, centre) > radius:
            yield f"has the word for its {name} outside that clearing"
