"""The landscape around a shaped maze: sky, ground and scenery, and a clearing with a short way at each opening."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.memory import remembered
from mazepress.drawing.landscapes.clearings import clearing_figures
from mazepress.drawing.landscapes.open_stage import OpenStage
from mazepress.drawing.markers import outline_boxes
from mazepress.drawing.placement import Placement
from mazepress.drawing.scenes.backdrop import backdrop
from mazepress.drawing.scenes.curves import ways_round
from mazepress.drawing.scenes.land import Land
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import Box, Colour, Mark, Marker, Tagged
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.maze.maze import Maze

HIGHEST_SKY, LOWEST_SKY = 0.24, 0.1
"""As shares of the frame's height."""
NEARNESS = 1.12
BARE_AROUND_THE_SHAPE, BARE_AROUND_A_CLEARING = 0.022, 0.014
"""As shares of the scene's measure."""
BANDS = 48
CLEARING, SQUARENESS = 1.16, 0.8
"""A clearing against its picture's box. At a squareness of 1 it is an ellipse, and at 0 a box."""
WAY = 0.62
"""Half the width of the way from a clearing to its opening, in arrows."""


@remembered
def landscape_around(
    maze: Maze, placement: Placement, signs: Sequence[Mark], art: SceneArt, frame: Box, floor: Colour
) -> list[Mark]:
    """`signs` are the pictures, their arrows and their words. `floor` is the colour of the maze's corridors."""
    pictures = [bounds_of(sign) for sign in signs if isinstance(sign, Marker)]
    # Nobody may stand in the sky.
    highest_feet = min(box.y + 0.6 * box.height for box in pictures)
    sky = float(np.clip((highest_feet - frame.y) / frame.height, LOWEST_SKY, HIGHEST_SKY)) if art.scene.sky else 0
    stage = OpenStage.filling(frame, sky, maze.fingerprint, NEARNESS)
    stage = replace(stage, frame=placement.ground or frame)
    clearings = [*map(_around, pictures), *_ways(maze, placement, signs), *_boards(signs)]

    land = Land(stage.frame.inset(0.008 * stage.measure), stage.measure)
    land.take_boxes(placement.covered)
    edges = outline_boxes(maze.grid, placement).T
    land.take_boxes([box.inset(-BARE_AROUND_THE_SHAPE * stage.measure) for box in _bands(edges, BANDS)])
    for outline in clearings:
        bands = _bands(
            np.hstack([np.minimum(outline, np.roll(outline, 1, 0)), np.maximum(outline, np.roll(outline, 1, 0))]), 6
        )
        land.take_boxes([box.inset(-BARE_AROUND_A_CLEARING * stage.measure) for box in bands])
    flat, standing = backdrop(stage, art, land)
    return [*flat, *standing, *clearing_figures(stage, art, clearings, floor)]


def _bands(edges: Floats, count: int) -> Iterator[Box]:
    """Level strips that cover an outline and all within it. `edges` has rows of left, top, right and bottom."""
    left, top, right, bottom = edges.T
    for above, below in pairwise(np.linspace(top.min(), bottom.max(), count + 1).tolist()):
        if (is_level := (top <= below) & (bottom >= above)).any():
            start, end = float(left[is_level].min()), float(right[is_level].max())
            yield Box(start, above, end - start, below - above)


def _around(picture: Box) -> Floats:
    ways = ways_round(72)
    half = np.maximum(picture[2:], 0.8 * max(picture[2:])) / 2
    return np.asarray(picture.centre + np.sign(ways) * np.abs(ways) ** SQUARENESS * CLEARING * half)


def _ways(maze: Maze, placement: Placement, signs: Sequence[Mark]) -> Iterator[Floats]:
    """Straight out of each opening and past its arrow, and from there to the picture."""
    gates = placement.to_page(maze.grid, maze.door_gates)
    arrows = (bounds_of(sign) for sign in signs if isinstance(sign, Tagged) and sign.tag == "Marker")
    half = max(WAY * placement.marker, 0.5 * placement.cell)
    for gate, normal, arrow, picture in zip(gates, maze.door_normals, arrows, placement.large_pictures, strict=True):
        middle = np.array(picture.centre)
        bend = gate + normal * max(0.0, float((middle - gate) @ normal)) / 2
        for start, end in (
            (gate, np.array(arrow.centre)),
            (gate, bend),
            (bend, middle),
            (np.array(arrow.centre), middle),
        ):
            yield _capsule(start, end, half)


def _capsule(start: Floats, end: Floats, radius: float) -> Floats:
    ways = ways_round(32)
    return np.asarray(np.where((ways @ (end - start) > 0)[:, None], end, start) + radius * ways)


def _boards(signs: Sequence[Mark]) -> Iterator[Floats]:
    """The ground is cleared under each word."""
    for box in (bounds_of(sign) for sign in signs if not isinstance(sign, Marker | Tagged)):
        board = box.inset(-0.55 * box.height, -0.3 * box.height)
        yield polygons_of(rounded_rectangle(board, board.height / 2))[0]
