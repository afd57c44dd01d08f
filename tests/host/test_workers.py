"""A command's workers last from one stage to the next, and no longer than it does."""

import operator
import os
from functools import partial

import pytest

from mazepress.host.workers import Crew

SMALL, WORTH_SHARING, WORTH_STARTING, HUGE = 1_000, 50_000, 500_000, 50_000_000


def worker_in(crew, cells):
    """The process that is given the stage's one task. This one takes it over only if the worker has not begun."""
    with crew.runner().open_pool(cells, 2) as pool:
        return next(one for _ in range(10_000) for one in pool.map(operator.call, [os.getpid]) if one != os.getpid())


def is_alive(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_worker_serves_the_next_stage_and_ends_with_the_crew():
    with Crew(2) as crew:
        worker = worker_in(crew, WORTH_STARTING)
        assert worker_in(crew, WORTH_SHARING) == worker
        with pytest.raises(StopIteration):
            worker_in(crew, SMALL)
    assert not is_alive(worker)


def test_a_worker_that_may_hold_much_memory_is_let_go():
    with Crew(2) as crew:
        assert not is_alive(worker_in(crew, HUGE))


def test_a_stage_that_failed_leaves_the_next_one_whole():
    with Crew(2) as crew:
        with pytest.raises(ZeroDivisionError), crew.runner().open_pool(WORTH_STARTING, 2) as pool:
            list(pool.map(partial(operator.truediv, 1), [0, *range(1, 50)]))
        with crew.runner().open_pool(WORTH_STARTING, 2) as pool:
            assert list(pool.map(operator.neg, range(50))) == list(range(0, -50, -1))
