"""Plans a book's slots for the page that it will really have: turned if that suits it, and with its final gutter."""

from collections.abc import Iterator
from dataclasses import replace

from mazepress import limits
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.binding import settled_pages
from mazepress.book.layout.maze_sizes import answer_layouts, pages_of
from mazepress.config.book_spec import Book
from mazepress.core.too_fine import Replanning, misfits, refuse_what_is_too_fine
from mazepress.errors import Note
from mazepress.errors.remedies import setting
from mazepress.notation.values import PAGES, USUAL_PAGE, page_in_words
from mazepress.selection.printed_sizes import printed_size
from mazepress.selection.slots import Slot
from mazepress.units import MM, inches

WORTH_TURNING = 1.2
"""The page turns only if that makes the finest maze this much larger."""
CRAMPED_CELL = 2.6 * MM


def fitted(design: BookDesign, planning: Replanning) -> tuple[BookDesign, list[Slot]]:
    """Refuses what still prints too small."""
    slots = planning(design)
    if _may_turn(design.book) and _is_better_turned(design, slots):
        design = replace(design, book=design.book.turned)
        slots = planning(design)
    design, slots = _within_margins_that_fit(design, slots, planning)
    if not design.printing.printer.is_press:
        answer_layouts(design, slots)  # which refuses answers that are too small
        return design, slots
    bound, _, _ = settled_pages(design, slots)
    if bound is not design and not _all_fit(bound, slots):
        bound, slots = _within_margins_that_fit(bound, planning(bound), planning)
        design = replace(design, book=bound.book)
    return design, slots


def _within_margins_that_fit(
    design: BookDesign, slots: list[Slot], planning: Replanning
) -> tuple[BookDesign, list[Slot]]:
    """The usual margins give way last, since that changes every page. What is refused does not fit the narrow ones."""
    if _least_room(design, slots) >= 1:
        return design, slots
    narrow = replace(design, book=design.book.with_narrow_margins)
    if narrow.geometry.outer_margin < design.geometry.outer_margin:
        replanned = planning(narrow)
        if any(misfits(design, slots)) or _least_room(narrow, replanned) >= 1:
            design, slots = narrow, replanned
    refuse_what_is_too_fine(design, slots, planning)
    return design, slots


def _least_room(design: BookDesign, slots: list[Slot]) -> float:
    """A locked maze is held to a new one's corridors, so that it keeps the margins that it had."""
    pages = pages_of(design)
    sizes = (printed_size(slot, pages[slot.section], limits.CORRIDOR) for slot in slots)
    return min(size._replace(least_corridor=max(size.least_corridor, limits.CORRIDOR)).room for size in sizes)


def notes_on_the_page(design: BookDesign) -> Iterator[Note]:
    printing, top = design.printing, design.source.of()
    if printing.is_turned:
        words = "The page is turned to landscape, where the maze is larger. To keep it upright, use "
        yield top.note("page-turned", words, setting("orientation", "portrait"), ".")
    if printing.has_narrow_margins:
        margin = inches(design.geometry.outer_margin)
        yield Note("margins-narrowed", f"The margins are narrowed to {margin} in, so that every maze fits.")
    if "page" not in design.source and sorted(printing.page) != sorted(USUAL_PAGE):
        page = page_in_words(printing.page)
        yield Note("page-chosen", f"{printing.printer.title} does not print Letter, so the page is {page}.")


def _all_fit(design: BookDesign, slots: list[Slot]) -> bool:
    pages = pages_of(design)
    return all(printed_size(slot, pages[slot.section]).fits for slot in slots)


def _may_turn(book: Book) -> bool:
    """Only loose sheets with no `orientation`. A size such as `6x9in` counts as one, except for a poster."""
    printing = book.printing
    is_bound = printing.printer.is_press or printing.booklet or book.parts.cover
    is_open = "orientation" not in book.source and (printing.page in PAGES.values() or _is_a_poster(book))
    return is_open and printing.page[0] < printing.page[1] and not (is_bound or book.has_page_sized_art)


def _is_a_poster(book: Book) -> bool:
    return all(section.layout.poster for section in book.collection.sections)


def _is_better_turned(design: BookDesign, slots: list[Slot]) -> bool:
    """It goes by the mazes' proportions and their least sizes, so that locking them changes nothing."""
    if not any(slot.recipe.extent[0] > slot.recipe.extent[1] and not slot.is_a_scene for slot in slots):
        return False
    upright = _finest_cell(design, slots)
    if not _is_a_poster(design.book):
        is_cramped = _finest_cell(design, [_at_its_least(slot) for slot in slots]) < CRAMPED_CELL
        are_photographs = all(slot.kind.path_between_tones for slot in slots)
        if _all_fit(design, slots) and (design.parts.title_page or not (is_cramped or are_photographs)):
            return False
    return _finest_cell(replace(design, book=design.book.turned), slots) >= WORTH_TURNING * upright


def _at_its_least(slot: Slot) -> Slot:
    recipe = slot.recipe
    return replace(slot, recipe=recipe.with_height(recipe.least_height)) if recipe.silhouette else slot


def _finest_cell(design: BookDesign, slots: list[Slot]) -> float:
    pages = pages_of(design)
    return min(pages[slot.section].usual_cell(slot) for slot in slots)
