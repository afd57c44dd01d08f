"""Runs every rule on one build."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import Any

import pypdfium2
from pypdf.errors import PyPdfError

from mazepress.base.printers import LARGE_PRINT_IN_ANSWERS_PT, LARGE_PRINT_PT, SMALLEST_TEXT_PT
from mazepress.preflight.booklet import booklet_faults
from mazepress.preflight.captions import answer_page_faults, puzzle_page_faults
from mazepress.preflight.cover import cover_faults
from mazepress.preflight.front_matter import FrontMatterJudge
from mazepress.preflight.interior import binding_faults, geometry_faults, is_turned
from mazepress.preflight.mazes import MazeJudge
from mazepress.preflight.objects import object_faults
from mazepress.preflight.places import ListedMaze, listed_mazes
from mazepress.preflight.report import Faults, Report
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.rules import rules_for
from mazepress.preflight.sheet import Sheet, squeezed, words_of
from mazepress.preflight.structure import structure_faults

TURNED = [("upright", "is turned")]


def preflight(read: Callable[[str], bytes], manifest: dict[str, Any], required: Requirements) -> Report:
    """`read` gives a built file's bytes by its name."""
    report = Report(rules_for(required, manifest["pages"]))
    mazes = listed_mazes(manifest["mazes"], required)
    with ExitStack() as stack:
        pdfs = {}
        for file in _files(required, mazes):
            try:
                data = read(file)
                pdfs[file] = stack.enter_context(closing(pypdfium2.PdfDocument(data)))
                for page, rule, message in structure_faults(data, required.printer):
                    report.add(file, page, [(rule, message)])
            except (OSError, pypdfium2.PdfiumError, PyPdfError):
                report.add(file, 0, [("pages", "cannot be read as a PDF")])
                return report
            if len(pdfs[file]) != (built := manifest["documents"][file]):
                report.add(file, 0, [("pages", f"has {len(pdfs[file])} pages, but was built with {built}")])
        _Inspection(pdfs, mazes, required, report).run()
    return report


def _files(required: Requirements, mazes: list[ListedMaze]) -> list[str]:
    """The PDFs that the config calls for, whatever the manifest lists."""
    wanted = {
        "": True,
        "-answers": required.separate_answers and any(maze.answer for maze in mazes),
        "-cover": required.has_cover,
        "-booklet": required.has_booklet,
    }
    return [f"{required.name}{ending}.pdf" for ending, is_wanted in wanted.items() if is_wanted]


class _Inspection:
    def __init__(self, pdfs: dict[str, Any], mazes: list[ListedMaze], required: Requirements, report: Report) -> None:
        self.pdfs, self.mazes, self.required, self.report = pdfs, mazes, required, report
        self.book = pdfs[required.book_file]
        self.maze_judge, self.front_matter = MazeJudge(mazes), FrontMatterJudge(mazes, required)
        self.puzzles: dict[tuple[str, int], list[ListedMaze]] = defaultdict(list)
        self.answers: dict[tuple[str, int], list[ListedMaze]] = defaultdict(list)
        for maze in mazes:
            self.puzzles[maze.puzzle.file, maze.puzzle.page].append(maze)
            if maze.answer:
                self.answers[maze.answer.file, maze.answer.page].append(maze)

    def run(self) -> None:
        name = self.required.name
        self._book()
        if (file := f"{name}-answers.pdf") in self.pdfs:
            for sheet in self._sheets(file):
                self.report.add(file, sheet.number, self._page_faults(file, sheet))
        if (file := f"{name}-cover.pdf") in self.pdfs:
            for sheet in self._sheets(file):
                self.report.add(file, sheet.number, self._cover_faults(sheet))
        if (file := f"{name}-booklet.pdf") in self.pdfs:
            for side, message in booklet_faults(self.pdfs[file], self.book, self.mazes, self.required):
                self.report.add(file, side, [("booklet", message)])

    def _book(self) -> None:
        file, blanks = self.required.book_file, []
        for sheet in self._sheets(file):
            self.report.add(file, sheet.number, self._page_faults(file, sheet))
            blanks.append(sheet.is_blank)
        faults = list(self.front_matter.final_faults())
        if self.required.printer.is_press:
            faults += binding_faults(self.required, blanks)
        for page, rule, message in faults:
            self.report.add(file, page, [(rule, message)])

    def _sheets(self, file: str) -> Iterator[Sheet]:
        for index in range(len(self.pdfs[file])):
            with closing(self.pdfs[file][index]) as page:
                yield Sheet(page, index + 1)

    def _page_faults(self, file: str, sheet: Sheet) -> Faults:
        required = self.required
        puzzles, answers = self.puzzles[file, sheet.number], self.answers[file, sheet.number]
        if is_turned(sheet):
            yield from TURNED
            if not (puzzles or answers):
                self.front_matter.pass_over()
            return
        is_finished = bool(sheet.background) and not puzzles
        least_text = SMALLEST_TEXT_PT
        if required.is_large_print and not is_finished:
            least_text = LARGE_PRINT_IN_ANSWERS_PT if answers else LARGE_PRINT_PT
        yield from object_faults(sheet.page, required.printer, required.is_in_colour, least_text)
        footer = "" if sheet.is_blank or is_finished else required.wording.footer
        if words_of(run for run in sheet.footer if sheet.shows(run.box)) != squeezed(footer):
            yield "captions", f'should have the footer "{footer}"'
        yield from geometry_faults(sheet, required, len(self.pdfs[file]))
        own = [maze.puzzle for maze in puzzles] or [maze.answer for maze in answers if maze.answer]
        if any(not any(at.panel.has(run.box.centre) for at in own) for run in (*sheet.items, *sheet.keys)):
            yield "order", "has an item that belongs to none of its mazes"
        if puzzles:
            for maze in puzzles:
                yield from self.maze_judge.puzzle_faults(sheet, maze)
            yield from puzzle_page_faults(sheet, puzzles, required)
        elif answers:
            for maze in answers:
                yield from self.maze_judge.answer_faults(sheet, maze)
            yield from answer_page_faults(sheet, answers, required)
        else:
            yield from self.front_matter.page_faults(sheet)

    def _cover_faults(self, sheet: Sheet) -> Faults:
        if is_turned(sheet):
            yield from TURNED
            return
        yield from object_faults(sheet.page, self.required.printer, is_in_colour=True)
        yield from cover_faults(sheet, self.required, len(self.book))
