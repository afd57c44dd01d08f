import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pypdfium2
import pytest

from mazepress import generate
from mazepress.text.fonts import load_fonts
from mazepress.text.wrapping import fit
from support import write_config
from text.names import NAMES

BODY = load_fonts().body


def lines_of(text, ems):
    return [line.text for line in fit(text, BODY, 20 * ems, 1000, 20, 1.22, False).lines]


def test_a_class_with_a_name_in_every_script(make):
    names = list(NAMES.values())
    book = make(roster=names, size=5, formats=["pdf", "svg"], cover=True, subtitle=" ".join(names[4:8]))
    book.assert_proved()
    assert [name for name, text in zip(names, book.texts(), strict=True) if name not in text] == []
    assert [mark.get_title() for mark in pypdfium2.PdfDocument(book.pdf).get_toc()] == names
    for number, name in enumerate(names, 1):
        groups = ElementTree.parse(book.folder / f"pages/{number:03d}.svg").iter()
        assert any(group.get("aria-label") == name and len(group[0].get("d")) > 50 for group in groups)
    with pikepdf.open(book.pdf) as pdf:
        assert all(re.match(r"/[A-Z]{6}\+", str(font.BaseFont)) for font in pdf.pages[0].Resources.Font.values())
    assert book.pdf.stat().st_size < 150_000


def test_a_latin_book_opens_no_fallback_font_and_no_unicode_table(tmp_path):
    script = "import sys, mazepress; mazepress.build(sys.argv[1]); print(*sys.modules)"
    config = write_config(tmp_path, title="Größte Rätsel", cover=True, count=5, size=5)
    loaded = subprocess.run([sys.executable, "-c", script, config], capture_output=True, text=True).stdout.split()
    assert "uharfbuzz" in loaded and not {"manimgx_fonts", "manimgx_fonts_cjk", "uniseg", "bidi"} & set(loaded)


def test_letters_are_kerned():
    assert BODY.width("AVATAR", 1) < 0.97 * sum(BODY.width(letter, 1) for letter in "AVATAR")


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [("abc אבג 12 דה", "abc הד 12 גבא"), ("אב cd (e) גד", "דג cd (e) בא"), ("אב 12!", "!12 בא")],
)
def test_mixed_lines_stand_in_their_visual_order(text, from_the_left):
    assert "".join(cluster.text for cluster in BODY.shape(text).clusters) == from_the_left


def test_lines_break_between_ideographs_and_between_thai_words():
    assert lines_of("一二三四，五六七", 4.2) == ["一二三", "四，五六", "七"]
    assert lines_of("สำหรับเด็กนักเรียนทุกคน", 5.2) == ["สำหรับเด็ก", "นักเรียนทุก", "คน"]


def test_an_arabic_worksheet_runs_from_the_right(make):
    book = make(language="ar", title="متاهة", roster=["زينب", "Ada"], difficulty="easy")
    text = pypdfium2.PdfDocument(book.pdf)[0].get_textpage()
    assert "زينب" in text.get_text_bounded(400, 725, 612, 792) and "التاريخ" in text.get_text_bounded(0, 725, 300, 792)
    assert text.get_text_bounded(0, 690, 400, 718).strip() == "" != text.get_text_bounded(400, 690, 612, 718).strip()
    book.assert_proved()


@pytest.mark.parametrize("script", NAMES)
def test_a_word_in_any_script_starts_where_it_is_read_from(script):
    maze = generate(shape={"text": NAMES[script].split()[0]}, size=40, seed=1).data()
    start, finish = (maze["cells"][maze[end]][0] for end in ("start", "finish"))
    assert (start > finish) == (script in ("Arabic", "Hebrew")) and abs(start - finish) > 0.6


def test_a_turkish_name_keeps_the_dot_on_its_i(make):
    def mesh(name, **shape):
        return make(roster=[name], shape={"text": "{name}", **shape}, size="60x30").mazes[0]["mesh"]

    dotted, plain = (generate(shape={"text": text}, size="9x30", seed=1).size for text in ("İ", "I"))
    assert np.divide(*dotted) < 0.9 * np.divide(*plain)
    assert mesh("Çiğdem") == mesh("ÇİĞDEM", capitals=False) != mesh("ÇIĞDEM", capitals=False)
