"""Finds the cells that a network of walls encloses, and divides those that cannot be crossed in a straight line."""

from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.connecting import in_order, pieces
from mazepress.base.ranges import spans
from mazepress.maze.flowing.network import Network, Role
from mazepress.maze.flowing.tiling import NARROWEST
from mazepress.maze.vectors import cross, dot, lengths, unit

LEAST_ROOM = 0.24
"""Between any other wall and the way from a cell's centre to a gate, in cells."""
SMALL_CELL, LARGEST_CELL = 1.1, 3.6
ROOM_IN_A_SMALL_CELL = 0.31
"""From its centre to each of its walls."""
ROOM_IN_ANY_CELL = 0.17
"""A bent cell's centre may lie by the inside of its bend, where a bold wall would cover it."""
WANTED_ROOM = 0.42
"""Between a cell's centre and its walls."""
SMALLEST_PART = 4
"""Fewer cells that are cut off together are joined to their neighbours."""
MOST_ROUNDS = 5
BEYOND = -1


class Cells(NamedTuple):
    """A wall has two faces. Face `2 * wall` runs from its first corner, and each has its cell on its right."""

    network: Network
    of_faces: Ints
    """The cell of each face, or BEYOND."""
    onward: Ints
    """The next face around the same cell."""
    centres: Floats
    areas: Floats
    is_in_view: Flags
    """For each face: whether the way from its cell's centre to its gate is clear."""

    @property
    def openings(self) -> Floats:
        """For each wall, the clear width that it would leave. That is less than its own beside a wall at a slant."""
        network = self.network
        runs = network.corners.take(network.walls[:, 1], axis=0) - network.corners.take(network.walls[:, 0], axis=0)
        headings = np.stack([unit(runs), -unit(runs)], axis=1).reshape(-1, 2)
        following = headings.take(self.onward, axis=0)
        is_acute = (dot(headings, following) < 0) & (cross(headings, following) > 0) & (self.of_faces != BEYOND)
        shares = np.where(is_acute, cross(headings, following), 1)
        shares[self.onward] = np.minimum(shares[self.onward], shares)
        return np.asarray(lengths(runs) * np.minimum(shares[::2], shares[1::2]))

    @property
    def is_passable(self) -> Flags:
        """For each wall: whether it would leave a wide, clear way if it fell."""
        return (self.openings >= NARROWEST) & self.is_in_view[::2] & self.is_in_view[1::2]


def cells_of(network: Network) -> Cells:
    return _without_cramped_cells(_divided(_enclosed(network)))


