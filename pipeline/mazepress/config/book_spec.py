"""What a book's keys mean. Each stage takes the parts that it needs.

A `Book`'s repr is the same for two configs that mean the same, however they are typed and wherever they lie.
"""

from dataclasses import field, replace
from enum import StrEnum
from pathlib import Path

from mazepress.base.printers import Printer
from mazepress.config.added_pages import AddedPage, FinishedPage, WrittenPage
from mazepress.config.page_styles import PageStyles
from mazepress.config.section_spec import Layout, Section
from mazepress.config.theme_spec import Colour, Theme
from mazepress.errors import Note, SourceLocation, SourceMap
from mazepress.frozen import frozen
from mazepress.notation.pictures import InputFile, PictureChoice
from mazepress.notation.values import LEVELS

RIGHT_TO_LEFT_LANGUAGES = ("ar", "he")


@frozen
class Wording:
    title: str
    subtitle: str
    volume: str
    """As it is printed, such as "Volume 2". It is empty for a book that is in no series."""
    author: str
    copyright: str
    isbn: str
    footer: str
    """With whatever else was given and has no other place."""
    logo: PictureChoice | None
    intro: str
    language: str
    labels: dict[str, str]
    own_labels: SourceMap = field(repr=False)

    @property
    def is_right_to_left(self) -> bool:
        return self.language in RIGHT_TO_LEFT_LANGUAGES


@frozen
class FontChoice:
    """The user's own files for each use, in the order in which they are tried."""

    body: tuple[InputFile, ...] = ()
    headings: tuple[InputFile, ...] = ()
    lettering: tuple[InputFile, ...] = ()


@frozen
class Printing:
    page: tuple[float, float]
    margin: float | None
    """The user's own."""
    printer: Printer
    paper: str
    ink: str
    colours: dict[str, Colour]
    """The user's own."""
    binding: str
    large_print: bool
    transparent: bool
    bleed: bool
    single_sided: bool
    booklet: bool
    binds_on_the_right: bool
    is_turned: bool = field(default=False, repr=False)
    """From upright, to suit a wide maze. The plan decides that, and not the config."""
    has_narrow_margins: bool = field(default=False, repr=False)
    """The usual margins gave way to a maze. The plan decides that too."""

    @property
    def is_in_colour(self) -> bool:
        return self.ink != "black"


@frozen
class Cover:
    colour: Colour | None
    """The user's own."""
    blurb: str | None
    badges: tuple[str, ...] | None
    points: tuple[str, ...] | None
    """These three are None where the config leaves them to `cover_words.py`."""
    feature: int | None
    """The number of the maze on the front."""
    spine: float | None
    image: InputFile | None
    design: str | None
    front: InputFile | None
    wrap: InputFile | None
    barcode: bool | None
    first_page: bool
    source: SourceMap = field(repr=False)


class Answers(StrEnum):
    BACK = "back"
    SEPARATE = "separate"
    NONE = "none"


@frozen
class Parts:
    """What the book has besides its puzzles."""

    title_page: bool
    contents: bool
    answers: Answers
    answer_layouts: tuple[Layout, ...]
    """Those to choose from, the densest first."""
    cover: Cover | None
    front_pages: tuple[AddedPage, ...]
    back_pages: tuple[AddedPage, ...]

    @property
    def added_pages(self) -> tuple[AddedPage, ...]:
        return self.front_pages + self.back_pages

    def has_answers_to(self, section: Section) -> bool:
        return self.answers != Answers.NONE and section.has_ends


@frozen
class Pupil:
    name: str
    level: int | None
    namesake: int
    """How many pupils before this one have the same name and level."""
    word: str
    """What a name-shaped maze spells: the first name, unless the roster gives another."""
    location: SourceLocation = field(repr=False, compare=False)
    spellings: tuple[str, ...] = field(default=(), repr=False)
    """Other names that the pupil's row can be read as. A lock may know the pupil by one of them."""
    has_a_column_for_its_level: bool = field(default=False, repr=False)
    """One headed "Difficulty" or "Level". An older lock knows of no level from anywhere else."""

    @property
    def key(self) -> str:
        return pupil_key(self.name, self.level, self.namesake)


def pupil_key(name: str, level: int | None, namesake: int) -> str:
    return f"{name}|{'' if level is None else LEVELS[level]}|{namesake}"


