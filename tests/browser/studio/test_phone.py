"""The studio on a phone, and the cropping of a photograph."""

import numpy as np
import pytest
import yaml
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from browser.fingers import Fingers
from browser.studio.conftest import Visit
from support import render, write_config


@pytest.fixture(scope="module")
def phone(browser, host):
    visit = Visit(browser, host.address, viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    yield visit
    visit.assert_stayed_home()
    visit.context.close()


def middle_of(control):
    box = control.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def test_the_page_comes_first_and_stays_in_sight_while_the_form_is_edited(phone, tmp_path):
    phone.open(write_config(tmp_path, count=1))
    phone.wait()
    for size in ({"width": 844, "height": 340}, {"width": 390, "height": 664}):
        phone.page.set_viewport_size(size)
        for part in (phone.first_page(), phone.button("Solve it here: maze 1")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= size["width"]

    phone.field("title").evaluate("field => field.scrollIntoView()")
    small = phone.button("See the page large").locator("img")
    expect(small).to_be_in_viewport(ratio=0.99)
    before = small.get_attribute("src")
    phone.page.get_by_label("Title", exact=True).fill("Another")
    expect(small).not_to_have_attribute("src", before)
    count = phone.page.get_by_label("How many mazes", exact=True)
    count.fill("x")
    phone.button("See the mistake").tap()
    expect(phone.preview.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    count.fill("1")
    count.scroll_into_view_if_needed()
    phone.button("Print or download").tap()
    expect(phone.first_page()).to_be_in_viewport(ratio=0.99)


def test_back_closes_the_viewer_at_the_page_in_view_and_keeps_the_line(phone, tmp_path):
    phone.open(write_config(tmp_path, count=2, difficulty="beginner", title_page="no"))
    phone.wait()
    page, address, viewer = phone.page, phone.page.url, phone.page.frame_locator("iframe")
    phone.button("Solve it here: maze 1").tap()
    expect(viewer.locator("#progress")).to_contain_text("Drag the blue dot")
    for key in ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"):
        if viewer.locator("#undo").is_disabled():
            page.keyboard.press(key)
    line = viewer.locator(".trail").get_attribute("d")
    viewer.get_by_role("button", name="Next").tap()
    expect(viewer.locator("#title")).to_contain_text("Maze 2")
    page.go_back()
    expect(page.locator("iframe")).to_have_count(0)
    assert page.url == address
    expect(phone.button("Open Page 2")).to_be_in_viewport(ratio=0.99)

    phone.button("Solve it here: maze 1").tap()
    expect(viewer.locator(".trail")).to_have_attribute("d", line)
    expect(viewer.locator("#undo")).to_be_enabled()
    viewer.get_by_role("button", name="Close").tap()
    page.wait_for_function("() => history.state === null")
    page.go_back()
    expect(phone.preview).to_have_count(0)


def test_a_sideways_photograph_is_cropped_by_finger_mouse_and_keys(phone, tmp_path):
    upright = Image.new("L", (600, 800), 255)
    ImageDraw.Draw(upright).rectangle((0, 0, 300, 200), 0)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    upright.rotate(90, expand=True).save(tmp_path / "me.jpg", exif=exif)
    phone.open(write_config(tmp_path, photo="me.jpg", size=30, count=1), tmp_path / "me.jpg")
    phone.wait()
    page, fingers = phone.page, Fingers(phone.page)

    phone.button("Crop the photograph").tap()
    corner = phone.button("The bottom right corner")
    expect(corner).to_be_visible()
    shown = page.locator(".photograph img").bounding_box()
    size = np.array([shown["width"], shown["height"]])
    assert size[0] / size[1] == pytest.approx(3 / 4, abs=0.01)
    fingers.stroke(np.linspace(middle_of(corner), middle_of(corner) - size * 0.75, 4))
    middle = middle_of(phone.button("Move the frame"))
    fingers.pinch(middle - 15, middle + 15, 2)
    page.mouse.move(*middle)
    page.mouse.down()
    page.mouse.move(*(middle + size * (0.1, -0.2)))
    page.mouse.up()
    phone.button("Move the frame").press("Shift+ArrowLeft")
    phone.button("Use this part").tap()
    phone.wait()
    assert yaml.safe_load(phone.yaml())["photo"] == {
        "file": "me.jpg",
        "crop": pytest.approx([0, 0, 0.5, 0.5], abs=0.04),
    }
    # That quarter is black above and white below.
    ink = 255 - render(phone.download_pages(tmp_path), 1, 1).astype(float)
    rows = len(ink) // 10
    assert ink[3 * rows : 4 * rows].mean() > 1.5 * ink[7 * rows : 8 * rows].mean()

    phone.button("Change the crop").tap()
    phone.button("Whole picture").tap()
    page.go_back()
    phone.button("Change the crop").tap()
    phone.button("Whole picture").tap()
    phone.button("Use this part").tap()
    assert yaml.safe_load(phone.yaml())["photo"] == "me.jpg"
