"""Settles a book's pages against its printer's rules: the gutter, the page count and the spine."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from mazepress.base.printers import KDP, printer_for
from mazepress.base.words import counted
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.maze_sizes import AnswerLayouts, answer_layouts
from mazepress.book.layout.pagination import BLANK, PagePlan, Run, answer_pages, plan_pages, runs_in
from mazepress.book.pages.maze_pages import AnswerPage
from mazepress.config.added_pages import AddedPage
from mazepress.config.book_spec import Answers, Book
from mazepress.config.cover import WITHOUT_A_COVER
from mazepress.errors import SourceLocation
from mazepress.errors.remedies import RemoveKey, Words, editing, removing, setting
from mazepress.frozen import frozen
from mazepress.selection.slots import Slot
from mazepress.units import INCH, inches

MOST_MAZES_TO_ADD = 1000


@frozen
class Pagination:
    design: BookDesign
    book: PagePlan
    separate_answers: list[AnswerPage]


def settled_pages(design: BookDesign, slots: list[Slot]) -> tuple[BookDesign, PagePlan, AnswerLayouts]:
    """`slots` may be only the first ones. The other mazes are then taken to be as large as the last of them."""
    runs = runs_in(design.collection)
    # More pages need a wider gutter, which can need a roomier answer layout, and so more pages.
    while True:
        layouts = answer_layouts(design, slots)
        plan = plan_pages(design, runs, layouts)
        longer = replace(design, page_count=len(plan.pages))
        if longer.geometry.inside_margin <= design.geometry.inside_margin:
            return design, plan, layouts
        design = longer


def paginate(design: BookDesign, slots: list[Slot]) -> Pagination:
    book, runs = design.book, runs_in(design.collection)
    design, plan, layouts = settled_pages(design, slots)
    _check_fewest_pages(replace(design, page_count=len(plan.pages)), runs, layouts)
    _check_spine(book, len(plan.pages))
    _check_blanks(book, plan)
    separate = answer_pages(design, runs, layouts) if book.parts.answers == Answers.SEPARATE else []
    return Pagination(design, plan, separate)


def _check_fewest_pages(design: BookDesign, runs: list[Run], layouts: AnswerLayouts) -> None:
    book, pages = design.book, design.page_count
    printing, printer, last = book.printing, book.printing.printer, book.collection.sections[-1]
    if pages >= printer.fewest_pages:
        return
    # A longer ramp has more easy mazes too, so every answer is taken to be as small as the smallest.
    densest = max(filter(None, layouts), key=lambda layout: layout.capacity, default=None)

    def pages_with(added: int) -> int:
        sections = (*book.collection.sections[:-1], replace(last, count=last.count + added))
        longer = runs_in(replace(book.collection, sections=sections))
        fixed = layouts[: runs[len(sections) - 1].indexes.start]
        return len(plan_pages(design, longer, [*fixed, layouts[-1] and densest]).pages)

    more = bisect_left(range(MOST_MAZES_TO_ADD), printer.fewest_pages, lo=1, key=pages_with)
    words = f"Add {counted(more, 'maze')}"
    adding = last.source.placed(setting("count", last.count + more)).worded(words).labelled(words)
    one_sided = replace(design, book=replace(book, printing=replace(printing, single_sided=True)))
    other: list[Words] = []
    if printer.takes_blanks(1, 2) and len(plan_pages(one_sided, runs, layouts).pages) >= printer.fewest_pages:
        other += [", or set ", setting("single_sided", "yes")]
    premium = printer_for(KDP, "premium-color", printing.binding)
    if printing.ink == "color" and printer.name == KDP.name and pages >= premium.fewest_pages:
        other += [", or use ", setting("ink", "premium-color")]
    book.source.of("printer").refuse(
        "too-few-pages",
        f"The book has {pages} pages, and {printer.title} needs at least {printer.fewest_pages}. ",
        adding,
        " to the last section",
        *other,
        ".",
    )


def _check_blanks(book: Book, plan: PagePlan) -> None:
    printer = book.printing.printer
    runs = [len(list(run)) if is_blank else 0 for is_blank, run in groupby(page == BLANK for page in plan.pages)]
    within, at_the_end = printer.most_blanks
    if max(runs[:-1], default=0) > within or runs[-1] > at_the_end:
        added = {"front_pages": book.parts.front_pages, "back_pages": book.parts.back_pages}
        edits = [edit for key, pages in added.items() for edit in _without_blanks(pages, book.source.of(key))]
        book.source.of("front_pages", "back_pages").refuse(
            "too-many-blanks",
            f"{printer.title} takes at most {within:g} blank pages in a row, and {at_the_end:g} at the end. "
            "Remove a `blank`: one is added wherever a part must begin on a new leaf.",
            editing("Remove the blank pages", *edits).unsaid(),
        )


def _without_blanks(pages: Sequence[AddedPage], location: SourceLocation) -> list[RemoveKey]:
    blanks = [place for place, page in enumerate(pages) if page == "blank"]
    if blanks and len(blanks) == len(pages):
        return [RemoveKey(location.file, location.path)]
    return [RemoveKey(location.file, (*location.path, place)) for place in reversed(blanks)]


def _check_spine(book: Book, pages: int) -> None:
    cover, printer, paper = book.parts.cover, book.printing.printer, book.printing.paper
    if not (cover and cover.spine):
        return
    least, most = (width * INCH for width in printer.spine_range(pages, paper))
    if least <= cover.spine <= most:
        return
    remedy: list[Words]
    if width := printer.spine(pages, paper):
        remedy = [
            f"At {printer.title} they make {inches(width * INCH)} in. Remove ",
            removing("spine"),
            ", and that width is used.",
        ]
    else:
        remedy = [
            f"They make {inches(least)} to {inches(most)} in. Copy it from the template for {pages} pages.",
            book.source.placed(WITHOUT_A_COVER),
        ]
    cover.source.of("spine").refuse(
        "wrong-spine", f"{pages} pages have no spine of {inches(cover.spine)} in. ", *remedy
    )
