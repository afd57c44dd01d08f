"""The replay. What it draws is held against each maze's JSON file."""

import json
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from mazepress.maze.algorithms import ALGORITHMS

# Points are shares of the maze's box, which on the board begins at the origin.
COVERED = """([selector, points]) => {
  const board = document.querySelector(".board"), layer = board.querySelector(selector);
  const boxes = [...board.querySelectorAll(".floor")].map((floor) => floor.getBBox());
  const width = Math.max(...boxes.map((box) => box.x + box.width));
  const height = Math.max(...boxes.map((box) => box.y + box.height));
  const covers = layer.matches(".floor, circle") ? "isPointInFill" : "isPointInStroke";
  return points.map(([x, y]) => layer[covers](new DOMPoint(x * width, y * height)));
}"""


def cells_under(page, selector, data):
    return set(np.flatnonzero(page.evaluate(COVERED, [selector, data["cells"]])).tolist())


def walled(page, data, pairs):
    """Whether a wall crosses the line between the two cells of each pair."""
    lines = np.linspace(*np.array(data["cells"])[np.array(pairs).T], 21, axis=1)
    covered = page.evaluate(COVERED, [".wall, .hedge", lines.reshape(-1, 2).tolist()])
    return np.reshape(covered, (len(pairs), -1)).any(axis=1).tolist()


@pytest.fixture
def replay(open_proof, sampler):
    def opened(kind, book=sampler, **options):
        number = book.numbers[kind]
        return open_proof(book, f"maze={number}&show=replay", **options), book.data(number)

    return opened


