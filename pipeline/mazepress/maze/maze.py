"""A finished maze."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.frozen import frozen_by_identity
from mazepress.maze.distances import Distances, quickest_distances
from mazepress.maze.ends import MEET, Ends
from mazepress.maze.fingerprint import fingerprint
from mazepress.maze.graph import Graph, Strategy, link
from mazepress.maze.grid import Grid
from mazepress.maze.measures import detour_among_loops, measure

HEAVIEST_TONE = 15
Items = tuple[tuple[int, str], ...]
"""Cells with the text that stands in them, in the order of the cells."""


@frozen_by_identity
class Maze:
    grid: Grid
    algorithm: str
    strategy: Strategy | None
    passages: Ints
    """Pairs of cells, in the order carved."""
    ends: Ends
    route: Ints
    """Its cells, from the start to the finish. Under some rules, a cell comes more than once."""
    effort: float
    decisions: int
    detour: float
    kind: str = "classic"
    items: Items = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else its kind adds. Only the kind reads it, and a lock stores it as JSON."""
    distinguishing_items: Items = ()
    """The items that count in its fingerprint."""

    @classmethod
    def solved(
        cls,
        grid: Grid,
        algorithm: str,
        strategy: Strategy | None,
        passages: Ints,
        ends: Ends,
        distances: Distances | None = None,
    ) -> "Maze":
        """Its route is the shortest way."""
        distances = distances or quickest_distances(grid.cells, passages)
        route, effort, decisions, detour = measure(distances.parents(ends.start), ends.finish, grid.centres)
        if len(passages) >= grid.cells:
            detour = detour_among_loops(link(grid.cells, passages), route, grid.centres)
        return cls(grid, algorithm, strategy, passages, ends, route, effort, decisions, detour)

    @classmethod
    def unsolved(cls, grid: Grid, algorithm: str, strategy: Strategy | None, passages: Ints, ends: Ends) -> "Maze":
        """For a kind whose rule is still to find the route and the measures. Its passages need not join up."""
        return cls(grid, algorithm, strategy, passages, ends, np.zeros(0, np.int32), 0, 0, 0)

    @property
    def items_on_route(self) -> list[tuple[int, str]]:
        """From the start to the finish."""
        texts = dict(self.items)
        return [(cell, texts[cell]) for cell in self.solution if cell in texts] if texts else []

    @property
    def has_ends(self) -> bool:
        return self.ends.kind != "none"

    @property
    def solution(self) -> list[int]:
        return list(self.route.tolist()) if self.has_ends else []

    @property
    def marked_cells(self) -> list[int]:
        """The ends that have no door. A room needs no mark."""
        is_marked = self.has_ends and not self.grid.room
        return [self.ends.start, self.ends.finish][len(self.ends.doors) :] if is_marked else []

    @property
    def has_two_starts(self) -> bool:
        return self.ends.kind == MEET

    @cached_property
    def legs(self) -> list["Maze"]:
        """For each end that has a door, the same walls with a route from there into the room."""
        assert self.grid.room
        room, distances, legs = self.grid.room.cell, quickest_distances(self.grid.cells, self.passages), []
        for end, door in zip((self.ends.start, self.ends.finish), self.ends.doors, strict=False):
            ends = Ends("center", end, room, (door,))
            legs.append(Maze.solved(self.grid, self.algorithm, self.strategy, self.passages, ends, distances))
        return legs

    @property
    def dead_ends(self) -> int:
        return int((np.bincount(self.passages.ravel()) == 1).sum())

    @cached_property
    def fallen(self) -> Ints:
        """The wall that each passage removed, or -1 for a tunnel."""
        return self.grid.walls_between(self.passages).astype(np.int32)

    def standing(self, doors: tuple[int, ...]) -> Flags:
        """For each wall, whether it is still there once these doors are open."""
        standing = np.ones(len(self.grid.walls), bool)
        standing[self.fallen[self.fallen >= 0]] = False
        standing[list(doors)] = False
        return standing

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
        return fingerprint(self.grid, self.passages, self.distinguishing_items)


@lru_cache(maxsize=2)
def graph_of(grid: Grid) -> Graph:
    return Graph(grid.cells, grid.sides[grid.inner], grid.size[0] if grid.is_plain_square else 0)
