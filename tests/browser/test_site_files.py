"""What the built site holds: its size, and a notice for each of its parts. The parts are read from its files."""

import html
import io
import re
import zipfile
from functools import cache
from importlib.metadata import distributions

import pytest

from browser.studio.driving import SITE
from builder.folders import WHEELS
from builder.licences import Package, _complete

MOST_BYTES_OF_A_FIRST_VISIT = 29_000_000
"""The promise is 30 MB. The rest is room for headers, and for what a browser fetches twice."""
OUR_PACKS = {"bridge", "mazepress"}
PACKS_FROM_NPM = {"pyodide.wasm": "pyodide", "stdlib": "pyodide", "resvg.wasm": "@resvg/resvg-wasm"}
GRANTS = re.compile(
    "Permission is hereby granted|Permission to use, copy|Redistribution and use|Apache License|Mozilla Public License"
    "|GNU LESSER GENERAL PUBLIC",
    re.IGNORECASE,
)
COMPILED_IN = {
    "pyodide": {
        b"PyEval_": "CPython",
        b"hiwire": "hiwire",
        b"emscripten_": "Emscripten",
        b"XML_Parse": "Expat",
        b"ffi_call": "libffi",
        b"mpd_": "libmpdec",
        b"inflate": "zlib",
        b"BZ2_": "bzip2",
        b"ZSTD_": "Zstandard",
        b"lzma_": "liblzma",
        b"sqlite3_": "SQLite",
        b"Hacl": "HACL*",
        b"mimalloc": "mimalloc",
    },
    "@resvg/resvg-wasm": {b"usvg": "usvg", b"/rustc/": "Rust standard library"},
    "numpy": {b"pocketfft": "pocketfft", b"_umath_linalg": "lapack_lite", b"PCG64": "pcg64"},
    "pypdfium2": {b"FPDF_": "pdfium.txt", b"FT_": "freetype.txt"},
    "python-calamine": {b"/rustc/": "Rust standard library"},
    "uharfbuzz": {b"hb_": "HarfBuzz"},
}
"""For each package with compiled code: a sign of a library inside it, and that library's name in the notices.
Before you add a package, find out what it was linked with."""
CRATE = re.compile(rb"(?:registry/src/[^/]+|/rust/deps|git/checkouts)/([\w-]+?)-(?:\d+\.\d|[0-9a-f]{16})")


@cache
def licences_page():
    return (SITE / "licences.html").read_text("utf-8")


@cache
def notices():
    """For each package: its notice, and then the texts that this links to."""
    texts = dict(re.findall(r'<section class="licence" id="(.*?)">(.*?)</section>', licences_page(), re.DOTALL))
    return {
        name: html.unescape(notice + "".join(texts[link] for link in set(re.findall('href="#(.*?)"', notice))))
        for name, notice in re.findall(r'<details data-package="(.*?)">(.*?)</details>', licences_page(), re.DOTALL)
    }


def files_in(pack):
    archive = zipfile.ZipFile(pack)
    return zipfile.ZipFile(io.BytesIO(archive.read("solid.zip"))) if archive.namelist() == ["solid.zip"] else archive


@cache
def packs():
    """The site's packs of others' work, each with the package that it came from."""
    owners = dict(PACKS_FROM_NPM)
    for wheel in distributions(path=[str(WHEELS)]):
        owners |= {file.parts[0].removesuffix(".py"): wheel.name.lower().replace("_", "-") for file in wheel.files}
    names = {pack: pack.name.partition("-")[0] for pack in SITE.glob("assets/*.zip")}
    return {pack: owners[name] for pack, name in names.items() if name not in OUR_PACKS}


def bundled_packages():
    packages = set()
    for script in SITE.glob("assets/*.js"):
        packages.update(re.match(r"/\*! .* Packages: (.*?) \*/", script.read_text("utf-8"))[1].split())
    for script in SITE.glob("workbox-*.js"):
        packages.update(f"workbox-{part}" for part in re.findall(r"workbox:([a-z-]+):", script.read_text("utf-8")))
    return packages


def test_a_first_visit_with_the_offline_copy_stays_under_30_mb():
    kept = set(re.findall(r'url:"(.*?)"', (SITE / "sw.js").read_text("utf-8")))
    files = {path.relative_to(SITE).as_posix(): path.stat().st_size for path in SITE.rglob("*") if path.is_file()}
    (large_font,) = (name for name in files if name not in kept and not re.fullmatch(r"sw\.js|workbox-\w+\.js", name))
    assert "cjk" in large_font
    assert sum(files.values()) - files[large_font] < MOST_BYTES_OF_A_FIRST_VISIT


def test_every_package_in_the_site_has_the_text_of_its_licence():
    found = bundled_packages() | set(packs().values())
    assert found >= {"preact", "brotli", "workbox-precaching", "pyodide", "glin-profanity", "fontpkg-fredoka"}
    assert [name for name in sorted(found) if not GRANTS.search(notices().get(name, ""))] == []


def test_the_site_holds_no_file_of_unknown_origin():
    known = r"""index\.html | licences\.html | python-bidi-source\.zip | sw\.js | workbox-\w+\.js
        | assets/( [^/]+\.(js|zip|css|webp) | pyodide\.asm-.*\.mjs | logo-.*\.svg
            | (body|display|pictures)-.*\.woff )"""
    names = [path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()]
    assert [name for name in names if not re.fullmatch(known, name, re.VERBOSE)] == []


def test_every_library_inside_compiled_code_has_a_notice():
    code = {}
    for pack, package in packs().items():
        archive = files_in(pack)
        for name in archive.namelist():
            if name.endswith((".so", ".wasm")):
                code[package] = code.get(package, b"") + archive.read(name)
    assert code.keys() == COMPILED_IN.keys()
    for package, signs in COMPILED_IN.items():
        for sign, name in signs.items():
            assert sign in code[package] and name in notices()[package], f"{name} in {package}"
        crates = {name.decode() for name in CRATE.findall(code[package])}
        assert bool(crates) == (b"/rustc/" in signs)
        assert [name for name in sorted(crates) if f"<b>{name}</b>" not in notices()[package]] == []


@pytest.mark.parametrize("package", ["pyodide", "@resvg/resvg-wasm"])
def test_programs_under_the_mpl_say_where_the_source_of_their_version_is(package):
    version = re.search("<small>(.*?)</small>", notices()[package])[1]
    assert re.search(rf'href="https://github.com/[^"]+/tree/v?{version}"', notices()[package])


def test_python_bidi_runs_from_the_source_that_the_site_offers():
    notice = notices()["python-bidi"]
    assert "GNU GENERAL PUBLIC LICENSE" in notice and "You may replace it" in notice
    offered = zipfile.ZipFile(SITE / re.search(r'href="(.*?\.zip)"', notice)[1])
    running = files_in(next(SITE.glob("assets/bidi-*.zip")))
    assert {*offered.namelist()} >= {*running.namelist(), "bidi/algorithm.py", "COPYING", "COPYING.LESSER"}
    assert all(running.read(name) == offered.read(name) for name in running.namelist())


def test_the_page_links_to_the_licences():
    assert any(re.search(r"href:.licences\.html", path.read_text("utf-8")) for path in SITE.glob("assets/*.js"))


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"left-pad brings no licence file.*parts\.yaml"):
        _complete(Package("left-pad", "1.0", texts={}), {}, tmp_path)
