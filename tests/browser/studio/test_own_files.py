"""Class lists, pictures and fonts of the user's own."""

import zipfile
from importlib.resources import files

import numpy as np
import openpyxl
import pypdf
import pytest
import xlwt
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from browser.studio.class_table import add_names, expect_names
from support import build, page_texts, render, write_config

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">{}</svg>'


def test_pasted_columns_are_read_and_what_was_left_out_is_shown(studio, tmp_path):
    studio.start("Class set")
    add_names(studio, "Last name\tFirst name\nLee\tAnn\nØdegård\tBo\nTotal\t")
    expect_names(studio, "Ann Lee", "Bo Ødegård")
    expect(studio.field("roster")).to_contain_text("Left out Total")
    assert "Bo Ødegård" in page_texts(studio.download("Download PDF", tmp_path))[1]


def test_workbooks_are_read_and_an_unclear_one_asks_for_its_sheet(studio, tmp_path):
    old = xlwt.Workbook()
    sheet = old.add_sheet("Class")
    for row, name in enumerate(["Name", "Cy Diaz", "Di Evans"]):
        sheet.write(row, 0, name)
    old.save("old.xls")
    new = openpyxl.Workbook()
    for title, name in {"3A": "Ann Lee", "3B": "Bo Chan"}.items():
        sheet = new.create_sheet(title)
        sheet["A1"], sheet["A2"] = "Name", name
    new.save("new.xlsx")

    studio.start("Class set")
    studio.drop(tmp_path / "old.xls", on=studio.page.get_by_label("Pupils’ names", exact=True))
    expect_names(studio, "Cy Diaz", "Di Evans")
    studio.give("Choose a file", tmp_path / "new.xlsx")
    studio.button("3B", studio.field("roster")).click()
    expect_names(studio, "Bo Chan")
    saved = zipfile.ZipFile(studio.download("Save project", tmp_path)).namelist()
    assert "monday-maze/new.xlsx" in saved and "monday-maze/old.xls" not in saved


def write_picture(path):
    """Lopsided, so that a turn or a flip shows."""
    if path.suffix == ".svg":
        path.write_text(
            SVG.format('<path d="M2 2H58V14H20V38H2Z" fill="teal" opacity=".6"/><text x="26" y="32">Hi</text>')
        )
        return
    picture = Image.new("RGBA", (900, 600))
    ImageDraw.Draw(picture).polygon([(30, 30), (870, 30), (870, 200), (300, 200), (300, 570), (30, 570)], "#d0402080")
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    turned = Image.Exif()
    turned[0x0112] = 6
    if path.suffix == ".jpg":
        on_paper.save(path, exif=turned)
    else:
        (on_paper if path.suffix == ".pdf" else picture).save(path)


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "svg", "pdf"])
def test_a_dropped_picture_prints_as_on_the_command_line(studio, tmp_path, suffix):
    picture = tmp_path / f"my logo.{suffix}"
    write_picture(picture)
    given = {"size": 5, "title_page": "yes", "ink": "color", "page": "a5"}
    studio.open(write_config(tmp_path, **given))
    studio.drop(picture)
    studio.button("A logo").click()
    found = render(studio.download("Download PDF", tmp_path), 1, 2).astype(int)
    expected = render(build(write_config(tmp_path, "with", logo=picture.name, **given)).pdf, 1, 2)
    without = render(build(write_config(tmp_path, "without", **given)).pdf, 1, 2)
    assert np.abs(found - expected).sum() < 0.05 * np.abs(found - without).sum()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("cut.png", "not a picture", "cut.png is not a readable picture. Save it again"),
        ("linked.svg", SVG.format('<image href="other.png" width="9" height="9"/>'), "links to something outside"),
    ],
)
def test_a_bad_picture_is_refused_at_its_field(studio, tmp_path, name, data, message):
    (tmp_path / name).write_text(data)
    studio.start("Worksheet")
    studio.drop(tmp_path / name)
    studio.button("The shape of the mazes").click()
    expect(studio.field("shape")).to_contain_text(message)


def test_a_picture_that_is_dropped_again_under_its_name_can_replace_the_old_one(studio, tmp_path):
    studio.open(write_config(tmp_path, size=20, photo="me.png", answers="none"))
    halves = []
    for dark, use in (((0, 0, 100, 200), "Nothing yet"), ((100, 0, 200, 200), "To replace the earlier me.png")):
        picture = Image.new("L", (200, 200), "white")
        picture.paste("black", dark)
        picture.save("me.png")
        studio.drop(tmp_path / "me.png")
        studio.button(use).click()
        studio.wait()
        left, right = np.hsplit(render(studio.download("Download PDF", tmp_path), 1, 1), 2)
        halves.append(left.mean() < right.mean())
    assert halves == [True, False]


def test_a_dropped_font_sets_the_text(studio, tmp_path):
    font = TTFont(files("fontpkg_fredoka") / "files/Fredoka[wdth,wght].ttf")
    font.flavor = "woff2"
    font.save("dropped.woff2")
    studio.open(write_config(tmp_path, size=5))
    studio.drop(tmp_path / "dropped.woff2")
    studio.button("All the text").click()
    found = studio.download("Download PDF", tmp_path)
    fonts = pypdf.PdfReader(found).pages[0]["/Resources"]["/Font"].values()
    assert any("Fredoka" in font.get_object()["/BaseFont"] for font in fonts)
    assert found.read_bytes() == build(write_config(tmp_path, size=5, font="dropped.woff2")).pdf.read_bytes()
