"""A finished maze."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.maze.ends import Ends
from mazepress.maze.fingerprint import fingerprint
from mazepress.maze.graph import Graph, Strategy, link
from mazepress.maze.grid import Grid
from mazepress.maze.solving import flood, solve


@dataclass(frozen=True, eq=False)
class Maze:
    grid: Grid
    algorithm: str
    strategy: Strategy | None
    passages: Ints
    """Pairs of cells, in the order carved."""
    ends: Ends
    route: Ints
    effort: float
    decisions: int

    @classmethod
    def restore(cls, grid: Grid, algorithm: str, strategy: Strategy | None, passages: Ints, ends: Ends) -> "Maze":
        route, effort, decisions = solve(flood(link(grid.cells, passages), ends.start), ends.finish)
        return cls(grid, algorithm, strategy, passages, ends, np.array(route, dtype=np.int32), effort, decisions)

    @property
    def has_ends(self) -> bool:
        return self.ends.kind != "none"

    @property
    def solution(self) -> list[int]:
        return list(self.route.tolist()) if self.has_ends else []

    @property
    def marked_cells(self) -> list[int]:
        """The ends that have no door."""
        return [self.ends.start, self.ends.finish][len(self.ends.doors) :] if self.has_ends else []

    @property
    def dead_ends(self) -> int:
        return int((np.bincount(self.passages.ravel()) == 1).sum())

    @cached_property
    def fallen(self) -> Ints:
        """The wall that each passage removed, or -1 for a tunnel."""
        return self.grid.walls_between(self.passages).astype(np.int32)

    @cached_property
    def door_gates(self) -> Floats:
        return self.grid.gates(np.array(self.ends.doors, dtype=int))

    @cached_property
    def door_normals(self) -> Floats:
        doors = np.array(self.ends.doors, dtype=int)
        return self.grid.normals(doors, self.grid.sides[doors, 0])

    @property
    def tunnels(self) -> Ints:
        return self.passages[self.fallen < 0]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.grid, self.passages)


@lru_cache(maxsize=2)
def graph_of(grid: Grid) -> Graph:
    return Graph(grid.cells, grid.sides[grid.inner], grid.size[0] if grid.is_plain_square else 0)
