"""What a config requires of its PDFs, in plain values that owe nothing to the drawing."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mazepress.base.printers import Printer
from mazepress.frozen import frozen
from mazepress.preflight.content import BookContent, SectionContent


class PageInks(NamedTuple):
    """Red, green and blue, each from 0 to 1."""

    walls: tuple[float, ...]
    ground: tuple[float, ...]
    route: tuple[float, ...]
    verge: tuple[float, ...]


@frozen
class SectionRequirements:
    title: str
    count: int
    ends: tuple[str, ...]
    """The kinds that its mazes may have."""
    braided: bool
    kinds: tuple[str, ...]
    """The kinds of puzzle that take turns in it."""
    terms: Mapping[str, Any]
    """What its kind's judge holds its mazes to."""
    inks: PageInks | None
    """In a book in colour."""
    is_headed: bool
    instructions: Mapping[str, str]
    """By the kind of puzzle."""
    fields: tuple[str, ...]
    answered: bool
    captions: bool
    page_numbers: bool
    is_an_unnumbered_poster: bool
    opener: str | None
    """Its text, which may be empty. None if the section has no opener."""
    shows_level: bool
    shows_algorithm: bool
    content: SectionContent


class AddedPageRequirements(NamedTuple):
    name: str
    opening: str
    """The words that it begins with."""
    title: str = ""
    """In the contents."""
    is_numbered: bool = False
    is_a_picture: bool = False
    has_art: bool = False
    """Under its words."""


@frozen
class RequiredWords:
    title: str
    subtitle: str
    volume: str
    author: str
    copyright: str
    footer: str
    labels: Mapping[str, str]
    has_title_page: bool
    has_contents: bool
    has_intro: bool
    is_right_to_left: bool


@frozen
class Requirements:
    name: str
    printer: Printer
    paper: str
    is_in_colour: bool
    trim: tuple[float, float]
    bleed: bool
    margin: float
    """The user's own, which may be above the printer's."""
    is_large_print: bool
    is_single_sided: bool
    has_adult_pages: bool
    has_cover: bool
    has_own_front: bool
    has_own_wrap: bool
    leaves_a_barcode_box: bool
    opens_with_the_cover: bool
    pupils_share_sheets: bool
    spine: float | None
    """The user's own."""
    has_booklet: bool
    separate_answers: bool
    wording: RequiredWords
    sections: list[SectionRequirements]
    front_pages: list[AddedPageRequirements]
    back_pages: list[AddedPageRequirements]
    pupils: list[str]
    first_names: list[str]
    language: str
    content: BookContent
    inks: PageInks | None
    """Of the pages that belong to no section, in a book in colour."""
    barcode: str
    """The ISBN that the cover prints as a barcode, if it prints one."""

    @property
    def book_file(self) -> str:
        return f"{self.name}.pdf"

    @property
    def binds_on_the_right(self) -> bool:
        return self.wording.is_right_to_left

    def is_right_hand(self, number: int) -> bool:
        """Whether that page lies to the right of the spine in the open book."""
        return number % 2 == (0 if self.binds_on_the_right else 1)

    def has_last_page_first(self, file: str) -> bool:
        """A press that binds only on the left makes a book that opens from the right out of a reversed file."""
        return file == self.book_file and self.binds_on_the_right and self.printer.binds_only_on_the_left
