"""Each printer's rules, as data. docs/printers.md says where the figures come from.

Lengths are inches here, as the printers give them.
"""

import math
from collections.abc import Sequence
from dataclasses import field, replace
from typing import Any

from mazepress.frozen import frozen
from mazepress.units import INCH, MM

Trim = tuple[float, float]
BLEED = 0.125
THINNEST_LINE_PT = 0.75
SMALLEST_TEXT_PT = 7.0
LARGE_PRINT_PT, LARGE_PRINT_IN_ANSWERS_PT = 16.0, 12.0
LEAST_DPI = 300
TRIM_TOLERANCE = 0.015
"""Printers round metric sizes: A4 is listed as 8.27 by 11.69."""
SPINE_TOLERANCE = 0.02
THINNEST_PAGE, THICKEST_PAGE = 0.0017, 0.003


@frozen
class Printer:
    name: str
    title: str
    is_press: bool = True
    trim_range: tuple[Trim, Trim] | None = None
    trims: tuple[Trim, ...] = ()
    """The sizes taken besides those in `trim_range`. With neither, any size is."""
    refused_trims: tuple[Trim, ...] = ()
    fewest_pages: int = 1
    most_pages: tuple[float, float] = (math.inf, math.inf)
    """On white paper and on cream."""
    most_pages_by_trim: dict[Trim, tuple[int, int]] = field(default_factory=dict)
    margin: float = 0.5
    margin_with_bleed: float = 0.5
    inside_margins: tuple[tuple[float, float], ...] = ((math.inf, 0.5),)
    """Pairs of a page count and the least inside margin up to that count."""
    inside_comfort: float = 0.25
    """Added to the inside margin unless the user sets `margin`, so that a pen reaches every cell."""
    bleeds_inside: bool = False
    lightest_grey: float = 0.1
    most_blanks: tuple[float, float] = (math.inf, math.inf)
    """In a row: within the book, and at its end."""
    most_blank_share: float = 1
    """Of all the pages."""
    last_page_blank: bool = False
    binds_only_on_the_left: bool = False
    """It has no setting for a book that opens from the right, whose file must then run from last page to first."""
    bare_file: bool = False
    """No bookmarks and no metadata."""
    pdf_x: bool = False
    most_ink: float = math.inf
    """The sum of a colour's cyan, magenta, yellow and black, each from 0 to 1."""
    languages: tuple[str, ...] | None = None
    """Those of mazepress's languages that it is known to print. None where it takes any."""
    spine_per_page: tuple[float, float] | None = (0.002252, 0.0025)
    spine_extra: float = 0
    spine_table: tuple[tuple[float, float], ...] = ()
    """Pairs of a page count and the spine's width up to that count. It takes the place of the formula."""
    spine_text_from: int = 80
    spine_clearance: float = 0.0625
    cover_margin: float = 0.125
    barcode: Trim = (2, 1.2)
    barcode_offset: Trim = (0.25, 0.25)
    """From the spine, and from the bottom."""
    lowest_own_barcode: float = 0
    """From the bottom, where a barcode that we print must stand higher than that."""
    adds_a_barcode: bool = True
    cover_bleed: float = BLEED
    boards: Trim = (0, 0)
    """How much wider and taller than the pages a hard cover is."""
    hinge: float = 0

    def takes_trim(self, trim: Trim) -> bool:
        if self.trim_range and all(
            low - TRIM_TOLERANCE <= side <= high + TRIM_TOLERANCE
            for low, side, high in zip(self.trim_range[0], trim, self.trim_range[1], strict=True)
        ):
            return True
        return any(_same(trim, listed) for listed in self.trims) or not (self.trims or self.trim_range)

    def refuses_trim(self, trim: Trim) -> bool:
        return any(_same(trim, listed) for listed in self.refused_trims)

    def page_limit(self, trim: Trim, paper: str) -> float:
        by_trim = (limit for listed, limit in self.most_pages_by_trim.items() if _same(trim, listed))
        return _for_paper(next(by_trim, self.most_pages), paper)

    def takes_blanks(self, blanks: int, pages: int) -> bool:
        return blanks / pages <= self.most_blank_share

    def outer_margin(self, bleed: bool) -> float:
        return self.margin_with_bleed if bleed else self.margin

    def inside_margin(self, pages: int) -> float:
        return next(margin for up_to, margin in self.inside_margins if pages <= up_to)

    def spine(self, pages: int, paper: str) -> float | None:
        """None where the printer publishes no formula."""
        if self.spine_table:
            return next(width for up_to, width in self.spine_table if pages <= up_to)
        return pages * _for_paper(self.spine_per_page, paper) + self.spine_extra if self.spine_per_page else None

    def board(self, page: tuple[float, float]) -> tuple[float, float]:
        """The size of the front cover. Both are in points."""
        return page[0] + self.boards[0] * INCH, page[1] + self.boards[1] * INCH

    def spine_range(self, pages: int, paper: str) -> tuple[float, float]:
        """The widths that can be right: near the formula, or else between the thinnest and thickest book papers."""
        if not self.is_press:
            return 0, math.inf
        if width := self.spine(pages, paper):
            return width - SPINE_TOLERANCE, width + SPINE_TOLERANCE
        return pages * THINNEST_PAGE - SPINE_TOLERANCE, pages * THICKEST_PAGE + 2 * SPINE_TOLERANCE


def printer_for(printer: Printer, ink: str, binding: str) -> Printer:
    """KDP's rules change with both, and Lulu's with the binding."""
    if printer is LULU and binding == "hardcover":
        return LULU_HARDCOVER
    if printer is not KDP:
        return printer
    printer = KDP_IN_COLOUR.get(ink, printer)
    return replace(printer, **KDP_HARDCOVER) if binding == "hardcover" else printer


