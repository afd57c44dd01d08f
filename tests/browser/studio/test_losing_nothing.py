"""Nothing that the user gave or locked is lost: not to another tab, a file's name, a control or Back."""

import base64
import json
import zipfile
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from browser.studio.class_table import add_names
from browser.studio.driving import Studio
from browser.studio.stored import ALL_THAT_IS_STORED, stored_after
from support import build, page_texts, render, write_config

PUT_RECORD = """async record => {
    const settled = request => new Promise(done => { request.onsuccess = () => done(request.result) });
    const database = await settled(indexedDB.open("mazepress-studio"));
    const store = database.transaction("projects", "readwrite").objectStore("projects");
    for (const [name, file] of Object.entries(record.files)) {
        const {bytes = file, key, type} = file;
        record.files[name] = key ? {key, type} : new Blob([Uint8Array.fromBase64(bytes)]);
        if (key) store.put(Uint8Array.fromBase64(bytes).buffer, [record.id, key]);
    }
    await settled(store.put(record, record.id));
}"""
"""Release 0.2.0 stored each file in its project's record. Later ones store it apart, under a key."""
HEARS_NO_OTHER_TAB = 'Object.defineProperty(BroadcastChannel.prototype, "onmessage", {set() {}})'


@pytest.fixture
def second_tab(studio):
    """Opens the same address again. A tab that is asleep hears nothing of the other's edits."""
    pages = []

    def opened(is_asleep=False):
        pages.append(studio.context.new_page())
        if is_asleep:
            pages[-1].add_init_script(HEARS_NO_OTHER_TAB)
        pages[-1].on("dialog", lambda question: question.accept())
        pages[-1].goto(studio.page.url)
        return Studio(pages[-1])

    yield opened
    for page in pages:
        page.close()


def labelled(studio, label):
    return studio.page.get_by_label(label, exact=True)


def settings(studio):
    return yaml.load(studio.yaml(), yaml.BaseLoader)


def fingerprints(studio, folder):
    with zipfile.ZipFile(studio.download_other("Everything", folder)) as archive:
        (manifest,) = (name for name in archive.namelist() if name.endswith("/manifest.json"))
        return [maze["fingerprint"] for maze in json.loads(archive.read(manifest))["mazes"]]


def replace_maze(studio, number):
    studio.button(f"Replace maze {number}").click()
    studio.wait_until_kept()


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_lock_made_in_one_tab_outlives_an_edit_and_an_undo_in_another(studio, second_tab, tmp_path, is_asleep):
    studio.open(write_config(tmp_path, size=5, count=2, seed=1))
    other = second_tab(is_asleep)
    stored_after(other, "Before the lock")
    expect(labelled(studio, "Title")).to_have_value("Before the lock")
    replace_maze(studio, 2)
    locked = fingerprints(studio, tmp_path)
    stored_after(other, "After the lock")
    other.button("Undo").click()
    expect(labelled(studio, "Title")).to_have_value("Before the lock")
    other.page.close()
    studio.page.reload()
    assert fingerprints(studio, tmp_path) == locked


def test_two_tabs_that_change_one_thing_keep_both_versions(studio, second_tab, tmp_path):
    studio.open(write_config(tmp_path, size=5))
    other = second_tab(is_asleep=True)
    expect(other.preview).to_be_visible()
    stored_after(studio, "Clashing one")
    labelled(other, "Title").fill("Clashing two")
    expect(other.page.get_by_text("Both versions are kept")).to_be_visible()
    stored_after(other, "Clashing two")
    assert other.page.url != studio.page.url
    studio.go_home()
    expect(studio.page.get_by_role("link", name="Clashing")).to_contain_text(["Second version", "Clashing one"])


def test_a_box_with_the_cursor_in_it_shows_another_tabs_lines(studio, second_tab, tmp_path):
    studio.open(write_config(tmp_path, size=8, collect="CAT", roster=["Ann Lee"]))
    labelled(studio, "Keep the names on this device").check()
    stored_after(studio, "Two boxes")
    other = second_tab()
    for label, lines in {"Your words": "CAT\nDOG", "Name 1": "Bo Chan"}.items():
        here, there = (tab.page.get_by_label(label, exact=True) for tab in (studio, other))
        here.focus()
        there.fill(lines)
        expect(here).to_have_value(lines)


