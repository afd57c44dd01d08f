"""Marks the start and the finish, clear of every wall, both openings and each other."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.drawing.marker_pictures import draw_picture
from mazepress.drawing.placement import CLEARANCE, SMALLEST_PICTURE, Placement
from mazepress.drawing.style import MarkerPicture, MazeStyle
from mazepress.errors import Invalid
from mazepress.graphics.figures import arrow, circle, star
from mazepress.graphics.marks import BLACK, Box, Figure, Mark, Marker, Text
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze
from mazepress.text.shaping import Line
from mazepress.text.typeface import Typeface
from mazepress.text.wrapping import LINE

PIECES_OF_A_WALL = 4


class EndLabels(NamedTuple):
    start: str
    finish: str
    face: Typeface

    @property
    def depth(self) -> float:
        return max(_depth(self.face.shape(word)) for word in (self.start, self.finish))


class Spot(NamedTuple):
    """A mark inside a cell."""

    x: float
    y: float
    radius: float


def draw_markers(maze: Maze, placement: Placement, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    if not maze.has_ends:
        return []
    grid, doors = maze.grid, maze.ends.doors
    room = _Room(grid, placement)
    gates, normals = to_page(grid, placement, maze.door_gates).tolist(), maze.door_normals.tolist()
    squares = [room.take(_before_door(placement, *gate, *normal)) for gate, normal in zip(gates, normals, strict=True)]

    marks: list[Mark] = []
    for end, (square, (dx, dy)) in enumerate(zip(squares, normals, strict=True)):
        way = 1 if end else -1
        if style.pictures:
            marks.append(Marker(style.pictures[end].name, square, draw_picture(style.pictures[end], square)))
        else:
            marks.append(Marker("arrow", square, arrow(square, way * dx, way * dy)))
        marks.append(_word(room, square, (labels.start, labels.finish)[end], labels.face))
    for end, spot in enumerate(spots(maze, placement, style), len(doors)):
        picture = style.pictures[end] if style.pictures and spot.radius * 1.4 >= SMALLEST_PICTURE * 0.75 else None
        badge, label = _legend(
            room, (labels.start, labels.finish)[end], labels.face, end, 0.7 * placement.marker if picture else 0
        )
        in_key = Spot(*badge.centre, badge.width * (0.7 if picture else 0.45))
        name = picture.name if picture else ("dot", "star")[end]
        place = Box.around(spot.x, spot.y, 2 * spot.radius, 2 * spot.radius)
        marks += [Marker(name, place, _spot_mark(spot, end, picture)), _spot_mark(in_key, end, picture), label]
    return marks


def _spot_mark(spot: Spot, end: int, picture: MarkerPicture | None) -> Mark:
    x, y, radius = spot
    if picture:
        return draw_picture(picture, Box.around(x, y, 1.4 * radius, 1.4 * radius))
    return Figure(star(x, y, radius) if end else circle(x, y, 0.8 * radius), BLACK)


def spots(maze: Maze, placement: Placement, style: MazeStyle) -> list[Spot]:
    grid, cell = maze.grid, placement.cell
    clear = (
        style.corridor(grid.tiling, cell)
        if style.has_roads
        else cell * (0.85 if grid.tiling.rings else 1) - placement.rim
    )
    ends = maze.marked_cells
    return [
        Spot(x, y, 0.4 * clear + (0.4 * cell if grid.tiling.rings and end == 0 else 0))
        for end, (x, y) in zip(ends, to_page(grid, placement, grid.centres[ends]).tolist(), strict=True)
    ]


def to_page(grid: Grid, placement: Placement, points: Floats) -> Floats:
    return np.asarray((points - grid.bounds[:2]) * placement.cell + placement.box[:2])


@lru_cache(maxsize=64)
def _outer_wall_boxes(grid: Grid, placement: Placement) -> Floats:
    """The left, top, right and bottom edges of boxes that cover the outer wall and its clearance."""
    along = np.array([grid.along(grid.outer, piece / PIECES_OF_A_WALL) for piece in range(PIECES_OF_A_WALL + 1)])
    points, reach = to_page(grid, placement, along), placement.rim / 2 + CLEARANCE - 0.01
    boxes = np.dstack([np.minimum(points[1:], points[:-1]) - reach, np.maximum(points[1:], points[:-1]) + reach])
    return np.ascontiguousarray(boxes.reshape(-1, 4).T)


class _Room:
    """The space around the maze, given out first come, first served."""

    def __init__(self, grid: Grid, placement: Placement) -> None:
        self.placement = placement
        self._left, self._top, self._right, self._bottom = _outer_wall_boxes(grid, placement)
        self._taken: list[Box] = []

    def take(self, candidates: Iterator[Box]) -> Box:
        for box in candidates:
            if self.placement.area.holds(box) and not any(map(box.inset(-1).overlaps, self._taken)):
                hit = (
                    (self._left < box.right) & (self._right > box.x) & (self._top < box.bottom) & (self._bottom > box.y)
                )
                if not hit.any():
                    self._taken.append(box)
                    return box
        raise Invalid("The words for start and finish do not fit beside the maze. Shorten them, or use a larger page.")


def _before_door(placement: Placement, x: float, y: float, dx: float, dy: float) -> Iterator[Box]:
    """Ever farther out from the door. The band at the area's edge is always clear of walls."""
    area, side = placement.area, placement.marker
    nearest = placement.rim / 2 + CLEARANCE + side / 2
    for step in range(80):
        distance = nearest + step * side / 8
        left = min(max(x + dx * distance - side / 2, area.x), area.right - side)
        yield Box(left, min(max(y + dy * distance - side / 2, area.y), area.bottom - side), side, side)
    yield from _in_the_band(placement, side, side, (x, y))


