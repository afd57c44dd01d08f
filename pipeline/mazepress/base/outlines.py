"""Outlines as verbs and points, and SVG path data as one."""

Point = tuple[float, float]
Outline = tuple[str, list[Point]]


class OutlinePen:
    """Gathers what a font or a path parser draws. Quadratic curves become cubic ones."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.points[-1], end))
        self._add("C", *handles, end)

    def closePath(self) -> None:
        self._add("Z")

    def endPath(self) -> None:
        """An open part needs no verb to end it."""


def trace_svg_path(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path

    parse_path(data, pen := OutlinePen())
    return pen.verbs, pen.points
