"""How the core hands out work and reports on it, without knowing about processes or screens."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol, TypeVar

from mazepress.frozen import frozen

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[str, int, int | None], None]
"""Is told a stage's name, how much of it is done, and how much there is if that is known."""


class Pool(Protocol):
    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """The results, in the order of the tasks."""


OpenPool = Callable[[float, int], AbstractContextManager[Pool]]
"""Is told about how many cells will be carved, or as much work, and how many tasks may run at once."""

CELLS_IN_MEMORY = 2_500_000


def at_once(sizes: Sequence[int]) -> int:
    """How many mazes of these numbers of cells there is memory to work on."""
    return min(len(sizes), max(1, CELLS_IN_MEMORY // max(sizes, default=1)))


class _OneByOne:
    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        return map(function, tasks)


def no_workers(cells: float, tasks: int) -> AbstractContextManager[Pool]:
    return nullcontext(_OneByOne())


def no_progress(stage: str, done: int, total: int | None) -> None:
    pass


@frozen
class Runner:
    open_pool: OpenPool = no_workers
    progress: Progress = no_progress


QUIETLY = Runner()
