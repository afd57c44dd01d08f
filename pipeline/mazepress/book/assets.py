"""Loads the fonts and pictures that a config names."""

import math
from dataclasses import dataclass

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.catalogue import marker_folders
from mazepress.base.inputs import Inputs
from mazepress.base.printers import BLEED, LEAST_DPI, trim_of
from mazepress.book.printable import check_printable
from mazepress.config.book_spec import Book
from mazepress.config.section_spec import Arrows, BuiltInMarkers, InputFile, MarkerFiles, Markers, Section
from mazepress.config.theme import Theme
from mazepress.drawing.marker_pictures import built_in_pair, own_picture
from mazepress.drawing.style import Inks, MarkerPair, MazeStyle
from mazepress.errors import Invalid, Problems
from mazepress.text.fonts import Fonts, default_fonts, load_fonts

MOST_DPI = 600


@dataclass(frozen=True)
class Assets:
    fonts: Fonts
    maze_styles: dict[Section, MazeStyle]
    cover_image: Pixels | None


def load_assets(book: Book, inputs: Inputs) -> Assets:
    problems, fonts, cover_image = Problems(), default_fonts(), None
    with problems.at(book.source.of("font")):
        if book.font:
            fonts = load_fonts(book.font.path, inputs.data(book.font.path, limits.ARTWORK_BYTES))
        check_printable(book, fonts, problems)

    pairs: dict[Markers, MarkerPair | None] = {}
    styles = {}
    for section in book.collection.sections:
        with problems.at(section.source.of("markers")):
            if (markers := section.looks.markers) not in pairs:
                pairs[markers] = marker_pair(markers, inputs)
            styles[section] = maze_style(section, book.theme, pairs[markers])
    if (cover := book.parts.cover) and cover.image:
        with problems.at(cover.source.of("image")):
            cover_image = _front_image(cover.image, book.printing.page, inputs)
    problems.raise_any()
    return Assets(fonts, styles, cover_image)


def inks_of(theme: Theme) -> Inks:
    return Inks(*(theme["maze"].colours[name] for name in Inks._fields))


def maze_style(section: Section, theme: Theme, pictures: MarkerPair | None) -> MazeStyle:
    looks, mazes = section.looks, section.mazes
    return MazeStyle(inks_of(theme), looks.style, looks.wall, pictures, bool(mazes.weave), bool(mazes.shape))


def marker_pair(markers: Markers, inputs: Inputs) -> MarkerPair | None:
    match markers:
        case Arrows():
            return None
        case BuiltInMarkers(name):
            return built_in_pair(marker_folders()[name])
        case MarkerFiles(start, finish):
            return own_picture(start.path, inputs), own_picture(finish.path, inputs)


def _front_image(file: InputFile, page: tuple[float, float], inputs: Inputs) -> Pixels:
    """The picture, cropped about its middle to the front and its bleed."""
    from mazepress.graphics.pixels import on_white, reduced

    trim_width, trim_height = trim_of(page)
    width, height = (math.ceil(side * LEAST_DPI - 1e-6) for side in (trim_width + BLEED, trim_height + 2 * BLEED))
    picture = inputs.picture(file.path)
    rows, columns = picture.shape[:2]
    zoom = min(columns / width, rows / height)
    if zoom < 1:
        raise Invalid(
            f"{file.name} is {columns}x{rows} pixels, under {LEAST_DPI} dpi on this cover. "
            f"Use a picture of at least {width}x{height} pixels."
        )
    width, height = round(width * zoom), round(height * zoom)
    left, top = (columns - width) // 2, (rows - height) // 2
    return on_white(
        reduced(picture[top : top + height, left : left + width], math.ceil(zoom * LEAST_DPI / MOST_DPI)), "RGB"
    )
