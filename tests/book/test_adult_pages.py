"""Pages for adults, the openers of sections, and even pages of answers."""

import ctypes

import numpy as np
import pypdfium2
import pytest

from mazepress.base.printers import PRINTERS
from mazepress.book.layout.binding import paginate
from mazepress.core.building import plan
from mazepress.drawing.markers.pointers import pointer
from mazepress.drawing.style import Inks, MazeStyle
from mazepress.graphics.filling import filled
from mazepress.graphics.line_cutting import cut_to
from mazepress.graphics.marks import BLACK, WHITE, Box, polyline
from mazepress.host.disk import Disk
from preflight.spoiling import box_of
from support import load, render, write_config

BARE = {"title_page": False, "intro": False, "answers": "none"}


def kinds_of_page(folder, **given):
    """A letter for each: Title, Copyright or Contents, Introduction, Opener, Puzzle, Answer, Blank."""
    planned = plan(load(write_config(folder, size=4, **given)), Disk().inputs(), most_mazes=1)
    return "".join(type(page).__name__[0] for page in paginate(planned.design, planned.slots).book.pages)


@pytest.mark.parametrize(
    ("given", "is_for_adults"),
    [
        ({}, True),
        ({"layout": "poster", "shape": "heart"}, True),
        ({"layout": "worksheet"}, False),
        ({"theme": "farm"}, False),
        ({"ages": "4..8"}, False),
        ({"markers": "dog-bone"}, False),
        ({"shape": "t-rex"}, False),
        ({"shape": ["t-rex", "heart", "anchor"], "count": 3}, True),
        ({"sections": [{"ages": "4..6", "count": 5}, {}]}, False),
        ({"roster": ["Ann"], "layout": "one-up"}, False),
        ({"collect": "CAT", "layout": "one-up"}, False),
    ],
)
def test_anything_meant_for_children_keeps_their_pages(tmp_path, given, is_for_adults):
    assert load(write_config(tmp_path, **given)).has_adult_pages is is_for_adults


def test_a_maze_has_most_of_the_page_and_the_title_stands_once(make):
    book = make(**BARE, title="Evening", size="9x12", booklet=True)
    _, _, width, height = book.mazes[0]["puzzle"]["box"]
    assert width * height > 0.62 * 612 * 792 and book.texts()[0].count("Evening") == 1


@pytest.mark.parametrize(
    "given", [{"grid": "circle", "size": 4}, {"shape": "heart", "size": 10}, {"grid": "waves", "size": 6}]
)
def test_pale_ripples_fill_the_page_around_a_circle_a_shape_or_a_flowing_square(make, given):
    book = make(**BARE, sections=[given, given | {"frame": "none"}])
    rippled, bare = (render(book.pdf, page, 2)[1380:1440, 90:250] for page in (1, 2))  # a lower corner
    assert 150 < rippled.min() < 240 and bare.min() == 255
    book.assert_proved()


def test_a_posters_answer_stands_in_the_middle_of_its_page(make):
    book = make(layout="poster", shape="heart", size=10, answers="separate")
    _, top, _, height = book.mazes[0]["answer"]["box"]
    assert top + height / 2 == pytest.approx(792 / 2, abs=30)


def test_the_example_gives_way_to_an_introduction_in_large_print(make):
    book = make(language="de", large_print=True, page="a5", intro=True, title_page=False, size=5, weave=60)
    assert "beginne am" in " ".join(book.texts()[0].split())
    book.assert_proved()


@pytest.mark.parametrize(("style", "is_curved"), [("lines", False), ("lines", True), ("rounded", False)])
@pytest.mark.parametrize("wall", [1, 2])
def test_an_arrow_is_as_light_as_the_walls(style, is_curved, wall):
    fine = MazeStyle(Inks(BLACK, WHITE, BLACK, BLACK, None), style, has_fine_markers=True)
    outline = pointer(Box(0, 0, 20, 20), 1, 0, fine, wall, is_curved).path.points
    shaft = filled([outline * 10], 200, 200)[:, 40]
    assert shaft.sum() == pytest.approx(10 * wall, abs=1)


@pytest.mark.parametrize(
    ("given", "pages"),
    [
        ({}, "TCI" + "P" * 22 + "AAA"),
        ({"opener": True}, "TCI" + "OP" * 2 + "O" + "P" * 20 + "AAA" + "B"),
    ],
)
def test_no_blank_follows_a_section_of_one_page(tmp_path, given, pages):
    assert kinds_of_page(tmp_path, printer="kdp", sections=[{}, {}, {"count": 20}], **given) == pages


def test_the_back_of_an_opener_is_blank_in_a_single_sided_book(tmp_path):
    assert kinds_of_page(tmp_path, **BARE, single_sided=True, opener=True, count=2) == "OBPBPB"


def test_a_section_can_decline_the_books_opener(tmp_path):
    assert kinds_of_page(tmp_path, **BARE, opener=True, sections=[{"opener": False}, {}]) == "POP"


def test_the_captions_in_a_row_of_answers_are_level_and_their_mazes_hang_from_them(make):
    sections = [{"size": "4x6"}, {"size": "8x3"}, {"size": 3, "grid": "circle"}]
    book = make(sections=sections, answer_layout="nine-up")
    assert np.ptp([answer["box"][1] for answer in book.each("answer")]) < 1
    assert np.ptp([box_of(book.pdf, 4, f"Maze {number}")[1] for number in (1, 2, 3)]) < 0.5
    book.assert_proved()


def test_a_posters_answer_has_no_number(make):
    book = make(layout="poster", size=5)
    assert set(book.texts()[1].split()) <= {"Answers", "Start", "Finish"}
    book.assert_proved()


def test_a_written_page_gets_the_books_frame(make):
    book = make(**BARE, size=4, frame="double", back_pages=[{"title": "Thanks", "text": "For playing."}])
    puzzle, written = (render(book.pdf, page, 1)[300:400, 30:52] for page in (1, 2))
    assert puzzle.min() < 100 and (puzzle == written).all()
    book.assert_proved()


def test_a_line_is_cut_where_it_leaves_a_region():
    square = polyline([(0, 0), (10, 0), (10, 10), (0, 10)], closed=True)
    left = cut_to(square, lambda points: points[:, 0] <= 4)
    assert left.verbs == "MLMLL" and left.points.tolist() == [[0, 0], [4, 0], [4, 10], [0, 10], [0, 0]]


def test_the_palest_ripple_is_dark_enough_for_every_press(make):
    book = make(**BARE, grid="circle", size=3)
    lightest = max(printer.lightest_grey for printer in PRINTERS.values())
    paths = pypdfium2.PdfDocument(book.pdf)[0].get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    channels = [ctypes.c_uint() for _ in range(4)]
    tones = [channels[0].value for path in paths if pypdfium2.raw.FPDFPageObj_GetStrokeColor(path, *channels)]
    assert 128 < max(tones) <= 255 * (1 - lightest)
