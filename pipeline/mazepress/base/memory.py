"""Keeps the results of costly functions from one build to the next, so that a small edit is quick to build.

A result is filed under a digest of all its arguments, so a memory changes how long a build takes, and nothing else.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec

from mazepress.base.digests import Digests, Opaque
from mazepress.base.running import Pool, Result, Task

Arguments = ParamSpec("Arguments")
Results = dict[bytes, Any]
MOST_BYTES = 150 << 20
"""Of results that are files. Past that, nothing more is kept."""


class Memory:
    def __init__(self, earlier: Results) -> None:
        self._earlier, self._digests = earlier, Digests()
        self._bytes = 0
        self.used: Results = {}
        """What this build asked for, which is all that the next one gets."""

    def key(self, *call: object) -> bytes | None:
        """None for a call that cannot be remembered."""
        try:
            return self._digests.of(call) if self._bytes < MOST_BYTES else None
        except Opaque:
            return None

    def holds(self, key: bytes | None) -> bool:
        return key in self.used or key in self._earlier

    def result(self, key: bytes | None, work_out: Callable[[], Result]) -> Result:
        if key is None:
            return work_out()
        if key not in self.used:
            self.used[key] = found = self._earlier[key] if key in self._earlier else work_out()
            self._digests.name(found, key)
            self._bytes += len(found) if isinstance(found, bytes) else 0
        result: Result = self.used[key]
        return result


_current: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def remembering(memory: Memory | None) -> Iterator[None]:
    token = _current.set(memory)
    try:
        yield
    finally:
        _current.reset(token)


def remembered(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a costly function whose result is frozen, and depends on nothing but its arguments."""

    @wraps(function)
    def recalling(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        if not (memory := _current.get()):
            return function(*arguments, **options)
        return memory.result(memory.key(function, arguments, options), lambda: function(*arguments, **options))

    return recalling


def remembered_map(pool: Pool, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """As `pool.map`, for such a function. The pool gets only the tasks that are new, and each of them once."""
    if not (memory := _current.get()):
        return pool.map(function, tasks)
    keys = [memory.key(function, task) for task in tasks]
    new = {key or place: tasks[place] for place, key in enumerate(keys) if not memory.holds(key)}
    made = pool.map(function, list(new.values()))
    return (memory.result(key, made.__next__) for key in keys)
