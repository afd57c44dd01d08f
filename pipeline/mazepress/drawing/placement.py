"""Where a maze stands in the area given to it, and how large."""

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.drawing.cards import Card
from mazepress.drawing.renderers.canvas import Scale
from mazepress.drawing.style import MazeStyle
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box
from mazepress.maze.grid import Grid, Tiling
from mazepress.maze.scenes.grid import SCENE
from mazepress.text.wrapping import LINE

SMALLEST_PICTURE = 20.0
CLEARANCE = 2.0
"""Between a wall and a marker."""
ARROW_SHARE, PICTURE_SHARE, WORD_SHARE = 0.036, 0.085, 0.024
"""Of the area's shorter side."""
FINE_ARROW_SHARE, FINE_WORD = 0.03, 0.8
"""The same for a fine arrow, and its word's size against the usual one."""
PATH_TO_SPARE = 1.4
"""A shape's passages may be narrower than its tiling's."""
WORD_AT_THE_SIDE = 0.8
"""A word beside a maze is set this much smaller, so that it costs the maze less width."""
MOST_STRETCH = 1.22
"""A scene may be stretched so much to fill its area."""
LANDSCAPE_MARGIN = 0.026
"""Around a shape and its pictures, as a share of the landscape's shorter side."""


@frozen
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
    """The side of the square that an arrow or a small picture takes."""
    large_pictures: tuple[Box, ...] = ()
    """The square of each, where the pictures stand beside arrows."""
    least_text: float = SMALLEST_TEXT_PT
    cards: tuple[tuple[Card, Box], ...] = ()
    """The card of each end that has no door, with its place, where the pictures are large."""
    ground: Box | None = None
    """Where a scene's ground reaches beyond its roads, to the edges of the page."""
    covered: tuple[Box, ...] = ()
    """The parts of that ground on which words will stand."""
    word_scale: float = 1
    """The size of the words for start and finish, against the usual one."""

    @classmethod
    def of(cls, area: Box, box: Box, cell: float, tiling: Tiling, style: MazeStyle, marker: float = 0) -> "Placement":
        widths = style.widths(tiling)
        wall, rim = widths.wall(cell), widths.rim(cell)
        return cls(area, box, cell, wall, rim, marker, (), style.least_text, word_scale=_word_scale(style))

    @property
    def scale(self) -> Scale:
        return Scale(self.box, self.cell, self.wall, self.rim, self.ground, self.covered)

    @property
    def word_size(self) -> float:
        return max(self.least_text, self.word_scale * word_size(self.area, self.marker))

    def to_page(self, grid: Grid, points: Floats) -> Floats:
        """Where points in cell units lie on the page."""
        if grid.roads:
            return np.asarray(points / grid.bounds[2:] * self.box[2:] + self.box[:2])
        return np.asarray((points - grid.bounds[:2]) * self.cell + self.box[:2])


def word_size(area: Box, marker: float) -> float:
    return max(SMALLEST_TEXT_PT, min(marker / LINE, WORD_SHARE * min(area.width, area.height)))


def _word_scale(style: MazeStyle) -> float:
    return FINE_WORD if style.has_fine_markers else 1


def arrow_size(area: Box, style: MazeStyle) -> float:
    share = FINE_ARROW_SHARE if style.has_fine_markers else ARROW_SHARE
    return max(style.label_depth * style.least_text, share * min(area.width, area.height))


def place_maze(
    area: Box, extent: tuple[float, float], tiling: Tiling, style: MazeStyle, least_cell: float
) -> Placement:
    """Markers get a band on all four sides, so that a maze stands in the same place wherever its ends are.

    Where that leaves the maze too fine, the markers shrink, and the side bands lose their room for words.
    """
    if style.is_a_scene:
        return place_scene(area, extent, style)
    marker, smallest = arrow_size(area, style), style.label_depth * style.least_text
    if style.pictures:
        marker, smallest = max(marker, SMALLEST_PICTURE, PICTURE_SHARE * min(area[2:])), max(smallest, SMALLEST_PICTURE)
    word = style.label_width * max(style.least_text, WORD_AT_THE_SIDE * _word_scale(style) * word_size(area, marker))
    roomy = within_bands(area, extent, tiling, style, marker, (max(marker, word + 0.1), marker))
    if roomy.cell >= least_cell and style.widths(tiling).corridor(roomy.cell) >= PATH_TO_SPARE * style.least_path:
        return roomy
    return within_bands(area, extent, tiling, style, smallest, (smallest, smallest))


def place_scene(area: Box, extent: tuple[float, float], style: MazeStyle) -> Placement:
    """Its markers stand inside it, so it takes the whole area."""
    inner = area.inset(CLEARANCE / 2 + 0.001 * min(area[2:]))  # for the line around it
    cell = max(0.01, min(inner.width / extent[0], inner.height / extent[1]))
    sides = (min(side, MOST_STRETCH * cell * cells) for side, cells in zip(inner[2:], extent, strict=True))
    return Placement.of(area, Box.around(*area.centre, *sides), cell, SCENE, style)


def within_a_landscape(area: Box) -> Box:
    return area.inset(LANDSCAPE_MARGIN * min(area[2:]))


def within_bands(
    area: Box, extent: tuple[float, float], tiling: Tiling, style: MazeStyle, marker: float, bands: tuple[float, float]
) -> Placement:
    """`bands` are the width of those at the sides, and the height of those above and below."""

    def cell_within(rim: float) -> float:
        inner = area.inset(*(band + CLEARANCE + rim / 2 for band in bands))
        return max(0.01, min(inner.width / extent[0], inner.height / extent[1]))

    cell = cell_within(style.widths(tiling).rim(cell_within(0)))
    return Placement.of(area, Box.around(*area.centre, extent[0] * cell, extent[1] * cell), cell, tiling, style, marker)
