"""Lays a silhouette over a grid, and keeps the cells under it as one connected whole."""

from functools import lru_cache

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.connecting import pieces
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.maze.graph import find_root
from mazepress.maze.grid import Grid, Size
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import graph_of
from mazepress.maze.shapes.silhouette import Silhouette

FEWEST_CELLS = 4
ROOMY_SIDE = 12


@lru_cache(maxsize=256)
def cut_grid(kind: str, size: Size, silhouette: Silhouette, seed: str = "") -> Grid:
    whole = make_grid(kind, size, None, seed)
    centres, pixels_a_unit = _in_pixels(whole, silhouette.ink, margin=0)
    kept = _coverage(silhouette.ink, centres, pixels_a_unit / 2) >= 0.5
    if kept.sum() < FEWEST_CELLS:
        raise Invalid(
            "shape-too-thin",
            "The shape is too thin to hold a maze at this size. Use ",
            setting("size", max(ROOMY_SIDE, 2 * max(size))),
            ", or fill the shape in.",
        )
    if not (silhouette.is_exact and pixels_a_unit <= 1):
        _keep_small_pieces(kept, centres, silhouette.piece_boxes)
    _join_pieces(whole, kept)
    return make_grid(kind, size, np.packbits(kept).tobytes(), seed)


def cells_under(ink: Flags, grid: Grid, margin: float) -> Flags:
    """With the picture as large as fits, `margin` cells in from the grid's edge."""
    centres, pixels_a_unit = _in_pixels(grid, ink, margin)
    return _coverage(ink, centres, pixels_a_unit / 2) >= 0.5


def _in_pixels(grid: Grid, ink: Flags, margin: float) -> tuple[Floats, float]:
    """The cells' centres on the picture, and the width of a cell there."""
    height, width = ink.shape
    pixels_a_unit = max(width / (grid.bounds[2] - 2 * margin), height / (grid.bounds[3] - 2 * margin))
    return (grid.centres - grid.middle) * pixels_a_unit + (width / 2, height / 2), pixels_a_unit


def _coverage(ink: Flags, centres: Floats, reach: float) -> Floats:
    """The share of ink in the square around each centre."""
    totals = np.pad(ink.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32), ((1, 0), (1, 0)))
    low = np.floor(centres - max(reach - 0.5, 0) + 1e-6).astype(np.int64)
    high = np.maximum(low + 1, np.ceil(centres + max(reach - 0.5, 0) - 1e-6).astype(np.int64))
    (left, top), (right, bottom) = (corner.clip(0, ink.shape[::-1]).T for corner in (low, high))
    inked = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
    return np.asarray(inked / (high - low).prod(axis=1))


def _keep_small_pieces(kept: Flags, centres: Floats, boxes: Floats) -> None:
    """A piece smaller than a cell, such as the dot of an i, still gets one."""
    for box in boxes:
        if not ((centres[kept] >= box[:2]) & (centres[kept] <= box[2:])).all(axis=1).any():
            kept[((centres - (box[:2] + box[2:]) / 2) ** 2).sum(axis=1).round(6).argmin()] = True


def _join_pieces(whole: Grid, kept: Flags) -> None:
    """Keeps the shortest corridors that connect all pieces: a minimum spanning tree of them."""
    graph = graph_of(whole)
    labels = pieces(graph.cells, graph.pairs[kept[graph.pairs].all(axis=1)])
    if (labels[kept] == labels[kept][0]).all():
        return
    # Flood outward from every piece at once; where two floods meet is a way between them.
    owners: list[int] = np.where(kept, labels, -1).tolist()
    parents, distances = list(range(graph.cells)), [0] * graph.cells
    queue: list[int] = np.flatnonzero(kept).tolist()
    for cell in queue:
        for other in graph.neighbours[cell]:
            if owners[other] < 0:
                owners[other], parents[other], distances[other] = owners[cell], cell, distances[cell] + 1
                queue.append(other)

    meetings = graph.pairs[np.not_equal(*np.array(owners)[graph.pairs].T)]
    # Of equally short ways the lowest, since a corridor halfway up two letters reads as a crossbar.
    raised = -whole.centres[meetings, 1].mean(axis=1).round(6)
    joined = list(range(graph.cells))
    for pair in meetings[np.lexsort((raised, np.array(distances)[meetings].sum(axis=1)))].tolist():
        first, second = (find_root(joined, owners[cell]) for cell in pair)
        if first != second:
            joined[first] = second
            for cell in pair:
                while not kept[cell]:
                    kept[cell] = True
                    cell = parents[cell]
