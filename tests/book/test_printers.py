import re

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from mazepress.book.layout.binding import paginate
from mazepress.core.building import plan
from mazepress.host.disk import Disk
from support import load, render, write_config

BARE = {"title_page": False, "intro": False, "answers": "none", "size": 6}
TO_BOTH_MARGINS = BARE | {"show_algorithm": True}
FILLER = BARE | {"size": 4, "frame": "none"}
"""For a long book of which only the cover matters."""
OUTER_MARGINS = {"kdp": 0.25, "lulu": 0.5}


def margins(book, page):
    """Left, right, top and bottom, in inches."""
    inked = render(book.pdf, page, 4) < 250
    columns, rows = np.flatnonzero(inked.any(axis=0)), np.flatnonzero(inked.any(axis=1))
    return np.array([columns[0], inked.shape[1] - columns[-1] - 1, rows[0], inked.shape[0] - rows[-1] - 1]) / 288


def cover_of(book):
    return pypdfium2.PdfDocument(book.folder / "book-cover.pdf")[0]


@pytest.mark.parametrize(
    ("printer", "count", "inside"),
    [
        *(("kdp", *case) for case in [(150, 0.375), (151, 0.5), (300, 0.5), (301, 0.625)]),
        *(("kdp", *case) for case in [(500, 0.625), (501, 0.75), (700, 0.75), (701, 0.875)]),
        *(("lulu", *case) for case in [(60, 0.5), (61, 0.625), (150, 0.625), (151, 1.0)]),
        *(("lulu", *case) for case in [(400, 1.0), (401, 1.125), (600, 1.125), (601, 1.25)]),
    ],
)
def test_the_inside_margin_follows_the_page_count(tmp_path, printer, count, inside):
    margin = f"{OUTER_MARGINS[printer]}in"
    config = write_config(tmp_path, printer=printer, page="6x9in", margin=margin, bleed=False, count=count, **BARE)
    planned = plan(load(config), Disk().inputs(), most_mazes=1)
    pagination = paginate(planned.design, planned.slots)
    assert len(pagination.book.pages) == count + count % 2
    assert pagination.design.geometry.inside_margin == pytest.approx(inside * 72)


@pytest.mark.parametrize(("printer", "count", "inside"), [("kdp", 151, 0.5), ("lulu", 60, 0.5), ("lulu", 61, 0.625)])
def test_the_ink_keeps_to_that_margin_and_fills_the_rest(make, printer, count, inside):
    outer = OUTER_MARGINS[printer]
    book = make(printer=printer, page="6x9in", margin=f"{outer}in", bleed=False, count=count, **TO_BOTH_MARGINS)
    assert book.manifest["pages"] == count + count % 2
    for page, least in ((3, [inside, outer, outer, outer]), (4, [outer, inside, outer, outer])):
        spare = margins(book, page) - least
        assert spare.min() >= 0 and spare.max() < 0.1


def test_answers_can_tip_a_book_over_a_threshold(make):
    book = make(printer="kdp", margin="0.25in", count=140, **{**BARE, "answers": "back"})
    assert book.manifest["pages"] == 156 and margins(book, 1)[0] >= 0.5


@pytest.mark.parametrize(("printer", "width", "lefts"), [("kdp", 441, (0, 9)), ("lulu", 450, (9, 9))])
def test_bleed(make, printer, width, lefts):
    book = make(printer=printer, page="6x9in", bleed=True, count=32, **BARE)
    for page, left in zip(pypdfium2.PdfDocument(book.pdf), lefts, strict=False):
        assert page.get_size() == (width, 666) and page.get_trimbox() == (left, 9, left + 432, 657)
    book.assert_proved()


def test_the_parts_of_a_bound_book_follow_straight_on(make):
    book = make(printer="kdp", author="Anon", contents=True, size=6, sections=[{"count": 9}, {"count": 9}])
    texts = book.texts()
    assert "© Anon" in texts[1] and "Contents" in texts[2] and "How to solve" in texts[3]
    assert [place["page"] for place in (*book.each("puzzle")[::9], book.mazes[0]["answer"])] == [5, 14, 23]
    with pikepdf.open(book.pdf) as pdf:
        assert not pdf.docinfo.keys() and "/Outlines" not in pdf.Root


def test_a_short_book_is_told_exactly_how_many_mazes_to_add(make, refusal):
    message = refusal(printer="kdp", count=10, size=6)
    more = int(re.search(r"Add (\d+) mazes", message)[1])
    assert "single_sided" in message and "Add 1 maze " in refusal(printer="kdp", count=9 + more, size=6)
    assert make(printer="kdp", count=10 + more, size=6).manifest["pages"] == 24


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"printer": "kdp", "count": 591}, "at most 590 of this size on white paper. Remove 1 maze "),
        ({"printer": "kdp", "count": 560, "paper": "cream"}, "at most 550"),
        ({"printer": "kdp", "page": "legal"}, "from 4x6in to 8.5x11.69in"),
        ({"printer": "lulu", "page": "5x7in"}, "6x9in"),
        ({"printer": "kdp", "margin": "0.3in", "bleed": True}, "0.375in or more"),
        ({"printer": "ingramspark", "cover": True}, "spine"),
        ({"printer": "ingramspark", "count": 25, "cover": {"spine": "0.27in"}}, "26 pages have no spine of 0.27 in"),
        ({"printer": "kdp", "count": 26, "cover": {"spine": "0.27in"}}, "they make 0.059 in. Remove `spine`"),
    ],
)
def test_refusals(refusal, settings, words):
    assert words in refusal(**BARE, **settings)


