"""The keys of a section, and the rules for which of them go together."""

from mazepress import limits
from mazepress.algorithms import ALGORITHMS
from mazepress.config import keys, values
from mazepress.config.keys import Key, Settings
from mazepress.config.layout import names_a_file, read_layout
from mazepress.config.nodes import Node, canonical
from mazepress.config.spec import FileShape, Recipe, Shape, TextShape
from mazepress.drawing.icons import built_in_icons, load_icon
from mazepress.drawing.look import STYLES, Icons, Look
from mazepress.errors import Invalid, Problems
from mazepress.grids import TILINGS
from mazepress.maze.ends import KINDS
from mazepress.maze.graph import Mix
from mazepress.maze.grid import Size
from mazepress.printers import THINNEST_LINE_PT
from mazepress.registry import layout_files, marker_folders, shape_files

MEDIUM = values.LEVELS.index("medium")
RIVALS = {"difficulty": "effort", "effort": "difficulty"}
"""Giving one drops an inherited other."""
MIX_KEYS = {name: keys.scalar(f"The weight of the {name} cell.", values.number) for name in Mix._fields}
LETTERING_KEYS = {"text": keys.text("The words; {name} stands for each pupil's first name.", 60)}
ICON_KEYS = {end: keys.file(f"A PNG, JPEG or SVG file for the {end}.") for end in ("start", "finish")}


def _read_mix(node: Node) -> Mix:
    if isinstance(node.value, str):
        return Mix(**{values.choose(node.scalar(), "a strategy", Mix._fields): 100})
    weights = keys.read_mapping(node, MIX_KEYS).values
    if not (total := sum(weights.values())):
        raise Invalid("The weights add up to 0. Write a mix such as {newest: 90, random: 10}.")
    return Mix(**{name: round(100 * weight / total, 6) for name, weight in weights.items()})


def _read_shape(node: Node) -> Shape | None:
    if not isinstance(node.value, str):
        if not (words := keys.read_mapping(node, LETTERING_KEYS).get("text")):
            raise Invalid("There is nothing to draw. Give a word, as in {text: MIA}.")
        return TextShape(words)
    if names_a_file(node):
        return FileShape(node.path().name, node.path())
    name = values.choose(node.scalar(), "a built-in shape", [*shape_files(), "none"])
    return None if name == "none" else FileShape(name, shape_files()[name])


def _read_markers(node: Node) -> Icons | None:
    if isinstance(node.value, str):
        aliases = {half: pair for pair in marker_folders() for half in pair.split("-")} | {"arrow": "arrows"}
        word = canonical(node.scalar()).replace("-and-", "-")
        name = values.choose(word, "a pair of markers", ["arrows", *marker_folders()], aliases)
        return None if name == "arrows" else built_in_icons(marker_folders()[name])
    files = keys.read_mapping(node, ICON_KEYS)
    if len(files.values) < 2:
        raise Invalid("Both pictures are needed. Write {start: FILE, finish: FILE}.")
    return load_icon(files.get("start")), load_icon(files.get("finish"))


def _read_wall(word: str) -> float:
    width = values.length(word, "pt")
    if width < THINNEST_LINE_PT:
        raise Invalid(f"{word} is too thin to print reliably. Write {THINNEST_LINE_PT}pt or more.")
    return width


ALGORITHM_ALIASES = {alias: name for name, algorithm in ALGORITHMS.items() for alias in algorithm.aliases}
SECTION_KEYS = {
    "title": keys.text("The title, printed as typed.", 500),
    "count": keys.whole("How many mazes.", 1, limits.MAZES),
    "algorithm": keys.several(
        keys.choice("How mazes are carved; a list takes turns.", "an algorithm", ALGORITHMS, ALGORITHM_ALIASES)
    ),
    "strategy": Key(
        "Which cell growing-tree picks next.", _read_mix, keys.or_mapping(MIX_KEYS, {"enum": list(Mix._fields)})
    ),
    "size": keys.scalar("20, 24x30 (columns by rows), or a ramp such as 10..30.", values.sizes),
    "difficulty": keys.scalar(
        "A level, or a ramp such as easy..hard.",
        values.levels,
        {"anyOf": [{"enum": list(values.LEVELS)}, {"type": "string", "pattern": r"\.\."}]},
    ),
    "effort": keys.scalar("An exact band instead of a level, such as 300..400.", values.band),
    "ends": keys.choice("Where start and finish lie.", "a kind of ends", KINDS, {"centre": "center"}),
    "layout": Key("A layout's name, or the path of your own.", read_layout, keys.suggesting(layout_files())),
    "grid": keys.choice("The cells' form.", "a grid", TILINGS, {"hexagon": "hex"}),
    "shape": Key(
        "A built-in outline, a picture or text-grid file, or {text: MIA}.",
        _read_shape,
        keys.or_mapping(LETTERING_KEYS, keys.suggesting(shape_files())),
    ),
    "weave": keys.scalar("Bridges, in per cent of those that fit.", values.percent),
    "braid": keys.scalar("The per cent of dead ends opened into loops.", values.percent),
    "style": keys.choice("How the maze is drawn.", "a style", STYLES),
    "wall": keys.scalar("The walls' width, such as 2pt.", _read_wall),
    "show_algorithm": keys.flag("Print each maze's algorithm and size above it."),
    "markers": Key(
        "arrows, a built-in pair, or {start: FILE, finish: FILE}.",
        _read_markers,
        keys.or_mapping(ICON_KEYS, {"enum": ["arrows", *marker_folders()]}),
    ),
}


