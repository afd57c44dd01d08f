"""Refuses mazes that the user's own keys make too fine. Each remedy is tried out before it is offered."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from mazepress import limits
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.maze_sizes import pages_of
from mazepress.config.layout import built_in_layout
from mazepress.config.section import MEDIUM, SMALLEST_MARKER
from mazepress.config.section_spec import AnyDifficulty, Levels, Section
from mazepress.core.combined_remedy import combined_remedy
from mazepress.errors import InputError, Invalid, Problems
from mazepress.errors.remedies import Advice, Words, joined, removing, setting, setting_to
from mazepress.frozen import frozen
from mazepress.maze.grid import Size, size_in_words
from mazepress.maze.grids import TILINGS
from mazepress.notation.values import LEVELS, PAGES, page_in_words
from mazepress.selection.printed_sizes import PrintedSize, estimated_size, printed_size
from mazepress.selection.slots import Slot
from mazepress.units import INCH, MM, millimetres

Replanning = Callable[[BookDesign], list[Slot]]
"""Plans the mazes of a design's sections, and fits them to its pages."""
NARROWER_MARGINS = (0.5, 0.375, 0.25)
ROOMIER_LAYOUTS = ("four-up", "two-up", "one-up")
MOST_TRIALS = 5
LEAST_SIDE = 3
"""Of a size that is offered. Below it, too few different mazes exist."""
MOST_GROWTH = 3
"""A page that is more times as wide is offered only where nothing else helps."""
NEAR_MISS = 0.7
"""Narrowing the usual margins mends no more than this."""
SHARES_OF_THE_MOST = (1, 0.95, 0.88, 0.8, 0.7, 0.6, 0.5, 0.4)
"""A shape, or another grid of the section, may allow less than the most that this maze's tiling does."""


def refuse_what_is_too_fine(design: BookDesign, slots: list[Slot], planning: Replanning) -> None:
    problems = Problems()
    in_order = sorted(misfits(design, slots), key=lambda both: (both[0].section.number, both[1].room))
    for section, its_own in groupby(in_order, key=lambda both: both[0].section):
        misfit = _Misfit(design, planning, *next(its_own))
        with problems.at(section.source.of("size", "difficulty", "effort", "shape", section.mazes.kind.name, "layout")):
            misfit.report()
    problems.raise_any()


def misfits(design: BookDesign, slots: list[Slot]) -> Iterator[tuple[Slot, PrintedSize]]:
    pages = pages_of(design)
    for slot in slots:
        size = printed_size(slot, pages[slot.section])
        # A locked maze's pictures may leave it more room than is estimated, so its finished page decides.
        is_unsure = slot.locked and (pages[slot.section].style.picture_size or slot.turn.kind.has_a_lesson)
        if not (size._replace(least_corridor=0) if is_unsure else size).fits:
            yield slot, size


