"""Judges puzzles and answers by what was read off their pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Ints
from mazepress.maze.fingerprint import fingerprint
from mazepress.maze.grid import HOLE
from mazepress.preflight.items import Items, collect_faults, key_fault, read_items, size_faults, way_by_rule
from mazepress.preflight.markers import OPENINGS, doors_in_order, end_cells, marker_faults
from mazepress.preflight.places import ListedMaze, Printing
from mazepress.preflight.reading import Geometry, Reading, pinches, read_maze
from mazepress.preflight.report import Faults
from mazepress.preflight.sheet import Sheet
from mazepress.units import millimetres


@dataclass(frozen=True)
class _Seen:
    reading: Reading
    ends: list[int] | None
    """The start's cell and the finish's. None if the maze has the wrong openings."""
    marker_faults: list[str]
    items: Items
    way: Sequence[int] = ()
    """From the start to the finish, once the puzzle has been solved."""

    @cached_property
    def links(self) -> dict[int, list[int]]:
        return _links(self.reading.passages)

    @cached_property
    def steps(self) -> dict[int, int]:
        """From the start to each cell that can be reached."""
        assert self.ends
        return _steps_from(self.ends[0], self.links)


class MazeJudge:
    """Remembers each puzzle, to hold its answer to it and to notice a second printing."""

    def __init__(self, mazes: list[ListedMaze]) -> None:
        self._numbers = {maze.fingerprint: maze.number for maze in mazes}
        self._puzzles: dict[int, _Seen] = {}
        self._printed: set[str] = set()

    def puzzle_faults(self, sheet: Sheet, maze: ListedMaze) -> Faults:
        name, seen = f"maze {maze.number}", _look(sheet, maze, maze.puzzle, is_answer=False)
        if faults := list(_puzzle_faults(maze, seen)):
            yield from (("puzzles", f"{name} {fault}") for fault in faults)
            return
        yield from (("markers", f"{name} {fault}") for fault in seen.marker_faults)
        found = fingerprint(maze.grid, seen.reading.passages)
        if found != maze.fingerprint:
            other = f"maze {self._numbers[found]}" if found in self._numbers else "another maze"
            yield "order", f"shows {other} where {name} belongs"
            return
        way = _solved(maze, seen)
        if isinstance(way, str):
            yield "items", f"{name} {way}"
            return
        if faults := [
            *size_faults(sheet, maze.puzzle),
            *(collect_faults(sheet, maze, seen.items, way) if maze.words else ()),
        ]:
            yield from (("items", f"{name} {fault}") for fault in faults)
            return
        if found in self._printed:
            yield "order", f"{name} stands in the book twice"
        self._printed.add(found)
        if maze.answer:
            self._puzzles[maze.number] = replace(seen, way=way)

    def answer_faults(self, sheet: Sheet, maze: ListedMaze) -> Faults:
        """An answer is not judged where its puzzle has failed already."""
        if not (maze.answer and (puzzle := self._puzzles.pop(maze.number, None))):
            return
        name = f"the answer to maze {maze.number} (page {maze.puzzle.page})"
        seen = _look(sheet, maze, maze.answer, is_answer=True)
        if fault := _answer_fault(maze, puzzle, seen) or key_fault(sheet, maze, puzzle.items, seen.items, puzzle.way):
            yield "answers", f"{name} {fault}"
        else:
            yield from (("markers", f"{name} {fault}") for fault in seen.marker_faults)


def _look(sheet: Sheet, maze: ListedMaze, at: Printing, is_answer: bool) -> _Seen:
    geometry = Geometry(maze.grid, at.box, maze.section.inks)
    own_markers = [part for part in sheet.markers if at.panel.has(part.box.centre)]
    has_items = maze.words or maze.section.rule
    items = read_items(sheet, geometry, at) if has_items else {}
    with sheet.hiding([*own_markers, *(sheet.in_cells if has_items else ())]):
        reading = read_maze(sheet.page, geometry, maze.has_roads, maze.has_bridges)
        if maze.section.kind == "photo" and not is_answer:
            reading = replace(reading, pinches=pinches(sheet.page, geometry, reading.passages))
        if len(reading.doors) != OPENINGS[maze.ends] or (maze.grid.sides[reading.doors, 1] == HOLE).any():
            return _Seen(reading, None, [], items)
        if maze.ends == "none":
            return _Seen(reading, [0, 0], [], items)
        doors = doors_in_order(geometry, reading.doors, at)
        faults = list(marker_faults(sheet, geometry, doors, at, is_answer))
        return _Seen(reading, end_cells(geometry, doors, at), faults, items)


def _solved(maze: ListedMaze, seen: _Seen) -> list[int] | str:
    """The way from the start to the finish, or else what is wrong."""
    assert seen.ends
    (start, finish), links = seen.ends, seen.links
    if maze.section.rule:
        return way_by_rule(maze.section.rule, seen.items, links, start, finish)
    steps, way = seen.steps, [finish]
    while way[-1] != start:
        way.append(min(links[way[-1]], key=steps.__getitem__))
    return way[::-1]


def _puzzle_faults(maze: ListedMaze, seen: _Seen) -> Iterator[str]:
    reading, cells = seen.reading, maze.grid.cells
    if not seen.ends:
        yield f"has {len(reading.doors)} openings in its outer wall, not {OPENINGS[maze.ends]}"
        return
    steps = seen.steps
    if seen.ends[1] not in steps:
        yield "cannot be solved: a wall cuts the start off from the finish"
    elif len(steps) < cells:
        yield f"has {cells - len(steps)} cells that cannot be reached"
    elif len(reading.passages) >= cells and not (maze.section.braided or maze.section.rule):
        yield "has a loop: a wall is missing"
    elif len(reading.passages) < cells and maze.section.rule:
        yield "has only one way, so that its rule decides nothing"
    if reading.pinches:
        yield f"has a corridor of under {millimetres(limits.PHOTO_PATH)} mm"
    if reading.gaps:
        yield "has a gap in a wall"
    if reading.grey_cells.any():
        yield "shows its route, or has a grey line across a corridor"
    elif reading.tints:
        yield "has a stray mark across a corridor"


def _answer_fault(maze: ListedMaze, puzzle: _Seen, answer: _Seen) -> str | None:
    asked, given = puzzle.reading, answer.reading
    has_same_walls = np.array_equal(asked.passages, given.passages) and np.array_equal(asked.doors, given.doors)
    if not has_same_walls or given.gaps:
        return "does not show the walls of its puzzle"
    if not answer.ends or answer.ends != puzzle.ends:
        return "does not show the start and finish of its puzzle"
    if maze.section.kind == "hidden":
        is_right = np.flatnonzero(given.route_cells).tolist() == sorted(puzzle.way) and not given.tints
        return None if is_right else "does not shade exactly the cells of its route"
    if given.crossings:
        return "has a route that crosses a wall"
    start, finish = answer.ends
    route = given.passages[given.on_route]
    steps = _steps_from(start, _links(route))
    if finish not in steps or not given.doors_on_route.all() or not given.route_cells[list(steps)].all():
        return "has a route that does not join the start to the finish"
    if maze.section.rule and steps.keys() != set(puzzle.way):
        return "has a route that breaks the rule"
    if len(route) != len(puzzle.way) - 1:
        return "has a route that strays from the shortest way"
    if given.tints or not set(np.flatnonzero(given.grey_cells).tolist()) <= steps.keys():
        return "has a stray mark across a corridor"
    return None


def _links(passages: Ints) -> dict[int, list[int]]:
    links: dict[int, list[int]] = {}
    for first, second in zip(*passages.T.tolist(), strict=True):
        links.setdefault(first, []).append(second)
        links.setdefault(second, []).append(first)
    return links


def _steps_from(source: int, links: dict[int, list[int]]) -> dict[int, int]:
    """A search of its own, so that a fault in the solver cannot hide here too."""
    steps, queue = {source: 0}, [source]
    for cell in queue:
        for other in links.get(cell, ()):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
