"""One page of a PDF as a reader meets it: its words, its drawings and its pixels.

Lengths are points from the page's top left corner.
"""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from mazepress.base.arrays import Pixels
from mazepress.frozen import frozen
from mazepress.preflight.tags import (
    ACCENTS_TAG,
    ART_TAG,
    BACKGROUND_TAG,
    DECORATION_TAG,
    FOOTER_TAG,
    ITEM_TAG,
    KEY_TAG,
    LINE_TAG,
    MARKER_TAG,
    OBSTACLE_TAG,
    address_of,
    tags_of,
    text_of,
)

MOST_PIXELS_A_SIDE = 3000
CLOSEST = 30_000
"""The most pixels that a whole page may have across, in a close-up. pdfium draws no path past 32,767 of them."""
CLEAR = (255, 255, 255, 0)
HYPHENS = str.maketrans("\x02\ufffe", "--")
"""pdfium gives these for a hyphen at the end of a line."""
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

    @classmethod
    def around(cls, boxes: Iterable["Rectangle"]) -> "Rectangle":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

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

    def grown(self, by: float) -> "Rectangle":
        return Rectangle(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def gap_to(self, other: "Rectangle") -> float:
        """0 if the two touch."""
        across = max(self.left - other.right, other.left - self.right, 0)
        return math.hypot(across, max(self.top - other.bottom, other.top - self.bottom, 0))


@frozen
class Item:
    """Something that the page draws."""

    handle: Any
    box: Rectangle


@frozen
class TextRun(Item):
    printed: str
    """With its spaces and hyphens."""
    quarter_turns: int | None
    """Anticlockwise. None if it is mirrored or askew."""

    @cached_property
    def text(self) -> str:
        return squeezed(self.printed)


class Group(NamedTuple):
    """The things that one tag holds, which together make a marker or a piece of art."""

    parts: list[Item]
    box: Rectangle

    @classmethod
    def of(cls, parts: list[Item]) -> "Group":
        return cls(parts, Rectangle.around(part.box for part in parts))


def parts_of(groups: Iterable[Group]) -> list[Item]:
    return [part for group in groups for part in group.parts]


def squeezed(text: str) -> str:
    """Without the spaces and hyphens, which differ with the place where a line was broken."""
    return "".join(character for character in text if not character.isspace() and character != "-")


def words_of(runs: Iterable[TextRun]) -> str:
    return "".join(run.text for run in runs)


class Sheet:
    def __init__(self, page: Any, number: int, scenes: Sequence[Rectangle] = ()) -> None:
        """`scenes` are the boxes of the page's scenes."""
        self.page, self.number = page, number
        self.width: float = page.get_width()
        self.height: float = page.get_height()
        self.scale = min(1.5, MOST_PIXELS_A_SIDE / max(self.width, self.height))
        self.everything: list[Item] = []
        self.background: list[Item] = []
        self.drawings: list[Item] = []
        self.blanks: list[Item] = []
        self.accents: list[Item] = []
        self.decoration: list[Item] = []
        """What lies on a maze's floor, under its walls, and is no part of the puzzle."""
        self.on_roads: list[Item] = []
        """The same in a scene. Words are read with it in place, since their signs are part of it."""
        self.obstacles: list[Item] = []
        self.in_cells: list[Item] = []
        """The text of the items, with their accents and plates."""
        lines: dict[int, list[TextRun]] = {}
        groups: dict[str, dict[int, list[Item]]] = {MARKER_TAG: {}, ART_TAG: {}, FOOTER_TAG: {}}
        tagged: dict[str, set[int]] = {FOOTER_TAG: set(), ITEM_TAG: set(), KEY_TAG: set()}
        plates = []
        for handle in page.get_objects(max_depth=1, textpage=page.get_textpage()):
            left, bottom, right, top = handle.get_bounds()
            item, tags = Item(handle, Rectangle(left, self.height - top, right, self.height - bottom)), tags_of(handle)
            self.everything.append(item)
            if ITEM_TAG in tags:
                self.in_cells.append(item)
            if handle.type == raw.FPDF_PAGEOBJ_TEXT:
                run = TextRun(handle, item.box, _printed_by(handle), _quarter_turns(handle))
                lines.setdefault(address_of(tags.get(LINE_TAG, handle.raw)), []).append(run)
                for tag in tagged.keys() & tags:
                    tagged[tag].add(id(handle))
            elif ACCENTS_TAG in tags:
                self.accents.append(item)
            elif name := next((tag for tag in groups if tag in tags), None):
                groups[name].setdefault(address_of(tags[name]), []).append(item)
            elif {OBSTACLE_TAG, DECORATION_TAG} & tags.keys() and any(box.has(item.box.centre) for box in scenes):
                (self.obstacles if OBSTACLE_TAG in tags else self.on_roads).append(item)
            elif DECORATION_TAG in tags:
                self.decoration.append(item)
            elif BACKGROUND_TAG in tags:
                self.background.append(item)
            elif ITEM_TAG in tags:
                plates.append(item)
            else:
                (self.blanks if KEY_TAG in tags else self.drawings).append(item)
        self.markers, self.art, under_the_footer = (list(map(Group.of, own.values())) for own in groups.values())
        runs = [run for line in lines.values() for run in _in_reading_order(line)]
        self.footer, self.items, self.keys = ([run for run in runs if id(run.handle) in own] for own in tagged.values())
        self.runs = [run for run in runs if not any(id(run.handle) in own for own in tagged.values())]
        self.colours = self._render()
        """Blue, green and red."""
        self.undecorated = self.colours_without(self.decoration) if self.decoration else self.colours
        self.tones = darkest(self.colours)
        self.is_on_a_picture = bool(self.background) and not self.markers
        """As a finished page and a cover are. A scene's ground is background too, but has markers on it."""
        self.is_blank = bool(self.tones.min() >= PAPER)
        art = [*parts_of([*self.art, *under_the_footer]), *self.on_roads, *self.obstacles]
        with self.hiding([*self.drawings, *self.background, *self.blanks, *self.decoration, *plates, *art]):
            self.lettering = self._render(fill_color=CLEAR)
            """The text and markers alone, as if on glass: a fourth channel says how opaque each pixel is."""
            if self.on_roads:
                self._clear_the_signs([run.box for run in self.runs if any(box.has(run.box.centre) for box in scenes)])

    def _clear_the_signs(self, words: list[Rectangle]) -> None:
        """A sign may stand before the foot of its picture, which is then no part of the sign's word."""
        with self.hiding(parts_of(self.markers)):
            alone = self._render(fill_color=CLEAR)
        for box in (word.grown(1 / self.scale) for word in words):
            self.cut_out(self.lettering, box)[:] = self.cut_out(alone, box)

    def cut_out(self, pixels: Pixels, box: Rectangle) -> Pixels:
        left, top = (max(0, math.floor(side * self.scale)) for side in box[:2])
        right, bottom = (max(0, math.ceil(side * self.scale)) for side in box[2:])
        return pixels[top:bottom, left:right]

    def shows(self, box: Rectangle) -> bool:
        """Whether the box holds text or a marker that has not been painted out."""
        lettering = self.cut_out(self.lettering, box)
        drawn = (255 - darkest(lettering).astype(int)) * lettering[..., 3] // 255
        left = 255 - self.cut_out(self.tones, box).astype(int)
        return bool(drawn.any() and np.minimum(drawn, left).sum() >= SHOWING * drawn.sum())

    def colours_without(self, items: Iterable[Item]) -> Pixels:
        with self.hiding(items):
            return self._render()

    def close_up(self, group: Group, side: int) -> tuple[Pixels, float]:
        """The group alone on white paper, with so many pixels along its longer side; and the scale."""
        own, box = {id(part) for part in group.parts}, group.box
        scale = min(side / max(box.width, box.height, 1), CLOSEST / max(self.width, self.height))
        crop = np.array([box.left, self.height - box.bottom, self.width - box.right, box.top]) - 2 / scale
        with self.hiding(item for item in self.everything if id(item) not in own):
            return np.asarray(self.page.render(scale=scale, crop=crop.tolist()).to_numpy()), scale

    def _render(self, **options: Any) -> Pixels:
        return np.asarray(self.page.render(scale=self.scale, **options).to_numpy())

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


def _printed_by(handle: Any) -> str:
    size = raw.FPDFTextObj_GetText(handle, handle.textpage, None, 0)
    units = (ctypes.c_ushort * (size // 2))()
    raw.FPDFTextObj_GetText(handle, handle.textpage, units, size)
    # In a line that runs from the right, pdfium swaps the two halves of an emoji's code.
    halves = re.sub("[\ud800-\udfff]{2}", lambda pair: "".join(sorted(pair[0])), "".join(map(chr, units[:-1])))
    return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace").translate(HYPHENS)


def _quarter_turns(handle: Any) -> int | None:
    a, b, c, d, _, _ = handle.get_matrix().get()
    turns = math.atan2(b, a) / (math.pi / 2)
    return round(turns) % 4 if a * d > b * c and abs(turns - round(turns)) < 0.01 else None


def _in_reading_order(line: list[TextRun]) -> list[TextRun]:
    """A line that may run from the right declares its text. That is believed if its glyphs bear it out."""
    if not (tag := tags_of(line[0].handle).get(LINE_TAG)):
        return line
    declared = text_of(tag)
    shown = "".join(run.printed for run in line)
    # pdfium may drop a space between two digits, or make one up.
    readings = ((declared, shown), ("".join(declared.split()), "".join(shown.split())))
    if all(_letters_and_numbers(one) != _letters_and_numbers(other) for one, other in readings):
        return line
    return [replace(line[0], printed=declared), *(replace(run, printed="") for run in line[1:])]


def _letters_and_numbers(text: str) -> list[str]:
    """A hyphen parts two numbers, since a range such as 1-6 is printed from the right too."""
    return sorted(re.findall(r"[0-9]+|[^\W0-9]", unicodedata.normalize("NFKD", text)))
