"""The keys of a section."""

from pathlib import Path

from mazepress import limits
from mazepress.base.catalogue import marker_folders, shape_files
from mazepress.config import types
from mazepress.config.keys import Key, Settings
from mazepress.config.layout import LAYOUT
from mazepress.config.section_spec import (
    Arrows,
    BuiltInMarkers,
    EffortBand,
    FileShape,
    InputFile,
    Levels,
    MarkerFiles,
    Markers,
    Shape,
    TextShape,
)
from mazepress.errors import Invalid
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.ends import KINDS
from mazepress.maze.graph import Strategy
from mazepress.maze.grids import TILINGS

STYLES = {
    "lines": "walls as straight lines",
    "rounded": "walls with rounded corners",
    "paths": "corridors as smooth, outlined roads",
}
STRATEGY_KEYS = {name: Key(types.WEIGHT, f"The weight of the {name} cell.") for name in Strategy._fields}
SHAPE_KEYS = {
    "text": Key(types.text(60), "The words; {name} stands for each pupil's first name."),
    "file": Key(types.FILE, "A picture or a text grid."),
    "invert": Key(types.FLAG, "Swap the file's figure and ground.", "no"),
}
MARKER_KEYS = {end: Key(types.FILE, f"A picture file for the {end}.") for end in ("start", "finish")}


def _mixed_strategy(weights: Settings) -> Strategy:
    if not (total := sum(weights.given.values())):
        raise Invalid("The weights add up to 0. Write a mix such as {newest: 90, random: 10}.")
    return Strategy(**{name: round(100 * weight / total, 6) for name, weight in weights.given.items()})


def _file_shape(name_or_file: str | Path) -> FileShape | None:
    if isinstance(name_or_file, Path):
        return FileShape(name_or_file.name, name_or_file)
    return None if name_or_file == "none" else FileShape(name_or_file, shape_files()[name_or_file])


def _shape_from_keys(given: Settings) -> Shape:
    if bool(given["text"]) == bool(given["file"]):
        raise Invalid("Give a word, as in {text: MIA}, or else a file, as in {file: cat.png, invert: yes}.")
    if given["text"] and given["invert"]:
        raise Invalid("Only a file can be inverted. Remove `invert`.")
    return TextShape(given["text"]) if given["text"] else FileShape(given["file"].name, given["file"], given["invert"])


def _named_markers(name: str) -> Markers:
    return Arrows() if name == "arrows" else BuiltInMarkers(name)


def _marker_files(given: Settings) -> MarkerFiles:
    if not (given["start"] and given["finish"]):
        raise Invalid("Both pictures are needed. Write {start: FILE, finish: FILE}.")
    return MarkerFiles(InputFile.at(given["start"]), InputFile.at(given["finish"]))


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
SHAPE = types.or_group(
    types.converted(types.name_or_file(types.choice("a built-in shape", [*shape_files(), "none"])), _file_shape),
    types.group(SHAPE_KEYS, _shape_from_keys, fewest_keys=1),
)
MARKERS = types.or_group(
    types.converted(
        types.choice("a pair of markers", ["arrows", *marker_folders()], _marker_aliases()), _named_markers
    ),
    types.group(MARKER_KEYS, _marker_files, required=list(MARKER_KEYS)),
)

SECTION_KEYS = {
    "title": Key(types.text(500), "The title, printed as typed.", ""),
    "count": Key(types.whole(1, limits.MAZES), "How many mazes.", "1"),
    "algorithm": Key(types.one_or_more(ALGORITHM), "How mazes are carved. A list takes turns."),
    "strategy": Key(STRATEGY, "Which cell growing-tree picks next, or a mix such as `{newest: 50, random: 50}`."),
    "size": Key(
        types.SIZES,
        "`20`, `24x30` (columns by rows), or a ramp `10..30`; rings on a circle. Else the difficulty picks it.",
    ),
    "difficulty": Key(
        types.converted(types.LEVELS, lambda ends: Levels(*ends)),
        "A level, or a ramp such as `easy..hard`. It is `medium` if there is no size.",
    ),
    "effort": Key(
        types.converted(types.BAND, lambda ends: EffortBand(*ends)), "An exact band instead of a level: `300..400`."
    ),
    "ends": Key(types.choice("a kind of ends", KINDS, {"centre": "center"}), "Where start and finish lie.", "border"),
    "layout": Key(LAYOUT, "A built-in layout or your own file. It is `one-up`, or `worksheet` with a roster."),
    "grid": Key(
        types.choice("a grid", {name: tiling.summary for name, tiling in TILINGS.items()}, {"hexagon": "hex"}),
        "The cells' form.",
        "square",
    ),
    "shape": Key(
        SHAPE, "A built-in outline, a picture or text-grid file, `{file: FILE, invert: yes}`, or `{text: MIA}`.", "none"
    ),
    "weave": Key(types.PERCENT, "Bridges, in per cent of those that fit.", "0"),
    "braid": Key(types.PERCENT, "The per cent of dead ends opened into loops.", "0"),
    "style": Key(types.choice("a style", STYLES), "How the maze is drawn. It is `lines`, or `paths` with a weave."),
    "wall": Key(types.LINE_WIDTH, "The walls' width on puzzle pages, from `0.75pt`. Else it suits the cells."),
    "show_algorithm": Key(
        types.FLAG, "Print each maze's algorithm and size above it, in place of the level's word.", "no"
    ),
    "markers": Key(MARKERS, "Arrows, a built-in pair of pictures, or `{start: FILE, finish: FILE}`.", "arrows"),
}
