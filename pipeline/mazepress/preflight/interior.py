"""Holds the inside pages to the printer's geometry."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from mazepress.base.arrays import Pixels
from mazepress.base.printers import BLEED, blanks_among_the_printed, trim_of
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.sheet import PAPER, Rectangle, Sheet, darkest
from mazepress.units import INCH, inches

SIZE_TOLERANCE = 0.1


def least_margins(required: Requirements, pages: int) -> tuple[float, float]:
    """Inside, and elsewhere."""
    inside, outer = required.printer.inside_margin(pages), required.printer.outer_margin(required.bleed)
    return max(inside * INCH, required.margin), max(outer * INCH, required.margin)


def trim_box(number: int, required: Requirements) -> Rectangle:
    bleed = BLEED * INCH if required.bleed else 0
    left = bleed if required.printer.bleeds_inside or not required.is_right_hand(number) else 0
    return Rectangle.of(left, bleed, *required.trim)


def geometry_faults(sheet: Sheet, required: Requirements, pages: int) -> Faults:
    trim = trim_box(sheet.number, required)
    bled_sides = 2 if required.printer.bleeds_inside else 1
    size = (trim.width + bled_sides * trim.top, trim.height + 2 * trim.top)
    if not np.allclose((sheet.width, sheet.height, *sheet.page.get_trimbox()), (*size, *trim), atol=SIZE_TOLERANCE):
        found = size_in_inches(sheet.width, sheet.height)
        yield "size", f"measures {found}, or has the wrong trim box; {size_in_inches(*size)} is right"
    if not sheet.is_blank:
        # A background may run off the page, where that has a bleed or no press is to cut it.
        may_run_off = required.bleed or not required.printer.is_press
        outside = list(sheet.background)
        if required.opens_with_the_cover and sheet.number == 1 and not required.printer.is_press:
            outside += [*sheet.runs, *sheet.accents]  # a cover keeps its own margins
        tones = darkest(sheet.colours_without(outside)) if may_run_off and outside else sheet.tones
        yield from _margin_faults(sheet, tones, trim, required, pages)
    if required.printer.is_press and not required.is_in_colour and _has_colour(sheet):
        yield "colour", "has colour, where only black ink is allowed"


def _has_colour(sheet: Sheet) -> bool:
    """No channel is below its pixel's tone, so the sums agree only where all is grey."""
    channels, tones = (
        pixels.reshape(len(pixels), -1).sum(axis=1, dtype=np.uint32) for pixels in (sheet.colours, sheet.tones)
    )
    return bool((channels != 3 * tones).any())


def is_turned(sheet: Sheet) -> bool:
    """Words may run along a spine, but none stands on its head, and not all lie on their side."""
    turns = {run.quarter_turns for run in sheet.runs}
    return bool(sheet.page.get_rotation() or turns & {2, None} or (turns and 0 not in turns))


def _margin_faults(sheet: Sheet, tones: Pixels, trim: Rectangle, required: Requirements, pages: int) -> Faults:
    columns, rows = (np.flatnonzero(tones.min(axis=axis) < PAPER) for axis in (0, 1))
    if not len(rows):
        return
    # An edge pixel may be touched only in part, so each gap is given the benefit of one.
    left, right = (columns[0] + 1) / sheet.scale - trim.left, trim.right - columns[-1] / sheet.scale
    is_right_hand, (inside, outer) = required.is_right_hand(sheet.number), least_margins(required, pages)
    gaps = {
        "inside": left if is_right_hand else right,
        "outer": right if is_right_hand else left,
        "top": (rows[0] + 1) / sheet.scale - trim.top,
        "bottom": trim.bottom - rows[-1] / sheet.scale,
    }
    for edge, gap in gaps.items():
        if gap < (least := inside if edge == "inside" else outer):
            yield "margins", f"has ink {inches(max(gap, 0))} in from the {edge} edge; the least is {inches(least)} in"


def binding_faults(required: Requirements, blanks: list[bool]) -> Iterator[tuple[int, str, str]]:
    """A page, a rule and how it is broken."""
    printer, count = required.printer, len(blanks)
    most = printer.page_limit(trim_of(required.trim), required.paper)
    if count % 2 or not printer.fewest_pages <= count <= most:
        allowed = f"an even number from {printer.fewest_pages} to {most:g}"
        yield 0, "pages", f"has {count} pages; {printer.title} takes {allowed}"
    last = 1 if required.has_last_page_first(required.book_file) else count
    if printer.last_page_blank and not blanks[last - 1]:
        yield last, "blanks", f"is the file's last, which {printer.title} needs blank"
    if not printer.takes_blanks(empty := blanks_among_the_printed(blanks), count):
        limit = f"{printer.title} may refuse a book with over {printer.most_blank_share:.0%}"
        yield 0, "blanks", f"has {empty} blank pages among its {count}; {limit}"
    number = 1
    for is_blank, run in groupby(blanks):
        length = len(list(run))
        within, at_the_end = printer.most_blanks
        if is_blank and length > (at_the_end if number + length > count else within):
            yield number, "blanks", f"begins a run of {length} blank pages"
        number += length


def size_in_inches(width: float, height: float) -> str:
    return f"{inches(width)} x {inches(height)} in"
