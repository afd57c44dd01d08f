from playwright.sync_api import expect

from support import build, write_config


def test_the_parent_opens_a_maze_and_hears_from_it(browser, tmp_path):
    book = build(write_config(tmp_path, count=2, size=5, formats=["html"]))
    page = browser.new_page()
    page.set_content('<iframe sandbox="allow-scripts" width="1000" height="600"></iframe>')
    page.evaluate(
        """html => { window.heard = []; onmessage = event => heard.push(event.data);
                     document.querySelector("iframe").srcdoc = html; }""",
        (book.folder / "proof.html").read_text("utf-8"),
    )
    page.wait_for_function("heard.length")
    frame = page.frame_locator("iframe")
    for target, title in (("page=book-1", "Page 1"), ("maze=2", "Maze 2")):
        page.evaluate("target => frames[0].postMessage({mazepress: 'open', target}, '*')", target)
        expect(frame.locator("#maze-title")).to_contain_text(title)
    frame.get_by_role("button", name="Easier").click()
    frame.get_by_role("button", name="Close").click()
    page.wait_for_function("heard.length == 3")
    assert page.evaluate("heard") == [
        {"mazepress": "ready"},
        {"mazepress": "reroll", "number": 2, "change": "easier"},
        {"mazepress": "closed"},
    ]
    page.close()
