"""Rooms, and the routes that end or meet in them. The mazes are judged by their JSON alone."""

import pickle

import numpy as np
import pytest

import solver
from mazepress import generate
from support import distances, is_spanning_tree

NAMES = {"text": "Emma & Jack"}
GRIDS = {
    **{grid: {"grid": grid, "size": 14} for grid in ("square", "hex", "organic", "vortex", "waves", "contour")},
    "triangle": {"grid": "triangle", "size": 11},
    "circle": {"grid": "circle", "size": 7},
    "smooth shape": {"shape": "cat", "size": 24},
    "flowing shape": {"shape": "heart", "grid": "contour", "size": 22},
    "bridges": {"weave": 80, "size": 14},
    "kruskal": {"algorithm": "kruskal", "size": 14},
}


def doors_to_the_room(data):
    return sum(data["room"] in passage for passage in data["passages"])


@pytest.mark.parametrize("name", GRIDS)
def test_the_route_ends_in_the_room(name):
    data = generate(room=NAMES, seed=1, **GRIDS[name]).data()
    assert is_spanning_tree(data["passages"], len(data["cells"]))
    assert data["start"] in data["border"] and data["finish"] == data["solution"][-1] == data["room"]
    assert doors_to_the_room(data) == 1


@pytest.mark.parametrize("name", GRIDS)
def test_two_routes_of_like_effort_meet_in_the_room(name):
    made = generate(room=NAMES, ends="meet", seed=1, **GRIDS[name])
    data = made.data()
    first, second = data["solution"], data["second_solution"]
    assert is_spanning_tree(data["passages"], len(data["cells"])) and doors_to_the_room(data) == 2
    assert (first[0], second[0]) == (data["start"], data["second_start"]) and set(first) & set(second) == {data["room"]}
    assert [distances(data["passages"], data["room"])[route[0]] + 1 for route in (first, second)] == [
        len(first),
        len(second),
    ]
    assert data["cells"][first[0]][0] < 0.3 and data["cells"][second[0]][0] > 0.7
    easier, harder = sorted(leg.effort for leg in made.maze.legs)
    assert harder <= 1.1 * easier
    assert all(solver.decisions(data | {"solution": route}) for route in (first, second))


@pytest.mark.parametrize("ends", ["meet", "border", "corners", "top-to-bottom"])
def test_no_loop_leads_past_the_room(ends):
    data = generate(room=NAMES, ends=ends, braid=100, size=12, seed=2).data()
    around = [passage for passage in data["passages"] if data["room"] not in passage]
    assert len(around) > len(data["cells"])
    assert data.get("second_start", data["finish"]) not in distances(around, data["start"])


def test_without_a_room_the_routes_meet_in_a_small_one_in_the_middle():
    data = generate(ends="meet", size=15, seed=1).data()
    assert data["cells"][data["room"]] == [0.5, 0.5] and len(data["cells"]) == 15 * 15 - 3 * 3 + 1


def test_the_words_in_a_room_move_no_wall():
    rooms = (NAMES, {"text": "Ann", "subtitle": "1 May"}, "fox")
    assert len({generate(room=room, size=10, seed=1).maze.fingerprint for room in rooms}) == 1


@pytest.mark.parametrize("name", ["hex", "smooth shape", "vortex"])
def test_a_room_travels_to_a_worker(name):
    grid = generate(room=NAMES, seed=1, **GRIDS[name]).maze.grid
    copy = pickle.loads(pickle.dumps(grid))
    assert np.array_equal(copy.sides, grid.sides) and np.array_equal(copy.room.doorways, grid.room.doorways)


def test_a_level_gives_a_thin_shape_enough_cells_for_a_room():
    assert "room" in generate(shape="t-rex", grid="hex", ends="meet", difficulty="beginner", seed=1).data()
