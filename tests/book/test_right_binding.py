"""Books in Arabic and Hebrew, which are bound on the right."""

import shutil
from dataclasses import replace

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image

import mazepress
from preflight.spoiling import edit, rewrite
from support import build, page_texts, render, write_config

ISBN = "978-0-306-40615-7"
TITLE = "מבוכים"
BARE = {"title": TITLE, "language": "he", "size": 4, "title_page": False, "intro": False, "answers": "none"}
PRESS = BARE | {"page": "6x9in", "show_algorithm": True}  # the caption then reaches both margins
BOOKS = {
    "kdp": PRESS | {"printer": "kdp", "count": 24, "bleed": True, "cover": True},
    "ingram": PRESS | {"printer": "ingramspark", "count": 17, "cover": {"spine": "0.05in"}},
    "lulu": PRESS | {"printer": "lulu", "count": 24, "binding": "hardcover", "cover": True, "isbn": ISBN},
    "booklet": BARE | {"language": "ar", "count": 8, "booklet": True},
}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    return {name: build(write_config(tmp_path_factory.mktemp(name), **settings)) for name, settings in BOOKS.items()}


@pytest.fixture
def copy_of(books, tmp_path):
    return lambda name: replace(books[name], folder=shutil.copytree(books[name].folder, tmp_path / "book"))


def cover(book):
    return book.folder / "book-cover.pdf"


def words_in(file, page, left, bottom, right, top):
    """In inches from the bottom left."""
    text = pypdfium2.PdfDocument(file)[page - 1].get_textpage()
    return text.get_text_bounded(*(72 * side for side in (left, bottom, right, top))).strip()


def ink_from_left_to_right(file, page):
    columns = np.flatnonzero((render(file, page, 2) < 250).any(axis=0))
    return columns[0] / 144, columns[-1] / 144


def direction(file):
    with pikepdf.open(file) as pdf:
        return str(pdf.Root.get("/ViewerPreferences", {}).get("/Direction", "/L2R"))


@pytest.mark.parametrize("name", BOOKS)
def test_check_proves_it(books, name):
    books[name].assert_proved()


def test_the_first_page_is_a_left_hand_page(books):
    file = books["kdp"].pdf
    pdf = pypdfium2.PdfDocument(file)
    assert pdf[0].get_trimbox() == (9, 9, 441, 657) and pdf[1].get_trimbox() == (0, 9, 432, 657)
    # The outer margin is 0.5 in, and the gutter KDP's 0.375 with 0.25 more.
    assert ink_from_left_to_right(file, 1) == pytest.approx((0.625, 5.5), abs=0.05)
    assert ink_from_left_to_right(file, 2) == pytest.approx((0.625, 5.5), abs=0.05)
    assert words_in(file, 11, 0, 0, 1.5, 0.9) == "11" and words_in(file, 12, 4.5, 0, 6.2, 0.9) == "12"
    assert direction(file) == "/R2L"


def test_check_reads_latin_words_in_their_own_order(make):
    make(**BARE, headline="Who's there? 1, 2, 3").assert_proved()


def test_a_book_bound_on_the_left_names_no_direction(make):
    assert direction(make(size=4).pdf) == "/L2R"


def test_ingramspark_gets_the_last_page_first_and_a_blank_page_for_its_barcode(books):
    file = books["ingram"].pdf
    texts = page_texts(file)
    assert len(texts) == 20 and texts[-2:] == ["", ""] and texts[0] == ""
    # In the file, as in any that is bound on the left, an odd page has its number on the right.
    assert words_in(file, 18, 0, 0, 1.5, 0.8) == "3" and words_in(file, 3, 4.5, 0, 6, 0.8) == "18"
    assert ink_from_left_to_right(file, 3) == pytest.approx((0.75, 5.5), abs=0.05)
    assert direction(file) == "/L2R"


def test_lulu_gets_the_last_page_first(books):
    assert words_in(books["lulu"].pdf, 1, 4.5, 0, 6.25, 0.9) == "26"


def test_the_build_says_that_the_file_is_reversed(tmp_path):
    built = mazepress.build(write_config(tmp_path, **PRESS, printer="lulu", count=32), tmp_path / "output", 1)
    assert any("last page first" in caution for caution in built.cautions)


def test_the_front_is_on_the_left_and_the_barcode_beside_the_spine(books):
    file = cover(books["kdp"])
    assert "24" in words_in(file, 1, 0, 0, 6.125, 9.25) and "24" not in words_in(file, 1, 6.18, 0, 12.3, 9.25)
    pixels = render(file, 1, 100 / 72)
    # KDP's 2 by 1.2 in, 0.25 in from the spine and from the foot.
    assert pixels[768:887, 644:842].min() == 255 and pixels[768:887, 388:587].min() < 100
    assert ISBN in words_in(cover(books["lulu"]), 1, 7.6, 1.2, 9.4, 2.3)


