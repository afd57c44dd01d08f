"""The letters, numbers or words that stand in a maze's cells."""

import math
from collections.abc import Iterable

from mazepress.base.arrays import Floats
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Colour, Figure, Mark, Tagged, Text
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.text.typeface import Typeface

HEIGHT, BASELINE = 1.0, 0.35
"""In ems: what an item takes, and how far below its cell's centre it stands."""
AIR = 1.14
"""The room that an item needs, against its own diagonal."""
LARGEST, LARGEST_SHARE = 30, 0.56
"""In points, and of the room."""
PLATE = 1.3
"""The height of the plate on which an answer shows an item, in ems."""


@frozen
class ItemStyle:
    face: Typeface
    widest: float
    """In ems."""
    least_size: float
    widest_in_answers: float = 0
    """Where an answer shows more in a cell than its puzzle does."""
    is_in_answers: bool = True
    """A class's key has the routes alone, since items that can be read would take several times the paper."""

    @classmethod
    def of(
        cls, texts: Iterable[str], face: Typeface, least_size: float, signs: tuple[float, float] = (0, 0)
    ) -> "ItemStyle | None":
        """`signs` is the width of what is drawn in a cell besides text: in a puzzle, and in an answer."""
        widest = max([signs[0], *(face.width(text, 1) for text in set(texts))])
        return cls(face, widest, least_size, signs[1]) if widest else None

    def in_an_answer(self, least_size: float) -> "ItemStyle | None":
        widest = max(self.widest, self.widest_in_answers)
        return ItemStyle(self.face, widest, least_size) if self.is_in_answers else None

    @property
    def least_room(self) -> float:
        """The width of the circle that must be clear in a cell."""
        return self.least_size * self._room_in_ems

    @property
    def _room_in_ems(self) -> float:
        return AIR * math.hypot(self.widest, HEIGHT)

    def size_in(self, room: float) -> float:
        return max(self.least_size, min(room / self._room_in_ems, LARGEST_SHARE * room, LARGEST))

    def marks(
        self, texts: Iterable[str], centres: Floats, room: float, ink: Colour, plate: Colour | None = None
    ) -> Mark:
        """On a `plate` they can be read over a route."""
        size = self.size_in(room)
        marks: list[Mark] = []
        for text, (x, y) in zip(texts, centres.tolist(), strict=True):
            line = self.face.shape(text)
            if plate:
                box = Box.around(x, y, max(line.width + 0.3, PLATE) * size, PLATE * size)
                marks.append(Figure(rounded_rectangle(box, box.height / 2.4), plate))
            marks.append(Text(x - line.width * size / 2, y + BASELINE * size, line, size, ink))
        return Tagged("Item", marks)
