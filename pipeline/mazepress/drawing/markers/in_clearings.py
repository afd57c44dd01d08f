"""Marks the ends of a scene: a picture stands in each clearing, with its word on a sign."""

import numpy as np

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.markers.in_cells import Spot, dot_or_star
from mazepress.drawing.markers.labels import EndLabels, depth_of, level_text
from mazepress.drawing.pictures import LEFT, NEITHER, RIGHT, Art
from mazepress.drawing.placement import Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.marks import WHITE, Box, Figure, Mark, Marker, Tagged
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.maze.maze import Maze

PICTURE, SMALLEST_PICTURE, PICTURE_REACH, PICTURE_AWAY = 1.58, 1.53, 0.97, 0.09
"""Against the clearing's radius: a picture's size and its least size, how far its ink should reach, and how far it
stands from the middle to make way for the sign."""
TOP_OF_A_PICTURE, UNDER_THE_SIGN = 0.88, 0.02
WORD, WIDEST_SIGN, SIGN_REACH = 0.16, 1.25, 1.02
MARK = 0.3
"""The radius of a dot or a star."""


def spots_in_clearings(maze: Maze, placement: Placement) -> list[Spot]:
    from mazepress.drawing.renderers.scenes import roadway_of

    return [Spot(x, y, MARK * radius) for x, y, radius in roadway_of(maze, placement.scale).stage.clearings.tolist()]


def markers_in_clearings(maze: Maze, placement: Placement, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    from mazepress.drawing.renderers.scenes import roadway_of

    roadway = roadway_of(maze, placement.scale)
    marks: list[Mark] = []
    route = roadway.route(maze.solution)
    clearings = [Spot(*clearing) for clearing in roadway.stage.clearings.tolist()]
    has_signs = all(_sign(clearing, 1, labels.word(end), labels, style) for end, clearing in enumerate(clearings))
    for end, (x, y, radius) in enumerate(clearings):
        line = route[::-1] if end else route
        across, down = (line[np.argmax(np.hypot(*(line - (x, y)).T) > radius)] - (x, y)) / radius
        # A sign keeps off the road. A bare word stands nearer to the middle, where an answer's route runs.
        side = -1 if down > (0.6 if style.pictures else 0.2) else 1
        sign = _sign(Spot(x, y, radius), side, labels.word(end), labels, style) if has_signs else []
        if style.pictures:
            art, facing = style.pictures[end], NEITHER if abs(across) < 0.1 else RIGHT if across > 0 else LEFT
            square = _square_for(art, Spot(x, y, radius), side, sign, is_the_hero=not end)
            marks.append(Marker(art.name, square, art.draw(square, facing, roadway.stage.line), art.inked(square)))
        else:
            spot = Spot(x, y, MARK * radius)
            place = Box.around(x, y, 2 * spot.radius, 2 * spot.radius)
            marks.append(Marker(("dot", "star")[end], place, dot_or_star(spot, end, style.inks.walls)))
        marks += sign
    return marks


def _square_for(art: Art, clearing: Spot, side: int, sign: list[Mark], is_the_hero: bool) -> Box:
    """It moves away from a tall sign, and shrinks if it must."""
    (x, y, radius), size = clearing, _size_of(art, clearing.radius, is_the_hero)
    if not sign:
        return Box.around(x, y, size, size)
    board = bounds_of(sign[0])
    to_the_sign = (board.y - y if side > 0 else y - board.bottom) + UNDER_THE_SIGN * radius
    size = min(size, (to_the_sign + TOP_OF_A_PICTURE * radius) / art.extent[1])
    away = max(PICTURE_AWAY * radius, size * art.extent[1] / 2 - to_the_sign)
    return Box.around(x, y - side * away, size, size)


def _size_of(art: Art, radius: float, is_the_hero: bool) -> float:
    """One of our own characters is round enough to stay large, even if a tail then touches the clearing's edge."""
    within = art.size_within_circle(PICTURE_REACH * radius)
    return art.sharp_size(
        min(PICTURE * radius, max(within, SMALLEST_PICTURE * radius * bool(art.cartoon and is_the_hero)))
    )


def _sign(clearing: Spot, side: int, word: str, labels: EndLabels, style: MazeStyle) -> list[Mark]:
    """Nothing, where the clearing is too small for the word at a size that can be read."""
    (x, y, radius), line, ink = clearing, labels.face.shape(word), style.inks.walls
    size = max(style.least_text, min(WORD * radius, WIDEST_SIGN * radius / (line.width + 1.2)))
    has_a_board = bool(style.pictures)
    width, height = (line.width + 1.1 * has_a_board) * size, (labels.depth + 0.1) * size + 2 * THINNEST_LINE_PT
    if not word or width > WIDEST_SIGN * radius * (1 if has_a_board else 1.1) or height > 0.52 * radius:
        return []
    if has_a_board:
        # Its round ends touch the clearing's edge.
        away = np.sqrt((SIGN_REACH * radius - height / 2) ** 2 - max(0, width - height) ** 2 / 4)
    else:
        away = MARK * radius + height / 2
    box = Box.around(x, y + side * float(away), width, height)
    text = level_text(Box.around(*box.centre, line.width * size, depth_of(line) * size), line, labels.face, ink)
    board = Figure(rounded_rectangle(box, height / 2), WHITE, ink, max(THINNEST_LINE_PT, 0.09 * size))
    return [Tagged("Decoration", [board]), text] if has_a_board else [text]
