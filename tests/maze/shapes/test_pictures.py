"""Pictures as people have them."""

import base64
import io
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms, ImageDraw

from mazepress import generate
from mazepress.host.pictures import decode_picture
from support import render, run, write_config

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
CROSS = {(x, y) for x in range(9) for y in range(9) if 3 <= x < 6 or 3 <= y < 6}


def cells_of(shape, size=9):
    grid = generate(shape=shape, seed=1, size=size).maze.grid
    return {tuple(point) for point in (grid.centres - grid.bounds[:2]).astype(int).tolist()}


def cross(figure, ground):
    picture = Image.new("RGB", (220, 220), ground)
    for box in ((80, 20, 139, 199), (20, 80, 199, 139)):
        ImageDraw.Draw(picture).rectangle(box, fill=figure)
    return picture


@pytest.mark.parametrize(
    ("figure", "ground"),
    [("yellow", "white"), ("#ffd9e0", "white"), ("white", "black"), ("red", "green"), ("#444", "#eadcc0")],
)
@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "pdf"])
def test_the_figure_is_what_differs_from_the_ground(tmp_path, figure, ground, suffix):
    picture = cross(figure, ground)
    ImageDraw.Draw(picture).ellipse((100, 100, 112, 112), fill="navy")
    picture.save(file := tmp_path / f"cross.{suffix}")
    assert cells_of(file) == CROSS


def test_the_build_says_how_it_read_a_dark_ground_and_invert_swaps_it(tmp_path):
    cross("white", "black").save(tmp_path / "mask.png")
    said = run("build", write_config(tmp_path, shape="mask.png", size=11)).stderr
    assert "ground of #000000" in said and "{file: mask.png, invert: yes}" in said
    inverted = cells_of({"file": tmp_path / "mask.png", "invert": "yes"}, 11)
    assert len(inverted) == 121 - len(CROSS) and (5, 5) not in inverted


@pytest.mark.parametrize("stroke", [0.3, 2, 7])
@pytest.mark.parametrize("path", ["M10 10H90V90H10Z", "M50 10H90V90H10V10H49M30 30L40 40"])
def test_line_art_is_filled(tmp_path, stroke, path):
    (tmp_path / "a.svg").write_text(SVG.format(f'<path d="{path}" fill="none" stroke="#000" stroke-width="{stroke}"/>'))
    assert len(cells_of(tmp_path / "a.svg")) == 81


def test_a_solid_figure_keeps_its_holes(tmp_path):
    (tmp_path / "a.svg").write_text(SVG.format('<path d="M5 5H95V95H5ZM25 25V75H75V25Z"/>'))
    assert len(cells_of(tmp_path / "a.svg")) == 81 - 25


def test_transparency_in_16_bit_grey(tmp_path):
    deep = np.full((60, 60), 1234, np.uint16)
    deep[10:50, 20:40] = 1300
    Image.fromarray(deep).save(tmp_path / "a.png", transparency=1234)
    assert len(cells_of(tmp_path / "a.png", 8)) == 4 * 8


@pytest.mark.parametrize("kind", ["", "image/png", "application/octet-stream"])
def test_a_picture_inside_an_svg(tmp_path, kind):
    cross("black", "white").save(png := io.BytesIO(), "PNG")
    link = f"data:{kind};base64,{base64.encodebytes(png.getvalue()).decode()}"
    (tmp_path / "a.svg").write_text(SVG.format(f'<image width="100" height="100" href="{link}"/>'))
    assert cells_of(tmp_path / "a.svg") == CROSS


def test_a_pdf_of_vectors(tmp_path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page(page_size=(200, 200)).Contents = pdf.make_stream(b"1 g 80 50 30 90 re 50 80 90 30 re f")
        pdf.save(tmp_path / "white.pdf")
    assert cells_of(tmp_path / "white.pdf") == CROSS


def test_a_marker_is_cropped_to_its_ink(make, tmp_path):
    (tmp_path / "a.svg").write_text(SVG.format('<rect x="20" y="60" width="8" height="8"/>'))
    book = make(markers={"start": "a.svg", "finish": "a.svg"}, size=6, printer="kdp", count=20)
    place = book.mazes[0]["puzzle"]
    x, y, width, height = map(round, place["markers"][0]["box"])
    assert render(book.pdf, place["page"], 1)[y + 2 : y + height - 2, x + 2 : x + width - 2].max() < 30
    book.assert_proved()


def test_a_colour_profile_is_applied():
    """This profile is sRGB with its red and green swapped."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"tXYZ").replace(b"gXYZ", b"rXYZ").replace(b"tXYZ", b"gXYZ")
    Image.new("RGB", (8, 8), (200, 30, 0)).save(file := io.BytesIO(), "JPEG", icc_profile=swapped, quality=100)
    assert decode_picture(Path("a.jpg"), file.getvalue(), None)[4, 4].tolist() == pytest.approx(
        [30, 200, 0, 255], abs=4
    )


def test_a_cmyk_profile_is_applied():
    """By this profile, every mix of inks without black is the same mid grey."""
    table = (
        b"mft1"
        + bytes(4)
        + bytes([4, 3, 2, 0])
        + b"".join((0x10000 if part % 4 == 0 else 0).to_bytes(4) for part in range(9))
    )
    table += bytes(range(256)) * 4 + bytes([137, 128, 128, 0, 128, 128]) * 8 + bytes(range(256)) * 3
    header = (144 + len(table)).to_bytes(4) + bytes(4) + b"\x02\x10\0\0prtrCMYKLab " + bytes(12) + b"acsp"
    profile = header.ljust(128, b"\0") + (1).to_bytes(4) + b"A2B0" + (144).to_bytes(4) + len(table).to_bytes(4) + table
    Image.new("CMYK", (8, 8), (255, 0, 255, 0)).save(file := io.BytesIO(), "JPEG", icc_profile=profile)
    assert decode_picture(Path("a.jpg"), file.getvalue(), None)[4, 4].tolist() == pytest.approx(
        [128, 128, 128, 255], abs=4
    )


def test_the_maze_command_takes_a_comma_in_quotes(tmp_path):
    run("maze", "--shape", '{text: "HI, MUM"}', "--seed", 1, "-o", "a.svg")
    generate(shape={"text": "HI, MUM"}, seed=1).save("b.svg")
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
