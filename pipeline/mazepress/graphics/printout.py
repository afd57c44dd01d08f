"""Renders a PDF's pages as PNG files."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from mazepress.limits import PNG_DPI
from mazepress.units import INCH


class Printout(NamedTuple):
    """Unlike a page's marks, it can be sent to a worker. Only the process that renders it loads the libraries."""

    pdf: bytes
    sizes: list[tuple[int, int]]
    are_transparent: list[bool]
    in_colour: bool

    def pictures(self) -> Iterator[bytes]:
        import pypdfium2

        from mazepress.graphics.pixels import png_bytes

        with closing(pypdfium2.PdfDocument(self.pdf)) as pdf:
            for index, (size, is_transparent) in enumerate(zip(self.sizes, self.are_transparent, strict=True)):
                paper, is_grey = (255, 255, 255, 0 if is_transparent else 255), not (self.in_colour or is_transparent)
                with closing(pdf[index]) as loaded:
                    picture = loaded.render(scale=PNG_DPI / INCH, grayscale=is_grey, fill_color=paper).to_pil()
                    # The renderer rounds up, which float noise turns into one pixel too many.
                    yield png_bytes(picture if picture.size == size else picture.crop((0, 0, *size)), PNG_DPI)

    def only_picture(self) -> bytes:
        (picture,) = self.pictures()
        return picture
