"""Each test spoils a good PDF, and expects `check` to say where."""

import shutil
from dataclasses import replace

import numpy as np
import pikepdf
import pytest

from preflight.random_books import verdict
from preflight.spoiling import edit, failures, paint, stroke
from support import build, write_config

KINDS = {
    "square": {"size": 10},
    "hex": {"grid": "hex", "size": 8, "style": "rounded"},
    "triangle": {"grid": "triangle", "size": 6},
    "circle": {"grid": "circle", "size": 6, "ends": "center"},
    "weave": {"weave": 100, "size": 10},
    "shape": {"shape": "house", "size": 16, "style": "paths"},
    "braid": {"braid": 50, "size": 10},
}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    sections = [{"title": title, "count": 2, **settings} for title, settings in KINDS.items()]
    settings = {"printer": "kdp", "page": "6x9in", "cover": True, "answer_layout": "two-up", "formats": ["pdf", "json"]}
    return build(write_config(tmp_path_factory.mktemp("good"), sections=sections, **settings))


@pytest.fixture
def book(good, tmp_path):
    shutil.copytree(good.folder, tmp_path / "book")
    return replace(good, folder=tmp_path / "book")


@pytest.fixture
def alone(proved):
    """A book of one maze and its answer, which is far quicker to check than a bound one."""
    return lambda kind="square": proved(page="6x9in", answer_layout="two-up", answers="back", **KINDS[kind])


def points(book, number, part="puzzle"):
    place = book.mazes[number - 1][part]
    return place["page"], np.array(book.data(number)["cells"]) * place["box"][2:] + place["box"][:2]


def between_cells(book, number, first, second, part="puzzle"):
    """The page, the point between two cells, and half of a wall there."""
    page, centres = points(book, number, part)
    step = centres[second] - centres[first]
    return page, centres[first] + step / 2, step[::-1] * (0.5, -0.5)


def assert_fails(book, *words):
    assert_fails_with_each(book, [words])


def assert_fails_with_each(book, complaints):
    """A complaint is some words that must stand in one line."""
    said = failures(book)
    for words in complaints:
        assert any(all(word in line for word in words) for line in said.splitlines()), (words, said)


