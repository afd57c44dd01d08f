"""Solving a maze with a room on the screen."""

import numpy as np
import pytest

from browser.solving import Solving
from support import build, write_config


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    settings = {"room": {"text": "Hi"}, "size": 9, "sections": [{"ends": "center"}, {"ends": "meet"}]}
    return build(write_config(tmp_path_factory.mktemp("rooms"), formats=["html", "json"], **settings))


def test_a_drag_into_the_room_solves_the_maze(open_proof, rooms):
    maze = Solving(open_proof(rooms, "maze=1&show=solving"), rooms.data(1))
    maze.drag(maze.route[:-1])
    assert "Solved" not in maze.progress
    maze.drag(maze.route[-2:])
    assert "Solved" in maze.progress


def test_two_routes_are_solved_by_crossing_the_room(open_proof, rooms):
    maze = Solving(open_proof(rooms, "maze=2&show=solving"), rooms.data(2))
    assert "to the other start" in maze.page.inner_text("#instructions")
    back = maze.data["second_solution"][-2::-1]
    page, centres = maze.page, maze.centres
    page.mouse.move(*centres[maze.route[0]])
    page.mouse.down()
    for cell in np.concatenate([maze.route[1:], back]):
        assert "Solved" not in maze.progress
        page.mouse.move(*centres[cell], steps=6 if cell in (maze.data["room"], back[0]) else 1)
    page.mouse.up()
    assert "Solved" in maze.progress
