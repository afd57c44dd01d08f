"""How far every cell of a carved maze is from any one."""

from functools import cache, partial
from typing import Protocol

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.maze.graph import link
from mazepress.maze.solving import flood

FEWEST_FOR_ARRAYS = 200


class Distances(Protocol):
    def parents(self, source: int) -> Ints:
        """Each cell's next step toward the source, which is its own parent."""

    def depths(self, source: int, cells: Ints) -> Ints: ...


class Searched:
    """For any maze."""

    def __init__(self, cells: int, passages: Ints) -> None:
        self._flood = cache(partial(flood, link(cells, passages)))

    def parents(self, source: int) -> Ints:
        return np.array(self._flood(source).parents)

    def depths(self, source: int, cells: Ints) -> Ints:
        depths = self._flood(source).depths
        return np.array([depths[cell] for cell in cells.tolist()])


class RootedTree:
    """For a maze that grew from one cell, so that each passage leads from a parent to its child. It needs no search."""

    def __init__(self, cells: int, passages: Ints) -> None:
        self._parents = np.arange(cells)
        self._parents[passages[:, 1]] = passages[:, 0]
        self._depths, above = (self._parents != np.arange(cells)).astype(np.intp), self._parents
        for _ in range(cells.bit_length()):
            self._depths, above = self._depths + self._depths[above], above[above]
        self._ways: dict[int, Ints] = {}
        self._distances: dict[int, Ints] = {}

    def parents(self, source: int) -> Ints:
        way, parents = self._way_up(source), self._parents.copy()
        parents[way] = np.concatenate([way[:1], way[:-1]])
        return parents

    def depths(self, source: int, cells: Ints) -> Ints:
        if source not in self._distances:
            # Each cell leaps to where its own way up meets the source's.
            way, meetings = self._way_up(source), self._parents.copy()
            meetings[way] = way
            for _ in range(int(self._depths.max()).bit_length()):
                meetings = meetings[meetings]
            self._distances[source] = self._depths + self._depths[source] - 2 * self._depths[meetings]
        return np.asarray(self._distances[source][cells])

    def _way_up(self, source: int) -> Ints:
        if source not in self._ways:
            parent_of, cell = self._parents.data, source
            self._ways[source] = np.array([source, *[cell := parent_of[cell] for _ in range(self._depths[source])]])
        return self._ways[source]


def quickest_distances(cells: int, passages: Ints) -> Distances:
    is_rooted = len(passages) == cells - 1 >= FEWEST_FOR_ARRAYS and np.bincount(passages[:, 1]).max() == 1
    return (RootedTree if is_rooted else Searched)(cells, passages)
