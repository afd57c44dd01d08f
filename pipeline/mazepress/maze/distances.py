"""How far every cell of a carved maze is from any one."""

from functools import cache, partial
from typing import Protocol

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import in_order
from mazepress.maze.graph import link
from mazepress.maze.solving import flood

FEWEST_FOR_ARRAYS = 150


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
        self._meetings: dict[int, Ints] = {}

    def parents(self, source: int) -> Ints:
        way, parents = self._way_up(source), self._parents.copy()
        parents[way] = np.concatenate([way[:1], way[:-1]])
        return parents

    def depths(self, source: int, cells: Ints) -> Ints:
        if source not in self._meetings:
            # Each cell leaps to where its own way up meets the source's.
            way, meetings = self._way_up(source), self._parents.copy()
            meetings[way] = way
            for _ in range(int(self._depths.max()).bit_length()):
                meetings = meetings[meetings]
            self._meetings[source] = meetings.astype(np.int32)
        return np.asarray(self._depths[cells] + self._depths[source] - 2 * self._depths[self._meetings[source][cells]])

    def _way_up(self, source: int) -> Ints:
        if source not in self._ways:
            parent_of, cell = self._parents.data, source
            self._ways[source] = np.array([source, *[cell := parent_of[cell] for _ in range(self._depths[source])]])
        return self._ways[source]


def quickest_distances(cells: int, passages: Ints) -> Distances:
    if len(passages) != cells - 1 or cells < FEWEST_FOR_ARRAYS:
        return Searched(cells, passages)
    has_a_root = np.bincount(passages[:, 1]).max() == 1
    return RootedTree(cells, passages if has_a_root else _from_a_root(passages))


def _from_a_root(passages: Ints) -> Ints:
    """A tree's passages, turned to lead away from one cell.

    Someone who keeps a hand on the wall walks each passage twice, and the first time it is away from the root.
    """
    sources = passages.ravel()
    by_cell = in_order(sources)
    is_first = np.diff(sources[by_cell], prepend=-1) > 0
    following = np.roll(by_cell, -1)
    following[np.roll(is_first, -1)] = by_cell[is_first]
    # A walk along passage n one way is 2n, and the other way 2n + 1.
    onward = np.empty_like(by_cell)
    onward[by_cell ^ 1] = following
    last = by_cell[0]
    onward[last], left = last, np.ones_like(onward)
    left[last] = 0
    for _ in range(len(onward).bit_length()):
        left += left.take(onward)
        onward = onward.take(onward)
    return np.where((left[::2] > left[1::2])[:, None], passages, passages[:, ::-1])
