"""Our own drawings, wherever a config names a picture."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mazepress.drawing.pictures import own_drawing
from mazepress.graphics.cartoons import Palette
from mazepress.graphics.library import cartoon_for, cartoon_for_a_shape
from mazepress.graphics.marks import Box
from mazepress.maze.shapes.cartoons import cartoon_silhouette
from mazepress.maze.shapes.drawings import drawn_silhouette
from mazepress.notation.pictures import NamedPicture
from mazepress.selection.silhouettes import Silhouettes

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    ("name", "drawing"),
    [("toon-t-rex", "t-rex"), ("t-rex", None), ("triceratops", "triceratops"), ("toon-nobody", None), ("🦖", None)],
)
def test_a_plain_name_stays_an_emoji_where_there_is_one(name, drawing):
    assert cartoon_for(name) == drawing


@pytest.mark.parametrize(
    ("name", "drawing"), [("t-rex", "t-rex"), ("Octopus", "octopus"), ("🦖", None), ("castle", None), ("kite", None)]
)
def test_as_a_shape_one_of_our_characters_comes_before_the_emoji(name, drawing):
    assert cartoon_for_a_shape(name) == drawing


def test_a_misspelt_name_gets_the_nearest(refusal):
    assert "toon-triceratops" in refusal(markers={"start": "toon-tricerotops", "finish": "egg"})


@pytest.mark.parametrize("size", [35, 60, 110])
def test_drawings_of_different_sizes_have_one_weight_of_line(size):
    drawn = own_drawing("carrot", "carrot", Palette(in_colour=False)).draw(Box(0, 0, size, size))
    assert min(figure.width for figure in drawn.marks if figure.stroke) * drawn.scale == pytest.approx(1.1, rel=0.06)


def test_as_a_shape_a_character_keeps_its_face_and_an_egg_is_an_oval():
    assert cartoon_silhouette("santa").face.any()
    egg = cartoon_silhouette("easter-egg")
    assert egg.ink.mean() == pytest.approx(3.14 / 4, abs=0.04) and not egg.face.any()


def test_an_svg_stores_a_repeated_drawing_once(make):
    book = make(scene="snow", difficulty="easy", formats=["svg"])
    root = ElementTree.parse(book.folder / "mazes/001.svg").getroot()
    defined = [f"#{group.get('id')}" for group in root.find(f"{SVG}defs")]
    used = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iter(f"{SVG}use")]
    assert len(set(defined)) == len(defined) < len(used) and set(used) == set(defined)


def test_a_hidden_picture_keeps_the_emoji_whose_outline_reads_without_a_face():
    silhouettes, name = Silhouettes(None, None, "en"), NamedPicture("t-rex", None)
    assert silhouettes.of(name, None) is cartoon_silhouette("t-rex")
    assert silhouettes.of(name, None, holds_a_maze=False) is drawn_silhouette("🦖")


@pytest.mark.parametrize(
    ("shape", "size", "count"),
    [("bunny", 44, 5), ("monkey", 44, 6), ("robot", 30, 4)],
    ids=["a whisker beside the start", "a road's bend in a doorway", "an outline that juts toward a gate"],
)
def test_a_characters_shape_is_proved(make, shape, size, count):
    mazes = {"shape": f"toon-{shape}", "size": size, "grid": "hex", "count": count, "style": ["lines", "paths"]}
    make(title="C", seed=None, **mazes).assert_proved()


def test_a_characters_outline_leaves_no_hair_across_a_door(make, tmp_path):
    """At the start of this locked maze, the drawing's outline lies a little outside the maze's."""
    shutil.copy(Path(__file__).with_name("octopus.lock"), tmp_path / "book.lock")
    book = make(shape="octopus", size=38, style="paths")
    assert book.manifest["locked"] == [1]
    book.assert_proved()
