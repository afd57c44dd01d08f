"""For every row of `check`'s table, PDFs that break that rule and no other."""

import re
import shutil
from dataclasses import replace

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from preflight.spoiling import edit, paint, reword, rewrite, swap_pages
from support import build, write_config

PRESS = {"page": "6x9in", "size": 6, "difficulty": "easy", "count": 16, "contents": True}
BOOKS = {
    "kdp": PRESS | {"printer": "kdp", "cover": True},
    "ingram": PRESS | {"printer": "ingramspark", "cover": {"spine": "0.07in"}},
    "sparse": {"printer": "kdp", "size": 6, "count": 12, "single_sided": True, "answers": "none", "intro": False},
    "sheets": {"layout": "worksheet", "size": 6, "count": 3, "answers": "none"},
    "unanswered": {"layout": "two-up", "size": 6, "count": 3, "answers": "none"},
    "class": {"roster": ["Ada", "Ben"], "size": 6},
    "booklet": {"size": 6, "count": 6, "booklet": True},
}
FIRST_PUZZLE, FIRST_ANSWERS, CONTENTS, COPYRIGHT = 7, 23, 3, 2
CASES = []


def breaks(rule, book="kdp"):
    def register(spoil):
        CASES.append(pytest.param(rule, book, spoil, id=f"{rule}-{spoil.__name__}"))
        return spoil

    return register


def cover(book):
    return book.folder / "book-cover.pdf"


def booklet(book):
    return book.folder / "book-booklet.pdf"


def add_resource(file, page, kind, make):
    def add(pdf):
        resources = pdf.pages[page - 1].Resources
        resources[kind] = Dictionary({**resources.get(kind, {}), "/X": make(pdf)})

    edit(file, add)


def turn_by_transform(file):
    with pikepdf.open(file) as pdf:
        _, _, width, height = pdf.pages[0].MediaBox
    rewrite(file, 1, lambda content: f"-1 0 0 -1 {width} {height} cm ".encode() + content)


def swap_forms(pdf, page, other_page):
    here, there = (pdf.pages[number - 1].Resources.XObject for number in (page, other_page))
    first, second = min(here.keys()), max(there.keys())
    here[first], there[second] = there[second], here[first]


@breaks("puzzles")
def a_grey_line_across_it(book):
    x, y, width, height = book.mazes[0]["puzzle"]["box"]
    paint(book.pdf, FIRST_PUZZLE, f"0.7 G 3 w {x} {y + 0.4 * height} m {x + width} {y + 0.4 * height} l S")


@breaks("markers")
def a_bar_before_the_entrance(book):
    place = book.mazes[0]["puzzle"]
    (x, y, width, height), (left, top, side, _) = place["box"], place["markers"][0]["box"]
    around = f"{x - 4.5} {y - 4.5} {width + 9} {height + 9} re S"
    paint(book.pdf, FIRST_PUZZLE, f"{left - 1} {top - 1} {side + 2} {side + 2} re W n 0 G 1 w {around}")


@breaks("markers")
def both_markers_deleted(book):
    rewrite(book.pdf, FIRST_PUZZLE, lambda content: re.sub(rb"/Marker BMC.*?EMC", b"", content, flags=re.DOTALL))


@breaks("answers")
def two_answers_swapped(book):
    edit(book.pdf, lambda pdf: swap_forms(pdf, FIRST_ANSWERS, FIRST_ANSWERS))


@breaks("order", "unanswered")
def a_drawing_in_an_empty_panel(book):
    x, y, _, _ = book.mazes[1]["puzzle"]["box"]
    paint(book.pdf, 2, f"0 G 2 w {x} {y + 30} 200 200 re S")


@breaks("order")
def the_title_and_the_copyright_swapped(book):
    swap_pages(book.pdf, 1, 2)
    rewrite(book.pdf, 1, lambda content: b"1 0 0 1 9 0 cm " + content)
    rewrite(book.pdf, 2, lambda content: b"1 0 0 1 -9 0 cm " + content)