@pytest.mark.parametrize("kind", ["square", "hex", "triangle", "circle", "smooth", "bridges", "loops", "rooms"])
def test_it_ends_with_the_mazes_own_passages_and_route(replay, sampler, kind):
    page, data = replay(kind)
    page.locator("#position").press("End")
    held = json.loads(page.text_content("#data"))
    grid = json.loads(held["grids"][held["mazes"][sampler.numbers[kind] - 1]["grid"]])
    # A sealed wall is so short that the line between its cells may miss it.
    sides = np.delete(np.reshape(grid["sides"], (-1, 2)), grid["sealed"], axis=0)
    neighbours = sides[sides[:, 1] >= 0].tolist()
    is_walled = dict(zip(map(frozenset, neighbours), walled(page, data, neighbours), strict=True))
    shown, passages = {pair for pair in is_walled if not is_walled[pair]}, set(map(frozenset, data["passages"]))
    tunnels = passages - set(is_walled)
    under_bridges = {frozenset((end, sum(tunnel) // 2)) for tunnel in tunnels for end in tunnel}
    assert shown == passages - tunnels | under_bridges
    assert bool(tunnels) == (kind in ("bridges", "loops"))
    assert page.get_attribute(".board .rail", "d").count("M") == 2 * len(tunnels)
    assert cells_under(page, ".route", data) == set(data["solution"])
    assert page.locator(".board :is(.start, .finish)").all_text_contents() == ["S", "F"]


def test_it_steps_forward_and_back_in_the_order_carved_and_jumps_to_a_stage(replay):
    page, data = replay("hex")
    pairs = data["passages"]
    for button, carved in (("#forward", 1), ("#forward", 2), ("#forward", 3), ("#back", 2), ("#restart", 0)):
        page.click(button)
        assert walled(page, data, pairs) == [False] * carved + [True] * (len(pairs) - carved)
    assert page.inner_text("#method") == "Kruskal's method"
    assert {"Not reached yet", "In the maze", "SStart", "FFinish"} <= set(
        page.locator("#colours li").all_text_contents()
    )
    page.get_by_role("button", name="2. Search").click()
    assert not any(walled(page, data, pairs)) and cells_under(page, ".searched", data) == {data["start"]}
    assert "Searched" in page.inner_text("#colours")


@pytest.mark.parametrize("kind", ["square", "bridges"])
def test_the_backtracker_retreats(replay, kind):
    page, data = replay(kind)
    page.get_by_role("button", name="Carve").click()
    heads, retreats = [], 0
    while "finished" not in (caption := page.inner_text("#status")):
        heads += cells_under(page, ".head", data)
        if "steps back" in caption:
            retreats += 1
            assert heads[-1] in cells_under(page, ".held", data) and heads[-2] in cells_under(page, ".carved", data)
        page.locator("#position").press("ArrowRight")
    assert heads[0] == heads[-1] and 2 * retreats == len(heads) - 1
    if kind == "square":
        assert set(pairwise(heads)) == {
            step for one, other in data["passages"] for step in ((one, other), (other, one))
        }


def test_wilson_walks_before_it_carves(replay):
    page, data = replay("triangle")
    passages = data["passages"]
    length = next(index for index, (one, other) in enumerate(pairwise(passages), 1) if one[1] != other[0])
    page.fill("#position", str(length))
    assert cells_under(page, ".walk", data) == {cell for pair in passages[:length] for cell in pair}
    assert cells_under(page, ".carved", data) == {passages[length - 1][1]} and all(walled(page, data, passages))
    page.click("#forward")
    assert not cells_under(page, ".walk", data) and walled(page, data, passages).count(False) == length


def test_recursive_division_builds_walls(replay):
    page, data = replay("rooms")
    assert page.get_attribute(".board .wall", "d").count("M") == 4 * 6
    page.click("#forward")
    assert (
        page.get_attribute(".board .wall", "d").count("M") == 4 * 6 + 5 and not walled(page, data, data["passages"])[0]
    )


def test_a_designed_maze_lays_its_route_first(replay):
    page, data = replay("smooth")
    page.get_by_role("button", name="2. Wrong turns").click()
    laid = cells_under(page, ".held", data)
    first = data["passages"][: len(laid) - 1]
    assert len(laid) > 10 and laid == {cell for pair in first for cell in pair}
    assert all(one[1] == other[0] for one, other in pairwise(first)) and not cells_under(page, ".carved", data)


def test_each_kind_of_puzzle_is_retold_in_its_own_way(replay, puzzles):
    page, data = replay("follow", puzzles)
    stages = page.locator("#stages button")
    assert stages.all_inner_texts() == ["1. Lay the route", "2. Wrong turns", "3. Loops", "4. Solve"]
    page.locator("#position").press("End")
    assert cells_under(page, ".route", data) == set(data["solution"]) and not cells_under(page, ".searched", data)
    assert page.locator(".board .items text").all_text_contents() == [text for _, text in data["items"]]

    page, data = replay("hidden", puzzles)
    page.get_by_role("button", name="2. The rest").click()
    assert cells_under(page, ".held", data) == set(data["solution"]) and "shuffled" in page.inner_text("#explanation")
    page.click("#next")
    assert page.inner_text("#method") == "Kruskal's method, led by a photograph"


def test_every_algorithm_is_explained(open_proof, make):
    page = open_proof(
        make(count=len(ALGORITHMS), size=4, algorithm=list(ALGORITHMS), formats=["html"]), "maze=1&show=replay"
    )
    titles = set()
    for _ in ALGORITHMS:
        titles.add(page.inner_text("#method"))
        page.keyboard.press("PageDown")
    assert len(titles - {"Carving"}) == len(ALGORITHMS)


@pytest.mark.parametrize(("motion", "usual"), [("no-preference", 2), ("reduce", 1)])
def test_it_plays_at_the_speed_that_it_states(replay, motion, usual):
    page, _ = replay("square", reduced_motion=motion)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    expect(page.locator("#calm")).to_be_visible(visible=motion == "reduce")

    def steps_in(seconds):
        page.click("#play")
        page.clock.run_for(seconds * 1000 + 40)
        page.get_by_role("button", name="Pause").click()
        page.clock.run_for(1000)
        position = int(page.input_value("#position"))
        page.click("#restart")
        return position

    assert page.inner_text("#speed-text") == f"{usual} a second" and steps_in(2) == 2 * usual
    speeds = []
    for index in range(int(page.get_attribute("#speed", "max")) + 1):
        page.fill("#speed", str(index))
        speeds.append(int(page.inner_text("#speed-text").split()[0]))
    assert len([speed for speed in speeds if 5 < speed < 60]) >= 4
    page.fill("#speed", str(speeds.index(12)))
    assert steps_in(1) == 12
