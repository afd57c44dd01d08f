"""The jobs of the start page, done as someone would who has read nothing."""

import json
import re
import zipfile

from PIL import Image
from playwright.sync_api import expect

from browser.studio.driving import SITE
from support import build, page_texts, write_config

JARGON = re.compile(json.loads((SITE.parents[1] / "studio/tests/plainWords.json").read_text())["jargon"], re.IGNORECASE)
ALL_WORDS = """() => {
    const marked = [...document.querySelectorAll("[title], [aria-label], [placeholder]")];
    const said = marked.flatMap(one => ["title", "aria-label", "placeholder"].map(name => one.getAttribute(name)));
    const hidden = [...document.querySelectorAll("option, [popover] button")].map(one => one.textContent);
    return [document.body.innerText, ...said, ...hidden].join("\\n");
}"""


def labelled(studio, label):
    return studio.page.get_by_label(label, exact=True)


def test_no_short_form_menu_or_dialog_has_a_word_that_only_we_know(new_visit, tmp_path):
    studio = new_visit(service_workers="block")  # with no other test's projects, whose titles would show

    def jargon():
        return [found[0] for found in JARGON.finditer(studio.page.evaluate(ALL_WORDS))]

    studio.go_home()
    tiles = studio.page.locator("button.product")
    assert tiles.count() == 11 and jargon() == []
    for place in range(tiles.count()):
        tiles.nth(place).click()
        studio.button("Cancel").click()  # the words are all there before the pages
        studio.page.locator("button.why").evaluate_all("all => all.forEach(one => one.click())")
        assert jargon() == [], place
        studio.go_home()

    studio.open(write_config(tmp_path, size=5, count=2))
    studio.download("Download PDF", tmp_path)
    labelled(studio, "How many mazes").fill("1")
    studio.wait()
    Image.new("L", (9, 9)).save("any.png")
    for opening in (studio.button("Rename or copy").click, lambda: studio.drop(tmp_path / "any.png")):
        opening()
        expect(studio.page.get_by_role("dialog")).to_be_visible()
        assert jargon() == []
        studio.button("Close").click()


def test_a_times_table_downloads_with_its_answer_and_takes_another_level_unasked(studio, tmp_path):
    studio.start("Times tables")
    studio.choose("7")
    first = studio.download("Download PDF", tmp_path / "first")
    sheet, answer = page_texts(first)
    assert "multiples of 7" in sheet and "Answer" in answer
    studio.wait_until_kept()

    studio.choose("Beginner")
    expect(studio.preview).to_contain_text("Your change gives new mazes")
    studio.choose("Easy")
    studio.button("New mazes").click()
    studio.button("Bring back the earlier ones").click()
    studio.wait_until_kept()
    assert studio.download("Download PDF", tmp_path / "again").read_bytes() == first.read_bytes()


def test_a_book_is_counted_renamed_downloaded_with_its_cover_and_copied(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5, cover="yes", sections=[{"title": "A", "count": 2}, {"title": "B"}]))
    labelled(studio, "How many mazes").fill("6")
    expect(studio.field("count")).to_contain_text("shared among the sections")
    expect(studio.page.locator(".section small")).to_have_text(["4 mazes", "2 mazes"])
    labelled(studio, "Text on the back").focus()
    expect(studio.preview.get_by_role("img", name="Cover, page 1")).to_be_visible()

    studio.button("Rename or copy").click()
    labelled(studio, "Name of this project").fill("For Gran")
    studio.page.keyboard.press("Enter")
    saved = studio.download("Download PDFs", tmp_path)
    assert saved.name == "for-gran-to-print.zip"
    assert zipfile.ZipFile(saved).namelist() == ["for-gran.pdf", "for-gran-cover.pdf"]

    studio.go_home()
    expect(studio.page.get_by_role("status")).to_be_empty()
    studio.button("Copy For Gran").click()
    expect(studio.page.get_by_role("heading", name="For Gran (copy)")).to_be_visible()
    studio.wait_until_kept()


def test_a_book_repeats_no_maze_of_several_saved_projects_or_of_its_own_past(studio, tmp_path):
    saved, earlier = [], set()
    for seed in (1, 2):
        config = write_config(tmp_path, f"book{seed}", size=3, count=2, seed=seed, algorithm="backtracker")
        earlier |= set(build(config).fingerprints)
        studio.open(config)
        saved.append(studio.download("Save project", tmp_path))
    studio.download("Download PDF", tmp_path)
    studio.give("Add a saved project", *saved)
    expect(studio.field("avoid").get_by_role("button", name="Remove")).to_have_count(2)
    zipfile.ZipFile(studio.download("Save project", tmp_path / "last")).extractall("unpacked")
    assert earlier.isdisjoint(build(tmp_path / "unpacked/book2/book2.yaml").fingerprints)


def test_three_files_added_at_once_get_three_questions(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5))
    pictures = [tmp_path / f"{grey}.png" for grey in (0, 100, 200)]
    for picture in pictures:
        Image.new("L", (9, 9), int(picture.stem)).save(picture)
    studio.drop(*pictures)
    for picture in pictures:
        studio.button("Nothing yet", studio.page.get_by_role("dialog", name=f"What is {picture.name} for?")).click()


def test_our_own_drawings_can_be_picked_and_mixes_and_lists_can_be_edited(studio, tmp_path):
    keys = {"algorithm": "growing-tree", "strategy": {"newest": 50, "random": 50}, "grid": ["square", "hex"]}
    studio.open(write_config(tmp_path, size=5, markers={"start": "bee", "finish": "flag"}, **keys))
    studio.unfold("Look of the mazes")
    studio.field("grid").get_by_label("Triangle").check()
    studio.field("markers.start").get_by_role("button", name="Change").click()
    labelled(studio, "Search the pictures").fill("triceratops")
    expect(studio.button("Triceratops").locator("img")).to_be_visible()
    studio.button("Triceratops").click()
    studio.unfold("More settings")
    studio.field("strategy.newest").get_by_role("textbox").fill("80")
    studio.wait()
    assert all(words in studio.yaml() for words in ("toon-triceratops", "newest: 80", "triangle"))
