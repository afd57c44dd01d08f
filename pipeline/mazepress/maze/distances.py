"""How far every cell of a carved maze is from any one."""

from functools import cache, partial
from typing import Protocol

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.graph import link
from mazepress.maze.solving import Flood, flood

FEWEST_FOR_ARRAYS = 200


class Distances(Protocol):
    def flood(self, source: int) -> Flood: ...

    def depths(self, source: int, cells: Ints) -> Ints: ...


class Searched:
    """For any maze."""

    def __init__(self, cells: int, passages: Ints) -> None:
        self._flood = cache(partial(flood, link(cells, passages)))

    def flood(self, source: int) -> Flood:
        return self._flood(source)

    def depths(self, source: int, cells: Ints) -> Ints:
        depths = self._flood(source).depths
        return np.array([depths[cell] for cell in cells.tolist()])


class RootedTree:
    """For a maze that grew from one cell, so that each passage leads from a parent to its child. It needs no search.

    Cells of one depth come in another order than a search gives.
    """

    def __init__(self, cells: int, passages: Ints) -> None:
        self._parents = np.arange(cells)
        self._parents[passages[:, 1]] = passages[:, 0]
        self._depths, above = (self._parents != np.arange(cells)).astype(np.intp), self._parents
        for _ in range(cells.bit_length()):
            self._depths, above = self._depths + self._depths[above], above[above]
        self._parent_of: list[int] = self._parents.tolist()
        self._hung: dict[int, tuple[Ints, Ints]] = {}

    def flood(self, source: int) -> Flood:
        way, depths = self._hung_from(source)
        parents = self._parents.copy()
        parents[way] = np.concatenate([way[:1], way[:-1]])
        return Flood(depths.argsort().tolist(), parents.tolist(), depths.tolist())

    def depths(self, source: int, cells: Ints) -> Ints:
        return np.asarray(self._hung_from(source)[1][cells])

    def _hung_from(self, source: int) -> tuple[Ints, Ints]:
        """The way up to the root, and every cell's distance."""
        if source in self._hung:
            return self._hung[source]
        parent_of, cell = self._parent_of, source
        way = np.array([source, *[cell := parent_of[cell] for _ in range(self._depths[source])]])
        # Each cell leaps to where its own way up meets that one.
        meetings = self._parents.copy()
        meetings[way] = way
        for _ in range(int(self._depths.max()).bit_length()):
            meetings = meetings[meetings]
        self._hung[source] = way, self._depths + self._depths[source] - 2 * self._depths[meetings]
        return self._hung[source]


def quickest_distances(cells: int, passages: Ints) -> Distances:
    is_rooted = len(passages) == cells - 1 >= FEWEST_FOR_ARRAYS and np.bincount(passages[:, 1]).max() == 1
    return (RootedTree if is_rooted else Searched)(cells, passages)
