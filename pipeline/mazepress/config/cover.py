"""The keys of a cover."""

import hashlib
import math
from pathlib import Path

from mazepress.arrays import Pixels
from mazepress.config import keys, values
from mazepress.config.keys import Settings
from mazepress.config.nodes import Node
from mazepress.config.spec import Cover
from mazepress.errors import Invalid, blame
from mazepress.printers import BLEED, LEAST_DPI, trim_of
from mazepress.units import INCH

WIDEST_SPINE = 4 * INCH
MOST_DPI = 600


def _read_spine(word: str) -> float:
    if not 0 < (width := values.length(word)) <= WIDEST_SPINE:
        raise Invalid(f"{word} cannot be a spine. Copy its width from the printer's template, as in 0.27in.")
    return width


COVER_KEYS = {
    "color": keys.scalar('A name, or a code such as "#1d3557".', values.colour, keys.suggesting(values.COLOURS)),
    "image": keys.file("A PNG or JPEG that fills the front."),
    "blurb": keys.text("The text on the back.", 1500),
    "spine": keys.scalar("The spine's width, from the printer's template.", _read_spine),
}


def read_cover(node: Node, page: tuple[float, float], default_blurb: str) -> Cover | None:
    if isinstance(node.value, str) and not values.flag(node.scalar()):
        return None
    given = Settings(node.place) if isinstance(node.value, str) else keys.read_mapping(node, COVER_KEYS)
    with blame(given.place("image")):
        image = _front_image(given.get("image"), page) if given.get("image") else None
    colour = given.get("color", values.colour("navy"))
    digest = None if image is None else hashlib.sha256(image.tobytes()).hexdigest()
    return Cover(colour, given.get("blurb", default_blurb), given.get("spine"), image, digest, given)


def _front_image(path: Path, page: tuple[float, float]) -> Pixels:
    """The picture, cropped about its middle to the front and its bleed."""
    from mazepress.pictures import load_picture, on_white

    trim_width, trim_height = trim_of(page)
    width, height = (math.ceil(side * LEAST_DPI - 1e-6) for side in (trim_width + BLEED, trim_height + 2 * BLEED))
    picture = load_picture(path)
    zoom = min(picture.width / width, picture.height / height)
    if zoom < 1:
        raise Invalid(
            f"{path.name} is {picture.width}x{picture.height} pixels, under {LEAST_DPI} dpi on this cover. "
            f"Use a picture of at least {width}x{height} pixels."
        )
    left, top = (picture.width - round(width * zoom)) // 2, (picture.height - round(height * zoom)) // 2
    picture = picture.crop((left, top, left + round(width * zoom), top + round(height * zoom)))
    return on_white(picture.reduce(math.ceil(zoom * LEAST_DPI / MOST_DPI)), "RGB")
