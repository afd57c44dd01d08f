"""Kinds of puzzle that the page's scripts have never heard of are solved and replayed by their own rules."""

import json
from itertools import pairwise

import pytest

from browser.solving import Solving
from extending import extended_python
from support import ROOT, Book, distances, write_config

SECTIONS = {
    "fetch": {"fetch": "Q", "size": 6},
    "toll": {"toll": "T", "size": 6},
    "stair": {"stair": True, "size": 7, "ends": "corners"},
    "hop": {"hop": True, "size": 9, "ends": "corners"},
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    home = tmp_path_factory.mktemp("rules")
    python = extended_python(home, ROOT / "tests/seams/added", ROOT / "tests/browser/added")
    config = write_config(home, sections=list(SECTIONS.values()), formats=["html", "json"])
    python("-m", "mazepress", "build", config, "-o", home / "output", "--jobs", "1")
    folder = home / "output/book"
    return Book(config, folder, json.loads((folder / "manifest.json").read_text()))


@pytest.fixture
def opened(open_proof, book):
    def maze(kind, show="solving", **options):
        number = list(SECTIONS).index(kind) + 1
        return Solving(open_proof(book, f"maze={number}&show={show}", **options), book.data(number))

    return maze


def straight_way(maze):
    """From the start to the finish, by the walls alone."""
    passages = list(map(set, maze.data["passages"]))
    left, way = distances(passages, maze.data["finish"]), [maze.data["start"]]
    while steps := left[way[-1]]:
        way.append(next(cell for cell in left if left[cell] == steps - 1 and {cell, way[-1]} in passages))
    return way


def steps_drawn(maze):
    """The line's first piece comes in from the door."""
    return maze.page.get_attribute(".trail", "d").count("M") - 1


@pytest.mark.parametrize("kind", SECTIONS)
def test_it_is_solved_by_arrow_keys_by_mouse_by_finger_and_by_taps(opened, kind):
    maze = opened(kind, size=(820, 1180), has_touch=True)
    for solve in (maze.steer, maze.drag, lambda cells: maze.swipe(maze.centres[cells]), maze.tap):
        assert maze.cell == maze.route[0] and "keep to the rule" in maze.progress
        solve(maze.route)
        assert maze.cell == maze.route[-1] and "Solved" in maze.progress
        maze.page.get_by_role("button", name="Start again").click()


def test_the_finish_does_not_count_until_the_letter_is_fetched(opened):
    maze = opened("fetch")
    way = straight_way(maze)
    maze.drag(way)
    assert maze.cell == way[-1] and "the rule is not met yet" in maze.progress
    maze.drag(way[::-1])
    assert steps_drawn(maze) == 0


def test_going_back_rubs_the_line_out_only_where_nothing_was_gained(opened):
    maze = opened("fetch")
    route, there = maze.route, maze.route.index(maze.data["thing"])
    assert route[there - 1] == route[there + 1]
    maze.steer(route[: there + 1])
    assert maze.progress == "Keep going." and maze.page.inner_text("#items") == "Q"
    maze.steer(route[there : there + 3])
    assert steps_drawn(maze) == there + 2
    maze.steer(route[there : there + 3][::-1])
    assert steps_drawn(maze) == there and maze.page.inner_text("#items") == "Q"
    maze.page.keyboard.press("Backspace")
    assert maze.cell == route[there - 1] and maze.page.inner_text("#items") == "nothing yet"


@pytest.mark.parametrize("means", ["steer", "drag", "tap"])
def test_a_step_that_breaks_the_rule_is_stopped_with_the_kinds_own_reason(opened, means):
    maze = opened("toll")
    way = straight_way(maze)
    getattr(maze, means)(way)
    assert maze.cell == way[-2] and maze.progress == "You need the letter <first>."
    maze.page.keyboard.press("Backspace")
    assert maze.cell == way[-3] and maze.progress == "Keep going."


def test_steps_can_be_taken_back_against_a_one_way_passage(opened):
    maze = opened("stair")
    way = straight_way(maze)[:5]
    maze.drag([*way, *way[-2::-1]])
    assert maze.cell == way[0] and steps_drawn(maze) == 0


def test_a_stair_may_be_passed_by_and_a_passage_against_the_rule_is_refused(opened):
    maze = opened("stair")
    way = straight_way(maze)
    maze.tap([*way[:2], way[-2], way[-3]])
    assert maze.cell == way[-2] and maze.progress == "The rule does not allow that step."
    maze.page.get_by_role("button", name="Start again").click()
    maze.drag(way)
    assert "Solved" in maze.progress and len(maze.route) == 4 < len(way)


def test_a_hop_cannot_fall_short(opened):
    maze = opened("hop")
    start, landing = maze.route[:2]
    maze.drag([start, start + (landing - start) * 3 // 4])
    assert maze.cell == start


@pytest.mark.parametrize(
    ("kind", "making", "caption"),
    [
        ("fetch", ["1. Lay the route", "2. Wrong turns"], "It passes this way again."),
        ("hop", ["1. Carve"], "It leaps to another cell."),
    ],
)
def test_a_kind_that_gives_the_replay_no_words_is_replayed_move_by_move(opened, kind, making, caption):
    maze = opened(kind, "replay")
    page = maze.page
    assert page.locator("#stages button").all_inner_texts() == [*making, f"{len(making) + 1}. Solve"]
    page.locator("#stages button").last.click()
    assert "shortest way that also keeps to the rule" in page.inner_text("#explanation")
    captions = []
    for _ in pairwise(maze.route):
        page.click("#forward")
        captions.append(page.inner_text("#status"))
    assert page.input_value("#position") == page.get_attribute("#position", "max")
    assert caption in captions and ("It comes to Q." in captions) == (kind == "fetch")
