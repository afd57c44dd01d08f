"""What a theme file means."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazepress.config.pictures import InputFile, PictureChoice

Colour = tuple[float, ...]


@dataclass(frozen=True)
class Story:
    headlines: Mapping[str, str]
    """By language."""
    start: PictureChoice
    finish: PictureChoice
    shape: PictureChoice | None


@dataclass(frozen=True)
class Pattern:
    """One of the kinds of maze that a theme's pages go through."""

    grid: str
    style: str
    weave: float


@dataclass(frozen=True)
class Theme:
    name: str
    description: str
    font: str | InputFile
    """A built-in display face's name, or a file."""
    colours: Mapping[str, Colour]
    sky: Colour
    land: Colour
    """Both for the cover."""
    frame: str
    standing: tuple[PictureChoice, ...]
    floating: tuple[PictureChoice, ...]
    """The two kinds of scenery."""
    patterns: tuple[Pattern, ...]
    stories: tuple[Story, ...]

    @property
    def cast(self) -> list[PictureChoice]:
        """Its characters, each once. The first ones are shown on the cover and the title page."""
        return list(dict.fromkeys(story.start for story in self.stories))

    @property
    def pictures(self) -> list[PictureChoice]:
        """All but its shapes."""
        return [*self.standing, *self.floating, *(one for story in self.stories for one in (story.start, story.finish))]
