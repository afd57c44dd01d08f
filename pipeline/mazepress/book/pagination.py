"""Decides what goes on which page, and holds the page count to the printer's rules."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from mazepress.book.contents import contents_pages
from mazepress.book.fitting import check_fit
from mazepress.book.frame import Frame
from mazepress.config.spec import BookSpec, Layout, Section
from mazepress.printers import trim_of
from mazepress.selection.slots import Slot
from mazepress.units import INCH, inches

Run = tuple[Section, range]
"""A section as one reader gets it, with its slots' indexes."""


@dataclass(frozen=True)
class Leaf:
    kind: Literal["title", "copyright", "contents", "intro", "puzzles", "answers", "blank"]
    slots: Sequence[int] = ()
    layout: Layout | None = None


BLANK = Leaf("blank")


@dataclass(frozen=True)
class Pagination:
    frame: Frame
    book: list[Leaf]
    separate_answers: list[Leaf]


def paginate(spec: BookSpec, slots: list[Slot]) -> Pagination:
    groups = [list(group) for _, group in groupby(range(len(slots)), key=lambda index: slots[index].address[:2])]
    runs = [(slots[group[0]].section, range(group[0], group[-1] + 1)) for group in groups]
    # More pages need a wider gutter, which can need a roomier answer layout, and so more pages.
    frame = Frame(spec, 0)
    while True:
        answer_layouts = check_fit(frame, slots)
        book = _book(frame, runs, answer_layouts)
        final = Frame(spec, len(book))
        if final.inside <= frame.inside:
            break
        frame = final
    _check_length(frame, runs, answer_layouts, len(book))
    _check_spine(spec, len(book))
    return Pagination(frame, book, _answers(runs, answer_layouts) if spec.answers == "separate" else [])


def _book(frame: Frame, runs: list[Run], answer_layouts: dict[int, Layout]) -> list[Leaf]:
    spec, printer = frame.spec, frame.spec.printer
    leaves = [Leaf("title")] * spec.title_page + [Leaf("copyright")] * bool(spec.copyright)

    def begin(part: list[Leaf]) -> None:
        if part and len(leaves) % 2 and (printer.is_press or spec.single_sided):
            leaves.append(BLANK)
        leaves.extend(part)

    begin([Leaf("contents")] * (contents_pages(frame) if spec.contents else 0))
    begin([Leaf("intro")] * bool(spec.intro))
    for section, indexes in runs:
        step = section.layout.capacity
        pages = [
            Leaf("puzzles", indexes[first : first + step], section.layout) for first in range(0, len(indexes), step)
        ]
        begin([leaf for page in pages for leaf in [page, BLANK][: 1 + spec.single_sided]])
    begin(_answers(runs, answer_layouts) if spec.answers == "back" else [])

    if printer.last_page_blank and leaves[-1] != BLANK:
        leaves.append(BLANK)
    return leaves + [BLANK] * (printer.is_press and len(leaves) % 2)


def _answers(runs: list[Run], layouts: dict[int, Layout]) -> list[Leaf]:
    """A page is filled up from the next section where that one's answers need no more room."""
    pages: list[tuple[list[int], Layout]] = []
    for section, indexes in runs:
        if not (layout := layouts.get(section.number)):
            continue
        for index in indexes:
            held, current = pages[-1] if pages else ([], layout)
            is_roomy = current.columns <= layout.columns and current.rows <= layout.rows
            if held and is_roomy and len(held) < current.capacity:
                held.append(index)
            else:
                pages.append(([index], layout))
    return [Leaf("answers", *page) for page in pages]


def _check_length(frame: Frame, runs: list[Run], answer_layouts: dict[int, Layout], pages: int) -> None:
    spec, printer = frame.spec, frame.spec.printer
    place, total = spec.source.place("printer"), runs[-1][1].stop

    def pages_with(mazes: int, single_sided: bool = spec.single_sided) -> int:
        kept = [(section, indexes[: mazes - indexes.start]) for section, indexes in runs if indexes.start < mazes]
        kept[-1] = (kept[-1][0], range(kept[-1][1].start, mazes))
        return len(_book(Frame(replace(spec, single_sided=single_sided), pages), kept, answer_layouts))

    if pages < printer.fewest_pages:
        more = bisect_left(range(5000), printer.fewest_pages, key=lambda added: pages_with(total + added))
        other = ", or set `single_sided: yes`" if pages_with(total, True) >= printer.fewest_pages else ""
        place.refuse(
            f"The book has {pages} pages, and {printer.title} needs at least {printer.fewest_pages}. "
            f"Add {_mazes(more)} to the last section{other}."
        )
    if pages > (most := printer.page_limit(trim_of(spec.page), spec.paper)):
        fewer = bisect_left(range(total), True, key=lambda removed: pages_with(total - removed) <= most)
        place.refuse(
            f"The book has {pages} pages, and {printer.title} binds at most {most:g} of this size on {spec.paper} "
            f"paper. Remove {_mazes(fewer)} from the end, or put more on a page."
        )


def _check_spine(spec: BookSpec, pages: int) -> None:
    if not (spec.cover and spec.cover.spine):
        return
    printer = spec.printer
    least, most = (width * INCH for width in printer.spine_range(pages, spec.paper))
    if least <= spec.cover.spine <= most:
        return
    if width := printer.spine(pages, spec.paper):
        remedy = f"At {printer.title} they make {inches(width * INCH)} in. Remove `spine`, and that width is used."
    else:
        remedy = f"They make {inches(least)} to {inches(most)} in. Copy it from the template for {pages} pages."
    spec.cover.source.place("spine").refuse(f"{pages} pages have no spine of {inches(spec.cover.spine)} in. {remedy}")


def _mazes(count: int) -> str:
    return f"{count} maze{'s' * (count != 1)}"
