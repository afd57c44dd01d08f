"""The flowing grids: their geometry, their flow, and what `check` and a lock make of them."""

import shutil
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from mazepress import InputError, generate
from mazepress.base.running import Runner
from mazepress.core.building import plan
from mazepress.errors import Invalid
from mazepress.host.disk import Disk
from mazepress.maze.flowing import building
from mazepress.maze.grids import make_grid, stored_grid
from preflight.spoiling import paint, stroke
from support import build, load, run, write_config

FLOWING = ["organic", "vortex", "waves", "contour"]
every_grid = pytest.mark.parametrize("name", FLOWING)


def chords(grid):
    return grid.corners[grid.walls[:, 0]], grid.corners[grid.walls[:, 1]]


def turn(origin, first, second):
    (x, y), (other_x, other_y) = np.moveaxis(first - origin, -1, 0), np.moveaxis(second - origin, -1, 0)
    return x * other_y - y * other_x


@every_grid
@pytest.mark.parametrize("seed", ["a", "b"])
def test_no_walls_cross_and_the_cells_fill_the_box(name, seed):
    grid = make_grid(name, (18, 22), None, seed)
    start, end = chords(grid)
    straddles = turn(start[:, None], end[:, None], start) * turn(start[:, None], end[:, None], end) < -1e-9
    assert not (straddles & straddles.T).any()
    areas = np.zeros(grid.cells)
    under_arcs = turn(0, start, end) / 2 + ((end - start) ** 2).sum(axis=1) * grid.bends / 12
    for side, sign in ((0, 1), (1, -1)):
        has_a_cell = grid.sides[:, side] >= 0
        np.add.at(areas, grid.sides[has_a_cell, side], sign * under_arcs[has_a_cell])
    # Four round corners of radius 1.4 take 1.7 cells off the box.
    assert areas.sum() == pytest.approx(18 * 22 - 1.7, abs=0.1)
    assert areas.min() > 0.3 and np.percentile(areas, 75) < 2
    assert np.hypot(*(end - start)[grid.may_open].T).min() > 0.64


@every_grid
@pytest.mark.parametrize("seed", ["a", "b"])
def test_the_way_to_a_gate_keeps_clear_of_both_its_posts(name, seed):
    """Otherwise the answer, and the walk that `check` takes, would graze the tip of a hedge."""
    grid = make_grid(name, (18, 22), None, seed)
    walls = np.flatnonzero(grid.may_open & (grid.sides[:, 1] >= 0))
    ways = np.linspace(grid.centres[grid.sides[walls]], grid.gates(walls)[:, None], 40)
    for posts in chords(grid):
        assert np.linalg.norm(ways - posts[walls, None], axis=-1).min() > 0.23


@every_grid
def test_each_maze_has_a_composition_of_its_own(name):
    first, second = (make_grid(name, (24, 30), None, seed) for seed in "ab")
    bold, other = (grid.gates(np.flatnonzero(grid.freeform.bold)) for grid in (first, second))
    apart = np.hypot(*(bold[:, None] - other).T).min(axis=0)
    assert len(bold) > 20 and np.median(apart) > 0.5


def share_that_runs_on(maze):
    """Of the corners where two walls stand, the share at which they meet at under 20 degrees."""
    grid, walls = maze.grid, np.flatnonzero(maze.standing(()) & (maze.grid.sides[:, 1] >= 0))
    leaving = np.zeros_like(grid.corners)
    np.add.at(leaving, grid.walls[walls, 0], grid.heading(walls, 0))
    np.add.at(leaving, grid.walls[walls, 1], -grid.heading(walls, 1))
    has_two = np.bincount(grid.walls[walls].ravel(), minlength=len(leaving)) == 2
    return np.mean(np.hypot(*leaving[has_two].T) < 2 * np.sin(np.radians(10)))


@every_grid
@pytest.mark.parametrize("algorithm", [{}, {"algorithm": "kruskal"}], ids=["designed", "kruskal"])
def test_walls_keep_their_flow(name, algorithm):
    flowing, squares = (generate(grid=grid, size=26, seed=1, **algorithm).maze for grid in (name, "square"))
    assert share_that_runs_on(flowing) > 0.75 > 0.55 > share_that_runs_on(squares)


def test_contour_follows_the_outline(tmp_path):
    (tmp_path / "disc.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4.5"/></svg>'
    )
    maze = generate(grid="contour", shape=str(tmp_path / "disc.svg"), size=24, seed=1).maze
    start, end = (np.hypot(*(points[maze.standing(())] - maze.grid.middle).T) for points in chords(maze.grid))
    assert np.mean(np.abs(start - end) < 0.1) > 0.8


def test_a_poster_that_is_too_fine_is_refused_before_its_grid_is_made(refusal, monkeypatch):
    monkeypatch.setattr(building, "cells_of", None)
    assert "90,000 cells" in refusal(grid="waves", size=320, page="60x60in")


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    sections = [{"grid": FLOWING, "count": 4, "size": 16}, {"grid": "contour", "shape": "heart", "size": 20}]
    return build(write_config(tmp_path_factory.mktemp("good"), sections=sections, formats=["pdf", "json"]))


