"""Pages two to a sheet, in folding order."""

import math
from collections.abc import Sequence

from mazepress.config.book_spec import Printing
from mazepress.config.values import PAGES
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Group


def booklet_sheet(printing: Printing) -> tuple[float, float]:
    """A4 for pages of the A and B series, else Letter; lying on its side."""
    is_metric = math.isclose(printing.page[1] / printing.page[0], math.sqrt(2), abs_tol=0.01)
    short, long = PAGES["a4" if is_metric else "letter"]
    return long, short


def booklet_scale(printing: Printing) -> float:
    width, height = booklet_sheet(printing)
    return min(1, width / 2 / printing.page[0], height / printing.page[1]) if printing.booklet else 1


def impose(printing: Printing, pages: Sequence[Page]) -> list[Page]:
    """The sides of one booklet's sheets: front, back, front, back."""
    (width, height), scale = booklet_sheet(printing), booklet_scale(printing)
    count = 4 * math.ceil(len(pages) / 4)
    top, lefts = (height - printing.page[1] * scale) / 2, (width / 2 - printing.page[0] * scale, width / 2)
    sides = []
    for side in range(count // 2):
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        halves = zip(pair, lefts, strict=True)
        sides.append(Page(width, height, [Group(pages[n].marks, scale, x, top) for n, x in halves if n < len(pages)]))
    return sides
