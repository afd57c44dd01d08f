"""The browser's own Print, and its own list of files to choose from."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from browser.webkit import ink_boxes
from support import build, page_texts, write_config

PAGES_ARE_DRAWN = """() => {
    dispatchEvent(new Event("beforeprint"));
    const isReady = Boolean(document.querySelector("#printout img"));
    dispatchEvent(new Event("afterprint"));
    return isReady;
}"""
TOUCH_POINTS = "count => Object.defineProperty(navigator, 'maxTouchPoints', {value: count, configurable: true})"


def printed(studio, folder):
    studio.page.pdf(path=folder / "printed.pdf", prefer_css_page_size=True)
    return folder / "printed.pdf"


def test_print_gives_the_pages_on_their_own_paper_and_never_the_form_or_older_pages(studio, tmp_path):
    config = write_config(tmp_path, count=2, size=8, page="a5", layout="worksheet")
    studio.open(config)
    studio.page.wait_for_function(PAGES_ARE_DRAWN, polling=100)
    found = printed(studio, tmp_path)
    assert [page.get_size() for page in pypdfium2.PdfDocument(found)] == [pytest.approx((419.5, 595.3), abs=1)] * 2
    assert ink_boxes(found) == pytest.approx(ink_boxes(build(config).pdf), abs=1.5)

    studio.type_yaml("margin: wide")
    studio.wait("refused")
    (text,) = page_texts(printed(studio, tmp_path))
    assert " ".join(text.split()) == "The pages were not ready. Go back to the studio, and press its Print button."


@pytest.mark.parametrize(("touch_points", "filters"), [(5, False), (0, True)])
def test_a_tablet_is_offered_every_file_and_a_wrong_one_is_explained(studio, tmp_path, touch_points, filters):
    """iOS greys out a file whose suffix it does not know, such as .lock or .jfif, wherever `accept` is set."""
    studio.page.evaluate(TOUCH_POINTS, touch_points)
    studio.start("Poster")
    studio.page.get_by_role("button", name="Change").first.click()
    picker = studio.page.get_by_role("dialog").locator("input[type=file]")
    expect(picker).to_be_attached()
    assert bool(studio.page.locator("input[type=file][accept]").count()) == filters
    (tmp_path / "notes.docx").write_bytes(b"words")
    picker.set_input_files(tmp_path / "notes.docx")
    expect(studio.page.get_by_text("notes.docx cannot be used here. Save it as one of these: .png")).to_be_attached()
