"""The offline copy while it is still being made, and while the host takes a new version of the site."""

import os
import re
import shutil
import time
import zipfile

import pytest
from playwright.sync_api import expect

from browser.studio.driving import SITE, Studio
from browser.studio.stored import stored_after
from support import page_texts

NEW_TITLE = "The next version"
OWN_BIDI = "This is my own python-bidi"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.register("./sw.js");
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker?.state === "installing") await new Promise(resume => worker.onstatechange = resume);
    return worker?.state;
}"""
FONT_IS_KEPT = "async () => (await (await caches.open('mazepress-large-fonts')).keys()).length"


def copy_of_the_site(folder, hours_ahead=1):
    """A date ahead keeps a file out of the browser's own cache, which could hide a hole in the offline copy."""
    shutil.copytree(SITE, folder)
    for path in folder.rglob("*"):
        os.utime(path, (time.time(), time.time() + 3600 * hours_ahead))
    return folder


@pytest.fixture
def next_version(tmp_path):
    """Every script and pack has a new name, and python-bidi is replaced as the page of licences says."""
    site = copy_of_the_site(tmp_path / "next", hours_ahead=2)
    renamed = [path for path in (site / "assets").iterdir() if path.suffix in (".js", ".zip")]
    names = re.compile("|".join(re.escape(path.stem) for path in renamed))
    for path in (site / "index.html", *site.rglob("*.js")):
        text = names.sub(r"\g<0>.next", path.read_text("utf-8")).replace('revision:"', 'revision:"next')
        times = path.stat().st_atime, path.stat().st_mtime
        path.write_text(text.replace("<title>mazepress studio", f'<title data-version="{NEW_TITLE}">'), "utf-8")
        os.utime(path, times)
    for path in renamed:
        path.rename(path.with_stem(f"{path.stem}.next"))
    with zipfile.ZipFile(next(site.glob("assets/bidi-*.zip")), "w") as pack:
        pack.writestr("bidi/__init__.py", f"raise RuntimeError({OWN_BIDI!r})")
    return site


def is_next_version(page):
    return page.locator("title").get_attribute("data-version") == NEW_TITLE


def go_offline(host):
    host.shutdown()
    host.server_close()


def test_a_font_fetched_before_the_offline_copy_is_ready_is_kept(new_visit, tmp_path):
    site = copy_of_the_site(tmp_path / "site")
    (site / "licences.html").rename(tmp_path / "licences.html")
    studio = new_visit(site=site)
    studio.start("Worksheet")
    stored_after(studio, "王小明")
    assert studio.page.evaluate("navigator.serviceWorker.controller") is None, "a file is missing from the host"
    (tmp_path / "licences.html").rename(site / "licences.html")
    while studio.page.evaluate(UPDATE) in (None, "redundant"):  # the page's own attempt may still be failing
        assert sum(path.endswith("sw.js") for _, path, _ in studio.host.asked) < 20
    studio.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert studio.page.evaluate(FONT_IS_KEPT) == 1
    go_offline(studio.host)

    studio.page.goto(studio.page.url.replace("#", "?authuser=0#"))
    assert "王小明" in page_texts(studio.download_pages(tmp_path))[0]


def test_a_new_version_waits_until_it_is_whole_and_the_old_tabs_are_closed(new_visit, next_version, tmp_path):
    studio = new_visit()
    studio.start("Worksheet")
    stored_after(studio, "Before the update")
    studio.page.wait_for_function("() => navigator.serviceWorker.controller")

    studio.host.site = next_version
    late = next(next_version.glob("assets/numpy-*"))
    late.rename(tmp_path / "late")
    assert studio.page.evaluate(UPDATE) in ("redundant", "activated"), "half of it is uploaded"
    (tmp_path / "late").rename(late)
    assert studio.page.evaluate(UPDATE) == "installed"

    # The old tab still finds the packs that it had not needed yet, though the host has them no more.
    studio.button("Check").click()
    expect(studio.page.get_by_role("dialog", name="The check passed")).to_be_visible()
    studio.page.keyboard.press("Escape")
    stored_after(studio, "During the update")
    before = studio.download_pages(tmp_path / "before").read_bytes()
    address, second_tab = studio.page.url, studio.context.new_page()
    second_tab.goto(studio.address)
    assert not is_next_version(second_tab)

    go_offline(studio.host)
    newest = studio.context.service_workers[-1]
    second_tab.close()
    studio.page.close()
    newest.evaluate("async () => { while (registration.waiting) await new Promise(on => setTimeout(on, 50)) }")
    later = Studio(studio.context.new_page())
    later.page.goto(address)
    assert is_next_version(later.page)
    assert later.download_pages(tmp_path / "after").read_bytes() == before
    later.page.get_by_label("Title", exact=True).fill("متاهة")
    expect(later.page.get_by_role("alert")).to_contain_text(OWN_BIDI)


def test_a_tab_with_no_offline_copy_says_that_the_site_has_changed(new_visit, next_version, tmp_path):
    studio = new_visit(service_workers="block")
    studio.start("Worksheet")
    stored_after(studio, "Before the update")
    studio.host.site = next_version
    studio.button("Check").click()
    expect(studio.page.get_by_text("The studio has a new version. Press “Save project”")).to_be_visible()
    with zipfile.ZipFile(studio.download("Save project", tmp_path)) as archive:
        assert any(b"Before the update" in archive.read(name) for name in archive.namelist())
