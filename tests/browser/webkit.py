"""Works a window of WebKit. Playwright cannot drive Debian's, and WebDriver is always in private mode."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pypdfium2

from support import render

WINDOW = Path(__file__).with_name("webkit_window.py")
LETTER, A4 = (612, 792), (595.276, 841.89)
LOW_WINDOW = (1200, 700)


class WebKit:
    def __init__(self, process):
        self.process = process

    def load(self, address):
        """Afresh, even if the address differs from the last only after its #."""
        self._order("load", "about:blank")
        self._order("load", address)

    def run(self, script):
        """The body of an async function. Gives what it returns."""
        return self._order("run", script)

    def download(self, script):
        """Gives the file that the script makes the page download."""
        return Path(self._order("run", script, True))

    def print(self, paper, margin=0):
        """As the browser's own Print does. Gives the PDF that a printer would get."""
        return Path(self._order("print", paper, margin))

    def _order(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, "WebKit did not start, or has ended. docs/hosting.md names the packages that it needs."
        answer = json.loads(line)
        assert "error" not in answer, answer["error"]
        return answer["value"]


@contextmanager
def webkit(folder, window=LOW_WINDOW, is_private=False):
    options = json.dumps({"window": window, "folder": str(folder), "is_private": is_private})
    # It sees no real printer, and keeps its storage in the test's folder.
    apart = {"GTK_PRINT_BACKENDS": "file", "XDG_DATA_HOME": str(folder), "XDG_CACHE_HOME": str(folder), "LC_ALL": "C"}
    # Tests run side by side. Two that looked for a free screen at the same moment could both take the same one.
    screen = ["xvfb-run", "--auto-servernum", f"--server-num={os.getpid() % 5000 * 10 + 100}"]
    command = [*screen, "--server-args=-screen 0 1600x1200x24", "/usr/bin/python3", WINDOW, options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | apart, **pipes) as process:
        yield WebKit(process)


def ink_boxes(file):
    """For each sheet: the left, top, width and height of all that is printed on it, in points."""
    boxes = []
    for number in range(1, len(pypdfium2.PdfDocument(file)) + 1):
        rows, columns = np.nonzero(render(file, number, 2) < 200)
        assert rows.size, f"Sheet {number} is blank."
        boxes.append([columns.min(), rows.min(), np.ptp(columns), np.ptp(rows)])
    return np.array(boxes) / 2
