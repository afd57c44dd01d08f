"""The keys of a section."""

from mazepress import limits
from mazepress.base.catalogue import marker_folders, theme_files
from mazepress.config.ages import AGES
from mazepress.config.layout import LAYOUT
from mazepress.config.room import ROOM, STARTS
from mazepress.config.scene import SCENE
from mazepress.config.section_spec import Arrows, BuiltInMarkers, EffortBand, Levels, MarkerPictures, Markers
from mazepress.errors import Invalid
from mazepress.errors.remedies import InYaml
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.ends import ENDS
from mazepress.maze.graph import Strategy
from mazepress.maze.grids import GRIDS
from mazepress.notation import types, values
from mazepress.notation.keys import Key, Settings
from mazepress.notation.pictures import PICTURE
from mazepress.notation.shapes import SHAPE
from mazepress.puzzles.kinds import KIND_KEYS

STYLES = {
    "lines": "walls as straight lines",
    "rounded": "walls with rounded corners",
    "paths": "corridors as smooth, outlined roads",
}
FRAMES = {
    "none": "",
    "rounded": "a plain line",
    "double": "two lines",
    "stitches": "a dashed line",
    "dots": "a row of dots",
    "waves": "a wavy line",
    "zigzag": "teeth",
    "scallops": "like a cloud or a biscuit",
    "stars": "a row of stars",
}
STRATEGY_KEYS = {name: Key(types.WEIGHT, f"The weight of the {name} cell.") for name in Strategy._fields}
MARKER_KEYS = {end: Key(PICTURE, f"The picture at the {end}.") for end in ("start", "finish")}


def _mixed_strategy(weights: Settings) -> Strategy:
    if not (total := sum(weights.given.values())):
        raise Invalid(
            "out-of-range", "The weights add up to 0.", InYaml(" Write a mix such as {newest: 90, random: 10}.")
        )
    return Strategy(**{name: round(100 * weight / total, 6) for name, weight in weights.given.items()})


def _named_markers(name: str) -> Markers:
    return Arrows() if name == "arrows" else BuiltInMarkers(name)


def _marker_pictures(given: Settings) -> MarkerPictures:
    if not (given["start"] and given["finish"]):
        raise Invalid("missing-key", "Both pictures are needed.", InYaml(" Write {start: PICTURE, finish: PICTURE}."))
    return MarkerPictures(given["start"], given["finish"])


def _marker_aliases() -> dict[str, str]:
    """A pair also goes by either half, and with "and" between them."""
    aliases = {alias: pair for pair in marker_folders() for alias in (*pair.split("-"), pair.replace("-", "-and-"))}
    return aliases | {"arrow": "arrows"}


ALGORITHM = types.choice(
    "an algorithm",
    {
        name: f"{one.summary} (plain square grids only)" if one.needs_rows else one.summary
        for name, one in ALGORITHMS.items()
    },
    {alias: name for name, one in ALGORITHMS.items() for alias in one.aliases},
)
STRATEGY = types.or_group(
    types.converted(types.choice("a strategy", Strategy._fields), lambda name: Strategy(**{name: 100})),
    types.group(STRATEGY_KEYS, _mixed_strategy, fewest_keys=1),
)
GRID = types.choice("a grid", {name: tiling.summary for name, tiling in GRIDS.items()}, {"hexagon": "hex"})
STYLE = types.choice("a style", STYLES)
FRAME = types.choice("a frame", FRAMES, dict.fromkeys(values.NO, "none"))
HEADLINE = types.text(200)
MARKERS = types.or_group(
    types.converted(
        types.choice("a pair of markers", ["arrows", *marker_folders()], _marker_aliases()), _named_markers
    ),
    types.group(MARKER_KEYS, _marker_pictures, required=list(MARKER_KEYS)),
)


def text_or_flag(text: str) -> str | bool:
    return values.flag(text) if text.lower() in values.YES + values.NO else text


