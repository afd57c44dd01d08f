"""Plain SVG at true size. Text is drawn as outlines, since most renderers ignore embedded fonts."""

import base64
import hashlib
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import svgwrite

from mazepress.base.memory import remembered
from mazepress.book.publication import Publication
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Colour, Figure, Group, Mark, Marker, Path, Picture, Tagged, Text, points_in
from mazepress.graphics.typesetting import outline_of
from mazepress.text.shaping import Line
from mazepress.writers import NamedBytes

TEMPLATES = str.maketrans({"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"})
DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
STEPS_AN_EM = 1000
MOST_VERBS = 20_000
"""In one element. libxml2, which many programs read SVG with, refuses an attribute of over 10 MB."""
VERBS_OF_A_PART = 100
"""A drawing's parts have fewer. Each is written many times, with lines of other weights."""
LONG_MARKUP, BREATHER = 5_000_000, "\n".ljust(4096)
"""libxml2 also gives up after 10 MB in all, unless a long run of spaces lets it empty its buffer."""


def files(publication: Publication) -> NamedBytes:
    for stem, page in publication.pictures():
        yield f"{stem}.svg", page_bytes(page)


@remembered
def page_bytes(page: Page) -> bytes:
    return (DECLARATION + page_markup(page) + "\n").encode()


def page_markup(page: Page) -> str:
    width, height = round(page.width, 3), round(page.height, 3)
    drawing = svgwrite.Drawing(size=(f"{width:g}pt", f"{height:g}pt"), viewBox=f"0 0 {width:g} {height:g}", debug=False)
    if not page.is_transparent:
        drawing.add(drawing.rect(size=(width, height), fill="#ffffff"))
    for mark in page.marks:
        drawing.add(_element(drawing, mark))
    markup = str(drawing.tostring())
    return markup.replace("/><", f"/>{BREATHER}<") if len(markup) > LONG_MARKUP else markup


def screen_markup(page: Page, longest_side: int) -> str:
    """With its pictures thinned to so many pixels a side."""

    def thinned(mark: Mark) -> Mark:
        match mark:
            case Marker():
                return thinned(mark.mark)
            case Group(reused=False) | Tagged():
                return replace(mark, marks=list(map(thinned, mark.marks)))
            case Picture():
                step = math.ceil(max(mark.pixels.shape[:2]) / longest_side)
                return replace(mark, pixels=mark.pixels[::step, ::step])
        return mark

    return page_markup(replace(page, marks=list(map(thinned, page.marks))))


def _element(drawing: Any, mark: Mark) -> Any:
    match mark:
        case Group():
            transform = f"translate({mark.x:.3f} {mark.y:.3f}) scale({mark.scale:.8f})"
            if mark.reused:
                return drawing.use(f"#{_defined(drawing, tuple(mark.marks))}", transform=transform)
            group = drawing.g(transform=transform)
            group.elements += [_element(drawing, child) for child in mark.marks]
            return group
        case Tagged():
            return _element(drawing, Group(mark.marks))
        case Marker():
            return _element(drawing, mark.mark)
        case Figure() if mark.fill is None and len(mark.path.verbs) > MOST_VERBS:
            return _element(drawing, Group([replace(mark, path=part) for part in _parts(mark.path)]))
        case Figure():
            path = drawing.path(_outline(mark.path), fill=_colour(mark.fill))
            if mark.stroke:
                path.attribs |= {
                    "stroke": _colour(mark.stroke),
                    "stroke-width": f"{mark.width:.4f}",
                    "stroke-linecap": mark.cap,
                    "stroke-linejoin": "round" if mark.cap == "round" else "miter",
                }
            return path
        case Text():
            scale = mark.size / STEPS_AN_EM
            turn = f" rotate({90 * mark.turn})" if mark.turn else ""
            group = drawing.g(transform=f"translate({mark.x:.3f} {mark.y:.3f}){turn} scale({scale:.7f})")
            group.attribs |= {"role": "img", "aria-label": mark.line.text, "fill": _colour(mark.colour)}
            if outline := _lettering(mark.line):
                group.add(drawing.path(outline))
            return group
        case Picture(box=box):
            from mazepress.graphics.pixels import as_image, png_bytes

            data = base64.b64encode(png_bytes(as_image(mark.pixels), 300)).decode()
            return drawing.image(f"data:image/png;base64,{data}", box[:2], box[2:], preserveAspectRatio="none")


def _defined(drawing: Any, marks: tuple[Mark, ...]) -> str:
    """The name under which the drawing holds these marks. It gains them if they are new."""
    definition = _definition_of(marks)
    if all(definition.name != other.name for other in drawing.defs.elements):
        drawing.defs.elements.append(definition)
    return definition.name


class _Definition:
    """Stands in for an element of svgwrite's, whose XML would be made anew for every file that shows it."""

    def __init__(self, group: Any) -> None:
        # Named by its content, because several pages may stand in one web page.
        self.name = group["id"] = "d" + hashlib.sha256(group.tostring().encode()).hexdigest()[:12]
        self._xml = group.get_xml()

    def get_xml(self) -> Any:
        return self._xml


@lru_cache(maxsize=1024)
def _definition_of(marks: tuple[Mark, ...]) -> _Definition:
    return _Definition(_element(svgwrite.Drawing(debug=False), Group(marks)))


def _parts(path: Path) -> Iterator[Path]:
    """A long open stroke as shorter ones. Each repeats the last step of the one before, so that the join stays."""
    step, used = MOST_VERBS - 2, 0
    for start in range(0, len(path.verbs), step):
        verbs = path.verbs[start : start + step + 1]
        points = path.points[used : used + points_in(verbs)]
        if verbs.startswith("M"):
            yield Path(verbs, points)
        else:
            yield Path("M" + verbs, path.points[used - 1 : used + len(points)])
        used += points_in(verbs[:step])


def _colour(colour: Colour | None) -> str:
    if colour is None:
        return "none"
    if len(colour) == 4:
        colour = tuple((1 - ink) * (1 - colour[3]) for ink in colour[:3])
    return "#" + bytes(round(part * 255) for part in (colour * 3)[:3]).hex()


def _outline(path: Path) -> str:
    return _kept_outline(path) if path.reused or len(path.verbs) < VERBS_OF_A_PART else path.written(TEMPLATES)


@lru_cache(maxsize=4096)
def _kept_outline(path: Path) -> str:
    return path.written(TEMPLATES)


@lru_cache(maxsize=1024)
def _lettering(line: Line) -> str:
    outline = outline_of(line.clusters)
    return outline.verbs.translate(TEMPLATES) % tuple(
        np.rint(outline.points * STEPS_AN_EM).astype(int).ravel().tolist()
    )
