import re
import unicodedata
from itertools import combinations
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest
import yaml

from doc_examples import examples_in
from mazepress.base.catalogue import language_files, layout_files, starter_files
from mazepress.config.book_keys import labels_in
from mazepress.config.layout import built_in_layout
from mazepress.notation.values import PAGES
from mazepress.text.fallback import fira_file
from support import ROOT, build, load, page_texts, render, run, write_config

AWKWARD = "Tom & Jerry <3 {n} 100% [bold] (\\) </script>"
LONG = "The Extraordinarily Long and Winding Title of a Book That Goes On " * 3 + "Donaudampfschifffahrtsgesellschaft"


def assert_nothing_overlaps(book):
    for number, page in enumerate(pypdfium2.PdfDocument(book.pdf), 1):
        boxes = [item.get_bounds() for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
        for place in filter(None, book.each("puzzle") + book.each("answer")):
            if (place["file"], place["page"]) == (book.pdf.name, number):
                x, y, width, height = place["box"]
                boxes.append((x, page.get_height() - y - height, x + width, page.get_height() - y))
        for a, b in combinations(boxes, 2):
            assert not (a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]), f"page {number}"


LONG_STARTERS = {
    "book": 60,
    "kids": 20,
    "colour-printable": 12,
    "dinosaurs": 50,
    "kdp-book": 100,
    "art-book": 16,
    "logic-book": 40,
}
"""With the fewest mazes that each should have. .ci/run builds and checks them whole, so here a few mazes will do."""


@pytest.mark.parametrize("name", sorted(starter_files().keys() - LONG_STARTERS.keys()))
def test_every_short_starter_builds_and_is_proved(name, tmp_path):
    build(starter_files()[name], tmp_path).assert_proved()


@pytest.mark.parametrize(("name", "fewest"), LONG_STARTERS.items())
def test_every_section_of_a_long_starter_builds_and_is_proved(name, fewest, tmp_path):
    starter = starter_files()[name]
    assert load(starter).collection.count >= fewest
    few = re.sub(r"count: \d+", "count: 1", starter.read_text("utf-8"))
    # A press would refuse so few pages.
    (tmp_path / "few.yaml").write_text(re.sub(r"(?m)^(printer|paper):.*", "", few), "utf-8")
    build(tmp_path / "few.yaml").assert_proved()


def test_the_long_starters_are_proved_whole_by_ci():
    script = (ROOT / ".ci/run").read_text("utf-8")
    assert "make book\n" in script
    assert {"book", *re.search(r"for starter in (.*); do", script)[1].split()} >= LONG_STARTERS.keys()


def test_the_dinosaur_starter_is_the_readmes_book():
    starter = yaml.safe_load(starter_files()["dinosaurs"].read_text("utf-8"))
    del starter["seed"]
    assert starter == yaml.safe_load(examples_in([ROOT / "README.md"])[0].text)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_every_layout_fits_every_page(make, page, orientation):
    sections = [{"layout": name, "count": built_in_layout(name).capacity} for name in layout_files()]
    sections.append({"layout": "four-up", "count": 1})  # a page that is not full
    book = make(page=page, orientation=orientation, sections=sections, difficulty="easy", language="de")
    assert_nothing_overlaps(book)
    book.assert_proved()


def test_a_layout_of_ones_own(make, tmp_path):
    (tmp_path / "twelve.yaml").write_text("columns: 3\nrows: 4\ngap: 5mm\ncaptions: no\npage_numbers: no")
    book = make(layout="twelve.yaml", answer_layout="twelve.yaml", count=12, size=6, title_page=False)
    assert {place["page"] for place in book.each("puzzle")} == {1} and "Maze" not in book.texts()[0]
    assert len({place["box"][0] for place in book.each("answer")}) == 3
    book.assert_proved()