def with_defaults(own: Settings, top: Settings) -> Settings:
    """A section's own settings over the top's, less those that its own make pointless."""
    inherited = Settings(own.home, dict(top.values), dict(top.places))
    for key in top.places:
        if key not in SECTION_KEYS or key == "title":
            inherited.drop(key)
    for key, rival in RIVALS.items():
        if rival in own.places:
            inherited.drop(key)
    if "algorithm" in own.values and not _takes_strategy(own.get("algorithm")):
        inherited.drop("strategy")
    return Settings(own.home, inherited.values | own.values, inherited.places | own.places)


def read_recipe(given: Settings, problems: Problems) -> Recipe:
    shape = given.get("shape")
    tiling = TILINGS[given.get("grid", "square")]
    sizes, levels = given.get("size"), given.get("difficulty")
    has_own_size = isinstance(shape, FileShape) and shape.is_text_grid
    if not (sizes or levels or given.get("effort") or has_own_size):
        levels = (MEDIUM, MEDIUM)
    if sizes and not tiling.rings:
        sizes = tuple((size[0], size[-1]) for size in sizes)
    recipe = Recipe(
        algorithms=given.get("algorithm", ("growing-tree",) if given.get("strategy") else ()),
        mix=given.get("strategy"),
        sizes=sizes,
        levels=levels,
        effort=given.get("effort"),
        ends=given.get("ends", "border"),
        grid=tiling.name,
        shape=shape,
        weave=given.get("weave", 0),
        braid=given.get("braid", 0),
    )
    for key, message in _clashes(recipe):
        problems.add(given.place(key), message)
    return recipe


def read_look(given: Settings) -> Look:
    style = given.get("style", "paths" if given.get("weave") else "lines")
    return Look(style, given.get("wall"), given.get("markers"), bool(given.get("weave")), bool(given.get("shape")))


def looks_in_words(own: Settings) -> dict[str, str]:
    icons, layout, wall = own.get("markers"), own.get("layout"), own.get("wall")
    words = {
        "markers": icons and "-".join(dict.fromkeys(icon.name for icon in icons)),
        "style": own.get("style"),
        "layout": layout and layout.name,
        "wall": wall and f"{wall:g}pt",
    }
    return {key: word for key, word in words.items() if word}


def _takes_strategy(algorithms: tuple[str, ...]) -> bool:
    return any(ALGORITHMS[name].default_mix for name in algorithms)


def _shrinks(sizes: tuple[Size, Size]) -> bool:
    return sizes[0][0] * sizes[0][-1] > sizes[1][0] * sizes[1][-1]


def _clashes(recipe: Recipe) -> list[tuple[str, str]]:
    """The key to blame and the reason, for each combination that makes no sense."""
    tiling, found = TILINGS[recipe.grid], []
    for name in recipe.algorithms:
        if ALGORITHMS[name].needs_rows and (recipe.shape or recipe.weave or not tiling.square):
            reason = "works on whole rows, so it needs a plain square grid with no shape or weave"
            found.append(("algorithm", f"{name} {reason}. Choose another, such as kruskal."))
    if recipe.mix and not _takes_strategy(recipe.algorithms):
        found.append(("strategy", "Only growing-tree has a strategy. Choose it, or remove this line."))
    if recipe.levels and recipe.effort:
        found.append(("effort", "`effort` and `difficulty` both say how hard. Keep one of the two."))
    if recipe.weave and not tiling.square:
        found.append(("weave", f"Bridges need a square grid, not {tiling.name}. Set `weave: 0` here."))
    if recipe.sizes and recipe.levels and recipe.levels[0] != recipe.levels[1] and _shrinks(recipe.sizes):
        found.append(("size", "Mazes cannot shrink while the difficulty rises. Put the smaller size first."))
    if tiling.rings:
        if recipe.shape:
            found.append(("shape", f"A {tiling.name} grid has its own outline. Use square, hex or triangle."))
        if recipe.ends == "corners":
            found.append(("ends", f"A {tiling.name} grid has no corners. Use border or center."))
        if recipe.sizes and max(map(len, recipe.sizes)) > 1:
            found.append(("size", f"On a {tiling.name} grid the size is the number of rings. Write one, as in 12."))
    return found
