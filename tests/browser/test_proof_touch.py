"""The viewer on a phone: swipes and pinches, and a line that is never lost."""

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.fingers import PHONE, Fingers
from browser.solving import Solving

LEFTWARD = np.linspace((330, 70), (130, 80), 5)


@pytest.fixture
def maze(open_proof, sampler):
    """A maze whose first six steps are drawn."""
    number = sampler.numbers["last"]
    maze = Solving(open_proof(sampler, f"maze={number}&show=solving", **PHONE), sampler.data(number))
    maze.fingers = Fingers(maze.page)
    maze.fingers.stroke(maze.centres[maze.route[:7]])
    assert maze.cell == maze.route[6] != maze.route[-1]
    return maze


def width_of_paper(page):
    return page.locator("#paper").bounding_box()["width"]


def test_a_swipe_turns_the_page_unless_it_is_zoomed(open_proof, sampler):
    page = open_proof(sampler, "page=book-3", **PHONE)
    fingers, title, across = Fingers(page), page.locator("#title"), np.add(LEFTWARD, (0, 250))
    for swipe, number in ((across, 4), (across, 5), (across[::-1], 4), (across[:, ::-1], 4)):
        fingers.stroke(swipe)
        expect(title).to_contain_text(f"Page {number} ")

    whole = width_of_paper(page)
    fingers.pinch((150, 300), (250, 300), 2)
    assert width_of_paper(page) == pytest.approx(2 * whole, rel=0.02)
    before = page.evaluate("stage.scrollLeft")
    fingers.stroke(across)
    assert page.evaluate("stage.scrollLeft") > before + 100
    expect(title).to_contain_text("Page 4 ")


def test_what_a_tap_or_a_button_rubs_out_can_be_brought_back(maze):
    page, route, bring_back = maze.page, maze.route, maze.page.get_by_role("button", name="Bring back")
    expect(bring_back).to_be_disabled()
    for tapped in (3, 1, 5):  # the last is on the part that was rubbed out
        maze.fingers.tap(maze.centres[route[tapped]])
        assert maze.cell == route[tapped]
    page.get_by_role("button", name="Start again").click()
    maze.fingers.stroke(maze.centres[route[:3]])
    bring_back.click()
    assert maze.cell == route[6]


def test_a_drag_off_the_line_goes_on_from_there_and_both_lines_are_kept(open_proof, sampler):
    number = sampler.numbers["hex"]
    maze = Solving(open_proof(sampler, f"maze={number}&show=solving", **PHONE), sampler.data(number))
    line = maze.route[:-1]
    turnings = [pair[::way] for pair in maze.data["passages"] for way in (1, -1)]
    fork, aside = next(pair for pair in turnings if pair[0] in line[:4] and pair[1] not in line)
    maze.swipe(maze.centres[line])
    maze.swipe(maze.centres[line[:2]])
    assert maze.cell == line[-1], "a finger that only brushes the line cuts nothing"
    maze.swipe(maze.centres[[fork, aside]])
    for cell in (aside, line[-1], aside):
        assert maze.cell == cell
        maze.page.get_by_role("button", name="Bring back").click()


@pytest.mark.parametrize("step", [2, 6], ids=["on the line", "on the dot"])
def test_a_pinch_zooms_and_leaves_the_line_alone(maze, step):
    whole, before = width_of_paper(maze.page), maze.centres
    one, onward = before[maze.route[step]], before[maze.route[step - 1]]
    maze.fingers.pinch(one, one - (onward - one), 2.4)
    assert width_of_paper(maze.page) == pytest.approx(2.4 * whole, rel=0.03)
    assert maze.cell == maze.route[6]


def test_zooming_in_keeps_the_dot_in_view(maze):
    maze.page.get_by_role("button", name="Start again").click()
    for _ in range(5):
        maze.page.click("#larger")
        expect(maze.page.locator(".tip")).to_be_in_viewport(ratio=0.5)


@pytest.mark.parametrize("on_the_line", [False, True])
def test_a_resting_thumb_neither_stops_the_drawing_nor_cuts_the_line(maze, on_the_line):
    fingers, centres, whole = maze.fingers, maze.centres, width_of_paper(maze.page)
    thumb = centres[maze.route[1]] if on_the_line else np.array([12, 300])
    fingers.put(1, thumb)
    fingers.wait(1)
    fingers.tap(centres[maze.route[7]])
    assert maze.cell == maze.route[7]
    fingers.put(0, centres[maze.route[7]])
    for step, cell in enumerate(maze.route[8:]):
        fingers.move({0: centres[cell], 1: thumb + 2 * step})
    fingers.lift(0)
    fingers.lift(1)
    assert "Solved" in maze.progress and width_of_paper(maze.page) == whole


def test_the_line_outlasts_a_turn_of_the_page_closing_and_a_reload(maze):
    page, title = maze.page, maze.page.locator("#title")
    address = page.url
    maze.fingers.put(0, LEFTWARD[-1])
    maze.fingers.wait(1)
    maze.fingers.move({0: LEFTWARD[0]})
    maze.fingers.lift(0)
    expect(title).to_have_text("Maze 10 of 10")  # a slow drag beside the dot is no swipe
    maze.fingers.stroke(LEFTWARD[::-1])
    expect(title).to_have_text("Maze 9 of 10")
    page.click("#close")
    expect(page.locator("#viewer")).to_be_hidden()
    page.reload()
    page.goto(address)
    expect(title).to_have_text("Maze 10 of 10")
    assert maze.cell == maze.route[6]
