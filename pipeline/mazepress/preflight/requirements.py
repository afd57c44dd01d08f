"""What a config requires of its PDFs, in plain values that owe nothing to the drawing."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazepress.base.printers import Printer


@dataclass(frozen=True)
class SectionRequirements:
    title: str
    count: int
    ends: str
    braided: bool
    woven: bool
    roads: bool
    answered: bool
    captions: bool
    page_numbers: bool
    shows_level: bool
    shows_algorithm: bool


@dataclass(frozen=True)
class Wording:
    title: str
    copyright: str
    labels: Mapping[str, str]
    has_title_page: bool
    has_contents: bool
    has_intro: bool
    is_right_to_left: bool


@dataclass(frozen=True)
class Requirements:
    name: str
    printer: Printer
    paper: str
    trim: tuple[float, float]
    bleed: bool
    margin: float
    """The user's own, which may be above the printer's."""
    has_cover: bool
    spine: float | None
    """The user's own."""
    has_booklet: bool
    separate_answers: bool
    wording: Wording
    sections: list[SectionRequirements]
    pupils: list[str]

    @property
    def book_file(self) -> str:
        return f"{self.name}.pdf"
