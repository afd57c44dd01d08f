"""What stays on the device, and what works without a network, a mouse or sight."""

import json

from playwright.sync_api import expect

from browser.studio.class_table import add_names, expect_names
from browser.studio.driving import SITE
from browser.studio.stored import ALL_THAT_IS_STORED, stored_after
from support import page_texts, write_config

AXE = SITE.parents[1] / "studio/node_modules/axe-core/axe.min.js"


def test_names_are_stored_only_while_the_user_asks_for_it(studio, tmp_path):
    studio.start("Class set")
    add_names(studio, "Quentin Typed")
    assert "Quentin" not in stored_after(studio, "First")
    studio.page.get_by_label("Keep the names on this device").check()
    assert "Quentin Typed" in stored_after(studio, "Second")
    studio.page.get_by_label("Keep the names on this device").uncheck()
    assert "Quentin" not in stored_after(studio, "Third")

    (tmp_path / "class.csv").write_text("Name\nQuentin Dropped\n")
    studio.drop(tmp_path / "class.csv")
    expect_names(studio, "Quentin Dropped")
    assert "Quentin" not in stored_after(studio, "Fourth")

    studio.type_yaml("title: [broken\nroster: [Quentin Broken]\n")
    studio.wait("refused")
    assert "Quentin" not in studio.page.evaluate(ALL_THAT_IS_STORED)

    write_config(tmp_path, "base", roster=["Quentin Inherited"], shape={"text": "{name}"}, orientation="landscape")
    studio.open(write_config(tmp_path, extends="base.yaml"), tmp_path / "base.yaml")
    studio.download("Download PDF", tmp_path)
    studio.wait_until_kept()
    stored = stored_after(studio, "Fifth")
    assert "Quentin" not in stored
    (project,) = (json.loads(line) for line in stored.splitlines() if "Fifth" in line)
    assert project["lock"] == "", "its walls spell the name"


def test_after_one_visit_it_works_offline_and_work_survives_a_reload(new_visit, tmp_path):
    studio = new_visit()
    studio.start("Class set")
    add_names(studio, "Quentin Typed")
    studio.choose("Beginner")
    stored_after(studio, "Kept")
    studio.page.wait_for_function("() => navigator.serviceWorker.controller")
    host = studio.host
    assert {method for method, _, _ in host.asked} == {"GET"}
    assert [path for _, path, status in host.asked if status >= 400 or "?" in path or "cjk" in path] == []
    host.shutdown()
    host.server_close()

    studio.page.reload()
    studio.wait()
    expect(studio.page.get_by_label("Title", exact=True)).to_have_value("Kept")
    expect(studio.page.get_by_role("radio", name="Beginner")).to_be_checked()
    expect(studio.field("roster")).to_contain_text("names were not kept on this device")
    add_names(studio, "王小明")
    expect(studio.page.get_by_role("alert")).to_contain_text("not on this device yet. Go online")
    studio.button("Clear the list").click()
    add_names(studio, "محمد علي\nAnn Lee")
    studio.choose("Ocean")
    assert "Ann Lee" in page_texts(studio.download("Download PDF", tmp_path))[1]
    studio.button("Check").click()
    expect(studio.page.get_by_role("dialog", name="The check passed")).to_be_visible()


def faults(studio):
    studio.page.evaluate(AXE.read_text("utf-8"))
    found = studio.page.evaluate("axe.run({iframes: false}).then(result => result.violations)")
    return json.dumps([(one["id"], [node["html"] for node in one["nodes"][:3]]) for one in found]) if found else ""


def test_every_screen_passes_axe(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5, cover="yes", roster=["Ann Lee"], sections=[{"follow": {"makes": 10}}]))
    studio.wait()
    while (closed := studio.page.locator("details:not([open]) > summary")).count():
        closed.first.click()
        studio.page.evaluate("new Promise(requestAnimationFrame)")
    studio.page.get_by_label("Margin", exact=True).fill("wide")
    studio.wait("refused")
    assert faults(studio) == ""
    studio.show_text()
    assert faults(studio) == ""
    studio.start("Poster")
    studio.page.get_by_role("button", name="Change").click()
    assert faults(studio) == ""
    studio.page.keyboard.press("Escape")
    studio.button("More downloads").click()
    assert faults(studio) == ""
    studio.button("Check").click()
    expect(studio.page.get_by_role("dialog")).to_be_visible()
    assert faults(studio) == ""
    studio.page.keyboard.press("Escape")
    studio.go_home()
    expect(studio.page.get_by_text("Your work on this device")).to_be_visible()
    assert faults(studio) == ""


def test_a_worksheet_is_made_by_keyboard_alone(studio, tmp_path):
    keyboard = studio.page.keyboard

    def tab_to(target):
        for _ in range(60):
            keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"Tab does not reach {target}")

    studio.go_home()
    tab_to(studio.page.get_by_role("button", name="One maze for the whole class"))
    keyboard.press("Enter")
    tab_to(studio.page.get_by_label("Title", exact=True))
    keyboard.type("By keys")
    tab_to(studio.page.get_by_role("radio", name="Medium"))
    keyboard.press("ArrowLeft")
    tab_to(studio.button("Download PDF"))
    with studio.page.expect_download() as started:
        keyboard.press("Enter")
    text, _answer = page_texts(started.value.path())
    assert "By keys" in text and "Easy" in text


def test_on_a_tablet_all_fits_and_works_by_touch(new_visit):
    studio = new_visit(viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True, locale="en-GB")
    studio.page.get_by_role("button", name="One maze for the whole class").tap()
    studio.page.get_by_role("radio", name="Farm").tap()
    studio.wait()
    expect(studio.page.get_by_label("Paper size", exact=True)).to_have_value("a4")
    for part in (studio.first_page(), studio.button("Download PDF"), studio.page.get_by_label("Title", exact=True)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert studio.button("Download PDF").bounding_box()["height"] >= 44
    assert studio.page.evaluate(
        "[...document.querySelectorAll('html, .settings')].every(e => e.scrollWidth <= e.clientWidth)"
    )
