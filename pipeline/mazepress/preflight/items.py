"""Reads the items in a maze's cells, and sees that they can be read."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np

from mazepress import limits
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.legibility import flaw_of, lines_of, overprinted, posture_flaw, quoted, size_of
from mazepress.preflight.objects import ROUNDING
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.sheet import Rectangle, Sheet, TextRun, words_of

Items = dict[int, str]
"""By cell."""
FARTHEST_IN_EMS, FARTHEST_IN_CELLS = 0.5, 0.35
"""The middle of an item's ink must lie within one of these of the middle of its cell. Roads bend past that."""
TOUCHED_BY_A_WALL = 0.08
"""The share of an item's pixels that a wall may reach into."""


def read_items(sheet: Sheet, geometry: Geometry, at: PrintedMaze) -> Items:
    """Those that show."""
    shown = (run for run in sheet.items if at.panel.has(run.box.centre) and sheet.shows(run.box))
    return {cell: plain("".join(run.printed for run in runs)) for cell, runs in _by_cell(shown, geometry).items()}


def _by_cell(runs: Iterable[TextRun], geometry: Geometry) -> dict[int, list[TextRun]]:
    """Each belongs to the nearest cell."""
    cells: dict[int, list[TextRun]] = {}
    for run in runs:
        cells.setdefault(int(np.hypot(*(geometry.centres - run.box.centre).T).argmin()), []).append(run)
    return cells


def item_faults(sheet: Sheet, geometry: Geometry, at: PrintedMaze) -> Iterator[str]:
    """Each item must be legible, and stand in the middle of its cell. Only the first with each flaw is named."""
    flawed: dict[str, str] = {}
    for cell, runs in _by_cell((run for run in sheet.items if at.panel.has(run.box.centre)), geometry).items():
        if flaw := _item_flaw(sheet, runs, geometry, cell):
            flawed.setdefault(flaw, quoted(runs))
    yield from (f"has an item, {text}, that {flaw}" for flaw, text in flawed.items())


def _item_flaw(sheet: Sheet, runs: list[TextRun], geometry: Geometry, cell: int) -> str | None:
    if flaw := next(filter(None, map(posture_flaw, runs)), None):
        return flaw
    farthest = max(FARTHEST_IN_EMS * size_of(runs[0]), FARTHEST_IN_CELLS * geometry.cell)
    if math.dist(Rectangle.around(run.box for run in runs).centre, geometry.centres[cell]) > farthest:
        return "is out of its place"
    if any(overprinted(lines_of(runs))):
        return "shares its cell with another"
    return flaw_of(sheet, runs, TOUCHED_BY_A_WALL)


def size_faults(sheet: Sheet, at: PrintedMaze) -> Iterator[str]:
    for run in sheet.items:
        if at.panel.has(run.box.centre) and (size := size_of(run)) < limits.ITEM_TEXT * ROUNDING:
            yield f"has an item of {size:.1f} pt"


def key_fault(sheet: Sheet, maze: ListedMaze, right: Items, given: Items, wanted: str) -> str | None:
    """`right` are the items on the puzzle's way, and `given` the answer's. `wanted` is the word that it must give."""
    is_a_route_alone = bool(maze.pupil) and not given  # as in a class's key
    if given != right and not is_a_route_alone:
        return "does not show the items on its puzzle's route"
    assert maze.answer
    word = words_of(run for run in sheet.keys if maze.answer.panel.has(run.box.centre) and sheet.shows(run.box))
    if letters_in(word) != letters_in(wanted):
        return "does not give the word that its route spells"
    return None


def plain(text: str) -> str:
    """Only a space between two digits counts, as in "1 1/2". A minus sign is a hyphen."""
    spaced = " ".join(text.replace("\u2212", "-").split())
    return unicodedata.normalize("NFC", re.sub(r"(?<!\d) | (?!\d)", "", spaced))


def letters_in(word: str) -> str:
    return "".join(one for one in plain(word) if unicodedata.category(one)[0] in "LMN")
