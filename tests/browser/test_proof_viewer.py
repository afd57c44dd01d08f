"""The viewer: opening, turning, closing, the focus, and the command."""

import shlex

import pytest
from playwright.sync_api import expect

from support import run

FOCUS_IS_IN_THE_VIEWER = "viewer.contains(document.activeElement) && document.activeElement.checkVisibility()"
ANSWER_INK = '#paper [stroke="#787878"]'


def test_any_page_opens_large_with_previous_and_next(open_proof, sampler):
    page, count = open_proof(sampler), sampler.manifest["pages"]
    page.click("#cover-1")
    expect(page.locator("#title")).to_have_text("Cover")
    assert page.locator("#paper").bounding_box()["width"] > 1100
    page.click("#next")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("PageDown")
    page.click("#previous")
    expect(page.locator("#title")).to_have_text(f"Page 2 of {count}")
    whole = page.locator("#paper").bounding_box()
    assert whole["height"] > 780 and whole["y"] + whole["height"] <= 900
    page.keyboard.press("+")
    assert page.locator("#paper").bounding_box()["height"] > 1.3 * whole["height"]

    page.click("#whole")
    assert page.locator("#paper").bounding_box() == whole


def test_in_a_low_window_a_page_opens_at_its_printed_size(open_proof, sampler):
    page = open_proof(sampler, "page=book-2", size=(1366, 620))
    assert page.locator("#paper").bounding_box()["width"] == pytest.approx(8.5 * 96, abs=1)


def test_an_answer_opens_solved_and_a_puzzle_unsolved(open_proof, sampler):
    page, maze = open_proof(sampler), sampler.mazes[1]
    page.click(f"#book-{maze['answer']['page']}")
    page.get_by_role("button", name="Open maze 2").click()
    expect(page.locator("#title")).to_have_text("Maze 2 of 10")
    assert page.locator(ANSWER_INK).count() == 1 and page.evaluate(FOCUS_IS_IN_THE_VIEWER)
    page.locator("#page-links").get_by_text(f"Page {maze['puzzle']['page']}", exact=True).click()
    assert page.evaluate(FOCUS_IS_IN_THE_VIEWER)
    page.get_by_role("button", name="Open maze 2").click()
    assert page.locator(ANSWER_INK).count() == 0 and page.locator("#paper [aria-label=Start]").count() == 1
    page.get_by_role("button", name="Walls only").click()
    assert page.locator("#paper [aria-label]").count() == 0


def test_back_escape_and_close_keep_the_place(open_proof, sampler):
    page = open_proof(sampler, size=(900, 600))
    page.locator("#book-8").scroll_into_view_if_needed()
    place, address = page.evaluate("scrollY"), page.url
    assert place > 500
    for close in (page.go_back, lambda: page.keyboard.press("Escape"), lambda: page.click("#close")):
        page.click("#book-8")
        page.click("#next")
        assert page.url == f"{address}#page=book-9"
        page.click("#previous")
        page.mouse.move(300, 20)
        page.mouse.wheel(0, 700)
        page.keyboard.press("End")
        close()
        expect(page.locator("#viewer")).to_be_hidden()
        expect(page.locator("#book-8")).to_be_focused()
        assert (page.evaluate("scrollY"), page.url) == (place, address)

    page.go_forward()
    expect(page.locator("#title")).to_contain_text("Page 8")
    page.reload()
    page.evaluate("close => { close.click(); close.click(); }", page.query_selector("#close"))
    expect(page.locator("#book-8")).to_be_focused()
    assert (page.evaluate("scrollY"), page.url) == (place, address)


def test_escape_returns_to_the_page_in_view(open_proof, sampler):
    page = open_proof(sampler, size=(390, 664))
    page.click("#book-1")
    for key in ["PageDown"] * 9 + ["Escape"]:
        page.keyboard.press(key)
    expect(page.locator("#book-10")).to_be_focused()
    expect(page.locator("#book-10")).to_be_in_viewport(ratio=0.99)


def test_a_reload_keeps_the_maze_and_a_link_leads_to_it(open_proof, sampler):
    page = open_proof(sampler, "maze=7")
    page.click("#next")
    page.get_by_role("button", name="Answer", exact=True).click()
    page.reload()
    expect(page.locator("#title")).to_have_text("Maze 8 of 10")
    assert page.locator(ANSWER_INK).count() == 1
    page.go_back()
    expect(page.locator(f"#book-{sampler.mazes[7]['puzzle']['page']}")).to_be_in_viewport()
    page.goto(f"{page.url}#maze=99")
    expect(page.locator("#viewer")).to_be_hidden()


def test_the_keyboard_alone_never_loses_the_focus(open_proof, sampler):
    page = open_proof(sampler)
    for key in ("Tab", "Tab", "Tab", "End", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#title")).to_have_text("Maze 8 of 10")
    # Maze 9 has no answer, and maze 10 no next.
    for control, keys in (("#views [value=solved]", ["Enter", "ArrowRight"]), ("#next", ["Enter", "Enter"])):
        page.focus(control)
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(control)).to_be_focused()
        expect(page.locator(control)).to_be_disabled()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#title")).to_have_text("Maze 9 of 10")
    page.keyboard.press("Escape")
    expect(page.locator(f"#book-{sampler.mazes[8]['puzzle']['page']}")).to_be_focused()


@pytest.mark.parametrize("size", [(667, 320), (360, 640), (820, 1180)])
def test_the_maze_and_close_are_in_sight_in_any_window(open_proof, sampler, size):
    page = open_proof(sampler, size=size)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    page.locator("#chart circle").first.click()
    for mode, control in (("Look", "#views"), ("Solve", "#progress"), ("Replay", "#play")):
        page.get_by_role("button", name=mode, exact=True).click()
        for part in ("#paper", "#close", control):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("side.scrollWidth <= side.clientWidth")


@pytest.mark.parametrize("stem", ["book", "Year 2's mazes", "-$(echo no) `x`"])
def test_the_copied_command_replaces_that_maze(open_proof, make, stem):
    book = make(stem, count=2, size=12, formats=["html"])
    page = open_proof(book, "maze=2", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Easier").click()
    page.click("#copy")
    expect(page.locator("#copied")).to_have_text("Copied.")
    command = page.evaluate("navigator.clipboard.readText()")
    assert "$" not in stem or command == f"mazepress reroll './{stem}.yaml' 2 --easier"
    assert str(book.config.parent) not in page.content()

    program, *arguments = shlex.split(command)
    assert program == "mazepress" and run(*arguments).exit_code == 0
    rebuilt = make(stem, count=2, size=12, formats=["html"])
    assert rebuilt.fingerprints[0] == book.fingerprints[0] and rebuilt.each("effort")[1] < book.each("effort")[1]
