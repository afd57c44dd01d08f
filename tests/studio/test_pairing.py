"""The studio knows which section is which where a build would have to ask."""

import pytest

from bridge.pairing import paired
from mazepress.config.load import load_config
from mazepress.host.disk import Disk
from mazepress.lock.match import match_lock
from support import build, run, write_config

ONE, TWO = {"title": "One"}, {"title": "Two"}


def paired_with(config, letters):
    inputs = Disk().inputs()
    book = load_config(config, inputs)
    return paired(match_lock(book.origin, book.collection, inputs), letters)


def fingerprints(config):
    return [maze["fingerprint"] for maze in build(config).manifest["mazes"]]


@pytest.mark.parametrize(
    ("before", "after", "letters"),
    [
        ([ONE, TWO], [{"title": "Uno"}, {"title": "Dos"}], ["a", "b"]),
        ([ONE, TWO], [TWO, ONE], ["a", "b"]),
        ([{}, {}], [{}, {}], ["b", "a"]),
        ([{}, {}], [{}], ["b"]),
        ([ONE, TWO], [{"title": "Uno"}, {"title": "Tres"}, {"title": "Dos"}], ["a", "new", "b"]),
        ([ONE, TWO], [ONE, {"title": "Other", "size": 7}], ["a", "new"]),
    ],
)
def test_any_build_reads_the_new_lock_as_the_letters_say(tmp_path, before, after, letters):
    config = write_config(tmp_path, size=5, seed=1, sections=before)
    run("lock", config)
    locked = dict(zip("ab", fingerprints(config), strict=True))
    write_config(tmp_path, size=5, seed=1, sections=after)
    config.with_suffix(".lock").write_text(paired_with(config, letters).new_lock, "utf-8")
    found = fingerprints(config)
    assert [one if one in locked.values() else None for one in found] == [locked.get(one) for one in letters]


def test_a_lock_that_is_read_rightly_is_left_alone_and_tells_the_letters(tmp_path):
    run("lock", write_config(tmp_path, size=5, sections=[ONE, TWO]))
    config = write_config(tmp_path, size=5, sections=[TWO, {"title": "Three"}, ONE])
    assert paired_with(config, [])[:2] == paired_with(config, ["b", "new", "a"])[:2] == (["b", "new", "a"], None)


def test_a_project_that_version_0_2_0_left_in_doubt_gets_its_mazes_back(tmp_path):
    config = write_config(tmp_path, size=5, seed=1)
    run("lock", config)
    locked = fingerprints(config)
    write_config(tmp_path, size=5, seed=1, sections=[{"title": "First section"}, {"title": "New section"}])
    config.with_suffix(".lock").write_text(paired_with(config, []).new_lock, "utf-8")
    assert fingerprints(config)[:1] == locked


@pytest.mark.parametrize(
    ("titles", "letters"), [(["Uno", "Dos"], ["a", "b"]), (["Two!", "One!"], ["b", "a"]), (["Two!"], ["b"])]
)
def test_a_doubt_that_the_letters_leave_open_is_settled_by_titles_and_then_by_order(tmp_path, titles, letters):
    run("lock", write_config(tmp_path, size=5, sections=[ONE, TWO]))
    config = write_config(tmp_path, size=5, sections=[{"title": title} for title in titles])
    assert paired_with(config, [None] * len(titles)).letters == letters
