"""Reads a silhouette from a picture or a text grid."""

from pathlib import Path

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Pixels
from mazepress.errors import Invalid, SourceLocation
from mazepress.maze.shapes.fine_print import FinePrint
from mazepress.maze.shapes.foreground import foreground_of
from mazepress.maze.shapes.silhouette import Silhouette, cropped, frame_of, least_height_of

WORKING_SIDE = 1200


def picture_silhouette(path: Path, picture: Pixels, invert: bool) -> Silhouette:
    ink, reading, fine_print = foreground_of(picture, invert)
    if not ink.any():
        raise Invalid(
            "blank-picture", f"{path} is empty: nothing in it differs from its ground. Use a dark shape on white."
        )
    frame = frame_of(ink | fine_print.strokes if fine_print else ink)
    fine_print = fine_print and FinePrint(*(part[frame] for part in fine_print))
    return Silhouette(ink[frame], least_height_of(ink[frame]), reading=reading, fine_print=fine_print)


def text_grid_silhouette(path: Path, text: str, invert: bool) -> Silhouette:
    lines = [line.rstrip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if strange := line.strip(".Xx"):
            SourceLocation(str(path), number).refuse(
                "bad-text-grid", f'"{strange[0]}" is not part of a grid. Use "." inside and "X" outside.'
            )
    rows = [line for line in lines if line]
    inside = "X" if invert else "."
    if not any(inside in row.upper() for row in rows):
        raise Invalid(
            "blank-picture", f'{path} is empty: no cell is inside. Use "." for cells inside and "X" for those outside.'
        )
    width = max(map(len, rows))
    if max(width, len(rows)) > limits.SIDE:
        raise Invalid("maze-too-large", f"{path} is over {limits.SIDE:,} cells on a side. Make it smaller.")
    characters = np.frombuffer("".join(row.ljust(width) for row in rows).upper().encode(), np.uint8)
    ink = cropped(characters.reshape(-1, width) == ord(inside))
    return Silhouette(ink, len(ink), is_exact=True)
