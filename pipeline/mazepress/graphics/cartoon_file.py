"""Reads one of our own drawings from its SVG file. docs/drawing.md says how such a file is written."""

import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path as FilePath
from xml.etree import ElementTree

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.outlines import trace_svg_path
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import Colour, Path

INK = "#2b2b2b"
FACINGS = {"left": -1, "front": 0, "right": 1}
NUMBER = re.compile(r"-?\d*\.?\d+")


@frozen_by_identity
class CartoonPart:
    """One layer of a drawing. Those that come later cover those before."""

    path: Path
    paint: Colour | None
    """Its fill, or the colour of its tube. None for a line of ink."""
    tube: float
    """Above 0, the path is the middle line of a tube this wide, such as an arm or a stalk."""
    is_outlined: bool
    is_union: bool
    """It is several shapes with one outline around them all."""
    is_fine: bool
    """A detail that is left out where the drawing is small."""


@frozen_by_identity
class Cartoon:
    """It stands in the middle of a square of side 1, and touches two of its sides."""

    parts: tuple[CartoonPart, ...]
    extent: tuple[float, float]
    facing: int
    face: tuple[float, float, float] | None
    """The middle and the radius of its face, which stays as drawing when the figure is a maze's shape."""


def read_cartoon(file: FilePath) -> Cartoon:
    root = ElementTree.parse(file).getroot()
    parts = list(_parts(root, {"stroke": INK}, np.eye(3)))
    outlines = [(points, part.tube / 2) for part in parts for points in polygons_of(part.path)]
    corners = np.concatenate([points for points, _ in outlines])
    reach = np.repeat([reach for _, reach in outlines], [len(points) for points, _ in outlines])[:, None]
    low, high = _settled((corners - reach).min(axis=0)), _settled((corners + reach).max(axis=0))
    middle, side = (low + high) / 2, float(np.max(high - low))

    def in_the_square(part: CartoonPart) -> CartoonPart:
        path = Path(part.path.verbs, _settled((part.path.points - middle) / side + 0.5))
        return CartoonPart(path, part.paint, part.tube / side, part.is_outlined, part.is_union, part.is_fine)

    face = None
    if numbers := _numbers(root.get("data-face", "")):
        x, y = ((np.array(numbers[:2]) - middle) / side + 0.5).tolist()
        face = (x, y, numbers[2] / side)
    width, height = ((high - low) / side).tolist()
    return Cartoon(tuple(map(in_the_square, parts)), (width, height), FACINGS[root.get("data-facing", "front")], face)


def _settled(values: Floats) -> Floats:
    """Machines differ in the last digit of a sine, and a book must have the same bytes on all of them."""
    return np.asarray((values + 1e-9).round(6) + 0.0)


def _parts(group: ElementTree.Element, inherited: Mapping[str, str], matrix: Floats) -> Iterator[CartoonPart]:
    for element in group:
        if _tag(element) == "title":
            continue
        style, placed = {**inherited, **element.attrib}, _placed(element, matrix)
        if _tag(element) == "g" and "union" not in element.get("class", "").split():
            yield from _parts(element, style, placed)
        else:
            yield _part(list(_paths(element, placed)), style, placed)


def _part(paths: list[Path], style: Mapping[str, str], placed: Floats) -> CartoonPart:
    fill, stroke, classes = style.get("fill", "none"), style["stroke"], style.get("class", "").split()
    is_a_tube = fill == "none" and "stroke-width" in style and (stroke != INK or "tube" in classes)
    if len(paths) > 1 and fill != "none":
        paths = list(map(_clockwise, paths))  # shapes of opposite directions would cancel where they overlap
    return CartoonPart(
        path=Path("".join(path.verbs for path in paths), np.concatenate([path.points for path in paths], dtype=float)),
        paint=_colour(stroke if is_a_tube else fill),
        tube=float(style["stroke-width"]) * math.sqrt(abs(np.linalg.det(placed))) if is_a_tube else 0,
        is_outlined=stroke != "none" and "bare" not in classes,
        is_union=len(paths) > 1 and fill != "none",
        is_fine="fine" in classes,
    )


def _paths(element: ElementTree.Element, placed: Floats) -> Iterator[Path]:
    if _tag(element) == "g":
        for child in element:
            yield from _paths(child, _placed(child, placed))
        return
    verbs, points = trace_svg_path(_outline(element))
    yield Path(verbs, np.array(points) @ placed[:2, :2].T + placed[:2, 2])


def _outline(element: ElementTree.Element) -> str:
    """Any of SVG's shapes as path data."""

    def lengths(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    match _tag(element):
        case "circle" | "ellipse":
            x, y, radius, across, down = lengths("cx", "cy", "r", "rx", "ry")
            across, down = across or radius, down or radius
            return f"M{x - across} {y}a{across} {down} 0 1 1 {2 * across} 0a{across} {down} 0 1 1 {-2 * across} 0Z"
        case "rect":
            x, y, width, height, radius = lengths("x", "y", "width", "height", "rx")
            r = min(radius, width / 2, height / 2)
            sides = (f"h{width - 2 * r}", f"v{height - 2 * r}", f"h{2 * r - width}", f"v{2 * r - height}")
            corners = (f"a{r} {r} 0 0 1 {dx * r} {dy * r}" * (r > 0) for dx, dy in ((1, 1), (-1, 1), (-1, -1), (1, -1)))
            return f"M{x + r} {y}{''.join(side + corner for side, corner in zip(sides, corners, strict=True))}Z"
        case "line":
            return "M{} {}L{} {}".format(*lengths("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon" as tag:
            return f"M{element.attrib['points']}{'Z' * (tag == 'polygon')}"
    return element.attrib["d"]


def _clockwise(path: Path) -> Path:
    """For one closed shape."""
    x, y = np.concatenate(polygons_of(path)).T
    if x[:-1] @ y[1:] + x[-1] * y[0] >= y[:-1] @ x[1:] + y[-1] * x[0]:
        return path
    return Path("M" + path.verbs.rstrip("Z")[:0:-1] + "Z", path.points[::-1])


def _placed(element: ElementTree.Element, parents: Floats) -> Floats:
    return parents @ _matrix(element.attrib["transform"]) if "transform" in element.attrib else parents


def _matrix(transform: str) -> Floats:
    matrix = np.eye(3)
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", transform):
        numbers = _numbers(arguments)
        if name == "translate":
            step = _moved(*[*numbers, 0][:2])
        elif name == "scale":
            step = np.diag([numbers[0], numbers[-1], 1])
        else:
            angle, x, y = [*numbers, 0, 0][:3]
            cos, sin = (round(part(math.radians(angle)), 9) for part in (math.cos, math.sin))
            step = _moved(x, y) @ np.array([(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)]) @ _moved(-x, -y)
        matrix = matrix @ step
    return matrix


def _moved(x: float, y: float) -> Floats:
    return np.array([(1, 0, x), (0, 1, y), (0, 0, 1)], float)


def _colour(paint: str) -> Colour | None:
    return None if paint == "none" else tuple(part / 255 for part in bytes.fromhex(paint[1:]))


def _numbers(text: str) -> list[float]:
    return list(map(float, NUMBER.findall(text)))


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