@breaks("captions")
def a_wrong_maze_number(book):
    reword(book.pdf, FIRST_PUZZLE, "Maze 1", "Maze 2")


@breaks("captions")
def a_wrong_page_reference(book):
    reword(book.pdf, FIRST_ANSWERS, "Page 7", "Page 12")


@breaks("captions")
def a_wrong_level(book):
    reword(book.pdf, FIRST_PUZZLE, "Easy", "Pass")


@breaks("captions")
def a_star_too_many(book):
    rewrite(book.pdf, FIRST_PUZZLE, lambda content: content.replace(b"h\nS", b"h\nB", 1))


@breaks("captions")
def a_caption_painted_out(book):
    x, y, _, _ = book.mazes[0]["puzzle"]["panel"]
    paint(book.pdf, FIRST_PUZZLE, f"1 g {x} {y} 80 18 re f")


@breaks("captions", "class")
def another_pupils_name_in_the_key(book):
    reword(book.folder / "book-answers.pdf", 1, "Ada", "Ben")


@breaks("numbers")
def a_wrong_page_number(book):
    reword(book.pdf, FIRST_PUZZLE, "7", "9")


@breaks("numbers")
def a_number_at_the_gutter(book):
    rewrite(book.pdf, FIRST_PUZZLE, lambda content: re.sub(rb"3[\d.]+( 60[\d.]+ cm BT)", rb"150\1", content))


@breaks("contents")
def a_wrong_entry(book):
    reword(book.pdf, CONTENTS, str(FIRST_ANSWERS), "21")


@breaks("pages", "sheets")
def a_page_too_many(book):
    edit(book.pdf, lambda pdf: pdf.add_blank_page(page_size=(612, 792)))


@breaks("size")
def a_wide_page(book):
    edit(book.pdf, lambda pdf: pdf.pages[0].MediaBox.__setitem__(2, 434))


@breaks("upright")
def a_title_page_rotated(book):
    edit(book.pdf, lambda pdf: pdf.pages[0].rotate(180, relative=True))


@breaks("upright")
def a_title_page_drawn_upside_down(book):
    turn_by_transform(book.pdf)


@breaks("upright")
def a_cover_drawn_upside_down(book):
    turn_by_transform(cover(book))


@breaks("margins")
def ink_in_the_gutter(book):
    paint(book.pdf, 1, "0 g 20 300 4 4 re f")


@breaks("fonts")
def a_font_left_out(book):
    add_resource(book.pdf, 1, "/Font", lambda pdf: Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica))


@breaks("lines")
def a_hairline(book):
    paint(book.pdf, COPYRIGHT, "0 G 0.2 w 100 100 m 200 100 l S")


@breaks("text")
def small_print(book):
    rewrite(book.pdf, COPYRIGHT, lambda content: re.sub(rb"[\d.]+ Tf", b"5 Tf", content))


@breaks("colour")
def red_ink(book):
    paint(book.pdf, COPYRIGHT, "1 0 0 rg 100 100 9 9 re f")


@breaks("colour", "ingram")
def black_given_as_rgb(book):
    paint(book.pdf, COPYRIGHT, "0 0 0 rg 100 100 9 9 re f")


@breaks("colour", "ingram")
def too_much_ink(book):
    paint(cover(book), 1, "1 1 1 1 k 2 2 4 4 re f")


@breaks("pictures")
def a_coarse_picture(book):
    keys = {"Subtype": Name.Image, "Width": 2, "Height": 2, "ColorSpace": Name.DeviceGray, "BitsPerComponent": 8}
    add_resource(book.pdf, COPYRIGHT, "/XObject", lambda pdf: pdf.make_stream(bytes(4), **keys))
    paint(book.pdf, COPYRIGHT, "20 0 0 20 100 100 cm /X Do")


@breaks("blanks", "sparse")
def a_long_run_of_blanks(book):
    def extend(pdf):
        for _ in range(10):
            pdf.add_blank_page(page_size=(612, 792))

    edit(book.pdf, extend)
    manifest = book.folder / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"book.pdf": 26', '"book.pdf": 36'))


