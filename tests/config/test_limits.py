"""Every stated limit, just past its edge, in a process with little memory."""

import json
import subprocess
import sys

import pytest
from PIL import Image

from mazepress import limits
from mazepress.config.load import load_config
from mazepress.core.building import plan
from mazepress.host.disk import Disk

IN_LITTLE_MEMORY = """
import json, resource, sys
from click.testing import CliRunner
from mazepress.cli.main import cli

if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
results = (CliRunner().invoke(cli, ["build", config, "-o", config + ".output"]) for config in sys.argv[1:])
print(json.dumps([(result.exit_code, result.stderr or repr(result.exception)) for result in results]))
"""
POSTER = "page: 200x200in\nanswers: no\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 25))
PAST_THE_EDGE = {
    "bytes": ("#" * ((1 << 20) - 8), "1 MB"),
    "alias bomb": (BOMB, "aliases unfolded"),
    "depth": ("intro: " + "[" * 32 + "]" * 32, "32 levels"),
    "great depth": ("intro: " + "[" * 200_000, "32 levels"),
    "depth by aliases": ("a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 32)), "32 levels"),
    "extends": ("extends: link0.yaml", "32 levels"),
    "mazes": ("count: 10001", "10000"),
    "mazes in all": ("count: 5000\nsections: [{}, {}, {count: 1}]", "10,000"),
    "least side": ("size: 1x5", "between 2 and 2,000"),
    "greatest side": (POSTER + "size: 2001x5", "between 2 and 2,000"),
    "cells": (POSTER + "size: 1000\nsections: [{count: 50}, {size: 2}]", "50 million cells"),
    "cells in roads": (POSTER + "size: 1000\nstyle: paths\ncount: 26", "50 million cells"),
    "cells in many sizes": (POSTER + "size: 990..1010\ncount: 21", "50 million cells"),
    "cells on a proof page": (POSTER + "size: 1000\ncount: 11\nformats: html", "remove html"),
    "a maze of roads": (POSTER + "size: 2000\nstyle: paths", "size: 1414x1414"),
    "a maze of hexagons": (POSTER + "size: 2000\ngrid: hex", "size: 1414x1414"),
    "a maze on a proof page": (POSTER + "size: 1001\nformats: html", "at most 1,000,000 cells"),
    "a scene's side": (POSTER + "scene: town\nsize: 101", "over 100 cells"),
    "scenes": ("scene: town\ndifficulty: medium\ncount: 1300", "50 million cells"),
    "a flowing maze": (POSTER + "size: 2000\ngrid: waves\nmin_path: 1.5mm", "90,000 cells"),
    "flowing mazes": ("page: 40x40in\nsize: 300\ngrid: vortex\ncount: 500", "Remove 445 mazes"),
    "shapes in many sizes": ("page: 90x90in\nsize: 700..1000\nshape: heart\ncount: 99", "50 million cells"),
    "letters": ("collect: " + "A" * 31, "1 to 30"),
    "items": ("follow: {count: 1..201}", "4 to 200"),
    "an item": ("follow: {right: [a, b], wrong: [c, " + "d" * 21 + "]}", "20 or fewer"),
    "a hidden picture": (POSTER + "hidden: cat\nsize: 201", "at most 200"),
    "page": ("page: 200.1x10in", "200 in"),
    "picture": ("shape: huge.png", "250 megapixels"),
    "cover picture": ("cover: {image: huge.png}", "250 megapixels"),
    "puzzle cell": ("size: 95x95", "the most that fits"),
    "huge on a small page": ("size: 2000\nshape: heart\ndifficulty: expert", "the most that fits"),
    "answer cell": ("size: 46\nanswer_layout: nine-up", "answer_layout: six-up"),
    "effort": ("effort: 900000..999999", "easier|less"),
    "png": ("page: 41x41in\nformats: png", "150 megapixels"),
}
AT_THE_EDGE = ["#" * ((1 << 20) - 9), "count: 10000\nsize: 9", POSTER + "size: 2000", POSTER + "size: 1000\ncount: 50"]
AT_THE_EDGE += [POSTER + "size: 1414\ngrid: hex\nstyle: paths", POSTER + "size: 1000\ncount: 10\nformats: html"]
AT_THE_EDGE += [POSTER + "scene: town\nsize: 100", "scene: town\ndifficulty: medium\ncount: 1100"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    Image.new("1", (20_000, 12_501)).save(folder / "huge.png")
    for number in range(32):
        (folder / f"link{number}.yaml").write_text(f"extends: link{number + 1}.yaml" if number < 31 else "count: 1")
    return folder


def test_past_the_edge_is_refused_at_once(folder):
    """One process tries them all, since it takes longer to start than to refuse."""
    configs = [folder / f"book{number}.yaml" for number in range(len(PAST_THE_EDGE))]
    for config, (settings, _) in zip(configs, PAST_THE_EDGE.values(), strict=True):
        config.write_text(f"title: T\n{settings}")
    results = json.loads(subprocess.check_output([sys.executable, "-c", IN_LITTLE_MEMORY, *configs]))
    for (limit, (_, words)), (exit_code, said) in zip(PAST_THE_EDGE.items(), results, strict=True):
        assert exit_code == 2 and any(word in said for word in words.split("|")), f"{limit}: {said}"
    assert not list(folder.glob("*.output"))


@pytest.mark.parametrize("settings", AT_THE_EDGE, ids=lambda text: text[:30])
def test_the_edge_itself_is_accepted(tmp_path, settings):
    (tmp_path / "book.yaml").write_text(f"title: T\n{settings}")
    inputs = Disk().inputs()
    assert plan(load_config(tmp_path / "book.yaml", inputs), inputs).slots


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "circle"])
def test_the_most_that_fits_is_just_that(make, refusal, grid):
    most = refusal(size=500, grid=grid, page="a5").split("up to ")[1].split(",")[0]
    make(size=most, grid=grid, page="a5").assert_proved()
    assert "2 mm" in refusal(size="x".join(str(int(side) + 1) for side in most.split("x")), grid=grid, page="a5")


def test_pictures_count_together_and_each_only_once(make, refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS_IN_ALL", 2_000_000)
    for name in "abc":
        Image.linear_gradient("L").resize((850, 1100)).save(tmp_path / f"{name}.png")
    make(size=5, sections=[{"background": f"{name}.png"} for name in "abab"])
    assert "With c.png" in refusal(size=5, sections=[{"background": f"{name}.png"} for name in "abc"])


def test_a_pdf_as_the_background_of_the_largest_page_is_not_drawn_at_that_size(make, refusal):
    assert "a smaller page" in refusal(page="200x200in", size=5, background=str(make("art", size=5).pdf))


def test_a_maze_on_the_largest_page_is_proved(make):
    make(page="200x200in", margin="1in", size=12, answers="no").assert_proved()