def test_a_deleted_project_stays_deleted(studio, second_tab):
    studio.start("Class set")
    add_names(studio, "Quincy Deleted")
    labelled(studio, "Keep the names on this device").check()
    assert "Quincy" in stored_after(studio, "Doomed")
    other = second_tab(is_asleep=True)
    expect(other.preview).to_be_visible()
    studio.go_home()
    studio.button("Delete Doomed").click()
    expect(studio.button("Delete Doomed")).to_have_count(0)

    studio.page.go_back()
    expect(studio.page.get_by_text("That project is not on this device")).to_be_visible()
    labelled(other, "Title").fill("Doomed still")
    expect(other.page.get_by_text("This project was deleted")).to_be_visible()
    stored = studio.page.evaluate(ALL_THAT_IS_STORED)
    assert "Quincy" not in stored and "Doomed" not in stored

    other.button("Keep it after all").click()
    studio.button("Delete Doomed still").click()
    expect(studio.button("Delete Doomed still")).to_have_count(0)


def test_two_files_of_one_name_are_both_asked_about_and_both_printed(studio, tmp_path):
    pictures = [tmp_path / folder / "1.png" for folder in ("dark", "light")]
    for picture, grey in zip(pictures, (40, 180), strict=True):
        picture.parent.mkdir()
        Image.new("L", (850, 1100), grey).save(picture)
    studio.open(write_config(tmp_path, size=5, answers="none"))
    studio.drop(*pictures)
    studio.button("A finished page at the front").click()
    studio.button("A finished page at the back").click()
    pdf = studio.download("Download PDF", tmp_path)
    middles = [render(pdf, number, 0.1)[40, 30] for number in (1, len(page_texts(pdf)))]
    assert middles == pytest.approx([40, 180], abs=3)


def test_a_second_font_and_an_unticked_cover_keep_what_was_there(studio, tmp_path):
    for name in ("text.ttf", "headings.ttf"):
        (tmp_path / name).write_bytes((files("fontpkg_fredoka") / "files/Fredoka[wdth,wght].ttf").read_bytes())
    studio.open(write_config(tmp_path, size=5, cover={"blurb": "Words for the back"}))
    for name, use in {"text.ttf": "All the text", "headings.ttf": "The headings"}.items():
        studio.drop(tmp_path / name)
        studio.button(use).click()
    assert settings(studio)["font"] == {"body": "text.ttf", "headings": "headings.ttf"}
    studio.unfold("Words")
    expect(studio.field("font.body").get_by_role("combobox")).to_have_value("text.ttf")

    labelled(studio, "Make a cover").uncheck()
    studio.open(studio.download("Save project", tmp_path))
    labelled(studio, "Make a cover").check()
    expect(labelled(studio, "Text on the back")).to_have_value("Words for the back")


def test_a_locked_picture_book_keeps_its_mazes_through_any_edit_of_its_sections(studio, tmp_path):
    studio.open(write_config(tmp_path, theme="farm", count=2, size=6, grid="square", shape="none", seed=1))
    replace_maze(studio, 2)
    locked = fingerprints(studio, tmp_path)
    studio.button("Add a section").click()
    studio.field("sections[2].count").get_by_role("textbox").fill("2")
    assert fingerprints(studio, tmp_path)[:2] == locked

    studio.unfold("Section 1")
    studio.field("sections[1].title").get_by_role("textbox").fill("The first part")
    studio.button("Move down: The first part").click()
    assert fingerprints(studio, tmp_path)[2:] == locked
    studio.page.reload()
    assert fingerprints(studio, tmp_path)[2:] == locked

    zipfile.ZipFile(studio.download("Save project", tmp_path)).extractall("unpacked")
    built = build(tmp_path / "unpacked/book/book.yaml")
    assert [maze["fingerprint"] for maze in built.manifest["mazes"]][2:] == locked


@pytest.mark.parametrize("way", ["stored", "saved"])
@pytest.mark.parametrize("release", ["0.2.0", "0.3.0"])
def test_a_project_of_each_release_opens_whole(studio, tmp_path, release, way):
    """That release's studio made all three files, from one class set with a replaced maze."""
    frozen = Path(__file__).with_name(f"from-{release}")
    record = json.loads((frozen / "stored.json").read_text("utf-8"))
    if way == "stored":
        studio.go_home()
        studio.page.evaluate(PUT_RECORD, record)
        studio.page.goto(f"{studio.address}#{record['id']}")
    else:
        studio.open(frozen / "saved.zip")
    studio.wait_until_kept()
    assert studio.yaml() == record["config"]
    assert fingerprints(studio, tmp_path) == (frozen / "fingerprints.txt").read_text().split()
    assert "Zoë Frozen" in page_texts(studio.download_pages(tmp_path))[-1]

    stored_after(studio, f"Edited after it was {way} by {release}")
    with zipfile.ZipFile(studio.download("Save project", tmp_path)) as archive:
        saved = {Path(name).name: archive.read(name) for name in archive.namelist()}
    for name, file in record["files"].items():
        assert saved[name] == base64.b64decode(file if release == "0.2.0" else file["bytes"])
    assert record["lock"].encode() in saved.values()
