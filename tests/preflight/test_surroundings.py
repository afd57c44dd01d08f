"""What stands around a maze or on a cover must be all there, and there must be nothing more."""

import pytest

from preflight.spoiling import (
    box_of,
    change_line,
    change_tagged,
    change_words,
    deleted,
    failures,
    in_grey,
    middle_of,
    moved,
    paint,
    reword,
    rewrite,
    transformed,
)

BOOK = {
    "page": "6x9in",
    "difficulty": "beginner",
    "count": 2,
    "title_page": True,
    "copyright": "Copyright is mine",
    "contents": True,
    "cover": True,
    "back_pages": [{"title": "Thanks", "text": "Come again", "image": "owl"}],
}


def page_with(book, words):
    return max(number for number, text in enumerate(book.texts(), 1) if words in text)


def test_words_added_above_a_maze(proved):
    page = (book := proved(size=4, count=2, layout="two-up")).mazes[0]["puzzle"]["page"]
    change_words(book.pdf, page, "Test", lambda line: line + moved(150, 0)(line.replace(b"] TJ", b"<0001>] TJ")))
    assert "has words in its heading that do not belong there" in failures(book)


def test_words_added_to_the_copyright_page(proved):
    change_words((book := proved(**BOOK)).pdf, 2, "Copyright", lambda line: line + moved(0, -90)(line))
    assert "which does not belong on it" in failures(book)


def test_a_wrong_count_on_the_cover(proved):
    book = proved(**BOOK | {"count": 12, "title": "Test 21"})
    reword(book.folder / "book-cover.pdf", 1, "12 mazes", "21 mazes")
    assert "says 21 mazes, but the book has 12" in failures(book)


def test_a_written_page_without_its_picture(proved):
    page = page_with(book := proved(**BOOK), "Come again")
    change_tagged(book.pdf, page, "Art", 0, deleted)
    assert f"page {page}: has lost its picture" in failures(book)


def test_a_contents_entry_moved_off_its_row(proved):
    change_words((book := proved(**BOOK)).pdf, 3, "Thanks", moved(0, 120))
    assert "has an entry that is not level with its page number" in failures(book)


def test_a_page_number_in_the_middle_of_the_page(proved):
    page = page_with(book := proved(**BOOK, answer_layout="four-up"), "Answers")
    change_line(book.pdf, page, (216, 610), moved(0, -200))
    assert "has its number away from its foot" in failures(book)


@pytest.mark.parametrize("grey", [0, 1])
def test_art_over_the_stars(proved, grey):
    place = (book := proved(**BOOK)).mazes[0]["puzzle"]
    x, y, width, _ = place["panel"]
    paint(book.pdf, place["page"], f"/Art BMC {grey} g {x + width - 25} {y} 25 20 re f EMC")
    assert "should have its first 1 stars filled" in failures(book)


@pytest.mark.parametrize("view", ["puzzle", "answer"])
def test_art_in_the_corner_of_a_cell(proved, view):
    place = (book := proved(size=5, grid="square")).mazes[0][view]
    x, y, width, _ = place["box"]
    blot = f"{x + 0.405 * width} {y + 0.405 * width} {width / 20} {width / 20} re f"
    paint(book.pdf, place["page"], f"/Art BMC 0 g {blot} EMC")
    assert "has a stray mark on it" in failures(book)


def test_a_mirrored_blurb(proved):
    file = (book := proved(**BOOK)).folder / "book-cover.pdf"
    change_words(file, 1, "screen", transformed(middle_of(box_of(file, 1, "screen")), a=-1))
    assert "is turned" in failures(book)


def test_a_route_too_pale_to_follow(proved):
    page = (book := proved(**BOOK)).mazes[0]["answer"]["page"]
    rewrite(book.pdf, page, lambda stream: stream.replace(b"0.47 G", b"0.88 G"))
    assert "does not join the start to the finish" in failures(book)


def test_a_route_that_hides_the_walls(proved):
    page = (book := proved(size=5, grid="square")).mazes[0]["answer"]["page"]
    rewrite(book.pdf, page, lambda stream: stream.replace(b"0.47 G ", b"0.47 G 1"))
    assert "the answer to maze 1" in failures(book)


def test_an_answers_word_painted_grey(proved):
    change_tagged((book := proved(collect="PLANET")).pdf, 2, "Key", 0, in_grey(0.85))
    assert '"PLANET", which is too pale to read' in failures(book)
