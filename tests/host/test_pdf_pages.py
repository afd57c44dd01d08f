"""A user's PDF: its form fields, its annotations, its fonts and its crop marks."""

from itertools import groupby
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from made_up_pictures import in_colour, pdf_bytes, with_crop_marks
from mazepress.errors import Invalid
from mazepress.graphics.pdf_page import faces_missing_from_pdf, trim_of
from mazepress.host.pictures import decode_picture

FILE = Path("art.pdf")
HIDDEN, PRINTS, NOT_ON_SCREEN = 2, 4, 32
FIELD = {"Subtype": Name.Widget, "FT": Name.Tx, "T": "who", "DA": "/Helv 20 Tf 0 g", "V": "Robin"}
COLOURS = {(255, 0, 0): "red", (0, 0, 255): "blue", (255, 255, 255): "white", (0, 0, 0): "black"}
PRESS = {"page": "6x9in", "printer": "kdp", "count": 20, "size": 5}


def has_ink(annotation, with_its_looks=True, in_a_form=True):
    pdf = pikepdf.new()
    page, annotation = pdf.add_blank_page(page_size=(200, 100)), Dictionary(Rect=[20, 20, 180, 60], **annotation)
    if with_its_looks:
        annotation.AP = Dictionary(N=pdf.make_stream(b"0 0 160 40 re f", BBox=[0, 0, 160, 40], Subtype=Name.Form))
    page.Annots = [pdf.make_indirect(annotation)]
    if in_a_form and annotation.Subtype == Name.Widget:
        pdf.Root.AcroForm = Dictionary(Fields=page.Annots)
    return bool((decode_picture(FILE, pdf_bytes(pdf), 200)[..., 3] > 127).any())


@pytest.mark.parametrize("annotation", [FIELD, {"Subtype": Name.Stamp}], ids=["field", "stamp"])
@pytest.mark.parametrize(
    ("flags", "prints"), [(PRINTS, True), (PRINTS | NOT_ON_SCREEN, True), (0, False), (PRINTS | HIDDEN, False)]
)
def test_only_what_a_viewer_prints_is_printed(annotation, flags, prints):
    assert has_ink(annotation | {"F": flags}) == prints


@pytest.mark.filterwarnings("ignore:This document has")
def test_a_field_prints_without_its_form_or_its_looks():
    assert has_ink(FIELD | {"F": PRINTS}, in_a_form=False)
    assert has_ink(FIELD | {"F": PRINTS}, with_its_looks=False)
    with pytest.raises(Invalid, match=r"Мария.*print it to a new PDF"):
        has_ink(FIELD | {"F": PRINTS, "V": "Мария"}, with_its_looks=False)


def test_a_face_that_the_file_does_not_hold_is_named():
    pdf = pikepdf.new()
    page = pdf.add_blank_page()
    fonts = {
        key: Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name(f"/{key}")) for key in ("Courier", "Lora")
    }
    page.Resources = Dictionary(Font=Dictionary(**fonts))
    page.Contents = pdf.make_stream(b"BT /Courier 9 Tf (a) Tj /Lora 9 Tf (b) Tj ET")
    assert faces_missing_from_pdf(FILE, pdf_bytes(pdf)) == ["Lora"]


def bands(line):
    """The colours along a line of pixels, each with its length. Single pixels are where two colours meet."""
    runs = ((name, len(list(run))) for name, run in groupby(COLOURS.get(tuple(pixel)) for pixel in line.tolist()))
    return [(name, pytest.approx(length, abs=2)) for name, length in runs if length > 2]


def expected(length, before, after):
    """Across a trim of that many points, with the bleeds given, at two pixels a point."""
    parts = [("blue", before), ("red", 9), ("white", length - 18), ("red", 9), ("blue", after)]
    return [(name, 2 * points) for name, points in parts if points]


