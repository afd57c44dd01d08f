"""A composition for a photograph: lines along its strongest edges, and others that echo them, as in an engraving."""

from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.graphics.tracing import contours
from mazepress.maze.dice import Dice
from mazepress.maze.flowing.curves import Curve, closed, exact
from mazepress.maze.flowing.fields import FIELD_PIXELS, distances_from, level_lines, softened
from mazepress.maze.flowing.ground import MARGIN, Ground
from mazepress.maze.flowing.spacing import Spacer, clear_of_itself, parts_of

TONES = (0.5, 0.25, 0.75)
"""An edge is a stretch along which the picture has one of these tones, and changes fast."""
STEEP_SHARE = 0.25
"""Of the picture: the part that counts as changing fast."""
BLUR, SMOOTHING, ROUNDING = 36, 12, 3
SHORTEST_EDGE = 4
LONG_EDGE = 0.17
"""As a share of the shorter side. To follow shorter edges too would make the lines restless."""


def engraved(darkness: Floats, ground: Ground, dice: Dice) -> Iterator[Curve]:
    """`darkness` has a pixel for each half cell, and one more, across and down."""
    doubled = darkness.round(4).repeat(FIELD_PIXELS // 2, axis=0).repeat(FIELD_PIXELS // 2, axis=1)[1:-1, 1:-1]
    field = softened(np.pad(doubled, MARGIN * FIELD_PIXELS, mode="edge"), BLUR)
    spacer = Spacer(ground)
    spacer.lay(_edges(field, ground))
    leading = [edge for edge in spacer.laid if edge.length > max(SHORTEST_EDGE, LONG_EDGE * min(ground.extent))]
    yield from leading
    sources = np.concatenate([edge.points for edge in leading]) if leading else ground.outline
    heights = softened(distances_from(sources, ground, field.shape), ROUNDING) * dice.between(0.98, 1.04)
    yield from level_lines(heights, ground)


def _edges(field: Floats, ground: Ground) -> Iterator[Curve]:
    down, across = np.gradient(field)
    steepness = down * down + across * across
    is_steep = steepness > np.sort(steepness, axis=None)[int((1 - STEEP_SHARE) * steepness.size)]
    for loop in (loop for tone in TONES for loop in contours(field + (0.5 - tone))):
        if (curve := Curve(closed(exact(loop) / FIELD_PIXELS + ground.origin))).length <= SHORTEST_EDGE:
            continue
        for clear in clear_of_itself(curve.smoothed(SMOOTHING)):
            column, row = ((clear.points - ground.origin) * FIELD_PIXELS).astype(int).T
            steep = is_steep[row.clip(0, len(field) - 1), column.clip(0, field.shape[1] - 1)]
            yield from (part for part in parts_of(clear, steep) if part.length > SHORTEST_EDGE)
