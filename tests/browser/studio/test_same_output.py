"""The studio and the command line make the same book."""

import io
import re
import zipfile

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.studio.class_table import expect_names
from support import ROOT, build, page_texts, render, run, snapshot, write_config

BOOKS = {
    "kinds": {
        "formats": ["pdf", "svg", "json", "html"],
        "booklet": "yes",
        "sections": [
            {"grid": ["square", "hex", "triangle"], "count": 3, "size": 9, "markers": "bee-flower"},
            {"weave": 60, "size": 9},
            {"shape": "rocket", "size": 24, "weave": 30},
            {"hidden": "cat", "size": 30},
            {"collect": "MAZE", "size": 9},
            {"follow": {"makes": 10}},
            {"photo": "panda", "size": 30},
        ],
    },
    "curves": {
        "sections": [
            {"grid": "circle", "style": "paths", "size": 8},
            {"shape": ["flower", {"text": "สมชาย"}], "count": 2, "size": 24},
            {"theme": "dinosaurs", "count": 3, "difficulty": "easy"},
        ],
    },
    "scenes": {
        "formats": ["pdf", "svg", "json"],
        "sections": [{"scene": ["garden", "reef"], "count": 2, "difficulty": "easy"}, {"ages": "3..4", "count": 3}],
    },
    "flowing": {
        "formats": ["pdf", "json"],
        "grid": ["organic", "vortex", "waves", "contour"],
        "opener": "yes",
        "sections": [
            {"count": 4, "size": 26},
            {"count": 4, "size": 26, "shape": ["heart", "turtle"]},
            {"grid": "contour", "photo": ["panda", "engraved-owl"], "count": 2, "size": 26},
        ],
    },
    "rooms": {
        "formats": ["pdf", "json"],
        "room": {"text": "Emma & Jack", "subtitle": "12 June"},
        "ends": "meet",
        "sections": [
            {"grid": ["hex", "vortex"], "count": 2, "size": 14},
            {"grid": "contour", "shape": "heart", "size": 24},
        ],
    },
    "scripts": {
        "title": "ทางวงกตสำหรับเด็ก متاهة (1)",
        "size": 5,
        "roster": ["محمد علي", "שרה כהן", "प्रिया शर्मा", "王小明", "김민준", "Zoë 🐈"],
    },
    "pdf-x": {
        "count": 14,
        "size": 6,
        "printer": "ingramspark",
        "page": "6x9in",
        "isbn": "9780306406157",
        "cover": {"spine": "0.06in", "design": "bold"},
    },
    "theme": {
        "theme": "farm",
        "ink": "color",
        "count": 2,
        "size": 6,
        "grid": "square",
        "shape": "none",
        "cover": "yes",
    },
}


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


@pytest.mark.parametrize("starter", ["worksheet", "class-set"])
def test_the_downloaded_pdfs_are_the_command_lines(studio, tmp_path, starter):
    config = ROOT / f"configs/{starter}.yaml"
    studio.open(config)
    expected = build(config, tmp_path / "output")
    assert studio.download_pages(tmp_path).read_bytes() == expected.pdf.read_bytes()
    answers = studio.download_other("Answers", tmp_path)
    assert answers.read_bytes() == (expected.folder / answers.name).read_bytes()


@pytest.mark.parametrize("name", BOOKS)
def test_the_zip_holds_what_the_command_line_writes(studio, tmp_path, name):
    config = write_config(tmp_path, name, **BOOKS[name])
    studio.open(config)
    expected = snapshot(build(config).folder)
    with zipfile.ZipFile(studio.download_other("Everything", tmp_path)) as archive:
        found = {path.removeprefix(f"{name}/"): archive.read(path) for path in archive.namelist()}
    assert found.keys() == expected.keys()
    # A PNG holds the same picture in other bytes, so its digest differs too.
    for files in (found, expected):
        files["manifest.json"] = re.sub(rb'(?<=\.png": ")\w+', b"", files["manifest.json"])
    assert [path for path in expected if found[path] != expected[path] and not path.endswith(".png")] == []
    if "cover" in BOOKS[name]:
        assert np.abs(pixels(found[f"{name}-front.png"]) - pixels(expected[f"{name}-front.png"])).mean() < 0.1
        assert studio.download_other("Cover", tmp_path).read_bytes() == expected[f"{name}-cover.pdf"]


def test_check_reports_the_command_lines_rules(studio, tmp_path):
    config = write_config(tmp_path, **BOOKS["pdf-x"])
    studio.open(config)
    studio.button("Check").click()
    report = studio.page.get_by_role("dialog", name="The check passed")
    expect(report).to_be_visible()
    rules = [line.split("  ")[0] for line in build(config).check().stdout.splitlines() if line.strip().startswith("ok")]
    assert report.get_by_role("img", name="Passed").count() == len(rules) > 5


def test_printing_gives_the_pdfs_pages_at_their_size(studio, tmp_path):
    config = write_config(tmp_path, count=3, size=8, page="a5", layout="worksheet")
    studio.open(config)
    studio.page.evaluate("() => { window.print = () => { document.body.dataset.printed = 'yes' } }")
    studio.button("Print").click()
    expect(studio.page.locator("body")).to_have_attribute("data-printed", "yes")
    studio.page.pdf(path="printed.pdf", prefer_css_page_size=True)
    expected = build(config).pdf
    for number in (1, 2, 3):
        printed, built = (render(file, number, 0.5)[:295, :208] < 200 for file in ("printed.pdf", expected))
        assert (printed & built).sum() / (printed | built).sum() > 0.7
    assert len(page_texts("printed.pdf")) == 3


def test_a_saved_project_builds_on_the_command_line_and_opens_again(studio, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAnn Lee\nBo Chan\nCy Diaz\n")
    studio.start("Class set")
    studio.drop(tmp_path / "class.csv")
    expect_names(studio, "Ann Lee", "Bo Chan", "Cy Diaz")
    before = studio.download_pages(tmp_path / "before")
    studio.button("Replace maze 2").click()
    studio.wait_until_kept()
    after = studio.download_pages(tmp_path / "after")
    assert [(render(before, n, 1) == render(after, n, 1)).all() for n in (1, 2, 3)] == [True, False, True]

    saved = studio.download("Save project", tmp_path)
    zipfile.ZipFile(saved).extractall("unpacked")
    assert set(snapshot(tmp_path / "unpacked/monday-maze")) == {"monday-maze.yaml", "monday-maze.lock", "class.csv"}
    assert run("build", "unpacked/monday-maze/monday-maze.yaml").exit_code == 0
    assert (tmp_path / "output/monday-maze/monday-maze.pdf").read_bytes() == after.read_bytes()

    studio.open(saved)
    assert studio.download_pages(tmp_path / "again").read_bytes() == after.read_bytes()
