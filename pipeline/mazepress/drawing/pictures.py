"""Pictures, ready to be drawn in a box: line drawings, flat vector art, and pixels."""

import math
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from mazepress.base.arrays import Pixels
from mazepress.base.inputs import Inputs
from mazepress.base.outlines import trace_svg_path
from mazepress.base.printers import LEAST_DPI, THINNEST_LINE_PT
from mazepress.errors import Invalid
from mazepress.frozen import frozen_by_identity
from mazepress.graphics import marks
from mazepress.graphics.cartoon_file import Cartoon
from mazepress.graphics.cartoons import Palette, cartoon_named, figures_of
from mazepress.graphics.marks import BLACK, Box, Colour, Figure, Group, Mark, Picture
from mazepress.units import INCH

ART_SIDE = 100
LONGEST_SIDE, LARGEST_CANVAS = 900, 5000
SMALL_ON_ITS_CANVAS = 0.9
PAPER = 245
FAINT = 200
"""Presses cannot hold a tint below about 20 per cent, so lighter greys are pushed to white or to that."""
FACING_RIGHT, FACING_LEFT = "🦕🚀🛰🔭📡", "🐿🛵🏎🛻🐴🐶"
BLOCKS_FACING_LEFT = (
    range(0x1F400, 0x1F42D),
    range(0x1F433, 0x1F434),
    range(0x1F980, 0x1F9AF),
    range(0x1F680, 0x1F6A5),
)
"""Animals and vehicles. Other pictures have no front, and some would read wrongly in a mirror."""
LEFT, NEITHER, RIGHT = -1, 0, 1
CARTOON_LINE, LINE_OF_A_LARGE_ONE, LINE_OF_A_SMALL_ONE = 1.1, 0.008, 0.035
"""In points, so that all on a page have the same weight. The others are its limits, as shares of the size."""
IN_OUTLINE = Palette(in_colour=False)


@frozen_by_identity
class Art:
    name: str
    figures: tuple[Figure, ...] = ()
    """Within a square of side 1."""
    pixels: Pixels | None = None
    facing: int = NEITHER
    line_width: float = 0
    """Of a drawing whose lines are filled outlines, as a share of its size."""
    extent: tuple[float, float] = (1, 1)
    """How much of the square's width and height it takes."""
    cartoon: Cartoon | None = None
    palette: Palette = IN_OUTLINE
    """One of our own drawings is inked anew for each size."""

    def darkened(self) -> "Art":
        """If it is shaded in greys, none of it stays white."""
        if not self.cartoon or self.palette.in_colour or not self.palette.in_greys:
            return self
        return cartoon_art(self.name, self.cartoon, self.palette._replace(is_dark=True))

    def in_one_ink(self, ink: Colour) -> "Art":
        """For a drawing that is not coloured in."""
        if self.cartoon:
            return cartoon_art(self.name, self.cartoon, Palette(in_colour=False, ink=ink))
        return replace(self, figures=tuple(replace(figure, fill=ink) for figure in self.figures))

    def inked(self, square: Box) -> Box:
        return Box.around(*square.centre, self.extent[0] * square.width, self.extent[1] * square.height)

    def overhang(self, size: float) -> float:
        """How far a cartoon's outline may reach past its extent."""
        return _usual_line(size) if self.cartoon else 0

    def sharp_size(self, size: float) -> float:
        """No larger than its pixels allow."""
        return size if self.pixels is None else min(size, max(self.pixels.shape) / LEAST_DPI * INCH)

    def size_within_circle(self, radius: float) -> float:
        """The size at which its ink just stays inside a circle around its middle."""
        reaches = [
            np.hypot(*(figure.path.points - 0.5).T).max() + (figure.width / 2 if figure.stroke else 0)
            for figure in self.figures
        ]
        return radius / max(0.5, float(max(reaches, default=math.hypot(*self.extent) / 2)))

    def standing_at(self, x: float, floor: float, size: float) -> Box:
        size = self.sharp_size(size)
        return Box.around(x, floor - size * self.extent[1] / 2, size, size)

    def draw_within(self, box: Box) -> Mark:
        size = self.sharp_size(min(box.width / self.extent[0], box.height / self.extent[1]))
        return self.draw(Box.around(*box.centre, size, size))

    def draw(self, square: Box, facing: int = NEITHER, line: float | None = None) -> Mark:
        """`line` is the weight of a cartoon's lines, in points."""
        if self.pixels is not None:
            return Picture(self.inked(square), self.pixels)
        if self.cartoon:
            size = square.width
            line = line or _usual_line(size)
            # In steps of a twentieth, so that drawings of nearly the same size are stored once.
            steps = math.ceil(math.log(max(THINNEST_LINE_PT, line) / size, 1.05) - 1e-6)
            inked = _inked(self.cartoon, round(1.05**steps, 5), self.palette, is_mirrored=facing * self.facing < 0)
            return Group(inked, size, *square[:2], reused=True)
        figures = _mirrored(self.figures) if facing * self.facing < 0 else self.figures
        thinnest = THINNEST_LINE_PT / square.width
        if 0 < self.line_width < thinnest:  # a stroke around its lines makes them thick enough to print
            figures = (*figures, Figure(replace(figures[-1].path, reused=False), None, figures[-1].fill, thinnest))
        return Group(
            [replace(figure, width=max(figure.width, thinnest)) for figure in figures], square.width, *square[:2]
        )


