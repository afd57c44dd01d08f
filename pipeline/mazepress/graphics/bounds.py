"""The box that a mark's ink takes."""

from collections.abc import Iterable

from mazepress.graphics.marks import Box, Figure, Group, Mark, Marker, Picture, Tagged, Text


def bounds_of(mark: Mark) -> Box:
    match mark:
        case Text(x, y, line, size):
            return Box(x, y - line.top * size, line.width * size, (line.top + line.bottom) * size)
        case Figure(path=path):
            (left, top), (right, bottom) = path.points.min(axis=0).tolist(), path.points.max(axis=0).tolist()
            return Box(left, top, right - left, bottom - top).inset(-mark.width / 2 if mark.stroke else 0)
        case Picture():
            return mark.box
        case Marker():
            return mark.ink or mark.box
        case Tagged():
            return union(map(bounds_of, mark.marks))
        case Group(marks, scale, x, y):
            inner = union(map(bounds_of, marks))
            return Box(x + inner.x * scale, y + inner.y * scale, inner.width * scale, inner.height * scale)


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))
