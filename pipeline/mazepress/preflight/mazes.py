"""Judges puzzles and answers by what was read off their pages."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.frozen import frozen
from mazepress.maze.fingerprint import fingerprint
from mazepress.maze.grid import HOLE
from mazepress.preflight.furniture import has_a_mark_on_it
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.items import Items, item_faults, key_fault, read_items, size_faults
from mazepress.preflight.judge import Evidence, Judge, Signs
from mazepress.preflight.judges import JUDGES
from mazepress.preflight.markers import OPENINGS, doors_in_order, end_cells, marker_faults
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.reading import Reading, read_maze
from mazepress.preflight.report import Faults
from mazepress.preflight.rooms import contents_of_the_room, door_faults, room_faults
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Sheet, parts_of

MARKED = "has a stray mark on it"


@frozen
class _Seen:
    geometry: Geometry
    reading: Reading
    ends: list[int] | None
    """The start's cell and the finish's. None if the maze has the wrong openings."""
    marker_faults: list[str]
    items: Items

    @property
    def walls(self) -> bytes:
        """A digest."""
        return hashlib.sha256(self.reading.passages.tobytes() + b"|" + self.reading.doors.tobytes()).digest()


class Solved(NamedTuple):
    """What an answer is held to."""

    walls: bytes
    way: Ints
    items: Items
    signs: Signs


class PuzzleVerdict(NamedTuple):
    faults: list[tuple[str, str]]
    solved: Solved | None = None
    stranger: str | None = None
    """The fingerprint of the maze that stands there, if it is not the listed one."""


def judge_puzzle(sheet: Sheet, maze: ListedMaze) -> PuzzleVerdict:
    def named(rule: str, faults: Iterable[str]) -> list[tuple[str, str]]:
        return [(rule, f"maze {maze.number} {fault}") for fault in faults]

    judge = JUDGES[maze.kind](maze)
    seen = _look(sheet, judge, maze.puzzle, is_answer=False)
    if not seen.ends:
        doors = len(seen.reading.doors)
        return PuzzleVerdict(named("puzzles", [f"has {doors} openings in its outer wall, not {OPENINGS[maze.ends]}"]))
    evidence = _evidence(sheet, seen, seen.ends)
    if faults := named("puzzles", _puzzle_faults(judge, seen.reading, evidence.ways, evidence.finish)):
        return PuzzleVerdict(faults)
    way_through = evidence.ways.shortest_to(evidence.finish) if maze.grid.room and maze.ends != "none" else []
    if faults := named("puzzles", door_faults(seen.geometry, seen.reading, way_through, maze.ends == "center")):
        return PuzzleVerdict(faults)
    faults = named("markers", seen.marker_faults)
    faults += named("captions", room_faults(sheet, seen.geometry, maze, is_answer=False))
    known_by = judge.known_by(evidence)
    if (found := fingerprint(maze.grid, seen.reading.passages, known_by)) != maze.fingerprint:
        if judge.judges_its_answer and isinstance(fault := judge.way(evidence), str):
            return PuzzleVerdict(faults + named("items", [fault]))
        return PuzzleVerdict(faults, stranger=found)
    faults += named("puzzles", judge.wall_faults(evidence))

    faults += named("items", item_faults(sheet, seen.geometry, maze.puzzle))
    if isinstance(way := judge.way(evidence), str):
        return PuzzleVerdict(faults + named("items", [way]))
    wrong = [*size_faults(sheet, maze.puzzle), *judge.item_faults(evidence, way)]
    if not (faults or wrong) and has_a_mark_on_it(sheet, seen.geometry, maze.puzzle.panel):
        faults += named("puzzles", [MARKED])
    solved = None if wrong else Solved(seen.walls, np.array(way, np.int32), seen.items, known_by)
    return PuzzleVerdict(faults + named("items", wrong), solved)


def answer_faults(sheet: Sheet, maze: ListedMaze, puzzle: Solved) -> Faults:
    assert maze.answer
    name = f"the answer to maze {maze.number} (page {maze.puzzle.page})"
    judge = JUDGES[maze.kind](maze)
    seen = _look(sheet, judge, maze.answer, is_answer=True)
    if seen.walls != puzzle.walls or seen.reading.gaps:
        yield "answers", f"{name} does not show the walls of its puzzle"
    elif fault := _solution_fault(sheet, judge, puzzle, seen):
        yield "answers", f"{name} {fault}"
    elif not seen.marker_faults and has_a_mark_on_it(sheet, seen.geometry, maze.answer.panel):
        yield "answers", f"{name} {MARKED}"
    else:
        yield from (("markers", f"{name} {fault}") for fault in seen.marker_faults)
        for fault in item_faults(sheet, seen.geometry, maze.answer):
            yield "items", f"{name} {fault}"
        for fault in room_faults(sheet, seen.geometry, maze, is_answer=True):
            yield "captions", f"{name} {fault}"


def _look(sheet: Sheet, judge: Judge, at: PrintedMaze, is_answer: bool) -> _Seen:
    maze, has_items = judge.maze, judge.reads_items
    geometry = Geometry(maze.grid, at.box, maze.section.inks)
    own_markers = parts_of(marker for marker in sheet.markers if at.panel.has(marker.box.centre))
    items = read_items(sheet, geometry, at) if has_items else {}
    in_the_room = contents_of_the_room(sheet, geometry)
    with sheet.hiding([*own_markers, *in_the_room, *sheet.decoration, *(sheet.in_cells if has_items else ())]):
        reading = read_maze(sheet.page, geometry, maze.has_roads, maze.has_bridges)
    if len(reading.doors) != OPENINGS[maze.ends] or (maze.grid.sides[reading.doors, 1] == HOLE).any():
        return _Seen(geometry, reading, None, [], items)
    if maze.ends == "none":
        return _Seen(geometry, reading, [0, 0], [], items)
    doors = doors_in_order(geometry, reading.doors, at)
    has_large_pictures = maze.section.content.has_large_pictures
    faults = list(marker_faults(sheet, geometry, doors, at, is_answer, has_large_pictures, maze.marked_ends))
    return _Seen(geometry, reading, end_cells(geometry, doors, at), faults, items)


def _puzzle_faults(judge: Judge, reading: Reading, ways: Ways, finish: int) -> Iterator[str]:
    maze, cells = judge.maze, judge.maze.grid.cells
    if judge.is_in_pieces:
        pass  # its judge searches it by its rule, and its fingerprint shows any wall that has changed
    elif not ways.reaches(finish):
        yield f"cannot be solved: a wall cuts {_cut_off(maze, ways)}"
    elif len(ways.reached) < cells:
        yield f"has {cells - len(ways.reached)} cells that cannot be reached"
    elif len(reading.passages) >= cells and not (maze.section.braided or judge.has_several_ways):
        yield "has a loop: a wall is missing"
    elif len(reading.passages) < cells and judge.has_several_ways:
        yield "has only one way, so that its rule decides nothing"
    if reading.gaps:
        yield "has a gap in a wall"
    if reading.grey_cells.any():
        yield "shows its route, or has a grey line across a corridor"
    elif reading.tints:
        yield "has a stray mark across a corridor"


def _cut_off(maze: ListedMaze, ways: Ways) -> str:
    if maze.ends != "meet" or not maze.grid.room:
        return "the start off from the finish"
    return f"the {'second' if ways.reaches(maze.grid.room.cell) else 'first'} start off from the room"


def _evidence(sheet: Sheet, seen: _Seen, ends: list[int]) -> Evidence:
    ways = Ways(seen.geometry.grid.cells, seen.reading.passages, ends[0])
    return Evidence(sheet, seen.geometry, seen.reading, seen.items, ways, *ends)


def _solution_fault(sheet: Sheet, judge: Judge, puzzle: Solved, answer: _Seen) -> str | None:
    way = puzzle.way.tolist()
    if answer.ends != [way[0], way[-1]]:
        return "does not show the start and finish of its puzzle"
    if judge.judges_its_answer:
        if answer.reading.grey_cells.any() or answer.reading.tints:
            return "has a stray mark across a corridor"
        return judge.answer_fault(_evidence(sheet, answer, answer.ends), way, puzzle.signs)
    right = {cell: puzzle.items[cell] for cell in way if cell in puzzle.items}
    word = judge.word(list(right.values()))
    return judge.route_fault(answer.reading, way) or key_fault(sheet, judge.maze, right, answer.items, word)
