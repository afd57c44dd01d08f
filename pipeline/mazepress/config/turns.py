"""What one maze of a section gets, where its keys are lists that take turns or come from a theme."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from mazepress.config.pictures import NamedPicture, PictureChoice
from mazepress.config.section_spec import Arrows, FileShape, MarkerPictures, Markers, Section, Shape
from mazepress.config.theme_spec import Pattern, Story
from mazepress.config.values import LEVELS
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.grids import TILINGS

Value = TypeVar("Value")
PLAIN = Pattern("square", "lines", 0)


@dataclass(frozen=True)
class Turn:
    number: int = field(compare=False)
    story_number: int = field(compare=False)
    """A lock keeps these two, so that a maze keeps its story."""
    algorithm: str | None
    grid: str
    weave: float
    ends: str
    shape: Shape | None
    is_shape_optional: bool
    """A theme's shape is left out where it would be too hard or too fine."""
    style: str
    markers: Markers
    headline: str
    hidden: Shape | None
    word: str
    """To collect."""


def turn_of(
    section: Section, number: int, story_number: int, level: int | None = None, may_take_a_shape: bool = True
) -> Turn:
    """The user's keys win over the theme's."""
    mazes, looks, theme = section.mazes, section.looks, section.theme
    story = theme.stories[story_number % len(theme.stories)] if theme else None
    algorithm = _pick(mazes.algorithms, number, None)
    needs_rows = bool(algorithm and ALGORITHMS[algorithm].needs_rows)
    shape, weave = _pick(mazes.shapes, number, None), _pick(mazes.weaves, number, None)
    grid, ends = _pick(mazes.grids, number, None), _pick(mazes.ends, number, section.usual_ends)

    pattern = theme.patterns[story_number % len(theme.patterns)] if theme else PLAIN
    if mazes.kind != "classic":
        pattern = Pattern("square", "rounded" if theme and not mazes.photo else "lines", 0)
        may_take_a_shape = False
    may_have_a_shape = may_take_a_shape and not (mazes.shapes or weave or needs_rows or (grid and TILINGS[grid].rings))
    theme_shape = (
        _shape_of(story) if theme and story and may_have_a_shape and _shows_shapes(theme.stories, number) else None
    )
    # Circles and roads need too much room at the hard levels.
    if theme_shape or (theme and not mazes.photo and level is not None and level >= LEVELS.index("hard")):
        pattern = Pattern("square", "rounded", 0)
    cannot_be_round = shape or ends == "corners" or mazes.sizes
    if weave or needs_rows or (cannot_be_round and TILINGS[pattern.grid].rings):
        pattern = Pattern("square", pattern.style, 0)
    grid = grid or pattern.grid
    if weave is None:
        weave = pattern.weave if TILINGS[grid].square and not shape and not looks.styles else 0

    return Turn(
        number=number,
        story_number=story_number,
        algorithm=algorithm,
        grid=grid,
        weave=weave,
        ends=ends,
        shape=shape or theme_shape,
        is_shape_optional=theme_shape is not None,
        style=_pick(looks.styles, number, "paths" if weave else pattern.style),
        markers=_pick(looks.markers, number, MarkerPictures(story.start, story.finish) if story else Arrows()),
        headline=_pick(looks.headlines, number, _headline(section, story)),
        hidden=_pick(mazes.hidden, number, None),
        word=_pick(mazes.collect, number, ""),
    )


def _pick(values: Sequence[Value], number: int, default: Value) -> Value:
    return values[number % len(values)] if values else default


def _shows_shapes(stories: Sequence[Story], number: int) -> bool:
    """When the stories come round a second time they go without, so that no page looks like an earlier one."""
    return number // len(stories) % 3 != 1


def _shape_of(story: Story) -> Shape | None:
    shape: PictureChoice | None = story.shape
    return shape if shape is None or isinstance(shape, NamedPicture) else FileShape(shape.name, shape.path)


def _headline(section: Section, story: Story | None) -> str:
    """A story's own words fit only its own pictures, and its own language."""
    if not story:
        return ""
    return (
        section.plain_headline
        if section.looks.markers
        else story.headlines.get(section.language, section.plain_headline)
    )