def test_the_listing_picture_shows_the_front(books):
    front = Image.open(books["kdp"].folder / "book-front.png").convert("L").resize((60, 90), Image.BOX)
    left = Image.fromarray(render(cover(books["kdp"]), 1, 1)[9:657, 9:441]).resize((60, 90), Image.BOX)
    assert np.abs(np.array(front, int) - left).mean() < 5


def test_the_spine_reads_from_the_top_with_its_letters_towards_the_front(make):
    book = make(**PRESS, printer="kdp", count=60, single_sided=True, cover=True)
    texts = pypdfium2.PdfDocument(cover(book))[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    (spine,) = (text for text in texts if 6.125 * 72 < text.get_bounds()[0] < text.get_bounds()[2] < 6.395 * 72)
    assert spine.get_matrix().get()[:4] == pytest.approx((0, 1, -1, 0))


def test_own_art_has_its_front_on_the_left(tmp_path):
    wrap = Image.new("RGB", (2475, 1875), "blue")
    wrap.paste("red", (0, 0, 1237, 1875))
    wrap.save(tmp_path / "wrap.png")
    config = write_config(tmp_path, **BARE, page="4x6in", cover={"wrap": "wrap.png", "first_page": True})
    built = mazepress.build(config, tmp_path / "output", 1)
    assert any("wrap.png must have the front on its left" in caution for caution in built.cautions)
    assert Image.open(built.folder / "book-front.png").convert("RGB").getpixel((600, 900)) == (255, 0, 0)
    assert pypdfium2.PdfDocument(built.folder / "book.pdf")[0].render().to_pil().getpixel((144, 200)) == (255, 0, 0)


def test_a_finished_front_bleeds_off_the_left(make, tmp_path):
    Image.new("RGB", (1238, 1875), "black").save(tmp_path / "front.png")
    book = make(**BARE, page="4x6in", cover={"front": "front.png", "color": "white"})
    black = np.flatnonzero(render(cover(book), 1, 1)[2] == 0)
    assert (black[0], black[-1]) == pytest.approx((0, 4.125 * 72), abs=1.5)
    book.assert_proved()


def test_a_booklet_folds_on_the_right(books):
    file = books["booklet"].folder / "book-booklet.pdf"
    feet = [(words_in(file, side, 0, 0, 1.2, 1.3), words_in(file, side, 9.8, 0, 11, 1.3)) for side in range(1, 5)]
    assert feet == [("1", "8"), ("7", "2"), ("3", "6"), ("5", "4")]


@pytest.mark.parametrize(("language", "last_page"), [("en", slice(0, 390)), ("he", slice(402, 792))])
def test_the_cover_of_a_booklet_keeps_to_its_half_of_the_sheet(make, language, last_page):
    book = make(**BARE | {"language": language}, count=3, booklet=True, cover={"first_page": True, "design": "bold"})
    side = render(book.folder / "book-booklet.pdf", 1, 1)
    assert np.median(side[:, last_page]) == 255 and side[:, last_page].min() < 50 and side[:45].min() == 255
    book.assert_proved()


def test_check_fails_a_file_in_reading_order_at_ingramspark(copy_of):
    edit((book := copy_of("ingram")).pdf, lambda pdf: pdf.pages.reverse())
    assert "page 3: " in book.check().stderr


def test_check_fails_a_gutter_on_the_left(copy_of):
    rewrite((book := copy_of("lulu")).pdf, 24, lambda content: b"1 0 0 1 18 0 cm " + content)
    assert "page 3: has ink" in (errors := book.check().stderr) and "from the inside edge" in errors


def test_check_fails_a_bleed_on_the_wrong_edge(copy_of):
    edit((book := copy_of("kdp")).pdf, lambda pdf: pdf.pages[0].__setitem__("/TrimBox", [0, 9, 432, 657]))
    assert "wrong trim box" in book.check().stderr


def test_check_fails_a_lost_reading_direction(copy_of):
    edit((book := copy_of("kdp")).pdf, lambda pdf: pdf.Root.__delitem__("/ViewerPreferences"))
    assert "pages run from the right" in book.check().stderr


def swap_halves(file, width, shift):
    def swapped(content):
        left = f"q 0 0 {width / 2} 2000 re W n 1 0 0 1 {-shift} 0 cm ".encode() + content + b" Q "
        return left + f"q {width / 2} 0 2000 2000 re W n 1 0 0 1 {shift} 0 cm ".encode() + content + b" Q"

    rewrite(file, 1, swapped)


def test_check_fails_a_booklet_folded_on_the_left(copy_of):
    swap_halves((book := copy_of("booklet")).folder / "book-booklet.pdf", 792, 396)
    assert "should have page 1 on its left half" in book.check().stderr


def test_check_fails_a_cover_for_a_book_bound_on_the_left(copy_of, tmp_path):
    english = build(write_config(tmp_path, **BOOKS["kdp"] | {"language": "en"}))
    shutil.copy(cover(english), cover(book := copy_of("kdp")))
    assert "has ink where the barcode goes" in book.check().stderr