def test_what_the_pages_say(make):
    sections = [{"title": "First", "count": 3, "difficulty": "easy"}, {"title": "Second", "count": 3, "size": 8}]
    book = make(subtitle="Sub", author="Anon", copyright="Mine", intro="Go gently.", contents=True, sections=sections)
    title, rights, contents, intro, *pages, answers = book.texts()
    assert (title, rights) == ("Test Sub Anon", "Mine") and "Go gently." in intro
    assert contents == "Contents How to solve a maze 4 First 5 Second 8 Answers 11 3"
    for number, text in enumerate(pages, 1):
        assert {"First" if number < 4 else "Second", "Start", "Finish", str(number + 4)} <= set(text.split())
        assert f"Maze {number}" in text and ("Easy" in text) == (number < 4)
        assert f"Maze {number} Page {number + 4}" in answers
    outline = [
        (mark.get_title(), mark.get_dest().get_index() + 1) for mark in pypdfium2.PdfDocument(book.pdf).get_toc()
    ]
    assert outline == [("Test", 1), ("How to solve a maze", 4), ("First", 5), ("Second", 8), ("Answers", 11)]


def test_show_algorithm(make):
    text = make(count=2, size="5..6", layout="two-up", algorithm=["prim", "eller"], show_algorithm=True).texts()[0]
    assert "Maze 1 prim, 5x5" in text and "Maze 2 eller, 6x6" in text


def test_mazes_fill_the_page_and_stand_in_one_place(make):
    (box,) = {tuple(place["box"]) for place in make(count=8, size="16x20").each("puzzle")}
    assert box[2] > 0.75 * 612 and box[3] > 0.74 * 792


def test_short_jobs_have_no_title_page(make):
    assert make(count=2, size=5).mazes[0]["puzzle"]["page"] == 1
    assert make(count=5, size=5).mazes[0]["puzzle"]["page"] == 2


@pytest.mark.parametrize("page", ["letter", "4x6in"])
def test_long_titles_wrap_or_shrink(make, page):
    sections = [{"title": LONG, "count": 5, "size": 6}]
    book = make(title=LONG, subtitle=LONG, author=LONG[:90], page=page, contents=True, cover=True, sections=sections)
    for text in (*book.texts()[:3], *book.texts("-cover")):
        assert LONG.replace(" ", "") in text.replace(" ", "")
    assert_nothing_overlaps(book)
    book.assert_proved()


def test_text_stays_text(tmp_path):
    config = write_config(tmp_path, title=AWKWARD, size=5, formats=["pdf", "svg"])
    assert AWKWARD in run("build", config, "-o", tmp_path / "output").stdout
    book = build(config)
    labels = [element.get("aria-label") for element in ElementTree.parse(book.folder / "pages/001.svg").iter()]
    assert AWKWARD in book.texts()[0] and AWKWARD in labels and pikepdf.open(book.pdf).docinfo.Title == AWKWARD


@pytest.mark.parametrize("title", ["Лабиринти за Йоана", "Größte Rätsel", "Blåbærsyltetøy", "Λαβύρινθοι για παιδιά"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_titles_in_four_languages(make, title, form):
    assert title in make(title=unicodedata.normalize(form, title), size=4).texts()[0]


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Maze \U00013000", '"\U00013000" (U+13000 EGYPTIAN HIEROGLYPH A001)'),
        ("a\x07", "U+0007"),
    ],
)
def test_what_cannot_be_printed_is_named(refusal, title, words):
    message = refusal(title=title)
    assert "refused.yaml:1: title" in message and words in message


@pytest.mark.parametrize("language", language_files())
def test_languages(make, language):
    assert labels_in(language).keys() == labels_in("en").keys()
    finish = yaml.safe_load(language_files()[language].read_text("utf-8"))["finish"]
    book = make(language=language, size=4, labels={"start": "Go{n}x"}, intro=True, contents=True)
    # pdfium would reverse the Latin label in a file that turns from the right.
    page = page_texts(book.pdf.read_bytes().replace(b"/Direction /R2L", b"/Direction /L2R"))[2]
    assert finish in page and "Go{n}x" in page and (finish == "Finish") == (language == "en")
    book.assert_proved()


