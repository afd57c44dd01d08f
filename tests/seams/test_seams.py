"""A new kind of puzzle is two files and a new irregular grid is one. `added/` has them, and nothing else is touched."""

import base64
import json
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from extending import extended_python
from support import distances, page_texts, write_config

ADDED = Path(__file__).parent / "added"
KEY_TABLE = "import json; from builder.catalogue import catalogue; print(json.dumps(catalogue()))"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return extended_python(tmp_path_factory.mktemp("extended"), ADDED)


def built_locked_and_checked(python, folder, **settings):
    """The manifest and the mazes, and what `check` said."""
    write_config(folder, count=3, formats=["pdf", "json", "html"], **settings)
    output = folder / "output/book"
    python("-m", "mazepress", "build", "book", "--jobs", "1")
    first = (output / "book.pdf").read_bytes()
    python("-m", "mazepress", "lock", "book")
    python("-m", "mazepress", "build", "book", "--jobs", "1")
    manifest = json.loads((output / "manifest.json").read_text())
    assert manifest["locked"] == [1, 2, 3] and (output / "book.pdf").read_bytes() == first
    mazes = [json.loads(file.read_text()) for file in sorted(output.glob("mazes/*.json"))]
    return manifest, mazes, python("-m", "mazepress", "check", "book", "--jobs", "1")


def test_a_kind_of_puzzle_in_two_files(python, tmp_path):
    manifest, mazes, said = built_locked_and_checked(python, tmp_path, fetch="Q")
    assert "the way fetches the letter" in said and {maze["kind"] for maze in manifest["mazes"]} == {"fetch"}
    assert "Fetch the letter, then find the way out." in page_texts(tmp_path / "output/book/book.pdf")[0]
    for maze in mazes:
        route, from_the_thing = maze["solution"], distances(maze["passages"], maze["thing"])
        assert len(route) - 1 == from_the_thing[maze["start"]] + from_the_thing[maze["finish"]]
        assert maze["thing"] in route and len(set(route)) < len(route)
        assert set(map(frozenset, pairwise(route))) <= set(map(frozenset, maze["passages"]))
    assert "--fetch" in python("-m", "mazepress", "maze", "--help")
    python("-m", "mazepress", "maze", "--fetch", "Z", "--size", "6", "-o", "one.svg")
    assert 'aria-label="Z"' in (tmp_path / "one.svg").read_text()


def test_a_section_declines_the_new_kind_as_the_form_writes_it(python, tmp_path):
    write_config(tmp_path, fetch="Q", size=6, sections=[{}, {"fetch": "none"}])
    python("-m", "mazepress", "build", "book", "--jobs", "1")
    manifest = json.loads((tmp_path / "output/book/manifest.json").read_text())
    assert [maze["kind"] for maze in manifest["mazes"]] == ["fetch", "classic"]


@pytest.mark.parametrize("settings", [{"difficulty": "easy"}, {"size": 16, "shape": "heart"}], ids=str)
def test_an_irregular_grid_in_one_file(python, tmp_path, settings):
    manifest, mazes, _ = built_locked_and_checked(python, tmp_path, grid="bricks", **settings)
    assert len({json.dumps(maze["cells"]) for maze in mazes}) == 3, "each maze has a grid of its own"
    locked = [json.loads(line) for line in (tmp_path / "book.lock").read_text().splitlines()[2:]]
    for entry, maze, record in zip(manifest["mazes"], mazes, locked, strict=True):
        corners, walls, sides = mesh_of(record)
        lengths = np.hypot(*(corners[walls[:, 0]] - corners[walls[:, 1]]).T)
        widths = {frozenset(cells): length for cells, length in zip(sides.tolist(), lengths, strict=True)}
        narrowest = min(widths[frozenset(passage)] for passage in maze["passages"])
        cell = entry["puzzle"]["box"][2] / np.ptp(corners[walls][..., 0])
        assert lengths.min() < 0.2 and narrowest >= 0.59
        assert 0.5 * narrowest * cell < entry["path_width"] < narrowest * cell


def mesh_of(record):
    """Read as docs/lock-format.md describes it."""
    numbers, arrays = np.frombuffer(zlib.decompress(base64.b64decode(record["mesh"])), "<i4"), []
    while len(numbers):
        arrays.append(numbers[1 : 1 + numbers[0]])
        numbers = numbers[1 + numbers[0] :]
    return arrays[2].reshape(-1, 2) / 1000, arrays[4].reshape(-1, 2), arrays[5].reshape(-1, 2)


def test_both_appear_in_the_studios_key_table(python):
    table = json.loads(python("-c", KEY_TABLE))
    assert table["keys"]["fetch"]["help"] == "The letter to fetch." and "fetch" in table["sectionKeys"]
    offered = table["kinds"]["fetch"]
    assert (offered["summary"], offered["example"]) == ("Fetch a letter on the way", "X")
    assert list(table["kinds"]).index("fetch") > list(table["kinds"]).index("photo")
    assert table["keys"]["grid"]["choices"]["bricks"] == "a brick wall"
