"""Reads the words on a page of puzzles or answers: its heading, its captions and its number."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from mazepress.preflight.end_words import end_word_faults
from mazepress.preflight.furniture import is_decoration_too_strong, is_filled, lines_to_write_on, stars_within, strays
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.legibility import word_faults
from mazepress.preflight.markers import NAMES, OPENINGS
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.scenes.ends import sign_faults
from mazepress.preflight.scenes.judging import course_of
from mazepress.preflight.sheet import Rectangle, Sheet, TextRun, squeezed, words_of
from mazepress.preflight.stories import story_faults

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
LOWEST_SPACE = 0.15
"""The most that may lie under a page's number, besides the user's own margin, as a share of the page's height."""

Options = list[str]
"""The ways in which one part of a caption may be worded. Where room is short, the page takes a shorter one."""


def puzzle_page_faults(sheet: Sheet, mazes: list[ListedMaze], required: Requirements) -> Faults:
    first, printings = mazes[0], [maze.puzzle for maze in mazes]
    title = first.section.title or required.wording.title
    is_in_the_caption = _has_its_head_in_the_caption(sheet, printings, required) and first.section.is_headed
    for maze in mazes:
        caption = _puzzle_caption(maze, required, title if is_in_the_caption else "")
        yield from _panel_faults(sheet, maze, maze.puzzle, caption, required)
        yield from _star_faults(sheet, maze, required.wording.is_right_to_left)
        yield from story_faults(sheet, maze, required)
    yield from _line_faults(sheet, mazes)
    heading = (
        ["" if required.pupils_share_sheets else first.pupil, title]
        if first.section.is_headed and not is_in_the_caption
        else []
    )
    heading += first.section.content.head
    yield from _surround_faults(sheet, printings, heading, first.section.page_numbers, required)


def _has_its_head_in_the_caption(sheet: Sheet, printings: list[PrintedMaze], required: Requirements) -> bool:
    """Only a page for adults may, with one maze and no words above its panel."""
    (first, *others) = printings
    return required.has_adult_pages and not others and all(run.box.centre[1] >= first.panel.top for run in sheet.runs)


def answer_page_faults(sheet: Sheet, mazes: list[ListedMaze], required: Requirements) -> Faults:
    printings = [maze.answer for maze in mazes if maze.answer]
    for maze, at in zip(mazes, printings, strict=True):
        yield from _panel_faults(sheet, maze, at, _answer_caption(maze, required), required)
    heading, title = [required.wording.labels["answers"]], required.wording.title
    is_numbered = not all(maze.section.is_an_unnumbered_poster for maze in mazes)
    yield from _surround_faults(sheet, printings, heading, is_numbered, required, may_add=title)


def number_faults(sheet: Sheet, foot: list[TextRun], required: Requirements) -> Faults:
    """`foot` is the page's last line: its number, and in a bound book for children perhaps the title."""
    number, title = str(sheet.number), "" if required.has_adult_pages else squeezed(required.wording.title)
    if words_of(foot) not in (number, number + title) or not sheet.shows(foot[0].box):
        yield "numbers", f'should be numbered {number}, but its foot shows "{_shown(sheet, foot)}"'
    elif _space_below(sheet, foot[0]) > required.margin + LOWEST_SPACE * sheet.height:
        yield "numbers", "has its number away from its foot"
    elif required.printer.is_press or required.has_booklet:
        is_on_the_right = foot[0].box.centre[0] > sheet.width / 2
        if is_on_the_right != required.is_right_hand(sheet.number):
            yield "numbers", "has its number at the gutter"


def _space_below(sheet: Sheet, run: TextRun) -> float:
    return min((line.box.top for line in sheet.footer), default=sheet.height) - run.box.bottom


def _puzzle_caption(maze: ListedMaze, required: Requirements, head: str) -> list[Options]:
    section, labels = maze.section, required.wording.labels
    first_name = required.first_names[maze.reader] if maze.pupil else "{name}"
    story = [[maze.headline], [section.instructions[maze.kind].replace("{name}", first_name)], [head]]
    fields = [[label] for label in section.fields]
    if not section.captions:
        return [*story, *fields]
    remark = labels[maze.difficulty] if maze.difficulty and section.shows_level else ""
    if section.shows_algorithm:
        remark = f"{maze.algorithm}, {'x'.join(map(str, maze.grid.size))}"
    return [*story, [maze.pupil] if required.pupils_share_sheets else _numbered(maze, required), [remark, ""], *fields]


def _answer_caption(maze: ListedMaze, required: Requirements) -> list[Options]:
    if maze.pupil:
        return [[maze.pupil], _numbered(maze, required)]
    if maze.section.is_an_unnumbered_poster:
        return []
    if not maze.section.page_numbers:
        return [_numbered(maze, required)]
    return [_numbered(maze, required), [f"{required.wording.labels['page']} {maze.puzzle.page}"]]


