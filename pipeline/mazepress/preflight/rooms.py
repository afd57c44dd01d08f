"""Sees that a maze's room holds its words and its picture, and that two routes really meet there."""

from collections.abc import Iterator

import numpy as np

from mazepress.preflight.geometry import Geometry
from mazepress.preflight.legibility import flaw_of
from mazepress.preflight.likeness import Likeness
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.reading import Reading
from mazepress.preflight.sheet import Item, Sheet, squeezed, words_of

TOUCHED_BY_A_WALL = 0.01
"""The share of the words' pixels that other ink may reach into."""


def contents_of_the_room(sheet: Sheet, geometry: Geometry) -> list[Item]:
    """All that is hidden while the walls are read, but for the markers."""
    return [item for item in (*sheet.runs, *sheet.accents) if geometry.is_in_the_room(item.box.centre)]


def room_faults(sheet: Sheet, geometry: Geometry, maze: ListedMaze, is_answer: bool) -> Iterator[str]:
    """An answer leaves out words that would be too small."""
    if not geometry.grid.room:
        return
    wanted = maze.section.content.room
    words = wanted.words.replace("{name}", maze.first_name)
    runs = [run for run in sheet.runs if geometry.is_in_the_room(run.box.centre)]
    pictures = [one for one in sheet.markers if geometry.is_in_the_room(one.box.centre) and sheet.shows(one.box)]
    shown = words_of(run for run in runs if sheet.shows(run.box))
    if shown != squeezed(words) and (runs or not is_answer):
        yield f'should have the words "{" ".join(words.split())}" in its room, but has "{shown}"'
    elif runs and not is_answer and (flaw := flaw_of(sheet, runs, TOUCHED_BY_A_WALL)):
        yield f"has words in its room, a part of which {flaw}"
    if wanted.picture:
        specimen = wanted.picture.likeness
        if not any(not specimen or Likeness.on(sheet, one).matches(specimen) for one in pictures):
            yield f'should have the picture "{wanted.picture.name}" in its room, upright and in full ink'
    elif not (words or pictures):
        yield "has lost the mark in its room"


def door_faults(geometry: Geometry, reading: Reading, way: list[int], ends_there: bool) -> Iterator[str]:
    """`way` is the shortest from one end to the other. With two starts, it is both routes."""
    if not (room := geometry.grid.room):
        return
    doors, wanted = np.count_nonzero(reading.passages == room.cell), 1 if ends_there else 2
    if doors != wanted:
        yield f"has {doors} doors to its room, not {wanted}"
    elif way and room.cell not in way:
        yield "has a way past its room"
