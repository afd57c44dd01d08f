"""The form, the YAML beside it, and mistakes in either."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from browser.studio.class_table import add_names
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.cover import COVER_KEYS
from support import page_texts, write_config

MARKUP = """<img src=x onerror="document.title='run'"></script> & {a: [b]}? #1 \\n '../*'"""


def settings(studio):
    return yaml.load(studio.yaml(), yaml.BaseLoader)


def test_the_form_and_the_yaml_keep_in_step(studio, tmp_path):
    studio.start("Worksheet")
    studio.page.get_by_label("Title", exact=True).fill("Friday: fun #1")
    studio.choose("Hard")
    studio.choose("Space")
    studio.page.get_by_label("Paper size", exact=True).select_option("a5")
    wanted = {"title": "Friday: fun #1", "difficulty": "hard", "theme": "space", "page": "a5"}
    assert settings(studio).items() >= wanted.items()
    assert "# more sheets, each with a new maze" in studio.yaml()

    studio.type_yaml("Title: Typed\nlayout: worksheet\nDifficulty: Beginner  # to start with\ncount: 2\n")
    studio.choose("Form")
    expect(studio.page.get_by_label("Title", exact=True)).to_have_value("Typed")
    expect(studio.page.get_by_role("radio", name="Beginner")).to_be_checked()
    studio.choose("Easy")
    assert "Difficulty: easy # to start with" in studio.yaml()
    pages = page_texts(studio.download_pages(tmp_path))
    assert len(pages) == 2 and "Typed" in pages[0] and "Easy" in pages[0]


def test_every_key_has_a_field_with_the_key_tables_help(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5, cover="yes"))
    while (closed := studio.page.locator("details:not([open]) > summary")).count():
        closed.first.click()
        studio.page.evaluate("new Promise(requestAnimationFrame)")
    shown = set(studio.page.locator("[data-key]").evaluate_all("all => all.map(one => one.dataset.key)"))
    kinds = set(
        studio.page.get_by_label("Kind of puzzle").locator("option").evaluate_all("all => all.map(o => o.value)")
    )
    assert set(TOP_KEYS) - {key.split(".")[0] for key in shown} - kinds == set()
    assert {f"cover.{key}" for key in COVER_KEYS} <= shown
    studio.button("Help: Leave the backs blank").click()
    expect(studio.field("single_sided")).to_contain_text(TOP_KEYS["single_sided"].help)


def test_a_mistake_stands_at_its_field_and_the_last_pages_stay(studio):
    studio.start("Worksheet")
    drawing = studio.first_page().get_attribute("src")
    count = studio.page.get_by_label("How many mazes", exact=True)
    count.fill("lots")
    studio.wait("refused")
    expect(count).to_have_attribute("aria-invalid", "true")
    expect(count).to_have_accessible_description(re.compile("lots.*Write"))
    expect(studio.first_page()).to_have_attribute("src", drawing)
    studio.button("Download PDF").click()
    expect(studio.page.get_by_text("The pages are out of date")).to_be_visible()
    studio.button("Show me").click()
    expect(count).to_be_focused()
    studio.button("Undo").click()
    studio.wait()
    expect(count).to_have_value("1")


def test_a_mistake_in_a_folded_field_unfolds_it_and_broken_yaml_names_its_line(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5, sections=[{"title": "A"}, {"title": "B", "braid": "much"}]))
    studio.wait("refused")
    expect(studio.field("sections[2].braid")).to_contain_text("much")
    studio.type_yaml("title: Fine\nsubtitle: a: b\n")
    expect(studio.page.get_by_role("alert")).to_contain_text("Line 2: This value has a colon. Put it in quotes")
    studio.choose("Form")
    expect(studio.button("Go to the text")).to_be_visible()


def test_sections_are_added_moved_and_removed(studio, tmp_path):
    (tmp_path / "book.yaml").write_text(
        "title: Parts\nsize: 5\nsections:\n  - {title: One, grid: &cells hex}\n  - {title: Two, grid: *cells}\n"
    )
    studio.open(tmp_path / "book.yaml")
    studio.button("Add a section").click()
    studio.field("sections[3].title").get_by_role("textbox").fill("Three?")
    studio.field("sections[3].count").get_by_role("textbox").fill("2")
    for _ in range(2):
        studio.button("Move up: Three?").press("Enter")
    expect(studio.button("Move up: Three?")).to_be_focused()
    studio.button("Remove: One").click()
    assert settings(studio)["sections"] == [{"title": "Three?", "count": "2"}, {"title": "Two", "grid": "hex"}]
    pages = page_texts(studio.download("Download PDF", tmp_path))
    assert ["Three?" in page for page in pages[:3]] == [True, True, False] and "Two" in pages[2]


