"""Parts a poster's lines into bands from the top down.

A renderer can then skip the bands that it does not show, which keeps `check` from slowing with every tile it reads.
"""

from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.ranges import end_to_end
from mazepress.graphics.marks import Figure, Path

MOST_VERBS_WHOLE, VERBS_A_BAND, VERBS_A_LINE = 20_000, 5_000, 40
POINTS_OF = np.array([{"M": 1, "L": 1, "C": 3}.get(chr(code), 0) for code in range(128)], np.int32)


def in_bands(figure: Figure) -> Iterator[Path]:
    """Together they look the same as the figure's whole path."""
    path = figure.path
    if figure.fill or len(path.verbs) <= MOST_VERBS_WHOLE:
        yield path
        return
    if figure.cap == "round" and "Z" not in path.verbs:
        path = _in_short_lines(path)
    verbs = np.frombuffer(path.verbs.encode(), np.uint8)
    first_verbs = np.append(np.flatnonzero(verbs == ord("M")), len(verbs))
    first_points = np.append(0, POINTS_OF[verbs].cumsum(dtype=np.int32))[first_verbs]
    downward = np.argsort(path.points[first_points[:-1], 1], kind="stable")
    for lines in np.array_split(downward, min(len(downward), len(verbs) // VERBS_A_BAND + 1)):
        yield Path(verbs[_ranges(first_verbs, lines)].tobytes().decode(), path.points[_ranges(first_points, lines)])


def _in_short_lines(path: Path) -> Path:
    """A road or a route may wander over the whole poster. Two round ends look just like a round corner."""
    verbs = np.frombuffer(path.verbs.encode(), np.uint8)
    cuts = np.arange(VERBS_A_LINE, len(verbs), VERBS_A_LINE)
    cuts = cuts[(verbs[cuts] != ord("M")) & (verbs[cuts - 1] != ord("M"))]
    at = POINTS_OF[verbs].cumsum(dtype=np.int32)[cuts - 1]
    points = np.insert(path.points, at, path.points[at - 1], axis=0)
    return Path(np.insert(verbs, cuts, ord("M")).tobytes().decode(), points)


def _ranges(firsts: Ints, lines: Ints) -> Ints:
    """The numbers from each line's first up to the next line's first, end to end."""
    return end_to_end(firsts[lines], firsts[lines + 1] - firsts[lines])
