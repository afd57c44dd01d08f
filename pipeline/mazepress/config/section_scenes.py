"""Which scenes a section may show, and which of its other keys rule them out."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazepress.base.inputs import Inputs
from mazepress.config.kind_clashes import kinds_in
from mazepress.config.scene import load_scene
from mazepress.config.scene_spec import Scene
from mazepress.config.theme_spec import Theme
from mazepress.errors import Invalid, Problems
from mazepress.errors.remedies import Advice, SetKey, removing, setting
from mazepress.notation.keys import Settings

FOR_WALLS = ("grid", "style", "shape", "background", "algorithm", "strategy", "weave", "braid", "ends", "wall", "room")
"""Keys that ask for what a scene does not have."""
OVER_A_THEME = (*FOR_WALLS, "size", "marker_size")
"""A theme's scenes also give way to these, which would mean something else there."""


class Scenes(NamedTuple):
    given: tuple[Scene | None, ...] = ()
    """They take turns."""
    of_the_theme: tuple[tuple[str, Scene], ...] = ()
    """Each with the name by which a story asks for it."""


def load_scenes(given: Settings, theme: Theme | None, inputs: Inputs, problems: Problems) -> Scenes:
    own: tuple[Scene | None, ...] = ()
    with problems.at(given.source.of("scene")):
        own = tuple(load_scene(one, inputs) for one in given["scene"] or ())
    named: dict[str, str | Path] = {}
    if theme:
        named = {theme.name_of_scene(story.scene): story.scene for story in theme.stories if story.scene}
    with problems.at(given.source.of("theme")):
        return Scenes(own, tuple((name, scene) for name, one in named.items() if (scene := load_scene(one, inputs))))
    return Scenes(own)


def rivals_of_scenes(given: Settings, keys: tuple[str, ...] = FOR_WALLS) -> list[str]:
    """The keys, among those given, that rule a scene out."""
    values = {key: given[key] if type(given[key]) is tuple else (given[key],) for key in keys}
    unsuited_kinds = [kind.name for kind in kinds_in(given) if not kind.may_be_a_scene(given[kind.name])]
    return [*(key for key in keys if any(values[key])), *unsuited_kinds]


def _no_scene(given: Settings, rival: str) -> Advice:
    """Two keys that stand side by side are mended there, for every section that inherits them now or later."""
    advice, scene, other = setting("scene", "none"), given.source.of("scene"), given.source.of(rival)
    if (scene.file, scene.path[:-1]) != (other.file, other.path[:-1]):
        return advice
    return Advice(advice.words, replace(advice.remedy, edits=(SetKey(scene.file, scene.path, "none"),)))


def scene_clashes(given: Settings) -> Iterator[tuple[str, Invalid]]:
    """Where `none` takes turns with scenes, the keys for walls have those turns to apply to."""
    if not given["scene"] or set(given["scene"]) == {"none"}:
        return
    for key in rivals_of_scenes(given, () if "none" in given["scene"] else FOR_WALLS):
        cause = f"A scene is a picture with roads of its own, so it takes no `{key}`. "
        remedies = removing(key).worded("Remove this"), ", or write ", _no_scene(given, key), "."
        yield key, Invalid("keys-clash", cause, *remedies)