@pytest.mark.parametrize(("rotate", "bleed"), [(0, 9), (90, 18), (180, 8.5)])
def test_a_page_lies_on_the_trim_and_bleeds_outward(make, tmp_path, rotate, bleed):
    with_crop_marks(432, 648, bleed, rotate).save(tmp_path / FILE)
    book = make(**PRESS, ink="premium-color", bleed=True, back_pages=[{"page": "art.pdf"}] * 2)
    last = book.manifest["pages"]
    pages = {number: in_colour(book.pdf, number, 2) for number in range(last - 2, last + 1)}
    own = {number: page for number, page in pages.items() if page[0, 400].tolist() == [0, 0, 255]}
    assert len(own) == 2
    for number, page in own.items():
        assert bands(page[600]) == (expected(432, 0, 9) if number % 2 else expected(432, 9, 0))
        assert bands(page[:, 400]) == expected(648, 9, 9)


def test_a_page_with_no_bleed_is_cut_at_the_trim(make, tmp_path):
    with_crop_marks(612, 792).save(tmp_path / FILE)
    book = make(size=5, layout="worksheet", ink="color", front_pages=[{"page": "art.pdf"}])
    assert bands(in_colour(book.pdf, 1, 2)[600]) == expected(612, 0, 0)


def test_art_with_no_bleed_has_its_edge_drawn_out(make, tmp_path):
    with_crop_marks(432, 648, bleed=0).save(tmp_path / FILE)
    book = make(page="6x9in", size=5, layout="worksheet", ink="color", bleed=True, front_pages=[{"page": "art.pdf"}])
    assert bands(in_colour(book.pdf, 1, 2)[:, 400]) == [("red", 36), ("white", 1260), ("red", 36)]


def test_a_page_of_another_trim_is_refused_in_inches(refusal, tmp_path):
    with_crop_marks(432, 648).save(tmp_path / FILE)
    message = refusal(size=5, front_pages=[{"page": "art.pdf"}])
    assert "6 x 9 in when trimmed" in message and "Make it 8.5 x 11 in" in message


def test_a_logo_or_a_shape_loses_its_marks_and_its_bleed():
    picture = decode_picture(FILE, pdf_bytes(with_crop_marks(100, 200)), 400)
    assert bands(picture[200, :, :3]) == expected(100, 0, 0)


def test_uneven_bleeds_turn_with_the_page():
    pdf = with_crop_marks(100, 200, rotate=90)
    pdf.pages[0].BleedBox = [39, 38, 243, 144]  # 1 to the left, 2 below, 3 to the right and 4 above
    assert trim_of(FILE, pdf_bytes(pdf)) == (100, 200, (2, 1, 4, 3))


@pytest.mark.parametrize(("side", "language"), [(612, "en"), (432, "en"), (432, "he")])
def test_a_front_cover_lies_on_the_trim(make, tmp_path, side, language):
    height = {612: 612, 432: 648}[side]
    with_crop_marks(side, height).save(tmp_path / FILE)
    book = make(**PRESS | {"page": f"{side}x{height}pt"}, language=language, cover={"front": "art.pdf"})
    cover = in_colour(book.folder / "book-cover.pdf", 1, 2)
    # A book in Hebrew has its front on the left.
    from_the_outer_edge = cover[:, :: 1 if language == "he" else -1][:, : 2 * (side + 9)]
    assert bands(from_the_outer_edge[600]) == expected(side, 9, 0)
    assert bands(from_the_outer_edge[:, 400]) == expected(height, 9, 9)
    book.assert_proved()


def test_a_whole_cover_lies_on_the_trim(make, refusal, tmp_path):
    """KDP's white paper takes 0.002252 in a page."""
    width = 2 * 432 + 28 * 0.002252 * 72
    with_crop_marks(width, 648, bleed=14).save(tmp_path / FILE)
    book = make(**PRESS, cover={"wrap": "art.pdf"}, back_pages=["blank", "blank"])
    cover = in_colour(book.folder / "book-cover.pdf", 1, 2)
    assert book.manifest["pages"] == 28 and bands(cover[600]) == expected(width, 9, 9)
    assert bands(cover[:, 1400]) == expected(648, 9, 9)
    assert "when trimmed" in refusal(**PRESS | {"count": 90}, cover={"wrap": "art.pdf"})
