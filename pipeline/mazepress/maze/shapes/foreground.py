"""Tells a picture's figure from its ground."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Pixels
from mazepress.graphics.filling import grown, shrunk
from mazepress.graphics.regions import enclosed
from mazepress.maze.shapes.fine_print import FinePrint, fine_print_of
from mazepress.maze.shapes.silhouette import stroke_width, without_specks

CUT_OUT = 0.05
"""A picture with more than this share of transparent pixels is read by what is opaque."""
LEAST_DIFFERENCE = 26
"""From the ground, in any channel. Less than this is the noise of a scan or a JPEG."""
LIGHT = 200
PAPER_ON_THE_EDGE = 0.12
"""Where this much of the edge is light, that is the ground, and the figure was merely cropped close."""
THICKEST_LINE, MOST_INK_IN_LINE_ART = 0.1, 0.55
"""Line art has strokes below this share of its size, which cover under this share of what they enclose."""
WIDEST_GAP = 0.02
"""Of the picture's size: a gap that a hand leaves where it meant two lines to meet."""


class Foreground(NamedTuple):
    ink: Flags
    reading: str
    """How the picture was read, where that could surprise."""
    fine_print: FinePrint | None = None


def foreground_of(picture: Pixels, invert: bool) -> Foreground:
    ink, reading, _ = _different_from_the_ground(picture)
    if invert:
        ink, reading = ~ink, ""
    if not ink.any():
        return Foreground(ink, reading)
    cleaned = without_specks(ink)
    if (solid := _filled_line_art(cleaned)) is not None:
        return Foreground(solid, " ".join(filter(None, [reading or "as a drawing", "in outline, and filled in"])))
    return Foreground(cleaned, reading, fine_print_of(ink))


def _different_from_the_ground(picture: Pixels) -> Foreground:
    opaque = picture[..., 3] >= 128
    if opaque.mean() < 1 - CUT_OUT:
        return Foreground(opaque, "")
    colours = np.where(opaque[..., None], picture[..., :3], 255).astype(np.int16)
    edge = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    light = edge[edge.min(axis=1) >= LIGHT]
    is_paper = len(light) >= PAPER_ON_THE_EDGE * len(edge)
    sample = light if is_paper else edge
    ground = np.median(sample, axis=0).astype(np.int16)
    noise = np.percentile(np.abs(sample - ground).max(axis=1), 75)
    differences = np.abs(colours - ground)
    ink = (
        np.maximum(np.maximum(differences[..., 0], differences[..., 1]), differences[..., 2])
        > LEAST_DIFFERENCE + 3 * noise
    )
    if not ink.any() and not (is_paper and opaque.all()):
        return Foreground(opaque, "")  # one colour all over: the picture is its own shape
    return Foreground(ink, "" if is_paper else f"as a figure on a ground of #{bytes(ground.tolist()).hex()}")


def _filled_line_art(ink: Flags) -> Flags | None:
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    size = max(np.ptp(rows), np.ptp(columns)) + 1
    if stroke_width(ink) > THICKEST_LINE * size:
        return None
    reach = int(np.ceil(WIDEST_GAP * size / 2))
    closed = shrunk(enclosed(grown(np.pad(ink, reach), reach)), reach)[reach:-reach, reach:-reach]
    solid = enclosed(ink | closed)
    return solid if np.count_nonzero(ink) < MOST_INK_IN_LINE_ART * np.count_nonzero(solid) else None
