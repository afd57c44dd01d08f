"""Whether a book's pages are set for adults."""

from mazepress.config.book_spec import Book
from mazepress.config.cover_words import Readers, readers_of


def suits_adult_pages(book: Book) -> bool:
    """Worksheets, schoolwork and picture books keep their bold pages, whatever the readers' ages."""
    is_for_children = any(
        section.layout.worksheet or section.theme or section.has_scenes or section.mazes.kind.is_schoolwork
        for section in book.collection.sections
    )
    return readers_of(book) is Readers.ADULTS and not (is_for_children or book.collection.pupils)
