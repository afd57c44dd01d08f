"""Spreads work over processes.

They are fresh interpreters that talk over pipes, on every system. Unlike multiprocessing's, they never
import the caller's script again, and they end at once when their parent is killed.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, Self, cast

from mazepress.base.running import Progress, Result, Runner, Task, no_progress
from mazepress.errors import BuildError

CELLS_A_WORKER = 100_000
"""Carving this many cells takes about as long as starting a worker."""
BATCHES_A_WORKER = 12


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def with_workers(jobs: int | None, progress: Progress = no_progress) -> Runner:
    """`jobs` is the most processes to use; by default one a core."""
    return Runner(partial(Workers, jobs or available_cores()), progress)


class Workers:
    def __init__(self, jobs: int, cells: float, tasks: int) -> None:
        """`cells` is about how many cells will be carved in all."""
        count = min(jobs, tasks, int(cells // CELLS_A_WORKER))
        self._count = max(0, count - 1)  # this process works too
        self._processes: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(max(self._count, 1))

    def __enter__(self) -> Self:
        # numpy's own threads would only slow the start.
        settings = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        for _ in range(self._count):
            try:
                process = subprocess.Popen([sys.executable, "-P", "-m", __name__], env=os.environ | settings, **pipes)
            except OSError as error:
                self.__exit__()
                raise BuildError(f"A worker process could not start: {error.strerror}. Try `--jobs 1`.") from error
            self._processes.append(process)
            self._idle.put(process)
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            with suppress(OSError), process:  # closes the pipes, then waits
                pass

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """The results, in the order of the tasks."""
        if not self._processes:
            return map(function, tasks)
        size = max(1, len(tasks) // (BATCHES_A_WORKER * (self._count + 1)))
        batches = [tasks[start : start + size] for start in range(0, len(tasks), size)]
        return _helping(function, batches, [self._threads.submit(self._send, function, batch) for batch in batches])

    def _send(self, function: Callable[[Task], Result], batch: Sequence[Task]) -> list[Result]:
        process = self._idle.get()
        try:
            _write(cast(IO[bytes], process.stdin), (function, batch))
            reply: list[Result] | Exception = pickle.load(cast(IO[bytes], process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            raise BuildError("A worker process died, perhaps for lack of memory. Try `--jobs 1`.") from None
        finally:
            self._idle.put(process)
        if isinstance(reply, Exception):
            raise reply
        return reply


def _helping(
    function: Callable[[Task], Result], batches: Sequence[Sequence[Task]], futures: list[Future[list[Result]]]
) -> Iterator[Result]:
    """While it waits for a worker, this process takes over the batches that none has begun."""
    own: dict[int, list[Result]] = {}
    for number, future in enumerate(futures):
        for later in range(number, len(futures)):
            if future.done():
                break
            if later not in own and futures[later].cancel():
                own[later] = list(map(function, batches[later]))
        yield from own.pop(number) if number in own else future.result()


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    gc.set_threshold(1_000_000)  # carving makes no cycles, and checking few
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes when the parent dies, also in the middle of a long task.
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, batch = requests.get()
        try:
            _write(sys.stdout.buffer, [function(task) for task in batch])
        except Exception as error:
            _write(sys.stdout.buffer, error)
        gc.collect(0)


if __name__ == "__main__":
    _serve()
