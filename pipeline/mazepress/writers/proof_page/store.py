"""Pages as SVG for a screen. What several pages or mazes share is kept once."""

import math
import re
from dataclasses import replace

from mazepress.graphics.document import Page
from mazepress.graphics.marks import Mark, Marker, Picture, Tagged
from mazepress.maze.grid import Grid
from mazepress.writers.svg import page_markup

LONG_PATH = re.compile(r' d="([^"]{80,})"')
PICTURE_SIDE = 1400
"""In pixels: enough for a page at reading size."""


class Store:
    """Numbers each long outline and each grid, in the order first met."""

    def __init__(self) -> None:
        self.paths: dict[str, int] = {}
        self.grids: dict[Grid, int] = {}

    def svg(self, page: Page) -> str:
        markup = page_markup(replace(page, marks=[_for_a_screen(mark) for mark in page.marks]))
        return LONG_PATH.sub(lambda path: f' d="@{self.paths.setdefault(path[1], len(self.paths))}"', markup)

    def number_of(self, grid: Grid) -> int:
        return self.grids.setdefault(grid, len(self.grids))


def _for_a_screen(mark: Mark) -> Mark:
    if isinstance(mark, Marker):
        return _for_a_screen(mark.mark)
    if isinstance(mark, Tagged):
        return replace(mark, marks=list(map(_for_a_screen, mark.marks)))
    if not isinstance(mark, Picture):
        return mark
    step = math.ceil(max(mark.pixels.shape[:2]) / PICTURE_SIDE)
    return replace(mark, pixels=mark.pixels[::step, ::step])