def test_check_proves_them_and_a_lock_restores_them(good, tmp_path):
    good.assert_proved()
    config = tmp_path / good.config.name
    shutil.copy(good.config, config)
    assert run("lock", config).exit_code == 0
    again = build(config)
    assert again.manifest["locked"] == [1, 2, 3, 4, 5] and again.each("mesh") == good.each("mesh")
    assert again.pdf.read_bytes() == good.pdf.read_bytes()


@pytest.mark.parametrize("fault", ["wall", "gap"])
def test_check_catches_a_planted_fault_on_each(good, tmp_path, fault):
    shutil.copytree(good.folder, tmp_path / "book")
    book = replace(good, folder=tmp_path / "book")
    for number, listed in enumerate(book.mazes, 1):
        grid, data = stored_grid(listed["grid"], (16, 16), None, listed["mesh"]), book.data(number)
        if fault == "wall":
            wall = grid.walls_between(np.array([data["solution"][4:6]]))[0]
        else:
            is_open = np.isin(np.arange(len(grid.walls)), grid.walls_between(np.array(data["passages"])))
            wall = np.flatnonzero(~is_open & ~grid.may_open & (grid.sides[:, 1] >= 0))[30]
        box = np.array(listed["puzzle"]["box"])
        start, end = ((points[wall] - grid.bounds[:2]) / grid.bounds[2:] * box[2:] + box[:2] for points in chords(grid))
        share, grey, width = (0.5, 0, 1.5) if fault == "wall" else (0.4, 1, 14)
        paint(book.pdf, listed["puzzle"]["page"], stroke((start + end) / 2, (end - start) * share, grey, width))
    said = book.check().stderr
    for number in range(1, 6):
        assert f"maze {number} {'cannot be solved' if fault == 'wall' else 'has a loop'}" in said


def test_check_passes_a_route_that_grazes_thin_cells(tmp_path):
    """In turn, the lock's mazes have a rounded hook, a route that brushes a gate, and one on both sides of a wall."""
    shutil.copy(Path(__file__).with_name("grazing.lock"), tmp_path / "book.lock")
    book = build(write_config(tmp_path, grid="organic", difficulty="hard", count=3, answer_layout="nine-up"))
    assert book.manifest["locked"] == [1, 2, 3]
    book.assert_proved()


@pytest.mark.parametrize(("fault", "said"), [("stub", "has a"), ("short cut", "crosses a wall")])
def test_check_catches_a_wrong_route_on_each(good, tmp_path, fault, said):
    shutil.copytree(good.folder, tmp_path / "book")
    book = replace(good, folder=tmp_path / "book")
    for number, listed in enumerate(book.mazes, 1):
        grid, data = stored_grid(listed["grid"], (16, 16), None, listed["mesh"]), book.data(number)
        is_open = np.isin(np.arange(len(grid.walls)), grid.walls_between(np.array(data["passages"])))
        leaves_the_route = (np.isin(grid.sides, data["solution"]).sum(axis=1) == 1) & (grid.sides[:, 1] >= 0)
        wall = np.flatnonzero(leaves_the_route & grid.may_open & (is_open == (fault == "stub")))[:1]
        box = np.array(listed["answer"]["box"])
        (first, second), (gate,), (start, end) = (
            (points - grid.bounds[:2]) / grid.bounds[2:] * box[2:] + box[:2]
            for points in (grid.centres[grid.sides[wall[0]]], grid.gates(wall), grid.corners[grid.walls[wall[0]]])
        )
        ends = (first, second) if fault == "short cut" else ((first + gate) / 2, (second + gate) / 2)
        lines = [stroke((one + gate) / 2, (one - gate) / 2, 0.47, 1.5) for one in ends]
        lines += [stroke(gate, (end - start) / 4, 0, 1.2)] if fault == "short cut" else []
        paint(book.pdf, listed["answer"]["page"], " ".join(lines))
    failures = book.check().stderr.splitlines()
    for number in range(1, 6):
        assert any(f"answer to maze {number} " in line and said in line for line in failures), failures


@pytest.mark.parametrize(("size", "seed"), [(32, 3), (40, 7)])
def test_no_wall_covers_the_centre_of_a_bent_cell(size, seed):
    grid = generate(grid="contour", shape="octopus", size=size, seed=seed).maze.grid
    walls = np.arange(len(grid.walls))
    for side in grid.sides.T:
        points = np.stack([grid.along(walls[side >= 0], part) for part in np.linspace(0, 1, 15)])
        assert np.linalg.norm(points - grid.centres[side[side >= 0]], axis=2).min() > 0.15


def test_a_problem_in_a_workers_batch_of_grids_names_its_own_section(tmp_path, monkeypatch):
    def too_cramped_if_small(compose, ground, dice):
        if ground.extent.max() < 8:
            raise Invalid("maze-too-small", "It is too cramped.")
        return packed_flowing(compose, ground, dice)

    packed_flowing = building.packed_flowing
    one_batch = SimpleNamespace(map=lambda function, tasks: iter([function(task) for task in tasks]))
    config = write_config(tmp_path, seed="batch", grid="waves", sections=[{"size": 9}, {"size": 7}])
    planned = plan(load(config), Disk().inputs())
    monkeypatch.setattr(building, "packed_flowing", too_cramped_if_small)
    with pytest.raises(InputError) as caught:
        planned.carve(Runner(lambda cells, tasks: nullcontext(one_batch)))
    line = config.read_text().splitlines().index("- size: 7") + 1
    assert f"book.yaml:{line}: sections[2].size: It is too cramped." in str(caught.value)
