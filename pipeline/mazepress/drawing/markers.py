"""Marks the start and the finish, clear of every wall, both openings and each other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.drawing.pictures import LEFT, RIGHT, Art
from mazepress.drawing.placement import CLEARANCE, SMALLEST_PICTURE, WORD_AT_THE_SIDE, Placement
from mazepress.drawing.style import MazeStyle
from mazepress.errors import Invalid
from mazepress.graphics.figures import arrow, circle, star
from mazepress.graphics.marks import Box, Colour, Figure, Mark, Marker, Tagged, Text
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze
from mazepress.text.shaping import Line
from mazepress.text.typeface import Typeface
from mazepress.text.wrapping import LINE

PIECES_OF_A_WALL = 4
STEPS_ON_THE_WAY = 16
SMALLEST_WORD = 0.55


class EndLabels(NamedTuple):
    start: str
    finish: str
    face: Typeface

    @property
    def depth(self) -> float:
        return max(_depth(self.face.shape(word)) for word in (self.start, self.finish))

    @property
    def width(self) -> float:
        return max(self.face.shape(word).width for word in (self.start, self.finish))


class Spot(NamedTuple):
    """A mark inside a cell."""

    x: float
    y: float
    radius: float


def draw_markers(maze: Maze, placement: Placement, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    if not maze.has_ends:
        return []
    room = _Room(maze.grid, placement)
    if style.pictures:
        room.taken += [art.inked(square) for art, square in zip(style.pictures, placement.large_pictures, strict=False)]
    marks = _at_the_doors(maze, room, style, labels)
    for end, spot in enumerate(spots(maze, placement, style), len(maze.ends.doors)):
        marks += _in_a_cell(spot, end, room, style, labels)
    return marks


def _at_the_doors(maze: Maze, room: "_Room", style: MazeStyle, labels: EndLabels) -> list[Mark]:
    placement, ink = room.placement, style.inks.walls
    gates, normals = to_page(maze.grid, placement, maze.door_gates).tolist(), maze.door_normals.tolist()
    squares = [
        room.require(_before_door(placement, *gate, *normal)) for gate, normal in zip(gates, normals, strict=True)
    ]
    # No word may stand on the way from an opening to its marker.
    for gate, normal, picture in zip(gates, normals, placement.large_pictures, strict=False):
        room.taken += _way_to(np.array(gate), np.array(normal), picture)
    marks: list[Mark] = []
    for end, (square, (dx, dy)) in enumerate(zip(squares, normals, strict=True)):
        way = 1 if end else -1
        pointer = arrow(square, way * dx, way * dy, ink)
        if not style.pictures:
            marks.append(Marker("arrow", square, pointer))
        else:
            art, place = style.pictures[end], (placement.large_pictures or squares)[end]
            toward = (square if placement.large_pictures else placement.box).centre[0] - place.centre[0]
            toward = toward if abs(toward) > 1 else placement.box.centre[0] - place.centre[0]
            marks.append(Marker(art.name, place, art.draw(place, RIGHT if toward > 0 else LEFT), art.inked(place)))
            marks += [Tagged("Marker", [pointer])] if placement.large_pictures else []
        marks += _word(room, square, (labels.start, labels.finish)[end], labels.face, ink)
    return marks


def _way_to(gate: Floats, normal: Floats, marker: Box) -> list[Box]:
    """Straight out for half the way, and then toward the marker."""
    bend = gate + normal * max(0.0, float((marker.centre - gate) @ normal)) / 2
    steps = np.vstack([np.linspace(gate, bend, STEPS_ON_THE_WAY), np.linspace(bend, marker.centre, STEPS_ON_THE_WAY)])
    return [Box.around(x, y, 1, 1) for x, y in steps.tolist()]


def _in_a_cell(spot: Spot, end: int, room: "_Room", style: MazeStyle, labels: EndLabels) -> list[Mark]:
    art = style.pictures[end] if style.pictures and spot.radius * 1.4 >= SMALLEST_PICTURE * 0.75 else None
    word, ink = (labels.start, labels.finish)[end], style.inks.walls
    badge, label = _legend(room, word, labels.face, end, 0.7 * room.placement.marker if art else 0)
    in_key = Spot(*badge.centre, badge.width * (0.7 if art else 0.45))
    name = art.name if art else ("dot", "star")[end]
    place = Box.around(spot.x, spot.y, 2 * spot.radius, 2 * spot.radius)
    return [
        Marker(name, place, _spot_mark(spot, end, art, ink)),
        Tagged("Art", [_spot_mark(in_key, end, art, ink)]),
        replace(label, colour=ink),
    ]


def _spot_mark(spot: Spot, end: int, art: Art | None, ink: Colour) -> Mark:
    x, y, radius = spot
    if art:
        return art.draw(Box.around(x, y, 1.4 * radius, 1.4 * radius))
    return Figure(star(x, y, radius) if end else circle(x, y, 0.8 * radius), ink)


def spots(maze: Maze, placement: Placement, style: MazeStyle) -> list[Spot]:
    grid, cell = maze.grid, placement.cell
    clear = cell * (0.85 if grid.tiling.rings else 1) - placement.rim
    if style.has_roads or grid.fitting:
        clear = style.corridor(grid.tiling, cell, grid.fitting.narrowest if grid.fitting else None)
    ends = maze.marked_cells
    return [
        Spot(x, y, 0.4 * clear + (0.4 * cell if grid.tiling.rings and end == 0 else 0))
        for end, (x, y) in zip(ends, to_page(grid, placement, grid.centres[ends]).tolist(), strict=True)
    ]


def to_page(grid: Grid, placement: Placement, points: Floats) -> Floats:
    return np.asarray((points - grid.bounds[:2]) * placement.cell + placement.box[:2])


@lru_cache(maxsize=64)
def outline_boxes(grid: Grid, placement: Placement) -> Floats:
    """The left, top, right and bottom edges of boxes that cover the outer wall, its drawing and their clearance."""
    along = np.array([grid.along(grid.outer, piece / PIECES_OF_A_WALL) for piece in range(PIECES_OF_A_WALL + 1)])
    starts, ends = [along[:-1].reshape(-1, 2)], [along[1:].reshape(-1, 2)]
    for loop in (*grid.fitting.lines, *grid.fitting.solids) if grid.fitting else ():
        starts.append(loop)
        ends.append(np.roll(loop, 1, axis=0))
    first, second = (to_page(grid, placement, np.concatenate(points)) for points in (starts, ends))
    reach = placement.rim / 2 + CLEARANCE - 0.01
    return np.ascontiguousarray(np.hstack([np.minimum(first, second) - reach, np.maximum(first, second) + reach]).T)


class _Room:
    """The space around the maze, given out first come, first served."""

    def __init__(self, grid: Grid, placement: Placement) -> None:
        self.placement = placement
        self.taken: list[Box] = []
        self._left, self._top, self._right, self._bottom = outline_boxes(grid, placement)

    def take(self, candidates: Iterable[Box]) -> Box | None:
        for box in candidates:
            is_free = self.placement.area.holds(box) and not any(map(box.inset(-1).overlaps, self.taken))
            if is_free and not self._touches_the_maze(box):
                self.taken.append(box)
                return box
        return None

    def _touches_the_maze(self, box: Box) -> bool:
        return bool(
            ((self._left < box.right) & (self._right > box.x) & (self._top < box.bottom) & (self._bottom > box.y)).any()
        )

    def require(self, candidates: Iterable[Box]) -> Box:
        if box := self.take(candidates):
            return box
        raise Invalid("The signs for start and finish do not fit beside the maze. Shorten them, or use a larger page.")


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


def _word(room: _Room, square: Box, word: str, face: Typeface, ink: Colour) -> list[Mark]:
    """Always level: smaller if it must be, and left out where the marker has to speak for itself."""
    line, usual, least = face.shape(word), room.placement.word_size, room.placement.least_text
    sizes = dict.fromkeys(max(least, share * usual) for share in (1, WORD_AT_THE_SIDE, SMALLEST_WORD))
    box = room.take(
        box
        for size in sizes
        for outward in range(4)
        for box in _beside(square, line.width * size, _depth(line) * size, room.placement, outward)
    )
    return [replace(_level_text(box, line, face), colour=ink)] if box else []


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
    return upright + sideways if is_at_side else sideways + upright


def _legend(room: _Room, word: str, face: Typeface, end: int, badge: float) -> tuple[Box, Text]:
    """A key to a mark inside the maze. It stands toward a corner, where nobody takes it for a door."""
    box, text = room.placement.box, f"= {word}"
    depth = _depth(face.shape(text, False))

    def places() -> Iterator[Box]:
        for size in (room.placement.word_size, room.placement.least_text):
            height = max(badge, depth * size)
            width = height + (face.shape(text, False).width + 0.3) * size
            corner = (box.right - width / 2 if end else box.x + width / 2, box.bottom + height)
            yield from _in_the_band(room.placement, width, height, corner)

    key = room.require(places())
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
