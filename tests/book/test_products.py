"""The jobs of docs/publishing.md, each from one config."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

from mazepress.graphics.colours import in_cmyk
from mazepress.graphics.marks import Figure
from support import build, render, run, write_config

ISBN = "978-0-306-40615-7"
PRESS = {"printer": "kdp", "page": "6x9in", "count": 20, "size": 5}


def cover_of(book):
    return pypdfium2.PdfDocument(book.folder / f"{book.config.stem}-cover.pdf")[0]


def test_a_hardcover_has_the_size_that_kdps_calculator_gives(make):
    book = make(**PRESS | {"count": 196, "frame": "none"}, binding="hardcover", cover=True, answers="none")
    assert book.manifest["pages"] == 200
    assert np.array(cover_of(book).get_size()) / 72 == pytest.approx((14.214, 10.417), abs=0.001)
    book.assert_proved()


def test_large_print_and_its_edition(make, tmp_path):
    mixed = {"grid": ["square", "hex", "circle"], "ends": ["center", "border", "border"], "difficulty": "beginner"}
    settings = {"large_print": True, "contents": True, "footer": "A shop", "fields": ["Time", "Score"], "isbn": ISBN}
    book = make(printer="kdp", count=16, cover=True, **mixed, **settings)
    edition = build(write_config(tmp_path, "small", extends="book.yaml", page="6x9in"))
    assert edition.fingerprints == book.fingerprints
    assert ISBN in book.texts()[1] and "ISBN" not in edition.texts()[1]
    for one in (book, edition):
        one.assert_proved()
        assert min(one.each("path_width")) >= 5 * 72 / 25.4
        answers = {place["page"] for place in one.each("answer")}
        for number, page in enumerate(pypdfium2.PdfDocument(one.pdf), 1):
            sizes = [item.get_font_size() for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
            assert min(sizes, default=16) >= (12 if number in answers else 16)


def test_nothing_that_is_given_vanishes_from_a_worksheet(make):
    sections = [{"title": "Monday"}]
    book = make(layout="worksheet", author="Anon", subtitle="More", copyright="Mine", footer="Shop", sections=sections)
    (page,) = book.texts()
    assert "Shop · More · Anon · Mine" in page
    book.assert_proved()


def test_the_author_is_printed_where_the_cover_is_finished_art(make, tmp_path):
    Image.new("RGB", (863, 1125), "teal").save(tmp_path / "front.png")
    assert "More · Anon" in make(size=5, subtitle="More", author="Anon", cover={"front": "front.png"}).texts()[0]


def test_a_poster(make):
    book = make(layout="poster", page="18x24in", subtitle="12 June", shape={"text": "ANA & JON"})
    assert book.texts()[0].startswith("Test 12 June") and "Maze" not in book.texts()[0]
    assert min(book.mazes[0][part]["box"][3] for part in ("puzzle", "answer")) > 8 * 72
    book.assert_proved()


@pytest.mark.parametrize("design", ["cards", "bold", "classic"])
def test_each_design_has_a_picture_for_the_listing(make, design):
    book = make(**PRESS, subtitle="More", author="Anon", logo="owl", cover={"design": design})
    assert Image.open(book.folder / "book-front.png").size == (1800, 2700)
    book.assert_proved()


def test_finished_art_is_printed_whole_or_refused(make, refusal, tmp_path):
    Image.new("RGB", (3693, 2775), "teal").save(tmp_path / "wrap.png")
    book = make(**PRESS, cover={"wrap": "wrap.png"}, back_pages=["blank", "blank"])
    assert book.manifest["pages"] == 28 and book.texts("-cover") == [""]
    assert np.ptp(render(book.folder / "book-cover.pdf", 1, 1)[1:-1, 1:-1]) == 0
    book.assert_proved()
    longer = refusal(**PRESS | {"count": 90}, cover={"wrap": "wrap.png"})
    assert "x 9.25 in" in longer and "x2775 pixels" in longer
    assert "`wrap`" in refusal(**PRESS, cover={"image": "wrap.png"})
    assert "1838x2775" in refusal(**PRESS, cover={"front": "wrap.png"})
    Image.new("RGB", (1838, 2775), "teal").save(tmp_path / "front.png")
    book = make(**PRESS, cover={"front": "front.png"})
    assert len(Image.open(book.folder / "book-front.png").crop((3, 0, 1800, 2700)).getcolors()) == 1
    book.assert_proved()


def test_the_barcode_has_the_bars_that_reportlab_draws(make):
    book = make(**PRESS | {"count": 26, "printer": "lulu"}, isbn=ISBN, cover=True)
    book.assert_proved()
    row = (
        render(book.folder / "book-cover.pdf", 1, 6)[round(6 * 72 * 8.125), round(6 * 72 * 3.9) : round(6 * 72 * 5.6)]
        < 128
    )
    edges = np.flatnonzero(np.diff(row))
    bars = [bar for bar in Ean13BarcodeWidget("978030640615").draw().contents if getattr(bar, "fillColor", None)]
    expected = np.ravel([(bar.x, bar.x + bar.width) for bar in bars if hasattr(bar, "width")])
    assert (edges - edges[0]) / 6 == pytest.approx(expected - expected[0], abs=0.3)


def test_lulu_gets_a_bleed_and_no_empty_box(make):
    book = make(**PRESS | {"count": 26, "printer": "lulu"}, cover=True)
    assert pypdfium2.PdfDocument(book.pdf)[0].get_size() == (6.25 * 72, 9.25 * 72)
    assert render(book.folder / "book-cover.pdf", 1, 1)[round(72 * 8.7), round(72 * 5.7)] < 128


def test_teal_keeps_its_hue_in_cmyk():
    assert in_cmyk(Figure(None, (11 / 255, 122 / 255, 117 / 255))).fill == pytest.approx(
        (0.86, 0.33, 0.55, 0.12), abs=0.02
    )


def test_at_home_the_front_can_be_the_first_page(make):
    book = make(theme="farm", count=2, size=6, footer="Shop", cover={"first_page": True})
    assert "2 mazes" in book.texts()[0] and "Shop" not in book.texts()[0] and "Shop" in book.texts()[1]
    book.assert_proved()


def test_two_pupils_share_a_sheet(make):
    book = make(roster=["Ada Lee", "Bo Ng", "Cy Ott"], layout="two-up", size=8)
    assert [place["page"] for place in book.each("puzzle")] == [1, 1, 2] and "Bo Ng" in book.texts()[0]
    book.assert_proved()


def test_a_ramp_climbs_within_a_pupils_own_level(make, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Level\nAda Lee,easy\n")
    book = make(roster="class.csv", count=4, difficulty="easy..hard")
    efforts = book.each("effort")
    assert set(book.each("difficulty")) == {"easy"} and efforts == sorted(efforts) and efforts[-1] > 1.5 * efforts[0]


def test_answers_are_packed_maze_by_maze(make):
    pages = [place["page"] for place in make(count=24, size="6..60").each("answer")]
    assert pages.count(pages[0]) == 9 and pages.count(pages[-1]) <= 4


def test_transparent_mazes(make):
    book = make(size=5, transparent=True, formats=["png", "svg"])
    assert Image.open(book.folder / "mazes/001.png").getchannel("A").getextrema() == (0, 255)
    assert "<rect" not in (book.folder / "mazes/001.svg").read_text()
    assert "<rect" in (book.folder / "pages/001.svg").read_text()


def test_errors_help(refusal):
    assert "mistyped" in refusal(isbn="978-0-306-40615-8") and "13 digits" in refusal(isbn="0-306-40615-2")
    assert "title_page" in refusal(logo="owl") and "`isbn`" in refusal(cover={"barcode": True})
    assert "printer: kdp" in refusal(binding="hardcover")
    assert "8.25x11in" in refusal(binding="hardcover", printer="kdp", page="letter")
    assert "`margin: 0.5in`" in refusal(**PRESS | {"size": "58x58", "margin": "0.6in"})
    assert "Did you mean" not in refusal(dedication="x") and '"colors"' in refusal(color="red")


def test_a_config_is_found_without_its_suffix(tmp_path):
    write_config(tmp_path, "monday", size=4)
    assert run("build", "monday").exit_code == 0 and run("check", "monday").exit_code == 0
