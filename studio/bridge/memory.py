"""Keeps the mazes of the last builds, so that a new title or cover colour does not carve a book again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from mazepress.base.running import Pool, Result, Task, no_workers

MOST_CELLS = 4_000_000
"""Candidates included. A browser has little memory."""


class RememberingPool:
    """For carving. Its tasks are values, and equal tasks give equal results: that is what lets workers run them."""

    def __init__(self) -> None:
        self._results: dict[tuple[object, object], Any] = {}
        self._cells = 0.0

    def open(self, cells: float, tasks: int) -> AbstractContextManager[Pool]:
        self._cells += cells
        if self._cells > MOST_CELLS:
            self._results, self._cells = {}, cells
        return no_workers(cells, tasks) if cells > MOST_CELLS else nullcontext(self)

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        for task in tasks:
            if (function, task) not in self._results:
                self._results[function, task] = function(task)
            yield self._results[function, task]
