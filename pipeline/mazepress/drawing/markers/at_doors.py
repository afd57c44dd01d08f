"""Marks an end that is an opening in the outer wall: with an arrow, a picture or both, and a word."""

import math
from collections.abc import Iterator
from copy import copy

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.drawing.arrows import Doorway
from mazepress.drawing.markers.labels import EndLabels, depth_of, level_text
from mazepress.drawing.markers.pointers import pointer
from mazepress.drawing.markers.surroundings import Surroundings
from mazepress.drawing.pictures import LEFT, RIGHT, Art
from mazepress.drawing.placement import WORD_AT_THE_SIDE, Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import BLACK, Box, Colour, Mark, Marker, Tagged
from mazepress.maze.maze import Maze
from mazepress.text.typeface import Typeface

ARROW_PLACES = 80
FAR = 1.4
"""From an opening to the middle of its marker, in the marker's own widths."""
STEPS_ON_THE_WAY, STEPS_AWAY = 16, 4
WORD_SHARES: tuple[float, ...] = (1, WORD_AT_THE_SIDE, 0.55)
"""The sizes to try for a word, as shares of the usual one."""


def markers_at_doors(maze: Maze, around: Surroundings, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    placement, ink = around.placement, style.inks.walls
    doorways = [
        Doorway(gate, normal, placement.rim, placement.marker)
        for gate, normal in zip(placement.to_page(maze.grid, maze.door_gates), maze.door_normals, strict=True)
    ]
    # An arrow must be in line with its opening, and so must anything that could have part of a shape in its way.
    may_stand_aside = bool(style.pictures) and not (placement.large_pictures or maze.grid.is_shaped)
    squares = [around.require(_squares_before(doorway, around, may_stand_aside)) for doorway in doorways]
    # No word may stand on the way from an opening to its marker.
    for doorway, square in zip(doorways, placement.large_pictures or squares, strict=True):
        if placement.large_pictures or _is_far(square.centre, doorway):
            around.taken += _way_to(doorway.gate, doorway.normal, square)
    shares = _shares_for_two_starts(around, squares, labels) if maze.has_two_starts else WORD_SHARES
    marks: list[Mark] = []
    is_curved = maze.grid.tiling.flows or maze.grid.tiling.rings
    for end, (square, doorway) in enumerate(zip(squares, doorways, strict=True)):
        dx, dy = (doorway.normal if end and not maze.has_two_starts else -doorway.normal).tolist()
        arrow = pointer(square, dx, dy, style, placement.wall, is_curved)
        if not style.pictures:
            marks.append(Marker("arrow", square, arrow))
        elif placement.large_pictures:
            picture = _picture(style.pictures[end], placement.large_pictures[end], square, placement.box)
            marks += [picture, Tagged("Marker", [arrow])]
        else:
            marks.append(_picture(style.pictures[end], square, placement.box, placement.box))
        marks += _word(around, square, labels.word(end), labels.face, ink, shares)
    return marks


def _squares_before(doorway: Doorway, around: Surroundings, may_stand_aside: bool) -> Iterator[Box]:
    """The places for an arrow or a small picture, kept within the area. The band at its edge is clear of walls."""
    area, side = around.placement.area, doorway.arrow
    for centre in doorway.arrow_centres(ARROW_PLACES):
        x, y = centre.tolist()
        if may_stand_aside and _is_far((x, y), doorway):
            break
        left = min(max(x - side / 2, area.x), area.right - side)
        yield Box(left, min(max(y - side / 2, area.y), area.bottom - side), side, side)
    x, y = doorway.gate.tolist()
    yield from around.places_near((x, y), side, side)


def _is_far(centre: tuple[float, float], doorway: Doorway) -> bool:
    """Straight out from a steep opening, the way may run far along the maze's edge."""
    return math.dist(centre, doorway.gate) > FAR * doorway.arrow


def _picture(art: Art, square: Box, looks_at: Box, maze: Box) -> Marker:
    """If what it looks at is straight above or below it, it faces the middle of the maze."""
    toward = looks_at.centre[0] - square.centre[0]
    toward = toward if abs(toward) > 1 else maze.centre[0] - square.centre[0]
    return Marker(art.name, square, art.draw(square, RIGHT if toward > 0 else LEFT), art.inked(square))


def _way_to(gate: Floats, normal: Floats, marker: Box) -> list[Box]:
    """Straight out for half the way, and then toward the marker."""
    bend = gate + normal * max(0.0, float((marker.centre - gate) @ normal)) / 2
    steps = np.vstack([np.linspace(gate, bend, STEPS_ON_THE_WAY), np.linspace(bend, marker.centre, STEPS_ON_THE_WAY)])
    return [Box.around(x, y, 1, 1) for x, y in steps.tolist()]


def _shares_for_two_starts(around: Surroundings, squares: list[Box], labels: EndLabels) -> tuple[float, ...]:
    """Two names get the same size, which is the largest at which both fit."""

    def both_fit(share: float) -> bool:
        trial = copy(around)
        trial.taken = list(around.taken)
        return all(_word(trial, one, labels.word(end), labels.face, BLACK, (share,)) for end, one in enumerate(squares))

    return next(((share,) for share in WORD_SHARES if both_fit(share)), (0,))


def _word(
    around: Surroundings, square: Box, word: str, face: Typeface, ink: Colour, shares: tuple[float, ...]
) -> list[Mark]:
    """Always level: smaller if it must be, and left out where the marker has to speak for itself."""
    line, usual, least = face.shape(word), around.placement.word_size, around.placement.least_text
    sizes = dict.fromkeys(max(least, share * usual) for share in shares)
    box = around.take(
        box for size in sizes for box in _beside(square, line.width * size, depth_of(line) * size, around.placement)
    )
    return [level_text(box, line, face, ink)] if box else []


def _beside(square: Box, width: float, height: float, placement: Placement) -> Iterator[Box]:
    """Touching the square. The later ones step away from the maze, for a wall that bulges or zigzags."""
    (x, y), (middle_x, middle_y) = square.centre, placement.box.centre
    gap = 1.5 + placement.marker / 12
    away_x, away_y = (1 if x > middle_x else -1), (1 if y > middle_y else -1)
    reach_x, reach_y = (square.width + width) / 2 + gap, (square.height + height) / 2 + gap
    is_at_side = abs(x - middle_x) / placement.box.width > abs(y - middle_y) / placement.box.height
    # Most places lie off the page, and are passed over here at a fraction of what `take` would spend on them.
    left, top, spare_width, spare_height = placement.area.inset(width / 2 - 0.01, height / 2 - 0.01)
    for step in range(STEPS_AWAY):
        slide = step * placement.marker / 5
        sideways = [(x + side * reach_x, y + away_y * slide) for side in (-away_x, away_x)]
        shifts = dict.fromkeys((slide, max(slide, (width - square.width) / 2)))
        upright = [(x + away_x * shift, y + side * reach_y) for side in (-away_y, away_y) for shift in shifts]
        for across, down in upright + sideways if is_at_side else sideways + upright:
            if 0 <= across - left <= spare_width and 0 <= down - top <= spare_height:
                yield Box.around(across, down, width, height)
