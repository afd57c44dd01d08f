"""Words as a shape, and thin lettering in a shape's picture."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from mazepress import generate
from mazepress.base.catalogue import shape_files
from mazepress.base.connecting import pieces
from mazepress.graphics.tracing import signed_area
from mazepress.host.disk import Disk
from mazepress.maze.shapes.files import WORKING_SIDE, picture_silhouette
from mazepress.text.fallback import fira_file


@pytest.mark.parametrize("text", ["EMMA ♥ JACK", "AL\nTIM"])
def test_no_long_pipe_joins_the_words_of_a_shape(text):
    grid = generate(shape={"text": text}, seed=1).maze.grid
    sides_of_joins = grid.walls[grid.freeform.light]
    lengths = np.hypot(*np.diff(grid.corners[sides_of_joins], axis=1)[:, 0].T)
    assert 0 < np.bincount(pieces(len(grid.corners), sides_of_joins)[sides_of_joins[:, 0]], lengths).max() < 7


@pytest.mark.parametrize(("place", "ink"), [((300, 250), "white"), ((300, 550), "black")], ids=["cut out", "beside"])
def test_thin_lettering_in_a_picture_is_drawn_whole(place, ink):
    picture = Image.new("L", (600, 600), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((50, 5, 550, 495), "black")
    pen.text(place, "Bo's lid", ink, ImageFont.truetype(fira_file("Regular"), 70), "mm")
    picture.save("logo.png")
    areas = np.array(
        [signed_area(loop) for loop in generate(shape="logo.png", size=20, seed=1).maze.grid.freeform.lines]
    )
    # Six letters, an apostrophe and the dot of the i; and the counters of B, o and d.
    assert sorted([(areas > 0).sum(), (areas < 0).sum()]) == [4, 8]


def test_no_built_in_shape_is_taken_for_lettering():
    inputs = Disk().inputs()
    shapes = (
        picture_silhouette(path, inputs.picture(path, WORKING_SIDE // 2), False) for path in shape_files().values()
    )
    assert not any(shape.fine_print for shape in shapes)
