from itertools import groupby, pairwise

import numpy as np
import pikepdf
import pypdfium2
import pytest

from support import render
from text import made_up_fonts


def stems(book):
    """In font units: of the worksheet's title, at 26 pt, and of its instructions, at 12.5 pt."""
    page, found = pypdfium2.PdfDocument(book.pdf)[0], {}
    pixels = render(book.pdf, 1, 10)
    for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        left, bottom, right, top = item.get_bounds()
        row = pixels[round(10 * (792 - (bottom + top) / 2)), round(10 * left) : round(10 * right)] < 128
        found[item.get_font_size()] = np.median([len(list(run)) for is_ink, run in groupby(row) if is_ink])
    return [found[size] / size * 100 for size in (26, 12.5)]


def font_names(book):
    with pikepdf.open(book.pdf) as pdf:
        return {str(font.BaseFont).partition("+")[2] for font in pdf.pages[0].Resources.Font.values()}


@pytest.mark.parametrize(
    ("files", "heading"),
    [
        *((name, 160) for name in ("a.ttf", "a.otf", "a.woff", "a.woff2")),
        *((name, 310) for name in ("a.ttc", "variable.ttf", "variable.woff", "bold.ttf a.ttf")),
    ],
)
def test_fonts_as_people_have_them_print_at_their_real_weights(make, tmp_path, files, heading):
    for name in files.split():
        made_up_fonts.save(tmp_path / name)
    book = make(font=files.split(), layout="worksheet", size=5)
    assert stems(book) == pytest.approx([heading, 160], abs=15) and "Find the way" in book.texts()[0]
    book.assert_proved()


def test_a_list_is_tried_in_order_and_the_built_in_fonts_come_last(make, tmp_path):
    made_up_fonts.font("First").save(tmp_path / "a.ttf")
    made_up_fonts.font("Second").save(tmp_path / "b.ttf")
    assert font_names(make(font=["a.ttf", "b.ttf"], title="Tea Жук", size=5)) == {"First-400", "FiraSans-Regular"}


def test_each_use_may_have_its_own_face(make, tmp_path):
    made_up_fonts.font("Heads").save(tmp_path / "a.ttf")
    made_up_fonts.font(stem=700).save(tmp_path / "square.ttf")
    book = make(font={"headings": "a.ttf", "lettering": "square.ttf"}, shape={"text": "I"}, size=12, layout="worksheet")
    assert font_names(book) == {"Heads-400", "FiraSans-Regular"} and book.mazes[0]["size"] == [12, 12]


def test_deep_and_overhanging_letters_keep_apart_and_out_of_the_margins(make, tmp_path):
    made_up_fonts.font(bottom=-900, top=1100, left=-300).save(tmp_path / "deep.ttf")
    book = make(font="deep.ttf", title="Long title " * 8, intro=True, contents=True, cover=True, count=6, size=5)
    for page in list(pypdfium2.PdfDocument(book.pdf))[:3]:
        spans = sorted({item.get_bounds()[1::2] for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])})
        tall = [span for span in spans if span[1] - span[0] > 26]
        assert all(below[1] <= above[0] for below, above in pairwise(tall))
    book.assert_proved()


def test_unusable_fonts(refusal, tmp_path):
    (tmp_path / "fake.ttf").write_text("not a font")
    (tmp_path / "torn.woff").write_bytes(b"wOFF" + bytes(20))
    made_up_fonts.font(rights=2).save(tmp_path / "locked.ttf")
    assert "not a font with outlines" in refusal(font="fake.ttf") and "torn.woff" in refusal(font="torn.woff")
    assert "forbids embedding" in refusal(font="locked.ttf")
