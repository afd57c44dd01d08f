"""Takes a renderer's figures from cell units to the page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Group, Mark, Path, Tagged
from mazepress.maze.grid import Grid

STEPS_ACROSS, FEWEST_STEPS = 20_000, 100
"""For curves: the steps across a whole maze, and the fewest across one cell."""


class Scale(NamedTuple):
    """Where a maze stands on its page and how large it is, in points."""

    box: Box
    """Around the centre lines of the outer walls."""
    cell: float
    wall: float
    rim: float
    frame: Box | None = None
    """What a scene's ground fills, where that is more than the box."""
    covered: tuple[Box, ...] = ()


@frozen
class Canvas:
    """It holds coordinates as whole numbers of small steps, which keeps files small."""

    grid: Grid
    steps: int
    """Across one cell."""

    @classmethod
    def fine(cls, grid: Grid) -> "Canvas":
        """With steps that are too small to show in a curve."""
        return cls(grid, max(FEWEST_STEPS, round(STEPS_ACROSS / max(grid.bounds[2:]))))

    def path(self, in_cells: Path, reused: bool = False) -> Path:
        """A `reused` path is stored once in a PDF, however many pages show that same object."""
        # The nudge keeps exact halves from being rounded by float noise.
        return Path(in_cells.verbs, np.rint(in_cells.points * self.steps + 1e-4).astype(np.int32), reused)

    def decoration(self, in_cells: Sequence[Figure]) -> Mark:
        """Figures that are no part of the puzzle. Their tag lets `check` read the maze without them."""
        return Tagged("Decoration", [Group(in_cells, self.steps)])

    def on_page(self, marks: Sequence[Mark], scale: Scale) -> Group:
        """Each figure has a path from this canvas, and a width in cells. Empty ones are left out."""
        shown = [
            replace(mark, width=mark.width * self.steps) if isinstance(mark, Figure) else mark
            for mark in marks
            if not isinstance(mark, Figure) or mark.path.verbs
        ]
        (left, top), cell = self.grid.bounds[:2], scale.cell
        return Group(shown, cell / self.steps, scale.box.x - left * cell, scale.box.y - top * cell)
