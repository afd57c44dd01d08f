"""PNG at 300 dpi, rendered from the PDF so that the two cannot differ."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2

from mazepress.book.publication import Publication
from mazepress.graphics.document import Document, Page
from mazepress.graphics.pixels import png_bytes
from mazepress.limits import PNG_DPI
from mazepress.units import INCH
from mazepress.writers import NamedBytes
from mazepress.writers.pdf import document_bytes


class Printout(NamedTuple):
    """Pages as a PDF, which unlike their marks can be sent to a worker."""

    pdf: bytes
    sizes: list[tuple[int, int]]
    are_transparent: list[bool]
    in_colour: bool

    @classmethod
    def of(cls, pages: list[Page], in_colour: bool) -> "Printout":
        sizes = [(round(page.width * PNG_DPI / INCH), round(page.height * PNG_DPI / INCH)) for page in pages]
        return cls(document_bytes(Document(pages)), sizes, [page.is_transparent for page in pages], in_colour)

    def pictures(self) -> Iterator[bytes]:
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


def files(publication: Publication) -> NamedBytes:
    stems, pages = zip(*publication.pictures(), strict=True)
    pictures = Printout.of(list(pages), publication.book.printing.is_in_colour).pictures()
    for stem, picture in zip(stems, pictures, strict=True):
        yield f"{stem}.png", picture


def page_bytes(page: Page, in_colour: bool = False) -> bytes:
    return Printout.of([page], in_colour).only_picture()
