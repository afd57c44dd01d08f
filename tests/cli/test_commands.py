import json
import os
import pty
import re
import subprocess
import sys
import webbrowser

import pytest

import mazepress
from mazepress.core.single import OPTIONS
from support import ROOT, run, snapshot, write_config


def test_new_gives_a_fresh_seed_and_never_overwrites(tmp_path):
    assert (
        run("new", "one", "--from", "worksheet").exit_code
        == run("new", "two.yaml", "--from", "Worksheet").exit_code
        == 0
    )
    before = snapshot(tmp_path)
    assert before["one.yaml"] != before["two.yaml"] and before["one.yaml"].startswith(b"# ")
    assert run("new", "one").exit_code == 2 and snapshot(tmp_path) == before
    assert 'Did you mean "kids"' in run("new", "three", "--from", "kid").stderr
    assert run("build", "one.yaml", "two.yaml").exit_code == 0 and (tmp_path / "output/two/two-answers.pdf").exists()


def test_the_summary_and_the_manifest(tmp_path):
    config = write_config(tmp_path, formats=None, sections=[{"title": "Small", "count": 2, "size": "5..6"}])
    said = run("build", config).stdout
    manifest = json.loads((tmp_path / "output/book/manifest.json").read_text())
    efforts = sorted(maze["effort"] for maze in manifest["mazes"])
    assert all(words in said for words in ("Small", "5x5..6x6", f"{efforts[0]:.0f}..{efforts[1]:.0f}", "book.pdf"))
    assert set(manifest["files"]) == set(snapshot(tmp_path / "output/book"))
    assert (manifest["format"], manifest["seed"], manifest["pages"]) == (1, 1, 3)


def test_a_mistake_in_one_config_builds_none(tmp_path):
    configs = write_config(tmp_path, "good"), write_config(tmp_path, "bad", count=0)
    assert run("build", *configs).exit_code == 2 and not (tmp_path / "output").exists()


@pytest.mark.parametrize(("command", "file"), [("check", "output/book/book.pdf"), ("lock", "book.lock")])
def test_a_books_other_files_are_not_taken_for_its_config(command, file, tmp_path):
    config = write_config(tmp_path, size=5)
    assert "Build the book again" in run("reroll", config, 1).stdout
    run("build", config)
    result = run(command, file)
    assert result.exit_code == 2 and len(result.stderr.splitlines()) == 1 and "ends in .yaml" in result.stderr


def test_two_configs_of_one_name_are_refused(tmp_path):
    (tmp_path / "other").mkdir()
    assert "one folder" in run("build", write_config(tmp_path), write_config(tmp_path / "other")).stderr


@pytest.mark.parametrize(
    ("suffix", "start"), [("svg", b"<?xml"), ("PDF", b"%PDF"), ("png", b"\x89PNG"), ("json", b"{")]
)
def test_one_maze(tmp_path, suffix, start):
    result = run("maze", "--grid", "hex", "--size", "9", "--strategy", "{newest: 1, oldest: 1}", "-o", f"m.{suffix}")
    assert (tmp_path / f"m.{suffix}").read_bytes().startswith(start) and "growing-tree, 9x9" in result.stdout


def test_one_maze_with_a_mistake(tmp_path):
    assert run("maze", "--algorithm", "krusal", "-o", "m.svg").stderr.startswith('--algorithm: "krusal"')
    assert run("maze", "-o", "m.gif").exit_code == 2 and not snapshot(tmp_path)


def test_generate_is_the_maze_command():
    offered = set(re.findall(r"^  --([a-z]+) ", run("maze", "--help").stdout, re.MULTILINE))
    assert offered - {"view", "replace"} == set(OPTIONS)
    run("maze", "--size", "7x5", "--seed", "3", "-o", "m.json")
    made = mazepress.generate(size=(7, 5), seed=3)
    with open("m.json") as file:
        assert made.data() == json.load(file) != mazepress.generate(size=(7, 5)).data()
    assert made._repr_svg_().startswith("<svg")
    with pytest.raises(mazepress.InputError, match='Did you mean "size"'):
        mazepress.generate(sise=3)


def test_list_and_schema():
    assert all(name in run("list").stdout for name in ("hunt-and-kill", "nine-up", "heart", "bee-flower", "kdp-book"))
    assert "kruskal" in json.dumps(json.loads(run("schema").stdout)["properties"]["algorithm"])


def test_if_changed_follows_every_file_that_a_book_is_made_from(tmp_path):
    def is_rebuilt():
        return "up to date" not in run("build", "--if-changed", "book.yaml").stderr

    (tmp_path / "class.txt").write_text("Ada")
    write_config(tmp_path, roster="class.txt", size=5)
    changes = [
        lambda: None,
        lambda: (tmp_path / "class.txt").write_text("Ben"),
        lambda: run("reroll", "book.yaml", 1),
        (tmp_path / "book.lock").unlink,
        (tmp_path / "output/book/book.pdf").unlink,
    ]
    for change in changes:
        change()
        assert is_rebuilt() and not is_rebuilt()
    os.utime("book.yaml", (4e9, 4e9))
    assert not is_rebuilt(), "the bytes count, not the clock"


def test_preview_opens_the_proof(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    run("build", "--preview", write_config(tmp_path, size=5))
    assert opened == [(tmp_path / "output/book/proof.html").as_uri()] and (tmp_path / "output/book/proof.html").exists()


def test_watch_rebuilds_and_outlives_a_mistake(tmp_path):
    def save_and_wait(file=None, text=""):
        if file:
            (tmp_path / "draft").write_text(text)
            (tmp_path / "draft").replace(tmp_path / file)
        said = ""
        while "Watching" not in (line := watcher.stderr.readline()):
            assert line, said
            said += "" if line.startswith("Read 1 pupil") else line
        return said, json.loads((tmp_path / "output/book/manifest.json").read_text())["mazes"][0]["name"]

    (tmp_path / "class.txt").write_text("Ada")
    good = write_config(tmp_path, roster="class.txt", size=5).read_text()
    command = [sys.executable, "-m", "mazepress", "build", "--watch", "book.yaml"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            assert save_and_wait() == ("", "Ada")
            assert save_and_wait("class.txt", "Ben") == ("", "Ben")
            said, name = save_and_wait("book.yaml", good + "count: 0")
            assert "book.yaml:7" in said and name == "Ben"
            assert save_and_wait("book.yaml", good.replace("class.txt", "[Cleo]")) == ("", "Cleo")
        finally:
            watcher.terminate()
    assert watcher.returncode == 0


def test_a_terminal_gets_a_progress_bar(tmp_path):
    script = "from mazepress.cli import main, progress; progress.PATIENCE = 0; main.main()"
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", script, "build", write_config(tmp_path, size=5)]
    subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    assert b"Carving" in os.read(ours, 10_000)


def test_make_builds_a_starter_once_however_it_is_asked_for():
    asked = subprocess.run(["make", "-n", "-j2", "book", "all", "worksheets"], cwd=ROOT, capture_output=True, text=True)
    builds = [line.split()[-1] for line in asked.stdout.splitlines() if "mazepress build" in line]
    assert sorted(builds) == sorted(f"configs/{path.name}" for path in (ROOT / "configs").glob("*.yaml"))