@pytest.mark.parametrize("grey", [0, 0.7])
@pytest.mark.parametrize("settings", [{"shape": "t-rex"}, {"theme": "ocean", "ink": "color"}], ids=["smooth", "colour"])
def test_a_wall_planted_on_a_picture_page(make, settings, grey):
    book = make(size=16, formats=["pdf", "json"], **settings)
    book.assert_proved()
    route = book.data(1)["solution"]
    page, middle, half = between_cells(book, 1, *route[len(route) // 2 :][:2])
    paint(book.pdf, page, stroke(middle, half, grey, 1))
    assert_fails(book, "maze 1", "stray mark" if grey else "cannot be solved")


def test_a_copy_saved_by_another_program_passes(book):
    edit(book.pdf, lambda pdf: None)
    book.assert_proved()


def test_a_wall_across_the_route_of_each_kind(book):
    expected = []
    for kind, number in zip(KINDS, range(1, len(book.mazes), 2), strict=True):
        page, middle, half = between_cells(book, number, *book.data(number)["solution"][3:5])
        paint(book.pdf, page, stroke(middle, half, 0, 1.5))
        expected.append((f"page {page}", f"maze {number} ", "another maze" if kind == "braid" else "cannot be solved"))
    assert_fails_with_each(book, expected)


def walled_pair(data):
    return next((cell, cell + 1) for cell in range(40, 49) if not np.ravel(data["bitmask"])[cell] & 2)


@pytest.mark.parametrize(("share", "words"), [(0.8, "has a loop"), (0.3, "has a gap")])
def test_a_wall_removed(alone, share, words):
    book = alone()
    page, middle, half = between_cells(book, 1, *walled_pair(book.data(1)))
    paint(book.pdf, page, stroke(middle + half * 0.5 * (share < 0.5), half * share, 1, 8))
    assert_fails(book, f"page {page}:", words)


def test_a_closed_entrance(alone):
    book = alone()
    place = book.mazes[0]["puzzle"]
    paint(book.pdf, place["page"], "0 G 2 w {} {} {} {} re S".format(*place["box"]))
    assert_fails(book, f"page {place['page']}:", "0 openings")


def test_two_answers_swapped(book):
    page = book.mazes[0]["answer"]["page"]

    def swap(pdf):
        forms = pdf.pages[page - 1].Resources.XObject
        first, second = forms.keys()
        forms[first], forms[second] = forms[second], forms[first]

    edit(book.pdf, swap)
    assert_fails(book, f"page {page}:", "answer to maze 2", "walls of its puzzle")


@pytest.mark.parametrize("kind", ["square", "circle", "weave"])
def test_a_broken_route(alone, kind):
    book = alone(kind)
    page, middle, half = between_cells(book, 1, *book.data(1)["solution"][:2], "answer")
    paint(book.pdf, page, stroke(middle, half * 0.5, 1, 6))
    assert_fails(book, f"page {page}:", "answer to maze 1")


def test_a_route_that_strays(alone):
    book = alone()
    data = book.data(1)
    branch = next(pair for pair in data["passages"] if len(set(pair) & set(data["solution"])) == 1)
    page, middle, half = between_cells(book, 1, *branch, "answer")
    paint(book.pdf, page, stroke(middle, half[::-1], 0.47, 4))
    assert_fails(book, f"page {page}:", "strays")


def test_a_missing_page(book):
    edit(book.pdf, lambda pdf: pdf.pages.remove(p=len(pdf.pages)))
    assert_fails(book, f"has {book.manifest['pages'] - 1} pages")


def test_ink_that_breaks_a_rule(book):
    faults = [
        (5, "0 g 22 300 4 4 re f", "inside edge"),
        (6, "0 g 406 300 4 4 re f", "inside edge"),
        (8, "0 g 200 640 4 4 re f", "bottom edge"),
        (2, "0 G 0.2 w 100 100 m 200 100 l S", "line of 0.20 pt"),
        (9, "0.1 0 0 0.1 0 0 cm 0 G 2 w 1000 1000 m 2000 1000 l S", "line of 0.20 pt"),
        (10, "0 g 100 100 100 0.2 re f", "line of 0.20 pt"),
        (11, "1 0 0 rg 100 100 9 9 re f", "colour"),
        (12, "0.95 g 100 100 9 9 re f", "grey lighter"),
    ]
    for page, operators, _ in faults:
        paint(book.pdf, page, operators)
    assert_fails_with_each(book, [(f"page {page}:", words) for page, _, words in faults])


def test_an_unembedded_font_and_small_text(book):
    def add(pdf):
        font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
        pdf.pages[1].Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(X=font))
        pdf.pages[1].Contents = pdf.make_stream(b"BT /X 5 Tf 100 100 Td (tiny) Tj ET")

    edit(book.pdf, add)
    assert_fails_with_each(book, [("page 2:", "Helvetica", "not embedded"), ("page 2:", "text of 5.0 pt")])


def test_a_run_of_blank_pages(book):
    def blank(pdf):
        for page in pdf.pages[1:4]:
            page.Contents = pdf.make_stream(b"")

    edit(book.pdf, blank)
    assert_fails(book, "page 2:", "3 blank pages")


@pytest.mark.parametrize(("file", "words"), [("book.pdf", "6 x 9 in is right"), ("book-cover.pdf", "pages need 12.3")])
def test_a_wrong_size(book, file, words):
    edit(book.folder / file, lambda pdf: pdf.pages[0].MediaBox.__setitem__(2, pdf.pages[0].MediaBox[2] + 1))
    assert_fails(book, f"{file}, page 1:", words)


def test_ink_under_the_barcode(book):
    paint(book.folder / "book-cover.pdf", 1, "0 g 380 600 9 9 re f")
    assert_fails(book, "barcode")


def test_a_file_that_is_no_pdf(book):
    book.pdf.write_bytes(book.pdf.read_bytes()[:3000])
    assert_fails(book, "cannot be read")


def test_a_tiny_maze_on_a_huge_page_passes(make):
    make(size=2, page="90x90in", answers="none").assert_proved()


def test_missing_and_stale_output(make):
    book = make(size=5)
    book.config.write_text(book.config.read_text().replace("size: 5", "size: 6"))
    assert "older than its config" in book.check().stderr
    book.pdf.unlink()
    assert "book.pdf is missing" in book.check().stderr
    shutil.rmtree(book.folder)
    assert "missing" in book.check().stderr and book.check().exit_code == 1


def test_cells_cut_off_from_the_rest(alone):
    book = alone()
    data = book.data(1)
    branch = next(pair for pair in data["passages"] if len(set(pair) & set(data["solution"])) == 1)
    page, middle, half = between_cells(book, 1, *branch)
    paint(book.pdf, page, stroke(middle, half, 0, 1.5))
    assert_fails(book, f"page {page}:", "cannot be reached")


def test_a_puzzle_that_shows_its_route(alone):
    book = alone()
    page, centres = points(book, 1)
    first, *rest = centres[book.data(1)["solution"]]
    paint(book.pdf, page, "0.47 G 4 w {} {} m ".format(*first) + " ".join(f"{x} {y} l" for x, y in rest) + " S")
    assert_fails(book, f"page {page}:", "shows its route")


@pytest.mark.parametrize("style", ["lines", "paths"])
def test_a_route_under_a_wall(proved, style):
    book = proved(page="6x9in", answer_layout="two-up", size=10, style=style)
    page, middle, half = between_cells(book, 1, *walled_pair(book.data(1)), "answer")
    paint(book.pdf, page, stroke(middle, half[::-1] * 0.6, 0.47, 4) + " " + stroke(middle, half, 0, 2))
    assert_fails(book, f"page {page}:", "crosses a wall")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("part", ["puzzle", "answer"])
@pytest.mark.parametrize("grey", [0.4, 0.7, 0.88])
def test_a_grey_line_across_the_maze(alone, kind, part, grey):
    book = alone(kind)
    place = book.mazes[0][part]
    x, y, width, height = place["box"]
    paint(book.pdf, place["page"], f"{grey} G 3 w {x} {y + 0.52 * height} m {x + width} {y + 0.63 * height} l S")
    assert_fails(book, f"page {place['page']}:", "maze 1 ")


@pytest.mark.parametrize("gap", [2, 4, 12])
@pytest.mark.parametrize("grey", [0, 0.7])
def test_a_frame_around_the_maze(alone, gap, grey):
    book = alone()
    place = book.mazes[0]["puzzle"]
    x, y, width, height = np.add(place["box"], np.array([-1, -1, 2, 2]) * (gap + 1.5))
    paint(book.pdf, place["page"], f"{grey} G 1.5 w {x} {y} {width} {height} re S")
    assert_fails(book, f"page {place['page']}:", "maze 1 has")


@pytest.mark.parametrize("kind", ["square", "circle"])
@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("share", [1, 0.5])
def test_a_marker_erased(alone, kind, end, share):
    book = alone(kind)
    place = book.mazes[0]["puzzle"]
    x, y, width, height = place["markers"][end]["box"]
    paint(book.pdf, place["page"], f"1 g {x} {y} {width * share} {height} re f")
    assert_fails(book, f"page {place['page']}:", f"lost the marker of its {('start', 'finish')[end]}")


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("style", ["lines", "rounded", "paths"])
def test_right_books_with_large_cells_pass(make, grid, style):
    sections = [{"ends": ends, "size": size} for ends in ("center", "border", "anywhere") for size in (3, 4)]
    make(grid=grid, style=style, answer_layout="one-up", sections=sections).assert_proved()


EASILY_MISREAD = {
    "a hairpin in the example's picture": 1067,
    "bridges in the example": 1322,
    "a card's key": 1112,
    "two keys side by side": 2299,
    "items on a circle's roads": 1170,
}


@pytest.mark.parametrize("seed", EASILY_MISREAD.values(), ids=EASILY_MISREAD)
def test_a_random_book_that_is_easily_misread_passes(tmp_path, seed):
    result = verdict(seed, tmp_path)
    assert result.exit_code == 0, result.stderr


def test_a_sample_of_random_books_passes(tmp_path):
    """.ci/run goes on from these seeds."""
    results = list(filter(None, (verdict(seed, tmp_path) for seed in range(10))))
    assert len(results) >= 5 and [result.stderr for result in results if result.exit_code] == []
