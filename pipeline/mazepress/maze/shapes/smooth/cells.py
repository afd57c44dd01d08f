"""Shares a region's pixels out among cells, and finds the walls between them."""

from functools import cached_property, lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.connecting import pieces
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import shrunk
from mazepress.maze.grid import Grid
from mazepress.maze.shapes.smooth.canvas import Canvas, at

NOBODY = -1
FARTHEST_REACH = 1.3
"""How far past its own tile a cell may spread, in cells."""
MOST_ROUNDS = 6
CLEAR_SHARE = 0.36
"""Of the narrowest corridor: how much to either side of the way from a centre to a gate must be free."""
PROBES = np.array(
    [(share, side * width) for share, width in ((0, 1), (0.25, 1), (0.5, 0.8), (0.75, 0.3)) for side in (-1, 1)]
)
"""Where that is tested: how far along the way, and how far to its side."""


@frozen_by_identity
class Cells:
    """All lengths are pixels."""

    owners: Ints
    """Each pixel's cell, or NOBODY."""
    tiles: Ints
    """Each cell's number in the whole tiling."""
    narrowest: float
    """The least width of an opening."""

    @cached_property
    def centres(self) -> Floats:
        firsts, lengths = _runs(self.owners)
        owners, (rows, columns) = self.owners.take(firsts) + 1, np.divmod(firsts, self.owners.shape[1])
        weights = (lengths * (columns + lengths / 2), lengths * (rows + 0.5), lengths)
        x, y, areas = (np.bincount(owners, weight, len(self.tiles) + 1)[1:] for weight in weights)
        return np.column_stack([x / areas, y / areas])

    @cached_property
    def walls(self) -> tuple[Ints, Floats]:
        """The two cells of each wall, and its two ends."""
        owners, pairs, points = self.owners, [], []
        for first, second, ends in (
            (owners[:, :-1], owners[:, 1:], ((1, 0), (1, 1))),
            (owners[:-1], owners[1:], ((0, 1), (1, 1))),
        ):
            rows, columns = np.divmod(np.flatnonzero((first != second) & (first >= 0) & (second >= 0)), first.shape[1])
            pair = np.sort(np.column_stack([first[rows, columns], second[rows, columns]]), axis=1)
            pairs += [pair, pair]
            points += [np.column_stack([columns, rows]) + end for end in ends]
        pair, point = np.concatenate(pairs), np.concatenate(points)
        dx, dy = (self.centres[pair[:, 1]] - self.centres[pair[:, 0]]).T
        keys = pair[:, 0].astype(np.int64) * len(self.tiles) + pair[:, 1]
        order = np.lexsort((point[:, 1] * dx - point[:, 0] * dy, keys))
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        lasts = np.append(firsts[1:], len(order))[: len(firsts)] - 1
        return pair[order[firsts]], np.stack([point[order[firsts]], point[order[lasts]]], axis=1).astype(float)

    @cached_property
    def may_open(self) -> Flags:
        sides, ends = self.walls
        gates = ends.mean(axis=1)
        is_wide = np.hypot(*(ends[:, 1] - ends[:, 0]).T) >= self.narrowest
        # Where the outline runs along a wall, or juts toward it, the opening is narrower than the wall is long.
        away_from_the_outline = shrunk(self.owners >= 0, CLEAR_SHARE * self.narrowest - 0.5)
        for cells in sides.T:
            is_wide &= self.has_clear_way(cells, gates)
            for share in (0, 0.2, 0.4):
                is_wide &= at(away_from_the_outline, gates + share * (self.centres[cells] - gates))
        return np.asarray(is_wide)

    def has_clear_way(self, cells: Ints, gates: Floats) -> Flags:
        """Whether a pencil gets from each cell's centre to the gate, with room to either side."""
        starts = self.centres[cells]
        way = gates - starts
        aside = way[:, ::-1] * (-1, 1) / np.hypot(*way.T).clip(1e-9)[:, None] * CLEAR_SHARE * self.narrowest
        shares, sides = PROBES.T[..., None, None]
        return np.asarray((at(self.owners, starts + shares * way + sides * aside) == cells).all(axis=0))

    @cached_property
    def groups(self) -> Ints:
        """Each cell's lowest-numbered fellow among those that it can be joined to."""
        return pieces(len(self.tiles), self.walls[0][self.may_open])