def _in_the_band(placement: Placement, width: float, height: float, near: tuple[float, float]) -> list[Box]:
    """Places all around the maze, the nearest first."""
    area, edge = placement.area, placement.box.inset(-placement.rim / 2 - CLEARANCE)
    across = np.linspace(area.x, area.right - width, 41).tolist()
    down = np.linspace(area.y, area.bottom - height, 41).tolist()
    boxes = [Box(x, y, width, height) for x in across for y in (edge.y - height, edge.bottom)]
    boxes += [Box(x, y, width, height) for y in down for x in (edge.x - width, edge.right)]
    return sorted(boxes, key=lambda box: round(abs(complex(*box.centre) - complex(*near)), 3))


def _word(room: _Room, square: Box, word: str, face: Typeface) -> Text:
    """Level if it can be, else upright along the side wall; smaller if it must be."""
    sizes = (room.placement.word_size, SMALLEST_TEXT_PT)
    line = face.shape(word)
    shapes = [(line.width * size, _depth(line) * size) for size in sizes]
    shapes = [shape for length, height in shapes for shape in ((length, height), (height, length))]
    beside = (
        box
        for same_size in (shapes[:2], shapes[2:])
        for outward in range(4)
        for shape in same_size
        for box in _beside(square, *shape, room.placement, outward)
    )
    farther = (box for shape in shapes[2:] for box in _in_the_band(room.placement, *shape, square.centre))
    box = room.take(chain(beside, farther))
    if box[2:] in shapes[::2]:
        return _level_text(box, line, face)
    size = box.width / _depth(line)
    drop = _baseline_drop(line, face) * size
    if box.x < room.placement.box.centre[0]:
        return Text(box.centre[0] + drop, box.bottom, line, size, turn=-1)
    return Text(box.centre[0] - drop, box.y, line, size, turn=1)


def _beside(square: Box, width: float, height: float, placement: Placement, outward: int) -> list[Box]:
    """Touching the square, and `outward` steps away from the maze, for a wall that bulges or zigzags."""
    (x, y), (middle_x, middle_y) = square.centre, placement.box.centre
    gap, slide = 1.5 + placement.marker / 12, outward * placement.marker / 5
    away_x, away_y = (1 if x > middle_x else -1), (1 if y > middle_y else -1)
    reach_x, reach_y = (square.width + width) / 2 + gap, (square.height + height) / 2 + gap
    sideways = [Box.around(x + side * reach_x, y + away_y * slide, width, height) for side in (-away_x, away_x)]
    shifts = (slide, max(slide, (width - square.width) / 2))
    upright = [
        Box.around(x + away_x * shift, y + side * reach_y, width, height)
        for side in (-away_y, away_y)
        for shift in shifts
    ]
    is_at_side = abs(x - middle_x) / placement.box.width > abs(y - middle_y) / placement.box.height
    return upright + sideways if is_at_side or height > width else sideways + upright


def _legend(room: _Room, word: str, face: Typeface, end: int, badge: float) -> tuple[Box, Text]:
    """A key to a mark inside the maze. It stands toward a corner, where nobody takes it for a door."""
    box, text = room.placement.box, f"= {word}"
    depth = _depth(face.shape(text, False))

    def places() -> Iterator[Box]:
        for size in (room.placement.word_size, SMALLEST_TEXT_PT):
            height = max(badge, depth * size)
            width = height + (face.shape(text, False).width + 0.3) * size
            corner = (box.right - width / 2 if end else box.x + width / 2, box.bottom + height)
            yield from _in_the_band(room.placement, width, height, corner)

    key = room.take(places())
    size = (key.width - key.height) / (face.shape(text, False).width + 0.3)
    label = Box.around(*key.centre, key.width, depth * size).cut(left=key.height + 0.3 * size)
    return key._replace(width=key.height), _level_text(label, face.shape(text, False), face)


def _level_text(box: Box, line: Line, face: Typeface) -> Text:
    size = box.height / _depth(line)
    return Text(box.x, box.centre[1] + _baseline_drop(line, face) * size, line, size)


def _depth(line: Line) -> float:
    """The height of a word's box, in ems."""
    return max(LINE, line.top + line.bottom)


def _baseline_drop(line: Line, face: Typeface) -> float:
    """From the middle of a word's box to its baseline: half a capital, unless the ink would then stick out."""
    half = _depth(line) / 2
    return min(max(face.cap_height / 2, line.top - half), half - line.bottom)
