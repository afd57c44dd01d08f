"""A long book's first pages, in a fraction of the time that the whole takes. They are for a preview."""

from dataclasses import dataclass, field, replace
from functools import partial

from mazepress.base.inputs import Inputs
from mazepress.base.running import Runner
from mazepress.book.binding import paginate
from mazepress.book.publication import compose
from mazepress.book.templates.maze_pages import PuzzlePage
from mazepress.config.book_spec import Book
from mazepress.core.building import plan
from mazepress.graphics.document import Page
from mazepress.selection.choose import choose_puzzles
from mazepress.selection.planning import Place, Planner
from mazepress.selection.slots import LockedMaze, Slot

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
    planned = plan(book, inputs, partial(_HastyPlanner, count=count))
    puzzles = choose_puzzles(planned.slots[:count], planned.taken, runner)
    slots = [*(puzzle.slot for puzzle in puzzles), *planned.slots[count:]]
    pagination = paginate(book, planned.pagination.design.assets, slots)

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


@dataclass(frozen=True)
class _HastyPlanner(Planner):
    """Sizes only the first mazes, since sizing is the slow part. The others borrow a size, to hold their pages."""

    count: int = 0
    sized: list[Slot] = field(default_factory=list)

    def new_slot(self, place: Place, story_number: int, locked: dict[int, LockedMaze]) -> Slot:
        if len(self.sized) < self.count:
            self.sized.append(super().new_slot(place, story_number, locked))
            return self.sized[-1]
        return replace(self.sized[0], section=place.section, pupil=place.pupil, position=place.position)
