"""Pages as SVG for a screen. What several pages or mazes share is kept once."""

import re

from mazepress.graphics.document import Page
from mazepress.maze.grid import Grid
from mazepress.writers.svg import screen_markup

LONG_PATH = re.compile(r' d="([^"]{80,})"')
PICTURE_SIDE = 1400
"""In pixels: enough for a page at reading size."""


class Store:
    """Numbers each long outline and each grid, in the order first met."""

    def __init__(self) -> None:
        self.paths: dict[str, int] = {}
        self.grids: list[Grid] = []
        self._grid_numbers: dict[tuple[object, ...], int] = {}

    def svg(self, page: Page) -> str:
        markup = screen_markup(page, PICTURE_SIDE)
        return LONG_PATH.sub(lambda path: f' d="@{self.paths.setdefault(path[1], len(self.paths))}"', markup)

    def number_of(self, grid: Grid) -> int:
        """Equal grids share a number. Whether they are also one object depends on which process made each maze."""
        key = (grid.tiling.name, grid.size, grid.mask, grid.packed, grid.sides.tobytes())
        if key not in self._grid_numbers:
            self._grid_numbers[key] = len(self.grids)
            self.grids.append(grid)
        return self._grid_numbers[key]
