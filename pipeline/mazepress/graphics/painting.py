"""Colours a line drawing in."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Flags
from mazepress.graphics.filling import filled, grown, polygons_of, shrunk
from mazepress.graphics.marks import WHITE, Colour, Figure, Path
from mazepress.graphics.regions import enclosed, label_pieces
from mazepress.graphics.tracing import blurred, contours, path_of, simplified

SIDE, BORDER = 200, 12
WIDEST_GAP = 9
"""All in pixels. Paint does not run out through a narrower gap in the outline."""
LARGE_AREA, TINY_AREA = 0.3, 0.012
"""As shares of the drawing's largest. Tiny areas are eyes and teeth, and stay white."""


def painted(drawing: Path, paints: Sequence[Colour]) -> list[Figure]:
    """Flat colour for the areas that its lines enclose."""
    ink = filled([polygon * SIDE + BORDER for polygon in polygons_of(drawing)], SIDE + 2 * BORDER, SIDE + 2 * BORDER)
    closed = shrunk(enclosed(grown(ink, WIDEST_GAP / 2)), WIDEST_GAP / 2) & ~ink
    # Closing the gaps also fills the crannies outside, which are too thin to keep.
    inside = (enclosed(ink) & ~ink) | (grown(shrunk(closed, WIDEST_GAP / 2), WIDEST_GAP / 2 + 2) & closed)
    if not inside.any():
        return []
    labels = label_pieces(inside)
    shares = (np.bincount(labels) / np.bincount(labels).max())[labels]
    figures = []
    for paint, low, high in ((paints[0], LARGE_AREA, 2), (paints[-1], TINY_AREA, LARGE_AREA), (WHITE, 0, TINY_AREA)):
        area = np.zeros_like(inside)
        area[inside] = (low <= shares) & (shares < high)
        if shrunk(area, 1.5).any():
            figures.append(Figure(_outline(area | (grown(area, 2) & ink)), paint))
    return figures


def _outline(area: Flags) -> Path:
    loops = [(simplified(loop, 0.4) - BORDER) / SIDE for loop in contours(blurred(area.astype(float)))]
    return replace(path_of(loops), reused=True)
