"""Marks an end that lies inside the maze: with a dot, a star or a picture, and with a key or a card beside the maze."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mazepress.drawing.cards import CARD_GAP, Card, is_too_small
from mazepress.drawing.markers.labels import EndLabels, depth_of, level_text
from mazepress.drawing.markers.surroundings import Surroundings
from mazepress.drawing.pictures import LEFT, RIGHT, Art
from mazepress.drawing.placement import SMALLEST_PICTURE, Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import Box, Colour, Figure, Mark, Marker, Tagged, Text
from mazepress.graphics.simple_forms import circle, star
from mazepress.maze.maze import Maze
from mazepress.text.typeface import Typeface

MARK_RADIUS = 0.4
"""As a share of the clear width of its cell."""
PICTURE_REACH = 1.13
"""How far a picture's ink may reach from the middle of its cell, against a star's."""
SMALLEST_ON_A_CARD, SHRINK_A_CARD = 0.75 * SMALLEST_PICTURE, 0.92


class Spot(NamedTuple):
    """The circle on the page that a mark takes in its cell."""

    x: float
    y: float
    radius: float

    def picture_square(self, art: Art) -> Box:
        size = art.size_within_circle(PICTURE_REACH * self.radius)
        return Box.around(self.x, self.y, size, size)


def spots(maze: Maze, placement: Placement, style: MazeStyle) -> list[Spot]:
    """One for each end that has no door."""
    if not (cells := maze.marked_cells):
        return []
    grid, widths = maze.grid, style.widths(maze.grid)
    found = []
    for cell, (x, y) in zip(cells, placement.to_page(grid, grid.centres[cells]).tolist(), strict=True):
        radius = MARK_RADIUS * widths.room_for_a_marker(placement.cell, grid, cell)
        is_the_middle_room = grid.tiling.rings and cell == 0  # which is a cell wider than the others
        found.append(Spot(x, y, radius + (MARK_RADIUS * placement.cell if is_the_middle_room else 0)))
    return found


def needs_cards(maze: Maze, placement: Placement, style: MazeStyle) -> bool:
    """Whether a picture is too large for the cell that it marks. Both ends are then shown alike."""
    if not style.pictures:
        return False
    in_cells = zip(style.pictures[len(maze.ends.doors) :], spots(maze, placement, style), strict=False)
    usual_size = style.picture_size or placement.marker
    return bool(placement.cards) or any(
        is_too_small(spot.picture_square(art).width, usual_size) for art, spot in in_cells
    )


def markers_in_cells(maze: Maze, around: Surroundings, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    placement, marks = around.placement, []
    has_cards = needs_cards(maze, placement, style)
    for number, spot in enumerate(spots(maze, placement, style)):
        end = len(maze.ends.doors) + number
        if not has_cards:
            marks += _with_a_key(spot, end, style.pictures and style.pictures[end], around, style, labels)
        elif found := (placement.cards[number] if placement.cards else _largest_card(end, around, style, labels)):
            marks += _with_a_card(spot, end, *found, style, labels)
        else:
            marks += _with_a_key(spot, end, None, around, style, labels)
    return marks


def _largest_card(end: int, around: Surroundings, style: MazeStyle, labels: EndLabels) -> tuple[Card, Box] | None:
    """The largest that fits around the maze, with its place."""
    assert style.pictures
    placement, size = around.placement, style.picture_size or around.placement.marker
    while size >= SMALLEST_ON_A_CARD:
        for word_size in (placement.word_size, placement.least_text):
            card = Card(style.pictures[end], size, labels.width * word_size, labels.depth * word_size)
            gap = CARD_GAP * size
            if box := around.take(around.places_for_a_key(end, card.width, card.height + gap)):
                return card, box.cut(top=gap) if box.centre[1] > placement.box.centre[1] else box.cut(bottom=gap)
        size *= SHRINK_A_CARD
    return None


def _with_a_card(spot: Spot, end: int, card: Card, box: Box, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    parts, ink, face, art = card.parts(box), style.inks.walls, labels.face, card.art
    equals, word = face.shape("="), face.shape(labels.word(end))
    word_size = parts.word.height / labels.depth
    equals_size = word_size * parts.equals.height / parts.word.height
    texts = [
        level_text(Box.around(*place.centre, line.width * size, depth_of(line) * size), line, face, ink)
        for place, line, size in ((parts.equals, equals, equals_size), (parts.word, word, word_size))
    ]
    return [
        Tagged("Art", [card.frame(box, ink), dot_or_star(Spot(*parts.mark.centre, parts.mark.width / 2), end, ink)]),
        Tagged("Marker", [dot_or_star(spot, end, ink)]),
        Marker(art.name, parts.picture, art.draw(parts.picture, LEFT if end else RIGHT), art.inked(parts.picture)),
        *texts,
    ]


def _with_a_key(
    spot: Spot, end: int, art: Art | None, around: Surroundings, style: MazeStyle, labels: EndLabels
) -> list[Mark]:
    word, ink = labels.word(end), style.inks.walls
    least = 0.7 * around.placement.marker
    badges = (max(least, 0.33 * (style.picture_size or 0)), least) if art else (0,)
    badge, label = _legend(around, word, labels.face, end, badges)
    if art:
        square = spot.picture_square(art)
        marker, in_key = Marker(art.name, square, art.draw(square), art.inked(square)), art.draw(badge)
    else:
        place = Box.around(spot.x, spot.y, 2 * spot.radius, 2 * spot.radius)
        marker = Marker(("dot", "star")[end], place, dot_or_star(spot, end, ink))
        in_key = dot_or_star(Spot(*badge.centre, badge.width * 0.45), end, ink)
    return [marker, Tagged("Art", [in_key]), replace(label, colour=ink)]


def dot_or_star(spot: Spot, end: int, ink: Colour) -> Mark:
    x, y, radius = spot
    return Figure(star(x, y, radius) if end else circle(x, y, 0.8 * radius), ink)


def _legend(around: Surroundings, word: str, face: Typeface, end: int, badges: tuple[float, ...]) -> tuple[Box, Text]:
    """Finds room for a key such as "★ = Finish". Returns the square for its sign, and its text.

    `badges` are the sizes to try for that square.
    """
    text = f"= {word}"
    depth = depth_of(face.shape(text, False))

    def places() -> Iterator[Box]:
        for badge, size in product(badges, (around.placement.word_size, around.placement.least_text)):
            height = max(badge, depth * size)
            width = height + (face.shape(text, False).width + 0.3) * size
            yield from around.places_for_a_key(end, width, height)

    key = around.require(places())
    size = (key.width - key.height) / (face.shape(text, False).width + 0.3)
    label = Box.around(*key.centre, key.width, depth * size).cut(left=key.height + 0.3 * size)
    return key._replace(width=key.height), level_text(label, face.shape(text, False), face)
