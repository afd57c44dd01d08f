"""`mazepress list`."""

import textwrap
from collections.abc import Mapping

from mazepress.base.catalogue import engraving_files, layout_files, scene_files, starter_files, theme_files
from mazepress.cli.messages import table
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.cover import COVER_KEYS
from mazepress.config.layout import built_in_layout
from mazepress.config.scene import built_in_scene
from mazepress.config.theme import built_in_theme
from mazepress.errors import SourceLocation, blame


def catalogue() -> str:
    starters = {name: path.read_text("utf-8").splitlines()[0].lstrip("# ") for name, path in starter_files().items()}
    keys = TOP_KEYS | {f"cover.{name}": key for name, key in COVER_KEYS.items()}
    choices = {name: key.type.choices for name, key in keys.items() if key.type.choices}
    choices["layout"] = {name: built_in_layout(name).description for name in layout_files()}
    choices["theme"] = {name: built_in_theme(name).description for name in theme_files()}
    choices["scene"] = {name: built_in_scene(name).description for name in scene_files()}
    choices["pictures"] = {"`mazepress list pictures WORD` finds them": ""}
    lists = {"starters, for `mazepress new NAME --from`": starters, **choices}
    return "\n\n".join(f"{name}:\n{_listed(names)}" for name, names in lists.items())


def pictures(word: str) -> str:
    from mazepress.graphics.library import emoji_named, find_cartoons, find_pictures

    engravings = [name for name in engraving_files() if word.casefold() in name]
    found = dict.fromkeys([*find_cartoons(word), *engravings], "  ") | find_pictures(word)
    if not found:
        with blame(SourceLocation("")):
            found = {word: emoji_named(word)}  # an emoji is found too, and anything else gets the nearest names
    return "\n".join(f"{character}  {name}" for name, character in found.items())


def _listed(choices: Mapping[str, str]) -> str:
    if any(choices.values()):
        return table(list(choices.items()))
    return textwrap.indent(textwrap.fill(", ".join(choices), 90, break_on_hyphens=False), "  ")
