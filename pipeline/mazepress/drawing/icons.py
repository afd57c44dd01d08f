"""The pictures at the start and the finish."""

import hashlib
from dataclasses import replace
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from mazepress.drawing import marks
from mazepress.drawing.look import Icon, Icons
from mazepress.drawing.marks import Box, Colour, Figure, Group, Mark, Picture
from mazepress.errors import Invalid
from mazepress.outlines import trace_svg_path
from mazepress.printers import THINNEST_LINE_PT

ART_SIDE = 100
LONGEST_SIDE = 900
FAINT = 200
"""Presses cannot hold a tint below about 20 per cent, so lighter greys are pushed to white or to that."""


@cache
def built_in_icons(folder: Path) -> Icons:
    return _vector_icon(folder / "start.svg"), _vector_icon(folder / "finish.svg")


def load_icon(path: Path) -> Icon:
    from mazepress.pictures import load_picture, on_white

    grey = on_white(load_picture(path, LONGEST_SIDE), "L")
    pixels = np.where(grey > 245, 255, np.minimum(grey, FAINT)).astype(np.uint8)
    if pixels.min() == 255:
        raise Invalid(f"{path} shows nothing on white paper. Use a darker picture.")
    return Icon(path.name, hashlib.sha256(pixels.tobytes()).hexdigest(), pixels=pixels)


def draw_icon(icon: Icon, square: Box) -> Mark:
    if icon.pixels is not None:
        height, width = np.array(icon.pixels.shape) * square.width / max(icon.pixels.shape)
        return Picture(Box.around(*square.centre, float(width), float(height)), icon.pixels)
    thinnest = THINNEST_LINE_PT / square.width
    figures = [replace(figure, width=max(figure.width, thinnest)) for figure in icon.figures]
    return Group(figures, square.width, square.x, square.y)


def _vector_icon(file: Path) -> Icon:
    """The built-in art is flat paths in greys, in a square of ART_SIDE."""
    figures = []
    for element in ElementTree.parse(file).getroot():
        verbs, points = trace_svg_path(element.attrib["d"])
        path = marks.Path(verbs, np.array(points) / ART_SIDE)
        fill, stroke = (_grey(element.attrib[paint]) for paint in ("fill", "stroke"))
        figures.append(Figure(path, fill, stroke, float(element.get("stroke-width", 0)) / ART_SIDE))
    return Icon(file.parent.name, figures=tuple(figures))


def _grey(paint: str) -> Colour | None:
    return None if paint == "none" else (int(paint[1], 16) / 15,)
