"""Serves the built site, and works it as a user would. The tests and the benchmark share this."""

import base64
import re
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

SITE = Path(__file__).parents[3] / "dist/site"
SUB_PATH = "/school/maze%20studio/"
PATIENCE = 120_000
"""In milliseconds. Speed is the benchmark's business."""
DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
STATE_AT_REST = """() => {
    const state = document.querySelector(".preview:not(:has(progress))")?.dataset.state;
    return state !== "building" && state;
}"""
"""Both are read at one moment, because a button's job may start a build as it ends."""


class Host(ThreadingHTTPServer):
    """A plain static host, with the site below a sub-path. It compresses nothing, and notes what it sends."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.site = SITE
        self.sent = []
        self.asked = []


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, client, host):
        super().__init__(request, client, host, directory=host.site)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/outside")

    def copyfile(self, source, output):
        self.server.sent.append((self.path, output.write(source.read())))

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.command, self.path, int(code)))

    def log_message(self, *arguments):
        pass


@contextmanager
def hosted():
    assert (SITE / "index.html").exists(), "Run `make site` first."
    with Host() as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class Studio:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        self.preview = page.get_by_role("region", name="Preview")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def field(self, key):
        return self.page.locator(f'.field[data-key="{key}"]')

    def choose(self, name, within=None):
        (within or self.page).get_by_role("radio", name=name, exact=True).check()

    def unfold(self, title, within=None):
        (within or self.page).locator("summary", has_text=title).last.click()

    def start(self, product):
        self.go_home()
        self.page.get_by_role("button", name=re.compile(f"^{product}")).click()
        self.wait()

    def go_home(self):
        self.page.get_by_role("link", name="mazepress studio").click()
        expect(self.page.get_by_role("heading", name="What would you like to make?")).to_be_visible()

    def open(self, *paths):
        self.go_home()
        self.give("Open a project", *paths)
        expect(self.preview).to_be_visible()

    def give(self, button, *paths, within=None):
        with self.page.expect_file_chooser() as chooser:
            self.button(button, within).click()
        chooser.value.set_files(paths)

    def drop(self, *paths, on=None):
        files = [(path.name, base64.b64encode(path.read_bytes()).decode()) for path in paths]
        (on or self.preview).evaluate(DROP, files)

    def wait(self, state="current"):
        """Until all work has ended, and the build in this way."""
        ended = self.page.wait_for_function(STATE_AT_REST).json_value()
        assert ended == state, self.page.get_by_role("alert").all_inner_texts()

    def wait_until_kept(self):
        expect(self.page.get_by_text("Mazes kept")).to_be_attached()

    def show_text(self):
        self.choose("Text")

    def yaml(self):
        self.show_text()
        text = "\n".join(self.page.locator(".cm-line").all_text_contents())
        self.choose("Form")
        return text

    def type_yaml(self, text):
        self.show_text()
        self.page.get_by_role("textbox", name="The config").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def download(self, button, folder):
        return self._saved(self.button(button), folder)

    def download_pages(self, folder):
        """The PDF that the command line writes, without any answers or cover that come apart from it."""
        return self.download_other(re.compile("^Pages"), folder)

    def download_other(self, what, folder):
        self.button("More downloads").click()
        return self._saved(self.page.locator("#downloads").get_by_role("button", name=what), folder)

    def _saved(self, button, folder):
        with self.page.expect_download() as started:
            button.click()
        path = Path(folder) / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def first_page(self):
        return self.preview.get_by_role("img", name="Page 1", exact=True)
