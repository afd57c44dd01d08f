"""What a shop's picture is made of: flat marks, and real pages that lie on them and cast shadows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mazepress.frozen import frozen
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box, Mark


class Cutting(NamedTuple):
    """A page, or a part of one."""

    page: Page
    box: Box

    @classmethod
    def whole(cls, page: Page) -> "Cutting":
        """As the printer trims it."""
        return cls(page, page.trim or Box(0, 0, page.width, page.height))

    @property
    def proportions(self) -> float:
        return self.box.width / self.box.height

    def within(self, space: Box, degrees: float = 0) -> "Sheet":
        """As large as the space allows before it is tilted."""
        scale = min(space.width / self.box.width, space.height / self.box.height)
        return Sheet(self, Box.around(*space.centre, scale * self.box.width, scale * self.box.height), degrees)


@frozen
class Sheet:
    cutting: Cutting
    box: Box
    """Where it would lie if it were not tilted."""
    degrees: float = 0
    """Clockwise, about its middle."""
    spine: int = 0
    """For a bound book: -1 if its spine is on the left, and 1 if it is on the right."""

    @property
    def reach(self) -> Box:
        """The upright box that holds it when it is tilted."""
        cos, sin = abs(math.cos(math.radians(self.degrees))), abs(math.sin(math.radians(self.degrees)))
        _, _, width, height = self.box
        return Box.around(*self.box.centre, width * cos + height * sin, width * sin + height * cos)


Layer = Sheet | Sequence[Mark]


@frozen
class Collage:
    name: str
    """Its file's, less the suffix."""
    canvas: Box
    layers: Sequence[Layer]
    """From the back to the front."""
