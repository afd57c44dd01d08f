"""A search of the preflight's own, so that a fault in the solver cannot hide here too."""

from collections.abc import Sequence

from mazepress.base.arrays import Ints
from mazepress.base.connecting import grouped


class Ways:
    """All that can be reached from one cell."""

    def __init__(self, cells: int, passages: Ints, start: int) -> None:
        others, starts = grouped(cells, passages)
        self._others, self._starts = others.data, starts.data
        self._parents = [-1] * cells
        self._parents[start] = start
        self.reached = [start]
        self._search()

    def _search(self) -> None:
        others, starts, parents, reached = self._others, self._starts, self._parents, self.reached
        for cell in reached:
            for other in others[starts[cell] : starts[cell + 1]]:
                if parents[other] < 0:
                    parents[other] = cell
                    reached.append(other)

    def beside(self, cell: int) -> Sequence[int]:
        return self._others[self._starts[cell] : self._starts[cell + 1]]

    def reaches(self, cell: int) -> bool:
        return self._parents[cell] >= 0

    def shortest_to(self, cell: int) -> list[int]:
        way = [cell]
        while (parent := self._parents[way[-1]]) != way[-1]:
            way.append(parent)
        return way[::-1]
