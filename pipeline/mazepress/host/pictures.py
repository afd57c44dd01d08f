"""Decodes picture files: PNG, JPEG, WebP, SVG, and a PDF's first page.

The studio shares what it can of this. It has only `PIL.Image`, so other libraries are imported where they are used.
"""

import base64
import io
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.errors import Invalid
from mazepress.text.fallback import fira_file

FORMATS = ["PNG", "JPEG", "WEBP"]
USUAL_VECTOR_SIDE = 4200
"""300 dpi across the largest cover's front."""


def decode_picture(path: Path, data: bytes, longest_side: int | None) -> Pixels:
    """Upright, and in sRGB with alpha. Vectors are drawn at `longest_side`; pixels are only ever scaled down to it."""
    from PIL import ImageOps

    if data.startswith(b"%PDF"):
        return render_pdf(path, data, longest_side or USUAL_VECTOR_SIDE)
    if path.suffix.lower() == ".svg":
        data = _render_svg(path, data, longest_side or USUAL_VECTOR_SIDE)
    try:
        with warnings.catch_warnings(action="ignore"):
            stored = Image.open(io.BytesIO(data), formats=FORMATS)
            if stored.width * stored.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            picture = _in_srgb(_in_eight_bits(ImageOps.exif_transpose(stored)), stored.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise too_large(path) from None
    except (OSError, ValueError, SyntaxError):
        raise unreadable(path) from None
    if longest_side:
        picture.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return np.asarray(picture)


def too_large(path: Path) -> Invalid:
    return Invalid(f"{path} has over {limits.PICTURE_PIXELS // 10**6} megapixels. Scale it down.")


def unreadable(path: Path) -> Invalid:
    return Invalid(f"{path} is not a readable picture. Save it again as PNG or JPEG.")


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey instead of scaling it, and loses its transparency."""
    if not picture.mode.startswith("I"):
        return picture
    deep = np.asarray(picture)
    alpha = np.where(deep == picture.info.get("transparency", -1), 0, 255)
    return Image.fromarray(np.dstack([deep >> 8, alpha]).astype(np.uint8))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    from PIL import ImageCms

    plain = picture.convert("RGBA")
    if not profile:
        return plain
    mode = {"CMYK": "CMYK", "1": "L", "L": "L", "LA": "L"}.get(picture.mode, "RGB")
    source = picture if mode == "CMYK" else plain.convert(mode)
    with suppress(ImageCms.PyCMSError):  # a profile that does not fit the picture is ignored, as viewers ignore it
        converted = ImageCms.profileToProfile(
            source, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
        assert converted
        converted.putalpha(plain.getchannel("A"))
        return converted
    return plain


def render_pdf(path: Path, data: bytes, side: int) -> Pixels:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            bitmap = pdf[0].render(scale=side / max(pdf[0].get_size()), fill_color=(255, 255, 255, 0))
            return np.asarray(bitmap.to_pil().convert("RGBA"))
    except (pypdfium2.PdfiumError, IndexError):
        raise Invalid(f"{path} is not a readable PDF. Export it again, with no password.") from None


def self_contained_svg(path: Path, data: bytes, embedded: Callable[[str], str | None]) -> str:
    """The tree that was examined, never the file's own text. `embedded` gives None for a link that leads out."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Invalid(f"{path} is not a readable SVG ({error}). Export it again as plain SVG.") from None
    for element in root.iter():
        for name, link in element.attrib.items():
            if name.endswith("href") and not element.tag.endswith("}a") and not link.strip().startswith("#"):
                if not (picture := embedded(link.strip())):
                    raise Invalid(f"{path} links to something outside itself. Embed it, or export a PNG.")
                element.set(name, picture)
    return ElementTree.tostring(root, encoding="unicode")


def _render_svg(path: Path, data: bytes, side: int) -> bytes:
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(
            svg_string=self_contained_svg(path, data, _embedded_picture),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(fira_file("Regular"))],
            font_family="Fira Sans",
            serif_family="Fira Sans",
            sans_serif_family="Fira Sans",
        )
    except (ValueError, RecursionError) as error:
        raise Invalid(f"{path} is not a readable SVG ({error}). Export it again as plain SVG.") from None


def _embedded_picture(link: str) -> str | None:
    """The link, with the type that its bytes really have. An embedded SVG could itself link to a file."""
    kind, _, encoded = link.partition(",")
    with suppress(OSError, ValueError, Image.DecompressionBombError):
        if kind.startswith("data:") and kind.endswith("base64"):
            picture = Image.open(io.BytesIO(base64.b64decode(encoded)), formats=[*FORMATS, "GIF"])
            return f"data:{Image.MIME[picture.format or ''].replace('mpo', 'jpeg')};base64,{encoded}"
    return None
