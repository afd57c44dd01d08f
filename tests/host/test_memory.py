"""A build that remembers the last one gives the same bytes as one that does not, and does less."""

import os
import pickle
from dataclasses import dataclass

import numpy as np
import pytest

from mazepress.base.digests import Digests, Opaque
from mazepress.base.memory import Memory, remembered, remembered_map, remembering
from mazepress.base.running import no_workers
from mazepress.drawing.renderers import scenes
from mazepress.host import memory_file
from mazepress.maze.scenes import making
from support import build, run, snapshot, write_config

BOOK = {"scene": ["meadow", "town"], "count": 4, "difficulty": "beginner", "formats": ["pdf", "svg"]}


@dataclass(frozen=True, eq=False)
class Holder:
    content: object


def test_values_have_one_digest_only_if_they_hold_the_same():
    def values():
        pixels = np.zeros((2, 3), np.uint8)
        plain = [1, 1.0, "1", True, None, b"1", ("a", "b"), ("ab",), (("a",), "b"), {"a": "b"}, {"b": "a"}, len, max]
        return [*plain, pixels, pixels.T, pixels + 1, pixels.astype(np.int8), frozenset("ab"), frozenset("a")]

    first, second = ([Digests().of(Holder(value)) for value in values()] for _ in range(2))
    assert first == second
    assert len(set(first)) == len(first)


@pytest.mark.parametrize("value", [object(), lambda: 1, np.array([None])])
def test_a_call_with_an_opaque_argument_is_made_every_time(value):
    with pytest.raises(Opaque):
        Digests().of(Holder(value))
    CALLS.clear()
    with remembering(Memory({})):
        noted(value), noted(value)
    assert len(CALLS) == 2


CALLS = []


@remembered
def noted(value):
    CALLS.append(value)
    return Holder(value)


def test_a_pool_gets_only_the_new_tasks():
    CALLS.clear()
    with no_workers(0, 0) as pool:
        with remembering(first := Memory({})):
            list(remembered_map(pool, noted.__wrapped__, [1, 2]))
        with remembering(Memory(first.used)):
            results = [one.content for one in remembered_map(pool, noted.__wrapped__, [3, 2, 3, 4])]
    assert (results, CALLS) == ([3, 2, 3, 4], [1, 2, 3, 4])


def test_a_new_subtitle_carves_and_draws_no_scene(tmp_path, monkeypatch):
    first = build(write_config(tmp_path, **BOOK, subtitle="One"))
    (first.folder / "mazes/001.svg").write_text("edited")
    config = write_config(tmp_path, **BOOK, subtitle="Two")
    afresh = build(config, tmp_path / "afresh")
    monkeypatch.setattr(making, "draft_scene", None)
    monkeypatch.setattr(scenes, "backdrop", None)
    assert snapshot(build(config).folder) == snapshot(afresh.folder)

    monkeypatch.undo()
    config = write_config(tmp_path, **{**BOOK, "count": 5}, ink="color")
    assert snapshot(build(config).folder) == snapshot(build(config, tmp_path / "in-colour").folder)
    assert run("clean", "-o", tmp_path / "afresh").exit_code == 0
    assert os.listdir(tmp_path / "afresh") == []


def test_a_class_leaves_no_memory(tmp_path):
    build(write_config(tmp_path, shape="heart", count=4, size=8, roster=["Ada"]))
    assert sorted(os.listdir(tmp_path / "output")) == [".book.source", "book"]


class MakesAFolder:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_a_memory_that_is_damaged_or_not_ours_counts_as_none(tmp_path):
    folder, file = tmp_path / "book", tmp_path / ".book.memory"
    memory_file.store(folder, {b"key": np.arange(300)}, {})
    assert memory_file.recalled(folder).result(b"key", list).tolist() == list(range(300))

    good, planted = file.read_bytes(), pickle.dumps(({b"key": MakesAFolder(tmp_path / "made")}, {}))
    damaged = good[:-200] + b"\xff" + good[-199:]
    for data in (b"", good[:-1], damaged, b"0" + good, memory_file._heading(planted) + b"\n" + planted):
        file.write_bytes(data)
        assert not memory_file.recalled(folder).holds(b"key")
    assert not (tmp_path / "made").exists()
