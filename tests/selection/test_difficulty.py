import math
import re
from statistics import median

import pytest

from mazepress.base.running import QUIETLY
from mazepress.core.building import plan
from mazepress.host.disk import Disk
from mazepress.maze.grids import GRIDS
from support import load, write_config

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
BANDS = dict(zip(LEVELS, [(0, 40, 1), (40, 100, 2), (100, 250, 4), (250, 600, 8), (600, math.inf, 16)], strict=True))


def by_level(folder, count, **settings):
    """The mazes, as a manifest would list them. No page is laid out."""
    sections = [{"difficulty": level, "count": count} for level in LEVELS]
    book = load(write_config(folder, sections=sections, answers="none", **settings))
    return [
        {"difficulty": one.difficulty} | {key: getattr(one.maze, key) for key in ("effort", "decisions", "algorithm")}
        for one in plan(book, Disk().inputs()).carve(QUIETLY)
    ]


def medians(mazes):
    return [median(maze["effort"] for maze in mazes if maze["difficulty"] == level) for level in LEVELS]


def assert_in_bands(mazes):
    for maze in mazes:
        low, high, decisions = BANDS[maze["difficulty"]]
        assert low <= maze["effort"] < high and maze["decisions"] >= decisions


@pytest.mark.parametrize(
    "settings",
    [
        *({"grid": grid} for grid in GRIDS if grid not in ("organic", "waves", "contour")),
        *({"algorithm": name} for name in ("kruskal", "prim", "wilson", "binary-tree", "hunt-and-kill")),
        {"strategy": "oldest"},
        {"weave": 70},
        {"braid": 50},
        {"ends": "center"},
        {"shape": "heart"},
    ],
    ids=str,
)
def test_with_no_size_every_maze_lands_in_its_band(tmp_path, settings):
    mazes = by_level(tmp_path, 4, page="24x32in", **settings)
    assert [maze["difficulty"] for maze in mazes] == [level for level in LEVELS for _ in range(4)]
    assert_in_bands(mazes)


def test_a_size_alone_picks_the_texture(tmp_path):
    beginner, easy, _, hard, expert = rising = medians(by_level(tmp_path, 20, size=25))
    assert rising == sorted(rising) and hard >= 1.7 * easy and expert >= 3 * beginner


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal", "prim", "growing-tree"])
def test_size_and_algorithm_pick_among_candidates(tmp_path, algorithm):
    mazes = by_level(tmp_path, 15, size=25, algorithm=algorithm)
    beginner, easy, _, hard, expert = rising = medians(mazes)
    assert rising == sorted(set(rising)) and hard >= 1.25 * easy and expert >= 1.45 * beginner
    assert {maze["algorithm"] for maze in mazes} == {algorithm}


@pytest.mark.parametrize(
    "settings",
    [{}, {"size": 15}, {"size": "8..24"}, {"size": 15, "algorithm": "wilson"}, {"algorithm": ["prim", "dfs"]}],
    ids=str,
)
def test_effort_never_falls_along_a_ramp(make, settings):
    book = make(count=18, difficulty="easy..hard", **settings)
    assert book.each("effort") == sorted(book.each("effort"))
    assert book.each("difficulty") == ["easy"] * 6 + ["medium"] * 6 + ["hard"] * 6
    if "size" not in settings:
        assert_in_bands(book.mazes)
    elif settings["size"] == "8..24":
        assert book.each("size") == sorted(book.each("size"))


def test_a_size_alone_prints_no_level_and_algorithms_take_turns(make):
    book = make(count=3, size="10..14", algorithm=["prim", "kruskal"])
    assert book.each("difficulty") == [None] * 3 and book.each("size") == [[10, 10], [12, 12], [14, 14]]
    assert book.each("algorithm") == ["prim", "kruskal", "prim"]


@pytest.mark.parametrize("settings", [{}, {"size": 25}, {"size": 25, "algorithm": "backtracker"}], ids=str)
def test_an_effort_band_is_absolute(make, settings):
    assert all(300 <= effort <= 330 for effort in make(count=6, effort="300..330", **settings).each("effort"))


def test_an_unreachable_band_names_the_range_seen_and_a_size_that_does(make, refusal):
    message = refusal(size=8, algorithm="kruskal", effort="300..400")
    assert re.search(r"ran from [\d.]+ to [\d.]+", message)
    size = re.search(r"size: (\w+)", message)[1]
    assert 300 <= make(size=size, algorithm="kruskal", effort="300..400").mazes[0]["effort"] <= 400


def test_a_level_that_prints_too_small_names_an_algorithm_and_a_page_that_fit(make, refusal):
    bushy = {"algorithm": "prim", "difficulty": "expert", "margin": "0.75in"}
    message = refusal(**bushy)
    assert "algorithm: backtracker" in message
    page = re.search(r"(?:a page of|`page:) (\w+)", message)[1]
    assert_in_bands(make(**bushy, page=page).mazes)


def test_a_shape_too_detailed_for_its_level_carries_its_true_one(make):
    book = make(shape={"text": "WONDER"}, difficulty="beginner")
    assert book.each("difficulty") != ["beginner"]
    assert BANDS[book.mazes[0]["difficulty"]][0] <= book.mazes[0]["effort"]
