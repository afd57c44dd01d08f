"""Parts a poster's walls into bands from the top down.

A renderer can then skip the bands that it does not show. Given too much in one stroke, pdfium, which many viewers
use, also drops a part of it.
"""

from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.graphics.marks import Path

VERBS_A_BAND = 20_000
POINTS_OF = np.array([{"M": 1, "L": 1, "C": 3}.get(chr(code), 0) for code in range(128)], np.int32)


def in_bands(path: Path) -> Iterator[Path]:
    """Only for a stroke. No line is cut, so together they look the same."""
    if len(path.verbs) <= VERBS_A_BAND:
        yield path
        return
    verbs = np.frombuffer(path.verbs.encode(), np.uint8)
    first_verbs = np.append(np.flatnonzero(verbs == ord("M")), len(verbs))
    first_points = np.append(0, POINTS_OF[verbs].cumsum(dtype=np.int32))[first_verbs]
    downward = np.argsort(path.points[first_points[:-1], 1], kind="stable")
    for lines in np.array_split(downward, min(len(downward), len(verbs) // VERBS_A_BAND + 1)):
        yield Path(verbs[_ranges(first_verbs, lines)].tobytes().decode(), path.points[_ranges(first_points, lines)])


def _ranges(firsts: Ints, lines: Ints) -> Ints:
    """The numbers from each line's first up to the next line's first, end to end."""
    lengths = firsts[lines + 1] - firsts[lines]
    return np.asarray(np.arange(lengths.sum()) + (firsts[lines] - (lengths.cumsum() - lengths)).repeat(lengths))
