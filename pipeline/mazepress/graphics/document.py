"""Pages of placed marks, and a document of pages."""

from collections.abc import Sequence

from mazepress.frozen import frozen, frozen_by_identity
from mazepress.graphics.marks import Box, Mark


@frozen_by_identity
class Page:
    width: float
    height: float
    marks: Sequence[Mark]
    trim: Box | None = None
    """Where the printer cuts, if that is not the page's edge."""
    safe: Box | None = None
    """Within the margins."""
    is_transparent: bool = False
    """In formats that can leave the paper out."""


@frozen
class Document:
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = "en"
    bookmarks: Sequence[tuple[str, int]] = ()
    """Titles with their page numbers, counted from 1."""
    bare: bool = False
    """Without any metadata."""
    pdf_x: bool = False
    turns_from_the_right: bool = False
    """A viewer is to lay its pages out from right to left."""
    last_page_first: bool = False
    """The file holds the pages in reverse. `pages` is always in reading order."""

    @property
    def pages_in_the_file(self) -> Sequence[Page]:
        return self.pages[::-1] if self.last_page_first else self.pages
