import pypdfium2
from PIL import Image, ImageDraw

from support import page_texts

ABOUT = {"title": "About us", "text": "We make mazes.\n\n- One\n- Two", "image": "owl"}


def finished_page(folder, size=(2550, 3300), inset=300):
    picture = Image.new("L", size, 255)
    ImageDraw.Draw(picture).rectangle((inset, inset, size[0] - inset, size[1] - inset), fill=90)
    picture.save(folder / "page.png")
    return {"page": "page.png"}


def test_added_pages_stand_in_order_and_in_the_contents(make, tmp_path):
    book = make(
        printer="kdp",
        count=20,
        size=5,
        contents=True,
        cover=True,
        front_pages=["belongs-to", "blank", {"title": "Hello", "text": "Have fun."}],
        back_pages=["certificate", ABOUT, finished_page(tmp_path)],
    )
    texts = book.texts()
    about = next(number for number, text in enumerate(texts, 1) if text.startswith("About us"))
    assert texts[2:5] == ["This book belongs to", "", "Hello Have fun. 5"]
    assert texts[about - 2].startswith("Certificate") and "One Two" in texts[about - 1]
    assert "Hello 5" in texts[5] and f"About us {about}" in texts[5]
    book.assert_proved()


def test_check_misses_no_added_page(make):
    book = make(size=5, back_pages=["certificate", ABOUT])
    pdf = pypdfium2.PdfDocument(book.pdf.read_bytes())
    pdf.del_page(2)
    pdf.new_page(612, 792, 2)
    pdf.save(book.pdf)
    assert page_texts(book.pdf)[2] == "" and "back_pages" in book.check().stderr


def test_a_finished_page_must_suit_its_place(refusal, tmp_path):
    press = {"printer": "kdp", "count": 20, "size": 5}
    assert "8.5 x 11 in" in refusal(**press, back_pages=[finished_page(tmp_path, (3300, 3300))])
    assert "2550x3300" in refusal(**press, back_pages=[finished_page(tmp_path, (1275, 1650))])
    assert "bleed: yes" in refusal(**press, back_pages=[finished_page(tmp_path, inset=10)])
    assert "in a row" in refusal(**press, front_pages=["blank"] * 3)
    assert "alone" in refusal(back_pages=[finished_page(tmp_path) | {"title": "Both"}])
