"""Decodes picture files."""

import io
import re
import warnings
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageOps

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.errors import Invalid

SVG_SIDE = 1200
EMBEDDED = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")


def decode_picture(path: Path, data: bytes, longest_side: int | None) -> Pixels:
    """Upright and in RGBA, whatever the file's own mode."""
    if path.suffix.lower() == ".svg":
        data = _render_svg(path, data)
    try:
        with warnings.catch_warnings(action="ignore"):
            stored = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            if stored.width * stored.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(stored)
        if picture.mode.startswith("I"):
            # Pillow's own conversion clips 16-bit grey instead of scaling it.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise Invalid(f"{path} has over {limits.PICTURE_PIXELS // 10**6} megapixels. Scale it down.") from None
    except (OSError, ValueError, SyntaxError):
        raise Invalid(f"{path} is not a readable picture. Save it again as PNG or JPEG.") from None
    if longest_side:
        picture.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return np.asarray(picture)


def _render_svg(path: Path, data: bytes) -> bytes:
    import resvg_py

    from mazepress.text.fonts import default_font_file

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Invalid(f"{path} is not a readable SVG ({error}). Export it again as plain SVG.") from None
    for element in root.iter():
        for name, link in element.attrib.items():
            if name.endswith("href") and not element.tag.endswith("}a") and not EMBEDDED.match(link):
                raise Invalid(f"{path} links to something outside itself. Embed it, or export a PNG.")
    try:
        # The renderer gets the tree that was examined, never the file's own text.
        return resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=SVG_SIDE,
            height=SVG_SIDE,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(default_font_file("Regular"))],
            font_family="Fira Sans",
            serif_family="Fira Sans",
            sans_serif_family="Fira Sans",
        )
    except (ValueError, RecursionError) as error:
        raise Invalid(f"{path} is not a readable SVG ({error}). Export it again as plain SVG.") from None
