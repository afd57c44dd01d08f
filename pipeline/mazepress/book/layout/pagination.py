"""Decides what goes on which page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mazepress.base.printers import blanks_among_the_printed
from mazepress.base.words import on_one_line
from mazepress.book.house_style.design import BookDesign
from mazepress.book.house_style.geometry import is_recto
from mazepress.book.layout.maze_sizes import AnswerLayouts
from mazepress.book.pages.contents import contents_pages
from mazepress.book.pages.front_matter import CopyrightPage, IntroductionPage, TitlePage
from mazepress.book.pages.maze_pages import AnswerPage, PuzzlePage
from mazepress.book.pages.template import BlankPage, Template
from mazepress.config.added_pages import AddedPage, WrittenPage
from mazepress.config.book_spec import Answers, Collection, Printing, Pupil
from mazepress.config.section_spec import Layout, Section
from mazepress.frozen import frozen

BLANK = BlankPage()
FEWEST_TO_FILL_OUT = 4
KEEPSAKES = ("belongs-to", "certificate")


class Run(NamedTuple):
    """A section as one reader gets it."""

    section: Section
    pupil: Pupil | None
    indexes: range


@frozen
class Part:
    """Pages that belong together."""

    pages: Sequence[Template]
    title: str = ""
    """For the contents and the bookmarks, if it is listed there."""
    follows_on: bool = False
    """It may begin on the back of a leaf, even where all others begin on the front."""
    needs_a_new_leaf: bool = False
    """In a bound book it is worth a blank page to begin on the front of one."""
    begins_a_booklet: bool = False
    """In a class set, each pupil gets a booklet, and the teacher one of answers."""


@frozen
class PagePlan:
    pages: list[Template]
    starts: list[tuple[Part, int]]
    """Each part, with the number of its first page."""


def runs_in(collection: Collection) -> list[Run]:
    runs, first = [], 0
    for pupil, section in product(collection.pupils or [None], collection.sections):
        runs.append(Run(section, pupil, range(first, first + section.count)))
        first += section.count
    return runs


def has_last_page_first(printing: Printing) -> bool:
    """A press that binds only on the left makes a book that opens from the right out of a reversed file."""
    return printing.binds_on_the_right and printing.printer.binds_only_on_the_left


def plan_pages(design: BookDesign, runs: list[Run], answer_layouts: AnswerLayouts) -> PagePlan:
    """Every page costs money, so a part follows straight on unless there is a reason for a blank."""
    printing, parts = design.printing, _parts(design, runs, answer_layouts)
    printer = printing.printer
    spacious = _in_order(parts, printing, on_a_new_leaf=lambda part: not part.follows_on)
    if printing.single_sided:
        return spacious
    plan = _in_order(parts, printing, on_a_new_leaf=lambda part: printer.is_press and part.needs_a_new_leaf)
    if not printer.takes_blanks(blanks_among_the_printed([page == BLANK for page in plan.pages]), len(plan.pages)):
        plan = _in_order(parts, printing, on_a_new_leaf=lambda part: False)
    # A new leaf for each part brings a short book up to the fewest pages that its printer binds.
    return spacious if printer.is_press and len(plan.pages) < printer.fewest_pages else plan


def _in_order(parts: list[Part], printing: Printing, on_a_new_leaf: Callable[[Part], bool]) -> PagePlan:
    printer = printing.printer
    # The printer puts its own barcode on the file's last page, which in a reversed file is the reader's first.
    opens_blank = printer.last_page_blank and has_last_page_first(printing)
    pages: list[Template] = [BLANK, BLANK] if opens_blank else []
    starts = []
    for part in parts:
        if on_a_new_leaf(part) and not is_recto(len(pages) + 1):
            pages.append(BLANK)
        starts.append((part, len(pages) + 1))
        pages += part.pages
    if printer.last_page_blank and not opens_blank and pages[-1] != BLANK:
        pages.append(BLANK)
    if printer.is_press and is_recto(len(pages)):
        pages.append(BLANK)
    return PagePlan(pages, starts)


def answer_pages(design: BookDesign, runs: list[Run], layouts: AnswerLayouts) -> list[AnswerPage]:
    """Each page takes answers for as long as a layout suits them all. Mazes past the last layout share it."""
    pages: list[AnswerPage] = []
    for index in (index for run in runs for index in run.indexes):
        if not (needed := layouts[min(index, len(layouts) - 1)]):
            continue
        if pages and len(pages[-1].indexes) < (shared := min(pages[-1].layout, needed, key=_capacity)).capacity:
            pages[-1] = AnswerPage(shared, [*pages[-1].indexes, index])
        else:
            pages.append(AnswerPage(needed, [index]))
    fewest = FEWEST_TO_FILL_OUT if len(pages) > 1 else 1
    return [_filled_out(page, design.parts.answer_layouts, fewest) for page in pages]


def _filled_out(page: AnswerPage, layouts: Sequence[Layout], fewest: int) -> AnswerPage:
    """A page that is not full takes a roomier layout. Among other pages it holds `fewest`, so as to match them."""
    fewest = max(len(page.indexes), fewest)
    roomier = (layout for layout in layouts if fewest <= layout.capacity < page.layout.capacity)
    return replace(page, layout=min(roomier, key=_capacity, default=page.layout))


def _capacity(layout: Layout) -> int:
    return layout.capacity


def _parts(design: BookDesign, runs: list[Run], answer_layouts: AnswerLayouts) -> list[Part]:
    book = design.book
    shared = [Run(runs[0].section, None, range(runs[-1].indexes.stop))]
    body = [_puzzle_part(design, run) for run in (shared if book.pupils_share_sheets else runs)]
    if book.wording.intro:
        body.insert(0, Part([IntroductionPage()], design.label("how_to_solve")))
    if book.parts.answers == Answers.BACK:
        answers = answer_pages(design, runs, answer_layouts)
        body.append(Part(answers, design.label("answers"), begins_a_booklet=bool(book.collection.pupils)))
    body = [part for part in body if part.pages] + _added_parts(book.parts.back_pages)
    front = _added_parts(book.parts.front_pages)

    opening: list[Template] = [TitlePage()] if book.parts.title_page else []
    if book.parts.cover and book.parts.cover.first_page:
        from mazepress.book.cover.wrap import FrontCoverPage

        opening.insert(0, FrontCoverPage(book.parts.cover))
    if book.wording.copyright:
        opening.append(CopyrightPage())
    contents = contents_pages(design, len([part for part in front + body if part.title])) if book.parts.contents else []
    first, *rest = (part for part in (*front, Part(contents), *body) if part.pages)
    return [Part(opening), replace(first, needs_a_new_leaf=True), *rest] if opening else [first, *rest]


def _added_parts(pages: Sequence[AddedPage]) -> list[Part]:
    """A keepsake gets the front of a leaf."""
    if not pages:
        return []
    from mazepress.book.pages.own_pages import template_of

    return [
        Part(
            [template_of(page)],
            on_one_line(page.title) if isinstance(page, WrittenPage) else "",
            follows_on=place > 0 and page not in KEEPSAKES,
            needs_a_new_leaf=page in KEEPSAKES,
        )
        for place, page in enumerate(pages)
    ]


def _puzzle_part(design: BookDesign, run: Run) -> Part:
    section, pupil, indexes = run
    numbers = dict.fromkeys(map(str, (indexes.start + 1, indexes.stop)))
    title = section.title or f"{design.label('maze')} {'-'.join(numbers)}"
    pages: list[Template] = []
    if section.looks.opener is not None:
        from mazepress.book.pages.opener import OpenerPage

        pages.append(OpenerPage(section, title, indexes))
    for first in range(0, len(indexes), section.layout.capacity):
        pages.append(PuzzlePage(section, pupil, indexes[first : first + section.layout.capacity]))
    if design.printing.single_sided:
        pages = [side for page in pages for side in (page, BLANK)]
    if pupil:
        is_first = section.number == 1
        return Part(pages, pupil.name if is_first else "", needs_a_new_leaf=is_first, begins_a_booklet=is_first)
    return Part(pages, on_one_line(title))
