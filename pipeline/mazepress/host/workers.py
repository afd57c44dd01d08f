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
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import IO, Any, Self, cast

from mazepress.base.running import Pool, Progress, Result, Runner, Task, no_progress
from mazepress.errors import BuildError

CELLS_A_WORKER = 100_000
"""Carving this many cells takes about as long as starting a worker."""
FEWEST_CELLS_TO_SHARE = 20_000
"""With a worker that has already started."""
MOST_CELLS_TO_STAY_AFTER = 2_000_000
BATCHES_A_WORKER = 12
Process = subprocess.Popen[bytes]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """The workers of one command. They wait between its stages, so that each has to start only once."""

    def __init__(self, jobs: int | None, needed_later: Sequence[str] = ()) -> None:
        """`jobs` is the most processes to use, this one included; by default one a core.

        This process loads the modules that are `needed_later` once the workers have something to get on with.
        """
        self._jobs, self._needed_later = jobs or available_cores(), needed_later
        self._processes: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def runner(self, progress: Progress = no_progress) -> Runner:
        return Runner(self._pool, progress)

    def start_one_ahead(self, *modules: str) -> None:
        """It loads the modules while this process loads its own code, and so costs no time to start."""
        if self._jobs > 1:
            with suppress(BuildError):  # a job that needs workers tries again, and says why they fail
                self._start(*modules)

    @contextmanager
    def _pool(self, cells: float, tasks: int) -> Iterator[Pool]:
        """`cells` is about how many cells will be carved in all."""
        waiting = len(self._processes) if cells >= FEWEST_CELLS_TO_SHARE else 0
        # This process works too.
        count = max(0, min(self._jobs - 1, tasks - 1, max(waiting, int(cells // CELLS_A_WORKER) - 1)))
        while len(self._processes) < count:
            self._start()
        workers = _Workers(self._processes[:count], self._needed_later)
        try:
            yield workers
        finally:
            # After a large job they would hold on to much memory.
            if not workers.have_finished or cells > MOST_CELLS_TO_STAY_AFTER:
                self._dismiss()
            workers.close()

    def _start(self, *modules: str) -> None:
        # numpy's own threads would only slow the start.
        settings = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        command = [sys.executable, "-P", "-m", __name__, *modules]
        try:
            self._processes.append(subprocess.Popen(command, env=os.environ | settings, **pipes))
        except OSError as error:
            raise BuildError(f"A worker process could not start: {error.strerror}. Try `--jobs 1`.") from error

    def _dismiss(self) -> None:
        leaving, self._processes = self._processes, []
        for process in leaving:
            process.kill()
        for process in leaving:
            with suppress(OSError), process:  # closes the pipes, then waits
                pass


class _Workers:
    def __init__(self, processes: list[Process], needed_later: Sequence[str]) -> None:
        self._count, self._needed_later = len(processes), needed_later
        self._idle: queue.SimpleQueue[Process] = queue.SimpleQueue()
        for process in processes:
            self._idle.put(process)
        self._threads = ThreadPoolExecutor(max(self._count, 1))
        self._sent: list[Future[Any]] = []

    @property
    def have_finished(self) -> bool:
        """With nothing left to do, and no failure."""
        return all(one.cancelled() or (one.done() and not one.exception()) for one in self._sent)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """The results, in the order of the tasks."""
        if not (self._count and tasks):
            return map(function, tasks)
        size = max(1, len(tasks) // (BATCHES_A_WORKER * (self._count + 1)))
        batches = [tasks[start : start + size] for start in range(0, len(tasks), size)]
        futures = [self._threads.submit(self._send, function, batch) for batch in batches]
        self._sent += futures
        for module in self._needed_later:
            import_module(module)
        return _helping(function, batches, futures)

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


def _serve(modules: list[str]) -> None:
    gc.set_threshold(1_000_000)  # carving makes no cycles, and checking few
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes when the parent dies, also in the middle of a long task.
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    for module in modules:
        import_module(module)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, batch = requests.get()
        try:
            _write(sys.stdout.buffer, [function(task) for task in batch])
        except Exception as error:
            _write(sys.stdout.buffer, error)
        gc.collect(0)


if __name__ == "__main__":
    _serve(sys.argv[1:])
