import os
import shutil

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from support import build, write_config

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
HOSTILE = '</script><img src=x onerror="alert(1)"> {{ 7*7 }} <!--'
KINDS_OF_MAZE = {
    "square": {"title": HOSTILE, "size": 5, "algorithm": "backtracker"},
    "hex": {"grid": "hex", "size": 6, "algorithm": "kruskal"},
    "triangle": {"grid": "triangle", "size": 5, "algorithm": "wilson"},
    "circle": {"grid": "circle", "size": 4, "algorithm": "prim", "ends": "center"},
    "smooth": {"shape": "heart", "size": 9},
    "bridges": {"weave": 100, "size": 7, "algorithm": "backtracker"},
    "loops": {"weave": 100, "braid": 30, "size": 7},
    "rooms": {"size": 6, "algorithm": "recursive-division", "ends": "anywhere"},
    "endless": {"size": 5, "ends": "none"},
    "last": {"size": 5, "algorithm": "eller"},
}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        assert path, "Install Chromium, or set CHROMIUM to its path."
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def sampler(tmp_path_factory):
    """A book with one maze of each kind. `numbers` gives each kind's."""
    folder, sections = tmp_path_factory.mktemp("proof"), list(KINDS_OF_MAZE.values())
    book = build(write_config(folder, title=HOSTILE, sections=sections, cover=True, formats=["pdf", "html", "json"]))
    book.title, book.numbers = HOSTILE, {kind: number for number, kind in enumerate(KINDS_OF_MAZE, 1)}
    return book


@pytest.fixture(scope="session")
def puzzles(tmp_path_factory):
    """A book with one puzzle of each kind but the classic."""
    folder = tmp_path_factory.mktemp("puzzles")
    Image.radial_gradient("L").save(folder / "photo.png")
    kinds = {
        "follow": {"follow": {"multiples": 3}, "size": 6},
        "collect": {"collect": "WORD", "size": 6},
        "hidden": {"hidden": "heart"},
        "photo": {"photo": "photo.png", "size": 30},
    }
    book = build(write_config(folder, sections=list(kinds.values()), formats=["html", "json"]))
    book.numbers = {kind: number for number, kind in enumerate(kinds, 1)}
    return book


@pytest.fixture
def open_proof(browser):
    """Opens a book's proof page, and fails the test on any console error, dialog or request."""
    troubles, pages = [], []

    def opened(book, target="", size=(1440, 900), **options):
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        pages.append(page)
        address = (book.folder / "proof.html").as_uri()
        page.set_default_timeout(10_000)
        page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
        page.on("request", lambda request: request.url != address and troubles.append(request.url))
        for event in ("pageerror", "dialog"):
            page.on(event, troubles.append)
        page.goto(f"{address}#{target}" if target else address)
        return page

    yield opened
    for page in pages:
        page.close()
    assert not troubles
