"""What a printer may hold against a book whose files are sound, and what to know before uploading them."""

from collections.abc import Iterator

from mazepress.base.printers import INGRAMSPARK, blanks_among_the_printed, trim_of
from mazepress.book.publication import DocumentKind, Publication
from mazepress.config.book_spec import Book
from mazepress.errors import Note
from mazepress.errors.remedies import Words, removing, setting

LARGEST_SURE_OF_CREAM = (6.15, 9.25)
"""Inches. One source says that IngramSpark's cream paper stops here, and its own help says otherwise."""


def printer_cautions(publication: Publication) -> Iterator[Note]:
    book = publication.book
    printer, language = book.printing.printer, book.wording.language
    if printer.languages is not None and language not in printer.languages:
        yield book.source.of("language").note(
            "unlisted-language",
            f"{printer.title} prints books in certain languages only, and `{language}` is not known to be one of them. "
            "Look at its list of supported languages before you upload, or use ",
            setting("printer", "lulu"),
            ".",
        )
    if printer.name == INGRAMSPARK.name:
        yield from _on_ingramspark(book)
    yield from _on_blank_pages(publication)
    if publication.documents[DocumentKind.BOOK].last_page_first:
        yield Note(
            "last-page-first",
            f"The PDF has its last page first, so that {printer.title} makes a book that opens from the right. "
            "Upload it as it is.",
        )
    if book.printing.binds_on_the_right and (cover := book.parts.cover) and cover.wrap:
        yield Note(
            "front-on-the-left",
            f"This book is bound on the right, so {cover.wrap.name} must have the front on its left.",
        )


def _on_ingramspark(book: Book) -> Iterator[Note]:
    yield Note(
        "content-guidelines",
        "IngramSpark may refuse a book that was made by automated means, as these mazes are, or that it already "
        "sells in another page size. Read its content guidelines before you upload.",
    )
    sides = zip(trim_of(book.printing.page), LARGEST_SURE_OF_CREAM, strict=True)
    if book.printing.paper == "cream" and any(side > largest for side, largest in sides):
        yield book.source.of("paper").note(
            "no-cream-paper",
            "IngramSpark may have no cream paper for pages over 6.14x9.25in. If its cover template offers none for "
            "yours, use ",
            setting("paper", "white"),
            ".",
        )


def _on_blank_pages(publication: Publication) -> Iterator[Note]:
    printing, pages = publication.book.printing, publication.pages
    blanks = blanks_among_the_printed([not page.marks for page in pages])
    if printing.printer.takes_blanks(blanks, len(pages)):
        return
    remedy: list[Words] = ["Add mazes"]
    if printing.single_sided:
        remedy = ["Remove ", removing("single_sided"), ", or use ", setting("printer", "kdp")]
    yield publication.book.source.of("single_sided").note(
        "many-blank-pages",
        f"{blanks} of the {len(pages)} pages are blank. {printing.printer.title} may refuse a book with over "
        f"{printing.printer.most_blank_share:.0%}, so `check` will fail this one. ",
        *remedy,
        ".",
    )
