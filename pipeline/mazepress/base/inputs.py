"""The core's only way to the user's files."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import webencodings

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.catalogue import is_built_in
from mazepress.base.picture_sizes import WantedSize
from mazepress.errors import Invalid, SourceLocation


class Files(Protocol):
    """Wherever the files are kept: on a disk, or in a browser's memory."""

    def read(self, path: Path, limit: int) -> bytes | None:
        """None for a missing file. It need not read more than `limit` + 1 bytes."""

    def names_in(self, folder: Path) -> list[str]: ...

    def resolve(self, path: Path) -> Path:
        """One spelling for all the paths that lead to a file."""


FontFiles = Sequence[tuple[Path, bytes]]
PictureDecoder = Callable[[Path, bytes, WantedSize, FontFiles], Pixels]
"""Takes a file's path, its bytes, the size wanted, and fonts for its words. Gives upright RGBA, or raises `Invalid`."""


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF")


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


class MemoryFiles:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = {self.resolve(Path(name)): data for name, data in contents.items()}

    def read(self, path: Path, limit: int) -> bytes | None:
        return self._contents.get(self.resolve(path))

    def names_in(self, folder: Path) -> list[str]:
        return [path.name for path in self._contents if path.parent == self.resolve(folder)]

    def resolve(self, path: Path) -> Path:
        return Path(os.path.normpath(path))


def _no_decoder(path: Path, data: bytes, wanted: WantedSize, fonts: FontFiles) -> Pixels:
    raise Invalid("unreadable-picture", f"{path.name} is a picture, and this program was given no way to decode one.")


class Inputs:
    """The files of one run. Each is read once, so the run sees one version of it from start to end."""

    def __init__(self, files: Files, decode: PictureDecoder = _no_decoder) -> None:
        self.files, self._decode = files, decode
        self._contents: dict[Path, bytes | None] = {}
        self._pixels: dict[tuple[Path, WantedSize], int] = {}
        self.fonts: FontFiles = ()
        """The book's own, once they are known. The words in an SVG may ask for them."""

    def optional(self, path: Path, limit: int) -> bytes | None:
        """None for a missing file."""
        if path not in self._contents:
            self._contents[path] = path.read_bytes() if is_built_in(path) else self.files.read(path, limit)
        data = self._contents[path]
        if data and len(data) > limit:
            raise Invalid("file-too-large", f"{path} is larger than the limit of {limit >> 20} MB. Make it smaller.")
        return data

    def data(self, path: Path, limit: int) -> bytes:
        if (data := self.optional(path, limit)) is None:
            message = f"There is no file {path}. Check its name and folder.{self._hint_at_namesakes(path)}"
            raise Invalid("missing-file", message, file=str(path))
        return data

    def _hint_at_namesakes(self, path: Path) -> str:
        """People overlook capitals, and Windows hides a file's ending: monday.yaml may really be monday.yaml.txt."""
        wanted = {path.stem.casefold(), path.name.casefold()}
        names = sorted(name for name in self.files.names_in(path.parent) if Path(name).stem.casefold() in wanted)
        return f" That folder has {' and '.join(names[:3])}." if names else ""

    def text(self, path: Path, limit: int) -> str:
        data = self.data(path, limit)
        try:
            text, _ = webencodings.decode(data, "utf-8", "strict")  # also UTF-16, by its byte-order mark
        except UnicodeDecodeError as error:
            SourceLocation(str(path), data.count(b"\n", 0, error.start) + 1).refuse(
                "not-utf8",
                'This is not UTF-8 text. Save the file again with the encoding UTF-8 (in Excel, as "CSV UTF-8").',
            )
        if "\0" in text:
            SourceLocation(str(path), 1).refuse(
                "not-utf8", "This is not UTF-8 text. Save the file again with the encoding UTF-8."
            )
        return str(text).replace("\r\n", "\n").replace("\r", "\n")

    def picture(self, path: Path, wanted: WantedSize = None) -> Pixels:
        picture = self._decode(path, self.data(path, limits.ARTWORK_BYTES), wanted, self.fonts)
        self._pixels[path, wanted] = picture.shape[0] * picture.shape[1]
        stored = sum(len(self._contents.get(one) or b"") for one in {one for one, _ in self._pixels})
        if sum(self._pixels.values()) > limits.PIXELS_IN_ALL or stored > limits.PICTURE_BYTES_IN_ALL:
            del self._contents[path], self._pixels[path, wanted]  # a caller may go on to list other mistakes
            raise Invalid(
                "pictures-too-large",
                f"With {path.name}, the book's pictures come to over {limits.PIXELS_IN_ALL // 10**6} megapixels or "
                f"{limits.PICTURE_BYTES_IN_ALL >> 20} MB. Scale some down, or use fewer.",
            )
        return picture