@breaks("file")
def transparency(book):
    add_resource(book.pdf, 1, "/ExtGState", lambda pdf: Dictionary(ca=0.5))


@breaks("file")
def a_blend_mode(book):
    add_resource(book.pdf, 1, "/ExtGState", lambda pdf: Dictionary(BM=Name.Multiply))


@breaks("file")
def metadata(book):
    edit(book.pdf, lambda pdf: pdf.docinfo.__setitem__("/Author", "Anon"))


@breaks("file", "ingram")
def no_output_intent(book):
    edit(book.pdf, lambda pdf: pdf.Root.__delitem__("/OutputIntents"))


@breaks("cover")
def a_blank_cover(book):
    rewrite(cover(book), 1, lambda content: b"")


@breaks("cover")
def a_cover_painted_over(book):
    paint(cover(book), 1, "1 g 0 0 2000 2000 re f")


@breaks("spine")
def a_cover_a_fifth_of_an_inch_too_wide(book):
    edit(cover(book), lambda pdf: pdf.pages[0].MediaBox.__setitem__(2, float(pdf.pages[0].MediaBox[2]) + 14.4))


@breaks("spine", "ingram")
def a_spine_for_a_far_longer_book(book):
    a_cover_a_fifth_of_an_inch_too_wide(book)


@breaks("booklet", "booklet")
def a_blank_side(book):
    rewrite(booklet(book), 2, lambda content: b"")


@breaks("booklet", "booklet")
def sides_out_of_order(book):
    swap_pages(booklet(book), 1, 3)


@breaks("booklet", "booklet")
def one_digit_changed(book):
    reword(booklet(book), 1, "Page 6", "Page 5")


@breaks("booklet", "booklet")
def another_books_booklet(book):
    other = build(write_config(book.folder.parent, seed=2, **BOOKS["booklet"]))
    shutil.copy(booklet(other), booklet(book))


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return {name: build(write_config(tmp_path_factory.mktemp(name), **settings)) for name, settings in BOOKS.items()}


@pytest.fixture
def copy_of(good, tmp_path):
    return lambda name: replace(good[name], folder=shutil.copytree(good[name].folder, tmp_path / "book"))


def rows(result, verdict):
    return set(re.findall(rf"^  {verdict} +(\w+)", result.stdout, re.MULTILINE))


@pytest.mark.parametrize(("rule", "name", "spoil"), CASES)
def test_one_rule_broken(copy_of, rule, name, spoil):
    spoil(book := copy_of(name))
    result = book.check()
    assert (result.exit_code, rows(result, "FAILED")) == (1, {rule}), result.stderr


def test_every_rule_has_a_case_and_the_table_says_what_is_left(good):
    results = [book.check() for book in good.values()]
    assert all(result.exit_code == 0 and "not examined" in result.stdout for result in results)
    assert set().union(*(rows(result, "ok") for result in results)) == {case.values[0] for case in CASES}


def test_pages_swapped_in_a_book_without_answers(copy_of):
    swap_pages((book := copy_of("sheets")).pdf, 1, 2)
    assert "page 1: shows maze 2 where maze 1 belongs" in book.check().stderr


def test_one_maze_under_two_captions(copy_of):
    def repeat(pdf):
        pdf.pages[1].Contents, pdf.pages[1].Resources = pdf.pages[0].Contents, pdf.pages[0].Resources

    edit((book := copy_of("sheets")).pdf, repeat)
    reword(book.pdf, 2, "Maze 1", "Maze 2")
    assert "page 2: shows maze 1 where maze 2 belongs" in book.check().stderr


def test_a_changed_digit_in_an_arabic_caption(make):
    book = make(language="ar", count=2, size=5)
    reword(book.pdf, 1, "1 ", "2 ")
    assert "page 1: maze 1 should have the words" in book.check().stderr