def test_a_page_of_ones_own_is_added(studio, tmp_path):
    studio.open(write_config(tmp_path, size=5))
    studio.button("Write a page", studio.field("back_pages")).click()
    studio.field("back_pages[1].text").get_by_role("textbox").fill("Thank you!\n\n- Well done: you")
    studio.field("back_pages").get_by_label("Certificate").check()
    pages = page_texts(studio.download("Download PDF", tmp_path))
    assert len(pages) == 4 and "Thank you!" in pages[2] and "Well done: you" in pages[2]


def test_a_picture_is_chosen_by_sight(studio):
    studio.start("Worksheet")
    studio.unfold("Look of the mazes")
    studio.choose("Any two pictures")
    studio.field("markers.start").get_by_role("button", name="Change").click()
    studio.page.get_by_label("Search the pictures").fill("t rex")
    studio.button("T rex").last.click()  # the line drawing, which follows our own
    studio.wait()
    assert settings(studio)["markers"]["start"] == "t-rex"


def test_every_logic_maze_builds_as_offered(studio, tmp_path):
    studio.open(write_config(tmp_path, layout="worksheet"))
    studio.wait()
    studio.page.get_by_label("Kind of puzzle").select_option("logic")
    for rule, word in (("keys", "gate"), ("one-way", "arrow"), ("jumps", "Jump"), ("floors", "Stairs")):
        studio.page.get_by_label("The rule", exact=True).select_option(rule)
        studio.wait()
        assert word in page_texts(studio.download("Download PDF", tmp_path))[0]


def test_every_kind_of_puzzle_and_every_rule_builds_as_offered(studio, tmp_path):
    studio.open(write_config(tmp_path, layout="worksheet", style="rounded", page="a5"))
    studio.wait()
    menu = studio.page.get_by_label("Kind of puzzle")
    for kind in ("hidden", "photo", "collect", "follow"):
        menu.select_option(kind)
        studio.wait()
        assert settings(studio).keys() & {"hidden", "photo", "collect", "follow"} == {kind}
    rules = studio.page.get_by_label("Step only on", exact=True)
    for place in reversed(range(rules.locator("option").count())):
        rules.select_option(index=place)
        studio.wait()
    studio.page.get_by_label("Multiples of", exact=True).fill("7")
    assert "multiples of 7" in page_texts(studio.download("Download PDF", tmp_path))[0]


def test_a_new_level_gives_new_mazes_to_that_section_alone(studio, tmp_path):
    sections = [{"title": "One", "difficulty": "beginner"}, {"title": "Two", "difficulty": "beginner"}]
    studio.open(write_config(tmp_path, sections=sections))
    studio.button("Replace maze 1").click()
    studio.wait_until_kept()
    replaced = page_texts(studio.download("Download PDF", tmp_path))
    drawing = studio.first_page().evaluate("img => fetch(img.src).then(reply => reply.text())")
    studio.unfold("Two")
    studio.choose("Easy", studio.field("sections[2].difficulty"))
    expect(studio.preview).to_contain_text("Your change gives new mazes in section 2.")
    unlocked = page_texts(studio.download("Download PDF", tmp_path))
    assert "Beginner" in replaced[1] and "Easy" in unlocked[1]
    assert studio.first_page().evaluate("img => fetch(img.src).then(reply => reply.text())") == drawing


def test_the_users_text_stays_text(studio, tmp_path):
    studio.start("Class set")
    studio.page.get_by_label("Title", exact=True).fill(MARKUP)
    add_names(studio, "Ann <b>Lee</b>\nBo & Co")
    expect(studio.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(studio.page.get_by_role("region", name="The class")).to_contain_text('Left out "<b>"')
    assert settings(studio)["title"] == MARKUP
    pdf = studio.download("Download PDF", tmp_path)
    assert re.fullmatch(r"[\w-]+\.pdf", pdf.name)
    assert MARKUP in page_texts(pdf)[0] and "Bo & Co" in page_texts(pdf)[1]
    studio.button("Open Page 1").click()
    viewer = studio.page.frame_locator("iframe")
    viewer.get_by_role("button", name="Close").click()
    studio.go_home()
    expect(studio.page.get_by_role("link", name=MARKUP)).to_be_visible()
    assert studio.page.locator('img[src="x"], b').count() == 0 and studio.page.title() == "mazepress studio"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("book.zip", b"PK broken", "book.zip is damaged"),
        ("letter.docx", b"", "There is no project in that"),
        ("latin.yaml", "title: Caf\xe9".encode("latin-1"), "Some letters of latin.yaml cannot be read"),
    ],
)
def test_what_is_no_project_is_refused(studio, tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    studio.go_home()
    studio.drop(tmp_path / name, on=studio.page.get_by_role("main"))
    expect(studio.page.get_by_role("status")).to_contain_text(message)
