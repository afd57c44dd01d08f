"""PNG at 300 dpi, rendered from the PDF so that the two cannot differ."""

from mazepress.book.publication import Publication
from mazepress.graphics.document import Document, Page
from mazepress.graphics.printout import Printout
from mazepress.limits import PNG_DPI
from mazepress.units import INCH
from mazepress.writers import NamedBytes
from mazepress.writers.pdf import document_bytes


def files(publication: Publication) -> NamedBytes:
    stems, pages = zip(*publication.pictures(), strict=True)
    pictures = printout_of(list(pages), publication.book.printing.is_in_colour).pictures()
    for stem, picture in zip(stems, pictures, strict=True):
        yield f"{stem}.png", picture


def page_bytes(page: Page, in_colour: bool = False) -> bytes:
    return printout_of([page], in_colour).only_picture()


def printout_of(pages: list[Page], in_colour: bool) -> Printout:
    sizes = [(round(page.width * PNG_DPI / INCH), round(page.height * PNG_DPI / INCH)) for page in pages]
    return Printout(document_bytes(Document(pages)), sizes, [page.is_transparent for page in pages], in_colour)