def test_ingramspark_gets_pdf_x_and_no_rgb(make, tmp_path):
    Image.new("RGB", (1838, 2775), (10, 0, 40)).save(tmp_path / "front.png")
    cover = {"spine": "0.06in", "image": "front.png", "color": "purple"}
    book = make(printer="ingramspark", page="6x9in", cover=cover, count=18, markers="dog", **BARE)
    assert book.manifest["pages"] == 20 and book.texts()[-1] == ""
    for file in (book.pdf, book.folder / "book-cover.pdf"):
        with pikepdf.open(file) as pdf:
            assert pdf.pdf_version == "1.3" and pdf.Root.OutputIntents[0].S == "/GTS_PDFX"
            assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001" and pdf.docinfo.Trapped == "/False"
            assert not pikepdf.parse_content_stream(pdf.pages[0], "rg RG")
            pictures = [item for item in pdf.pages[0].Resources.XObject.values() if item.Subtype == "/Image"]
            inks = [np.frombuffer(item.read_bytes(), np.uint8).reshape(-1, 4).sum(axis=1).max() for item in pictures]
    assert len(inks) == 1 and inks[0] <= 2.4 * 255
    assert cover_of(book).get_size() == pytest.approx((12.31 * 72, 9.25 * 72))
    book.assert_proved()


@pytest.mark.parametrize(
    ("printer", "paper", "pages", "width", "has_spine_text"),
    [
        ("kdp", "white", 120, 17.520, True),
        ("kdp", "cream", 120, 17.550, True),
        ("kdp", "white", 82, 17.435, False),
        ("lulu", "white", 222, 17.810, True),
    ],
)
def test_the_cover(make, printer, paper, pages, width, has_spine_text):
    book = make(printer=printer, paper=paper, count=pages, cover={"blurb": "Buy me."}, author="Anon", **FILLER)
    page = cover_of(book)
    assert page.get_size() == pytest.approx((width * 72, 11.25 * 72), abs=0.04)
    on_spine = page.get_textpage().get_text_bounded(8.625 * 72, 0, (width - 8.625) * 72, 810)
    assert ("Test" in on_spine) == has_spine_text and "Buy me." in book.texts("-cover")[0]
    barcode = render(book.folder / "book-cover.pdf", 1, 100 / 72)[968:1075, 638:825]
    assert (barcode.min() == 255) == (printer == "kdp"), "Lulu would print the box empty"


@pytest.mark.parametrize(("colour", "ink"), [("yellow", 0), ("#ffffff", 0), ("black", 255), ("teal", 255)])
def test_the_title_stands_out_from_any_colour(make, colour, ink):
    top_of_front = render(make(cover={"color": colour}, size=6).folder / "book-cover.pdf", 1, 1)[40:170, 640:]
    assert (top_of_front == ink).sum() > 2000 and abs(np.median(top_of_front) - ink) > 120


def test_a_coarse_cover_picture_is_told_the_pixels_needed(refusal, tmp_path):
    Image.new("RGB", (2580, 3375)).save(tmp_path / "front.jpg")
    assert "2588x3375 pixels" in refusal(cover={"image": "front.jpg"})


def test_an_edition_for_another_printer_does_not_inherit_the_spine(make, refusal):
    make("ingram", printer="ingramspark", page="6x9in", count=99, cover={"spine": "0.3in", "color": "red"}, **FILLER)
    edition = make(extends="ingram.yaml", printer="kdp")
    assert cover_of(edition).get_width() == pytest.approx((12.25 + 100 * 0.002252) * 72, abs=0.04)
    assert cover_of(make(extends="ingram.yaml", printer="IngramSpark")).get_width() == pytest.approx(12.55 * 72)
    assert "Copy the width" in refusal(extends="ingram.yaml", paper="cream")


def test_page_numbers_stand_at_the_outer_edge(make):
    pdf = pypdfium2.PdfDocument(make(printer="kdp", count=24, **BARE).pdf)
    assert pdf[10].get_textpage().get_text_bounded(500, 0, 612, 60).strip() == "11"
    assert pdf[11].get_textpage().get_text_bounded(0, 0, 112, 60).strip() == "12"


def test_the_lightest_grey_that_lulu_allows_passes(make):
    """The rules of an adult's table of contents are just that grey."""
    sections = [{"title": "One", "count": 12}, {"title": "Two", "count": 12}]
    make(printer="lulu", page="a5", contents=True, size=5, sections=sections).assert_proved()
