"""Arrays of pixels: laying them on paper, scaling them down, and saving them as PNG."""

import io

import numpy as np
from PIL import Image

from mazepress.base.arrays import Pixels


def on_white(rgba: Pixels, mode: str) -> Pixels:
    """Printers take no transparency. `mode` is "L" for grey, or "RGB"."""
    picture = Image.fromarray(rgba)
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert(mode))


def reduced(rgba: Pixels, factor: int) -> Pixels:
    return np.asarray(Image.fromarray(rgba).reduce(factor))


def as_image(pixels: Pixels) -> Image.Image:
    mode = "L" if pixels.ndim == 2 else {3: "RGB", 4: "CMYK"}[pixels.shape[2]]
    return Image.frombytes(mode, (pixels.shape[1], pixels.shape[0]), pixels.tobytes())


def png_bytes(picture: Image.Image, dpi: int) -> bytes:
    file = io.BytesIO()
    (picture.convert("RGB") if picture.mode == "CMYK" else picture).save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
