"""Takes studio.png from the built site."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests"))

from browser.conftest import QUIET
from browser.studio.driving import Studio, hosted

with hosted() as host, sync_playwright() as playwright:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    browser = playwright.chromium.launch(executable_path=path, args=QUIET)
    studio = Studio(browser.new_page(viewport={"width": 1366, "height": 800}))
    studio.page.goto(host.address)
    studio.start("Class set")
    studio.choose("Ocean")
    studio.wait()
    studio.page.wait_for_timeout(3000)  # for the pages in view to be drawn
    studio.page.screenshot(path=Path(__file__).with_name("studio.png"))