def share_out(canvas: Canvas, region: Flags, narrowest: float) -> Cells | None:
    """Cells that are all wide enough, and that can all be joined. `narrowest` is in cells."""
    roomy = shrunk(region, narrowest * canvas.scale / 2 - 0.5)
    tiles = np.flatnonzero(at(shrunk(region, 0.08 * canvas.scale), canvas.centres))
    tile_of = _tile_of_each_pixel(canvas.tiling, canvas.scale, canvas.shape)
    for _ in range(MOST_ROUNDS):
        if len(tiles) < 2:
            return None
        owners = _spread(canvas, region, tiles, tile_of)
        cells = Cells(owners, tiles, narrowest * min(1, canvas.tiling.narrowest) * canvas.scale)
        unfit = ~at(roomy, cells.centres) | (at(owners, cells.centres) != np.arange(len(tiles)))
        if not unfit.any():
            unfit = cells.groups != np.bincount(cells.groups).argmax()
        if not unfit.any():
            return cells
        tiles = tiles[~unfit]
    return None


@lru_cache(maxsize=1)
def _tile_of_each_pixel(tiling: Grid, scale: int, shape: tuple[int, int]) -> Ints:
    """A tile is the pixels nearest to its centre. Every place that is tried for a shape has the same."""
    if tiling.tiling.square:
        row, column = (np.arange(side, dtype=np.int32) // scale for side in shape)
        return np.asarray(row[:, None] * tiling.size[0] + column)
    tiles, distances = np.zeros(shape, np.int32), np.full(shape, np.inf, np.float32)
    reach = scale + 1
    rows, columns = (np.arange(side) + 0.5 for side in shape)
    for tile, (x, y) in enumerate((tiling.centres * scale).tolist()):
        down, across = slice(max(0, int(y) - reach), int(y) + reach), slice(max(0, int(x) - reach), int(x) + reach)
        distance, nearest = (rows[down, None] - y) ** 2 + (columns[across] - x) ** 2, distances[down, across]
        is_nearer = distance < nearest
        tiles[down, across][is_nearer] = tile
        np.copyto(nearest, distance, casting="unsafe", where=is_nearer)
    return tiles


def _spread(canvas: Canvas, region: Flags, tiles: Ints, tile_of: Ints) -> Ints:
    """Each cell starts with its own tile and spreads through the region, so that it never leaps a gap."""
    numbers = np.full(canvas.tiling.cells, NOBODY, np.int32)
    numbers[tiles] = np.arange(len(tiles))
    centres, width = canvas.centres[tiles], region.shape[1]
    owners = np.where(region, numbers.take(tile_of), NOBODY)
    flat, waiting = owners.ravel(), np.flatnonzero(region & (owners < 0) | _cut_off(owners, centres))
    flat[waiting] = NOBODY
    steps, (across, down) = np.array([[-1], [1], [-width], [width]]), np.ascontiguousarray(centres.T)
    for _ in range(int(FARTHEST_REACH * canvas.scale)):
        beside = flat.take(waiting + steps, mode="clip")
        is_reached = beside.max(axis=0) >= 0
        if not is_reached.any():
            break
        reached, beside, waiting = waiting[is_reached], beside.compress(is_reached, axis=1), waiting[~is_reached]
        y, x = np.divmod(reached, width)
        distances = np.where(beside < 0, np.inf, np.hypot(across.take(beside) - x - 0.5, down.take(beside) - y - 0.5))
        flat[reached] = beside[distances.round(6).argmin(axis=0), np.arange(len(reached))]
    return owners


def _cut_off(owners: Ints, centres: Floats) -> Flags:
    """The pixels that a notch in the outline parts from the centre of their own tile."""
    (firsts, lengths), width, flat = _runs(owners), owners.shape[1], owners.ravel()

    def run_at(pixels: Ints) -> Ints:
        return np.searchsorted(firsts, pixels, side="right") - 1

    # Where two runs touch, one of them begins above or below the other.
    upper = np.concatenate([firsts[firsts < flat.size - width], firsts[firsts >= width] - width])
    upper = upper[(flat[upper] == flat[upper + width]) & (flat[upper] >= 0)]
    parts = pieces(len(firsts), np.column_stack([run_at(upper + width), run_at(upper)]))
    columns, rows = centres.astype(int).clip(0, (width - 1, len(owners) - 1)).T
    is_home = np.zeros(len(parts), bool)
    is_home[parts[run_at(rows * width + columns)]] = True
    return np.asarray(((flat[firsts] >= 0) & ~is_home[parts]).repeat(lengths).reshape(owners.shape))


def _runs(owners: Ints) -> tuple[Ints, Ints]:
    """The stretches of a row that have one owner: the number of each one's first pixel, and its length."""
    starts = np.ones(owners.shape, bool)
    starts[:, 1:] = owners[:, 1:] != owners[:, :-1]
    firsts = np.flatnonzero(starts)
    return firsts, np.diff(firsts, append=owners.size)
