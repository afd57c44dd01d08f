"""For a section that no single change makes fit: the fewest of the user's keys that must go together."""

from collections.abc import Callable
from dataclasses import replace

from mazepress.base.printers import trim_of
from mazepress.book.house_style.design import BookDesign
from mazepress.config.book import LARGE_PRINT_PATH
from mazepress.config.layout import built_in_layout
from mazepress.config.section import MEDIUM
from mazepress.config.section_spec import AnyDifficulty, Difficulty, Levels, MazeSettings, Section
from mazepress.errors.remedies import Advice, Remedy, removing
from mazepress.notation.values import USUAL_PAGE

DEAREST_FIRST = (
    *("large_print", "page", "booklet", "shape", "min_path", "grid", "weave", "algorithm", "layout", "difficulty"),
    *("effort", "size", "wall", "marker_size", "margin"),
)
"""A user is least willing to part with the first."""
OF_THE_BOOK = ("large_print", "page", "booklet", "margin")
KEPT_BY_A_LOCK = ("shape", "grid", "weave", "algorithm", "size", "difficulty", "effort")

Trial = Callable[[BookDesign, Section], bool]


def combined_remedy(design: BookDesign, section: Section, is_locked: bool, fits: Trial) -> Advice | None:
    """It leaves out every key that takes room, and then puts back each one that can stay."""
    keys = [key for key in DEAREST_FIRST if _may_go(key, design, section) and not (is_locked and key in KEPT_BY_A_LOCK)]
    if not (keys and fits(*_without(keys, design, section))):
        return None
    for key in tuple(keys):
        fewer = [other for other in keys if other != key]
        if fewer and fits(*_without(fewer, design, section)):
            keys = fewer
    of_the_book = design.source.placed(removing(*(key for key in keys if key in OF_THE_BOOK)))
    names = _listed([f"`{key}`" for key in keys])
    remedy = Remedy(f"Remove {names}", of_the_book.remedy.edits, is_literal=True)
    words = f"none of {names}" if len(keys) > 1 else f"no {names}"
    return Advice(words, remedy, {key: None for key in keys if key not in OF_THE_BOOK})


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _may_go(key: str, design: BookDesign, section: Section) -> bool:
    if key == "page":
        return key in design.source and _is_usual_page_roomier(design)
    if key == "algorithm" and section.mazes.strategy:
        return False
    return key in design.source if key in OF_THE_BOOK else key in section.typed


def _is_usual_page_roomier(design: BookDesign) -> bool:
    """Not every press takes it, and the user's own art has a size of its own."""
    printing = design.printing
    is_possible = printing.printer.takes_trim(trim_of(USUAL_PAGE)) and not design.book.has_page_sized_art
    return is_possible and min(printing.page) < min(USUAL_PAGE)


def _without(keys: list[str], design: BookDesign, section: Section) -> tuple[BookDesign, Section]:
    book, printing = design.book, design.printing
    page = USUAL_PAGE if "page" in keys else printing.page
    stays_wide = printing.page[0] > printing.page[1] and ("page" not in keys or "orientation" in book.source)
    printing = replace(
        printing,
        page=(max(page), min(page)) if stays_wide else (min(page), max(page)),
        margin=None if "margin" in keys else printing.margin,
        booklet=printing.booklet and "booklet" not in keys,
        large_print=printing.large_print and "large_print" not in keys,
    )
    typed = {key: words for key, words in section.typed.items() if key not in keys}
    looks, mazes = section.looks, section.mazes
    usual_path = LARGE_PRINT_PATH if printing.large_print else None
    looks = replace(
        looks,
        min_path=looks.min_path if "min_path" in typed else usual_path,
        wall=None if "wall" in keys else looks.wall,
        marker_size=None if "marker_size" in keys else looks.marker_size,
    )
    mazes = replace(
        mazes,
        shapes=() if "shape" in keys else mazes.shapes,
        grids=() if "grid" in keys else mazes.grids,
        weaves=() if "weave" in keys else mazes.weaves,
        algorithms=() if "algorithm" in keys else mazes.algorithms,
        sizes=None if "size" in keys else mazes.sizes,
    )
    if not typed.keys() & {"difficulty", "effort"}:
        mazes = replace(mazes, difficulty=_usual_difficulty(mazes))
    usual_layout = built_in_layout("worksheet" if book.collection.pupils else "one-up")
    layout = usual_layout if "layout" in keys else section.layout
    plain = replace(section, mazes=mazes, looks=looks, layout=layout, typed=typed)
    return replace(design, book=replace(book, printing=printing)), plain


def _usual_difficulty(mazes: MazeSettings) -> Difficulty:
    if mazes.ages and not mazes.sizes:
        return Levels(*mazes.ages.levels)
    return AnyDifficulty() if mazes.sizes or mazes.contents or mazes.is_name_shaped else MEDIUM
