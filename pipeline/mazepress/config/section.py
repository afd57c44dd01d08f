"""Makes a `Section` from its keys, and refuses those that do not go together."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from mazepress.config.kind_clashes import kind_clashes, kinds_in, unsuited_keys
from mazepress.config.room import room_clashes
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.section_scenes import FOR_WALLS, OVER_A_THEME, Scenes, rivals_of_scenes, scene_clashes
from mazepress.config.section_spec import (
    AnyDifficulty,
    Difficulty,
    Layout,
    Levels,
    Looks,
    MazeSettings,
    Section,
    take_turn,
)
from mazepress.config.theme_spec import Theme
from mazepress.errors import Invalid, Problems
from mazepress.errors.remedies import one_of, removing, setting, setting_to, writing
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.ends import MEET
from mazepress.maze.grid import Size
from mazepress.maze.grids import TILINGS
from mazepress.notation.keys import Settings
from mazepress.notation.shapes import NAME_FIELD, FileShape, Shape, TextShape
from mazepress.notation.values import LEVELS, ramp
from mazepress.puzzles.kinds import KIND_KEYS
from mazepress.puzzles.kinds.classic import Classic

MEDIUM = Levels(LEVELS.index("medium"), LEVELS.index("medium"))
SMALLEST_MARKER = 30
LOOKS_AS_TYPED = ("headline", "instructions", "fields", "frame", "marker_size", "min_path", "show_algorithm")
RIVALS = {"difficulty": "effort", "effort": "difficulty"}
"""Giving one drops an inherited other."""


def inheriting(own: Settings, top: Settings) -> Settings:
    """A section's own settings over the top's, less those that its own make pointless."""
    inherited = SECTION_KEYS.keys() - {"title"} - {key for key, rival in RIVALS.items() if rival in own.source}
    if own["algorithm"] and not _takes_strategy(own["algorithm"]):
        inherited.remove("strategy")
    for kind in kinds_in(own):
        inherited -= {*KIND_KEYS, *unsuited_keys(kind, top)}
        if kind not in kinds_in(top) and kind.labels:
            inherited.discard("instructions")  # they would take the place of the kind's own
    if own["scene"] and "none" not in own["scene"]:
        inherited -= {*FOR_WALLS, *rivals_of_scenes(top)}
    if rivals_of_scenes(own):
        inherited.remove("scene")
    if own.given and MEET not in (own["ends"] or ("ends" in inherited and top["ends"]) or ()):
        inherited.discard("starts")
    if own["ages"]:
        inherited -= RIVALS.keys()
    return own.over(top, inherited - outdone_keys(own, top))


def outdone_keys(own: Settings, top: Settings) -> set[str]:
    """The top's keys that a section's own grid, shape or bridges rule out for every one of its mazes."""

    def are_all(settings: Settings, key: str, test: Callable[[Any], object] = bool) -> bool:
        return bool(settings[key]) and all(map(test, settings[key]))

    def is_round(grid: str) -> bool:
        return TILINGS[grid].rings

    def is_uneven(grid: str) -> bool:
        return not TILINGS[grid].square

    has_no_rows = are_all(own, "grid", is_uneven) or are_all(own, "shape") or are_all(own, "weave")
    clashes = {
        "shape": are_all(own, "grid", is_round) and any(top["shape"] or ()),
        "ends": are_all(own, "grid", is_round) and "corners" in (top["ends"] or ()),
        "weave": are_all(own, "grid", is_uneven) and any(top["weave"] or ()),
        "grid": (are_all(own, "shape") and are_all(top, "grid", is_round))
        or (are_all(own, "weave") and are_all(top, "grid", is_uneven)),
        "algorithm": has_no_rows and are_all(top, "algorithm", lambda name: ALGORITHMS[name].needs_rows),
    }
    return {key for key, does_clash in clashes.items() if does_clash and key not in own.source}


class Setting(NamedTuple):
    """What a section takes from the book around it."""

    language: str
    labels: Mapping[str, str]
    is_landscape: bool = False
    min_path: float | None = None
    own_labels: frozenset[str] = frozenset()


def read_section(
    number: int,
    given: Settings,
    own: Settings,
    layout: Layout,
    theme: Theme | None,
    scenes: Scenes,
    book: Setting,
    problems: Problems,
) -> Section:
    """`given` is `own` with what it inherits."""
    usual_ends = "border"
    if given["room"]:
        usual_ends = "center"
    elif theme or given["marker_size"]:
        usual_ends = "left-to-right" if book.is_landscape else "top-to-bottom"
    mazes = replace(_maze_settings(given, theme, book), scenes=scenes.given, ages=given["ages"])
    section = Section(
        number=number,
        title=given["title"],
        count=given["count"],
        mazes=_stacked(mazes) if layout.poster and not book.is_landscape else mazes,
        layout=layout,
        looks=_looks(given, mazes, theme, book),
        theme=theme,
        usual_ends=usual_ends,
        language=book.language,
        labels=book.labels,
        own_plain_headline=book.labels["headline"] if "headline" in book.own_labels else None,
        own_looks=_looks_in_words(own),
        typed=given.as_typed(),
        source=given.source,
        theme_scenes=dict(scenes.of_the_theme),
        welcomes_scenes=not (scenes.given or rivals_of_scenes(given, OVER_A_THEME)),
    )
    for key, fault in _clashes(section, given):
        problems.include(given.source.of(key), fault)
    return section


def _maze_settings(given: Settings, theme: Theme | None, book: Setting) -> MazeSettings:
    sizes, grids = given["size"], given["grid"] or ()
    if sizes and not (grids and all(TILINGS[grid].rings for grid in grids)):
        sizes = tuple((size[0], size[-1]) for size in sizes)
    kind, *_ = kinds_in(given) or [Classic]
    return MazeSettings(
        algorithms=given["algorithm"] or (("growing-tree",) if given["strategy"] else ()),
        strategy=given["strategy"],
        sizes=sizes,
        difficulty=_difficulty(given),
        ends=given["ends"] or (),
        grids=grids,
        shapes=given["shape"] or (),
        weaves=given["weave"] or (),
        braid=given["braid"],
        theme=theme.name if theme else "",
        kind=kind,
        has_a_room=bool(given["room"]),
        contents=kind.contents(given[kind.name], book.language, book.labels) if kind.key else (),
    )


def _stacked(mazes: MazeSettings) -> MazeSettings:
    """Words stand one above the other, to fill a tall page."""

    def stacked(shape: Shape | None) -> Shape | None:
        if not isinstance(shape, TextShape) or "\n" in shape.name:
            return shape
        return replace(shape, name="\n".join(shape.name.split()))

    return replace(mazes, shapes=tuple(map(stacked, mazes.shapes)))


def _looks(given: Settings, mazes: MazeSettings, theme: Theme | None, book: Setting) -> Looks:
    return Looks(
        styles=given["style"] or (),
        markers=given["markers"] or (),
        headlines=given["headline"] or (),
        instructions=given.given.get("instructions", mazes.kind.instructions(mazes.contents, book.labels)),
        wall=given["wall"],
        marker_size=given["marker_size"],
        frame=given["frame"] or (theme.frame if theme and not given["background"] else "none"),
        background=given["background"],
        min_path=given["min_path"] or book.min_path,
        fields=given["fields"] or (),
        show_algorithm=given["show_algorithm"],
        room=given["room"],
        starts=given["starts"] or (),
        opener="" if given["opener"] is True else given["opener"] or None,
    )


def _difficulty(given: Settings) -> Difficulty:
    are_text_grids = [isinstance(shape, FileShape) and shape.is_text_grid for shape in given["shape"] or [None]]
    is_a_name = any(isinstance(shape, TextShape) and NAME_FIELD in shape.name for shape in given["shape"] or ())
    has_its_own_size = given["size"] or all(are_text_grids) or is_a_name or kinds_in(given)
    of_the_ages = given["ages"] and not given["size"] and Levels(*given["ages"].levels)
    return given["difficulty"] or given["effort"] or of_the_ages or (AnyDifficulty() if has_its_own_size else MEDIUM)


def _looks_in_words(own: Settings) -> dict[str, str]:
    markers, layout, wall = ", ".join(pair.name for pair in own["markers"] or ()), own["layout"], own["wall"]
    words = {
        "markers": "" if markers == "arrows" else markers,
        "style": ", ".join(own["style"] or ()),
        "layout": layout.stem if isinstance(layout, Path) else layout,
        "wall": f"{wall:g}pt" if wall else "",
        "background": own["background"].name if own["background"] else "",
        **{key: text for key, text in own.as_typed().items() if key in LOOKS_AS_TYPED},
    }
    return {key: word for key, word in words.items() if word}


def _takes_strategy(algorithms: tuple[str, ...]) -> bool:
    return any(ALGORITHMS[name].default_strategy for name in algorithms)


def _shrinks(sizes: tuple[Size, Size]) -> bool:
    first, last = sizes
    return first[0] * first[-1] > last[0] * last[-1]


def _clashes(section: Section, given: Settings) -> Iterator[tuple[str, Invalid]]:
    """The key to blame and the reason, for each combination that makes no sense."""
    mazes, looks = section.mazes, section.looks
    yield from kind_clashes(mazes, given)
    yield from scene_clashes(given)
    yield from room_clashes(given, kinds_in(given))
    if mazes.strategy and not _takes_strategy(mazes.algorithms):
        yield (
            "strategy",
            Invalid(
                "keys-clash",
                "Only growing-tree has a `strategy`. ",
                setting("algorithm", "growing-tree").worded("Choose it"),
                ", or ",
                removing("strategy").worded("remove this"),
                ".",
            ),
        )
    if given["difficulty"] and given["effort"]:
        either = (removing(key).unsaid() for key in RIVALS)
        yield (
            "effort",
            Invalid("keys-clash", "`effort` and `difficulty` both say how hard. ", "Keep one of the two.", *either),
        )
    if mazes.sizes and isinstance(mazes.difficulty, Levels) and mazes.difficulty.is_ramp and _shrinks(mazes.sizes):
        rising = "..".join(reversed(ramp(given.as_typed()["size"])))
        yield (
            "size",
            Invalid(
                "reversed-ramp",
                "Mazes cannot shrink while the difficulty rises. ",
                setting("size", rising).worded("Put the smaller size first"),
                ".",
            ),
        )
    if "none" in mazes.ends and section.has_ends:
        yield (
            "ends",
            Invalid(
                "cannot-take-turns",
                "Mazes with no ends cannot take turns with others. Give them a section of their own.",
            ),
        )
    if section.theme and not section.has_ends:
        yield (
            "ends",
            Invalid(
                "keys-clash",
                "A theme's stories need a start and a finish. Remove ",
                removing("ends"),
                ", or set ",
                setting("theme", "none"),
                " here.",
            ),
        )
    if looks.marker_size is not None and not (section.theme or looks.markers):
        yield (
            "marker_size",
            Invalid(
                "key-has-no-effect",
                "This sizes pictures, and there are none. Add `markers` or a `theme`, or ",
                removing("marker_size").worded("remove this"),
                ".",
            ),
        )
    elif looks.marker_size is not None and looks.marker_size < SMALLEST_MARKER:
        yield (
            "marker_size",
            Invalid(
                "out-of-range", "A picture this small would blur. Write ", writing(f"{SMALLEST_MARKER}pt"), " or more."
            ),
        )
    lists = (mazes.algorithms, mazes.ends, mazes.grids, mazes.shapes, mazes.weaves)
    for number in range(max(min(section.count, math.lcm(*(len(one) or 1 for one in lists))), *map(len, lists))):
        yield from _clashes_in_turn(mazes, number, given)


def _clashes_in_turn(mazes: MazeSettings, turn: int, given: Settings) -> Iterator[tuple[str, Invalid]]:
    """A theme gives way to the user's keys, so only those can clash."""
    tiling, algorithm = TILINGS[take_turn(mazes.grids, turn, "square")], take_turn(mazes.algorithms, turn, None)
    shape, weave = take_turn(mazes.shapes, turn, None), take_turn(mazes.weaves, turn, 0)
    takes_an_algorithm = "algorithm" not in mazes.kind.allowed  # else no other would do either
    if takes_an_algorithm and algorithm and ALGORITHMS[algorithm].needs_rows and (shape or weave or not tiling.square):
        reason = "works on whole rows, so it needs a plain square grid with no shape or weave"
        yield (
            "algorithm",
            Invalid(
                "keys-clash", f"{algorithm} {reason}. Choose another, such as ", setting_to("algorithm", "kruskal"), "."
            ),
        )
    if weave and not tiling.square:
        yield (
            "weave",
            Invalid(
                "keys-clash", f"Bridges need a square grid, not {tiling.name}. Set ", setting("weave", 0), " here."
            ),
        )
    if tiling.rings:
        if shape:
            yield (
                "shape",
                Invalid(
                    "keys-clash",
                    f"A {tiling.name} grid has its own outline. Use ",
                    *one_of("grid", "square", "hex", "triangle"),
                    ".",
                ),
            )
        if take_turn(mazes.ends, turn, "") == "corners":
            yield (
                "ends",
                Invalid(
                    "keys-clash", f"A {tiling.name} grid has no corners. Use ", *one_of("ends", "border", "center"), "."
                ),
            )
        if given["size"] and len(given["grid"]) == 1 and max(map(len, given["size"])) > 1:
            yield (
                "size",
                Invalid(
                    "keys-clash",
                    f"On a {tiling.name} grid the size is the number of rings. Write one, as in ",
                    setting_to("size", 12),
                    ".",
                ),
            )
