"""A flowing grid as one of the tilings."""

import math
from collections.abc import Callable, Iterable
from dataclasses import field
from typing import Self

from mazepress.frozen import frozen
from mazepress.maze.dice import Dice
from mazepress.maze.flowing.curves import Curve
from mazepress.maze.flowing.ground import Ground
from mazepress.maze.grid import Grid, Mesh, Size, Tiling
from mazepress.maze.irregular import packed_irregular
from mazepress.maze.packing import unpack

NARROWEST = 0.65
"""The tightest opening, in cells."""
Composition = Callable[[Ground, Dice], Iterable[Curve]]
"""Gives curves about one cell apart. Where two come too close, the earlier one stays."""


@frozen
class Flowing(Tiling):
    """Its size counts corridors, and it has about as many cells as squares of that size."""

    compose: Composition = field(kw_only=True)

    @classmethod
    def of(cls, name: str, summary: str, compose: Composition) -> Self:
        return cls(
            name, summary, None, math.prod, (1, 1), turns=2, narrowest=NARROWEST, is_irregular=True, compose=compose
        )

    def grid(self, ground: Ground, size: Size, seed: str, squares: Callable[[], Grid]) -> Grid:
        """Ground that is too cramped for any flowing line keeps the cells of its maze of squares."""
        from mazepress.maze.flowing.building import packed_flowing

        packed = packed_flowing(self.compose, ground, Dice(f"{seed}|grid")) or _packed_as_it_is(squares())
        return unpack(self, size, packed)


def _packed_as_it_is(grid: Grid) -> bytes:
    mesh = Mesh(grid.centres, grid.corners, grid.walls, grid.sides)
    return grid.freeform.packed if grid.freeform else packed_irregular(mesh, NARROWEST, grid.is_shaped)
