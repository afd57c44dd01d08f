"""Places a maze together with its large pictures: one beside each opening, and one on each card.

The maze shrinks step by step until they fit, so they tuck into the corners around a shape. At each step, every picture
has a table of options. A row is one place: the centre (2 columns), the top left and the bottom right corner of all that
it needs (2 each), and a cost.
"""

import math
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.drawing.arrows import Doorway
from mazepress.drawing.cards import CARD_GAP, Card
from mazepress.drawing.placement import CLEARANCE, Placement, arrow_size, within_bands
from mazepress.drawing.style import MazeStyle
from mazepress.errors import Invalid
from mazepress.graphics.marks import Box
from mazepress.maze.grid import Tiling
from mazepress.maze.maze import Maze

GAP = 0.04
"""Between a picture and all else, as a share of its size."""
SHRINK, SMALLEST_CELL = 0.975, 2.0
"""What each step leaves of the maze's size, and the cell in points at which the search gives up."""
LEAST_TILT = 0.3
"""An opening counts as facing up, down, left or right if its normal goes at least this far that way."""
ARROW_PLACES, ARROW_SLACK, ARROW_MARGIN = 9, 0.1, 0.08
"""The search knows the outline only as points. So it tries this many places for an arrow, each a little farther out
than the arrow needs, and keeps a margin around it. Both are shares of the arrow's side."""
FARTHEST = 0.35
"""From a picture to its arrow, as a share of its size."""
OUTLINE_STEP = 5
"""Points. No way slips between two points of the outline that are this close."""
STEPS_OUT = np.linspace(0.3, 1.5, 11)
"""How far a picture's middle may stand out from its opening, as shares of its size."""
CARD_COST = 0.1
"""How much a card's distance from its corner counts, against a picture's from its arrow."""
CARD_FROM_A_DOOR = 0.45
"""A card any nearer, as a share of its picture's size, would seem to belong to the opening."""


def usual_placement(area: Box, extent: tuple[float, float], tiling: Tiling, style: MazeStyle, ends: str) -> Placement:
    """With whole bands for the pictures, as it is judged before the ends are known."""
    assert style.picture_size
    arrow, band = arrow_size(area, style), style.picture_size * (1 + GAP)
    bands = {"top-to-bottom": (0, band), "left-to-right": (band, 0), "meet": (band, 0)}.get(ends, (band / 2, band))
    return within_bands(area, extent, tiling, style, arrow, bands)


def place_with_pictures(area: Box, maze: Maze, style: MazeStyle) -> Placement:
    if placement := largest_among_pictures(area, maze, style, []):
        return placement
    raise Invalid(
        "markers-do-not-fit",
        "The pictures at start and finish leave no room for the maze. Lower `marker_size`, or use a larger page.",
    )


def largest_among_pictures(area: Box, maze: Maze, style: MazeStyle, cards: list[Card]) -> Placement | None:
    """The largest maze that leaves room for the pictures at its openings, and for these cards."""
    grid, arrow = maze.grid, arrow_size(area, style)
    width, height = grid.bounds[2:]
    cell = min(area.width / width, area.height / height)
    outline = grid.edge_points(math.ceil(cell / OUTLINE_STEP)) - grid.bounds[:2]
    while (cell := cell * SHRINK) > SMALLEST_CELL:
        rim = style.widths(grid).rim(cell)
        edges = np.array([-rim / 2, -rim / 2, width * cell + rim / 2, height * cell + rim / 2])
        gates = (maze.door_gates - grid.bounds[:2]) * cell
        doors = [
            _Door.on(outline * cell, Doorway(gate, normal, rim, arrow), style)
            for gate, normal in zip(gates, maze.door_normals, strict=True)
        ]
        options = [_picture_options(door, style, end) for end, door in enumerate(doors)]
        of_cards = [
            _card_options(card, end, outline * cell, gates, rim, area) for end, card in enumerate(cards, len(doors))
        ]
        apart = arrow if cards else 0
        # The ways to the doors take the longest to test, so they wait until the pictures fit.
        if not _best_fitting([*options, *of_cards], edges, area, apart):
            continue
        if chosen := _best_fitting([*map(_with_a_clear_way, doors, options), *of_cards], edges, area, apart):
            return _centred(area, maze, style, cell, cards, *chosen)
    return None


