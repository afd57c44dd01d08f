"""Refuses a book with more pages than its printer binds, and finds how many mazes would fit."""

import math
from dataclasses import replace

from mazepress.base.printers import trim_of
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.binding import settled_pages
from mazepress.book.pages.maze_pages import AnswerPage
from mazepress.config.shortening import shortened, shortening
from mazepress.core.too_fine import Replanning
from mazepress.errors.remedies import Words, removing
from mazepress.selection.slots import Slot

SHUFFLED_SHARE = 0.03
"""Of the answer pages. Carving sorts a ramp by effort, after which its answers may share their pages otherwise."""


def refuse_hopeless_length(design: BookDesign, slots: list[Slot], planning: Replanning) -> None:
    """Spares the carving of a book that is sure to be too long."""
    if _most_pages(design) < math.inf:
        pages, leeway = _pages_and_leeway(design, slots)
        if pages - leeway > _most_pages(design):
            refuse_excess_pages(design, pages, planning)


def refuse_excess_pages(design: BookDesign, pages: int, planning: Replanning) -> None:
    printing, collection, most = design.printing, design.collection, _most_pages(design)
    if pages <= most:
        return
    remedy: list[Words] = ["Split the class list, or ", removing("printer").worded("print it at home")]
    if fitting := _most_mazes_for_a_reader(design, pages, planning):
        whose = " of each pupil's part" if collection.pupils else ""
        remedy = [shortening(collection, fitting), f" from the end{whose}"]
    design.source.of("printer").refuse(
        "too-many-pages",
        f"The book has {pages} pages, and {printing.printer.title} binds at most {most:g} of this size on "
        f"{printing.paper} paper. ",
        *remedy,
        ", or put more on a page.",
    )


def _most_pages(design: BookDesign) -> float:
    return design.printing.printer.page_limit(trim_of(design.printing.page), design.printing.paper)


def _pages_and_leeway(design: BookDesign, slots: list[Slot]) -> tuple[int, int]:
    """The leeway is how far carving the mazes may change the count."""
    _, plan, layouts = settled_pages(design, slots)
    may_shuffle = len(set(layouts)) > 1 and any(slot.is_on_a_ramp for slot in slots)
    answers = sum(isinstance(page, AnswerPage) for page in plan.pages)
    return len(plan.pages), 2 * math.ceil(SHUFFLED_SHARE * answers / 2) if may_shuffle else 0


def _most_mazes_for_a_reader(design: BookDesign, pages: int, planning: Replanning) -> int:
    """Each try is planned anew, since a shorter ramp has other mazes, whose answers take other room."""
    most = _most_pages(design)
    fitting, its_pages, too_many = 0, 0, sum(section.count for section in design.collection.sections)
    while too_many - fitting > 1:
        share = (most + 1 - its_pages) / (pages - its_pages)
        mazes = min(max(fitting + round(share * (too_many - fitting)), fitting + 1), too_many - 1)
        shorter = replace(design, book=replace(design.book, collection=shortened(design.collection, mazes)))
        needed = sum(_pages_and_leeway(shorter, planning(shorter)))
        if needed <= most:
            fitting, its_pages = mazes, needed
        else:
            too_many, pages = mazes, needed
    return fitting
