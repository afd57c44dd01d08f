"""Examines the pages that hold mazes, a batch at a time. This is what the workers run."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from mazepress.base.printers import LARGE_PRINT_IN_ANSWERS_PT, LARGE_PRINT_PT, SMALLEST_TEXT_PT
from mazepress.frozen import frozen
from mazepress.preflight.captions import answer_page_faults, puzzle_page_faults
from mazepress.preflight.interior import geometry_faults, is_turned
from mazepress.preflight.mazes import PuzzleVerdict, Solved, answer_faults, judge_puzzle
from mazepress.preflight.objects import object_faults
from mazepress.preflight.opening import in_reading_order
from mazepress.preflight.places import ListedMaze, PrintedMaze
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.scenes.judging import judge_scene, scene_answer_faults
from mazepress.preflight.sheet import Rectangle, Sheet, squeezed, words_of

TURNED = ("upright", "is turned")


class PageVerdict(NamedTuple):
    number: int
    is_blank: bool
    faults: list[tuple[str, str]]
    puzzles: dict[int, PuzzleVerdict]
    """By the maze's number."""


@frozen
class Batch:
    pdf: bytes
    required: Requirements
    pages: Mapping[int, list[ListedMaze]]
    """The mazes on each, by its number."""
    solved: Mapping[int, Solved] | None = None
    """For pages of answers: their puzzles, less those that have failed already."""

    @property
    def file(self) -> str:
        return self._printing(next(iter(self.pages.values()))[0]).file

    def _printing(self, maze: ListedMaze) -> PrintedMaze:
        return maze.answer if maze.answer and self.solved is not None else maze.puzzle

    def run(self) -> list[PageVerdict]:
        with closing(in_reading_order(self.pdf, self.file, self.required)) as pdf:
            scenes = {
                number: [self._printing(maze).box for maze in mazes if maze.is_a_scene]
                for number, mazes in self.pages.items()
            }
            return [self._verdict(sheet, len(pdf)) for sheet in sheets_of(pdf, list(self.pages), scenes)]

    def _verdict(self, sheet: Sheet, page_count: int) -> PageVerdict:
        mazes, puzzles, solved = self.pages[sheet.number], {}, self.solved
        if is_turned(sheet):
            return PageVerdict(sheet.number, sheet.is_blank, [TURNED], {})
        if solved is None:
            faults = list(page_faults(sheet, self.required, page_count, puzzles=[maze.puzzle for maze in mazes]))
            puzzles = {maze.number: (judge_scene if maze.is_a_scene else judge_puzzle)(sheet, maze) for maze in mazes}
            faults += [fault for verdict in puzzles.values() for fault in verdict.faults]
            faults += puzzle_page_faults(sheet, mazes, self.required)
        else:
            answers = [maze.answer for maze in mazes if maze.answer]
            faults = list(page_faults(sheet, self.required, page_count, answers=answers))
            for maze in mazes:
                faults_of = scene_answer_faults if maze.is_a_scene else answer_faults
                faults += faults_of(sheet, maze, solved[maze.number]) if maze.number in solved else ()
            faults += answer_page_faults(sheet, mazes, self.required)
        return PageVerdict(sheet.number, sheet.is_blank, faults, puzzles)


def sheets_of(pdf: Any, numbers: list[int], scenes: Mapping[int, list[Rectangle]] | None = None) -> Iterator[Sheet]:
    for number in numbers:
        with closing(pdf[number - 1]) as page:
            yield Sheet(page, number, scenes[number] if scenes else ())


def page_faults(
    sheet: Sheet,
    required: Requirements,
    page_count: int,
    puzzles: Sequence[PrintedMaze] = (),
    answers: Sequence[PrintedMaze] = (),
) -> Faults:
    """What holds for every inside page."""
    is_finished = sheet.is_on_a_picture and not puzzles
    least_text = SMALLEST_TEXT_PT
    if required.is_large_print and not is_finished:
        least_text = LARGE_PRINT_IN_ANSWERS_PT if answers else LARGE_PRINT_PT
    yield from object_faults(sheet.page, required.printer, required.is_in_colour, least_text)
    footer = "" if sheet.is_blank or is_finished else required.wording.footer
    if words_of(run for run in sheet.footer if sheet.shows(run.box)) != squeezed(footer):
        yield "captions", f'should have the footer "{footer}"'
    yield from geometry_faults(sheet, required, page_count)
    for run in (*sheet.items, *sheet.keys):
        if not any(at.panel.has(run.box.centre) for at in (*puzzles, *answers)):
            yield "order", "has an item that belongs to none of its mazes"
