"""Logic mazes are solved on the screen, which holds the solver to their rules."""

from functools import partial
from itertools import pairwise

import numpy as np
import pytest

import logic_solver
from browser.solving import ARROWS, Solving
from support import build, write_config

RULES = ["keys", "one-way", "jumps", "floors"]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    settings = {"logic": RULES, "count": 4, "difficulty": "beginner", "formats": ["html", "json"]}
    return build(write_config(tmp_path_factory.mktemp("logic"), **settings))


@pytest.fixture
def opened(open_proof, book):
    def maze(rule):
        number = RULES.index(rule) + 1
        return Solving(open_proof(book, f"maze={number}&show=solving"), book.data(number))

    return maze


def steer(maze, cells):
    """Where stairs and a passage lead the same way, the stairs' arc is the one to the left."""
    keys, centres = {way: key for key, way in ARROWS.items()}, np.array(maze.data["cells"])
    for step in pairwise(cells):
        x, y = np.sign(centres[step[1]] - centres[step[0]]).tolist()
        maze.page.keyboard.press(keys[x, y])
        if "More than one way" in maze.progress:
            maze.page.keyboard.press(keys[(y, -x) if sorted(step) in maze.data["stairs"] else (-y, x)])


def in_strokes(maze, cells):
    """The hand is lifted on each staircase, and put down on the other."""
    leg = cells[:1]
    for step in pairwise(cells):
        if sorted(step) in maze.data.get("stairs", []):
            maze.drag(leg)
            leg = []
        leg.append(step[1])
    maze.drag(leg)


@pytest.mark.parametrize("rule", RULES)
def test_it_is_solved_by_taps_by_arrow_keys_and_by_dragging(opened, rule):
    maze = opened(rule)
    for solve in (maze.tap, partial(steer, maze), maze.drag, partial(in_strokes, maze)):
        solve(maze.route)
        assert "Solved" in maze.progress, solve
        maze.page.get_by_role("button", name="Start again").click()


def test_the_replay_shows_the_keys_once_the_maze_is_made(open_proof, book):
    page = open_proof(book, "maze=1&show=replay")
    key = page.locator(".board .signs path").last
    assert key.is_hidden()
    page.locator("#replay").get_by_role("button", name="Solve").click()
    assert key.is_visible()


def test_a_gate_stays_shut_until_its_key_is_fetched(opened):
    maze = opened("keys")
    ((key, name),) = maze.data["keys"]
    way = logic_solver.shortest(maze.data | {"gates": [], "keys": []})[1]
    at_the_gate = min(map(way.index, maze.data["gates"][0][:2]))
    maze.steer(way[: at_the_gate + 2])
    assert maze.cell == way[at_the_gate] and f"Fetch the {name} key first" in maze.progress
    maze.page.get_by_role("button", name="Start again").click()
    maze.steer(maze.route[: maze.route.index(key) + 1])
    assert maze.page.inner_text("#items") == f"{name} key"


def test_an_arrow_cannot_be_passed_the_wrong_way(opened):
    maze = opened("one-way")
    way = logic_solver.shortest(maze.data, ignoring_arrows=True)[1]
    step = next(step for step in range(len(way)) if [way[step + 1], way[step]] in maze.data["one_way"])
    maze.steer(way[: step + 2])
    assert maze.cell == way[step] and "against the arrow" in maze.progress


def test_keys_and_arrows_are_solved_on_scenes_too(open_proof, tmp_path):
    settings = {"logic": RULES[:2], "scene": "town", "difficulty": "beginner", "formats": ["html", "json"]}
    book = build(write_config(tmp_path, count=2, **settings))
    for number in (1, 2):
        page, data = open_proof(book, f"maze={number}&show=solving"), book.data(number)
        maze = page.evaluate("JSON.parse(document.getElementById('data').textContent).mazes")[number - 1]
        paper = page.locator("#paper > svg").first.bounding_box()
        box = np.array(maze["box"]) * paper["width"] / maze["size"][0]
        for cell in data["solution"][1:]:
            page.mouse.click(*(box[:2] + box[2:] * data["cells"][cell] + (paper["x"], paper["y"])))
        assert "Solved" in page.inner_text("#progress")