class _Door(NamedTuple):
    """An opening, at one of the sizes that are tried."""

    outline: Floats
    """The points of the maze's edge that lie near it."""
    way: Doorway
    gap: float
    """Between the middle of the outer wall and a picture."""

    @classmethod
    def on(cls, outline: Floats, way: Doorway, style: MazeStyle) -> "_Door":
        assert style.picture_size
        farthest = (STEPS_OUT[-1] + 0.6) * style.picture_size + 2 * way.arrow
        is_near = np.maximum(*np.abs(outline - way.gate).T) < farthest
        return cls(outline[is_near], way, GAP * style.picture_size + way.rim / 2)

    def room_for_the_arrow(self) -> Floats:
        """The centre of the space to keep free. It lies farther out where the outline slopes."""
        centres = self.way.arrow_centres(ARROW_PLACES, ARROW_SLACK)
        return np.asarray(centres[_touches(self.outline, centres, self.way.clear_reach(ARROW_MARGIN)).argmin()])


def _picture_options(door: _Door, style: MazeStyle, end: int) -> Floats:
    """The clear places for the picture at an opening. What it needs includes its arrow."""
    assert style.pictures and style.picture_size
    outline, (gate, normal, _, arrow), gap = door
    size, arrow_at = style.picture_size, door.room_for_the_arrow()
    half = np.array(style.pictures[end].extent) * size / 2
    # A picture stands level with its arrow, or straight above or below it, however the opening is tilted.
    places, is_in_line = [], []
    for axis in np.flatnonzero(np.abs(normal) > LEAST_TILT):
        outward, sideways = np.sign(normal) * np.eye(2)[axis], np.eye(2)[1 - axis]
        beside = half[1 - axis] + arrow * 0.75 + gap
        for far, side in product([*STEPS_OUT * size, half[axis] + gap + 0.01], (-beside, 0, beside)):
            places.append(gate + outward * far + sideways * side)
            is_in_line.append(not side)
    centres = np.array(places)

    is_clear = ~_touches(outline, centres, half + gap)
    is_clear &= (np.abs(arrow_at - centres) >= half + arrow * 0.74).any(axis=1)
    is_clear &= (centres - gate) @ normal >= 0.15 * size
    is_clear &= np.hypot(*(np.abs(arrow_at - centres) - half).clip(0).T) < FARTHEST * size + arrow
    ink = half + style.pictures[end].overhang(size)
    low, high = np.minimum(centres - ink, arrow_at - arrow * 0.7), np.maximum(centres + ink, arrow_at + arrow * 0.7)
    cost = np.hypot(*(centres - arrow_at).T) + np.where(is_in_line, 0.5 * size, 0)
    return np.asarray(np.column_stack([centres, low, high, cost])[is_clear])


def _card_options(card: Card, end: int, outline: Floats, gates: Floats, rim: float, area: Box) -> Floats:
    """The places for a card. It is pushed up to the maze from every side, and prefers a lower corner."""
    half, gap = np.array([card.width, card.height]) / 2, CARD_GAP * card.picture_size + CLEARANCE + rim / 2
    maze_size, places = outline.max(axis=0), []
    for along, across in ((0, 1), (1, 0)):
        flush_with_the_maze = np.linspace(half[along], maze_size[along] - half[along], 5)
        within_the_area = maze_size[along] / 2 + np.linspace(-1, 1, 7) * (area[2 + along] / 2 - half[along] - 0.01)
        for position in (*flush_with_the_maze, *within_the_area):
            facing = outline[np.abs(outline[:, along] - position) < half[along] + gap, across]
            if len(facing):
                for offset in (facing.max() + gap + half[across], facing.min() - gap - half[across]):
                    places.append((offset, position) if along else (position, offset))
    centres = np.array(places)
    centres = centres[~_touches(gates, centres, half + CARD_FROM_A_DOOR * card.picture_size)]
    corner = (maze_size[0] - half[0] if end else half[0], maze_size[1] + half[1])
    return np.column_stack([centres, centres - half, centres + half, CARD_COST * np.hypot(*(centres - corner).T)])


