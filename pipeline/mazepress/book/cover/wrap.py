"""Back, spine and front on one page."""

import zlib
from dataclasses import replace

from mazepress.base.printers import LEAST_DPI
from mazepress.book.cover.back import back
from mazepress.book.cover.barcode import barcode
from mazepress.book.cover.design import CoverDesign
from mazepress.book.cover.front import cards_front, front_over, showcase_front
from mazepress.book.cover.heroes import cast_of, main_colour
from mazepress.book.cover.palette import Palette, ground_of_a_volume
from mazepress.book.cover.panels import CoverPanels, cover_panels
from mazepress.book.cover.plain_designs import bold_front, classic_front
from mazepress.book.cover.sample_pages import SamplePages
from mazepress.book.cover.spine import spine
from mazepress.book.cover.themed import themed_front
from mazepress.book.house_style.design import BookDesign
from mazepress.book.pages.template import Layers, Material
from mazepress.book.resources.finished_art import PROPORTIONS_TOLERANCE, WRAP_TOLERANCE, cut_for, filling
from mazepress.book.resources.loading import LEAST_DPI_AT_HOME
from mazepress.config.book_spec import Book, Cover
from mazepress.config.cover import FOR_A_THEME
from mazepress.config.cover_words import Readers, readers_of
from mazepress.errors import Invalid, blame
from mazepress.frozen import frozen
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box, Colour, Figure, Group, Mark, Picture, Tagged
from mazepress.graphics.simple_forms import rectangle
from mazepress.notation.pictures import InputFile
from mazepress.units import INCH

FRONTS = {"showcase": showcase_front, "cards": cards_front, "bold": bold_front, "classic": classic_front}
LOOKS_LIKE_A_WRAP = 0.012


def cover_page(inside: BookDesign, cover: Cover, pages: int, material: Material) -> Page:
    panels, design = cover_panels(inside.book.printing, cover, pages), _design(inside, cover, material)
    sheet, bleed = panels.sheet, panels.spine.y
    with blame(cover.source.of("wrap", "front", "image")):
        if cover.wrap:
            marks: list[Mark] = [_own_art(design, cover.wrap, sheet, sheet.inset(bleed), WRAP_TOLERANCE)]
        else:
            marks = [Figure(rectangle(sheet), design.colours.ground)]
            marks += _front(design, panels)
            marks += [*back(design, panels.back), *spine(design, panels.spine, pages)]
    marks += barcode(design, panels.back)
    return Page(sheet.width, sheet.height, marks, sheet.inset(bleed), sheet.inset(bleed + design.margin))


def front_alone(inside: BookDesign, cover: Cover, pages: int, wrap: Page) -> Page:
    """The wrap, moved so that only its front is on the page."""
    front = cover_panels(inside.book.printing, cover, pages).front
    return Page(front.width, front.height, [Group(wrap.marks, 1, -front.x, -front.y)])


@frozen
class FrontCoverPage:
    cover: Cover

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        wrap, trim = cover_page(design, self.cover, design.page_count, material), design.geometry.trim(number)
        panel = cover_panels(design.printing, self.cover, design.page_count).front
        on_the_front = [mark for mark in wrap.marks if bounds_of(mark).overlaps(panel.inset(INCH / 4, 0))]
        front = Group(on_the_front, 1, trim.x - panel.x, trim.y - panel.y)
        return Layers(ground=[Tagged("Background", [front])], is_finished=True)


def ground_of(inside: BookDesign) -> Colour:
    """The colour of the book's cover, or of the one that it would get."""
    book, cover = inside.book, inside.book.parts.cover
    if cover:
        return cover.colour or _usual_ground(inside, cover.design or _usual_design(book, cover))
    return _usual_ground(inside, "landscape" if book.theme else "cards")


def _design(inside: BookDesign, cover: Cover, material: Material) -> CoverDesign:
    book, styles = inside.book, inside.styles("cover")
    name = cover.design or _usual_design(book, cover)
    palette = Palette.around(ground_of(inside), styles)
    if name in FOR_A_THEME:  # its words are outlined, so the accent needs no contrast with the sky
        palette = replace(palette, accent=styles.colour("accent"), on_accent=palette.walls)
    return CoverDesign(inside, cover, name, palette, SamplePages(inside, material))


def _usual_ground(inside: BookDesign, name: str) -> Colour:
    theme, later = inside.book.theme, range(1, inside.book.volume or 1)
    if theme and name in FOR_A_THEME:
        arts = (inside.assets.picture_store.art(cast_of(theme, before)[0], in_colour=True) for before in later)
        return ground_of_a_volume(theme.sky, [main_colour(art) for art in arts], inside.styles("later_volumes"))
    first = inside.styles("cover").colour(f"{name}_ground")
    return ground_of_a_volume(first, [None] * len(later), inside.styles("later_volumes"))


def _usual_design(book: Book, cover: Cover) -> str:
    """Each theme begins with a composition of its own, and each volume takes the next."""
    if book.theme and not (cover.image or cover.front):
        first = zlib.crc32(book.theme.name.encode())
        return list(FOR_A_THEME)[(first + (book.volume or 1) - 1) % len(FOR_A_THEME)]
    return "showcase" if readers_of(book) == Readers.ADULTS else "cards"


def _front(design: CoverDesign, panels: CoverPanels) -> list[Mark]:
    cover, trim, bled = design.cover, panels.front, panels.bled_front
    if cover.front:
        return [_own_art(design, cover.front, bled, trim, PROPORTIONS_TOLERANCE)]
    if cover.image:
        return front_over(_own_art(design, cover.image, bled, trim, may_crop=1, wrap=panels.sheet), design, trim)
    if design.theme:
        return themed_front(design, design.theme, trim, panels.sheet)
    return FRONTS[design.name](design, trim, bled)


def _own_art(
    design: CoverDesign, file: InputFile, box: Box, trim: Box, may_crop: float, wrap: Box | None = None
) -> Picture:
    pixels, is_press = design.inside.assets.cover_art, design.book.printing.printer.is_press
    assert pixels is not None
    if wrap and abs(pixels.shape[1] / pixels.shape[0] * wrap.height / wrap.width - 1) < LOOKS_LIKE_A_WRAP:
        raise Invalid(
            "wrong-proportions",
            f"{file.name} has the proportions of a whole cover, and would lose its back. Give it as `wrap`.",
        )
    least_dpi = LEAST_DPI if is_press or wrap else LEAST_DPI_AT_HOME
    pixels = cut_for(file, pixels, design.inside.assets.cover_trim, box, trim, may_crop)
    return Picture(box, filling(file, pixels, box[2:], least_dpi, may_crop))
