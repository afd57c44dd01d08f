"""The keys of a cover."""

from dataclasses import replace

from mazepress import limits
from mazepress.base.words import on_one_line
from mazepress.config.book_spec import Cover
from mazepress.errors import Invalid, Problems, SourceMap
from mazepress.errors.remedies import RemoveKey, SetKey, editing, removing, setting
from mazepress.notation import types
from mazepress.notation.keys import Key, Settings, ValueType
from mazepress.notation.nodes import Node
from mazepress.notation.pictures import InputFile
from mazepress.units import INCH, inches

WITHOUT_A_COVER = setting("cover", "no").labelled("Do without a cover for now").unsaid()
WIDEST_SPINE = 4 * INCH
MOST_BADGES, MOST_POINTS = 4, 6
ONLY_FOR_A_COVER = ("badges", "barcode", "blurb", "points", "spine", "wrap")
"""At the top of a config, these can mean nothing else. `color` or `image` could."""


def _possible_spine(width: float) -> float:
    if not 0 < width <= WIDEST_SPINE:
        raise Invalid(
            "wrong-spine",
            f"{inches(width)}in cannot be a spine. Copy its width from the printer's template, as in 0.27in.",
        )
    return width


def _short_texts(longest: int, most: int) -> ValueType:
    """`none` gives an empty list."""

    def tidied(texts: tuple[str, ...]) -> tuple[str, ...]:
        return () if texts == ("none",) else tuple(on_one_line(text) for text in texts if text.strip())

    return types.converted(types.one_or_more(types.text(longest), most), tidied)


ART = types.converted(types.FILE, InputFile.at)
FOR_A_THEME = {
    "landscape": "a theme's hero beside a page, among hills",
    "sunburst": "a theme's hero between two pages, in rays of light",
    "close-up": "a theme's hero in front of one huge page",
    "friends": "three of a theme's characters around a page",
}
DESIGNS = {
    "showcase": "the book's best maze, large, on a deep colour",
    "cards": "a maze from the book on a white card",
    "bold": "a huge maze from edge to edge, behind a slab of title",
    "classic": "a round maze and a fine frame on pale paper",
    **FOR_A_THEME,
}
WITHOUT_A_FEATURE = ("bold", "classic")
"""Their mazes are made for the cover, and are none of the book's."""
NOT_WITH = {
    "wrap": ("front", "image", "design", "blurb", "color", "badges", "points", "feature"),
    "front": ("image", "badges", "feature"),
    "image": ("design", "feature"),
}
"""Keys that the first would leave unprinted."""
COVER_KEYS = {
    "color": Key(types.COLOUR, 'A name, or a code in quotes: `"#1d3557"`. By default it suits the theme and volume.'),
    "image": Key(
        ART,
        "A picture of 300 dpi or more. It is cropped to the front, and the words stand on it.",
    ),
    "design": Key(types.choice("a design", DESIGNS), "By default it suits the theme, the readers and the volume."),
    "badges": Key(
        _short_texts(30, MOST_BADGES),
        "Up to four short texts for the front, or `none`. By default the ages, the number of mazes and large print.",
    ),
    "feature": Key(types.whole(1, limits.MAZES), "The number of the maze on the front. By default the best is chosen."),
    "front": Key(ART, "Finished art for the front and its bleed. Nothing is printed over it."),
    "wrap": Key(ART, "Finished art for the whole cover. Nothing is printed over it, unless `barcode` is `yes`."),
    "barcode": Key(
        types.FLAG,
        "`yes` prints the `isbn` as a barcode. `no` leaves out even its white box. By default it suits the printer.",
    ),
    "first_page": Key(types.FLAG, "At home, make the front the first page of the book as well.", "no"),
    "blurb": Key(types.text(1500), "The text on the back. By default it suits the readers."),
    "points": Key(
        _short_texts(80, MOST_POINTS),
        "Up to six selling points for the back, or `none`. By default they are facts about the book.",
    ),
    "spine": Key(
        types.converted(types.LENGTH, _possible_spine),
        "Its width, such as `0.27in`. IngramSpark needs it: copy it from the cover template for your page count.",
    ),
}
COVER = types.or_group(types.FLAG, types.group(COVER_KEYS))


def without_stray_cover_keys(root: Node, problems: Problems) -> Node:
    """Reports those that stand at the top of the config, and leaves them out."""
    entries = root.entries()
    for name in filter(entries.__contains__, ONLY_FOR_A_COVER):
        at, value = entries[name].location, entries[name].plain()
        move = editing("Move it under `cover`", RemoveKey(at.file, at.path), SetKey(at.file, ("cover", name), value))
        problems.add(at, "misplaced-key", "This setting is for the cover. ", move, ", indented.")
    return replace(root, value={name: node for name, node in entries.items() if name not in ONLY_FOR_A_COVER})


def read_cover(value: bool | Settings, top: SourceMap) -> Cover | None:
    if value is False:
        return None
    given = value if isinstance(value, Settings) else Settings.empty(COVER_KEYS, top.of("cover"))
    blurb = given.given.get("blurb")
    for key, others in NOT_WITH.items():
        for other in others:
            if given[key] and given[other]:
                either = (removing(one).unsaid() for one in (other, key))
                given.source.of(other).refuse(
                    "keys-clash", f"`{key}` leaves no place for this. Remove one of the two.", *either
                )
    if given["feature"] and given["design"] in WITHOUT_A_FEATURE:
        given.source.of("feature").refuse(
            "keys-clash",
            f"The design `{given['design']}` shows no maze from the book. Remove it, or remove `feature`.",
            *(removing(key).unsaid() for key in ("design", "feature")),
        )
    own = {key: given[key] for key in COVER_KEYS if key not in ("color", "blurb")}
    return Cover(colour=given["color"], blurb=blurb, source=replace(given.source, own_file=top.home.file), **own)