def _with_a_clear_way(door: _Door, options: Floats) -> Floats:
    """Those options from which a pencil can reach the opening without touching the maze."""
    centres, is_clear = options[:, :2], np.ones(len(options), bool)
    gate, normal, rim, _ = door.way
    bend = gate + normal * ((centres - gate) @ normal)[:, None] / 2
    for share in np.linspace(0, 0.8, 17):
        on_the_way = (bend + share * (centres - bend))[is_clear]
        is_clear[is_clear] = ~_touches(door.outline, on_the_way, rim / 2 + door.gap / 2)
    return np.asarray(options[is_clear])


def _touches(outline: Floats, centres: Floats, reach: Floats | float) -> Flags:
    """Whether the box around each centre holds a point of the outline."""
    (x, y), (across, down) = outline.T, np.broadcast_to(reach, 2)
    return np.asarray(((np.abs(x - centres[:, :1]) < across) & (np.abs(y - centres[:, 1:]) < down)).any(axis=1))


def _best_fitting(options: list[Floats], edges: Floats, area: Box, apart: float) -> tuple[Floats, Floats] | None:
    """Picks one option for each picture. Returns their centres and the edges of the whole, or None if none fit."""
    if not all(map(len, options)):
        return None
    pairs = np.indices(tuple(map(len, options))).reshape(len(options), -1).T
    chosen = np.stack([one[indexes] for one, indexes in zip(options, pairs.T, strict=True)], axis=1)
    low, high = np.minimum(chosen[..., 2:4].min(axis=1), edges[:2]), np.maximum(chosen[..., 4:6].max(axis=1), edges[2:])
    fits = np.asarray((high - low <= area[2:]).all(axis=1))
    if len(options) == 2:
        first, second = chosen[:, 0], chosen[:, 1]
        fits &= ((first[:, 4:6] + apart < second[:, 2:4]) | (second[:, 4:6] + apart < first[:, 2:4])).any(axis=1)
    if not fits.any():
        return None
    # Of places that are about as good, those that keep the whole narrow leave the maze in the middle of the page.
    overhang = (edges[0] - low[:, 0]) + (high[:, 0] - edges[2])
    best = int(np.where(fits, chosen[..., 6].sum(axis=1) + overhang, np.inf).round(3).argmin())
    return chosen[best, :, :2], np.concatenate([low[best], high[best]])


def _centred(
    area: Box, maze: Maze, style: MazeStyle, cell: float, cards: list[Card], centres: Floats, edges: Floats
) -> Placement:
    assert style.picture_size
    width, height = (side * cell for side in maze.grid.bounds[2:])
    # The maze itself is centred across the page, as far as the pictures allow.
    x = float(np.clip(area.centre[0] - width / 2, area.x - edges[0], area.right - edges[2]))
    y = area.centre[1] - float(edges[1] + edges[3]) / 2
    placement = Placement.of(area, Box(x, y, width, height), cell, maze.grid.tiling, style, arrow_size(area, style))
    doors = len(maze.ends.doors)
    sizes = [(style.picture_size, style.picture_size)] * doors + [(card.width, card.height) for card in cards]
    boxes = [Box.around(x + left, y + top, *size) for (left, top), size in zip(centres.tolist(), sizes, strict=True)]
    return replace(placement, large_pictures=tuple(boxes[:doors]), cards=tuple(zip(cards, boxes[doors:], strict=True)))
