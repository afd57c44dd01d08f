"""Python for the browser: Pyodide, and a ZIP of bytecode for each package, which is fetched when it is imported."""

import io
import shutil
import subprocess
import tempfile
import tomllib
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from builder.folders import PYODIDE, RESVG, ROOT, STUDIO, WHEELS
from mazepress.base.catalogue import engraving_files, shape_files
from mazepress.host.pictures import decode_picture
from mazepress.maze.shapes.files import WORKING_SIDE
from mazepress.text.fallback import FIRA_WEIGHTS

UNUSED = (
    *("*.dist-info/*", "bin/*", "share/*", "*/__pycache__/*", "*/tests/*", "*/docs/*", "*/_examples/*"),
    *("*.pyi", "*.pxd", "*.pyx", "*.c", "*.h", "*.a", "*-linux-gnu.so", "*_tests.*.so", "*_test.*.so"),
    *("numpy/f2py/*", "numpy/testing/*", "pypdfium2_cli/*", "_yaml/*"),
    *(
        "reportlab/fonts/*",
        "reportlab/graphics/*",
        "reportlab/platypus/*",
        "manimgx_fonts/*Italic*",
        "fontpkg_fira_sans/files/*",
    ),
    *(f"fontTools/{part}/*" for part in ("merge", "subset", "ufoLib", "voltLib")),
    *(f"stdlib/{part}" for part in ("_pyrepl/*", "curses/*", "dbm/*", "pydoc_data/*", "unittest/*", "xmlrpc/*")),
    *(f"stdlib/{part}" for part in ("doctest.py", "mailbox.py", "pdb.py", "wsgiref/*")),
    *(f"stdlib/{name}.py" for name in ("bdb", "ftplib", "imaplib", "poplib", "pstats", "smtplib", "trace")),
    *("stdlib/http/cookiejar.py", "stdlib/http/server.py"),
)
"""Every byte counts on a first visit."""
USED_ALL_THE_SAME = {f"fontpkg_fira_sans/files/FiraSans-{weight}.ttf" for weight in FIRA_WEIGHTS.values()}
MANY_FILES = 20
SOLID = "solid.zip"
"""Many small files shrink by a tenth more as one. So their pack holds only this, a ZIP that compresses nothing."""


def write_packs(folder: Path) -> None:
    folder.mkdir()
    # Many hosts send WebAssembly as it is, at three times this size.
    _pack(folder / "pyodide.wasm.zip", [PYODIDE / "pyodide.asm.wasm"], PYODIDE)
    _pack(folder / "resvg.wasm.zip", [RESVG / "index_bg.wasm"], RESVG)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        _gather(stage)
        _trim(stage)
        _draw_shapes(stage / "bridge" / "shapes.npz")
        # Only the browser's own Python can write bytecode for itself.
        subprocess.run(["node", STUDIO / "builder" / "compile.mjs", stage], check=True)
        for package in sorted(stage.iterdir()):
            files = [path for path in (package, *sorted(package.rglob("*"))) if path.is_file()]
            if files:
                _pack(folder / f"{package.stem}.zip", files, package if package.name == "stdlib" else stage)


def _gather(stage: Path) -> None:
    shutil.copytree(WHEELS, stage, dirs_exist_ok=True)
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stage / "stdlib")
    shutil.copytree(STUDIO / "bridge", stage / "bridge")
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, target in {"pipeline/mazepress": "mazepress", **wheel["force-include"]}.items():
        shutil.copytree(ROOT / source, stage / target)


def _trim(stage: Path) -> None:
    for path in stage.rglob("*"):
        name = path.relative_to(stage).as_posix()
        if path.is_file() and name not in USED_ALL_THE_SAME and any(fnmatch(name, unused) for unused in UNUSED):
            path.unlink()


def _draw_shapes(target: Path) -> None:
    """The browser's resvg rounds a drawing's size in another way, and one pixel more would give other mazes."""
    files = shape_files() | engraving_files()
    shapes = {name: decode_picture(path, path.read_bytes(), WORKING_SIDE) for name, path in files.items()}
    np.savez_compressed(target, allow_pickle=False, **shapes)


def _pack(target: Path, files: list[Path], home: Path) -> None:
    contents = {path.relative_to(home).as_posix(): path.read_bytes() for path in files}
    if len(contents) > MANY_FILES:
        contents = {SOLID: zipped(contents, zipfile.ZIP_STORED)}
    target.write_bytes(zipped(contents))


def zipped(contents: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that a pack that did not change keeps its name in the site."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return buffer.getvalue()
