"""Decodes the user's pictures: pixels by the browser, SVG by resvg, and PDF by pdfium."""

from pathlib import Path

import numpy as np

from bridge import pillow
from bridge.browser import Browser, Raster
from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.catalogue import is_built_in
from mazepress.errors import Invalid
from mazepress.host import pictures
from mazepress.text.fallback import fira_file

BUILT_IN_SHAPES = "/packs/bridge/shapes.npz"
"""As the command line decodes them. builder/packs.py writes it."""


def decode_picture(browser: Browser, path: Path, data: bytes, longest_side: int | None) -> Pixels:
    if is_built_in(path):
        with np.load(BUILT_IN_SHAPES) as shapes:
            return np.asarray(shapes[path.stem])
    side = longest_side or pictures.USUAL_VECTOR_SIDE
    if data.startswith(b"%PDF"):
        return pictures.render_pdf(path, data, side)
    if path.suffix.lower() == ".svg":
        markup = pictures.self_contained_svg(path, data, _if_embedded)
        drawn = browser.svg(markup, side, str(fira_file("Regular")))
        if not drawn.width:
            raise Invalid(f"{path} is not a readable SVG. Export it again as plain SVG.")
        return np.asarray(_image_of(drawn))
    raster = browser.raster(path.as_posix())
    if not raster.width:
        raise pictures.unreadable(path)
    if raster.width * raster.height > limits.PICTURE_PIXELS:
        raise pictures.too_large(path)
    picture = _image_of(raster)
    if longest_side:
        picture.thumbnail((longest_side, longest_side))
    return np.asarray(picture)


def _if_embedded(link: str) -> str | None:
    """In a browser resvg can reach no file, so a link does no harm. It would leave a hole in the picture."""
    return link if link.startswith("data:") else None


def _image_of(raster: Raster) -> pillow.Image:
    return pillow.frombytes("RGBA", (raster.width, raster.height), raster.pixels().to_bytes())
