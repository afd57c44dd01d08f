"""Locks that the releases themselves wrote: every starter of each, and some configs that have since changed meaning.

Beside each lock, a JSON file holds what that release printed from it. None of these files may ever be edited.
"""

import hashlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from mazepress.base.running import QUIETLY
from mazepress.config import theme
from mazepress.core.building import plan, publish
from mazepress.host.disk import Disk
from mazepress.writers.json import maze_data
from mazepress.writers.manifest import manifest_of
from support import build, load, run

RELEASES = Path(__file__).parent / "releases"
FROZEN = sorted(str(path.relative_to(RELEASES).with_suffix("")) for path in RELEASES.glob("*/*.lock"))
CHANGED_MEANING = [
    "0.1.0/name-mazes",
    "0.1.0/own-class-list",
    "0.1.0/numbered-names",
    "0.2.0/german-theme",
    "0.2.0/misread-lists",
    "0.2.0/greek-name",
]


def copied(name, folder):
    for file in RELEASES.glob(f"{name}.*"):
        shutil.copy(file, folder)
    return folder / f"{Path(name).name}.yaml"


def printed(config):
    publication = publish(plan(load(config), Disk().inputs()), QUIETLY)
    for entry, puzzle in zip(manifest_of(publication, {}, "")["mazes"], publication.puzzles, strict=True):
        data = maze_data(puzzle.maze)
        parts = [data.get(key) for key in ("passages", "start", "finish", "solution", "items", "hidden")]
        markers = [marker["name"] for marker in entry["puzzle"]["markers"]]
        yield entry | {"markers": markers, "data": hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]}


def assert_whole(config, but_for=()):
    expected = json.loads(config.with_suffix(".json").read_text("utf-8"))
    for found, then in zip(printed(config), expected, strict=True):
        then = {key: value for key, value in then.items() if key not in but_for}
        assert {key: found[key] for key in then} == then


def differences(name):
    """A class list is read better now, which changes the printed name and lets a pupil have a level."""
    return ("name", "difficulty") if name in ("0.1.0/own-class-list", "0.1.0/numbered-names") else ()


def test_every_starter_of_each_release_is_here():
    counts = [len([name for name in FROZEN if name.startswith(release)]) for release in ("0.1.0", "0.2.0", "0.3.0")]
    assert counts == [8 + 2, 14 + 4, 17]


@pytest.mark.parametrize("name", FROZEN)
def test_it_opens_whole_with_its_config_unedited(name, tmp_path):
    assert_whole(copied(name, tmp_path), differences(name))


@pytest.mark.parametrize("name", CHANGED_MEANING)
def test_it_passes_check_and_loses_nothing_when_locked_again(name, tmp_path):
    config = copied(name, tmp_path)
    build(config).assert_proved()
    assert run("lock", config).exit_code == 0
    assert json.loads(config.with_suffix(".lock").read_text("utf-8").splitlines()[0])["format"] == 3
    assert_whole(config, differences(name))
    build(config).assert_proved()


def test_a_themed_book_keeps_its_stories_when_the_built_in_themes_change(tmp_path, monkeypatch):
    farm = theme.built_in_theme("farm")
    monkeypatch.setattr(theme, "built_in_theme", lambda name: replace(farm, name=name))
    assert_whole(copied("0.2.0/every-theme", tmp_path))


def test_an_edit_is_still_noticed_where_a_default_has_changed(tmp_path):
    config = copied("0.1.0/name-mazes", tmp_path)
    config.write_text(config.read_text("utf-8") + "difficulty: easy\n", "utf-8")
    result = run("build", config)
    assert result.exit_code == 2 and "difficulty: medium" in result.stderr
