"""The keys of a cover."""

from mazepress.config import types
from mazepress.config.book_spec import Cover
from mazepress.config.keys import Key, Settings
from mazepress.config.pictures import InputFile
from mazepress.errors import Invalid, SourceLocation
from mazepress.units import INCH, inches

WIDEST_SPINE = 4 * INCH


def _possible_spine(width: float) -> float:
    if not 0 < width <= WIDEST_SPINE:
        raise Invalid(f"{inches(width)}in cannot be a spine. Copy its width from the printer's template, as in 0.27in.")
    return width


COVER_KEYS = {
    "color": Key(types.COLOUR, 'A name, or a code in quotes: `"#1d3557"`. Else navy, or the theme\'s.'),
    "image": Key(
        types.converted(types.FILE, InputFile.at),
        "A picture of 300 dpi or more. It is cropped to the front, and the words stand on solid bands over it.",
    ),
    "blurb": Key(types.text(1500), "The text on the back."),
    "spine": Key(
        types.converted(types.LENGTH, _possible_spine),
        "Its width, such as `0.27in`. IngramSpark needs it: copy it from the cover template for your page count.",
    ),
}
COVER = types.or_group(types.FLAG, types.group(COVER_KEYS))


def read_cover(value: bool | Settings, location: SourceLocation, default_blurb: str) -> Cover | None:
    if value is False:
        return None
    given = value if isinstance(value, Settings) else Settings.empty(COVER_KEYS, location)
    blurb = given.given.get("blurb", default_blurb)
    return Cover(given["color"], blurb, given["spine"], given["image"], given.source)
