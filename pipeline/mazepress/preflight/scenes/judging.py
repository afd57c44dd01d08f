"""Judges a scene and its answer."""

import numpy as np

from mazepress.maze.fingerprint import fingerprint
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.items import Items, item_faults, key_fault, read_items, size_faults
from mazepress.preflight.judge import Evidence
from mazepress.preflight.judges import JUDGES
from mazepress.preflight.mazes import PuzzleVerdict, Solved
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.reading import Reading
from mazepress.preflight.report import Faults
from mazepress.preflight.scenes.course import Course
from mazepress.preflight.scenes.ends import clearing_faults
from mazepress.preflight.scenes.on_roads import covering_fault, guide_fault, route_fault
from mazepress.preflight.scenes.roads import printed_width, road_fault
from mazepress.preflight.scenes.view import View
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Sheet
from mazepress.units import MM

MEASURED_TO = 1.1
"""Pixels. A width is known no better than this."""


def course_of(maze: ListedMaze, at: PrintedMaze) -> Course:
    return Course(Geometry(maze.grid, at.box, maze.section.inks))


def judge_scene(sheet: Sheet, maze: ListedMaze) -> PuzzleVerdict:
    def named(rule: str, *faults: str) -> list[tuple[str, str]]:
        return [(rule, f"maze {maze.number} {fault}") for fault in faults]

    judge, course = JUDGES[maze.kind](maze), course_of(maze, maze.puzzle)
    view, passages, (start, goal) = View(sheet, course, is_answer=False), course.map.passages, course.map.ends
    ways = Ways(maze.grid.cells, passages, start)
    if not ways.reaches(goal):
        return PuzzleVerdict(named("puzzles", "cannot be solved: no road joins the start to the finish"))
    if len(passages) >= maze.grid.cells and not judge.has_several_ways:
        return PuzzleVerdict(named("puzzles", "has a loop"))
    way = ways.shortest_to(goal)
    guided = course.along(way) if judge.has_a_guide else None
    if fault := road_fault(view) or covering_fault(view, guided) or _width_fault(view, maze):
        return PuzzleVerdict(named("puzzles", fault))
    faults = named("markers", *clearing_faults(sheet, course, maze.puzzle, is_answer=False))
    items = read_items(sheet, course.geometry, maze.puzzle)
    evidence = Evidence(sheet, course.geometry, Reading.of_roads(maze.grid), items, ways, start, goal)
    known_by = judge.known_by(evidence)
    if judge.judges_its_answer:
        if isinstance(by_its_rule := judge.way(evidence), str):
            return PuzzleVerdict(faults + named("items", by_its_rule))
        way = by_its_rule
    if (found := fingerprint(maze.grid, passages, known_by)) != maze.fingerprint:
        return PuzzleVerdict(faults, stranger=found)
    if guided is not None and (
        fault := "has a fork in the road to trace" if len(course.forks) else guide_fault(view, guided)
    ):
        faults += named("puzzles", fault)

    faults += named("items", *item_faults(sheet, course.geometry, maze.puzzle))
    wrong = [*size_faults(sheet, maze.puzzle), *judge.item_faults(evidence, way)]
    if items and not judge.reads_items:
        wrong.append("has a letter or a number on its roads")
    solved = None if wrong else Solved(b"", np.array(way, np.int32), items, known_by)
    return PuzzleVerdict(faults + named("items", *wrong), solved)


def _width_fault(view: View, maze: ListedMaze) -> str | None:
    width, doubt = printed_width(view), MEASURED_TO / view.scale
    # The pixels bear the course out to within the doubt, and the course has the exact figure.
    width = view.course.width if abs(width - view.course.width) <= doubt else width
    for least, source in ((maze.section.content.least_path, "`min_path`"), (maze.path_width, "the manifest")):
        if width < least - 0.02:
            return f"has roads of {width / MM:.1f} mm, but {source} says {least / MM:.1f} mm"
    return None


def _solution_fault(sheet: Sheet, maze: ListedMaze, view: View, items: Items, puzzle: Solved) -> str | None:
    judge, way, course = JUDGES[maze.kind](maze), puzzle.way.tolist(), view.course
    if judge.judges_its_answer:
        ways = Ways(maze.grid.cells, course.map.passages, way[0])
        answer = Evidence(sheet, course.geometry, Reading.of_roads(maze.grid), items, ways, way[0], way[-1])
        return judge.answer_fault(answer, way, puzzle.signs)
    right = {cell: puzzle.items[cell] for cell in way if cell in puzzle.items}
    word = judge.word(list(right.values()))
    return route_fault(view, course.along(way)) or key_fault(sheet, maze, right, items, word)


def scene_answer_faults(sheet: Sheet, maze: ListedMaze, puzzle: Solved) -> Faults:
    """The puzzle was proved against the same course, so an answer that keeps to it has the puzzle's roads."""
    assert maze.answer
    name = f"the answer to maze {maze.number} (page {maze.puzzle.page})"
    course = course_of(maze, maze.answer)
    view, items = View(sheet, course, is_answer=True), read_items(sheet, course.geometry, maze.answer)
    if fault := road_fault(view):
        yield "answers", f"{name} does not show the roads of its puzzle: it {fault}"
    elif fault := _solution_fault(sheet, maze, view, items, puzzle):
        yield "answers", f"{name} {fault}"
    else:
        yield from (("markers", f"{name} {one}") for one in clearing_faults(sheet, course, maze.answer, is_answer=True))
        yield from (("items", f"{name} {one}") for one in item_faults(sheet, course.geometry, maze.answer))
