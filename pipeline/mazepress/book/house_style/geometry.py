"""The geometry of a book's pages: bleed, trim and mirrored margins."""

from functools import cached_property

from mazepress.base.printers import BLEED
from mazepress.book.house_style.scaled_styles import LETTER_WIDTH
from mazepress.config.book_spec import Printing
from mazepress.config.page_styles import PartStyles
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box, Mark
from mazepress.units import INCH


def is_recto(number: int) -> bool:
    """Whether the page is the front of its leaf. In a book bound on the left, that is a right-hand page."""
    return number % 2 == 1


def usual_margin(printing: Printing, styles: PartStyles) -> float:
    return styles.lengths["narrow_margin" if printing.has_narrow_margins else "margin"]


@frozen_by_identity
class PageGeometry:
    printing: Printing
    styles: PartStyles
    page_count: int
    """The inside margin depends on it."""
    footer_height: float = 0

    @property
    def scale(self) -> float:
        """What the styles' lengths are multiplied by."""
        return max(self.styles.numbers["least_scale"], min(self.printing.page) / LETTER_WIDTH)

    @property
    def bleed(self) -> float:
        return BLEED * INCH if self.printing.bleed else 0.0

    @cached_property
    def outer_margin(self) -> float:
        printing = self.printing
        least = printing.printer.outer_margin(printing.bleed) * INCH
        return printing.margin or max(usual_margin(printing, self.styles), least)

    @cached_property
    def inside_margin(self) -> float:
        printer = self.printing.printer
        comfort = printer.inside_comfort if printer.is_press and self.printing.margin is None else 0
        return max(self.outer_margin, (printer.inside_margin(self.page_count) + comfort) * INCH)

    def is_right_hand(self, number: int) -> bool:
        return is_recto(number) != self.printing.binds_on_the_right

    def trim(self, number: int) -> Box:
        bleeds_on_the_left = self.printing.printer.bleeds_inside or not self.is_right_hand(number)
        return Box(self.bleed if bleeds_on_the_left else 0, self.bleed, *self.printing.page)

    def within_margins(self, number: int) -> Box:
        return self._within(number, self.inside_margin, self.outer_margin)

    def within_the_printers_margins(self, number: int) -> Box:
        printer = self.printing.printer
        inside, outer = printer.inside_margin(self.page_count), printer.outer_margin(self.printing.bleed)
        return self._within(number, inside * INCH, outer * INCH)

    def _within(self, number: int, inside: float, outer: float) -> Box:
        left, right = (inside, outer) if self.is_right_hand(number) else (outer, inside)
        return self.trim(number).cut(outer, outer, left, right)

    def content(self, number: int) -> Box:
        return (
            self.within_margins(number)
            .inset(self.styles.lengths["overhang"] * self.scale)
            .cut(bottom=self.footer_height)
        )

    def page(self, number: int, marks: list[Mark]) -> Page:
        trim = self.trim(number)
        width = trim.width + self.bleed * (2 if self.printing.printer.bleeds_inside else 1)
        return Page(width, trim.height + 2 * self.bleed, marks, trim, self.within_margins(number))
