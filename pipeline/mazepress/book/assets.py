"""Loads the fonts and pictures that a config names."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.base.catalogue import marker_folders
from mazepress.base.inputs import Inputs
from mazepress.base.printers import BLEED, LEAST_DPI, trim_of
from mazepress.base.words import on_one_line
from mazepress.book.printable import check_printable
from mazepress.book.theming import Styles
from mazepress.config.book_spec import Book
from mazepress.config.section_spec import Arrows, BuiltInMarkers, InputFile, MarkerFiles, Markers, Section
from mazepress.config.theme import Theme
from mazepress.config.values import LEVELS
from mazepress.drawing.marker_pictures import built_in_pair, own_picture
from mazepress.drawing.markers import EndLabels
from mazepress.drawing.style import Inks, MarkerPair, MazeStyle
from mazepress.errors import Invalid, Problems, blame
from mazepress.text.fonts import FontFiles, Fonts, load_fonts

MOST_DPI = 600


@dataclass(frozen=True)
class Assets:
    fonts: Fonts
    end_labels: EndLabels
    maze_styles: dict[Section, MazeStyle]
    cover_image: Pixels | None


def load_assets(book: Book, inputs: Inputs) -> Assets:
    problems, cover_image = Problems(), None
    with blame(book.source.of("font")):
        fonts = _fonts(book, inputs)
    check_printable(book, fonts, problems)

    problems.raise_any()
    labels = end_labels(book.wording.labels, book.theme, fonts)
    pairs: dict[Markers, MarkerPair | None] = {}
    styles = {}
    for section in book.collection.sections:
        with problems.at(section.source.of("markers")):
            if (markers := section.looks.markers) not in pairs:
                pairs[markers] = marker_pair(markers, inputs)
            styles[section] = maze_style(section, book.theme, pairs[markers], labels)
    if (cover := book.parts.cover) and cover.image:
        with problems.at(cover.source.of("image")):
            cover_image = _front_image(cover.image, book.printing.page, inputs)
    problems.raise_any()
    return Assets(fonts, labels, styles, cover_image)


def _fonts(book: Book, inputs: Inputs) -> Fonts:
    def read(files: tuple[InputFile, ...]) -> FontFiles:
        return [(file.path, inputs.data(file.path, limits.ARTWORK_BYTES)) for file in files]

    font, labels = book.font, book.wording.labels
    in_captions = " ".join(on_one_line(labels[name]) for name in ("maze", "page", *LEVELS))
    return load_fonts(read(font.body), read(font.headings), read(font.lettering), sample=in_captions)


def end_labels(labels: Mapping[str, str], theme: Theme, fonts: Fonts) -> EndLabels:
    face = Styles(theme["maze"], fonts, scale=1).text("label").face
    return EndLabels(on_one_line(labels["start"]), on_one_line(labels["finish"]), face)


def inks_of(theme: Theme) -> Inks:
    return Inks(*(theme["maze"].colours[name] for name in Inks._fields))


def maze_style(section: Section, theme: Theme, pictures: MarkerPair | None, labels: EndLabels) -> MazeStyle:
    looks, mazes = section.looks, section.mazes
    return MazeStyle(
        inks_of(theme), looks.style, looks.wall, pictures, bool(mazes.weave), bool(mazes.shape), labels.depth
    )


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
