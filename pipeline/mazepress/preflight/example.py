"""Reads the solved example on the page of instructions, as strictly as an answer."""

from collections.abc import Iterator

from mazepress.maze.grids import stored_grid
from mazepress.preflight.end_words import end_word_faults
from mazepress.preflight.furniture import has_a_mark_on_it
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.markers import NAMES, doors_in_order, end_cells, marker_faults
from mazepress.preflight.mazes import MARKED
from mazepress.preflight.outlines import outline_of
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.reading import read_maze
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.routes import drawn_route_fault
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Rectangle, Sheet, TextRun, parts_of, squeezed, words_of

MOST_POINTS = 5_000
ROOM_FOR_AN_EXAMPLE = 160
"""Points. Where the instructions leave less than this, the page may go without one."""


def example_faults(
    sheet: Sheet, below: Rectangle, runs: list[TextRun], first: ListedMaze, required: Requirements
) -> Iterator[str]:
    """`below` is the space under the instructions, and `runs` are the words there. It is drawn like the first maze."""
    if not (box := example_box(sheet)):
        if is_an_example_due(sheet, below, runs):
            yield "is missing"
        return
    if len(sheet.markers) != len(NAMES):
        yield "does not have one marker at each end"
        return
    cells = required.content.example_cells
    geometry = Geometry(stored_grid("square", (cells, cells), None, None), box, required.inks)
    at = PrintedMaze(required.book_file, sheet.number, box, below, [marker.box for marker in sheet.markers], [])
    with sheet.hiding([*parts_of(sheet.markers), *sheet.decoration]):
        reading = read_maze(sheet.page, geometry, first.has_roads, first.has_bridges)
    if len(reading.doors) != len(NAMES):
        yield f"has {len(reading.doors)} openings in its outer wall, not {len(NAMES)}"
        return
    doors = doors_in_order(geometry, reading.doors, at)
    start, finish = end_cells(geometry, doors, at)
    ways = Ways(geometry.grid.cells, reading.passages, start)
    if len(ways.reached) < geometry.grid.cells:
        yield "has a line across a corridor"
    elif reading.gaps or len(reading.passages) >= geometry.grid.cells:
        yield "has a gap in a wall"
    elif fault := drawn_route_fault(reading, ways.shortest_to(finish)):
        yield fault
    elif has_a_mark_on_it(sheet, geometry, below):
        yield MARKED
    else:
        yield from marker_faults(sheet, geometry, doors, at, is_answer=True)
        yield from _word_faults(sheet, at, runs, required)


def is_an_example_due(sheet: Sheet, below: Rectangle, runs: list[TextRun], needs: float = ROOM_FOR_AN_EXAMPLE) -> bool:
    """Whether there is room for one, or some of it is left."""
    has_room = below.height > needs * max(1, sheet.height / 792)
    return bool(runs or sheet.drawings or sheet.markers or has_room)


def example_box(sheet: Sheet) -> Rectangle | None:
    """The example's ground or its walls are the first square thing that the page draws."""
    boxes = (outline.box for item in sheet.drawings if (outline := outline_of(sheet, item, MOST_POINTS)))
    return next((box for box in boxes if abs(box.width - box.height) < 0.01 * box.width), None)


def _word_faults(sheet: Sheet, at: PrintedMaze, runs: list[TextRun], required: Requirements) -> Iterator[str]:
    labels = required.wording.labels
    start, finish, caption = (labels[name] for name in (*NAMES, "example"))
    # Beside an opening, a word that has no room is left out.
    for words in ((start, finish), (start, ""), ("", finish), ("", "")):
        if words_of(runs) == squeezed("".join(words) + caption):
            length = len(squeezed("".join(words)))
            own = [run for count, run in enumerate(runs) if len(words_of(runs[: count + 1])) <= length]
            yield from end_word_faults(sheet, at, len(NAMES), own, words)
            return
    yield f'should have the words "{start} {finish} {caption}", but has "{" ".join(run.text for run in runs)}"'
