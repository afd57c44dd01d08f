"""A long book's first pages, in a fraction of the time that the whole takes. They are for a preview."""

from dataclasses import replace

from mazepress.base.inputs import Inputs
from mazepress.base.running import Runner
from mazepress.book.layout.binding import paginate
from mazepress.book.pages.maze_pages import PuzzlePage
from mazepress.book.publication import compose
from mazepress.config.book_spec import Book
from mazepress.core.building import plan
from mazepress.graphics.document import Page

FEWEST_MAZES = 2
LONG = 4
"""A book is long if it has this many times the mazes of its opening."""


def is_long(book: Book) -> bool:
    return book.collection.count >= LONG * _mazes_in_opening(book)


def opening_pages(book: Book, inputs: Inputs, runner: Runner) -> list[Page]:
    """The front matter and the first mazes.

    The whole book can differ from them: it sorts each ramp by effort, and its answers may take other pages.
    """
    count = _mazes_in_opening(book)
    planned = plan(book, inputs, most_mazes=count)
    book, puzzles = planned.book, planned.carve(runner)
    pagination = paginate(planned.design, [puzzle.slot for puzzle in puzzles])

    pages = pagination.book.pages
    last = max(at for at, page in enumerate(pages) if isinstance(page, PuzzlePage) and page.indexes[-1] < count)
    pages_alone = replace(book, parts=replace(book.parts, cover=None), printing=replace(book.printing, booklet=False))
    opening = replace(
        pagination,
        design=replace(pagination.design, book=pages_alone),
        book=replace(pagination.book, pages=pages[: last + 1]),
        separate_answers=[],
    )
    return list(compose(opening, puzzles).pages)


def _mazes_in_opening(book: Book) -> int:
    return max(FEWEST_MAZES, book.collection.sections[0].layout.capacity)
