"""Reads a theme file, built in or the user's own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from mazepress import limits
from mazepress.base.catalogue import language_files, theme_files
from mazepress.base.inputs import Inputs
from mazepress.config.scene import SCENE
from mazepress.config.section_keys import FRAME, GRID, HEADLINE, STYLE
from mazepress.config.theme_spec import Pattern, Story, Theme
from mazepress.errors import Invalid, Problems
from mazepress.errors.remedies import removing
from mazepress.notation import types
from mazepress.notation.document import read_built_in, read_document
from mazepress.notation.keys import Key, Settings, read_keys, read_mapping
from mazepress.notation.pictures import PICTURE, InputFile

DISPLAY_FACES = ("fredoka", "fira-sans")
USUAL_PATTERNS = (
    Pattern("square", "rounded", 0),
    Pattern("square", "paths", 0),
    Pattern("hex", "rounded", 0),
    Pattern("square", "rounded", 0),
    Pattern("circle", "rounded", 0),
    Pattern("square", "paths", 50),
    Pattern("circle", "paths", 0),
)
"""Seven, so that a story meets another kind of maze each time it comes round."""
COLOUR_KEYS = {
    "walls": Key(types.COLOUR, "The walls, the arrows and the words beside them."),
    "route": Key(types.COLOUR, "The route in the answers."),
    "ground": Key(types.COLOUR, "The floor of the corridors."),
    "headings": Key(types.COLOUR, "Titles, headlines and frames."),
}
COLOURS = types.group(COLOUR_KEYS, lambda settings: dict(settings.given))


def _story(given: Settings) -> Story:
    if not (given["headline"] and given["start"] and given["finish"]):
        raise Invalid(
            "missing-key",
            "A story needs a headline, a start and a finish, as in {headline: Go!, start: dog, finish: bone}.",
        )
    headlines = given["headline"].given if isinstance(given["headline"], Settings) else {"": given["headline"]}
    return Story(headlines, given["start"], given["finish"], given["shape"], given["scene"])


def _pattern(given: Settings) -> Pattern:
    if given["weave"] and given["grid"] != "square":
        raise Invalid("keys-clash", "Bridges need a square grid. Remove ", removing("weave"), " here.")
    return Pattern(given["grid"], given["style"], given["weave"])


HEADLINES = {language: Key(HEADLINE, "The headline in this language.") for language in language_files()}
STORY_KEYS = {
    "headline": Key(types.or_group(HEADLINE, types.group(HEADLINES)), "Text, or a mapping from languages to text."),
    "start": Key(PICTURE, "The character."),
    "finish": Key(PICTURE, "The goal."),
    "shape": Key(PICTURE, "The maze's outline."),
    "scene": Key(SCENE, "The scene that its road runs through, where it has no shape."),
}
PATTERN_KEYS = {
    "grid": Key(GRID, "The cells' form.", "square"),
    "style": Key(STYLE, "How the maze is drawn.", "rounded"),
    "weave": Key(types.PERCENT, "Bridges.", "0"),
}
PICTURES = types.one_or_more(PICTURE, limits.STORIES)
THEME_KEYS = {
    "stories": Key(
        types.one_or_more(types.group(STORY_KEYS, _story), limits.STORIES),
        "Each has a `headline`, a `start` and a `finish`, and may have a `scene` and a `shape`.",
    ),
    "language": Key(
        types.choice("a language", list(language_files())), "The language of any headline that names none.", "en"
    ),
    "font": Key(types.name_or_file(types.choice("a display face", DISPLAY_FACES)), "A name or a font file.", "fredoka"),
    "colors": Key(COLOURS, "Any of `walls`, `route`, `ground` and `headings`, for a book in colour."),
    "sky": Key(types.COLOUR, "The upper colour of the cover.", "#58b7e6"),
    "land": Key(types.COLOUR, "Its lower colour.", "#6cbf4b"),
    "frame": Key(FRAME, "The frame around each page.", "none"),
    "standing": Key(PICTURES, "Scenery that stands on the ground."),
    "floating": Key(PICTURES, "Scenery that floats."),
    "mazes": Key(
        types.one_or_more(types.group(PATTERN_KEYS, _pattern), limits.STORIES),
        "The looks that take turns. Each may give `grid`, `style` and `weave`. By default there are seven.",
    ),
    "description": Key(types.text(200), "A line for `mazepress list`.", ""),
}


def load_theme(name_or_file: str | Path, inputs: Inputs) -> Theme:
    if isinstance(name_or_file, str):
        return built_in_theme(name_or_file)
    problems = Problems()
    given = read_keys(read_document(name_or_file, inputs, problems), THEME_KEYS, problems)
    if "stories" not in given.source:
        problems.add(
            given.source.home,
            "missing-key",
            "The theme has no `stories`. Add one: {headline: Go!, start: dog, finish: bone}.",
        )
    problems.raise_any()
    return _theme(name_or_file.name, given, name_or_file.parent)


@cache
def built_in_theme(name: str) -> Theme:
    return _theme(name, read_mapping(read_built_in(theme_files()[name]), THEME_KEYS))


def _theme(name: str, given: Settings, folder: Path | None = None) -> Theme:
    def in_its_language(headlines: Mapping[str, str]) -> dict[str, str]:
        return {language or given["language"]: text for language, text in headlines.items()}

    return Theme(
        name=name,
        description=given["description"],
        font=InputFile.at(given["font"]) if isinstance(given["font"], Path) else given["font"],
        colours=given["colors"] or {},
        sky=given["sky"],
        land=given["land"],
        frame=given["frame"],
        standing=given["standing"] or (),
        floating=given["floating"] or (),
        patterns=given["mazes"] or USUAL_PATTERNS,
        stories=tuple(replace(story, headlines=in_its_language(story.headlines)) for story in given["stories"]),
        folder=folder,
    )