def test_a_font_of_ones_own_is_the_only_one(make):
    book = make(font=str(fira_file("Italic")), count=5, size=4)
    with pikepdf.open(book.pdf) as pdf:
        names = {str(font.BaseFont) for page in pdf.pages for font in page.Resources.Font.values()}
    assert len(names) == 1 and "FiraSans-Italic" in names.pop()


@pytest.mark.parametrize("page", ["letter", "a4"])
def test_a_worksheet(make, page):
    book = make(layout="worksheet", count=6, page=page)
    assert len(book.texts()) == 6 and book.mazes[0]["answer"]["file"] == "book-answers.pdf"
    assert all(word in book.texts()[0] for word in ("Name", "Date", "Test", "Find the way"))
    with pikepdf.open(book.pdf) as pdf:
        paints = {
            (str(op), *map(float, args)) for args, op in pikepdf.parse_content_stream(pdf.pages[0], "g G rg RG k K")
        }
    assert paints == {("g", 0), ("G", 0)}
    book.assert_proved()


@pytest.mark.parametrize(("page", "sheet"), [("a5", (842, 595)), ("letter", (792, 612))])
def test_a_booklet_is_in_folding_order(tmp_path, page, sheet):
    config = write_config(tmp_path, count=7, size=5, page=page, booklet=True, title_page=False, answers="none")
    assert "short edge" in run("build", config, "-o", tmp_path).stdout
    order = []
    for side in pypdfium2.PdfDocument(tmp_path / "book/book-booklet.pdf"):
        assert side.get_size() == pytest.approx(sheet, abs=1)
        for left in (0, sheet[0] / 2):
            words = side.get_textpage().get_text_bounded(left, 0, left + sheet[0] / 2, sheet[1]).split()
            order.append(int(words[words.index("Maze") + 1]) if words else None)
    assert order == [None, 1, 2, 7, 6, 3, 4, 5]


def test_a_class_gets_a_booklet_each(make):
    sides = make(roster=["Ada", "Ben"], count=3, size=5, booklet=True).texts("-booklet")
    assert [("Ada" in side, "Ben" in side) for side in sides] == [(True, False)] * 2 + [(False, True)] * 2


def test_single_sided(make):
    book = make(count=5, size=5, single_sided=True)
    assert all(
        place["page"] % 2 and render(book.pdf, place["page"] + 1, 0.5).min() == 255 for place in book.each("puzzle")
    )


@pytest.mark.parametrize(("level", "filled"), [("beginner", 1), ("hard", 4)])
def test_stars_fill_from_the_left(make, level, filled):
    book = make(difficulty=level, size=6, answers="none")
    page = pypdfium2.PdfDocument(book.pdf)[0]
    boxes = [item.get_bounds() for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    stars = sorted(box for box in boxes if box[0] > 450 and 730 < box[1] < 756 and box[2] - box[0] < 20)
    pixels = render(book.pdf, 1, 4)
    middles = [
        pixels[round(4 * (792 - (low + high) / 2)), round(2 * (left + right))] for left, low, right, high in stars
    ]
    assert middles == [0] * filled + [255] * (5 - filled)


def test_a_worksheets_only_answer_is_about_as_large_as_its_puzzle(make):
    book = make(layout="worksheet", size=12)
    (puzzle,), (answer,) = book.each("puzzle"), book.each("answer")
    assert answer["box"][2] > 0.9 * puzzle["box"][2]
    book.assert_proved()


def test_an_answer_cites_no_page_that_has_no_number(make):
    book = make(sections=[{"layout": "worksheet"}, {"layout": "one-up"}], size=6, answers="back")
    assert "Page 1" not in book.texts()[-1] and "Maze 2 Page 2" in book.texts()[-1]
    book.assert_proved()
