"""What the tests share: building a config, and reading the results without the package's help."""

import json
import tempfile
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2
import yaml
from click.testing import CliRunner

import mazepress
from mazepress.cli.main import cli
from mazepress.config.load import load_config
from mazepress.host.disk import Disk

ROOT = Path(__file__).parent.parent


def run(*arguments):
    """With no worker unless it asks for one, since the tests keep every core busy."""
    alone = {command: {"jobs": 1} for command in cli.commands}
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, default_map=alone)


@dataclass
class Book:
    config: Path
    folder: Path
    manifest: dict

    @property
    def mazes(self):
        return self.manifest["mazes"]

    @property
    def pdf(self):
        return self.folder / f"{self.config.stem}.pdf"

    def each(self, key):
        return [maze[key] for maze in self.mazes]

    @property
    def fingerprints(self):
        return self.each("fingerprint")

    def data(self, number):
        return json.loads((self.folder / f"mazes/{number:03d}.json").read_text())

    def texts(self, ending=""):
        return page_texts(self.folder / f"{self.config.stem}{ending}.pdf")

    def check(self, jobs=1):
        return run("check", self.config, "-o", self.folder.parent, "--jobs", jobs)

    def assert_proved(self, jobs=1):
        result = self.check(jobs)
        assert result.exit_code == 0, result.output
        assert "passed" in result.stdout


def write_config(folder, stem="book", **settings):
    config = folder / f"{stem}.yaml"
    given = {"title": "Test", "seed": 1, "formats": ["pdf"], **settings}
    kept = {key: value for key, value in given.items() if value is not None}
    config.write_text(yaml.safe_dump(kept, allow_unicode=True, sort_keys=False), "utf-8")
    return config


def build(config, output=None, jobs=1):
    folder = mazepress.build(config, output or config.parent / "output", jobs).folder
    return Book(config, folder, json.loads((folder / "manifest.json").read_text("utf-8")))


class Shelf:
    """Books that are built only once, and that nobody may change."""

    def __init__(self, folder):
        self.folder, self.books = folder, {}

    def book(self, **settings):
        if (key := repr(settings)) not in self.books:
            self.books[key] = build(write_config(Path(tempfile.mkdtemp(dir=self.folder)), **settings))
        return self.books[key]


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def page_texts(file):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(file)]


def render(file, number, scale):
    return np.array(pypdfium2.PdfDocument(file)[number - 1].render(scale=scale).to_pil().convert("L"))


def distances(passages, source):
    links = {}
    for first, second in passages:
        links.setdefault(first, []).append(second)
        links.setdefault(second, []).append(first)
    found, queue = {source: 0}, deque([source])
    while queue:
        cell = queue.popleft()
        for other in links[cell]:
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def is_spanning_tree(passages, cells):
    return len(passages) == cells - 1 and set(distances(passages, 0)) == set(range(cells))


def load(config):
    return load_config(config, Disk().inputs())
