"""PNG at 300 dpi, rendered from the PDF so that the two cannot differ."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from mazepress.book.publication import Publication
from mazepress.graphics.document import Document, Page
from mazepress.graphics.pixels import png_bytes
from mazepress.limits import PNG_DPI
from mazepress.units import INCH
from mazepress.writers import NamedBytes
from mazepress.writers.pdf import document_bytes


def files(publication: Publication) -> NamedBytes:
    named = list(publication.pictures())
    for (stem, _), picture in zip(
        named, _rendered([page for _, page in named], publication.book.printing.is_in_colour), strict=True
    ):
        yield f"{stem}.png", picture


def page_bytes(page: Page, in_colour: bool = False) -> bytes:
    (picture,) = _rendered([page], in_colour)
    return picture


def _rendered(pages: list[Page], in_colour: bool) -> Iterator[bytes]:
    with closing(pypdfium2.PdfDocument(document_bytes(Document(pages)))) as pdf:
        for index, page in enumerate(pages):
            with closing(pdf[index]) as loaded:
                paper, is_grey = (
                    (255, 255, 255, 0 if page.is_transparent else 255),
                    not (in_colour or page.is_transparent),
                )
                picture = loaded.render(scale=PNG_DPI / INCH, grayscale=is_grey, fill_color=paper).to_pil()
                # The renderer rounds up, which float noise turns into one pixel too many.
                size = (round(page.width * PNG_DPI / INCH), round(page.height * PNG_DPI / INCH))
                yield png_bytes(picture if picture.size == size else picture.crop((0, 0, *size)), PNG_DPI)
