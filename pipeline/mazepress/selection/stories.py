"""Picks the story and the pattern of maze that a theme gives each page."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from mazepress.base.words import counted
from mazepress.config.section_spec import Section, take_turn
from mazepress.config.theme_spec import Pattern, Story, Theme
from mazepress.errors import Note
from mazepress.frozen import frozen
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.ends import MEET
from mazepress.maze.grids import TILINGS
from mazepress.notation.values import LEVELS

ROUNDED_SQUARES = Pattern("square", "rounded", 0)


@frozen
class ThemePick:
    """All that a theme gives one maze. It is plain text, so a lock can keep it after the theme has changed."""

    headlines: Mapping[str, str]
    """By language."""
    plain_headlines: Mapping[str, str]
    """By language: the general headline, which is printed where the story's own does not fit."""
    start: str
    finish: str
    shape: str | None
    """These three are pictures, as `Theme.name_of` gives them. The shape is None where the maze goes without."""
    pattern: Pattern
    scene: str | None = None
    """As `Theme.name_of_scene` gives it. A maze has a shape or a scene, never both."""


def pick_from_theme(
    section: Section, turn: int, story_number: int, level: int | None, may_take_a_shape: bool = True
) -> ThemePick | None:
    """None for a section with no theme. Stories and patterns both come round in order."""
    if not (theme := section.theme):
        return None
    story = theme.stories[story_number % len(theme.stories)]
    may_take_a_shape &= not (section.mazes.has_a_room or take_turn(section.mazes.ends, turn, "") == MEET)
    has_shape = bool(story.shape) and may_take_a_shape and _may_show_a_shape(section, theme, turn)
    pattern = ROUNDED_SQUARES
    if not has_shape:
        pattern = _fitting_pattern(section, turn, theme.patterns[story_number % len(theme.patterns)], level)
    return pick_of(theme, story, has_shape, pattern, {section.language: section.labels["headline"]})


def pick_of(
    theme: Theme, story: Story, has_shape: bool, pattern: Pattern, plain_headlines: Mapping[str, str]
) -> ThemePick:
    shape = theme.name_of(story.shape) if story.shape and has_shape else None
    start, finish = theme.name_of(story.start), theme.name_of(story.finish)
    scene = theme.name_of_scene(story.scene) if story.scene and not shape else None
    return ThemePick(story.headlines, plain_headlines, start, finish, shape, pattern, scene)


def is_still_told(pick: ThemePick, theme: Theme) -> bool:
    """Whether the theme has this story today, word for word."""
    return any(pick.headlines.items() <= story.headlines.items() for story in _with_its_cast(pick, theme))


def headline_of(pick: ThemePick, section: Section) -> str:
    """A story's own words fit only its own pictures, and its own language."""
    language = section.language
    plain = section.own_plain_headline or pick.plain_headlines.get(language, section.labels["headline"])
    if section.looks.markers:
        return plain
    if language in pick.headlines or language in pick.plain_headlines or not section.theme:
        return pick.headlines.get(language, plain)
    # An edition in another language may use a translation that the theme gained after the book was locked.
    twins = (one for one in _with_its_cast(pick, section.theme) if pick.headlines.items() <= one.headlines.items())
    return next((twin.headlines[language] for twin in twins if language in twin.headlines), plain)


def _falls_back(pick: ThemePick, section: Section) -> bool:
    """Whether the page has the general headline for want of a translation."""
    if section.looks.headlines or section.looks.markers or section.own_plain_headline:
        return False
    plain = pick.plain_headlines.get(section.language, section.labels["headline"])
    return section.language not in pick.headlines and headline_of(pick, section) == plain


def notes_on_translations(picks: Iterable[tuple[Section, ThemePick | None]]) -> list[Note]:
    """`picks` has an entry for each maze. There is a note for each theme that lacks the book's language."""
    untranslated = Counter(
        (section.theme.name, section.language, headline_of(pick, section))
        for section, pick in picks
        if pick and section.theme and _falls_back(pick, section) and _lacks_language(section.theme, section.language)
    )
    return [
        Note(
            "headlines-fall-back",
            f'The theme {theme} lacks headlines in the language "{language}", so it falls back on "{headline}" for '
            f"{counted(mazes, 'maze')}. For words of your own, give a `headline` list.",
            {"theme": theme, "language": language, "headline": headline},
        )
        for (theme, language, headline), mazes in untranslated.items()
    ]


def _lacks_language(theme: Theme, language: str) -> bool:
    return any(language not in story.headlines for story in theme.stories)


def retold(pick: ThemePick, theme: Theme) -> ThemePick:
    """With the words and pictures that its story has in the theme today. A story that is gone stays as it was."""

    def likeness(story: Story) -> float:
        return SequenceMatcher(None, " ".join(pick.headlines.values()), " ".join(story.headlines.values())).ratio()

    same_words = [story for story in theme.stories if pick.headlines.items() <= story.headlines.items()]
    if not (candidates := _with_its_cast(pick, theme) or same_words):
        return pick
    today = pick_of(theme, max(candidates, key=likeness), False, pick.pattern, {})
    return replace(today, shape=pick.shape, scene=pick.scene)


def _with_its_cast(pick: ThemePick, theme: Theme) -> Sequence[Story]:
    cast = (pick.start, pick.finish)
    return [story for story in theme.stories if (theme.name_of(story.start), theme.name_of(story.finish)) == cast]


def _may_show_a_shape(section: Section, theme: Theme, turn: int) -> bool:
    mazes, grid = section.mazes, take_turn(section.mazes.grids, turn, "square")
    # When the stories come round a second time they go without, so that no page looks like an earlier one.
    is_second_round = turn // len(theme.stories) % 3 == 1
    has_own_outline = mazes.shapes or TILINGS[grid].rings or bool(mazes.contents)
    return not (is_second_round or has_own_outline or _needs_plain_squares(section, turn))


def _needs_plain_squares(section: Section, turn: int) -> bool:
    algorithm = take_turn(section.mazes.algorithms, turn, None)
    return bool(take_turn(section.mazes.weaves, turn, 0) or (algorithm and ALGORITHMS[algorithm].needs_rows))


def _fitting_pattern(section: Section, turn: int, pattern: Pattern, level: int | None) -> Pattern:
    """The theme's pattern, changed as little as the section's own keys demand."""
    mazes = section.mazes
    if mazes.contents:  # the other kinds of puzzle get plain squares
        styles = mazes.kind.allowed.get("style", [ROUNDED_SQUARES.style])
        return ROUNDED_SQUARES if ROUNDED_SQUARES.style in styles else Pattern("square", str(styles[0]), 0)
    if level is not None and level >= LEVELS.index("hard"):
        return ROUNDED_SQUARES  # circles and roads would need too much room
    cannot_be_round = take_turn(mazes.shapes, turn, None) or take_turn(mazes.ends, turn, "") == "corners" or mazes.sizes
    if _needs_plain_squares(section, turn) or (cannot_be_round and TILINGS[pattern.grid].rings):
        return Pattern("square", pattern.style, 0)
    return pattern
