"""The proof page inside another page, as the studio holds it."""

import pytest
from playwright.sync_api import expect

LOAD = """([html, way]) => {
  window.heard = [];
  onmessage = (event) => heard.push(event.data);
  const frame = document.querySelector("iframe");
  frame[way] = way === "srcdoc" ? html : URL.createObjectURL(new Blob([html], { type: "text/html" }));
}"""


@pytest.mark.parametrize("way", ["srcdoc", "src"])
def test_the_parent_opens_pages_and_mazes_and_hears_from_the_viewer(browser, sampler, way):
    with browser.new_page() as page:
        page.set_content('<iframe sandbox="allow-scripts" width="1000" height="600" style="border: 0"></iframe>')
        page.evaluate(LOAD, [(sampler.folder / "proof.html").read_text("utf-8"), way])
        page.wait_for_function("() => heard.length")
        frame, entries = page.frame_locator("iframe"), page.evaluate("history.length")

        def send(target):
            page.evaluate("target => frames[0].postMessage({ mazepress: 'open', target }, '*')", target)

        for target, title in (("page=cover-1", "Cover"), ("page=book-3", "Page 3"), ("maze=5", "Maze 5")):
            send(target)
            expect(frame.locator("#title")).to_contain_text(title)
        assert frame.locator("#viewer").bounding_box() == page.locator("iframe").bounding_box()
        expect(frame.locator("#overview")).to_be_hidden()
        expect(frame.locator("#command")).to_be_hidden()

        for name in ("Replace", "Easier", "Next", "Harder"):
            frame.get_by_role("button", name=name).click()
        page.keyboard.press("Escape")
        expect(frame.locator("#viewer")).to_be_hidden()
        send("maze=99")
        page.wait_for_function("() => heard.length >= 7")
        assert page.evaluate("heard") == [
            {"mazepress": "ready"},
            {"mazepress": "reroll", "number": 5, "change": None},
            {"mazepress": "reroll", "number": 5, "change": "easier"},
            {"mazepress": "moved", "page": f"book-{sampler.mazes[5]['puzzle']['page']}"},
            {"mazepress": "reroll", "number": 6, "change": "harder"},
            {"mazepress": "closed"},
            {"mazepress": "closed"},
        ]
        assert page.evaluate("history.length") == entries
