"""The rasterised PDF and SVG against the maze's own data."""

import io
import re
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image

from support import build, render, write_config

SCALE = 4
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    sections = [
        {"title": "Große Übung", "count": 2, "size": "9x12"},
        {"count": 4, "size": "11x8", "layout": "four-up", "algorithm": "kruskal", "ends": "corners"},
    ]
    return build(write_config(tmp_path_factory.mktemp("pixels"), sections=sections, formats=["pdf", "svg", "json"]))


def svg_pixels(file):
    png = resvg_py.svg_to_bytes(svg_path=str(file), dpi=72, zoom=SCALE, skip_system_fonts=True)
    return np.array(Image.open(io.BytesIO(png)).convert("L"))


@pytest.fixture(scope="module")
def pixels_of(book):
    @cache
    def pixels(kind, page):
        return render(book.pdf, page, SCALE) if kind == "pdf" else svg_pixels(book.folder / f"pages/{page:03d}.svg")

    return pixels


def line(pixels, box, size, start, end):
    """The tones between two points, given in cells."""
    x, y = ((np.linspace(start, end, 120) * box[2] / size[0] + box[:2]) * SCALE).astype(int).T
    return pixels[y, x]


@pytest.mark.parametrize("kind", ["pdf", "svg"])
@pytest.mark.parametrize("part", ["puzzle", "answer"])
def test_each_wall_is_where_the_maze_has_one_and_nowhere_else(book, pixels_of, kind, part):
    for maze in book.mazes:
        data, (columns, rows) = book.data(maze["number"]), maze["size"]
        pixels, openings = pixels_of(kind, maze[part]["page"]), []
        for cell, bits in enumerate(np.ravel(data["bitmask"])):
            centre = np.array([cell % columns, cell // columns]) + 0.5
            for bit, step in STEPS.items():
                gate, along = centre + np.multiply(step, 0.5), np.array(step[::-1]) * 0.3
                wall = line(pixels, maze[part]["box"], maze["size"], gate - along, gate + along)
                way = line(pixels, maze[part]["box"], maze["size"], centre, centre + np.multiply(step, 0.54))
                is_clear = min(wall.min(), way.min()) > 100
                assert is_clear or wall.max() < 60
                if not (0 < gate[0] < columns and 0 < gate[1] < rows):
                    openings += [cell] * is_clear.item()
                else:
                    assert is_clear == bool(bits & bit)
        assert sorted(openings) == sorted([data["start"], data["finish"]])


@pytest.mark.parametrize("kind", ["pdf", "svg"])
def test_the_route_joins_the_ends_and_touches_no_wall(book, pixels_of, kind):
    for maze in book.mazes:
        data, size, box = book.data(maze["number"]), maze["size"], maze["answer"]["box"]
        pixels, centres = pixels_of(kind, maze["answer"]["page"]), np.array(data["cells"]) * size
        for start, end in pairwise(centres[data["solution"]]):
            assert 100 < line(pixels, box, size, start, end).min() <= line(pixels, box, size, start, end).max() < 140
            middle, aside = (start + end) / 2, (end - start)[::-1] / 2
            assert all(line(pixels, box, size, middle, middle + side * aside).max() == 255 for side in (1, -1))
        for cell in set(range(len(centres))) - set(data["solution"]):
            assert line(pixels, box, size, centres[cell], centres[cell]).min() == 255


def test_svg_pages_match_the_pdf_at_true_size(book, pixels_of):
    for page in range(1, book.manifest["pages"] + 1):
        pdf, svg = (pixels_of(kind, page).astype(int) for kind in ("pdf", "svg"))
        assert svg.shape == pdf.shape == (792 * SCALE, 612 * SCALE)
        assert (np.abs(pdf - svg) > 200).sum() < 0.01 * (pdf < 128).sum()


def test_svg_stays_simple(book):
    files = list(book.folder.rglob("*.svg"))
    assert len(files) == book.manifest["pages"] + 3 * 6
    for file in files:
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(file).iter()}
        assert tags <= {"svg", "defs", "rect", "g", "path"} and not re.search("href|style|url", file.read_text("utf-8"))


def test_single_mazes_are_plain_marked_and_solved(book):
    plain, marked, solved = (svg_pixels(book.folder / f"mazes/001{end}.svg") for end in ("-plain", "", "-answer"))
    rows, columns = (np.flatnonzero((plain < 128).any(axis=axis)) for axis in (1, 0))
    frame = plain[rows[2] : rows[-2], columns[2] : columns[-2]]
    assert max(edge.max() for edge in (frame[0], frame[-1], frame[:, 0], frame[:, -1])) < 60, "closed all round"
    assert (marked < 128).sum() > (marked[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] < 128).sum(), (
        "signs outside"
    )
    assert (abs(solved - 120.0) < 5).sum() > 20 * (abs(marked - 120.0) < 5).sum()


def test_png_is_300_dpi(make):
    book = make(size=5, layout="worksheet", formats=["png"])
    page, alone = Image.open(book.folder / "pages/001.png"), Image.open(book.folder / "mazes/001-answer.png")
    assert page.size == (2550, 3300) and page.info["dpi"] == alone.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    assert np.array(page).min() == np.array(alone).min() == 0 and not book.pdf.exists()
