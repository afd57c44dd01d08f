"""Corridors between the separate pieces of a shape."""

import heapq
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.graphics.filling import filled, grown
from mazepress.maze.maze import graph_of
from mazepress.maze.shapes.smooth.canvas import Canvas, at

TURN_COST, BESIDE_A_PIECE_COST = 1.5, 6
"""In steps. A join runs straight, and keeps away from the pieces that it passes."""
SAME_HEIGHT_COST = 0.35
"""For each cell nearer than this many to the height of the join before, so that the way leads through the piece."""
HEIGHTS_APART = 4
BETWEEN_COST, GOING_ROUND = 30, 10


def join_pieces(
    canvas: Canvas, region: Flags, barred: Flags, pieces: Ints, lines: list[list[int]] | None, goes_round: bool
) -> Flags | None:
    """The pixels of the joins. `pieces` has a number from 1 for each cell of the tiling that lies in one.

    In `lines` of words, each piece is joined to the next, and each line to the next where they are nearest.
    Else the nearest pieces are joined. No join crosses what is `barred`.
    A join that goes round runs above or below the line of pieces, where nobody takes it for a part of a letter.
    """
    numbers = np.unique(pieces[pieces > 0]).tolist()
    router = _Router(canvas, region, pieces, goes_round)
    if barred.any():
        router.used.update(np.flatnonzero(at(grown(barred, canvas.scale / 2), canvas.centres) & (pieces == 0)).tolist())
    if lines:
        ways = [router.way({first}, {second}) for line in lines for first, second in pairwise(line)]
        router.same_height_cost = 0
        ways += [router.way(set(upper), set(lower)) for upper, lower in pairwise(lines)]
    else:
        ways, joined = [], {numbers[0]}
        while len(joined) < len(numbers) and (way := router.way(joined, set(numbers) - joined)):
            ways.append(way)
            joined.add(int(pieces[way[0]]))
    if len(ways) < len(numbers) - 1 or not all(ways):
        return None
    steps = [_band(canvas, *canvas.centres[[first, second]]) for way in ways for first, second in pairwise(way)]
    return filled(steps, *canvas.shape[::-1])


class _Router:
    def __init__(self, canvas: Canvas, region: Flags, pieces: Ints, goes_round: bool) -> None:
        self.centres: list[list[float]] = canvas.tiling.centres.tolist()
        self.neighbours, self.pieces = graph_of(canvas.tiling).neighbours, pieces.tolist()
        self.is_near_a_piece: list[bool] = at(grown(region, 0.8 * canvas.scale), canvas.centres).tolist()
        self.used: set[int] = set(canvas.tiling.border.tolist())
        self.last_height: float | None = None
        heights = canvas.tiling.centres[:, 1]
        is_in_line = (heights >= heights[pieces > 0].min()) & (heights <= heights[pieces > 0].max())
        self.is_between: list[bool] = (is_in_line & (pieces == 0) & goes_round).tolist()
        self.same_height_cost = SAME_HEIGHT_COST * (GOING_ROUND if goes_round else 1)

    def way(self, sources: set[int], targets: set[int]) -> list[int]:
        """The cheapest, from a cell of a target back to one of a source. Empty if there is none."""
        starts = (cell for cell, piece in enumerate(self.pieces) if piece in sources)
        queue: list[tuple[float, int, int]] = sorted((self._start_cost(cell), cell, -1) for cell in starts)
        parents: dict[int, int] = {}
        while queue:
            cost, cell, parent = heapq.heappop(queue)
            if cell in parents:
                continue
            parents[cell] = parent
            if self.pieces[cell] in targets:
                return self._claim(cell, parents)
            for other in self.neighbours[cell]:
                if other not in self.used and (not self.pieces[other] or self.pieces[other] in targets):
                    heapq.heappush(queue, (cost + self._step_cost(parent, cell, other), other, cell))
        return []

    def _start_cost(self, cell: int) -> float:
        height = self.centres[cell][1]
        apart = HEIGHTS_APART if self.last_height is None else min(HEIGHTS_APART, abs(height - self.last_height))
        # Of equals the lowest, since a corridor halfway up two letters reads as a crossbar.
        return self.same_height_cost * (HEIGHTS_APART - apart) - 0.01 * height

    def _step_cost(self, parent: int, cell: int, other: int) -> float:
        cost = BESIDE_A_PIECE_COST if self.is_near_a_piece[other] and not self.pieces[other] else 1.0
        cost += BETWEEN_COST * self.is_between[other]
        if parent >= 0:
            (x, y), (before_x, before_y), (after_x, after_y) = (self.centres[one] for one in (cell, parent, other))
            if abs((x - before_x) * (after_y - y) - (y - before_y) * (after_x - x)) > 0.01:
                cost += TURN_COST
        return cost

    def _claim(self, cell: int, parents: dict[int, int]) -> list[int]:
        way = [cell]
        while parents[way[-1]] >= 0:
            way.append(parents[way[-1]])
        self.used.update(near for step in way[1:-1] for near in (step, *self.neighbours[step]) if not self.pieces[near])
        self.last_height = self.centres[cell][1]
        return way


def _band(canvas: Canvas, start: Floats, end: Floats) -> Floats:
    """A rectangle one cell wide around a step between two centres."""
    along = (end - start) / np.hypot(*(end - start)) * canvas.scale / 2
    across = along[::-1] * (-1, 1)
    return np.array([start - along - across, end + along - across, end + along + across, start - along + across])
