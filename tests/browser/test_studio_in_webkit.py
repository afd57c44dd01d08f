"""The studio in the engine of Safari and of every browser on an iPad."""

import base64
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from browser.studio.driving import hosted
from browser.webkit import A4, LETTER, ink_boxes, webkit
from support import build, page_texts, write_config

STEPS = Path(__file__).with_name("webkit_studio.js").read_text("utf-8")
FROZEN = Path(__file__).parent / "studio/from-0.2.0"
SHEETS = {"count": 3, "size": 8, "layout": "worksheet"}
HALF_AN_INCH = 36


class Studio:
    def __init__(self, window, address):
        self.window, self.address = window, address
        window.load(address)

    def run(self, script):
        return self.window.run(STEPS + script)

    def open(self, *paths):
        files = {path.name: base64.b64encode(path.read_bytes()).decode() for path in paths}
        return self.run(f"return openProject({json.dumps(files)})")

    def download(self, button):
        return self.window.download(f"{STEPS} await built(); await press({json.dumps(button)})")

    def saved_files(self):
        with zipfile.ZipFile(self.download("Save project")) as archive:
            return {Path(name).name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """Python takes seconds to start, so these tests share one window."""
    with hosted() as host, webkit(tmp_path_factory.mktemp("webkit")) as window:
        yield Studio(window, host.address)


def write_picture(folder):
    Image.radial_gradient("L").save(folder / "me.png")
    return folder / "me.png"


def test_it_builds_the_command_lines_bytes(studio, tmp_path):
    sections = [
        {"grid": "circle", "size": 6},
        {"grid": "vortex", "size": 14},
        {"scene": "garden", "difficulty": "beginner"},
        {"shape": "heart", "size": 14},
    ]
    config = write_config(tmp_path, title="Mazes متاهة", sections=sections, formats=["pdf"])
    studio.open(config)
    assert studio.download("Pages").read_bytes() == build(config).pdf.read_bytes()


@pytest.mark.parametrize(("page", "paper"), [("letter", LETTER), ("a5", A4)])
def test_its_print_button_prints_the_pdfs_pages_at_their_size(studio, tmp_path, page, paper):
    config = write_config(tmp_path, **SHEETS, page=page, answers="none")
    studio.open(config)
    studio.run("await pressPrint()")
    assert ink_boxes(studio.window.print(paper))[:, 2:] == pytest.approx(ink_boxes(build(config).pdf)[:, 2:], abs=1.5)


@pytest.mark.parametrize(("page", "scale"), [("a5", 1), ("letter", 7.5 / 8.5)])
def test_without_at_page_each_page_is_whole_on_one_sheet(studio, tmp_path, page, scale):
    """Safari before 18.2 ignores `@page`, and keeps the printer's margins. A page shrinks only to fit inside them."""
    config = write_config(tmp_path, **SHEETS, page=page, answers="none")
    studio.open(config)
    studio.run("await pressPrint(); document.querySelector('#printout style').remove()")
    found = ink_boxes(studio.window.print(LETTER, margin=HALF_AN_INCH))
    assert found[:, 2:] == pytest.approx(ink_boxes(build(config).pdf)[:, 2:] * scale, abs=1.5)


def test_the_browsers_own_print_prints_the_pages(studio, tmp_path):
    config = write_config(tmp_path, **SHEETS, page="a4")
    studio.open(config)
    studio.run("""
        await found(() => dispatchEvent(new Event("beforeprint")) && document.querySelector("#printout img"));
        dispatchEvent(new Event("afterprint"));
    """)
    assert ink_boxes(studio.window.print(A4)) == pytest.approx(ink_boxes(build(config).pdf), abs=1.5)


def test_a_project_that_0_2_0_stored_opens_whole_and_stays_whole(studio):
    record = json.loads((FROZEN / "stored.json").read_text("utf-8"))
    studio.run(f"""
        const record = {json.dumps(record)};
        for (const name in record.files) record.files[name] = new Blob([bytesOf(record.files[name])]);
        location.hash = "";
        await found(() => document.querySelector(".home"));
        await inStorage((all) => all.put(record, record.id));
        location.hash = record.id;
        await built();
        await retitle("Edited in WebKit");
    """)
    assert "Zoë Frozen" in page_texts(studio.download("Pages"))[-1]
    saved = studio.saved_files()
    assert saved.items() >= {name: base64.b64decode(data) for name, data in record["files"].items()}.items()
    assert record["lock"].encode() in saved.values()


def test_after_one_visit_it_works_offline_with_the_work_and_the_font_of_that_visit(tmp_path):
    picture = write_picture(tmp_path)
    with webkit(tmp_path) as window:
        with hosted() as host:
            studio = Studio(window, host.address)
            address = studio.open(write_config(tmp_path, photo=picture.name, size=30), picture)
            studio.run("""
                await retitle("王小明");
                await found(() => navigator.serviceWorker.controller);
                await found(async () => (await (await caches.open("mazepress-large-fonts")).keys()).length);
            """)
            online = studio.download("Pages").read_bytes()
        window.load(address.replace("#", "?authuser=0#"))
        offline = studio.download("Pages")
        assert offline.read_bytes() == online and "王小明" in page_texts(offline)[0]
        studio.run("await built(); await press('Check'); await found(() => document.querySelector('dialog[open]'))")
        assert "The check passed" in studio.run("return document.querySelector('dialog[open]').innerText")


def test_in_private_mode_a_project_and_its_files_survive_a_reload(tmp_path):
    picture = write_picture(tmp_path)
    with hosted() as host, webkit(tmp_path, is_private=True) as window:
        studio = Studio(window, host.address)
        address = studio.open(write_config(tmp_path, photo=picture.name, size=30), picture)
        with pytest.raises(AssertionError, match="Blob"):
            studio.run("await inStorage((all) => all.put(new Blob(['as 0.2.0 did']), 'a Blob'))")
        studio.run("await retitle('Kept in private')")
        window.load(address)
        saved = studio.saved_files()
    assert saved["me.png"] == picture.read_bytes() and b"Kept in private" in saved["kept-in-private.yaml"]
