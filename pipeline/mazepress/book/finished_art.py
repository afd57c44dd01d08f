"""Pictures that fill a page or a cover."""

import math

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.inputs import Inputs
from mazepress.config.pictures import InputFile
from mazepress.errors import Invalid
from mazepress.graphics.marks import Box, Picture
from mazepress.units import INCH, inches

MOST_DPI, VECTOR_DPI = 600, 320
ROUNDED_DOWN = 0.001
"""A design program may export a pixel too few."""
WRAP_TOLERANCE = 0.002
PROPORTIONS_TOLERANCE = 0.025
"""A page drawn with or without its bleed passes for either."""


def load_for(file: InputFile, size: tuple[float, float], inputs: Inputs) -> Pixels:
    """A vector picture is drawn for a place of about this size."""
    is_vector = file.path.suffix.lower() in (".pdf", ".svg")
    side = min(math.ceil(max(size) / INCH * VECTOR_DPI), limits.VECTOR_SIDE)
    return inputs.picture(file.path, side if is_vector else None)


def filling(file: InputFile, picture: Pixels, size: tuple[float, float], least_dpi: int, may_crop: float = 1) -> Pixels:
    """The picture, cropped about its middle by no more than the share `may_crop`. `size` is in points."""
    from mazepress.graphics.pixels import reduced

    width, height = (math.ceil(side / INCH * least_dpi - 1e-6) for side in size)
    if width * height > limits.PICTURE_PIXELS:
        raise Invalid(
            f"To fill this at {least_dpi} dpi takes over {limits.PICTURE_PIXELS // 10**6} megapixels, which is the "
            "limit. Use a smaller page, or no picture."
        )
    rows, columns = picture.shape[:2]
    zoom = min(columns / width, rows / height)
    needed = f"{inches(size[0])} x {inches(size[1])} in, or at least {width}x{height} pixels"
    if zoom / max(columns / width, rows / height) < 1 - may_crop:
        raise Invalid(
            f"{file.name} is {columns}x{rows} pixels, and has other proportions than its place. Make it {needed}."
        )
    if zoom < 1 - ROUNDED_DOWN:
        raise Invalid(
            f"{file.name} is {columns}x{rows} pixels, under {least_dpi} dpi here. "
            f"Use a picture of at least {width}x{height} pixels."
        )
    return reduced(_middle(picture, width * zoom, height * zoom), math.ceil(zoom * least_dpi / MOST_DPI))


def cropped_to(box: Box, pixels: Pixels) -> Picture:
    zoom = min(pixels.shape[1] / box.width, pixels.shape[0] / box.height)
    return Picture(box, _middle(pixels, zoom * box.width, zoom * box.height))


def _middle(pixels: Pixels, width: float, height: float) -> Pixels:
    left, top = (pixels.shape[1] - round(width)) // 2, (pixels.shape[0] - round(height)) // 2
    return pixels[top : top + round(height), left : left + round(width)]
