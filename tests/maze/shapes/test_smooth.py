import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazepress import generate
from mazepress.maze.shapes.lettering import lettering
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import Recipe
from mazepress.text.fonts import load_fonts
from support import run, write_config

MM = 72 / 25.4


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_the_outer_wall_is_the_true_outline(tmp_path, grid):
    picture = Image.new("L", (600, 600), 255)
    ImageDraw.Draw(picture).ellipse((0, 0, 599, 599), fill=0)
    picture.save(tmp_path / "disc.png")
    cells = generate(shape=tmp_path / "disc.png", size=14, grid=grid, seed=1).maze.grid
    radii = np.hypot(*(cells.edge_points(4) - cells.middle).T)
    assert np.ptp(radii) < 0.15, "steps would stray by half a cell"


@pytest.mark.parametrize("shape", ["t-rex", "jack-o-lantern", "heart", "🐢", {"text": "MIA"}], ids=str)
def test_no_passage_is_under_three_fifths_of_a_cell(shape):
    maze = generate(shape=shape, size=24, seed=1).maze
    ends = maze.grid.corners[maze.grid.walls[[*maze.fallen, *maze.ends.doors]]]
    assert maze.grid.freeform and np.hypot(*(ends[:, 0] - ends[:, 1]).T).min() >= 0.6


def test_a_text_grid_keeps_its_steps(tmp_path):
    (tmp_path / "l.txt").write_text("..XX\n..XX\n....\n....\n")
    assert generate(shape=tmp_path / "l.txt", seed=1).maze.grid.cells == 12


def test_names_of_ten_letters_have_wide_corridors(make):
    names = ["Muhammad", "Lily", "Alexandria", "Wilhelmina", "Maximilian", "Jo", "Oliver"]
    book = make(roster=names, shape={"text": "{name}"}, page="a4", orientation="landscape")
    assert min(book.each("path_width")) >= 5 * MM and all("mesh" in maze for maze in book.mazes)
    book.assert_proved()


@pytest.mark.parametrize(("word", "is_a_name"), [("LILY", False), ("MUHAMMAD\nALI", True)])
def test_the_route_passes_through_every_letter_of_a_line_and_of_a_name(word, is_a_name):
    recipe = Recipe("square", (), silhouette=lettering(word, load_fonts().lettering, is_a_name))
    maze = make_maze(recipe.with_height(recipe.least_height).settled(), "1")
    grid = maze.grid
    joins = set(grid.sides[grid.freeform.light, 0].tolist())
    on_a_join = np.array([cell in joins for cell in maze.solution], int)
    assert np.count_nonzero(np.diff(on_a_join) == 1) >= len(word.replace("\n", "")) - 1


def test_the_build_names_a_pupil_whose_maze_is_too_fine(tmp_path):
    settings = {"shape": {"text": "{name}"}, "page": "a5", "difficulty": "beginner"}
    config = write_config(tmp_path, roster=["Bartholomew", "Jo"], **settings)
    assert "young child, for: Bartholomew." in run("build", config).stdout


@pytest.mark.parametrize(
    "settings",
    [
        {"shape": {"text": "Tom"}, "size": 19, "seed": 42, "style": "rounded"},
        {"shape": "🏠", "size": "9x8", "count": 4},
        {"shape": "🤍", "size": "11x12", "grid": "hex", "count": 4},
        {"shape": "carp-streamer", "grid": "hex", "difficulty": "easy"},
    ],
    ids=["a bulge at the edge", "an eave along a wall", "a notch near a gate", "far fewer cells than with steps"],
)
def test_awkward_outlines(make, settings):
    make(**settings).assert_proved()