def _usual_line(size: float) -> float:
    return min(max(CARTOON_LINE, LINE_OF_A_LARGE_ONE * size), LINE_OF_A_SMALL_ONE * size)


@lru_cache(maxsize=512)
def line_drawing(name: str, character: str, ink: Colour = BLACK, paints: tuple[Colour, ...] = ()) -> Art:
    """With `paints`, it is coloured in: its large areas with the first, and its smaller ones with the last."""
    from mazepress.graphics.library import LINE_WIDTH, drawing_of
    from mazepress.graphics.painting import painted

    path = replace(drawing_of(character), reused=True)
    width, height = np.ptp(path.points, axis=0).tolist()
    figures = (*(painted(path, paints) if paints else ()), Figure(path, ink))
    return Art(name, figures, facing=_facing(character[0]), line_width=LINE_WIDTH, extent=(width, height))


def own_drawing(name: str, file_stem: str, palette: Palette) -> Art:
    return cartoon_art(name, cartoon_named(file_stem), palette)


@lru_cache(maxsize=2048)
def cartoon_art(name: str, cartoon: Cartoon, palette: Palette) -> Art:
    figures = figures_of(cartoon, LINE_OF_A_LARGE_ONE, palette)
    return Art(name, figures, facing=cartoon.facing, extent=cartoon.extent, cartoon=cartoon, palette=palette)


@cache
def built_in_pair(folder: Path) -> tuple[Art, Art]:
    return _vector_art(folder / "start.svg"), _vector_art(folder / "finish.svg")


def own_picture(path: Path, inputs: Inputs, in_colour: bool) -> Art:
    """Cropped to its ink."""
    pixels, share = _ink_of(path, inputs, LONGEST_SIDE, in_colour)
    if share < SMALL_ON_ITS_CANVAS:
        pixels, _ = _ink_of(path, inputs, min(LARGEST_CANVAS, round(LONGEST_SIDE / share)), in_colour)
    return of_pixels(path.name, pixels)


def of_pixels(name: str, pixels: Pixels) -> Art:
    height, width = pixels.shape[:2]
    return Art(name, pixels=pixels, extent=(width / max(width, height), height / max(width, height)))


def for_printing(picture: Pixels, in_colour: bool) -> Pixels:
    from mazepress.graphics.pixels import on_white

    if in_colour:
        return on_white(picture, "RGB")
    grey = on_white(picture, "L")
    return np.where(grey <= PAPER, np.minimum(grey, FAINT), 255).astype(np.uint8)


def _ink_of(path: Path, inputs: Inputs, canvas_side: int, in_colour: bool) -> tuple[Pixels, float]:
    """The inked part, and its size as a share of the whole picture's."""
    whole = for_printing(inputs.picture(path, canvas_side), in_colour)
    inked = np.atleast_3d(whole).min(axis=2) <= PAPER
    if not inked.any():
        raise Invalid("blank-picture", f"{path} shows nothing on white paper. Use a darker picture.")
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    pixels = whole[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return pixels, max(pixels.shape[:2]) / max(inked.shape)


def _facing(character: str) -> int:
    if character in FACING_RIGHT:
        return RIGHT
    return LEFT if character in FACING_LEFT or any(ord(character) in block for block in BLOCKS_FACING_LEFT) else NEITHER


@lru_cache(maxsize=4096)
def _inked(cartoon: Cartoon, line: float, palette: Palette, is_mirrored: bool) -> tuple[Figure, ...]:
    figures = figures_of(cartoon, line, palette)
    return _mirrored(figures) if is_mirrored else figures


@lru_cache(maxsize=512)
def _mirrored(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    paths = (replace(figure.path, points=figure.path.points * (-1, 1) + (1, 0)) for figure in figures)
    return tuple(replace(figure, path=path) for figure, path in zip(figures, paths, strict=True))


def _vector_art(file: Path) -> Art:
    """The built-in pairs are flat paths in greys, in a square of ART_SIDE."""
    figures = []
    for element in ElementTree.parse(file).getroot():
        verbs, points = trace_svg_path(element.attrib["d"])
        path = marks.Path(verbs, np.array(points) / ART_SIDE)
        fill, stroke = (_grey(element.attrib[paint]) for paint in ("fill", "stroke"))
        figures.append(Figure(path, fill, stroke, float(element.get("stroke-width", 0)) / ART_SIDE))
    return Art(file.parent.name, tuple(figures))


def _grey(paint: str) -> Colour | None:
    return None if paint == "none" else (int(paint[1], 16) / 15,)
