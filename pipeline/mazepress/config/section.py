"""Makes a `Section` from its keys, and refuses those that do not go together."""

from collections.abc import Iterator
from pathlib import Path

from mazepress.config.keys import Settings
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.section_spec import (
    AnyDifficulty,
    Difficulty,
    FileShape,
    Layout,
    Levels,
    Looks,
    MazeSettings,
    Section,
)
from mazepress.config.values import LEVELS
from mazepress.errors import Problems
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.grid import Size
from mazepress.maze.grids import TILINGS

MEDIUM = Levels(LEVELS.index("medium"), LEVELS.index("medium"))
RIVALS = {"difficulty": "effort", "effort": "difficulty"}
"""Giving one drops an inherited other."""


def inheriting(own: Settings, top: Settings) -> Settings:
    """A section's own settings over the top's, less those that its own make pointless."""
    inherited = SECTION_KEYS.keys() - {"title"} - {key for key, rival in RIVALS.items() if rival in own.source}
    if own["algorithm"] and not _takes_strategy(own["algorithm"]):
        inherited.remove("strategy")
    return own.over(top, inherited)


def read_section(number: int, given: Settings, own: Settings, layout: Layout, problems: Problems) -> Section:
    """`given` is `own` with what it inherits."""
    mazes = _maze_settings(given)
    for key, message in _clashes(mazes, given):
        problems.add(given.source.of(key), message)
    style = given["style"] or ("paths" if mazes.weave else "lines")
    looks = Looks(style, given["wall"], given["markers"], given["show_algorithm"])
    return Section(number, given["title"], given["count"], mazes, layout, looks, _looks_in_words(own), given.source)


def _maze_settings(given: Settings) -> MazeSettings:
    sizes = given["size"]
    if sizes and not TILINGS[given["grid"]].rings:
        sizes = tuple((size[0], size[-1]) for size in sizes)
    return MazeSettings(
        algorithms=given["algorithm"] or (("growing-tree",) if given["strategy"] else ()),
        strategy=given["strategy"],
        sizes=sizes,
        difficulty=_difficulty(given),
        ends=given["ends"],
        grid=given["grid"],
        shape=given["shape"],
        weave=given["weave"],
        braid=given["braid"],
    )


def _difficulty(given: Settings) -> Difficulty:
    shape = given["shape"]
    has_a_size = given["size"] or (isinstance(shape, FileShape) and shape.is_text_grid)
    return given["difficulty"] or given["effort"] or (AnyDifficulty() if has_a_size else MEDIUM)


def _looks_in_words(own: Settings) -> dict[str, str]:
    markers, layout, wall = (own.given.get(key) for key in ("markers", "layout", "wall"))
    words = {
        "markers": markers.name if markers and markers.name != "arrows" else "",
        "style": own["style"],
        "layout": layout.stem if isinstance(layout, Path) else layout,
        "wall": f"{wall:g}pt" if wall else "",
    }
    return {key: word for key, word in words.items() if word}


def _takes_strategy(algorithms: tuple[str, ...]) -> bool:
    return any(ALGORITHMS[name].default_strategy for name in algorithms)


def _shrinks(sizes: tuple[Size, Size]) -> bool:
    first, last = sizes
    return first[0] * first[-1] > last[0] * last[-1]


def _clashes(mazes: MazeSettings, given: Settings) -> Iterator[tuple[str, str]]:
    """The key to blame and the reason, for each combination that makes no sense."""
    tiling = TILINGS[mazes.grid]
    for name in mazes.algorithms:
        if ALGORITHMS[name].needs_rows and (mazes.shape or mazes.weave or not tiling.square):
            reason = "works on whole rows, so it needs a plain square grid with no shape or weave"
            yield "algorithm", f"{name} {reason}. Choose another, such as kruskal."
    if mazes.strategy and not _takes_strategy(mazes.algorithms):
        yield "strategy", "Only growing-tree has a strategy. Choose it, or remove this line."
    if given["difficulty"] and given["effort"]:
        yield "effort", "`effort` and `difficulty` both say how hard. Keep one of the two."
    if mazes.weave and not tiling.square:
        yield "weave", f"Bridges need a square grid, not {tiling.name}. Set `weave: 0` here."
    if mazes.sizes and isinstance(mazes.difficulty, Levels) and mazes.difficulty.is_ramp and _shrinks(mazes.sizes):
        yield "size", "Mazes cannot shrink while the difficulty rises. Put the smaller size first."
    if tiling.rings:
        if mazes.shape:
            yield "shape", f"A {tiling.name} grid has its own outline. Use square, hex or triangle."
        if mazes.ends == "corners":
            yield "ends", f"A {tiling.name} grid has no corners. Use border or center."
        if mazes.sizes and max(map(len, mazes.sizes)) > 1:
            yield "size", f"On a {tiling.name} grid the size is the number of rings. Write one, as in 12."
