"""A picture, wherever a config wants one: a built-in name, an emoji or a file."""

from dataclasses import field
from pathlib import Path

from mazepress.base.words import tidy
from mazepress.errors import SourceLocation
from mazepress.frozen import frozen
from mazepress.notation import types
from mazepress.notation.keys import ValueType
from mazepress.notation.nodes import Node, canonical, without_curly_quotes


@frozen
class InputFile:
    """A file that the config names. Its folder is no part of what the config means."""

    name: str
    path: Path = field(repr=False)

    @classmethod
    def at(cls, path: Path) -> "InputFile":
        return cls(path.name, path)


@frozen
class NamedPicture:
    """A name or an emoji. Only the font can say whether there is such a picture."""

    name: str
    location: SourceLocation = field(repr=False, compare=False)


PictureChoice = NamedPicture | InputFile


def _read_picture(node: Node) -> PictureChoice:
    if types.names_a_file(node):
        return InputFile.at(node.path())
    return NamedPicture(canonical(tidy(without_curly_quotes(node.scalar()))), node.location)


PICTURE = ValueType("picture", _read_picture, types.FILE.schema)
