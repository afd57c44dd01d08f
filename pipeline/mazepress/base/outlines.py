"""Glyphs and SVG path data as verbs and points."""

from typing import Any

from fontTools.pens.basePen import BasePen

Point = tuple[float, float]
Outline = tuple[str, list[Point]]


class _Tracer(BasePen):  # type: ignore[misc]
    """The base class turns quadratic curves into cubic ones, and unfolds composite glyphs."""

    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += points

    def _moveTo(self, point: Point) -> None:
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def _closePath(self) -> None:
        self._add("Z")


def trace_glyph(glyphs: Any, name: str) -> Outline:
    tracer = _Tracer(glyphs)
    glyphs[name].draw(tracer)
    return tracer.verbs, tracer.points


def trace_svg_path(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path

    tracer = _Tracer()
    parse_path(data, tracer)
    return tracer.verbs, tracer.points
