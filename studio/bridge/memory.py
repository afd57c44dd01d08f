"""Keeps the mazes of the last builds, so that a new title or cover colour does not carve a book again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any

from mazepress.base.running import Pool, Result, Task

MOST_RESULTS = 3000


class RememberingPool:
    """Tasks are values, and equal tasks give equal results: that is what lets workers run them."""

    def __init__(self) -> None:
        self._run: Callable[[Any, Any], Any] = lru_cache(MOST_RESULTS)(lambda function, task: function(task))

    def open(self, cells: float, tasks: int) -> AbstractContextManager[Pool]:
        return nullcontext(self)

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        return (self._run(function, task) for task in tasks)
