"""Measures the built studio in Chromium over the loopback address, and prints the table of docs/studio.md."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright
from releases import ROOT, unpacked

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from browser.conftest import QUIET
from browser.studio.driving import SITE, Studio, hosted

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


def site_of_the_last_release(scratch):
    """Built with the libraries that are installed now, which include all of its own."""
    home = unpacked("0.2.0", within=scratch)
    (home / "studio/build").mkdir()
    for shared in ("studio/node_modules", "studio/build/wheels"):
        (home / shared).symlink_to((ROOT / shared).resolve())
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(str(home / part) for part in ("pipeline", "studio"))}
    for command in ([sys.executable, "-m", "builder"], ["npm", "--prefix", "studio", "run", "--silent", "build"]):
        subprocess.run(command, cwd=home, env=settings, check=True)
    return home / "dist/site"


def first_visit(browser, figures, site):
    """With an empty profile, so nothing is cached or compiled."""
    with hosted() as host, browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        host.site = site
        studio = Studio(page := context.new_page())

        def pick(product):
            page.locator(f"[data-product={product}], .product.{product}").first.click()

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
    now, then = defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        path, earlier_site = (
            os.environ.get("CHROMIUM") or shutil.which("chromium"),
            site_of_the_last_release(Path(scratch)),
        )
        for figures, site in [(now, SITE), (then, earlier_site)] * ROUNDS:
            with playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
                first_visit(browser, figures, site)
    median = {name: statistics.median(values) for name, values in now.items()}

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
    own, earlier = median["picture-book", "first"], statistics.median(then["picture-book", "first"])
    measured = f"{own / earlier:.2f}x the time ({own:.2f} s against {earlier:.2f} s)"
    job = "the picture book's first scenes, against 0.2.0's first pages"
    rows.append((job, measured, "2x; the aim is 1x", own <= 2 * earlier))
    print("| in the studio | measured | target | met |\n|---|---|---|---|")
    for job, measured, target, is_met in rows:
        print(f"| {job} | {measured} | {target} | {'yes' if is_met else '**no**'} |")


if __name__ == "__main__":
    main()
