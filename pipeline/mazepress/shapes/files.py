"""Reads a silhouette from a picture or a text grid."""

from pathlib import Path

import numpy as np

from mazepress import limits
from mazepress.errors import Invalid, Place
from mazepress.inputs import read_text
from mazepress.shapes.silhouette import Silhouette, cropped, least_height_of, without_specks

WORKING_SIDE = 1200
CUT_OUT = 0.05
"""A picture with more than this share of transparent pixels is read by what is opaque."""
PAPER = 230


def picture_silhouette(path: Path) -> Silhouette:
    from mazepress.pictures import load_picture, on_white

    picture = load_picture(path, WORKING_SIDE)
    opaque = np.asarray(picture)[..., 3] >= 128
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


def text_grid_silhouette(path: Path) -> Silhouette:
    lines = [line.rstrip() for line in read_text(path, limits.ROSTER_BYTES).split("\n")]
    for number, line in enumerate(lines, 1):
        if strange := line.strip(".Xx"):
            Place(str(path), number).refuse(f'"{strange[0]}" is not part of a grid. Use "." inside and "X" outside.')
    rows = [line for line in lines if line]
    if not any("." in row for row in rows):
        raise Invalid(f'{path} is empty: no cell is inside. Use "." for cells inside and "X" for those outside.')
    width = max(map(len, rows))
    if max(width, len(rows)) > limits.SIDE:
        raise Invalid(f"{path} is over {limits.SIDE:,} cells on a side. Make it smaller.")
    characters = np.frombuffer("".join(row.ljust(width) for row in rows).encode(), np.uint8)
    ink = cropped(characters.reshape(-1, width) == ord("."))
    return Silhouette(ink, len(ink), is_exact=True)
