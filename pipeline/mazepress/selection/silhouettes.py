"""Reads each section's shape, once, and only where a maze needs it."""

from collections.abc import Iterable
from contextlib import suppress

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.words import in_capitals
from mazepress.config.book_spec import Pupil
from mazepress.config.pictures import NamedPicture
from mazepress.config.section_spec import NAME_FIELD, FileShape, Section, Shape, TextShape
from mazepress.errors import InputError, Invalid, blame
from mazepress.maze.shapes.files import WORKING_SIDE, picture_silhouette, text_grid_silhouette
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.text.typeface import Typeface


class Silhouettes:
    def __init__(self, inputs: Inputs, face: Typeface, language: str) -> None:
        self._inputs, self._face, self._language = inputs, face, language
        self._loaded: dict[Shape, Silhouette] = {}

    def of(self, shape: Shape | None, pupil: Pupil | None) -> Silhouette | None:
        if not shape:
            return None
        if pupil and isinstance(shape, TextShape) and NAME_FIELD in shape.name:
            from mazepress.maze.shapes.lettering import lettering

            name = in_capitals(pupil.word, self._language) if shape.capitals else pupil.word
            return lettering(shape.name.replace(NAME_FIELD, name), self._face, is_a_name=True)
        if shape not in self._loaded:
            self._loaded[shape] = self._load(shape)
        return self._loaded[shape]

    def if_readable(self, shape: Shape | None, pupil: Pupil | None) -> Silhouette | None:
        """For locked mazes, which carry their own outline."""
        with suppress(Invalid, InputError):
            return self.of(shape, pupil)
        return None

    def digests(self, sections: Iterable[Section]) -> dict[int, str]:
        """By section number, of the shapes from files of the user's."""
        found = {
            section.number: [self.if_readable(shape, None) for shape in section.own_shapes] for section in sections
        }
        return {number: " ".join(one.digest for one in shapes if one) for number, shapes in found.items() if shapes}

    def notes(self) -> list[str]:
        return [
            f"Read {shape.name} {found.reading}. If that is wrong: `shape: {{file: {shape.name}, invert: yes}}`."
            for shape, found in self._loaded.items()
            if found.reading
        ]

    def _load(self, shape: Shape) -> Silhouette:
        if isinstance(shape, FileShape) and shape.is_text_grid:
            return text_grid_silhouette(shape.path, self._inputs.text(shape.path, limits.ROSTER_BYTES), shape.invert)
        if isinstance(shape, FileShape):
            return picture_silhouette(shape.path, self._inputs.picture(shape.path, WORKING_SIDE), shape.invert)
        if isinstance(shape, NamedPicture):
            from mazepress.graphics.library import emoji_named
            from mazepress.maze.shapes.drawings import drawn_silhouette

            with blame(shape.location):
                return drawn_silhouette(emoji_named(shape.name))
        from mazepress.maze.shapes.lettering import lettering

        return lettering(shape.name, self._face)
