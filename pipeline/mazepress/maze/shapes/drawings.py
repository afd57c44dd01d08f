"""Makes a silhouette of a built-in line drawing, and keeps its lines for the parts that get no maze."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags
from mazepress.graphics.filling import filled, grown, polygons_of, shrunk
from mazepress.graphics.library import LINE_WIDTH, drawing_of
from mazepress.graphics.regions import enclosed, label_pieces
from mazepress.graphics.tracing import blurred
from mazepress.maze.shapes.silhouette import Silhouette, least_height_of

SIDE = 640
KEPT_LINE = 0.011
"""At a page's size the font's lines would dwarf the walls, so they are thinned to this share of the picture."""
LARGEST_FEATURE = 0.04
"""Of the picture's area. An eye or a mouth is smaller."""
FEWER_CELLS = 0.8
"""Its thin parts stay as drawing, so it needs fewer cells than a plain silhouette to look like itself."""
NO_FACE = "🥚🧀🎄🌲🥭🥥🍪🦪🪦🔋🚗🚕🪺🐚🌋🪨🍄🦴🎁🏰👑🧺🥕🍌🔔🧦🚒🚑🚚🚂🚜🍬🌴💧🍎🍐🤍🪐🏠🦢🚀"
"""Pictures whose spots or shading would be taken for one."""
HEADS = {
    "🦕": (0.1, 0, 0.36, 0.17),
    "🦖": (0, 0, 0.34, 0.4),
    "🐢": (0, 0.38, 0.36, 0.7),
    "🐖": (0, 0.3, 0.43, 0.67),
    "🐑": (0, 0.3, 0.42, 0.62),
    "🎃": (0.16, 0.4, 0.84, 0.84),
    "👻": (0.22, 0.14, 0.72, 0.6),
    "🐋": (0.05, 0.53, 0.62, 0.66),
    "🐟": (0.18, 0.46, 0.26, 0.55),
    "🐠": (0, 0.4, 0.26, 0.66),
    "⛄": (0.3, 0, 0.7, 0.52),
    "🧸": (0.18, 0, 0.82, 0.46),
    "🐇": (0.15, 0.35, 0.52, 0.62),
    "🐬": (0.22, 0.22, 0.3, 0.32),
}
"""Left, top, right and bottom of an oval that stays as drawing, where a face is joined to other lines."""


@lru_cache(maxsize=64)
def drawn_silhouette(character: str) -> Silhouette:
    polygons = [polygon * (SIDE - 4) + 2 for polygon in polygons_of(drawing_of(character))]
    ink = filled(polygons, SIDE, SIDE)
    # The outer wall runs along the middle of the drawing's own outline.
    solid = enclosed(ink)
    body = shrunk(solid, LINE_WIDTH * SIDE / 2)
    lines = _thinned(ink)
    face = np.zeros_like(ink) if character in NO_FACE else _floating_marks(ink, solid)
    if character in HEADS:
        face = _oval(*HEADS[character]) & body
    rows, columns = np.flatnonzero((body | lines).any(axis=1)), np.flatnonzero((body | lines).any(axis=0))
    crop = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Silhouette(body[crop], FEWER_CELLS * least_height_of(body[crop]), lines=lines[crop], face=face[crop])


def _thinned(ink: Flags) -> Flags:
    """Each line shrinks toward its middle, and stops where it is thin enough. So none breaks up or gets lumps."""
    lines, half = ink, KEPT_LINE * SIDE / 2
    for _ in range(round((LINE_WIDTH - KEPT_LINE) * SIDE / 2)):
        is_thin_enough = lines & ~grown(shrunk(lines, half), half + 1.5)
        lines = shrunk(lines, 1) | is_thin_enough
    return blurred(blurred(lines.astype(np.float32))) > 0.5


def _floating_marks(ink: Flags, solid: Flags) -> Flags:
    """The small marks inside the drawing that touch no other line."""
    labels = np.full(ink.shape, -1)
    labels[ink] = label_pieces(ink)
    is_feature = np.bincount(labels[ink]) < LARGEST_FEATURE * np.count_nonzero(solid)
    is_feature[labels[ink & grown(~solid, 2)]] = False
    return np.asarray(ink & is_feature[labels])


def _oval(left: float, top: float, right: float, bottom: float) -> Flags:
    x = np.linspace(0, 1, SIDE)
    y = x[:, None]
    across, down = (2 * x - left - right) / (right - left), (2 * y - top - bottom) / (bottom - top)
    return np.asarray(np.abs(across) ** 2.6 + np.abs(down) ** 2.6 < 1)
