"""Pixels back into outlines."""

from collections.abc import Sequence

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.ranges import spans
from mazepress.graphics.marks import Path

TOP, RIGHT, BOTTOM, LEFT = range(4)
CROSSINGS = {
    1: [(LEFT, TOP)],
    2: [(TOP, RIGHT)],
    3: [(LEFT, RIGHT)],
    4: [(RIGHT, BOTTOM)],
    5: [(LEFT, TOP), (RIGHT, BOTTOM)],
    6: [(TOP, BOTTOM)],
    7: [(LEFT, BOTTOM)],
    8: [(BOTTOM, LEFT)],
    9: [(BOTTOM, TOP)],
    10: [(TOP, RIGHT), (BOTTOM, LEFT)],
    11: [(BOTTOM, RIGHT)],
    12: [(RIGHT, LEFT)],
    13: [(RIGHT, TOP)],
    14: [(TOP, LEFT)],
}
"""Marching squares: by which corners of a square are inside, clockwise from the top left, the sides that are joined."""
JOINS = np.array([(CROSSINGS.get(case, [(TOP, TOP)]) * 2)[:2] for case in range(16)])
"""The same as a table. A square that has only one join lists it twice."""


def contours(coverage: Floats) -> list[Floats]:
    """The loops along which the coverage is a half, in pixels. On a page they run with the inside on their left."""
    field = np.pad(coverage.astype(np.float32), 1)
    width, inside = field.shape[1], field > 0.5
    bits = inside.view(np.uint8)
    cases = bits[:-1, :-1] + 2 * bits[:-1, 1:] + 4 * bits[1:, 1:] + 8 * bits[1:, :-1]
    crossed = np.flatnonzero((cases != 0) & (cases != 15))
    # A side is named by its first pixel: twice that pixel's number, and one more if the side runs down from it.
    pixels, joins = crossed + crossed // (width - 1), JOINS[cases.ravel()[crossed]]
    sides = 2 * pixels[:, None, None] + np.array([0, 3, 2 * width, 1])[joins]
    onward: dict[int, int] = dict(zip(*sides.reshape(-1, 2).T.tolist(), strict=True))

    loops = []
    while onward:
        first, side = onward.popitem()
        loop = [first]
        while side != first:
            loop.append(side)
            side = onward.pop(side)
        lowest = loop.index(min(loop))
        pixel, runs_down = np.divmod(loop[lowest:] + loop[:lowest], 2)
        here, there = field.ravel()[pixel], field.ravel()[pixel + np.where(runs_down, width, 1)]
        share = (0.5 - here) / (there - here)
        y, x = np.divmod(pixel, width)
        loops.append(np.column_stack([x + np.where(runs_down, 0, share), y + np.where(runs_down, share, 0)]) - 0.5)
    return sorted(loops, key=lambda loop: loop[0].tolist())


def blurred(field: Floats) -> Floats:
    padded = np.pad(field.astype(np.float32), 1, mode="edge")
    across = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
    return np.asarray((across[:-2] + 2 * across[1:-1] + across[2:]) / 16)


def smoothed(loop: Floats, rounds: int = 2) -> Floats:
    for _ in range(rounds):
        loop = (np.roll(loop, 1, axis=0) + 2 * loop + np.roll(loop, -1, axis=0)) / 4
    return loop


def signed_area(loop: Floats) -> float:
    """Above 0 for a loop that runs clockwise on a page."""
    (x, y), (next_x, next_y) = loop.T, np.roll(loop, -1, axis=0).T
    return float((x * next_y - next_x * y).sum() / 2)


def simplified(loop: Floats, tolerance: float) -> Floats:
    """The fewest of its points that stay within the tolerance, by Douglas and Peucker's method."""
    x, y = np.vstack([loop, loop[:1]]).T
    kept = np.array([0, len(loop) // 2, len(loop)])
    firsts, lasts = kept[:-1], kept[1:]
    # All the stretches that are still too rough are split at once.
    while (is_long := lasts - firsts > 1).any():
        firsts, lasts = firsts[is_long], lasts[is_long]
        counts, dx, dy = lasts - firsts - 1, x[lasts] - x[firsts], y[lasts] - y[firsts]
        owners, inner = spans(firsts + 1, counts)
        origins, begins = firsts[owners], counts.cumsum() - counts
        off_the_chord = np.abs((x[inner] - x[origins]) * dy[owners] - (y[inner] - y[origins]) * dx[owners])
        # A tie must fall alike on every machine.
        farthest = inner[np.lexsort((-off_the_chord.round(9), owners))[begins]]
        is_rough = np.maximum.reduceat(off_the_chord, begins) > tolerance * np.hypot(dx, dy)
        kept = np.append(kept, splits := farthest[is_rough])
        firsts, lasts = np.append(firsts[is_rough], splits), np.append(splits, lasts[is_rough])
    return np.asarray(loop[np.sort(kept)[:-1]])


def path_of(loops: Sequence[Floats]) -> Path:
    verbs = "".join("M" + "L" * (len(loop) - 1) + "Z" for loop in loops)
    return Path(verbs, np.concatenate(loops) if loops else np.zeros((0, 2)))
