"""What an algorithm sees, and what it must offer."""

from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.connecting import grouped
from mazepress.frozen import frozen, frozen_by_identity

MOST_CELLS_IN_TUPLES = 200_000

Passages = list[int]
"""Cell numbers, two to a passage, in the order carved."""


class Links(Protocol):
    """For each cell, the cells that it touches."""

    def __len__(self) -> int: ...

    def __getitem__(self, cell: int, /) -> Sequence[int]: ...


class Strategy(NamedTuple):
    """Growing tree's weights for picking the next cell."""

    newest: float = 0
    random: float = 0
    oldest: float = 0


def in_pairs(passages: Passages) -> Ints:
    return np.frombuffer(array("i", passages), np.int32).reshape(-1, 2)


def link(cells: int, pairs: Ints) -> Links:
    others, starts = grouped(cells, pairs)
    if cells > MOST_CELLS_IN_TUPLES:
        return _PackedLinks(others, starts)
    # Indexing an object array shares one int a cell.
    flat = tuple(np.arange(cells).astype(object)[others].tolist())
    return [flat[start:stop] for start, stop in pairwise(starts.tolist())]


class _PackedLinks:
    """Slower to ask than tuples, at an eighth of their memory."""

    def __init__(self, others: Ints, starts: Ints) -> None:
        self._others, self._starts = others.data, starts.data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, cell: int) -> Sequence[int]:
        starts = self._starts
        return self._others[starts[cell] : starts[cell + 1]]


@frozen_by_identity
class Graph:
    """Numbered cells, and the pairs of them that a passage may join."""

    cells: int
    pairs: Ints
    columns: int = 0
    """Above 0 only for a plain square grid, numbered row by row."""

    @cached_property
    def neighbours(self) -> Links:
        return link(self.cells, self.pairs)


@frozen
class Algorithm:
    name: str
    summary: str
    carve: Callable[..., Passages]
    """Takes a Graph and Dice, and a Strategy too if `default_strategy` is set. Returns a spanning tree."""
    aliases: tuple[str, ...] = ()
    needs_rows: bool = False
    default_strategy: Strategy | None = None


def find_root(parents: list[int], cell: int) -> int:
    """Union-find's lookup, halving the path as it goes."""
    while (parent := parents[cell]) != cell:
        parents[cell] = cell = parents[parent]
    return cell
