"""Turns cells of pixels into a mesh, whose outer walls are arcs along the true outline."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.ranges import spans
from mazepress.graphics.tracing import signed_area
from mazepress.maze.grid import HOLE, OUTSIDE, Mesh
from mazepress.maze.shapes.smooth.canvas import Canvas, at
from mazepress.maze.shapes.smooth.cells import Cells

SNAP = 2.3
"""Pixels. Ends of walls that are closer than this to a corner or to the outline are meant to lie on it."""
ARC_TOLERANCE = 0.012
"""Cells."""
SHARPEST_ARC, SHARPEST_DOOR = 1.5, 0.7
"""Radians."""
DOOR = 0.86
"""Its width in cells, where the narrowest corridor asks for no more."""


@dataclass
class MeshBuilder:
    canvas: Canvas
    cells: Cells
    joins: Flags
    corners: list[Floats] = field(default_factory=list)
    rows: list[tuple[int, int, int, int, float, bool, bool]] = field(default_factory=list)
    """Each wall's two corners, its two sides, its bend, and whether it is sealed and is light."""

    def build(self, loops: list[Floats]) -> tuple[Mesh, Flags, Flags]:
        """The mesh in cell units, its sealed walls, and its light ones."""
        sides, ends = self.cells.walls
        points = np.concatenate(loops)
        self.corners = list(points)
        end_corners = self._snapped(ends.reshape(-1, 2), points).reshape(-1, 2)
        for (first, second), (cell, other), may_open in zip(
            end_corners.tolist(), sides.tolist(), self.cells.may_open.tolist(), strict=True
        ):
            if first != second:
                self.rows.append((first, second, cell, other, 0, not may_open, False))
        first = 0
        for loop in loops:
            meetings = end_corners[(end_corners >= first) & (end_corners < first + len(loop))] - first
            self._add_loop(loop, first, sorted(set(meetings.tolist())) or [0])
            first += len(loop)

        table = np.array(self.rows)
        used, walls = np.unique(table[:, :2].astype(int), return_inverse=True)
        corners, scale = np.array(self.corners)[used], self.canvas.scale
        mesh = Mesh(
            self.cells.centres / scale, corners / scale, walls.reshape(-1, 2), table[:, 2:4].astype(int), table[:, 4]
        )
        return mesh, table[:, 5] > 0, table[:, 6] > 0

    def _snapped(self, ends: Floats, outline: Floats) -> Ints:
        """A corner for each end: a point of the outline, else a corner of the tiling, else one of its own."""
        tiling_corners = self.canvas.tiling.corners * self.canvas.scale
        on_outline, on_tiling = _nearest_within(ends, outline), _nearest_within(ends, tiling_corners)
        own: dict[int, int] = {}
        loose: list[int] = []
        corners = []
        for end, outline_point, tiling_corner in zip(ends, on_outline.tolist(), on_tiling.tolist(), strict=True):
            if outline_point >= 0:
                corners.append(outline_point)
            elif tiling_corner >= 0:
                if tiling_corner not in own:
                    own[tiling_corner] = self._new_corner(tiling_corners[tiling_corner])
                corners.append(own[tiling_corner])
            else:
                near = [corner for corner in loose if math.dist(self.corners[corner], end) < SNAP]
                loose += [] if near else [self._new_corner(end)]
                corners.append(near[0] if near else loose[-1])
        return np.array(corners)

    def _new_corner(self, point: Floats) -> int:
        self.corners.append(point)
        return len(self.corners) - 1

    def _add_loop(self, loop: Floats, first: int, meetings: list[int]) -> None:
        """Between two inner walls, the outline belongs to one cell."""
        beyond = HOLE if signed_area(loop) > 0 else OUTSIDE
        heading = np.roll(loop, -1, axis=0) - np.roll(loop, 1, axis=0)
        inside = loop + 1.5 * heading[:, ::-1] * (1, -1) / np.hypot(*heading.T).clip(1e-9)[:, None]
        owners, is_join = at(self.cells.owners, inside), at(self.joins, inside)
        for start, stop in pairwise([*meetings, meetings[0] + len(loop)]):
            indexes = np.arange(start, stop + 1) % len(loop)
            found = owners[indexes][owners[indexes] >= 0]
            cell = int(np.bincount(found).argmax()) if len(found) else self._nearest_cell(loop[start])
            door = self._door(loop[indexes], cell) if beyond == OUTSIDE and not is_join[indexes].any() else None
            changes = (np.flatnonzero(np.diff(is_join[indexes])) + 1).tolist()
            for low, high in pairwise(sorted({0, *(door or changes), len(indexes) - 1})):
                is_door, is_light = (low, high) == door, bool(is_join[indexes[(low + high) // 2]])
                stretch = loop[indexes[low : high + 1]]
                arcs = (
                    [(0, high - low, _arc(stretch)[0])]
                    if is_door
                    else _arcs(stretch, ARC_TOLERANCE * self.canvas.scale)
                )
                for begin, end, bend in arcs:
                    ends = first + indexes[low + begin], first + indexes[low + end]
                    self.rows.append((*ends, cell, beyond, bend, not is_door, is_light))

    def _nearest_cell(self, point: Floats) -> int:
        return int(np.hypot(*(self.cells.centres - point).T).round(6).argmin())

    def _door(self, stretch: Floats, cell: int) -> tuple[int, int] | None:
        """The first and last point of the straightest part that is wide enough, and that lies near the centre."""
        scale = self.canvas.scale
        width = max(DOOR * min(1, 0.2 + self.canvas.tiling.narrowest) * scale, self.cells.narrowest)
        along = np.concatenate([[0], np.hypot(*np.diff(stretch, axis=0).T).cumsum()])
        firsts = np.arange(0, len(stretch), 2)
        lasts = np.searchsorted(along, along[firsts] + 1.02 * width)
        firsts, lasts = firsts[lasts < len(stretch)], lasts[lasts < len(stretch)]
        if not len(firsts):
            return None
        gates = stretch[(firsts + lasts) // 2]
        is_wide = np.hypot(*(stretch[lasts] - stretch[firsts]).T) >= width
        usable = np.flatnonzero(is_wide & self.cells.has_clear_way(np.full(len(gates), cell), gates))
        distances = np.hypot(*(gates[usable] - self.cells.centres[cell]).T).round(6)
        for index in usable[np.argsort(distances, kind="stable")][:4]:
            bend, error = _arc(stretch[firsts[index] : lasts[index] + 1])
            if abs(bend) < SHARPEST_DOOR and error < 2.5 * ARC_TOLERANCE * scale:
                return int(firsts[index]), int(lasts[index])
        return None


def _nearest_within(points: Floats, targets: Floats) -> Ints:
    """The nearest target to each point, or -1 if none is within SNAP."""
    # The targets are sorted into columns as wide as the reach, and from the top down within each.
    apart = np.abs(targets[:, 1]).max() + np.abs(points[:, 1]).max(initial=0) + 4 * SNAP
    keys = np.floor(targets[:, 0] / SNAP) * apart + targets[:, 1]
    order = np.argsort(keys, kind="stable")
    wanted = ((np.floor(points[:, :1] / SNAP) + np.array([-1, 0, 1])) * apart + points[:, 1:]).ravel()
    firsts, stops = (np.searchsorted(keys[order], wanted + reach) for reach in (-1.01 * SNAP, 1.01 * SNAP))
    columns, found = spans(firsts, stops - firsts)
    owners, candidates = columns // 3, order[found]
    distances = np.hypot(*(points[owners] - targets[candidates]).T).round(9)
    best_first = np.lexsort((candidates, distances, owners))
    best = best_first[(np.diff(owners[best_first], prepend=-1) > 0) & (distances[best_first] < SNAP)]
    nearest = np.full(len(points), -1)
    nearest[owners[best]] = candidates[best]
    return nearest


def _arc(points: Floats) -> tuple[float, float]:
    """The bend of the arc that fits the points from the first to the last, and how far they stray from it."""
    offsets = points - points[0]
    x, y = offsets[-1].tolist()
    if (length := math.hypot(x, y)) < 1e-6:
        return 0, math.inf
    along, aside = np.array([(x, y), (y, -x)]) @ offsets.T / length
    arch = 4 * along * (length - along) / length**2
    height = float(arch @ aside / max(arch @ arch, 1e-9))
    return 4 * math.atan(2 * height / length), float(np.abs(aside - height * arch).max())


def _arcs(points: Floats, tolerance: float, offset: int = 0) -> list[tuple[int, int, float]]:
    """The first point, the last point and the bend of each."""
    bend, error = _arc(points)
    if len(points) < 3 or (error < tolerance and abs(bend) < SHARPEST_ARC):
        return [(offset, offset + len(points) - 1, bend)] if math.isfinite(error) else []
    # Split at the point farthest from the chord, which is a corner if there is one.
    chord = points[-1] - points[0]
    split = int(np.abs((points - points[0]) @ (chord[::-1] * (1, -1))).round(6).argmax())
    split = split if 0 < split < len(points) - 1 else len(points) // 2
    return _arcs(points[: split + 1], tolerance, offset) + _arcs(points[split:], tolerance, offset + split)
