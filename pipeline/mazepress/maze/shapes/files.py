"""Reads a silhouette from a picture or a text grid."""

from pathlib import Path

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.errors import Invalid, SourceLocation
from mazepress.maze.shapes.silhouette import Silhouette, cropped, least_height_of, without_specks

WORKING_SIDE = 1200
CUT_OUT = 0.05
"""A picture with more than this share of transparent pixels is read by what is opaque."""
PAPER = 230


def picture_silhouette(path: Path, picture: Pixels) -> Silhouette:
    from mazepress.graphics.pixels import on_white

    opaque = picture[..., 3] >= 128
    grey = on_white(picture, "L")
    darkest = int(grey.min())
    if opaque.mean() < 1 - CUT_OUT or (darkest > PAPER and not opaque.all()):
        ink = opaque
    else:
        ink = grey < min(PAPER, (darkest + 256) // 2)
    if not ink.any():
        raise Invalid(f"{path} is empty: nothing in it is dark or opaque. Use a dark shape on white.")
    ink = cropped(without_specks(ink))
    return Silhouette(ink, least_height_of(ink))


def text_grid_silhouette(path: Path, text: str) -> Silhouette:
    lines = [line.rstrip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if strange := line.strip(".Xx"):
            SourceLocation(str(path), number).refuse(
                f'"{strange[0]}" is not part of a grid. Use "." inside and "X" outside.'
            )
    rows = [line for line in lines if line]
    if not any("." in row for row in rows):
        raise Invalid(f'{path} is empty: no cell is inside. Use "." for cells inside and "X" for those outside.')
    width = max(map(len, rows))
    if max(width, len(rows)) > limits.SIDE:
        raise Invalid(f"{path} is over {limits.SIDE:,} cells on a side. Make it smaller.")
    characters = np.frombuffer("".join(row.ljust(width) for row in rows).encode(), np.uint8)
    ink = cropped(characters.reshape(-1, width) == ord("."))
    return Silhouette(ink, len(ink), is_exact=True)
