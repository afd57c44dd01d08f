"""Takes earlier releases out of git, to be measured beside this one."""

import compileall
import io
import subprocess
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMITS = {"0.1.0": "96530cc", "0.2.0": "6b9e9d5"}


def unpacked(version, within=Path()):
    """Its checkout, with its bytecode compiled. It runs on the libraries that are installed now."""
    folder = (within / version).resolve()
    if not folder.exists():
        archive = subprocess.run(["git", "archive", COMMITS[version]], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        compileall.compile_dir(folder / "pipeline", quiet=1)
    return folder


def as_release(version, command):
    return ["env", f"PYTHONPATH={unpacked(version) / 'pipeline'}", *command]
