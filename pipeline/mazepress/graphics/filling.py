"""Outlines as polygons, and polygons as pixels."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from mazepress.base.arrays import Flags, Floats, Pixels
from mazepress.base.ranges import spans
from mazepress.graphics.marks import Path

STEPS_A_CURVE = 8
_ALONG = np.linspace(0, 1, STEPS_A_CURVE + 1)[1:, None]
CURVE_WEIGHTS = np.hstack([(1 - _ALONG) ** 3, 3 * (1 - _ALONG) ** 2 * _ALONG, 3 * (1 - _ALONG) * _ALONG**2, _ALONG**3])


def polygons_of(path: Path) -> list[Floats]:
    """One for each closed part, with its curves as short lines."""
    points, used = path.points.astype(float), 0
    if "C" not in path.verbs:
        lengths = [1 + verbs.count("L") for verbs in path.verbs.split("M")[1:]]
        return [points[start:stop] for start, stop in pairwise(accumulate(lengths, initial=0))]
    parts: list[list[Floats]] = []
    for verb in path.verbs:
        if verb == "M":
            parts.append([])
        if verb == "C":
            parts[-1].append(CURVE_WEIGHTS @ points[used - 1 : used + 3])
            used += 3
        elif verb != "Z":
            parts[-1].append(points[used : used + 1])
            used += 1
    return [np.concatenate(part) for part in parts]


def filled(polygons: Sequence[Floats], width: int, height: int) -> Flags:
    """The pixels whose centres lie inside, by the non-zero winding rule."""
    starts = np.concatenate(polygons)
    ends = np.concatenate([np.roll(polygon, -1, axis=0) for polygon in polygons])
    first_rows, last_rows = (np.ceil(points[:, 1] - 0.5).astype(int).clip(0, height) for points in (starts, ends))
    edges, rows = spans(np.minimum(first_rows, last_rows), np.abs(last_rows - first_rows))
    (x, y), (run, rise) = starts[edges].T, (ends - starts)[edges].T
    columns = np.ceil(x + (rows + 0.5 - y) * run / rise - 0.5).astype(int).clip(0, width)
    windings = np.zeros((height, width + 1), np.int16)
    np.add.at(windings, (rows, columns), np.sign(rise).astype(np.int16))
    return np.asarray(windings.cumsum(axis=1, dtype=np.int16)[:, :-1] != 0)


def grown(ink: Flags, radius: float) -> Flags:
    """Every pixel within `radius` of the ink."""
    # Eight pixels share a byte, which is several times as quick.
    reach, (height, width) = int(radius), ink.shape
    down, tall = np.packbits(ink, axis=1), 0
    result = np.zeros_like(down)
    # Column by column from the disc's rim to its middle, where it is tallest.
    for offset in range(min(reach, width - 1), -1, -1):
        while tall < min(int(math.sqrt(radius**2 - offset**2)), height):
            down[1:] |= down[:-1].copy()
            down[:-1] |= down[1:].copy()
            tall += 1
        _add_shifted(result, down, offset)
    return np.unpackbits(result, axis=1, count=width).view(bool)


def _add_shifted(result: Pixels, packed: Pixels, offset: int) -> None:
    """Adds the bits of each row, moved by `offset` to the right and to the left."""
    whole, bits = divmod(offset, 8)
    for step, right, left in (
        (whole, packed >> bits, packed << bits),
        (whole + 1, packed << 8 - bits, packed >> 8 - bits),
    ):
        if step < (length := packed.shape[1]):
            result[:, step:] |= right[:, : length - step]
            result[:, : length - step] |= left[:, step:]


def shrunk(ink: Flags, radius: float) -> Flags:
    """Beyond the array's edge there is no ink."""
    return ~grown(~np.pad(ink, 1), radius)[1:-1, 1:-1]
