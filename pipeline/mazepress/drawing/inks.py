"""The colours in which a maze is drawn."""

from typing import NamedTuple

from mazepress.graphics.marks import Colour


class Inks(NamedTuple):
    walls: Colour
    ground: Colour
    """The corridors' floor."""
    route: Colour
    verge: Colour
    """What is no way: the ground between roads, and a shape's holes."""
    shadow: Colour | None
    """A bridge casts one on the road beneath, as hatching, which tells a child that it is no dead end."""
