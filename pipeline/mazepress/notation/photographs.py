"""A photograph as a config names it: whole, or as a file with the part of it to use."""

from mazepress.base.catalogue import engraving_files
from mazepress.errors import Invalid
from mazepress.errors.remedies import InYaml
from mazepress.frozen import frozen
from mazepress.notation import types, values
from mazepress.notation.keys import Key, Settings
from mazepress.notation.pictures import PICTURE, InputFile, PictureChoice

Crop = tuple[float, float, float, float]
"""Its left, top, right and bottom edges, as shares of the picture's width and height."""
WHOLE: Crop = (0, 0, 1, 1)
LEAST_SIDE = 0.02
EXAMPLE = "The middle of a picture is [0.25, 0.25, 0.75, 0.75]."


@frozen
class CroppedFile(InputFile):
    crop: Crop


def photograph_in_words(picture: PictureChoice) -> str:
    if isinstance(picture, CroppedFile):
        return f"{picture.name} [{' '.join(f'{edge:g}' for edge in picture.crop)}]"
    return picture.name


def _share(word: str) -> float:
    return values.number(word.removesuffix("%").strip()) / (100 if word.endswith("%") else 1)


def _crop(edges: tuple[float, ...]) -> Crop:
    if len(edges) != 4:
        raise Invalid("bad-value", f"Write four numbers: the left, top, right and bottom edges. {EXAMPLE}")
    left, top, right, bottom = edges
    if max(edges) > 1:
        raise Invalid("out-of-range", f"These are shares of the picture, not pixels. Write each from 0 to 1. {EXAMPLE}")
    if min(right - left, bottom - top) < LEAST_SIDE:
        raise Invalid(
            "bad-value",
            f"This leaves nothing of the picture. Measure all four edges from its top left corner. {EXAMPLE}",
        )
    return left, top, right, bottom


def _named(picture: PictureChoice) -> PictureChoice | None:
    if path := engraving_files().get(picture.name):
        return InputFile(picture.name, path)
    return None if picture.name == "none" else picture


def _from_keys(given: Settings) -> InputFile:
    if not (path := given["file"]):
        raise Invalid(
            "needs-one-of", "Give the file too", InYaml(", as in {file: ann.jpg, crop: [0.25, 0, 0.75, 0.5]}"), "."
        )
    return InputFile.at(path) if given["crop"] in (None, WHOLE) else CroppedFile(path.name, path, given["crop"])


SHARE = types.scalar("number", _share, lambda: {"type": ["number", "string"]})
PHOTOGRAPH_KEYS = {
    "file": Key(types.FILE, "The picture."),
    "crop": Key(
        types.converted(types.one_or_more(SHARE), _crop),
        "The part to use: its left, top, right and bottom edges, each from 0 to 1.",
    ),
}
PHOTOGRAPH = types.or_group(
    types.converted(PICTURE, _named),
    types.group(PHOTOGRAPH_KEYS, _from_keys, required=["file"]),
)
