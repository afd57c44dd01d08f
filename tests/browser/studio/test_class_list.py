"""The table of pupils, and the box for a spelling list."""

import zipfile

from playwright.sync_api import expect

from browser.studio.class_table import add_names, expect_names, names_box
from support import load, page_texts, write_config


def test_a_pasted_list_is_corrected_in_its_table_and_builds_alike_on_the_command_line(studio, tmp_path):
    studio.open(write_config(tmp_path, roster=["Ada Example"], headline="Go, {name}!", difficulty="beginner"))
    page = studio.page
    add_names(studio, "Teacher: Mrs Jones\nRed table\nAnn Lee, Easy\nBen Kya\nCy Fox EHCP\nDi Ek")
    expect_names(studio, "Ann Lee", "Ben Kya", "Cy Fox EHCP", "Di Ek")
    expect(page.get_by_label("Level for Ann Lee")).to_have_value("easy")
    studio.wait("refused")
    studio.button("Cy Fox").click()

    page.get_by_label("Name 1", exact=True).press("ArrowDown")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type('Ben "B" Kay, Jr')
    page.keyboard.press("Tab")
    page.keyboard.type("Benny")
    page.keyboard.press("Tab")
    page.keyboard.type("M")
    studio.button("Leave out Di Ek").press("Enter")
    studio.button("Bring back Red table").click()
    names_box(studio).press_sequentially("Zoë\n")
    expect_names(studio, "Red table", "Ann Lee", 'Ben "B" Kay, Jr', "Cy Fox", "Zoë")
    studio.wait()

    zipfile.ZipFile(saved := studio.download("Save project", tmp_path)).extractall("unpacked")
    pupils = load(next(tmp_path.glob("unpacked/*/*.yaml"))).collection.pupils
    assert [(one.name, one.word, one.level) for one in pupils] == [
        ("Red table", "Red", None),
        ("Ann Lee", "Ann", 1),
        ('Ben "B" Kay, Jr', "Benny", 2),
        ("Cy Fox", "Cy", None),
        ("Zoë", "Zoë", None),
    ]
    studio.open(saved)
    expect_names(studio, *(one.name for one in pupils))
    expect(studio.button("Bring back Di Ek")).to_be_visible()


def test_a_doubt_is_a_question_with_answers_to_click(studio, tmp_path):
    studio.open(write_config(tmp_path, roster=["Ann Lee"], size=4))
    add_names(studio, "Mia, Leo\nTom, Zoe")
    studio.button("Each is a pupil (Mia; Leo; Tom; …)").click()
    expect_names(studio, "Ann Lee", "Mia", "Leo", "Tom", "Zoe")
    studio.button("Clear the list").click()
    add_names(studio, "Kay\tBen\nFox\tCy")
    expect_names(studio, "Kay Ben", "Fox Cy")
    studio.button("Ben Kay; Cy Fox").click()
    expect_names(studio, "Ben Kay", "Cy Fox")
    expect(studio.page.locator(".question")).to_have_count(0)


def test_a_list_dropped_on_the_start_page_opens_a_class_set(studio, tmp_path):
    (tmp_path / "4b.csv").write_text("Name,Group\nAnn Lee,Beginner\n王小明，李娜,\n", "utf-8")
    studio.go_home()
    studio.drop(tmp_path / "4b.csv", on=studio.page.get_by_role("main"))
    expect_names(studio, "Ann Lee", "王小明", "李娜")
    expect(studio.page.get_by_label("Level for Ann Lee")).to_have_value("beginner")


def test_every_word_of_a_pasted_list_is_on_each_childs_three_sheets(studio, tmp_path):
    words = ["said", "they", "were", "none", "friend", "people", "school", "could", "because", "Wednesday"]
    studio.open(write_config(tmp_path, roster=["Ann Lee"], layout="worksheet", count=1, collect="TREASURE"))
    numbered = (f"{place}. {word}" for place, word in enumerate(words, 1))
    studio.field("collect").get_by_role("textbox").fill("\n".join(["Week 12", *numbered]))
    read = studio.page.get_by_role("region", name="The words read")
    expect(read.get_by_role("listitem")).to_have_text(words)
    expect(read).to_contain_text("Left out: Week 12")
    sheets = page_texts(studio.download_pages(tmp_path))
    assert len(sheets) == 3 and "Maze 10" in sheets[2]
