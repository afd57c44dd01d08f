"""Measures the lines, text, greys and pictures on a page."""

import ctypes
import math
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from mazepress.base.printers import LEAST_DPI, SMALLEST_TEXT_PT, THINNEST_LINE_PT, Printer
from mazepress.preflight.report import Faults
from mazepress.units import INCH

ROUNDING = 0.995
LINE_LENGTH = 12
"""A filled shape at least this many points long counts as a line, if it is thin."""


class Paint(NamedTuple):
    is_filled: bool
    is_stroked: bool


def paint_of(path: Any) -> Paint:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return Paint(bool(fill.value), bool(stroke.value))


def object_faults(page: Any, printer: Printer, is_in_colour: bool, least_text: float = SMALLEST_TEXT_PT) -> Faults:
    scales = {-1: 1.0}
    for item in page.get_objects():
        a, b, c, d, _, _ = item.get_matrix().get()
        outer = scales[item.level - 1]
        scales[item.level] = scale = outer * math.sqrt(abs(a * d - b * c))
        left, bottom, right, top = item.get_bounds()
        short, long = sorted(((right - left) * outer, (top - bottom) * outer))
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            if (size := float_of(raw.FPDFTextObj_GetFontSize, item) * scale) < least_text * ROUNDING:
                yield "text", f"has text of {size:.1f} pt"
        elif item.type == raw.FPDF_PAGEOBJ_PATH:
            paint = paint_of(item)
            width = float_of(raw.FPDFPageObj_GetStrokeWidth, item) * scale if paint.is_stroked else short
            if width < THINNEST_LINE_PT * ROUNDING and (paint.is_stroked or long >= LINE_LENGTH):
                yield "lines", f"has a line of {width:.2f} pt"
            if printer.is_press and not is_in_colour and _is_too_light(item, paint, printer):
                yield "colour", f"has a grey lighter than {printer.lightest_grey:.0%}"
        elif isinstance(item, pypdfium2.PdfImage):
            dpi = max(item.get_px_size()) / long * INCH
            if printer.is_press and dpi < LEAST_DPI * ROUNDING:
                yield "pictures", f"has a picture at {dpi:.0f} dpi"


def _is_too_light(path: Any, paint: Paint, printer: Printer) -> bool:
    used = [(raw.FPDFPageObj_GetFillColor, paint.is_filled), (raw.FPDFPageObj_GetStrokeColor, paint.is_stroked)]
    lightest = printer.lightest_grey * ROUNDING
    return any(is_used and 0 < _ink(getter, path) < lightest for getter, is_used in used)


def float_of(getter: Any, item: Any) -> float:
    value = ctypes.c_float()
    getter(item, value)
    return value.value


def text_paint_of(text: Any) -> tuple[int, ...]:
    """The same for two pieces of text that are painted alike."""
    return (*_channels(raw.FPDFPageObj_GetFillColor, text), raw.FPDFTextObj_GetTextRenderMode(text))


def stroke_ink(path: Any) -> float:
    """From 0 for white to 1."""
    return _ink(raw.FPDFPageObj_GetStrokeColor, path)


def fill_ink(path: Any) -> float:
    return _ink(raw.FPDFPageObj_GetFillColor, path)


def opacity_of(item: Any) -> float:
    return _channels(raw.FPDFPageObj_GetFillColor, item)[3] / 255


def _ink(getter: Any, item: Any) -> float:
    return 1 - min(_channels(getter, item)[:3]) / 255


def _channels(getter: Any, item: Any) -> list[int]:
    """Red, green, blue and opacity."""
    channels = [ctypes.c_uint() for _ in range(4)]
    getter(item, *channels)
    return [channel.value for channel in channels]
