"""What an algorithm sees, and what it must offer."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Ints

Links = list[tuple[int, ...]]
"""For each cell, the cells that it touches."""

Passages = list[int]
"""Cell numbers, two to a passage, in the order carved."""


class Strategy(NamedTuple):
    """Growing tree's weights for picking the next cell."""

    newest: float = 0
    random: float = 0
    oldest: float = 0


def in_pairs(passages: Passages) -> Ints:
    # Twice as fast as numpy's own conversion of a list.
    return np.frombuffer(struct.pack(f"{len(passages)}i", *passages), np.int32).reshape(-1, 2)


def link(cells: int, pairs: Ints) -> Links:
    ends = pairs.ravel().astype(np.int64)
    by_cell = np.sort(ends << 32 | np.arange(len(ends))) & 0xFFFFFFFF
    # Indexing an object array shares one int a cell, which halves a poster's memory.
    others = tuple(np.arange(cells).astype(object)[ends[by_cell ^ 1]].tolist())
    stops = np.bincount(ends, minlength=cells).cumsum().tolist()
    return [others[start:stop] for start, stop in pairwise([0, *stops])]


@dataclass(frozen=True, eq=False)
class Graph:
    """Numbered cells, and the pairs of them that a passage may join."""

    cells: int
    pairs: Ints
    columns: int = 0
    """Above 0 only for a plain square grid, numbered row by row."""

    @cached_property
    def neighbours(self) -> Links:
        return link(self.cells, self.pairs)


@dataclass(frozen=True)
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
