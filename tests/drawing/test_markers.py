from itertools import product

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from mazepress import generate
from mazepress.base.catalogue import marker_folders
from mazepress.book.house_style.colouring import plain_inks
from mazepress.book.single_maze import views_of
from mazepress.config.page_styles import page_styles
from mazepress.config.section_keys import STYLES
from mazepress.drawing.markers import EndLabels
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.pictures import built_in_pair
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.document import Page
from mazepress.maze.grids import GRIDS
from mazepress.text.fonts import load_fonts
from mazepress.writers.pdf import page_bytes
from support import render

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
STYLES_OF_PAGES = page_styles()
FORMS = [{"grid": grid, "size": 7} for grid in GRIDS] + [
    {"shape": "star", "size": 24},
    {"shape": "butterfly", "grid": "hex", "size": 22},
    {"shape": {"text": "UV"}},
    {"size": 2},
    {"grid": "hex", "size": 7, "ends": "center"},
    {"size": 7, "ends": "anywhere"},
    {"grid": "circle", "size": 5, "ends": "center"},
]


@pytest.mark.parametrize("form", FORMS, ids=str)
def test_markers_cover_no_wall_and_not_each_other(form):
    assert len(marker_folders()) >= 6
    for seed, (style, pair) in enumerate(product(STYLES, [None, *list(marker_folders().values())[:2]])):
        look = MazeStyle(
            plain_inks(STYLES_OF_PAGES), style, pictures=pair and built_in_pair(pair), shaped="shape" in form
        )
        drawing = MazeDrawing(generate(seed=seed, **form).maze, look)
        _, page = next(views_of(drawing, EndLabels("Start", "Finish", load_fonts().heading), STYLES_OF_PAGES))
        layers = [render(page_bytes(Page(page.width, page.height, [mark])), 1, 2) < 200 for mark in page.marks]
        assert len(layers) >= 5 and all(layer.any() for layer in layers)
        assert np.sum(layers, axis=0).max() == 1


def test_pictures_of_ones_own_are_printed_in_grey(make, tmp_path):
    Image.new("RGBA", (400, 300), (255, 0, 0, 200)).save(tmp_path / "a.png")
    (tmp_path / "b.svg").write_text(SVG.format('<circle cx="4.5" cy="4.5" r="4" fill="blue"/>'))
    book = make(printer="kdp", count=20, size=6, markers={"start": "a.png", "finish": "b.svg"}, formats=["pdf", "svg"])
    assert (book.folder / "mazes/001.svg").read_text().count("data:image/png") == 2
    book.assert_proved()


def test_a_coarse_picture_is_refused_for_a_press(refusal, tmp_path):
    Image.new("L", (40, 40)).save(tmp_path / "a.png")
    assert "300 dpi" in refusal(printer="kdp", count=20, size=6, markers={"start": "a.png", "finish": "a.png"})


@pytest.mark.parametrize(
    "content",
    [
        SVG.format('<image href="{folder}/private.png" width="9" height="9"/>'),
        SVG.format('<use xlink:href="private.png#a"/>'),
        SVG.format('<filter id="f"><feImage href="file://{folder}/private.png"/></filter>'),
        SVG.format('<image href="data:image/svg+xml,%3Csvg/%3E"/>'),
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "file://{folder}/private.png">]>' + SVG.format("<text>&x;</text>"),
    ],
)
def test_an_svg_cannot_reach_outside_itself(refusal, tmp_path, content):
    Image.new("L", (9, 9)).save(tmp_path / "private.png")
    (tmp_path / "a.svg").write_text(content.format(folder=tmp_path))
    message = refusal(markers={"start": "a.svg", "finish": "a.svg"})
    assert "outside itself" in message or "not a readable SVG" in message


def test_wall_sets_the_width_within_reason(make, refusal):
    book = make(size=6, wall="2mm", ends="none")
    x, y, _, height = book.mazes[0]["puzzle"]["box"]
    across_the_left_wall = render(book.pdf, 1, 10)[round(10 * (y + height / 12)), : round(10 * (x + 20))]
    assert (across_the_left_wall < 128).sum() == pytest.approx(56.7, abs=1.5)
    assert "or less" in refusal(size=60, wall=6) and "0.75pt or more" in refusal(wall="0.1mm")


def test_a_picture_in_the_key_is_not_taken_for_a_star(make):
    make(grid="circle", size=5, ends="center", markers="ship-treasure").assert_proved()


def test_two_keys_under_a_narrow_maze_stand_apart(make):
    book = make(size=4, ends="anywhere", count=9, page="6x9in", orientation="landscape", answer_layout="nine-up")
    words = pypdfium2.PdfDocument(book.pdf)[book.mazes[0]["answer"]["page"] - 1].get_textpage()
    end_of_start = words.get_charbox(words.search("= Start").get_next()[0] + len("= Star"))[2]
    before_finish = words.get_charbox(words.search("= Finish").get_next()[0])[0]
    assert before_finish - end_of_start > 20, "the star stands between them, and takes about 10 points"


def test_a_pictures_outline_stays_within_the_margins(make):
    """Its bold edge reaches past the figure itself."""
    ducks = {"start": "toon-duckling", "finish": "toon-duckling"}
    book = make(size=6, markers=ducks, marker_size="2in", ends="left-to-right", page="a4", answers="none")
    place = book.mazes[0]["puzzle"]
    left, top, width, height = (4 * side for side in place["panel"])
    rows = render(book.pdf, place["page"], 4)[round(top + 0.2 * height) : round(top + 0.8 * height)]
    inked = np.flatnonzero(rows.min(axis=0) < 128)
    assert left - 1 <= inked[0] < left + 12 and inked[-1] <= left + width + 1


def test_a_small_picture_stands_by_its_own_opening_where_two_slant_toward_each_other(make):
    mazes = {"grid": "triangle", "style": "paths", "difficulty": "beginner", "markers": "rocket-planet"}
    page = {"page": "6x9in", "layout": "nine-up", "language": "fr", "fields": ["Time"]}
    book = make(seed=90169, sections=[mazes], formats=["pdf", "json"], **page)
    data, (start, finish) = book.data(1), (marker["box"] for marker in book.mazes[0]["puzzle"]["markers"])
    assert abs(start[0] - finish[0]) < 5, "both are on one side"
    assert (start[1] < finish[1]) == (data["cells"][data["start"]][1] < data["cells"][data["finish"]][1])
    book.assert_proved()
