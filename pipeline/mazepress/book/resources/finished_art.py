"""Pictures that fill a page or a cover."""

import math
from typing import TYPE_CHECKING

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.inputs import Inputs, is_pdf
from mazepress.base.picture_sizes import Covering
from mazepress.base.printers import BLEED, LEAST_DPI
from mazepress.errors import Invalid
from mazepress.graphics.marks import Box, Picture
from mazepress.notation.pictures import InputFile
from mazepress.units import INCH, inches

if TYPE_CHECKING:
    from mazepress.graphics.pdf_page import Trim

MOST_DPI = 600
SAME_SIZE = 1.0
"""Points."""
ROUNDED_DOWN = 0.001
"""A design program may export a pixel too few."""
WRAP_TOLERANCE = SAME_PROPORTIONS = 0.002
PROPORTIONS_TOLERANCE = 0.025
"""A page drawn with or without its bleed passes for either."""


def load_for(file: InputFile, size: tuple[float, float], inputs: Inputs) -> Pixels:
    """With pixels enough for a place of about this size, and not many times more."""
    return inputs.picture(file.path, Covering(*(math.ceil(side / INCH * LEAST_DPI) for side in size)))


def marked_trim(file: InputFile, inputs: Inputs) -> "Trim | None":
    """Where the file says that it is to be cut. Only a PDF can."""
    if not is_pdf(data := inputs.data(file.path, limits.ARTWORK_BYTES)):
        return None
    from mazepress.graphics.pdf_page import trim_of

    return trim_of(file.path, data)


def trim_without_bleed(picture: Pixels, page: tuple[float, float]) -> "Trim | None":
    """For art that was plainly drawn for the trimmed page. Enlarging it to bleed would cut into its edges."""
    rows, columns = picture.shape[:2]

    def is_like(width: float, height: float) -> bool:
        return math.isclose(columns / rows, width / height, rel_tol=SAME_PROPORTIONS)

    # A square has the same proportions with bleed all round, so there only a lack of pixels tells.
    bled = [side + 2 * BLEED * INCH for side in page]
    if not is_like(*page) or (is_like(*bled) and columns >= (1 - ROUNDED_DOWN) * bled[0] / INCH * LEAST_DPI):
        return None
    from mazepress.graphics.pdf_page import Trim

    return Trim(*page, (0, 0, 0, 0))


def cut_for(file: InputFile, picture: Pixels, marked: "Trim | None", place: Box, trim: Box, may_crop: float) -> Pixels:
    """The part of the picture that fills `place`, when the trim that its file marks lies on `trim`."""
    if not marked:
        return picture
    if math.dist(marked[:2], place[2:]) < SAME_SIZE:  # the designer counted the bleed as part of the page
        trim = place
    across, down = marked.width / trim.width, marked.height / trim.height
    if min(across, down) / max(across, down) < 1 - may_crop:
        raise Invalid(
            "wrong-proportions",
            f"{file.name} is {_in_inches(marked[:2])} when trimmed, and has other proportions than its place. "
            f"Make it {_in_inches(trim[2:])}, with the bleed outside that.",
        )
    left, top, right, _ = marked.bleeds
    pixels_a_point = picture.shape[1] / (left + marked.width + right)
    zoom = pixels_a_point * min(across, down)
    x = (left + marked.width / 2) * pixels_a_point - (trim.centre[0] - place.x) * zoom
    y = (top + marked.height / 2) * pixels_a_point - (trim.centre[1] - place.y) * zoom
    return _part(picture, round(x), round(y), round(place.width * zoom), round(place.height * zoom))


def _part(picture: Pixels, left: int, top: int, width: int, height: int) -> Pixels:
    """Where the art has too little bleed, its edge is drawn out. The outermost pixel may be half paper."""
    rows = np.arange(top, top + height).clip(1, picture.shape[0] - 2)
    columns = np.arange(left, left + width).clip(1, picture.shape[1] - 2)
    return picture.take(rows, axis=0).take(columns, axis=1)


def _in_inches(size: tuple[float, ...]) -> str:
    return f"{inches(size[0])} x {inches(size[1])} in"


def filling(file: InputFile, picture: Pixels, size: tuple[float, float], least_dpi: int, may_crop: float = 1) -> Pixels:
    """The picture, cropped about its middle by no more than the share `may_crop`. `size` is in points."""
    from mazepress.graphics.pixels import reduced

    width, height = (math.ceil(side / INCH * least_dpi - 1e-6) for side in size)
    if width * height > limits.PICTURE_PIXELS:
        raise Invalid(
            "too-many-pixels",
            f"To fill this at {least_dpi} dpi takes over {limits.PICTURE_PIXELS // 10**6} megapixels, which is the "
            "limit. Use a smaller page, or no picture.",
        )
    rows, columns = picture.shape[:2]
    zoom = min(columns / width, rows / height)
    if zoom / max(columns / width, rows / height) < 1 - may_crop:
        fault = "wide" if columns / width > zoom else "tall"
        raise Invalid(
            "wrong-proportions",
            f"{file.name} has other proportions than its place: it is too {fault}. "
            f"Make it {_in_inches(size)}, or at least {width}x{height} pixels.",
        )
    if zoom < 1 - ROUNDED_DOWN:
        raise Invalid(
            "low-resolution",
            f"{file.name} is {columns}x{rows} pixels, under {least_dpi} dpi here. "
            f"Use a picture of at least {width}x{height} pixels.",
        )
    return reduced(_middle(picture, width * zoom, height * zoom), math.ceil(zoom * least_dpi / MOST_DPI))


def cropped_to(box: Box, pixels: Pixels) -> Picture:
    zoom = min(pixels.shape[1] / box.width, pixels.shape[0] / box.height)
    return Picture(box, _middle(pixels, zoom * box.width, zoom * box.height))


def _middle(pixels: Pixels, width: float, height: float) -> Pixels:
    left, top = (pixels.shape[1] - round(width)) // 2, (pixels.shape[0] - round(height)) // 2
    return pixels[top : top + round(height), left : left + round(width)]