@frozen
class Collection:
    """The mazes that a book is to hold: every section, for every pupil if there are any."""

    seed: int | str
    seed_is_given: bool
    """False where the seed comes from the title."""
    sections: tuple[Section, ...]
    pupils: tuple[Pupil, ...] = ()
    roster_report: tuple[Note, ...] = field(default=(), repr=False)
    """How the roster was read, for the teacher to check."""
    word_report: tuple[Note, ...] = field(default=(), repr=False)
    """What its lists of words hold that is on no sheet."""

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections) * max(1, len(self.pupils))

    def has_running_head(self, section: Section) -> bool:
        """Headlines take its place, unless it has a pupil or the section to name."""
        return not section.has_headlines or bool(
            self.pupils or section.title or section.layout.worksheet or section.layout.poster
        )

    def shows_levels_of(self, section: Section) -> bool:
        """No pupil should see that a neighbour's sheet is harder."""
        return not section.mazes.is_name_shaped and all(pupil.level is None for pupil in self.pupils)


@frozen
class Origin:
    """Where the book's config and locks lie."""

    configs: tuple[Path, ...]
    """The config itself, then those that it extends."""
    avoid: tuple[Path, ...]
    source: SourceMap

    @property
    def config(self) -> Path:
        return self.configs[0]


@frozen
class Book:
    wording: Wording
    printing: Printing
    parts: Parts
    collection: Collection
    page_styles: PageStyles
    font: FontChoice
    volume: int | None
    """The book's number in a series."""
    formats: tuple[str, ...] = field(repr=False)
    origin: Origin = field(repr=False)
    has_adult_pages: bool = False
    """Its pages are quiet, and give the mazes all the room that they can."""

    @property
    def name(self) -> str:
        return self.origin.config.stem

    @property
    def source(self) -> SourceMap:
        return self.origin.source

    @property
    def has_page_sized_art(self) -> bool:
        """Files of the user's that were made for this page."""
        cover, sections = self.parts.cover, self.collection.sections
        return (
            bool(cover and (cover.front or cover.wrap))
            or any(isinstance(page, FinishedPage) for page in self.parts.added_pages)
            or any(isinstance(section.looks.background, InputFile) for section in sections)
        )

    @property
    def turned(self) -> "Book":
        width, height = self.printing.page
        return replace(self, printing=replace(self.printing, page=(height, width), is_turned=True))

    @property
    def with_narrow_margins(self) -> "Book":
        return replace(self, printing=replace(self.printing, has_narrow_margins=True))

    @property
    def theme(self) -> Theme | None:
        """The first that a section has. It dresses the cover, the title page and the answers."""
        return next((section.theme for section in self.collection.sections if section.theme), None)

    @property
    def prints_a_barcode(self) -> bool:
        cover, printer = self.parts.cover, self.printing.printer
        if not (cover and self.wording.isbn):
            return False
        return not (printer.adds_a_barcode or cover.wrap) if cover.barcode is None else cover.barcode

    @property
    def leaves_a_barcode_box(self) -> bool:
        """White, for the printer to fill."""
        cover = self.parts.cover
        if not cover or cover.wrap or cover.barcode is False:
            return False
        return self.printing.printer.adds_a_barcode and not self.prints_a_barcode

    @property
    def pupils_share_sheets(self) -> bool:
        """Where each has one maze, and the layout has room for more."""
        section, *others = self.collection.sections
        layout, needs_own_pages = section.layout, self.printing.booklet or self.parts.contents
        has_room = not others and section.count == 1 < layout.capacity and layout.captions and not layout.worksheet
        return bool(self.collection.pupils) and has_room and not needs_own_pages

    def colours_of(self, theme: Theme | None) -> dict[str, Colour]:
        """Those that replace the plain black and white."""
        return {**(theme.colours if theme else {}), **self.printing.colours} if self.printing.is_in_colour else {}

    @property
    def files(self) -> list[InputFile]:
        """The fonts and pictures that it names."""
        own = [
            *self.font.body,
            *self.font.headings,
            *self.font.lettering,
            self.wording.logo,
            *((cover.image, cover.front, cover.wrap) if (cover := self.parts.cover) else ()),
            *(page.file for page in self.parts.added_pages if isinstance(page, FinishedPage)),
            *(page.image for page in self.parts.added_pages if isinstance(page, WrittenPage)),
        ]
        return [
            *(one for one in own if isinstance(one, InputFile)),
            *(file for section in self.collection.sections for file in section.files),
        ]
