"""Where a maze stands in the area given to it, and how large."""

from dataclasses import dataclass

from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import Box
from mazepress.maze.grid import Tiling
from mazepress.text.wrapping import LINE

SMALLEST_PICTURE = 20.0
CLEARANCE = 2.0
"""Between a wall and a marker."""


@dataclass(frozen=True)
class Placement:
    area: Box
    """Everything is drawn within this."""
    box: Box
    """Around the centre lines of the walls."""
    cell: float
    wall: float
    rim: float
    """The width of the outer wall."""
    marker: float
    """The side of the square that an arrow or a picture takes."""

    @classmethod
    def of(cls, area: Box, box: Box, cell: float, tiling: Tiling, style: MazeStyle, marker: float = 0) -> "Placement":
        return cls(area, box, cell, style.wall_width(tiling, cell), style.rim_width(tiling, cell), marker)

    @property
    def word_size(self) -> float:
        return max(SMALLEST_TEXT_PT, min(self.marker / LINE, 0.024 * min(self.area.width, self.area.height)))


def place_maze(
    area: Box, extent: tuple[float, float], tiling: Tiling, style: MazeStyle, least_cell: float
) -> Placement:
    """Markers get a band on all four sides, so that a maze stands in the same place wherever its ends are."""
    side = min(area.width, area.height)
    smallest = max(SMALLEST_PICTURE if style.pictures else 0, style.label_depth * SMALLEST_TEXT_PT)
    roomy = _with_markers(area, extent, tiling, style, max(smallest, side * (0.085 if style.pictures else 0.036)))
    return roomy if roomy.cell >= least_cell else _with_markers(area, extent, tiling, style, smallest)


def _with_markers(area: Box, extent: tuple[float, float], tiling: Tiling, style: MazeStyle, marker: float) -> Placement:
    def cell_within(band: float) -> float:
        return max(0.01, min((area.width - 2 * band) / extent[0], (area.height - 2 * band) / extent[1]))

    band = marker + CLEARANCE
    cell = cell_within(band + style.rim_width(tiling, cell_within(band)) / 2)
    box = Box.around(*area.centre, extent[0] * cell, extent[1] * cell)
    return Placement.of(area, box, cell, tiling, style, marker)
