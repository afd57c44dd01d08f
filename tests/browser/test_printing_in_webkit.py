"""WebKit measures a printed page in other ways than Chromium does, so its sheets are held to the PDF's too."""

import pytest

from browser.webkit import A4, LETTER, LOW_WINDOW, ink_boxes, webkit
from support import build, write_config

NARROW_WINDOW = (400, 1100)
SHEETS = {"count": 3, "size": 8, "layout": "worksheet", "formats": ["pdf", "html"]}


def printed(folder, address, paper, window=LOW_WINDOW):
    with webkit(folder, window) as browser:
        browser.load(address)
        return browser.print(paper)


@pytest.mark.parametrize(
    ("given", "paper", "window"),
    [
        ({"page": "letter"}, LETTER, LOW_WINDOW),
        ({"page": "a4"}, A4, NARROW_WINDOW),
        ({"page": "a4", "orientation": "landscape"}, A4[::-1], LOW_WINDOW),
    ],
)
def test_the_proof_page_prints_the_pdfs_pages_whatever_the_window(tmp_path, given, paper, window):
    book = build(write_config(tmp_path, **SHEETS, **given))
    found = printed(tmp_path, (book.folder / "proof.html").as_uri(), paper, window)
    assert ink_boxes(found) == pytest.approx(ink_boxes(book.pdf), abs=1.5)


def test_a_small_page_keeps_its_size_on_larger_paper(tmp_path):
    book = build(write_config(tmp_path, **SHEETS, page="a5"))
    found = printed(tmp_path, (book.folder / "proof.html").as_uri() + "#page=book-2", LETTER)
    assert ink_boxes(found)[:, 2:] == pytest.approx(ink_boxes(book.pdf)[1:2, 2:], abs=1.5)


def test_a_large_page_shrinks_onto_one_sheet_of_smaller_paper(tmp_path):
    book = build(write_config(tmp_path, **SHEETS, page="a4"))
    found = printed(tmp_path, (book.folder / "proof.html").as_uri(), LETTER)
    assert ink_boxes(found)[:, 2:] == pytest.approx(ink_boxes(book.pdf)[:, 2:] * LETTER[1] / A4[1], abs=1.5)


def test_one_maze_fills_one_sheet_whatever_the_window(tmp_path):
    address = (build(write_config(tmp_path, **SHEETS)).folder / "proof.html").as_uri() + "#maze=1&show=plain"
    (low,), (narrow,) = (ink_boxes(printed(tmp_path, address, A4, window)) for window in (LOW_WINDOW, NARROW_WINDOW))
    assert low == pytest.approx(narrow, abs=1.5)
    assert 0.7 * A4[0] < low[2] < A4[0]
