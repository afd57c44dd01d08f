"""Decides what goes on which page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazepress.base.words import on_one_line
from mazepress.book.design import BookDesign
from mazepress.book.geometry import is_right_hand
from mazepress.book.templates.contents import contents_pages
from mazepress.book.templates.front_matter import CopyrightPage, IntroductionPage, TitlePage
from mazepress.book.templates.maze_pages import AnswerPage, PuzzlePage
from mazepress.book.templates.template import BlankPage, Template
from mazepress.config.book_spec import Answers, Pupil
from mazepress.config.section_spec import Layout, Section
from mazepress.selection.slots import Slot, runs_of

BLANK = BlankPage()


class Run(NamedTuple):
    """A section as one reader gets it."""

    section: Section
    pupil: Pupil | None
    indexes: range


@dataclass(frozen=True)
class Part:
    """Pages that belong together. In a bound book, a part begins on the right."""

    pages: Sequence[Template]
    title: str = ""
    """For the contents and the bookmarks, if it is listed there."""
    begins_a_booklet: bool = False
    """In a class set, each pupil gets a booklet, and the teacher one of answers."""


@dataclass(frozen=True)
class PagePlan:
    pages: list[Template]
    starts: list[tuple[Part, int]]
    """Each part, with the number of its first page."""


def runs_in(slots: list[Slot]) -> list[Run]:
    runs, first = [], 0
    for run in runs_of(slots):
        runs.append(Run(run[0].section, run[0].pupil, range(first, first + len(run))))
        first += len(run)
    return runs


def plan_pages(design: BookDesign, runs: list[Run], answer_layouts: dict[Section, Layout]) -> PagePlan:
    printing = design.book.printing
    pages: list[Template] = []
    starts = []
    for part in _parts(design, runs, answer_layouts):
        if not is_right_hand(len(pages) + 1) and (printing.printer.is_press or printing.single_sided):
            pages.append(BLANK)
        starts.append((part, len(pages) + 1))
        pages += part.pages
    if printing.printer.last_page_blank and pages[-1] != BLANK:
        pages.append(BLANK)
    if printing.printer.is_press and is_right_hand(len(pages)):
        pages.append(BLANK)
    return PagePlan(pages, starts)


def answer_pages(runs: list[Run], layouts: dict[Section, Layout]) -> list[AnswerPage]:
    """A page is filled up from the next section where that one's answers need no more room."""
    pages: list[AnswerPage] = []
    for section, _, indexes in runs:
        if not (layout := layouts.get(section)):
            continue
        for index in indexes:
            if pages and _has_room(pages[-1], layout):
                pages[-1] = replace(pages[-1], indexes=[*pages[-1].indexes, index])
            else:
                pages.append(AnswerPage(layout, [index]))
    return pages


def _has_room(page: AnswerPage, needed: Layout) -> bool:
    layout = page.layout
    return len(page.indexes) < layout.capacity and layout.columns <= needed.columns and layout.rows <= needed.rows


def _parts(design: BookDesign, runs: list[Run], answer_layouts: dict[Section, Layout]) -> list[Part]:
    book = design.book
    body = [_puzzle_part(design, run) for run in runs]
    if book.wording.intro:
        body.insert(0, Part([IntroductionPage()], design.label("how_to_solve")))
    if book.parts.answers == Answers.BACK:
        answers = answer_pages(runs, answer_layouts)
        body.append(Part(answers, design.label("answers"), begins_a_booklet=bool(book.collection.pupils)))
    body = [part for part in body if part.pages]

    opening: list[Template] = [TitlePage()] if book.parts.title_page else []
    if book.wording.copyright:
        opening.append(CopyrightPage())
    contents = contents_pages(design, len([part for part in body if part.title])) if book.parts.contents else []
    return [part for part in (Part(opening), Part(contents), *body) if part.pages]


def _puzzle_part(design: BookDesign, run: Run) -> Part:
    section, pupil, indexes = run
    pages: list[Template] = []
    for first in range(0, len(indexes), section.layout.capacity):
        pages.append(PuzzlePage(section, pupil, indexes[first : first + section.layout.capacity]))
        if design.book.printing.single_sided:
            pages.append(BLANK)
    if pupil:
        is_first = section.number == 1
        return Part(pages, pupil.name if is_first else "", begins_a_booklet=is_first)
    numbers = dict.fromkeys(map(str, (indexes.start + 1, indexes.stop)))
    return Part(pages, on_one_line(section.title) or f"{design.label('maze')} {'-'.join(numbers)}")
