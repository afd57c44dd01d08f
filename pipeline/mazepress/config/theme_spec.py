"""What a theme file means."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path

from mazepress.errors import SourceLocation
from mazepress.frozen import frozen
from mazepress.notation.pictures import InputFile, NamedPicture, PictureChoice

Colour = tuple[float, ...]


@frozen
class Story:
    headlines: Mapping[str, str]
    """By language."""
    start: PictureChoice
    finish: PictureChoice
    shape: PictureChoice | None
    scene: str | Path | None = None
    """A built-in scene's name, or a file. A story that also has a shape gets its scene where the shape is left out."""


@frozen
class Pattern:
    """One of the kinds of maze that a theme's pages go through."""

    grid: str
    style: str
    weave: float


@frozen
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
    folder: Path | None = field(repr=False)
    """Where the user's theme file lies. None for a built-in theme."""

    @property
    def cast(self) -> list[PictureChoice]:
        """Its characters, each once. The first ones are shown on the cover and the title page."""
        return list(dict.fromkeys(story.start for story in self.stories))

    @property
    def pictures(self) -> list[PictureChoice]:
        """All but its shapes."""
        return [*self.standing, *self.floating, *(one for story in self.stories for one in (story.start, story.finish))]

    def name_of(self, picture: PictureChoice) -> str:
        """A built-in picture's name, or a file's path from the theme's folder, which begins with "./"."""
        if isinstance(picture, NamedPicture):
            return picture.name
        return self._name_of_file(picture.path)

    def name_of_scene(self, scene: str | Path) -> str:
        """A built-in scene's name, or a file's path as `name_of` gives it."""
        return scene if isinstance(scene, str) else self._name_of_file(scene)

    def _name_of_file(self, path: Path) -> str:
        folder = self.folder or Path()
        is_absolute_as_typed = not path.is_relative_to(folder)
        return f"./{(path if is_absolute_as_typed else path.relative_to(folder)).as_posix()}"

    def picture_named(self, name: str, location: SourceLocation) -> PictureChoice:
        """The reverse of `name_of`. `location` is blamed for a picture that the theme no longer lists."""
        if name in self._pictures_by_name:
            return self._pictures_by_name[name]
        if name.startswith("./"):
            return InputFile.at((self.folder or Path()) / name.removeprefix("./"))
        return NamedPicture(name, location)

    @cached_property
    def _pictures_by_name(self) -> dict[str, PictureChoice]:
        pictures = (one for story in self.stories for one in (story.start, story.finish, story.shape))
        return {self.name_of(picture): picture for picture in pictures if picture}