SECTION_KEYS = {
    "title": Key(types.text(500), "The title, printed as typed.", ""),
    "count": Key(types.whole(1, limits.MAZES), "How many mazes.", "1"),
    "algorithm": Key(
        types.one_or_more(ALGORITHM), "The [method](mazes.md#algorithms) of making mazes. By default one is chosen."
    ),
    "strategy": Key(STRATEGY, "Which cell growing-tree picks next, or a mix such as `{newest: 50, random: 50}`."),
    "size": Key(
        types.SIZES,
        "`20`, `24x30` (columns by rows), or a ramp `10..30`. A circle counts rings. By default the level picks it.",
    ),
    "difficulty": Key(
        types.converted(types.LEVELS, lambda ends: Levels(*ends)),
        "A level, or a ramp such as `easy..hard`. By default `medium`, unless you give a size or a name as the shape.",
    ),
    "effort": Key(
        types.converted(types.BAND, lambda ends: EffortBand(*ends)), "An exact band instead of a level: `300..400`."
    ),
    "ends": Key(
        types.one_or_more(types.choice("a kind of ends", ENDS, {"centre": "center"})),
        "Where start and finish lie. By default `border`. A `room` makes it `center`. "
        "A theme or `marker_size` makes it `top-to-bottom`.",
    ),
    "room": Key(
        ROOM,
        "A [clear space](mazes.md#rooms) inside the maze, with `{text: Emma & Jack}` or a picture in it.",
        label="A room inside the maze",
    ),
    "starts": Key(
        STARTS,
        "With `ends: meet`, the words at the two starts, such as `[Emma, Jack]`.",
        label="Names at the two starts",
    ),
    "layout": Key(LAYOUT, "A built-in layout or your own file. By default `one-up`, or `worksheet` with a roster."),
    "theme": Key(
        types.name_or_file(types.choice("a theme", [*theme_files(), "none"])),
        "A built-in [theme](themes.md) or your own file. It supplies defaults, and your keys win.",
        "none",
    ),
    "scene": Key(
        types.one_or_more(SCENE),
        "A [scene](scenes.md): winding roads through a picture. Give a built-in one, your own file, or `none`.",
    ),
    "ages": Key(
        AGES, "The readers' ages, such as `4..8`. They set the levels, and under 4 the book begins with tracing."
    ),
    "grid": Key(types.one_or_more(GRID), "The pattern of the cells. By default `square`."),
    "shape": Key(
        types.one_or_more(SHAPE), "An outline: any picture, a text grid, `{file: FILE, invert: yes}`, or `{text: MIA}`."
    ),
    "weave": Key(types.one_or_more(types.PERCENT), "Bridges, in per cent of those that fit."),
    "braid": Key(types.PERCENT, "The per cent of dead ends opened into loops.", "0"),
    **KIND_KEYS,
    "style": Key(types.one_or_more(STYLE), "How the maze is drawn. By default `lines`, or `paths` with bridges."),
    "wall": Key(types.LINE_WIDTH, "The walls' width on puzzle pages, from `0.75pt`. By default it suits the cells."),
    "min_path": Key(types.LENGTH, "The narrowest corridor allowed on a puzzle page, such as `8mm`."),
    "markers": Key(types.one_or_more(MARKERS), "Arrows, a built-in pair, or `{start: PICTURE, finish: PICTURE}`."),
    "marker_size": Key(types.LENGTH, "The size of the pictures at start and finish, such as `1.5in`."),
    "headline": Key(types.one_or_more(HEADLINE), "The large line above a maze. `{name}` is the pupil's first name."),
    "instructions": Key(
        types.text(500), "The small line under the headline or a worksheet's title. `{name}` works here too."
    ),
    "fields": Key(types.one_or_more(types.text(40), 6), "Lines to fill in under each maze, such as `[Time, Score]`."),
    "opener": Key(
        types.converted(types.text(600), text_or_flag),
        "`yes`, or a few words to print under the title: a page that opens the section.",
    ),
    "frame": Key(FRAME, "A frame around each puzzle page."),
    "background": Key(PICTURE, "A picture behind each puzzle page."),
    "show_algorithm": Key(
        types.FLAG, "Print each maze's algorithm and size above it, in place of the level's word.", "no"
    ),
}