def blanks_among_the_printed(are_blank: Sequence[bool]) -> int:
    """Blank pages at either end of a book do not count, since the printer asks for those."""
    printed = [place for place, is_blank in enumerate(are_blank) if not is_blank]
    return sum(are_blank[printed[0] : printed[-1]]) if printed else len(are_blank)


def trim_of(page: tuple[float, float]) -> Trim:
    return page[0] / INCH, page[1] / INCH


def _for_paper(white_and_cream: tuple[float, float], paper: str) -> float:
    white, cream = white_and_cream
    return cream if paper == "cream" else white


def _same(trim: Trim, listed: Trim) -> bool:
    return all(abs(side - other) <= TRIM_TOLERANCE for side, other in zip(trim, listed, strict=True))


HOME = Printer(
    "home",
    "a home printer",
    is_press=False,
    adds_a_barcode=False,
    margin=0.125,
    margin_with_bleed=0.125,
    inside_margins=((math.inf, 0.125),),
)
KDP_LANGUAGES = ("de", "en", "es", "fr", "it", "nb", "pl", "pt", "uk")
KDP = Printer(
    "kdp",
    "Amazon KDP",
    trim_range=((4, 6), (8.5, 11.69)),
    fewest_pages=24,
    most_pages=(828, 776),
    most_pages_by_trim={
        (8.5, 11): (590, 550),
        (8.5, 8.5): (590, 550),
        (8.27, 11.69): (780, 730),
        (8.25, 6): (800, 750),
        (8.25, 8.25): (800, 750),
    },
    margin=0.25,
    margin_with_bleed=0.375,
    inside_margins=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (math.inf, 0.875)),
    most_blanks=(2, 10),
    bare_file=True,
    languages=(*KDP_LANGUAGES, "he"),
)
INGRAMSPARK = Printer(
    "ingramspark",
    "IngramSpark",
    trim_range=((4, 6), (8.5, 11)),
    trims=((8.27, 11.69), (11, 8.5)),
    fewest_pages=18,
    most_pages=(1200, 1050),
    most_blank_share=0.1,
    last_page_blank=True,
    binds_only_on_the_left=True,
    pdf_x=True,
    most_ink=2.4,
    spine_per_page=None,
    spine_text_from=48,
    cover_margin=0.25,
    barcode=(1.75, 1),
)
LULU = Printer(
    "lulu",
    "Lulu",
    trims=(
        *((4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.63, 10.25), (7, 10)),
        *((7.44, 9.68), (7.5, 7.5), (8.27, 11.69), (8.5, 8.5), (8.5, 11), (9, 7), (11, 8.5), (11.69, 8.27)),
    ),
    fewest_pages=32,
    most_pages=(800, 800),
    inside_margins=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (math.inf, 1.25)),
    inside_comfort=0.2,
    bleeds_inside=True,
    lightest_grey=0.2,
    binds_only_on_the_left=True,
    most_ink=2.7,
    spine_per_page=(1 / 444, 1 / 444),
    spine_extra=0.06,
    spine_text_from=81,
    spine_clearance=0.125,
    cover_margin=0.5,
    barcode=(3.625, 1.26),
    barcode_offset=(0.375, 0.375),
    adds_a_barcode=False,
)
LULU_HARDCOVER = replace(
    LULU,
    title="Lulu in hardcover",
    fewest_pages=24,
    spine_table=(
        *((84, 0.25), (140, 0.5), (168, 0.625), (194, 0.6875), (222, 0.75), (250, 0.8125), (278, 0.875)),
        *((306, 0.9375), (334, 1.0), (360, 1.0625), (388, 1.125), (416, 1.1875), (444, 1.25), (472, 1.3125)),
        *((500, 1.375), (528, 1.4375), (556, 1.5), (582, 1.5625), (610, 1.625), (638, 1.6875), (666, 1.75)),
        *((694, 1.8125), (722, 1.875), (750, 1.9375), (778, 2.0), (799, 2.0625), (math.inf, 2.125)),
    ),
    cover_bleed=0.75,
    boards=(0.125, 0.25),
    hinge=0.5,
)
KDP_IN_COLOUR = {
    "color": replace(
        KDP, fewest_pages=72, most_pages=(600, 600), most_pages_by_trim={}, refused_trims=((8.27, 11.69),)
    ),
    "premium-color": replace(
        KDP,
        spine_per_page=(0.002347, 0.002347),
        most_pages_by_trim=KDP.most_pages_by_trim | {(8.27, 11.69): (590, 590)},
    ),
}
KDP_HARDCOVER: dict[str, Any] = {
    "title": "Amazon KDP in hardcover",
    "trim_range": None,
    "trims": ((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11)),
    "fewest_pages": 75,
    "most_pages": (550, 550),
    "most_pages_by_trim": {},
    "languages": KDP_LANGUAGES,
    "spine_extra": 4.8 * MM / INCH,
    "spine_text_from": 75,
    "cover_bleed": 15 * MM / INCH,
    "boards": (5 * MM / INCH, 6 * MM / INCH),
    "hinge": 10 * MM / INCH,
    # KDP gives two heights for the barcode, and this box covers both.
    "barcode": (2, 1.2 + 0.76 - 0.375),
    "barcode_offset": (0.25 + 10 * MM / INCH, 0.375),
    "lowest_own_barcode": 0.76,
}
PRINTERS = {printer.name: printer for printer in (HOME, KDP, INGRAMSPARK, LULU)}
