"""A circle's ways lie on true arcs and spokes, and a bridge and its answer are plain to see."""

import numpy as np
import pytest

from mazepress import generate
from mazepress.drawing.geometry.centre_lines import road_lines, route_path
from mazepress.drawing.geometry.wall_lines import corners_of_two, wall_path
from mazepress.graphics.filling import polygons_of
from support import render

CIRCLE = {"grid": "circle", "size": 11, "seed": 4}


def steps_of(path):
    """For each short step beyond the second ring: how far out its middle is, and how much of it leads outward."""
    lines = [line[:, 0] + 1j * line[:, 1] for line in polygons_of(path)]
    middles = np.concatenate([(line[1:] + line[:-1]) / 2 for line in lines])
    steps = np.concatenate([np.diff(line) for line in lines])
    kept = (np.abs(middles) > 2) & (np.abs(steps) > 1e-3)
    return np.abs(middles[kept]), np.abs(np.cos(np.angle(steps[kept] / middles[kept])))


@pytest.mark.parametrize("smooth", [True, False])
def test_a_way_round_a_circle_keeps_to_the_middle_of_its_ring(smooth):
    maze = generate(**CIRCLE).maze
    for path in (road_lines(maze, maze.ends.doors, smooth).inner, route_path(maze, smooth=True)):
        radii, outward = steps_of(path)
        assert (outward < 0.02).mean() > 0.25
        assert np.abs(radii[outward < 0.02] % 1 - 0.5).max() < 0.01


def test_the_rounded_corners_of_a_circle_are_all_of_one_size():
    maze = generate(**CIRCLE).maze
    standing = maze.standing(maze.ends.doors)
    radii, outward = steps_of(wall_path(maze.grid, standing, corners_of_two(maze.grid, standing)))
    in_a_bend = (outward > 0.1) & (outward < 0.99)
    assert in_a_bend.any() and np.abs(radii - radii.round())[in_a_bend].max() < 0.31


def test_the_route_is_the_only_grey_in_the_answer_to_a_maze_with_bridges(make):
    book = make(size=10, weave=80, title_page="no", answer_layout="one-up")
    book.assert_proved()

    def greys(page):
        shares = np.bincount(render(book.pdf, page, 3).ravel(), minlength=256) / render(book.pdf, page, 3).size
        return [tone for tone in range(20, 250) if shares[tone] > 0.001]

    shadow, ground = greys(1)
    assert ground - shadow > 30
    assert greys(2) == [round(255 * 0.47)]
