"""Loads the fonts and pictures that a config names."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.inputs import Inputs
from mazepress.base.printers import BLEED, LEAST_DPI
from mazepress.base.words import on_one_line
from mazepress.book.house_style.colouring import check_colours
from mazepress.book.house_style.scaled_styles import Styles
from mazepress.book.missing_faces import missing_faces
from mazepress.book.resources.finished_art import (
    PROPORTIONS_TOLERANCE,
    cut_for,
    filling,
    load_for,
    marked_trim,
    trim_without_bleed,
)
from mazepress.book.resources.picture_store import PictureStore
from mazepress.book.resources.printable import check_printable
from mazepress.config.added_pages import AddedPage, FinishedPage, WrittenPage
from mazepress.config.book_spec import Book, Printing
from mazepress.config.page_styles import PageStyles
from mazepress.config.section_spec import Section
from mazepress.drawing.markers import EndLabels
from mazepress.drawing.pictures import for_printing
from mazepress.errors import Problems, blame
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box
from mazepress.notation.pictures import InputFile
from mazepress.notation.values import LEVELS
from mazepress.text.fonts import FontFiles, Fonts, load_fonts
from mazepress.units import INCH

if TYPE_CHECKING:
    from mazepress.graphics.pdf_page import Trim

LEAST_DPI_AT_HOME = 72


@frozen
class FinishedArt:
    pixels: Pixels
    covers: Box | None
    """From the corner of the trimmed page. None where the file marks no trim, and is centred on the sheet."""
    lacks_bleed: bool = False


@frozen
class Assets:
    fonts: Fonts
    end_labels: EndLabels
    picture_store: PictureStore
    backgrounds: dict[Section, Pixels]
    """Those from files."""
    cover_art: Pixels | None
    """Whole: its place is known only once the pages are counted."""
    cover_trim: "Trim | None"
    """Where the cover's art says that it is to be cut."""
    finished_pages: dict[AddedPage, FinishedArt | None]
    missing_faces: dict[InputFile, list[str]]
    """For each picture with live text, the faces that it asks for in vain."""
    art_without_bleed: list[InputFile]
    """Finished art whose edges are drawn out to give it some."""


def load_assets(book: Book, inputs: Inputs) -> Assets:
    problems, printing = Problems(), book.printing
    with blame(book.source.of("font", "theme")):
        fonts = fonts_of(book, inputs)
    check_printable(book, fonts, problems)
    check_colours(book, problems)
    problems.raise_any()

    @cache
    def filling_a_page(file: InputFile) -> Pixels:
        size = _with_bleed(printing.page)
        trim = Box(0, 0, *printing.page)
        whole, marked = load_for(file, size, inputs), marked_trim(file, inputs)
        marked = marked or trim_without_bleed(whole, printing.page)
        cut = cut_for(file, whole, marked, Box.around(*trim.centre, *size), trim, may_crop=1)
        pixels = filling(file, cut, size, _least_dpi(printing))
        return for_printing(pixels, printing.is_in_colour)

    picture_store, backgrounds, cover_art, cover_trim = PictureStore(inputs), {}, None, None
    without_bleed: list[InputFile] = []
    load_pictures(book, picture_store, problems)
    for section in book.collection.sections:
        if isinstance(background := section.looks.background, InputFile):
            with problems.at(section.source.of("background")):
                backgrounds[section] = filling_a_page(background)
    if (cover := book.parts.cover) and (file := cover.image or cover.front or cover.wrap):
        with problems.at(cover.source.of("image", "front", "wrap")):
            width, height = (side + 2 * INCH for side in printing.page)
            cover_art = for_printing(load_for(file, (width * (2 if cover.wrap else 1), height), inputs), in_colour=True)
            cover_trim = marked_trim(file, inputs)
            is_cut = cover.front and printing.printer.is_press and not cover_trim
            if is_cut and (cover_trim := trim_without_bleed(cover_art, printing.page)):
                without_bleed.append(file)
    problems.raise_any()
    finished = {page: _added_page(page, printing, picture_store, inputs) for page in book.parts.added_pages}
    without_bleed += [
        page.file for page, art in finished.items() if isinstance(page, FinishedPage) and art and art.lacks_bleed
    ]
    labels = end_labels(book.wording.labels, book.page_styles, fonts)
    return Assets(
        fonts,
        labels,
        picture_store,
        backgrounds,
        cover_art,
        cover_trim,
        finished,
        missing_faces(book, inputs),
        without_bleed,
    )


