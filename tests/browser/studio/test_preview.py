"""Long builds, and the viewer."""

from playwright.sync_api import expect

from support import build, page_texts, render, write_config


def test_a_long_book_shows_its_first_pages_first_and_can_be_cancelled(studio, tmp_path):
    studio.open(write_config(tmp_path, count=9000, difficulty="expert", title_page="no", size=70, page="a3"))
    expect(studio.first_page()).to_be_visible()
    expect(studio.page.get_by_role("progressbar")).to_be_visible()
    studio.button("Cancel").click()
    studio.wait("cancelled")
    # Python would be busy for an hour if the build had gone on.
    studio.page.get_by_label("How many mazes", exact=True).fill("1")
    studio.wait()
    expect(studio.preview.get_by_role("status")).to_have_text("1 maze on 2 pages")


def test_new_mazes_change_the_maze_and_nothing_else(studio, tmp_path):
    studio.start("Worksheet")
    before = studio.download("Download PDF", tmp_path / "before")
    studio.button("New mazes").click()
    after = studio.download("Download PDF", tmp_path / "after")
    assert (render(before, 1, 1) != render(after, 1, 1)).any()
    assert sorted(page_texts(before)[0].split()) == sorted(page_texts(after)[0].split())


def test_what_the_command_line_would_warn_of_stands_above_the_pages(studio, tmp_path):
    studio.open(write_config(tmp_path, roster=["Maximiliana"], shape={"text": "{name}"}, page="a5"))
    expect(studio.preview).to_contain_text("too narrow for a young child, for: Maximiliana")


def test_a_page_opens_in_the_viewer_where_its_maze_can_be_replaced(studio, tmp_path):
    studio.open(config := write_config(tmp_path, count=2, difficulty="easy"))
    before = build(config).pdf
    studio.button("Open Page 2").click()
    viewer = studio.page.frame_locator("iframe")
    expect(viewer.locator("#title")).to_contain_text("2")
    studio.page.keyboard.press("Escape")
    expect(studio.button("Open Page 2")).to_be_focused()

    studio.button("Open Page 2").click()
    viewer.get_by_role("link", name="Maze 2").or_(viewer.get_by_role("button", name="Maze 2")).first.click()
    viewer.get_by_role("button", name="Harder").click()
    studio.wait_until_kept()
    expect(viewer.locator("#title")).to_contain_text("Maze 2")
    viewer.get_by_role("button", name="Close").click()
    after = studio.download("Download PDF", tmp_path / "after")
    assert [(render(before, n, 1) == render(after, n, 1)).all() for n in (1, 2)] == [True, False]
