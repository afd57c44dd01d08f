import os
import subprocess
import sys

import pytest

from mazepress.text.fallback import fira_file
from support import build, run, snapshot, write_config

A = {"title": "A", "count": 3, "size": 8}
TWIN = {"title": "Twin", "count": 3, "size": 8}
B = {"title": "B", "count": 3, "difficulty": "easy"}
PINNED = [
    ({"seed": 1, "size": 8, "algorithm": "backtracker", "count": 2}, ["1488536e3e746a3d", "3888545e9e84ba35"]),
    ({"seed": "text", "grid": "hex", "size": 6, "algorithm": "wilson"}, ["1101a7de04e4e7f6"]),
    (
        {"seed": 7, "sections": [{"title": "A", "difficulty": "easy"}, {"grid": "circle", "size": 4}]},
        ["19f9c2377cc2dc4f", "020594c1549f9425"],
    ),
    ({"seed": None, "roster": ["Ada"], "size": 7, "weave": 50, "algorithm": "kruskal"}, ["0994c03fb68f153e"]),
]


def of(book, title):
    return [maze["fingerprint"] for maze in book.mazes if maze["section"] == title]


@pytest.mark.parametrize(
    "others",
    [[], [{**A, "size": 9}], [{**A, "title": "Renamed"}], [{**A, "count": 7}], [{"count": 2}, A, {**A, "title": "C"}]],
    ids=str,
)
def test_one_section_leaves_the_others_alone(make, others):
    before, after = make(sections=[A, TWIN, B]), make(sections=[B, *others, TWIN])
    assert (of(before, "B"), of(before, "Twin")) == (of(after, "B"), of(after, "Twin"))


@pytest.mark.parametrize(
    "settings", [{"size": 3, "algorithm": "wilson"}, {"difficulty": "easy"}, {"size": 9, "difficulty": "hard"}]
)
def test_a_higher_count_keeps_the_mazes_there_were(make, settings):
    assert make(count=15, **settings).fingerprints[:8] == make(count=8, **settings).fingerprints


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Another"},
        {"page": "a4"},
        {"page": "6x9in", "printer": "kdp", "single_sided": True},
        {"font": str(fira_file("Italic"))},
        {"style": "paths", "markers": "bee", "margin": "1in", "language": "de"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_editions_share_their_mazes(make, change):
    sections = [{"count": 10, "difficulty": "easy..medium"}, {"count": 6, "layout": "six-up", "difficulty": "easy"}]
    assert make(sections=sections).fingerprints == make(sections=sections, **change).fingerprints


def test_without_a_seed_two_titles_share_no_maze(make):
    assert not set(make(seed=None, title="One", count=5).fingerprints) & set(
        make(seed=None, title="Two", count=5).fingerprints
    )


def test_no_maze_stands_twice(make, refusal):
    twins = [{"count": 14, "size": 3, "algorithm": "wilson"}] * 2
    assert len(set(make(sections=twins).fingerprints)) == 28
    assert "Too few different mazes of 2x2" in refusal(count=500, size=2)


def test_the_same_bytes_whatever_the_folder_environment_and_jobs(tmp_path):
    settings = {
        "formats": ["pdf", "svg", "json", "html"],
        "cover": True,
        "sections": [
            {"count": 25, "size": 40, "difficulty": "hard"},
            {"shape": "cat", "weave": 50},
            {"grid": "circle"},
        ],
    }
    here = build(write_config(tmp_path, **settings))
    (elsewhere := tmp_path / "somewhere else").mkdir()
    write_config(elsewhere, **settings)
    environment = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C", "SOURCE_DATE_EPOCH": "1234567890"}
    command = [sys.executable, "-m", "mazepress", "build", "book.yaml", "--jobs", "2"]
    subprocess.run(command, cwd=elsewhere, env=os.environ | environment, check=True)
    assert snapshot(here.folder) == snapshot(elsewhere / "output/book")


def test_untitled_sections_that_differ_in_their_markers_leave_each_other_alone(make):
    dog, car = ({"count": 2, "size": 8, "markers": name} for name in ("dog-bone", "car-flag"))
    both = make(sections=[dog, car]).fingerprints
    assert make(sections=[car]).fingerprints == both[2:] and make(sections=[dog]).fingerprints == both[:2]


def test_sections_that_only_their_order_tells_apart_are_named(tmp_path):
    config = write_config(tmp_path, size=8, sections=[{"style": "paths"}, {"grid": "hex"}, {"style": "rounded"}])
    assert "Sections 1, 3 have the same title" in run("build", config, "-o", tmp_path).stderr


@pytest.mark.parametrize(("settings", "fingerprints"), PINNED, ids=str)
def test_a_seed_gives_the_mazes_that_it_always_gave(make, settings, fingerprints):
    assert make(**settings).fingerprints == fingerprints