def load_pictures(book: Book, store: PictureStore, problems: Problems) -> None:
    """Those that need not suit the page's size."""
    in_colour = book.printing.is_in_colour
    for section in book.collection.sections:
        for picture in section.pictures:
            is_in_the_room = section.looks.room and picture is section.looks.room.picture
            with problems.at(section.source.of("room") if is_in_the_room else section.source.of("markers", "theme")):
                store.require(picture, in_colour)
        for picture in (one for scene in section.own_scenes for one in (*scene.pictures, *scene.cast)):
            with problems.at(section.source.of("scene", "theme")):
                store.require(picture, in_colour)
        if (background := section.looks.background) and not isinstance(background, InputFile):
            with problems.at(section.source.of("background")):
                store.art(background, in_colour=False)
    if book.wording.logo:
        with problems.at(book.source.of("logo")):
            store.art(book.wording.logo, in_colour)


def fonts_of(book: Book, inputs: Inputs) -> Fonts:
    def read(files: tuple[InputFile, ...]) -> FontFiles:
        return [(file.path, inputs.data(file.path, limits.ARTWORK_BYTES)) for file in files]

    font, labels, of_theme = book.font, book.wording.labels, book.theme and book.theme.font
    headings = font.headings or ((of_theme,) if isinstance(of_theme, InputFile) else ())
    in_captions = " ".join(on_one_line(labels[name]) for name in ("maze", "page", *LEVELS))
    with_serifs = book.has_adult_pages and not book.printing.large_print  # plain letters are easier on weak eyes
    own = read(font.body), read(headings), read(font.lettering)
    fonts = load_fonts(*own, in_captions, for_children=of_theme == "fredoka", with_serifs=with_serifs)
    inputs.fonts = read((*font.body, *headings, *font.lettering))
    return fonts


def end_labels(labels: Mapping[str, str], styles: PageStyles, fonts: Fonts) -> EndLabels:
    face = Styles(styles["maze"], fonts, scale=1).text("label").face
    return EndLabels(on_one_line(labels["start"]), on_one_line(labels["finish"]), face)


def _added_page(page: AddedPage, printing: Printing, picture_store: PictureStore, inputs: Inputs) -> FinishedArt | None:
    """Loads its picture. Returns it if it is the whole page."""
    if isinstance(page, WrittenPage) and page.image:
        with blame(page.source.of("image")):
            picture_store.art(page.image, printing.is_in_colour)
    if not isinstance(page, FinishedPage):
        return None
    size = _with_bleed(printing.page) if printing.bleed else printing.page
    file, trim = page.file, Box(0, 0, *printing.page)
    # Which side of it bleeds is known only once the page has its number, so it keeps its bleed all round.
    bled = trim.inset(-BLEED * INCH if printing.bleed else 0)
    with blame(page.source.of("page")):
        whole, marked = load_for(file, size, inputs), marked_trim(file, inputs)
        unbled = trim_without_bleed(whole, printing.page) if printing.bleed and not marked else None
        marked = marked or unbled
        cut = cut_for(file, whole, marked, bled, trim, PROPORTIONS_TOLERANCE)
        pixels = filling(file, cut, bled[2:] if marked else size, _least_dpi(printing), PROPORTIONS_TOLERANCE)
    return FinishedArt(for_printing(pixels, printing.is_in_colour), bled if marked else None, bool(unbled))


def _with_bleed(page: tuple[float, float]) -> tuple[float, float]:
    return page[0] + BLEED * INCH, page[1] + 2 * BLEED * INCH


def _least_dpi(printing: Printing) -> int:
    return LEAST_DPI if printing.printer.is_press else LEAST_DPI_AT_HOME
