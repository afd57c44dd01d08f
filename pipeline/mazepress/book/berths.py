"""Divides a page into berths: one maze each, under its caption."""

from dataclasses import dataclass
from functools import lru_cache

from mazepress.book.frame import Frame
from mazepress.book.headers import foot_height, head_height, worksheet_head
from mazepress.config.spec import Layout, Section
from mazepress.drawing.marks import Box
from mazepress.drawing.text import LINE
from mazepress.printers import SMALLEST_TEXT_PT


@dataclass(frozen=True)
class Berth:
    caption: Box
    type_size: float
    area: Box

    @property
    def box(self) -> Box:
        return Box(self.area.x, self.caption.y, self.area.width, self.area.bottom - self.caption.y)


def berths(frame: Frame, number: int, layout: Layout, section: Section | None) -> list[Berth]:
    """`section` is None on an answer page."""
    return _berths(frame, 2 - number % 2, layout, section.number if section else 0)


@lru_cache(maxsize=256)
def _berths(frame: Frame, side: int, layout: Layout, section_number: int) -> list[Berth]:
    spec, is_answer = frame.spec, not section_number
    is_worksheet = layout.worksheet and not is_answer
    top = (
        worksheet_head(frame, side, spec.sections[section_number - 1], None)[1] if is_worksheet else head_height(frame)
    )
    body = frame.content(side).cut(top, foot_height(frame) * (layout.page_numbers or is_answer))
    columns, rows = layout.columns_and_rows(spec.page)
    gap = layout.gap * min(1, frame.unit)
    width, height = (body.width - gap * (columns - 1)) / columns, (body.height - gap * (rows - 1)) / rows

    size = max(SMALLEST_TEXT_PT + 0.5, min(width, height) * 0.02 + 5.5)
    size = min(size, 12 * frame.unit) if is_worksheet else size * (1.25 if layout.capacity == 1 else 1)
    caption = LINE * size if layout.captions or is_answer else 0
    if is_answer and spec.pupils:
        caption = max(caption, 2 * LINE * SMALLEST_TEXT_PT)  # a long name takes two lines
    boxes = [
        Box(body.x + column * (width + gap), body.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]
    # Side by side, one maze's stars must not seem to belong to the next one's number.
    indent = 0.05 * width if columns > 1 and not is_answer else 0
    below = caption + (1.5 if is_answer else 0.3 * size)
    return [Berth(box.inset(indent, 0)._replace(height=caption), size, box.cut(top=below)) for box in boxes]
