"""Cuts lines off where they leave a region, so that no format needs a clipping path."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import Figure, Group, Mark, Path, Tagged

Region = Callable[[Floats], Flags]
"""Which of the points lie in it."""
STEP = 0.5
"""Points. A line ends within this of the region's edge."""


def strokes_of(marks: Iterable[Mark]) -> Iterator[Figure]:
    """The lines among the marks, taken out of their groups and with no fill."""
    for mark in marks:
        if isinstance(mark, Tagged):
            yield from strokes_of(mark.marks)
        elif isinstance(mark, Group):
            for figure in strokes_of(mark.marks):
                path = Path(figure.path.verbs, figure.path.points * mark.scale + (mark.x, mark.y))
                yield replace(figure, path=path, width=figure.width * mark.scale)
        elif isinstance(mark, Figure) and mark.stroke:
            yield replace(mark, fill=None)


def cut_to(path: Path, region: Region, finest: float = 0) -> Path:
    """The parts of the path that lie in the region. Its curves become short lines.

    A step that is shorter than `finest` is taken not to cross the region's edge twice, which is much quicker.
    """
    closed = (verbs.endswith("Z") for verbs in path.verbs.split("M")[1:])
    lines = (
        np.vstack([line, line[:1]]) if is_closed else line
        for line, is_closed in zip(polygons_of(path), closed, strict=True)
    )
    parts = [part for line in lines for part in _parts_within(line, region, finest)]
    points = np.concatenate([np.zeros((0, 2)), *parts]).round(2)
    return Path("".join("M" + "L" * (len(part) - 1) for part in parts), points)


def in_short_steps(line: Floats, step: float | Floats) -> tuple[Floats, Ints]:
    """The line with points added between its corners, and where those corners are among them."""
    steps = np.ceil((_lengths(line) / step).round(6)).clip(1)
    corners = np.concatenate([[0], steps.cumsum()]).astype(int)
    fine = np.column_stack([np.interp(np.arange(corners[-1] + 1), corners, side) for side in line.T])
    return fine.round(6), corners


def _lengths(line: Floats) -> Floats:
    """Of each of its steps, across or down, whichever is more."""
    return np.asarray(np.maximum(*np.abs(line[1:] - line[:-1]).T))


def _parts_within(line: Floats, region: Region, finest: float) -> Iterator[Floats]:
    is_within = region(line)
    is_plain = (is_within[1:] == is_within[:-1]) & (_lengths(line) < finest)
    if is_plain.all():
        yield from [line] if is_within[0] and len(line) > 1 else []
        return
    fine, corners = in_short_steps(line, np.where(is_plain, finest, STEP))
    changes = np.flatnonzero(np.diff(np.concatenate([[False], region(fine), [False]])))
    for first, stop in changes.reshape(-1, 2).tolist():
        if stop - first > 1:
            yield fine[np.concatenate([[first], corners[(corners > first) & (corners < stop - 1)], [stop - 1]])]
