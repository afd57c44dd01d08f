"""The one download that holds all that a job needs."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import replace

from mazepress.book.publication import DocumentKind, Publication
from mazepress.units import INCH
from mazepress.writers.pdf import document_bytes

LONGEST_SHEET_AT_HOME = 14 * INCH
"""Legal paper. Anything larger goes to a print shop, which charges for every page of a file."""


def is_one_pdf(publication: Publication) -> bool:
    """Whether it all goes through a desk printer in one run. A press takes a cover as a file of its own."""
    documents = publication.documents
    is_for_a_desk = max(publication.book.printing.page) <= LONGEST_SHEET_AT_HOME
    has_only_answers_apart = documents.keys() == {DocumentKind.BOOK, DocumentKind.ANSWERS}
    return len(documents) == 1 or (has_only_answers_apart and is_for_a_desk and not _is_for_a_press(publication))


def whole_job(publication: Publication) -> bytes:
    """One PDF with the answers last, or else a ZIP of every PDF."""
    documents = publication.documents
    if not is_one_pdf(publication):
        return zipped((kind.file_name(publication.book.name), document_bytes(one)) for kind, one in documents.items())
    book, answers = documents[DocumentKind.BOOK], documents.get(DocumentKind.ANSWERS)
    return document_bytes(replace(book, pages=[*book.pages, *answers.pages]) if answers else book)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return file.getvalue()


def _is_for_a_press(publication: Publication) -> bool:
    return publication.book.printing.printer.is_press
