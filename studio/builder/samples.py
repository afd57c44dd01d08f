"""Pictures of what can be chosen. mazepress draws each one, so a new theme or frame needs no artwork here."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image, ImageOps

from builder.products import starters
from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.base.running import QUIETLY
from mazepress.book.publication import DocumentKind, Publication
from mazepress.book.single_maze import View
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.cover import DESIGNS, FOR_A_THEME
from mazepress.config.load import load_config
from mazepress.core.building import plan, publish
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Group, Marker
from mazepress.host.pictures import decode_picture
from mazepress.notation.editing import with_key
from mazepress.writers.pdf import page_bytes

PRODUCT_SIDE, SIDE_BEHIND, CHOICE_SIDE = 480, 360, 200
"""In pixels: about twice the size shown."""
PLAIN_PRODUCTS = ("worksheet", "class-set", "poster")
"""Their tiles are small."""
IN_THREES = ("times-tables",)
"""They start with one sheet, and their tiles show three."""
INKS = {"": "color", ".black": "black"}
"""By the end of the picture's name."""
OVERSAMPLING = 3
MARKER_SHARE = 0.58
SMALL_PAGE = {"title": "Mazes", "page": "a5", "answers": "none", "title_page": "no"}
MAZE_ALONE: dict[str, dict[str, Any]] = {
    "grid": {"size": 5, "ends": "none", "wall": "3pt"},
    "style": {"size": 5, "ends": "none", "wall": "3pt"},
    "shape": {"size": 16, "ends": "none", "wall": "2pt"},
}
WHOLE_PAGE: dict[str, dict[str, Any]] = {
    "scene": {"difficulty": "beginner", "page": "6x7.5in", "margin": "0.25in"},
    "frame": {"size": 4, "page": "3x3.6in", "margin": "0.25in"},
    "layout": {"size": 5, "count": 9, "page": "letter", "wall": "4pt"},
}
"""Both give, for a key, the other keys that show its choices well."""


class Sample(NamedTuple):
    name: str
    page: Page
    side: int = CHOICE_SIDE


def write_samples(folder: Path) -> None:
    folder.mkdir()
    for name, page, side in (*_products(), *_choices(), *_themes(), *_covers()):
        _rendered(page, side).save(folder / f"{name}.webp", quality=75)
    for name in TOP_KEYS["markers"].type.choices:
        _pair(name).save(folder / f"markers.{name}.webp", quality=75)


def _pair(markers: str) -> Image.Image:
    """The start and the finish, cut out of a page. Beside their maze they would be too small to tell."""
    made = _published(json.dumps(SMALL_PAGE | {"size": 3, "markers": markers}))
    tile, side = Image.new("RGB", (CHOICE_SIDE, CHOICE_SIDE), "white"), round(CHOICE_SIDE * MARKER_SHARE)
    for corner, marker in zip((0, CHOICE_SIDE - side), made.placed_puzzles[0].markers, strict=True):
        picture = ImageOps.pad(_rendered(_cut_out(marker), side), (side, side), color="white")
        tile.paste(picture, (corner, corner), ImageOps.invert(picture.convert("L")).point(bool, "1"))
    return ImageOps.expand(tile, CHOICE_SIDE // 20, "white")


def _cut_out(marker: Marker, edge: float = 0) -> Page:
    box = marker.box
    return Page(box.width + 2 * edge, box.height + 2 * edge, [Group([marker], x=edge - box.x, y=edge - box.y)])


def _rendered(page: Page, side: int) -> Image.Image:
    with closing(pypdfium2.PdfDocument(page_bytes(page))) as pdf:
        # Drawn at its own size, every thin line would be a whole pixel wide, and a fine maze would look black.
        picture: Image.Image = pdf[0].render(scale=OVERSAMPLING * side / max(page.width, page.height)).to_pil()
        return picture.convert("RGB").reduce(OVERSAMPLING)


def _products() -> Iterator[Sample]:
    for product, config in starters().items():
        sheets = _sheets_of(_published(with_key(config, "count", "3") if product in IN_THREES else config))
        if product in PLAIN_PRODUCTS:
            yield Sample(f"product.{product}.0", sheets[0], CHOICE_SIDE)
            continue
        for place, page in enumerate(sheets[:3]):
            yield Sample(f"product.{product}.{place}", page, SIDE_BEHIND if place else PRODUCT_SIDE)


def _sheets_of(made: Publication) -> list[Page]:
    """A few from all through the book, the topmost first."""
    numbers = list(dict.fromkeys(placed.page for placed in made.placed_puzzles.values()))
    sheets = [made.pages[number - 1] for number in numbers[:: max(1, len(numbers) // 3)]]
    if made.front_cover:
        return [made.front_cover, *sheets[1:]]
    answers = made.documents.get(DocumentKind.ANSWERS)
    return [*sheets, answers.pages[0]] if answers and len(sheets) == 1 else sheets


def _choices() -> Iterator[Sample]:
    for key, others in (MAZE_ALONE | WHOLE_PAGE).items():
        for choice in TOP_KEYS[key].type.choices:
            for suffix, ink in (INKS if key == "scene" else {"": "black"}).items():
                made = _published(json.dumps(SMALL_PAGE | others | {key: choice, "ink": ink}))
                page = made.pages[0] if key in WHOLE_PAGE else dict(made.views(0))[View.PLAIN]
                yield Sample(f"{key}.{choice}{suffix}", page)


def _themes() -> Iterator[Sample]:
    """A character of each. Whole pages in black ink all look alike at this size."""
    for theme in TOP_KEYS["theme"].type.choices:
        for suffix, ink in INKS.items():
            keys = {"theme": theme, "ink": ink, "size": 4, "grid": "square", "shape": "none"}
            made = _published(json.dumps(SMALL_PAGE | keys | (MAZE_ALONE["grid"] if theme == "none" else {})))
            if theme == "none":
                yield Sample(f"theme.none{suffix}", dict(made.views(0))[View.PLAIN])
            else:
                start, _ = made.placed_puzzles[0].markers
                yield Sample(f"theme.{theme}{suffix}", _cut_out(start, edge=start.box.width / 12))


def _covers() -> Iterator[Sample]:
    book = SMALL_PAGE | {"page": "letter", "difficulty": "easy", "count": 3}
    for design in DESIGNS:
        keys = {"cover": {"design": design}, "theme": "farm" if design in FOR_A_THEME else "none"}
        front = _published(json.dumps(book | keys)).front_cover
        assert front
        yield Sample(f"design.{design}", front)


def _published(config: str) -> Publication:
    inputs = Inputs(MemoryFiles({"sample.yaml": config.encode()}), decode_picture)
    return publish(plan(load_config(Path("sample.yaml"), inputs), inputs), QUIETLY)