@frozen
class _Misfit:
    """The finest maze of a section that does not fit."""

    design: BookDesign
    planning: Replanning
    slot: Slot
    size: PrintedSize

    @property
    def section(self) -> Section:
        return self.slot.section

    def report(self) -> None:
        size, section = self.size, self.section
        if size.cell < size.least_cell:
            needed = f"{round(size.least_cell / MM, 1):g} mm"
            has_items = self.slot.kind.texts or self.slot.kind.item_width
            least = f"its items need {needed} to be read" if has_items else f"the least is {needed}"
            fault = f"prints {millimetres(size.cell)} mm cells {self._where}, and {least}"
            raise Invalid("cells-too-small", f"{self._which} {fault}. ", *self._advice(self._remedies()))
        if size.wall > size.thickest_wall:
            section.source.of("wall").refuse(
                "walls-too-thick",
                f"Walls this thick would choke {millimetres(size.cell)} mm cells. Write ",
                setting_to("wall", f"{math.floor(size.thickest_wall * 10) / 10:g}pt"),
                " or less, or use a smaller maze.",
            )
        fault = f"has corridors of {_rounded_down(size.corridor):g} mm {self._where}"
        section.source.of("min_path", "size", "difficulty", "effort", "shape").refuse(
            "corridors-too-narrow",
            f"{self._which} {fault}, and the least is {round(size.least_corridor / MM, 1):g} mm. ",
            *self._advice([*self._narrower_corridors(), *self._remedies()]),
        )

    @property
    def _which(self) -> str:
        recipe, pupil = self.slot.recipe, self.slot.pupil
        size = size_in_words(recipe.size) + (" rings" if TILINGS[recipe.tiling].rings else "")
        is_personal = pupil and (self.section.mazes.keys_with_a_name or pupil.level is not None)
        whose = f" for {pupil.name}" if pupil and is_personal else ""
        return f"In {self.section.name}, a {'locked ' if self.slot.locked else ''}maze of {size}{whose}"

    @property
    def _where(self) -> str:
        printing = self.design.printing
        width, height = printing.page
        page = f"landscape {page_in_words((height, width))}" if width > height else page_in_words(printing.page)
        return "in the booklet" if printing.booklet else f"on {page}"

    def _advice(self, remedies: Iterable[Words]) -> list[Words]:
        found = list(remedies)
        if not any(isinstance(one, Advice) for one in found):
            resorts = list(self._last_resorts())
            combined = combined_remedy(self.design, self.section, bool(self.slot.locked), self._fits)
            # A single key is likely to be among the last resorts already.
            is_new = combined and (not resorts or len(combined.values) + len(combined.remedy.edits) > 1)
            found += [*resorts, combined] if combined and is_new else resorts
        return ["Use ", *(joined(", or ", found) or ["an easier maze or a larger page"]), "."]

    def _last_resorts(self) -> Iterator[Words]:
        """They give up something that the user plainly wanted."""
        mazes, looks, source = self.section.mazes, self.section.looks, self.design.source
        if mazes.shapes and not self.slot.locked and self._helps(mazes=replace(mazes, shapes=())):
            yield setting("shape", "none")
        if looks.min_path and "min_path" in self.section.source and self._helps(looks=replace(looks, min_path=None)):
            yield removing("min_path").worded("no `min_path`")
        if self.design.printing.booklet and self._helps_to_print(booklet=False):
            yield source.placed(setting("booklet", "no"))
        if self.design.printing.large_print and self._helps_to_print(large_print=False):
            yield source.placed(setting("large_print", "no"))
        yield from self._larger_page(math.inf)

    def _remedies(self) -> Iterator[Words]:
        if not self.slot.locked:
            yield from self._other_mazes()
        looks, layout = self.section.looks, self.section.layout
        smaller = (max(SMALLEST_MARKER, round(share * (looks.marker_size or 0))) for share in (0.7, 0.4, 0))
        if looks.marker_size and (
            points := next((one for one in smaller if self._helps(looks=replace(looks, marker_size=one))), None)
        ):
            yield setting("marker_size", f"{points}pt")
        roomier = (one for one in map(built_in_layout, ROOMIER_LAYOUTS) if one.capacity < layout.capacity)
        if other := next((one for one in roomier if self._helps(layout=one)), None):
            yield setting("layout", other.name)
        yield from self._other_pages()
        if self.slot.pupil and self.section.mazes.keys_with_a_name:
            yield "a shorter form of the name"

    def _other_mazes(self) -> Iterator[Words]:
        mazes, typed = self.section.mazes, self.section.typed
        if mazes.sizes:
            yield from self._smaller_size()
        elif "effort" in typed:
            if self._helps(mazes=replace(mazes, difficulty=MEDIUM), typed=_without(typed, "effort")):
                yield removing("effort").worded("no `effort`")
        elif "difficulty" in typed and isinstance(levels := mazes.difficulty, Levels):
            easier = (Levels(min(levels.first, last), last) for last in reversed(range(levels.last)))
            if found := next((one for one in easier if self._helps(mazes=replace(mazes, difficulty=one))), None):
                yield setting("difficulty", "..".join(dict.fromkeys([LEVELS[found.first], LEVELS[found.last]])))
        may_wind = mazes.algorithms and not (mazes.sizes or mazes.strategy or "backtracker" in mazes.algorithms)
        if may_wind and self._helps(mazes=replace(mazes, algorithms=("backtracker",))):
            advice = setting("algorithm", "backtracker")
            yield advice.worded(f"{advice}, which is as hard with fewer cells")
        is_uneven = mazes.grids and self.slot.recipe.tiling != "square" and not mazes.sizes
        if is_uneven and self._helps(mazes=replace(mazes, grids=("square",))):
            yield setting("grid", "square")

    def _smaller_size(self) -> Iterator[Words]:
        mazes, most = self.section.mazes, self._most_that_fits()
        has_only_rings = len(set(mazes.grids)) == 1 and TILINGS[mazes.grids[0]].rings
        for share in SHARES_OF_THE_MOST if min(most) >= LEAST_SIDE else ():
            size = tuple(
                max(LEAST_SIDE, int(share * side)) for side in (most if has_only_rings else (most[0], most[-1]))
            )
            if self._helps(mazes=replace(mazes, sizes=(size, size))):
                advice, words = setting("size", size_in_words(size)), size_in_words(size)
                yield advice.worded(f"a size up to {words}, the most that fits") if share == 1 else advice
                return
        has_own_size = mazes.contents or mazes.is_name_shaped
        unsized = MEDIUM if isinstance(mazes.difficulty, AnyDifficulty) and not has_own_size else mazes.difficulty
        if self._helps(mazes=replace(mazes, sizes=None, difficulty=unsized)):
            yield removing("size").worded("no `size`")

    def _most_that_fits(self) -> Size:
        """Going by its tiling alone. It is no more than was asked for, unless the maze is plain."""
        slot, page = self.slot, pages_of(self.design)[self.section]
        is_plain = not (slot.is_shaped or slot.is_a_scene or self.section.mazes.contents)

        def most(size_with: Callable[[int], Size], asked: int) -> int:
            def is_too_many(side: int) -> bool:
                return not estimated_size(replace(slot, recipe=replace(slot.recipe, size=size_with(side))), page).fits

            return bisect_left(range((limits.SIDE if is_plain else asked) + 1), True, lo=2, key=is_too_many) - 1

        columns, rows = slot.recipe.size[0], slot.recipe.size[-1]
        if TILINGS[slot.recipe.tiling].rings:
            return (most(lambda side: (side,), columns),)
        return most(lambda side: (side, 2), columns), most(lambda side: (2, side), rows)

    def _narrower_corridors(self) -> Iterator[Words]:
        width = _rounded_down(self.size.corridor)
        for _ in range(MOST_TRIALS):
            if width * MM < limits.CORRIDOR or not self.section.looks.min_path:
                return
            if self._helps(looks=replace(self.section.looks, min_path=width * MM)):
                yield setting("min_path", f"{width:g}mm")
                return
            width = _rounded_down(0.93 * width * MM)

    def _other_pages(self) -> Iterator[Words]:
        printing, source = self.design.printing, self.design.source
        margins = (one for one in NARROWER_MARGINS if one >= printing.printer.outer_margin(printing.bleed))
        if (printing.margin or self.size.room > NEAR_MISS) and (
            margin := next((one for one in margins if self._helps_to_print(margin=one * INCH)), None)
        ):
            yield source.placed(setting("margin", f"{margin:g}in"))
        width, height = printing.page
        if self._has_a_free_page and not printing.booklet and self._helps_to_print(page=(height, width)):
            yield source.placed(setting("orientation", "landscape" if width < height else "portrait"))
        yield from self._larger_page(MOST_GROWTH)

    @property
    def _has_a_free_page(self) -> bool:
        """A press takes only some sizes, and the user's own art has its own."""
        return not (self.design.printing.printer.is_press or self.design.book.has_page_sized_art)

    def _larger_page(self, most_growth: float) -> Iterator[Words]:
        for page, size in self._larger_pages():
            is_possible = self._has_a_free_page or (page == "letter" and not self.design.book.has_page_sized_art)
            if (
                is_possible
                and size[0] <= most_growth * self.design.printing.page[0]
                and self._helps_to_print(page=size)
            ):
                advice = self.design.source.placed(setting("page", page))
                yield advice if page in PAGES else advice.worded(f"a page of {page}")
                return

    def _larger_pages(self) -> Iterator[tuple[str, tuple[float, float]]]:
        """Paper that shops sell comes first."""
        printing = self.design.printing
        width, height = printing.page
        upright = (min(width, height), max(width, height))
        stays_as_held = width <= height or printing.is_turned or "orientation" in self.design.source
        is_metric = upright in map(PAGES.get, ("a5", "b5", "a4", "a3"))
        for name in ("a4", "a3") if is_metric else ("letter", "tabloid"):
            short, long = PAGES[name]
            if stays_as_held and short > upright[0] and short * self.size.room > NEAR_MISS * upright[0]:
                yield name, (short, long) if width <= height else (long, short)
        for trial in range(MOST_TRIALS):
            across, down = (math.ceil(1.06 * 1.12**trial * side / self.size.room / INCH) for side in printing.page)
            if max(across, down) * INCH <= limits.PAGE_SIDE:
                yield f"{across}x{down}in", (across * INCH, down * INCH)

    def _helps(self, **changes: object) -> bool:
        """Whether all of the section fits once it is changed so."""
        return self._fits(self.design, replace(self.section, **changes))  # type: ignore[arg-type]

    def _helps_to_print(self, **changes: object) -> bool:
        book = self.design.book
        printing = replace(book.printing, **changes)  # type: ignore[arg-type]
        return self._fits(replace(self.design, book=replace(book, printing=printing)), self.section)

    def _fits(self, design: BookDesign, section: Section) -> bool:
        collection = replace(design.collection, sections=(section,))
        design = replace(design, book=replace(design.book, collection=collection))
        with suppress(InputError, Invalid):
            return not any(misfits(design, self.planning(design)))
        return False


def _without(typed: dict[str, str], *keys: str) -> dict[str, str]:
    return {name: words for name, words in typed.items() if name not in keys}


def _rounded_down(length: float) -> float:
    """In millimetres."""
    return max(0, math.floor(length / MM * 10) / 10)
