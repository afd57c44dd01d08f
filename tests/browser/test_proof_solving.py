"""Solving on the screen."""

import math
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.solving import ARROWS, Solving
from support import distances

KINDS = ["square", "hex", "triangle", "circle", "smooth", "bridges", "rooms"]


@pytest.fixture
def solving(open_proof, sampler):
    def opened(kind, book=sampler, **options):
        number = book.numbers[kind]
        return Solving(open_proof(book, f"maze={number}&show=solving", **options), book.data(number))

    return opened


@pytest.mark.parametrize("kind", KINDS)
def test_a_maze_is_solved_by_arrow_keys_by_mouse_and_by_finger(solving, kind):
    maze = solving(kind, size=(820, 1180), has_touch=True)
    for solve in (maze.steer, maze.drag, lambda cells: maze.swipe(maze.centres[cells])):
        assert maze.cell == maze.route[0] and "Solved" not in maze.progress
        solve(maze.route)
        assert maze.cell == maze.route[-1] and "Solved" in maze.progress
        maze.page.get_by_role("button", name="Start again").click()


@pytest.mark.parametrize("kind", ["square", "hex", "triangle"])
def test_a_wall_stops_a_drag(solving, kind):
    maze = solving(kind)
    centres, passages = maze.centres, set(map(frozenset, maze.data["passages"]))
    pitch, tried = math.dist(*centres[maze.route[:2]]), 0
    for before, cell in pairwise(maze.route[:6]):
        maze.drag([before, cell])
        for other in np.flatnonzero(np.isclose(np.hypot(*(centres - centres[cell]).T), pitch, rtol=0.05)):
            if frozenset((cell, other)) not in passages:
                maze.drag([cell, other])
                tried += 1
                assert maze.cell == cell
    assert tried


def test_a_wall_stops_a_key_and_steps_can_be_taken_back(solving):
    maze = solving("square")
    page, route = maze.page, maze.route
    maze.steer(route[:5])
    exits = [sum(pair) - route[4] for pair in maze.data["passages"] if route[4] in pair]
    walled = [key for key, (across, down) in ARROWS.items() if route[4] + across + 5 * down not in exits]
    assert walled
    for key in walled:
        page.keyboard.press(key)
        assert maze.cell == route[4] and maze.progress == "A wall is in the way."

    page.keyboard.press("Backspace")
    assert maze.cell == route[3]
    page.mouse.click(*maze.centres[route[1]])
    assert maze.cell == route[1]
    page.mouse.click(*maze.centres[route[2]])
    for name in ("Look", "Solve"):
        page.get_by_role("button", name=name, exact=True).click()
    assert maze.cell == route[2]


def test_a_lane_under_a_bridge_goes_straight_on_and_never_onto_the_bridge(solving):
    maze = solving("bridges")
    step = next(step for step, (one, other) in enumerate(pairwise(maze.route)) if abs(one - other) in (2, 14))
    entry, way_out = maze.route[step : step + 2]
    maze.drag([*maze.route[: step + 1], (entry + way_out) // 2])
    assert maze.cell in (entry, way_out)


def test_only_the_way_that_obeys_the_rule_solves_a_follow_maze(solving, puzzles):
    maze = solving("follow", puzzles)
    route, passages = maze.route, list(map(set, maze.data["passages"]))
    assert "multiples of 3" in maze.page.inner_text("#instructions")
    # Another way: the shortest that is left when one step of the route is walled up.
    for step in pairwise(route):
        others = [pair for pair in passages if pair != set(step)]
        if route[0] in (left := distances([*others, (route[-1], route[-1])], route[-1])):
            break
    way = [route[0]]
    while steps := left[way[-1]]:
        way.append(next(cell for cell in left if left[cell] == steps - 1 and {cell, way[-1]} in others))
    maze.drag(way)
    assert maze.cell == route[-1] and "breaks the rule" in maze.progress
    maze.page.get_by_role("button", name="Start again").click()
    maze.drag(route)
    assert "Solved" in maze.progress


def test_the_letters_passed_are_listed(solving, puzzles):
    maze = solving("collect", puzzles)
    maze.steer(maze.route)
    assert maze.page.inner_text("#items") == "W O R D" and "Solved" in maze.progress


def test_a_zoomed_maze_is_panned_by_a_finger_away_from_the_dot(solving):
    maze = solving("hex", size=(820, 1180), has_touch=True)
    for _ in range(3):
        maze.page.click("#larger")
    before = maze.page.evaluate("stage.scrollTop")
    maze.swipe([(400, 600 - 40 * step) for step in range(6)])
    maze.page.wait_for_function(f"() => stage.scrollTop > {before}")
    assert maze.cell == maze.route[0]
    maze.steer(maze.route[:2])
    expect(maze.page.locator(".tip")).to_be_in_viewport()
