"""The built-in faces: Fira Sans, and Noto for the scripts that it lacks. Each is opened only when it is needed."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from mazepress.text.faces import BLACK, BOLD, REGULAR, Face, built_in_face

FIRA_WEIGHTS = {REGULAR: "Regular", BOLD: "Bold", BLACK: "Black"}
CJK_SCRIPTS = {"Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"}
JAPANESE, KOREAN, CHINESE = 0, 1, 2
"""Faces of the CJK collection. They draw some shared characters differently."""
SEMI_BOLD = 600
HEAVIEST_EMOJI = 500
"""Heavier line drawings clog."""


def fira_file(style: str) -> Path:
    return _package_file("fontpkg_fira_sans", f"files/FiraSans-{style}.ttf")


@cache
def fira(weight: int) -> Face:
    return built_in_face(fira_file(FIRA_WEIGHTS[weight]))


@cache
def fredoka(weight: int) -> Face:
    """A round face for children. Its boldest is too heavy for headings."""
    return built_in_face(_package_file("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf"), min(weight, SEMI_BOLD))


@cache
def lora(weight: int, is_italic: bool = False) -> Face:
    """A serif face, for books for adults."""
    name = "Lora-Italic" if is_italic else "Lora"
    return built_in_face(_package_file("fontpkg_lora", f"files/{name}[wght].ttf"), weight)


@cache
def emoji(weight: int) -> Face:
    return built_in_face(_package_file("manimgx_fonts", "NotoEmoji[wght].ttf"), min(weight, HEAVIEST_EMOJI))


def script_of(character: str) -> str:
    """Its Unicode name, such as Latin; Common or Inherited for what all scripts share."""
    if character.isascii():
        return "Latin" if character.isalpha() else "Common"
    from fontTools import unicodedata

    return str(unicodedata.script_name(unicodedata.script(character), "Unknown"))


def fallbacks(cluster: str, weight: int, scripts_nearby: set[str]) -> Iterator[Face]:
    """The faces that may have it, the likeliest first."""
    script = script_of(cluster[0])
    for name in dict.fromkeys([script, *sorted(scripts_nearby), ""]):
        if face := _noto(name, weight):
            yield face
    if script not in CJK_SCRIPTS:
        yield emoji(weight)
        yield from filter(None, [_noto("Symbols", weight)])
    if {"Hiragana", "Katakana"} & scripts_nearby:
        yield _cjk(JAPANESE, weight)
    else:
        yield _cjk(KOREAN if "Hangul" in scripts_nearby else CHINESE, weight)


@cache
def _noto(script: str, weight: int) -> Face | None:
    path = _package_file("manimgx_fonts", f"NotoSans{script}[wght].ttf")
    return built_in_face(path, weight) if path.is_file() else None


@cache
def _cjk(index: int, weight: int) -> Face:
    return built_in_face(_package_file("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc"), weight, index)


def _package_file(package: str, name: str) -> Path:
    return Path(str(files(package) / name))
