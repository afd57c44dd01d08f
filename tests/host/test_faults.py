"""Faults that are really caused. Each must leave the last good output and the user's own files as they were."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mazepress import BuildError, InputError
from support import build, run, snapshot, write_config

SMALL = {"size": 5, "count": 3, "formats": ["pdf", "svg"]}
SLOW = {"size": 80, "count": 400, "algorithm": "wilson", "difficulty": "expert"}
MAZEPRESS = [sys.executable, "-m", "mazepress"]
# Sends itself a signal at the nth call of a function, which is the only way to hit a moment exactly.
TRIPWIRE = """
import os, pathlib, sys
from mazepress.cli.main import main
owner, name = (os, "replace") if sys.argv.pop(1) == "exchange" else (pathlib.Path, "write_bytes")
countdown, number, real = int(sys.argv.pop(1)), int(sys.argv.pop(1)), getattr(owner, name)
def tripping(*arguments):
    global countdown
    countdown -= 1
    if countdown == 0:
        os.kill(os.getpid(), number)
    return real(*arguments)
setattr(owner, name, tripping)
main()
"""


class Scene:
    def __init__(self, folder):
        self.folder, self.output = folder, folder / "output"
        self.book = build(write_config(folder, **SMALL)).folder
        for own in ("notes.txt", "pages/mine.svg"):
            (self.book / own).write_text("mine")
        self.good = snapshot(self.book)

    def start(self, settings, command=MAZEPRESS, jobs=1, **options):
        write_config(self.folder, **settings)
        arguments = [*command, "build", "book.yaml", "--jobs", str(jobs)]
        return subprocess.Popen(
            arguments, cwd=self.folder, stderr=subprocess.PIPE, text=True, start_new_session=True, **options
        )

    def trip(self, moment, call, number):
        return self.start(SMALL | {"seed": 2}, [sys.executable, "-c", TRIPWIRE, moment, str(call), str(number.value)])

    def assert_unharmed_and_recovers(self):
        assert snapshot(self.book) == self.good
        self.assert_recovers()

    def assert_recovers(self):
        build(write_config(self.folder, **SMALL))
        assert snapshot(self.book) == self.good and sorted(os.listdir(self.output)) == [".book.source", "book"]


@pytest.fixture
def scene(tmp_path):
    # Run in a shell's background, this process ignores Ctrl-C, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return Scene(tmp_path)


def living(session):
    """The processes of a session, but for its leader."""
    rows = subprocess.run(["ps", "-A", "-o", "pid=,pgid=,stat="], capture_output=True, text=True).stdout.splitlines()
    return [
        int(pid) for pid, group, state in map(str.split, rows) if int(group) == session != int(pid) and "Z" not in state
    ]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def reason(process, code):
    (line,) = [line for line in process.communicate()[1].splitlines() if not line.startswith(("Carving", "Writing"))]
    assert process.returncode == code
    return line


@pytest.mark.parametrize("fault", ["ctrl-c", "terminate", "kill", "worker"])
def test_while_workers_carve(scene, fault):
    process = scene.start(SLOW, jobs=3)  # itself, and two workers
    until(lambda: len(living(process.pid)) == 2)
    time.sleep(0.5)
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif fault == "worker":
        os.kill(living(process.pid)[0], signal.SIGKILL)
    else:
        getattr(process, fault)()
    if fault == "kill":
        process.communicate()
    else:
        assert reason(process, 1 if fault == "worker" else 130).startswith(
            "A worker" if fault == "worker" else "Interrupted"
        )
    until(lambda: not living(process.pid))
    scene.assert_unharmed_and_recovers()


@pytest.mark.parametrize(("moment", "call"), [("write", 4), ("exchange", 1), ("exchange", 5), ("exchange", 11)])
def test_ctrl_c_while_files_are_written(scene, moment, call):
    assert reason(scene.trip(moment, call, signal.SIGINT), 130).startswith("Interrupted")
    assert sorted(os.listdir(scene.output)) == [".book.source", "book"]
    scene.assert_unharmed_and_recovers()


def test_a_kill_while_files_are_written(scene):
    scene.trip("write", 4, signal.SIGKILL).communicate()
    scene.assert_unharmed_and_recovers()


@pytest.mark.parametrize("call", [1, 2, 5, 11])
def test_a_kill_in_the_moment_of_exchange_never_mixes_two_books(scene, call):
    scene.trip("exchange", call, signal.SIGKILL).communicate()
    left = {name: content for name, content in snapshot(scene.book).items() if content != b"mine"}
    is_old = [scene.good.get(name) == content for name, content in left.items()]
    assert (
        left == {name: content for name, content in scene.good.items() if content != b"mine"}
        or "manifest.json" not in left
    )
    assert all(is_old) or not any(is_old)
    scene.assert_recovers()


def test_a_full_disk(scene):
    # A limit on file size fails a write just as a full disk does, and needs no privilege.
    process = scene.start(
        SMALL | {"seed": 2}, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
    )
    assert reason(process, 1).startswith("Cannot write")
    scene.assert_unharmed_and_recovers()


@pytest.mark.parametrize("locked", ["", "book", "book/pages"])
def test_an_unwritable_folder(scene, locked):
    # Root ignores permissions until it gives up the capability to.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    (scene.output / locked).chmod(0o555)
    assert "Permission denied" in reason(scene.start(SMALL | {"seed": 2}, unprivileged + MAZEPRESS), 1)
    (scene.output / locked).chmod(0o755)
    scene.assert_unharmed_and_recovers()


def test_two_builds_at_once(scene):
    first = scene.trip("write", 4, signal.SIGSTOP)
    os.waitpid(first.pid, os.WUNTRACED)
    with pytest.raises(BuildError, match="Another build"):
        build(scene.folder / "book.yaml")
    assert snapshot(scene.book) == scene.good
    first.send_signal(signal.SIGCONT)
    assert first.communicate()[1] == "" and run("check", scene.folder / "book.yaml", "-o", scene.output).exit_code == 0
    scene.assert_recovers()


def test_a_rebuild_and_clean_remove_their_own_files_and_no_others(scene):
    (outside := scene.folder / "precious.txt").write_text("mine")
    manifest = json.loads((scene.book / "manifest.json").read_text())
    manifest["files"] += ["../../precious.txt", str(outside)]
    (scene.book / "manifest.json").write_text(json.dumps(manifest))
    build(write_config(scene.folder, size=5))
    assert set(snapshot(scene.book)) == {"book.pdf", "manifest.json", "mazes.lock", "notes.txt", "pages/mine.svg"}
    assert run("clean", "-o", scene.output).exit_code == 0
    assert set(snapshot(scene.output)) == {"book/notes.txt", "book/pages/mine.svg"} and outside.exists()


@pytest.mark.parametrize("name", ["book.pdf", "manifest.json"])
def test_a_users_file_in_the_way_is_not_overwritten(tmp_path, name):
    (mine := tmp_path / "output/book" / name).parent.mkdir(parents=True)
    mine.write_text('{"mine": true}')
    with pytest.raises(InputError, match="in the way"):
        build(write_config(tmp_path, size=5))
    assert snapshot(tmp_path / "output") == {f"book/{name}": b'{"mine": true}'}


def test_a_damaged_manifest_is_written_anew(scene):
    (scene.book / "manifest.json").write_text('{"format": 1, "fi')
    scene.assert_recovers()


def test_workers_serve_a_script_that_has_no_main_guard(tmp_path):
    write_config(tmp_path, size=40, count=30, difficulty="hard")
    Path(tmp_path, "script.py").write_text(
        "import mazepress, resource\n"
        "print(mazepress.build('book.yaml', 'output', jobs=2))\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime > 0)\n"
    )

    def lines():
        return subprocess.run(
            [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
        ).stdout.splitlines()

    assert lines()[1:] == ["True"]
    write_config(tmp_path, size=10, count=5)
    assert lines()[1:] == ["False"], "a small job starts no worker"
