"""One page of a PDF as a reader meets it: its words, its drawings and its pixels.

Lengths are points from the page's top left corner.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from mazepress.base.arrays import Pixels
from mazepress.preflight.tags import (
    ACCENTS_TAG,
    ART_TAG,
    BACKGROUND_TAG,
    FOOTER_TAG,
    ITEM_TAG,
    KEY_TAG,
    LINE_TAG,
    MARKER_TAG,
    address_of,
    tags_of,
    text_of,
)

MOST_PIXELS_A_SIDE = 3000
PAPER = 250
"""A pixel this light or lighter has no ink."""
SHOWING = 0.9
"""The share of a thing's ink that must be left on the finished page for it to count as visible."""


class Rectangle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, x: float, y: float, width: float, height: float) -> "Rectangle":
        return cls(x, y, x + width, y + height)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def has(self, point: tuple[float, float]) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


@dataclass(frozen=True)
class Item:
    """Something that the page draws."""

    handle: Any
    box: Rectangle


@dataclass(frozen=True)
class TextRun(Item):
    text: str
    """Squeezed."""
    quarter_turns: int | None
    """Anticlockwise. None if it is mirrored or askew."""


def squeezed(text: str) -> str:
    """Without the spaces and hyphens, which differ with the place where a line was broken."""
    return "".join(character for character in text if not character.isspace() and character not in "-\x02\ufffe")


def words_of(runs: Iterable[TextRun]) -> str:
    return "".join(run.text for run in runs)


class Sheet:
    def __init__(self, page: Any, number: int) -> None:
        self.page, self.number = page, number
        self.width: float = page.get_width()
        self.height: float = page.get_height()
        self.scale = min(1.5, MOST_PIXELS_A_SIDE / max(self.width, self.height))
        self.markers: list[Item] = []
        self.art: list[Item] = []
        self.background: list[Item] = []
        self.drawings: list[Item] = []
        self.blanks: list[Item] = []
        self.in_cells: list[Item] = []
        """The text of the items, with their accents and plates."""
        lines: dict[int, list[TextRun]] = {}
        tagged: dict[str, set[int]] = {FOOTER_TAG: set(), ITEM_TAG: set(), KEY_TAG: set()}
        for handle in page.get_objects(max_depth=1, textpage=page.get_textpage()):
            left, bottom, right, top = handle.get_bounds()
            box, tags = Rectangle(left, self.height - top, right, self.height - bottom), tags_of(handle)
            if ITEM_TAG in tags:
                self.in_cells.append(Item(handle, box))
            if handle.type == raw.FPDF_PAGEOBJ_TEXT:
                run = TextRun(handle, box, squeezed(handle.extract()), _quarter_turns(handle))
                lines.setdefault(address_of(tags.get(LINE_TAG, handle.raw)), []).append(run)
                for tag in tagged.keys() & tags:
                    tagged[tag].add(id(handle))
            elif MARKER_TAG in tags:
                self.markers.append(Item(handle, box))
            elif ART_TAG in tags or FOOTER_TAG in tags:
                self.art.append(Item(handle, box))
            elif BACKGROUND_TAG in tags:
                self.background.append(Item(handle, box))
            elif ACCENTS_TAG not in tags and ITEM_TAG not in tags:
                (self.blanks if KEY_TAG in tags else self.drawings).append(Item(handle, box))
        runs = [run for line in lines.values() for run in _in_reading_order(line)]
        self.footer, self.items, self.keys = ([run for run in runs if id(run.handle) in own] for own in tagged.values())
        self.runs = [run for run in runs if not any(id(run.handle) in own for own in tagged.values())]
        self.colours = self._render()
        self.tones = darkest(self.colours)
        self.is_blank = bool(self.tones.min() >= PAPER)
        self._text_and_markers = self.colours_without([*self.drawings, *self.art, *self.background])

    def cut_out(self, pixels: Pixels, box: Rectangle) -> Pixels:
        left, top = (max(0, math.floor(side * self.scale)) for side in box[:2])
        return pixels[top : math.ceil(box.bottom * self.scale), left : math.ceil(box.right * self.scale)]

    def shows(self, box: Rectangle) -> bool:
        """Whether the box holds text or a marker, with nothing painted over it."""
        drawn = 255 - darkest(self.cut_out(self._text_and_markers, box)).astype(int)
        left = 255 - self.cut_out(self.tones, box).astype(int)
        return bool(drawn.any() and np.minimum(drawn, left).sum() >= SHOWING * drawn.sum())

    def colours_without(self, items: Iterable[Item]) -> Pixels:
        with self.hiding(items):
            return self._render()

    def _render(self) -> Pixels:
        return np.asarray(self.page.render(scale=self.scale).to_numpy())

    @contextmanager
    def hiding(self, items: Iterable[Item]) -> Iterator[None]:
        handles = [item.handle for item in items]
        for handle in handles:
            raw.FPDFPageObj_SetIsActive(handle, False)
        try:
            yield
        finally:
            for handle in handles:
                raw.FPDFPageObj_SetIsActive(handle, True)


def darkest(colours: Pixels) -> Pixels:
    """Each pixel's darkest channel, so that a pale colour counts as ink too."""
    return np.asarray(np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def _quarter_turns(handle: Any) -> int | None:
    a, b, c, d, _, _ = handle.get_matrix().get()
    turns = math.atan2(b, a) / (math.pi / 2)
    return round(turns) % 4 if a * d > b * c and abs(turns - round(turns)) < 0.01 else None


def _in_reading_order(line: list[TextRun]) -> list[TextRun]:
    """A line that may run from the right declares its text. That is believed if its glyphs bear it out."""
    if not (tag := tags_of(line[0].handle).get(LINE_TAG)):
        return line
    declared = squeezed(text_of(tag))
    if _letters_and_numbers(declared) != _letters_and_numbers(words_of(line)):
        return line
    return [replace(line[0], text=declared), *(replace(run, text="") for run in line[1:])]


def _letters_and_numbers(text: str) -> list[str]:
    return sorted(re.findall(r"[0-9]+|[^\W0-9]", unicodedata.normalize("NFKD", text)))
