"""Holds the cover to the printer's geometry, and sees that it shows the title."""

import numpy as np
from pypdfium2 import raw

from mazepress.preflight.interior import SIZE_TOLERANCE, size_in_inches
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.sheet import PAPER, Rectangle, Sheet, TextRun, squeezed, words_of
from mazepress.units import INCH, inches

LEAST_CONTRAST = 60
"""Between text and its ground, in any channel, out of 255."""


def cover_size(required: Requirements, pages: int) -> tuple[float, float]:
    spine = required.spine or (required.printer.spine(pages, required.paper) or 0) * INCH
    (width, height), bleed = required.printer.board(required.trim), required.printer.cover_bleed * INCH
    return 2 * (width + bleed) + spine, height + 2 * bleed


def cover_faults(sheet: Sheet, required: Requirements, pages: int) -> Faults:
    size = cover_size(required, pages)
    fold = required.printer.cover_bleed * INCH + required.printer.board(required.trim)[0]
    spine = sheet.width - 2 * fold
    least, most = (width * INCH for width in required.printer.spine_range(pages, required.paper))
    if not least - SIZE_TOLERANCE <= spine <= most + SIZE_TOLERANCE:
        yield "spine", f"has a spine of {inches(spine)} in; {pages} pages make {inches(least)} to {inches(most)} in"
    elif not np.allclose((sheet.width, sheet.height), size, atol=SIZE_TOLERANCE):
        yield (
            "cover",
            f"measures {size_in_inches(sheet.width, sheet.height)}; {pages} pages need {size_in_inches(*size)}",
        )
    else:
        yield from _text_faults(sheet, required, fold, pages)
        if required.leaves_a_barcode_box and sheet.cut_out(sheet.tones, _barcode(sheet, required, fold)).min() < PAPER:
            yield "cover", "has ink where the barcode goes"


def _text_faults(sheet: Sheet, required: Requirements, fold: float, pages: int) -> Faults:
    printer = required.printer
    edge, clear = (printer.cover_bleed + printer.cover_margin) * INCH, printer.spine_clearance * INCH
    back = Rectangle(edge, edge, fold - max(clear, printer.hinge * INCH), sheet.height - edge)
    front = back._replace(left=sheet.width - back.right, right=sheet.width - edge)
    panels = [back, front]
    if pages >= printer.spine_text_from:
        panels.append(back._replace(left=fold + clear, right=sheet.width - fold - clear))
    for run in sheet.runs:
        if not any(panel.has(run.box[:2]) and panel.has(run.box[2:]) for panel in panels):
            yield "cover", "has text too near the cut or the spine's fold"

    difference = np.abs(sheet.colours.astype(np.int16) - sheet.colours_without(sheet.runs)).astype(np.uint8)

    def stands_out(run: TextRun) -> bool:
        return bool(sheet.cut_out(difference, run.box).max(initial=0) >= LEAST_CONTRAST)

    on_the_front = words_of(run for run in sheet.runs if front.has(run.box.centre) and stands_out(run))
    pictures = (item.box for item in sheet.drawings if item.handle.type == raw.FPDF_PAGEOBJ_IMAGE)
    if required.has_own_front and not any(box.has(front[:2]) and box.has(front[2:]) for box in pictures):
        yield "cover", "has lost the art on its front"
    elif not required.has_own_front and squeezed(required.wording.title) not in on_the_front:
        yield "cover", "does not show the book's title on its front"
    elif not all(stands_out(run) for run in sheet.runs if run.text):
        yield "cover", "has text that cannot be seen"


def _barcode(sheet: Sheet, required: Requirements, fold: float) -> Rectangle:
    (width, height), (from_spine, from_bottom) = required.printer.barcode, required.printer.barcode_offset
    right, bottom = fold - from_spine * INCH, sheet.height - (required.printer.cover_bleed + from_bottom) * INCH
    return Rectangle(right - width * INCH, bottom - height * INCH, right, bottom)
