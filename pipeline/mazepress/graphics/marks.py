"""The few things that a page is made of. Every format draws exactly these."""

from collections.abc import Sequence
from dataclasses import field
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints, Pixels
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.text.shaping import Line

Colour = tuple[float, ...]
"""One value for grey, three for RGB, four for CMYK."""
BLACK: Colour = (0.0,)
WHITE: Colour = (1.0,)
Cap = Literal["butt", "round", "square"]
VERBS_AT_ONCE = 50_000
WORTH_LOOKING_UP, STEPS_LOOKED_UP = 400, 1_000


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut(self, top: float = 0, bottom: float = 0, left: float = 0, right: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def band(self, start: float, end: float) -> "Box":
        """The strip between two shares of its height."""
        return Box(self.x, self.y + start * self.height, self.width, (end - start) * self.height)

    def overlaps(self, other: "Box") -> bool:
        (x, y, width, height), (other_x, other_y, other_width, other_height) = self, other
        return x < other_x + other_width and other_x < x + width and y < other_y + other_height and other_y < y + height

    def holds(self, other: "Box") -> bool:
        x, y = other.x - self.x, other.y - self.y
        return min(x, y, self.width - x - other.width, self.height - y - other.height) >= -1e-6


@frozen_by_identity
class Path:
    verbs: str
    """M and L take one point, C takes three, and Z none."""
    points: Floats | Ints
    reused: bool = False
    """Drawn more than once, so worth storing once."""

    def written(self, templates: dict[int, str]) -> str:
        """`templates` has a %s for each number of each verb. A poster's path is written a part at a time."""
        parts, used = [], 0
        for start in range(0, len(self.verbs), VERBS_AT_ONCE):
            verbs = self.verbs[start : start + VERBS_AT_ONCE]
            points = self.points[used : (used := used + points_in(verbs))]
            parts.append(_template(verbs, templates) % tuple(_numbers(points.ravel())))
        return "".join(parts)


def _template(verbs: str, templates: dict[int, str]) -> str:
    """Straight walls are single strokes, whose template is far quicker to repeat than to translate."""
    strokes = len(verbs) // 2
    return "ML".translate(templates) * strokes if verbs == "ML" * strokes else verbs.translate(templates)


def _numbers(values: Floats | Ints) -> Any:
    """Writing a number is slow. So those of walls, which are whole, and of scenes, in tenths, are looked up."""
    parts = 1 if values.dtype.kind == "i" else 10
    values = values if parts == 1 else values.round(3)
    if len(values) > WORTH_LOOKING_UP:
        steps = values if parts == 1 else np.rint(values * parts)
        is_exact = parts == 1 or (steps / parts == values).all()
        if is_exact and 0 <= steps.min() <= steps.max() < STEPS_LOOKED_UP * parts:
            return _as_text(parts).take(steps.astype(int)).tolist()
    return values.tolist()


@cache
def _as_text(parts: int) -> "np.ndarray":
    return np.array([str(step if parts == 1 else step / parts) for step in range(STEPS_LOOKED_UP * parts)], object)


def points_in(verbs: str) -> int:
    return len(verbs) + 2 * verbs.count("C") - verbs.count("Z")


@frozen_by_identity
class Figure:
    path: Path
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    cap: Cap = "round"
    """Corners are sharp unless the cap is round."""


@frozen
class Text:
    x: float
    y: float
    """The start of the baseline."""
    line: Line
    size: float
    colour: Colour = BLACK
    turn: Literal[-1, 0, 1] = 0
    """Quarter turns clockwise."""


@frozen_by_identity
class Picture:
    box: Box
    pixels: Pixels = field(repr=False)


@frozen
class Group:
    """Marks that are scaled, then moved."""

    marks: Sequence["Mark"]
    scale: float = 1
    x: float = 0
    y: float = 0
    reused: bool = False
    """Its marks are all figures and are drawn many times, so they are worth storing once."""


@frozen
class Marker:
    """A start or a finish. A PDF tags it, so that `check` can tell it from whatever else lies there."""

    name: str
    box: Box
    mark: "Mark"
    ink: Box | None = None
    """The part of its box that a picture takes."""


@frozen
class Tagged:
    """Marks that a PDF names, so that `check` knows what they are meant to be."""

    tag: Literal["Art", "Background", "Decoration", "Footer", "Item", "Key", "Marker", "Obstacle"]
    marks: Sequence["Mark"]


Mark = Figure | Text | Picture | Group | Marker | Tagged


def polyline(points: Sequence[tuple[float, float]] | Floats, closed: bool = False) -> Path:
    verbs = "M" + "L" * (len(points) - 1)
    return Path(verbs + "Z" if closed else verbs, np.array(points, dtype=float))
