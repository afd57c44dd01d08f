"""The printers' rules on languages, blank pages, colour and hard covers. docs/printers.md names their sources."""

import numpy as np
import pypdfium2
import pytest

import mazepress
from mazepress.base.printers import LULU_HARDCOVER
from preflight.spoiling import paint
from support import render, write_config

ISBN = "978-0-306-40615-7"
BARE = {"page": "6x9in", "size": 4, "title_page": False, "intro": False, "answers": "none"}


@pytest.fixture
def cautions(tmp_path):
    return lambda **given: " ".join(mazepress.build(write_config(tmp_path, **BARE | given), tmp_path / "o", 1).cautions)


def cover_of(book):
    return pypdfium2.PdfDocument(book.folder / "book-cover.pdf")[0]


@pytest.mark.parametrize(
    ("language", "is_listed"), [("tr", False), ("bg", False), ("ar", False), ("he", True), ("pl", True), ("en", True)]
)
def test_a_language_that_kdp_does_not_print_gets_a_caution(cautions, language, is_listed):
    said = cautions(printer="kdp", count=12, single_sided=True, language=language)
    assert (said == "") if is_listed else (f"`{language}` is not known" in said)


def test_other_printers_take_any_language(cautions):
    assert cautions(printer="lulu", count=16, single_sided=True, language="tr") == ""


def test_every_book_for_ingramspark_is_told_of_its_content_guidelines(cautions):
    said = cautions(printer="ingramspark", count=18, paper="cream")
    assert "automated means" in said and "another page size" in said
    assert "blank" not in said and "cream" not in said


def test_cream_paper_on_a_large_page_at_ingramspark_gets_a_caution(cautions):
    assert "no cream paper" in cautions(printer="ingramspark", count=18, paper="cream", page="7x10in")


def test_the_build_and_check_agree_that_blank_backs_are_too_many_for_ingramspark(cautions, make):
    given = {"printer": "ingramspark", "count": 10, "single_sided": True}
    said = cautions(**given)
    assert "9 of the 20 pages are blank" in said and "`check` will fail" in said and "Remove `single_sided`" in said
    result = make(**BARE | given).check()
    assert result.exit_code == 1 and "has 9 blank pages among its 20" in result.stderr


@pytest.mark.parametrize(
    ("printer", "counts", "firsts"),
    [
        ("ingramspark", [5, 5, 6], [1, 6, 11]),
        ("ingramspark", [5, 5, 3, 4], [1, 6, 11, 14]),
        ("kdp", [5, 5, 3, 8], [1, 7, 13, 17]),  # 21 pages are too few
        ("kdp", [5, 5, 3, 11], [1, 6, 11, 14]),
    ],
)
def test_blanks_part_the_sections_only_in_a_book_that_would_be_too_short(make, printer, counts, firsts):
    book = make(**BARE, printer=printer, sections=[{"count": count} for count in counts])
    assert [book.each("puzzle")[index]["page"] for index in np.cumsum([0, *counts[:-1]])] == firsts
    book.assert_proved()


def test_a_short_book_is_never_told_what_its_printer_objects_to(refusal):
    assert "single_sided" not in refusal(**BARE, printer="ingramspark", count=12)
    assert "premium-color" not in refusal(**BARE, printer="lulu", count=12, ink="color")


def test_a_barcode_on_a_kdp_hardcover_clears_both_of_kdps_heights(make):
    cover = {"barcode": True, "color": "black"}
    book = make(**BARE, printer="kdp", binding="hardcover", count=38, single_sided=True, isbn=ISBN, cover=cover)
    white = np.flatnonzero(render(book.folder / "book-cover.pdf", 1, 100 / 72)[:, 607] == 255)
    board_foot = 10.417 - 15 / 25.4
    assert board_foot - white[-1] / 100 == pytest.approx(0.76, abs=0.02)
    book.assert_proved()


@pytest.mark.parametrize("ink", ["color", "premium-color"])
def test_lulu_prints_colour_in_rgb_with_the_geometry_of_black(make, ink):
    book = make(**BARE, printer="lulu", ink=ink, colors={"walls": "red"}, count=16, single_sided=True, cover=True)
    page = pypdfium2.PdfDocument(book.pdf)[0]
    assert page.get_size() == (6.25 * 72, 9.25 * 72)
    assert cover_of(book).get_width() / 72 == pytest.approx(12.25 + 32 / 444 + 0.06, abs=0.001)
    assert np.ptp(page.render().to_numpy()[..., :3], axis=-1).max() > 100
    paint(book.folder / "book-cover.pdf", 1, "0.7 0.6 0.4 1 k 2 2 4 4 re f")
    book.assert_proved()
    paint(book.folder / "book-cover.pdf", 1, "0.7 0.6 0.5 1 k 2 2 4 4 re f")
    assert "over 270% of ink" in book.check().stderr


def test_a_lulu_hardcover_has_the_size_of_lulus_template(make):
    book = make(**BARE, printer="lulu", binding="hardcover", ink="color", count=24, isbn=ISBN, cover=True)
    # Two boards of 6.125 by 9.25 in, a spine of 0.25, and 0.75 to wrap round every edge.
    assert cover_of(book).get_size() == (14 * 72, 10.75 * 72)
    book.assert_proved()


@pytest.mark.parametrize(
    ("pages", "millimetres"),
    [
        *((24, 6), (84, 6), (86, 13), (140, 13), (142, 16), (168, 16), (170, 17), (222, 19), (250, 21), (278, 22)),
        *((306, 24), (308, 25), (360, 27), (388, 29), (416, 30), (444, 32), (472, 33), (500, 35), (528, 37), (556, 38)),
        *((582, 40), (584, 41), (638, 43), (666, 44), (694, 46), (722, 48), (750, 49), (778, 51), (780, 52), (800, 54)),
    ],
)
def test_the_spine_of_a_lulu_hardcover_agrees_with_the_metric_column_of_its_table(pages, millimetres):
    assert round(LULU_HARDCOVER.spine(pages, "white") * 25.4) == millimetres


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"printer": "lulu", "binding": "hardcover", "count": 22}, "Lulu in hardcover needs at least 24"),
        ({"printer": "lulu", "binding": "hardcover", "count": 401, "single_sided": True}, "at most 800"),
        ({"printer": "lulu", "ink": "color", "paper": "cream"}, "white paper only"),
        ({"printer": "ingramspark", "ink": "color"}, "`printer: lulu`"),
        ({"printer": "ingramspark", "binding": "hardcover"}, "`printer: lulu`"),
        ({"printer": "kdp", "binding": "hardcover", "ink": "color"}, "premium-color"),
    ],
)
def test_refusals(refusal, settings, words):
    assert words in refusal(**BARE, **settings)
