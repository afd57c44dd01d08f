import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw, ImageFilter

from support import render

MM = 72 / 25.4


@pytest.fixture
def portrait(tmp_path):
    picture = Image.linear_gradient("L").resize((600, 760)).point(lambda tone: 255 - tone // 3)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((90, 120, 510, 640), fill=120)
    for box, tone in (((170, 270, 270, 370), 0), ((330, 270, 430, 370), 255), ((200, 470, 400, 550), 20)):
        pen.ellipse(box, fill=tone)
    picture.save(tmp_path / "face.jpg")
    return picture


def test_from_a_distance_the_page_is_the_photograph(make, portrait):
    book = make(photo="face.jpg")
    book.assert_proved()
    x, y, width, height = (round(length * 3) for length in book.mazes[0]["puzzle"]["box"])
    printed = Image.fromarray(render(book.pdf, 1, 3)[y : y + height, x : x + width])
    blur = ImageFilter.GaussianBlur(2 * MM * 3)
    page, photo = (np.ravel(one.filter(blur)) for one in (printed, portrait.resize(printed.size)))
    assert np.corrcoef(page, photo)[0, 1] > 0.9
    assert width / 3 / book.mazes[0]["size"][0] == pytest.approx(2.8 * MM, rel=0.08)


@pytest.mark.parametrize(("settings", "least"), [({}, 1.2), ({"size": "80x100"}, 1.2), ({"min_path": "3mm"}, 3)])
def test_no_line_is_too_thin_and_no_corridor_too_narrow(make, portrait, settings, least):
    book = make(photo="face.jpg", **settings)
    columns, width = book.mazes[0]["size"][0], book.mazes[0]["puzzle"]["box"][2]
    widths, scale = [], 1
    with pikepdf.open(book.pdf) as pdf:
        for operands, operator in pikepdf.parse_content_stream(pdf.pages[0]):
            scale = float(operands[0]) if str(operator) == "cm" else scale
            if str(operator) == "w":
                widths.append(float(operands[0]) * scale)
    assert len(set(widths)) >= 16 and min(widths) >= 0.75
    assert width / columns - max(widths) >= least * MM
    assert book.mazes[0]["path_width"] >= round(least * MM, 2)


@pytest.mark.parametrize("colour", ["white", "#445566", (0, 0, 0, 0)])
def test_a_blank_photograph_is_refused(refusal, tmp_path, colour):
    Image.new("RGBA", (200, 200), colour).save(tmp_path / "blank.png")
    assert "photo: blank.png is blank" in refusal(photo="blank.png")