def _without_cramped_cells(cells: Cells) -> Cells:
    """A cell with no clear way out loses its longest wall, a cross wall if it has one. So does a tight one."""
    for _ in range(MOST_ROUNDS):
        network, sides = cells.network, cells.of_faces.reshape(-1, 2)
        is_inner = (sides != BEYOND).all(axis=1)
        parts = pieces(len(cells.centres), sides[is_inner & cells.is_passable])
        is_cramped = ((sizes := np.bincount(parts))[parts] < min(sizes.max(), SMALLEST_PART)) | _is_tight(cells)
        is_cramped |= _has_its_centre_on_a_wall(cells)
        faces = np.flatnonzero(is_cramped[cells.of_faces] & is_inner.repeat(2))
        idle = np.flatnonzero(is_inner & (sides[:, 0] == sides[:, 1]))
        if not len(faces) and not len(idle):
            break
        faces = faces[np.lexsort((-network.widths[faces // 2], network.roles[faces // 2]))]
        chosen = faces[np.unique(cells.of_faces[faces], return_index=True)[1]]
        cells = _enclosed(network.without(np.concatenate([chosen // 2, idle])))
    return cells


def _is_tight(cells: Cells) -> Flags:
    faces = np.flatnonzero((cells.of_faces != BEYOND) & (cells.areas[cells.of_faces] < SMALL_CELL))
    owners, network = cells.of_faces[faces], cells.network
    start, end = network.corners[network.walls[faces // 2].T]
    room = np.abs(cross(network.gates[faces // 2] - cells.centres[owners], unit(end - start)))
    return np.asarray(np.bincount(owners[room < ROOM_IN_A_SMALL_CELL], minlength=len(cells.areas)) > 0)


def _has_its_centre_on_a_wall(cells: Cells) -> Flags:
    faces = np.flatnonzero(cells.of_faces != BEYOND)
    owners, network = cells.of_faces[faces], cells.network
    gates = network.gates[faces // 2]
    offsets, is_near = cells.centres[owners] - gates, np.zeros(len(faces), bool)
    for corners in network.corners[network.walls[faces // 2].T]:
        halves = corners - gates
        shares = (dot(offsets, halves) / np.maximum(dot(halves, halves), 1e-9)).clip(0, 1)
        is_near |= lengths(offsets - halves * shares[:, None]) < ROOM_IN_ANY_CELL
    return np.asarray(np.bincount(owners[is_near], minlength=len(cells.areas)) > 0)


def _divided(cells: Cells) -> Cells:
    """A cell that is too large, or that hides a gate from its centre, gets a wall across it."""
    tried: set[tuple[float, ...]] = set()
    for _ in range(MOST_ROUNDS):
        is_hidden = ~cells.is_in_view & (cells.network.roles.repeat(2) < Role.RIM) & (cells.of_faces != BEYOND)
        is_awkward = (np.bincount(cells.of_faces[is_hidden], minlength=len(cells.areas)) > 0) & (cells.areas > 1)
        awkward = np.flatnonzero(is_awkward | (cells.areas > LARGEST_CELL))
        untried = [cell for cell in awkward.tolist() if tuple(cells.centres[cell]) not in tried]
        tried.update(map(tuple, cells.centres[untried]))
        if not (walls := [wall for cell in untried if (wall := _dividing_wall(cells, cell))]):
            break
        cells = _enclosed(cells.network.with_straight_walls(np.array(walls), np.full(len(walls), Role.ACROSS)))
    return cells


def _enclosed(network: Network) -> Cells:
    tails, gates = network.walls.ravel(), network.gates.repeat(2, axis=0)
    faces, starts = np.arange(len(tails)), network.corners.take(tails, axis=0)
    across, down = (gates - starts).T
    # This grows with the angle, and needs no arctangent.
    bearing = np.where(down < 0, -1, 1) * (1 - across / (np.abs(across) + np.abs(down)))
    around, counts = np.lexsort((bearing, tails)), np.bincount(tails)
    firsts = (counts.cumsum() - counts)[tails[around]]
    onward = np.empty_like(faces)
    onward[around ^ 1] = around[firsts + (faces - firsts - 1) % counts[tails[around]]]

    loops = pieces(len(faces), np.column_stack([faces, onward]))
    is_a_cell = loops == faces
    is_a_cell[loops[2 * np.flatnonzero(network.roles >= Role.RIM) + 1]] = False
    of_faces = np.where(is_a_cell, is_a_cell.cumsum() - 1, BEYOND)[loops]

    ends, inner = starts[faces ^ 1], of_faces != BEYOND
    early, late = cross(starts, gates), cross(gates, ends)
    moments = (starts + gates) * early[:, None] + (gates + ends) * late[:, None]
    areas = np.bincount(of_faces[inner], (early + late)[inner]) / 2
    totals = np.column_stack([np.bincount(of_faces[inner], side) for side in moments[inner].T])
    centres = totals / (6 * np.maximum(areas, 1e-9)[:, None])
    # A wedge's centre of gravity lies close to its long sides, so it is moved away from them.
    inward, owners = unit((ends - starts)[inner])[:, ::-1] * (-1, 1), of_faces[inner]
    away = centres.take(owners, axis=0) - gates[inner]
    lacking = (WANTED_ROOM - dot(away, inward)).clip(0, WANTED_ROOM / 2) * (lengths(away) < 2 * WANTED_ROOM)
    centres += np.column_stack([np.bincount(owners, side * lacking) for side in inward.T]) * 0.8
    return Cells(network, of_faces, onward, centres, areas, _in_view(of_faces, centres, starts, gates))


def _in_view(of_faces: Ints, centres: Floats, starts: Floats, gates: Floats) -> Flags:
    faces = np.flatnonzero(of_faces != BEYOND)
    faces = faces[in_order(of_faces[faces])]
    cells = of_faces[faces]
    middles = centres.take(cells, axis=0)
    counts, ways = np.bincount(cells), gates.take(faces, axis=0) - middles
    is_in_view = np.ones(len(of_faces), bool)
    is_in_view[faces] = cross(ways, unit(starts.take(faces ^ 1, axis=0) - starts.take(faces, axis=0))) > LEAST_ROOM

    own, others = spans((counts.cumsum() - counts)[cells], counts[cells])
    way = ways.take(own, axis=0)
    squares = np.maximum(dot(ways, ways), 1e-9)[own]
    # A way must keep clear of all its cell's corners, and of every gate but its own.
    for offsets, matters in ((starts.take(faces, axis=0) - middles, True), (ways, own != others)):
        offset = offsets.take(others, axis=0)
        share = (dot(offset, way) / squares).clip(0, 1)
        is_in_view[faces[own[matters & (lengths(offset - way * share[:, None]) < LEAST_ROOM)]]] = False
    return is_in_view


def _dividing_wall(cells: Cells, cell: int) -> tuple[int, int] | None:
    """The short wall across the cell that best stands clear of its other walls, if there is room for one."""
    faces = np.flatnonzero(cells.of_faces == cell)
    network, tails = cells.network, cells.network.walls.ravel()
    starts, ends, gates = network.corners[tails[faces]], network.corners[tails[faces ^ 1]], network.gates[faces // 2]
    first, second = np.triu_indices(len(faces), 1)
    runs = starts[second] - starts[first]
    is_long = lengths(runs) >= NARROWEST
    first, second, runs = first[is_long], second[is_long], runs[is_long]

    offsets = np.concatenate([starts, gates]) - starts[first, None]
    shares = (dot(offsets, runs[:, None]) / dot(runs, runs)[:, None]).clip(0, 1)
    distances = lengths(offsets - runs[:, None] * shares[..., None])
    is_own_end = (lengths(offsets) == 0) | (lengths(offsets - runs[:, None]) == 0)
    room = np.where(is_own_end, np.inf, distances).min(axis=1, initial=np.inf)

    to_start, to_end = starts - starts[first, None], ends - starts[first, None]
    straddles = cross(runs[:, None], to_start) * cross(runs[:, None], to_end) < 0
    sides = ends - starts
    crosses = straddles & (cross(sides, to_start) * cross(sides, to_start - runs[:, None]) < -1e-9)
    # A ray from the middle of a wall that lies in the cell leaves the cell an odd number of times.
    above, below = to_start - runs[:, None] / 2, to_end - runs[:, None] / 2
    leaves = ((above[..., 1] > 0) != (below[..., 1] > 0)) & ((cross(above, below) > 0) == (sides[:, 1] > 0))
    fits = np.flatnonzero((room > 1.5 * LEAST_ROOM) & ~crosses.any(axis=1) & (leaves.sum(axis=1) % 2 == 1))
    if not len(fits):
        return None
    best = fits[(room.clip(max=0.7) / lengths(runs))[fits].argmax()]
    return int(tails[faces[first[best]]]), int(tails[faces[second[best]]])
