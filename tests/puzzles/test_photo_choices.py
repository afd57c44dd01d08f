"""A `photo` from a list, cut by a crop, or drawn on contour lines."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazepress import generate
from support import build, run, write_config


@pytest.fixture
def disc(tmp_path):
    """A black disc on the left half, and a black bar on the right."""
    picture = Image.new("L", (400, 200), 255)
    ImageDraw.Draw(picture).ellipse((40, 40, 160, 160), fill=0)
    ImageDraw.Draw(picture).rectangle((200, 0, 400, 70), fill=0)
    picture.save(tmp_path / "both.png")
    picture.crop((0, 0, 200, 200)).save(tmp_path / "disc.png")
    return str(tmp_path / "disc.png")


def test_a_crop_gives_the_tones_of_a_file_that_was_cut_beforehand(disc, tmp_path):
    cropped = {"file": str(tmp_path / "both.png"), "crop": [0, 0, "50%", 1]}
    for photo in (cropped, disc):
        maze = generate(photo=photo, size=20, seed=1).maze
        tones = np.array([int(digit, 16) for digit in maze.data["tones"]])
        radii = np.hypot(*(maze.grid.gates(np.arange(len(tones))) - 10).T)
        standing = maze.standing(()) & (maze.grid.sides[:, 1] >= 0)
        assert tones[standing & (radii < 5)].mean() > 12 and tones[standing & (radii > 7)].mean() < 2


def test_a_list_takes_turns_and_is_proved(make, disc):
    photos = [{"file": "both.png", "crop": [0.5, 0, 1, 0.5]}, "disc.png"]
    book = make(photo=photos, count=2, page="5x5in")
    (wide, flat), (columns, rows) = book.each("size")
    assert wide / flat == pytest.approx(2, abs=0.15) and columns == rows
    book.assert_proved()


@pytest.mark.parametrize(
    ("crop", "words"),
    [([0, 0, 1], "four numbers"), ([10, 10, 200, 150], "not pixels"), ([0.3, 0.3, 0.3, 0.3], "leaves nothing")],
)
def test_a_crop_that_makes_no_sense_is_refused(refusal, disc, crop, words):
    assert words in refusal(photo={"file": "disc.png", "crop": crop})


def test_only_a_finely_detailed_picture_brings_a_warning(tmp_path, disc):
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (40, 40), np.uint8)).save(tmp_path / "gravel.png")
    said = run("build", write_config(tmp_path, photo=["gravel.png", "disc.png"], count=2, size=20)).output
    assert "gravel.png may be hard" in said and "disc.png may be hard" not in said


def test_contour_lines_go_round_the_subject(disc):
    maze = generate(photo=disc, grid="contour", size=24, seed=1).maze
    start, end = np.hypot(*(maze.grid.corners[maze.grid.walls[maze.standing(())]] - 12).T)
    is_near_its_edge = np.abs(start - 7.2) < 3
    assert np.mean(np.abs(start - end)[is_near_its_edge] < 0.15) > 0.75


def test_an_engraving_is_proved_and_locked(make, disc):
    book = make(photo="disc.png", grid="contour", size=24, formats=["pdf", "html"])
    book.assert_proved()
    first = book.pdf.read_bytes()
    assert run("lock", book.config).exit_code == 0
    again = build(book.config)
    assert again.manifest["locked"] == [1] and again.pdf.read_bytes() == first


@pytest.mark.parametrize("name", ["engraved-owl", "engraved-swan", "engraved-knight"])
def test_an_engraving_is_heavy_on_a_ground_of_the_lightest_walls(name):
    maze = generate(photo=name, grid="contour", size="24x31", seed=1).maze
    tones = np.array([int(digit, 16) for digit in maze.data["tones"]])[maze.grid.inner]
    assert (tones == 0).mean() > 0.25 and (tones > 12).mean() > 0.2
