"""An outline, wherever a config wants one: a picture, a text grid, or words."""

from collections.abc import Sequence

from mazepress.base.catalogue import shape_files
from mazepress.errors import Invalid
from mazepress.errors.remedies import InYaml, removing
from mazepress.frozen import frozen
from mazepress.notation import types
from mazepress.notation.keys import Key, Settings, ValueType
from mazepress.notation.nodes import Node
from mazepress.notation.pictures import PICTURE, InputFile, NamedPicture

NAME_FIELD = "{name}"


@frozen
class FileShape(InputFile):
    """A picture or a text grid, built in or the user's own. It is read only when a maze needs it."""

    invert: bool = False

    @property
    def is_text_grid(self) -> bool:
        return self.path.suffix.lower() in (".txt", ".mask", "")


@frozen
class TextShape:
    name: str
    """The words, which may hold NAME_FIELD."""
    capitals: bool = True
    """Whether a pupil's name is set in them."""


Shape = FileShape | TextShape | NamedPicture


def options_in_words(key: str, shapes: Sequence[Shape | None]) -> dict[str, str]:
    return {
        f"{key}.invert": "yes" if any(isinstance(one, FileShape) and one.invert for one in shapes) else "",
        f"{key}.capitals": "no" if any(isinstance(one, TextShape) and not one.capitals for one in shapes) else "",
    }


def named_shape(node: Node) -> Shape | None:
    picture = PICTURE.read(node)
    if not isinstance(picture, NamedPicture):
        return FileShape(picture.name, picture.path)
    if picture.name in shape_files():
        return FileShape(picture.name, shape_files()[picture.name])
    return None if picture.name == "none" else picture


def _from_keys(given: Settings) -> Shape:
    if bool(given["text"]) == bool(given["file"]):
        raise Invalid(
            "needs-one-of",
            "Give a word",
            InYaml(", as in {text: MIA}"),
            ", or else a file",
            InYaml(", as in {file: cat.png, invert: yes}"),
            ".",
        )
    if given["text"] and given["invert"]:
        raise Invalid("keys-clash", "Only a file can be inverted. Remove ", removing("invert"), ".")
    return (
        TextShape(given["text"], given["capitals"])
        if given["text"]
        else FileShape(given["file"].name, given["file"], given["invert"])
    )


SHAPE_KEYS = {
    "text": Key(types.text(60), "The words; {name} stands for each pupil's first name."),
    "file": Key(types.FILE, "A picture or a text grid."),
    "invert": Key(types.FLAG, "Swap the file's figure and ground.", "no"),
    "capitals": Key(types.FLAG, "Set a pupil's name in capitals.", "yes"),
}
SHAPE_BY_KEYS = types.group(SHAPE_KEYS, _from_keys, fewest_keys=1)
SHAPE = types.or_group(ValueType("shape", named_shape, PICTURE.schema, dict.fromkeys(shape_files(), "")), SHAPE_BY_KEYS)