def _numbered(maze: ListedMaze, required: Requirements) -> Options:
    return [f"{required.wording.labels['maze']} {maze.number}", str(maze.number)]


def _end_words(maze: ListedMaze, required: Requirements) -> list[str]:
    labels = required.wording.labels
    if maze.ends == "meet":
        starts = maze.section.content.starts or (labels["start"],)
        return [starts[0], starts[-1]]
    return [labels[name] for name in maze.marked_ends]


def _panel_faults(
    sheet: Sheet, maze: ListedMaze, at: PrintedMaze, caption: list[Options], required: Requirements
) -> Faults:
    runs = [run for run in sheet.runs if at.panel.has(run.box.centre)]
    runs = [run for run in runs if not Geometry(maze.grid, at.box).is_in_the_room(run.box.centre)]
    doors = OPENINGS[maze.ends]
    names = _end_words(maze, required) if at.markers else []
    unkeyed = len(NAMES) if maze.is_a_scene else doors
    words = [("" if end < unkeyed else "= ") + name for end, name in enumerate(names)]
    # Beside an opening or in a clearing, a word that has no room is left out.
    expected = [*caption, *([word, ""] if end < unkeyed else [word] for end, word in enumerate(words))]
    found = next((parts for parts in product(*expected) if squeezed("".join(parts)) == words_of(runs)), None)
    if found is None or not all(sheet.shows(run.box) for run in runs if run.text):
        right = " ".join(options[0] for options in expected if options[0])
        yield "captions", f'maze {maze.number} should have the words "{right}", but has "{_shown(sheet, runs)}"'
    elif maze.is_a_scene:
        for fault in sign_faults(course_of(maze, at), runs, found[-len(names) :]):
            yield "markers", f"maze {maze.number} {fault}"
    elif names:
        for fault in end_word_faults(sheet, at, doors, runs, found[-len(names) :]):
            yield "markers", f"maze {maze.number} {fault}"


def _star_faults(sheet: Sheet, maze: ListedMaze, from_the_right: bool) -> Faults:
    section, stars = maze.section, stars_within(sheet, maze.puzzle.panel, maze.puzzle.box)
    filled = [is_filled(sheet, star) for star in (stars[::-1] if from_the_right else stars)]
    expected = []
    if maze.difficulty and section.shows_level and section.captions:
        expected = [rank <= LEVELS.index(maze.difficulty) for rank in range(len(LEVELS))]
    if filled != expected:
        yield "captions", f"maze {maze.number} should have its first {expected.count(True)} stars filled"


def _line_faults(sheet: Sheet, mazes: list[ListedMaze]) -> Faults:
    """Each field has a line to write on, and so have a worksheet's name and date."""
    above = Rectangle(0, 0, sheet.width, min(maze.puzzle.panel.top for maze in mazes))
    if mazes[0].section.content.is_a_worksheet and lines_to_write_on(sheet, above) < 2:
        yield "captions", "has lost the line for the name or the date"
    for maze in mazes:
        if maze.section.fields and lines_to_write_on(sheet, maze.puzzle.panel) < len(maze.section.fields):
            yield "captions", f"maze {maze.number} has lost the line of a field"


def _surround_faults(
    sheet: Sheet,
    printings: list[PrintedMaze],
    heading: list[str],
    is_numbered: bool,
    required: Requirements,
    may_add: str = "",
) -> Faults:
    """The heading must have all of `heading`, and nothing else but a colon and `may_add`."""
    top = min(at.panel.top for at in printings)
    runs = [run for run in sheet.runs if not any(at.panel.has(run.box.centre) for at in printings)]
    head = _shown(sheet, (run for run in runs if run.box.centre[1] < top), between="")
    for words in heading:
        if squeezed(words) not in head:
            yield "captions", f'should be headed "{words}"'
    if Counter(head) - Counter(squeezed(f"{''.join(heading)}:{may_add}")):
        yield "captions", "has words in its heading that do not belong there"
    foot = [run for run in runs if run.box.centre[1] >= top]
    if is_numbered:
        yield from number_faults(sheet, foot, required)
    elif foot:
        yield "numbers", f'should have no number, but shows "{_shown(sheet, foot)}"'
    # A drawing that hides some words is reported by those words.
    yield from (illegible := list(word_faults(sheet)))
    if not illegible and any(strays(sheet, [at.box for at in printings])):
        yield "order", "has a drawing that belongs to none of its mazes"
    if is_decoration_too_strong(sheet):
        yield "puzzles", "has a decoration that could be taken for a wall, or that hides one"


def _shown(sheet: Sheet, runs: Iterable[TextRun], between: str = " ") -> str:
    return between.join(run.text for run in runs if sheet.shows(run.box))
