import numpy as np
import pytest
from playwright.sync_api import expect

from support import build, write_config

HOSTILE = '</script><img src=x onerror="alert(1)"> {{ 7*7 }} <!--'
SECTIONS = [
    {"title": HOSTILE, "count": 3, "size": "9x7"},
    {"grid": "hex", "size": 6, "algorithm": "kruskal"},
    {"grid": "triangle", "shape": "heart", "size": 8},
    {"grid": "circle", "size": 5, "algorithm": "wilson", "ends": "center"},
    {"weave": 100, "braid": 30, "size": 8},
    {"size": 5, "ends": "none"},
]
# For each pair of points, given as shares of the maze: whether the replay shows a wall between them.
WALLS_BETWEEN = """(pairs) => {
  const canvas = document.getElementById("replay"), pen = canvas.getContext("2d");
  const { e: border } = pen.getTransform(), { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return pairs.map(([from, to]) => Array.from({ length: 400 }, (_, step) => {
    const [x, y] = [canvas.width, canvas.height].map((side, axis) =>
      Math.round(border + (from[axis] + (to[axis] - from[axis]) * step / 400) * (side - 2 * border)));
    const at = 4 * (y * canvas.width + x);
    return Math.max(...data.slice(at, at + 3)) < 70;
  }).includes(true));
}"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proof")
    return build(write_config(folder, title=HOSTILE, sections=SECTIONS, cover=True, formats=["html", "json"]))


@pytest.fixture
def visit(browser):
    """Opens a proof, and fails the test on any console error, dialog or request."""
    troubles = []

    def opened(book, **options):
        page, address = browser.new_page(**options), (book.folder / "proof.html").as_uri()
        page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
        page.on("request", lambda request: request.url != address and troubles.append(request.url))
        for event in ("pageerror", "dialog"):
            page.on(event, troubles.append)
        page.goto(address)
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert not troubles


def open_maze(page, number):
    page.locator("#chart circle").nth(number - 1).click()
    expect(page.locator("#maze-title")).to_contain_text(f"Maze {number}:")


def test_titles_stay_text(visit, book):
    page = visit(book)
    open_maze(page, 1)
    assert page.inner_text("h1") == HOSTILE and page.inner_text("#maze-title") == f"Maze 1: {HOSTILE}"
    assert page.locator("img").count() == 0


def test_spreads_and_guides(visit, book):
    page = visit(book)
    spreads = [spread.locator("figcaption").all_inner_texts() for spread in page.locator(".spread").all()]
    assert spreads[:3] == [["Cover"], ["1"], ["2", "3"]] and spreads[-1][-1] == str(book.manifest["pages"])
    expect(page.locator(".page svg").first).to_be_visible()
    expect(page.locator(".guide.safe").first).to_be_hidden()
    page.check("#guides")
    expect(page.locator(".guide.safe").first).to_be_visible()
    page.get_by_label("Open maze 2").first.click()
    expect(page.locator("#facts")).to_contain_text(f"Effort{book.mazes[1]['effort']:g}")


def test_the_three_views(visit, book):
    page = visit(book)
    open_maze(page, 1)
    for view, words, routes in (("plain", 0, 0), ("marked", 2, 0), ("solved", 2, 1)):
        page.click(f"[data-view={view}]")
        assert page.locator("#picture [aria-label]").count() == words
        assert page.locator('#picture [stroke="#787878"]').count() == routes


@pytest.mark.parametrize("number", [1, 4, 5, 6, 7, 8])
def test_the_replay_ends_with_the_mazes_own_passages(visit, book, number):
    page, data = visit(book), book.data(number)
    open_maze(page, number)
    page.fill("#speed", "10")
    page.click("#play")
    expect(page.locator("#status")).to_have_text("Finished")

    grid = page.evaluate(
        "n => JSON.parse(JSON.parse(data.textContent).grids[JSON.parse(data.textContent).mazes[n].grid])", number - 1
    )
    # By way of each wall's middle, since a straight line between two uneven cells may miss their wall.
    sides, gates = (
        np.reshape(grid["sides"], (-1, 2)),
        np.reshape(grid["walls"], (-1, 3, 2))[:, 1] / 100 / grid["extent"],
    )
    neighbours, gates = sides[sides[:, 1] >= 0].tolist(), gates[sides[:, 1] >= 0].tolist()
    halves = [[data["cells"][cell], gate] for pair, gate in zip(neighbours, gates, strict=True) for cell in pair]
    walled = np.reshape(page.evaluate(WALLS_BETWEEN, halves), (-1, 2)).any(axis=1)
    shown = {frozenset(pair) for pair, is_walled in zip(neighbours, walled, strict=True) if not is_walled}
    assert shown == set(map(frozenset, data["passages"])) & set(map(frozenset, neighbours))
    assert len(shown) > 0.8 * len(data["passages"])


def test_stepping_follows_the_order_carved(visit, book):
    page, data = visit(book), book.data(4)
    open_maze(page, 4)
    pairs = [[data["cells"][cell] for cell in pair] for pair in data["passages"]]
    for step in range(1, 5):
        page.click("#step")
        assert page.evaluate(WALLS_BETWEEN, pairs) == [False] * step + [True] * (len(pairs) - step)
    page.click("#restart")
    assert all(page.evaluate(WALLS_BETWEEN, pairs)) and page.inner_text("#status") == "Carving: step 0 of 35"


def test_ten_speeds_and_pause(visit, book):
    page, labels = visit(book), []
    open_maze(page, 1)
    for speed in range(10, 0, -1):
        page.fill("#speed", str(speed))
        labels.insert(0, int(page.inner_text("#speed-text").split()[0]))
    assert labels == [1, 1, 2, 4, 8, 15, 30, 60, 150, 500]
    page.click("#play")
    expect(page.locator("#status")).to_contain_text("Carving")
    page.get_by_role("button", name="Pause").click()
    paused = page.inner_text("#status")
    page.wait_for_timeout(500)
    assert page.inner_text("#status") == paused != "Finished"


def test_by_keyboard_on_a_phone_with_reduced_motion(visit, book):
    page = visit(book, viewport={"width": 360, "height": 700}, reduced_motion="reduce")
    expect(page.locator("#chart circle").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for key in ("Tab", "ArrowRight", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#maze-title")).to_contain_text("Maze 3:")
    expect(page.locator("#status")).to_contain_text("Searching: step 0 ")
    assert page.evaluate("viewer.scrollWidth <= viewer.clientWidth")
    page.keyboard.press("Escape")
    expect(page.locator("#viewer")).to_be_hidden()


def test_a_long_book_draws_only_the_pages_in_sight(visit, tmp_path):
    page = visit(build(write_config(tmp_path, count=300, size=10, formats=["html"])))
    page.locator(".page").last.scroll_into_view_if_needed()
    expect(page.locator(".page").last.locator("svg")).to_be_visible()
    assert page.locator("#chart circle").count() == 300 and page.locator(".page svg").count() < 60
