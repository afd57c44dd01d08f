"""Each of a shop's pictures, in a square form and a wide one.

A group of pages is first arranged with a page's height as the unit, and then fitted into its space.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from mazepress.book.cover.wrap import ground_of
from mazepress.book.listing.arranging import cells, fan, fitted, full_rows, stairs
from mazepress.book.listing.close_up import close_up
from mazepress.book.listing.collage import Collage, Cutting, Layer, Sheet
from mazepress.book.listing.labels import checklist, pill, pills, rosette
from mazepress.book.listing.samples import Samples, evenly
from mazepress.book.listing.stage import GOLD, MARGIN, Display
from mazepress.book.listing.words import facts_about, words_in
from mazepress.book.publication import Publication
from mazepress.frozen import frozen
from mazepress.graphics.colours import blend, contrast
from mazepress.graphics.document import Page
from mazepress.graphics.marks import BLACK, WHITE, Box, Figure, Mark
from mazepress.graphics.simple_forms import rectangle
from mazepress.notation.values import LEVELS

CANVASES = {"listing/": Box(0, 0, 1000, 1000), "listing/wide-": Box(0, 0, 970, 600)}
"""By how their files' names begin, in half-pixels. The square suits most shops, and the other Amazon's A+ pages."""
MOST_THUMBNAILS, MOST_FACTS = 28, 6
TITLE = 132
FRAME = Cutting.whole(Page(100, 100, [Figure(rectangle(Box(0, 0, 100, 100)), GOLD)]))


def collages(publication: Publication) -> Iterator[Collage]:
    samples, colour = Samples(publication), ground_of(publication.design)
    if contrast(colour, WHITE) < 1.3:  # white pages would be lost on it
        colour = blend(colour, BLACK, 0.14)
    for prefix, canvas in CANVASES.items():
        listing = _Listing(publication, samples, Display(publication.design, canvas, colour))
        for number, (name, picture) in enumerate(listing.pictures.items(), 1):
            yield Collage(f"{prefix}{number}-{name}", canvas, picture())


@frozen
class _Listing:
    publication: Publication
    samples: Samples
    stage: Display

    @property
    def pictures(self) -> dict[str, Callable[[], list[Layer]]]:
        return {
            "cover": self.book if self.publication.front_cover else self.pack,
            "pages": self.fanned_pages,
            "included": self.included,
            **({"answer": self.answer} if self.publication.placed_answers else {}),
            "levels": self.levels if len(self.samples.by_level) > 1 else self.variety,
            "close-up": self.closer_look,
        }

    @cached_property
    def facts(self) -> dict[str, str]:
        return facts_about(self.publication)

    @property
    def words(self) -> dict[str, str]:
        return words_in(self.publication.book.wording.language)

    def book(self) -> list[Layer]:
        """The cover, with pages fanned out from behind it."""
        stage, printing, front = self.stage, self.publication.book.printing, self.publication.front_cover
        assert front
        side = 1 if printing.binds_on_the_right else -1
        cover = Cutting.whole(front)
        width, step = cover.proportions, (0.62 if stage.is_wide else 0.24) * cover.proportions
        behind = [
            Sheet(page, Box.around(-side * (0.06 + place * step), 0.02 * place**2, 0.9 * width, 0.9), -side * 6 * place)
            for place, page in enumerate(self.samples.puzzle_pages(2, 0.3), 1)
        ]
        bound = Sheet(cover, Box.around(0, 0, width, 1), 2 * side, spine=side * printing.printer.is_press)
        strip = 84 if stage.is_wide else 120
        sheets = fitted([*behind[::-1], bound], stage.canvas.inset(28, 0).cut(top=strip / 3.5, bottom=strip))
        return [stage.ground(is_pale=True), *sheets, self._selling_points(3, MARGIN)]

    def pack(self) -> list[Layer]:
        """For a book with no cover, its title stands over its pages."""
        stage, wording = self.stage, self.publication.book.wording
        below_title = " · ".join(filter(None, [wording.subtitle, wording.volume]))
        title = stage.head
        if not stage.is_wide:  # shops trim the top of a square for their thumbnails
            title = title._replace(y=90, height=stage.title_height(wording.title, title._replace(height=200), TITLE))
        subtitle = title._replace(y=title.bottom, height=(44 if stage.is_wide else 64) * bool(below_title))
        space = stage.canvas.inset(20, 0).cut(top=subtitle.bottom + 14, bottom=72 if stage.is_wide else 106)
        sheets = fan(self.samples.puzzle_pages(5 if stage.is_wide else 3, 0.3), space, 0.6 if stage.is_wide else 0.56)
        words = stage.heading(wording.title, title, TITLE, GOLD)
        words += stage.heading(below_title, subtitle, 44) if below_title else []
        size, radius = (170, 66) if stage.is_wide else (270, 100)
        front = [*stage.character(0, -1, size), *stage.character(1, 1, size)]
        if (count := len(self.publication.puzzles)) > 1:
            x, y = stage.canvas.right - radius - 30, space.y + radius
            front += rosette(stage, count, wording.labels["mazes"], Box.around(x, y, 2 * radius, 2 * radius))
        front += self._selling_points(2, size if stage.design.book.theme else MARGIN)
        return [stage.ground(), *sheets, words, front]

    def _selling_points(self, count: int, margin: float) -> list[Mark]:
        canvas, (height, rise) = self.stage.canvas, (46, 44) if self.stage.is_wide else (62, 66)
        points = [self.facts[name] for name in ("ages", "printable", "answers", "levels", "size") if name in self.facts]
        row = Box.around(canvas.centre[0], canvas.bottom - rise, canvas.width - 2 * margin, height)
        return pills(self.stage, points[:count], row)

    def fanned_pages(self) -> list[Layer]:
        stage, space = self.stage, self.stage.body.inset(-22, 0)
        pages = self.samples.puzzle_pages(5 if stage.is_wide else 7, 0.7)
        if stage.is_wide or len(pages) < 5:
            sheets = fan(pages if stage.is_wide else pages[:3], space, 0.62, 7)
        else:
            sheets = fan(pages[3:], space.band(0, 0.55), 0.72, 7) + fan(pages[:3], space.band(0.36, 1), 0.72, 8)
        return [stage.ground(), *sheets, stage.heading(self.words["inside"]), self._cast(2, 190)]

    def included(self) -> list[Layer]:
        stage, body, facts = self.stage, self.stage.body, list(self.facts.values())[:MOST_FACTS]
        if stage.is_wide:
            card, space = body._replace(width=340), body.cut(left=362)
        else:
            height = 36 + 50 * ((len(facts) + 1) // 2)
            card, space = body.cut(top=body.height - height), body.cut(bottom=height + 24)
        pages, gap = self.samples.everything, 10
        proportions = pages[0].proportions
        if len(pages) > MOST_THUMBNAILS:
            count = full_rows(MOST_THUMBNAILS, proportions, space, gap)
            pages = [pages[round(place * (len(pages) - 1) / (count - 1))] for place in range(count)]
        boxes = map(stage.in_reading_order, cells(len(pages), proportions, space, gap))
        sheets = [page.within(box) for page, box in zip(pages, boxes, strict=True)]
        ticks = checklist(stage, facts, card, columns=1 if stage.is_wide else 2)
        return [stage.ground(), *sheets, stage.heading(self.words["included"]), ticks]

    def answer(self) -> list[Layer]:
        """The answer is enlarged. The page that it stands on lies behind it, so that nobody is misled."""
        stage, samples = self.stage, self.samples
        index = samples.showpiece(sorted(self.publication.placed_answers), 0.4)
        puzzle, page, answer = samples.puzzle(index), samples.answer_page(index), samples.answer(index)
        side, width = -1 if self.publication.book.wording.is_right_to_left else 1, puzzle.proportions
        # Each place is the middle of a sheet. On a square, landscape pages are larger if one lies below the other.
        in_front, behind = (1.02 * width, 0.08), (1.62 * width, -0.04) if stage.is_wide else (1.1 * width, -0.15)
        if width > 1 and not stage.is_wide:
            in_front, behind = (0.66 * width, 0.92), (0.78 * width, 0.5)
        sheets = [
            page.within(Box.around(side * behind[0], behind[1], 0.86 * width, 0.86), 6 * side),
            puzzle.within(Box.around(0, 0, width, 1), -3 * side),
            answer.within(Box.around(side * in_front[0], in_front[1], 0.96 * width, 0.86), 2 * side),
        ]
        height = 48 if stage.is_wide else 66
        sheets = fitted(sheets, stage.body.inset(-14, 0).cut(bottom=0.8 * height if stage.is_wide else 1.6 * height))
        labels = [
            pill(stage, self.words[name], _below(sheet, height), fill=fill)
            for name, sheet, fill in (("puzzle", sheets[1], WHITE), ("answer", sheets[2], GOLD))
        ]
        return [stage.ground(), *sheets, stage.heading(self.words["answered"]), self._cast(0, 140), *labels]

    def levels(self) -> list[Layer]:
        stage, labels, by_level = self.stage, self.publication.book.wording.labels, self.samples.by_level
        shown = {
            level: self.samples.puzzle(self.samples.showpiece(indexes, 0.5)) for level, indexes in by_level.items()
        }
        proportions = min(cutting.proportions for cutting in shown.values())
        space, on_stairs = stage.body.inset(-16, 0), len(shown) <= 3 and not stage.is_wide
        if on_stairs:
            boxes = stairs(len(shown), proportions, space.cut(bottom=40))
        else:
            boxes = cells(len(shown), proportions, space, 18, caption=44)
        sheets = [
            cutting.within(stage.in_reading_order(box)) for cutting, box in zip(shown.values(), boxes, strict=True)
        ]
        layers: list[Layer] = [
            stage.ground(),
            stage.heading(self.words["levels"].format(count=len(shown))),
            *sheets[::-1],
        ]
        for level, sheet in zip(shown, sheets, strict=True):
            label = _below(sheet, min(60, sheet.box.width / 5.4))
            layers.append(pill(stage, labels[LEVELS[level]], label, stars=level + 1))
        side = -1 if self.publication.book.wording.is_right_to_left else 1
        return [*layers, stage.character(1, side, 200)] if on_stairs else layers

    def variety(self) -> list[Layer]:
        """For a book that has one level, or none."""
        stage, indexes = self.stage, evenly(range(len(self.publication.puzzles)), 3 if self.stage.is_wide else 6, 0.1)
        shown = list(map(self.samples.puzzle, indexes))
        boxes = cells(len(shown), shown[0].proportions, stage.body.cut(bottom=50), 18)
        heading = self.words["different"] if len(shown) > 1 else self.publication.book.wording.title
        layers: list[Layer] = [stage.ground(), stage.heading(heading)]
        layers += [cutting.within(box) for cutting, box in zip(shown, boxes, strict=True)]
        for level in self.samples.by_level:
            label = Box.around(stage.canvas.centre[0], boxes[-1].bottom + 26, 600, 50 if stage.is_wide else 66)
            layers.append(pill(stage, self.facts["levels"], label, stars=level + 1))
        return layers

    def closer_look(self) -> list[Layer]:
        stage = self.stage
        index = self.samples.showpiece(range(len(self.publication.puzzles)), 0.7)
        page = self.samples.page_of(index)
        side = 0.9 if stage.is_wide else 0.62
        x, y = (page.proportions / 2 + side / 2, 0) if stage.is_wide else (page.proportions / 2 + 0.1, 0.24)
        whole = Sheet(page, Box.around(0, 0, page.proportions, 1), -3)
        sheets = fitted(
            [whole, close_up(self.publication, index, page).within(Box.around(x, y, side, side), 4)], stage.body
        )
        frame = replace(sheets[1], box=sheets[1].box.inset(-10), cutting=FRAME)
        return [stage.ground(), sheets[0], frame, sheets[1], stage.heading(self.words["closer"])]

    def _cast(self, turn: int, size: float) -> list[Mark]:
        size = min(size, 130) if self.stage.is_wide else size
        return [*self.stage.character(turn, -1, size), *self.stage.character(turn + 1, 1, size)]


def _below(sheet: Sheet, height: float) -> Box:
    """For a label that touches the sheet, and hides nothing on it."""
    return Box.around(sheet.box.centre[0], sheet.box.bottom + 0.35 * height, max(0.96 * sheet.box.width, 170), height)
