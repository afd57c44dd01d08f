"""Beside its scenes, a book's other pages and its shaped mazes are whole pictures too."""

import numpy as np
import pytest
import yaml

from mazepress.core.building import plan
from mazepress.drawing.renderers.cartoon_shapes import square_under
from mazepress.graphics.cartoons import cartoon_named
from mazepress.host.disk import Disk
from mazepress.maze.shapes.cartoons import cartoon_silhouette
from mazepress.maze.shapes.smooth.fit import fit_grid
from mazepress.selection.example import example_scene
from support import build, load, render, write_config

FRONT = {"title_page": True, "intro": True, "front_pages": ["belongs-to"], "back_pages": ["certificate"]}
MM = 72 / 25.4


def theme_of(folder, **story):
    stories = [{"headline": "Go!", "start": "toon-t-rex", "finish": "toon-pizza", **story}]
    (folder / "own.yaml").write_text(yaml.safe_dump({"stories": stories}))
    return "own.yaml"


def slots_of(folder, **settings):
    return plan(load(write_config(folder, **settings)), Disk().inputs()).slots


def inked_share(book, page):
    """Of the lower half of the page, within its margins."""
    return (render(book.pdf, page, 0.5)[200:360, 25:280] < 250).mean()


@pytest.mark.parametrize("themed", [True, False])
def test_the_pages_without_a_puzzle_are_pictures(tmp_path, themed):
    looks = {"theme": theme_of(tmp_path, scene="volcano")} if themed else {"scene": "farm"}
    book = build(write_config(tmp_path, count=1, difficulty="beginner", ink="color", author="Ann", **FRONT, **looks))
    openings = [text.split()[0] for text in book.texts()]
    assert [openings[page - 1] for page in (1, 2, 3, 6)] == ["Test", "This", "How", "Certificate"]
    assert min(inked_share(book, page) for page in (1, 2, 3, 6)) > 0.85
    book.assert_proved()


def test_a_theme_without_scenes_keeps_its_plain_pages(tmp_path):
    book = build(write_config(tmp_path, theme=theme_of(tmp_path, shape="heart"), count=1, difficulty="easy", **FRONT))
    assert max(inked_share(book, page) for page in (1, 2, 3, 4, 6)) < 0.3
    assert "Stay between the walls" in book.texts()[2]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "Stay between the walls"),
        ({"scene": "town"}, "follow the road"),
        ({"ages": "2..4"}, "Follow the little dots"),
        ({"trace": "wave", "language": "de"}, "kleinen Punkten"),
        ({"scene": "town", "labels": {"intro": "My own words"}}, "My own words"),
    ],
)
def test_the_instructions_suit_the_book(tmp_path, settings, words):
    assert words in load(write_config(tmp_path, count=10, intro=True, **settings)).wording.intro


@pytest.mark.parametrize("seed", range(4))
def test_the_example_is_as_easy_as_the_book(tmp_path, seed):
    def example(**settings):
        return example_scene(load(write_config(tmp_path, count=10, seed=seed, **settings)).collection)

    assert np.bincount(example(ages="2..4").passages.ravel()).max() == 2
    with_forks = example(scene="town", difficulty="beginner")
    assert with_forks.decisions >= 1 and with_forks.effort < 40


@pytest.mark.parametrize(("level", "least_mm"), [("beginner", 9), ("easy", 7), ("medium", 5)])
def test_a_shape_fills_its_landscape_with_wide_corridors(tmp_path, level, least_mm):
    theme = theme_of(tmp_path, shape="egg", scene="desert")
    book = build(write_config(tmp_path, theme=theme, count=4, difficulty=level, page="8.5x11in", answers="none"))
    maze = next(maze for maze in book.mazes if maze["grid"] != "scene")
    assert maze["path_width"] >= least_mm * MM
    assert maze["puzzle"]["box"][3] > 6 * 72
    assert inked_share(book, maze["puzzle"]["page"]) > 0.35


def test_a_shape_with_narrow_corridors_gives_way_to_its_scene_on_every_page(tmp_path):
    def planned(shape, page):
        theme = theme_of(tmp_path, shape=shape, scene="desert")
        slots = slots_of(tmp_path, theme=theme, count=4, difficulty="easy", page=page)
        return [(slot.is_a_scene, slot.recipe.size) for slot in slots]

    assert all(is_a_scene for is_a_scene, _ in planned("toon-stegosaurus", "letter"))
    assert planned("egg", "letter") == planned("egg", "a4") == planned("egg", "6x9in")
    assert not all(is_a_scene for is_a_scene, _ in planned("egg", "letter"))


def test_a_drawing_lies_under_its_own_shape_and_under_no_other():
    grid = fit_grid("square", (21, 14), cartoon_silhouette("stegosaurus"))
    square = square_under(grid, cartoon_named("stegosaurus"))
    left, _, width, _ = grid.bounds
    assert (square.x, square.width) == pytest.approx((left, width), abs=0.2)
    assert square_under(grid, cartoon_named("t-rex")) is None


def test_a_stepped_shape_covers_its_landscape(make):
    make(theme="fairy-tale", shape="heart", follow={"multiples": 6}, title_page="no", answers="none").assert_proved()
