"""Measures the built studio in Chromium over the loopback address, and prints the table of docs/studio.md."""

import os
import shutil
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from browser.conftest import QUIET
from browser.studio.driving import Studio, hosted

ROUNDS = 3
NEW_DRAWING = """old => {
    const drawing = document.querySelector('img[alt="Page 1"]');
    return drawing?.complete && drawing.src !== old;
}"""
IS_WHOLE = "() => document.querySelector('[data-state=current]')"


def seconds_until_drawn(studio, action):
    """From the action until the first page shows a new drawing."""
    old = studio.page.evaluate("""document.querySelector('img[alt="Page 1"]')?.src""")
    began = time.perf_counter()
    action()
    studio.page.wait_for_function(NEW_DRAWING, arg=old)
    return time.perf_counter() - began


def first_visit(browser, figures):
    """With an empty profile, so nothing is cached or compiled."""
    with hosted() as host, browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        studio = Studio(page := context.new_page())

        def pick(product):
            page.locator(f"[data-product={product}]").click()

        figures["first"].append(seconds_until_drawn(studio, lambda: (page.goto(host.address), pick("worksheet"))))
        page.wait_for_function("() => navigator.serviceWorker.controller")
        figures["megabytes"].append(sum(size for _, size in host.sent) / 1e6)

        title = page.get_by_label("Title", exact=True)
        figures["title"].append(seconds_until_drawn(studio, lambda: title.fill("Another title")))
        figures["level"].append(seconds_until_drawn(studio, lambda: studio.choose("Hard")))
        figures["theme"].append(seconds_until_drawn(studio, lambda: studio.choose("Farm")))
        for product in ("paperback", "picture-book"):
            studio.go_home()
            began = time.perf_counter()
            figures[product, "first"].append(seconds_until_drawn(studio, lambda product=product: pick(product)))
            page.wait_for_function(IS_WHOLE)
            figures[product, "whole"].append(time.perf_counter() - began)


def main():
    figures = defaultdict(list)
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        for _ in range(ROUNDS):
            with playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
                first_visit(browser, figures)
    median = {name: statistics.median(values) for name, values in figures.items()}

    rows = [
        ("a first visit, with the offline copy", f"{median['megabytes']:.1f} MB", "30 MB", median["megabytes"] <= 30),
        ("from the address to the first preview", f"{median['first']:.1f} s", "about 10 s", median["first"] <= 10),
    ]
    for edit in ("title", "level", "theme"):
        rows.append((f"a worksheet's new {edit}", f"{median[edit]:.2f} s", "about 1 s", median[edit] <= 1))
    for product, job in {"paperback": "the paperback of 100 mazes", "picture-book": "the picture book of 50"}.items():
        first, whole = median[product, "first"], median[product, "whole"]
        rows.append(
            (job, f"first pages in {first:.1f} s, all in {whole:.1f} s", "first pages first", first < whole / 2)
        )
    print("| in the studio | measured | target | met |\n|---|---|---|---|")
    for job, measured, target, is_met in rows:
        print(f"| {job} | {measured} | {target} | {'yes' if is_met else '**no**'} |")


if __name__ == "__main__":
    main()
