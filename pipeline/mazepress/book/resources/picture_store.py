"""Loads the pictures that a config or its themes name."""

import zlib
from functools import cache

from mazepress.base.arrays import Pixels
from mazepress.base.catalogue import PICTURE_PAINTS, marker_folders
from mazepress.base.inputs import Inputs
from mazepress.config.section_spec import Arrows, BuiltInMarkers, MarkerPictures, Markers
from mazepress.drawing.pictures import LONGEST_SIDE, Art, built_in_pair, line_drawing, own_drawing, own_picture
from mazepress.drawing.style import MarkerPair
from mazepress.errors import blame
from mazepress.graphics.cartoons import Palette
from mazepress.graphics.marks import Colour
from mazepress.notation import values
from mazepress.notation.document import read_built_in
from mazepress.notation.pictures import InputFile, NamedPicture, PictureChoice
from mazepress.notation.shapes import Shape


class PictureStore:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._own: dict[tuple[InputFile, bool], Art] = {}

    def art(self, picture: PictureChoice, in_colour: bool, in_greys: bool = False) -> Art:
        """`in_greys` shades one of our own drawings, where it has no colour."""
        if isinstance(picture, InputFile):
            if (picture, in_colour) not in self._own:
                self._own[picture, in_colour] = own_picture(picture.path, self._inputs, in_colour)
            return self._own[picture, in_colour]
        from mazepress.graphics.library import cartoon_for, emoji_named

        if file_stem := cartoon_for(picture.name):
            return own_drawing(picture.name, file_stem, Palette(in_colour, in_greys))
        with blame(picture.location):
            character = emoji_named(picture.name)
        return line_drawing(picture.name, character, paints=_paints_of(character) if in_colour else ())

    def require(self, picture: PictureChoice, in_colour: bool) -> None:
        """Refuses one that cannot be used. Our own drawings always can, so they are read only when they are shown."""
        from mazepress.graphics.library import cartoon_for

        if isinstance(picture, InputFile) or not cartoon_for(picture.name):
            self.art(picture, in_colour)

    def under_a_shape(self, shape: Shape | None, in_colour: bool) -> Art | None:
        """Our own drawing, if the shape is one."""
        if not isinstance(shape, NamedPicture):
            return None
        from mazepress.graphics.library import cartoon_for_a_shape

        file_stem = cartoon_for_a_shape(shape.name)
        return own_drawing(shape.name, file_stem, Palette(in_colour)) if file_stem else None

    def with_transparency(self, picture: InputFile) -> Pixels:
        """For a picture that stands on a colour, and not on paper."""
        return self._inputs.picture(picture.path, LONGEST_SIDE)

    def pair(self, markers: Markers, in_colour: bool) -> MarkerPair | None:
        match markers:
            case Arrows():
                return None
            case BuiltInMarkers(name):
                return built_in_pair(marker_folders()[name])
            case MarkerPictures(start, finish):
                return self.art(start, in_colour), self.art(finish, in_colour)


def _paints_of(character: str) -> tuple[Colour, ...]:
    """A picture that has no paints of its own borrows some, and always the same."""
    paints = _paints()
    return paints.get(character[0]) or list(paints.values())[zlib.crc32(character.encode()) % len(paints)]


@cache
def _paints() -> dict[str, tuple[Colour, ...]]:
    return {
        character: tuple(values.colour(f"#{digits}") for digits in colours.split("_"))
        for colours, node in read_built_in(PICTURE_PAINTS).entries().items()
        for character in node.scalar()
    }
