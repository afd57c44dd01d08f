"""What stands in a maze's room: a picture, large words, and smaller words under them."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.drawing.pictures import Art
from mazepress.frozen import frozen
from mazepress.graphics.marks import BLACK, Box, Colour, Figure, Mark, Tagged, Text
from mazepress.graphics.simple_forms import star
from mazepress.graphics.typesetting import CENTRE, Paragraph
from mazepress.maze.grid import Grid
from mazepress.maze.rooms.spaces import space_within
from mazepress.text.typeface import Typeface
from mazepress.text.wrapping import fit

MARGIN, WIDEST_MARGIN, NARROWEST_MARGIN = 0.8, 0.17, 0.09
"""Around the contents, in cells. The others are its limits, as shares of the space's height."""
CLEAR_OF_A_ROUTE = 0.55
"""Cells. An answer's line ends within this of the door."""
GROWTHS, SHIFTS = np.linspace(1.6, 1.05, 12).tolist(), (0, -0.03, 0.03, -0.06, 0.06, -0.1, 0.1)
"""Words leave the corners of their box empty, so in a round room that box may be larger than fits."""
STRETCHES = (1, 1.15)
"""Long names are larger in a box that is wider and lower."""
LARGEST_WORDS, LARGEST_SUBTITLE, SUBTITLE_ROOM, GAP = 0.45, 0.105, 0.3, 0.05
PICTURE_ABOVE_WORDS = 0.58
"""These five are shares of the box's height."""
LEADING, SUBTITLE_LEADING = 1.05, 1.25
TRIAL_HEIGHT = 2000
"""Words are set this large and then scaled, so that a small room breaks its lines as a large one does."""
STAR = 0.6
"""Its radius, against the box's shorter side."""
BETWEEN_TWO_NAMES = re.compile(" ([&+♥❤]\ufe0f?) ")


@frozen
class RoomContents:
    text: str
    subtitle: str
    picture: Art | None
    face: Typeface
    subtitle_face: Typeface

    def marks(self, box: Box, ink: Colour, least: float) -> list[Mark]:
        """A room with nothing else in it has a star. The subtitle grows toward the `least` size, if it can."""
        words, rest = self.words(box, ink, least)
        if self.picture:
            return [Tagged("Marker", [self.picture.draw_within(rest)]), *words]
        return [*words] or [Tagged("Marker", [Figure(star(*box.centre, STAR * min(box[2:])), ink)])]

    def smallest_text(self, box: Box, least: float) -> float:
        return min((round(line.size, 3) for line in self.words(box, BLACK, least)[0]), default=least)

    def words(self, box: Box, ink: Colour, least: float) -> tuple[list[Text], Box]:
        """Their lines, and the part of the box that they leave for a picture."""
        paragraphs, gap = self._paragraphs(box, ink, least), GAP * box.height
        height, lines = sum(one.height + gap for one in paragraphs), []
        top = box.bottom - height + gap if self.picture else box.centre[1] - (height - gap) / 2
        for paragraph in paragraphs:
            lines += paragraph.place(box._replace(y=top, height=paragraph.height), CENTRE)
            top += paragraph.height + gap
        return [line for line in lines if isinstance(line, Text)], box.cut(bottom=height)

    def _paragraphs(self, box: Box, ink: Colour, least: float) -> list[Paragraph]:
        height, below = box.height * (1 - PICTURE_ABOVE_WORDS - GAP if self.picture else 1), []
        if self.subtitle:
            space = min(height / 2, max(SUBTITLE_ROOM * height, 1.3 * least)) if self.text else height
            size = max(least, LARGEST_SUBTITLE * box.height)
            below = [_set(self.subtitle, self.subtitle_face, box.width, space, size, SUBTITLE_LEADING, ink)]
            height -= below[0].height + GAP * box.height
        if not self.text:
            return below
        words = _set(self.text, self.face, box.width, height, LARGEST_WORDS * box.height, LEADING, ink)
        if len(words.block.lines) > 1 and "\n" not in self.text:
            parted = BETWEEN_TWO_NAMES.sub(r"\n\1 ", self.text, count=1)
            words = _set(parted, self.face, box.width, height, LARGEST_WORDS * box.height, LEADING, ink)
        return [words, *below]


def _set(text: str, face: Typeface, width: float, height: float, size: float, leading: float, ink: Colour) -> Paragraph:
    scale = TRIAL_HEIGHT / height
    block = fit(text, face, round(width * scale, 3), TRIAL_HEIGHT, round(size * scale, 3), leading, True, 1)
    return Paragraph(replace(block, size=block.size / scale), ink)


@lru_cache(maxsize=64)
def box_in_the_room(grid: Grid, contents: RoomContents, least: float) -> Box:
    """The largest in which the contents keep clear of the room's walls. It and the `least` text are in cell units."""
    assert grid.room
    outline = np.concatenate([grid.along(grid.room.walls, part) for part in (0, 0.25, 0.5, 0.75, 1)])
    width, height = np.ptp(outline, axis=0).round(3).tolist()
    space = space_within(grid, grid.room.walls, width / height if grid.tiling.square else max(1.2, width / height))
    box = Box.around(*space.centre.tolist(), *(2 * space.halves).tolist())
    margin = min(max(MARGIN, NARROWEST_MARGIN * box.height), WIDEST_MARGIN * box.height)
    if not (contents.text or contents.subtitle):
        return box.inset(margin)
    margin = min(max(margin, CLEAR_OF_A_ROUTE), 0.4 * min(box.width, box.height))
    box = box.inset(margin)
    if grid.tiling.square:
        return box
    x, y = box.centre

    def largest(stretch: float) -> Box:
        for growth, shift in product(GROWTHS, SHIFTS):
            grown = Box.around(x, y + shift * box.height, growth * stretch * box.width, growth / stretch * box.height)
            if all(_is_clear(inked.inset(-margin), outline) for inked in _inked_parts(contents, grown, least)):
                return grown
        return box

    stretches = STRETCHES[:1] if contents.picture else STRETCHES
    return max(map(largest, stretches), key=lambda one: round(contents.words(one, BLACK, least)[0][0].size, 3))


def _inked_parts(contents: RoomContents, box: Box, least: float) -> list[Box]:
    lines, rest = contents.words(box, BLACK, least)
    parts = [
        Box(
            one.x,
            one.y - one.line.top * one.size,
            one.line.width * one.size,
            (one.line.top + one.line.bottom) * one.size,
        )
        for one in lines
    ]
    if not contents.picture:
        return parts
    side = min(rest.width / contents.picture.extent[0], rest.height / contents.picture.extent[1])
    return [*parts, contents.picture.inked(Box.around(*rest.centre, side, side))]


def _is_clear(box: Box, outline: Floats) -> bool:
    """Whether the outline goes round it, and has no point in it."""
    gaps = (np.abs(outline - box.centre) - np.array(box[2:]) / 2).max(axis=1)
    return bool(gaps.round(6).min() > 0 and outline[:, 1].min() < box.y < outline[:, 1].max())
