"""Reads the solved scene on the page of instructions: its roads as a puzzle's, and its route as an answer's."""

import math
from collections.abc import Iterator

from mazepress.preflight.example import example_box, is_an_example_due
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.markers import NAMES
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.scenes.course import Course
from mazepress.preflight.scenes.ends import OFF_CENTRE, ink_box, sign_faults
from mazepress.preflight.scenes.on_roads import covering_fault, route_fault
from mazepress.preflight.scenes.roads import road_fault
from mazepress.preflight.scenes.view import View
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Rectangle, Sheet, TextRun, parts_of, squeezed, words_of

ROOM_FOR_A_SCENE = 215
"""Points. A scene cannot be as small as an example with walls, and its caption stands on a sign."""


def scene_example_faults(sheet: Sheet, below: Rectangle, runs: list[TextRun], required: Requirements) -> Iterator[str]:
    """`below` is the space under the instructions, and `runs` are the words that follow them."""
    grid = required.content.example_scene
    if not (grid and (box := example_box(sheet))):
        yield from ["is missing"] if is_an_example_due(sheet, below, runs, ROOM_FOR_A_SCENE) else []
        return
    sheet, course = Sheet(sheet.page, sheet.number, [box]), Course(Geometry(grid, box, required.inks))
    start, goal = course.map.ends
    way = course.along(Ways(grid.cells, course.map.passages, start).shortest_to(goal))
    with sheet.hiding(sheet.drawings[-1:]):  # the route is drawn last
        unsolved = View(sheet, course, is_answer=False)
    with sheet.hiding([*parts_of(sheet.art), *sheet.on_roads]):  # scenery may have the route's colour
        solved = View(sheet, course, is_answer=True)
    guided = None if len(course.forks) else way
    if fault := route_fault(solved, way) or road_fault(unsolved) or covering_fault(unsolved, guided):
        yield fault
    elif len(sheet.markers) != len(NAMES) or any(
        math.dist(ink_box(sheet, marker).centre, centre) > OFF_CENTRE * radius
        for marker, centre, radius in zip(sheet.markers, course.clearings, course.radii, strict=True)
    ):
        yield "does not have one marker at each end"
    else:
        yield from _word_faults(course, runs, required)


def _word_faults(course: Course, runs: list[TextRun], required: Requirements) -> Iterator[str]:
    start, finish, caption = (required.wording.labels[name] for name in (*NAMES, "example"))
    # A word that has no room in its clearing is left out.
    for words in ((start, finish), (start, ""), ("", finish), ("", "")):
        if words_of(runs) == squeezed("".join(words) + caption):
            length = len(squeezed("".join(words)))
            own = [run for count, run in enumerate(runs) if len(words_of(runs[: count + 1])) <= length]
            yield from sign_faults(course, own, words)
            return
    yield f'should have the words "{start} {finish} {caption}", but has "{" ".join(run.text for run in runs)}"'
