"""The pictures at the start and the finish."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from mazepress.base.arrays import Pixels
from mazepress.base.inputs import Inputs
from mazepress.base.outlines import trace_svg_path
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.style import MarkerPair, MarkerPicture
from mazepress.errors import Invalid
from mazepress.graphics import marks
from mazepress.graphics.marks import Box, Colour, Figure, Group, Mark, Picture

ART_SIDE = 100
LONGEST_SIDE, LARGEST_CANVAS = 900, 5000
SMALL_ON_ITS_CANVAS = 0.9
PAPER = 245
FAINT = 200
"""Presses cannot hold a tint below about 20 per cent, so lighter greys are pushed to white or to that."""


@cache
def built_in_pair(folder: Path) -> MarkerPair:
    return _vector_picture(folder / "start.svg"), _vector_picture(folder / "finish.svg")


def own_picture(path: Path, inputs: Inputs) -> MarkerPicture:
    """Cropped to its ink."""
    pixels, share = _ink_of(path, inputs, LONGEST_SIDE)
    if share < SMALL_ON_ITS_CANVAS:
        pixels, _ = _ink_of(path, inputs, min(LARGEST_CANVAS, round(LONGEST_SIDE / share)))
    return MarkerPicture(path.name, pixels=pixels)


def _ink_of(path: Path, inputs: Inputs, canvas_side: int) -> tuple[Pixels, float]:
    """The inked part in grey, and its size as a share of the whole picture's."""
    from mazepress.graphics.pixels import on_white

    grey = on_white(inputs.picture(path, canvas_side), "L")
    inked = grey <= PAPER
    if not inked.any():
        raise Invalid(f"{path} shows nothing on white paper. Use a darker picture.")
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    pixels = np.where(inked, np.minimum(grey, FAINT), 255).astype(np.uint8)
    pixels = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return pixels, max(pixels.shape) / max(grey.shape)


def draw_picture(picture: MarkerPicture, square: Box) -> Mark:
    if picture.pixels is not None:
        height, width = np.array(picture.pixels.shape) * square.width / max(picture.pixels.shape)
        return Picture(Box.around(*square.centre, float(width), float(height)), picture.pixels)
    thinnest = THINNEST_LINE_PT / square.width
    figures = [replace(figure, width=max(figure.width, thinnest)) for figure in picture.figures]
    return Group(figures, square.width, square.x, square.y)


def _vector_picture(file: Path) -> MarkerPicture:
    """The built-in art is flat paths in greys, in a square of ART_SIDE."""
    figures = []
    for element in ElementTree.parse(file).getroot():
        verbs, points = trace_svg_path(element.attrib["d"])
        path = marks.Path(verbs, np.array(points) / ART_SIDE)
        fill, stroke = (_grey(element.attrib[paint]) for paint in ("fill", "stroke"))
        figures.append(Figure(path, fill, stroke, float(element.get("stroke-width", 0)) / ART_SIDE))
    return MarkerPicture(file.parent.name, figures=tuple(figures))


def _grey(paint: str) -> Colour | None:
    return None if paint == "none" else (int(paint[1], 16) / 15,)
