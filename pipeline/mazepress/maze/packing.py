"""A freeform grid as bytes. The layout is part of the lock format: see docs/lock-format.md."""

from collections.abc import Sequence

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.base.packed_arrays import THOUSANDTHS, packed_arrays, unpacked_arrays, whole
from mazepress.maze.grid import ROOM, Freeform, Grid, Mesh, Size, Tiling
from mazepress.maze.rooms.grids import with_its_room

SEALED, LIGHT, BOLD = 1, 2, 4
FILLS_ITS_BOX = 1


def pack(mesh: Mesh, freeform: Freeform) -> bytes:
    assert mesh.bends is not None
    flags = np.where(freeform.sealed, SEALED, 0) + np.where(freeform.light, LIGHT, 0)
    flags += 0 if freeform.bold is None else np.where(freeform.bold, BOLD, 0)
    lengths = [np.array([freeform.narrowest]), mesh.centres, mesh.corners, mesh.bends]
    arrays: list[Ints] = [
        *map(whole, lengths),
        mesh.walls,
        mesh.sides,
        flags,
        *_loops(freeform.lines),
        *_loops(freeform.solids),
    ]
    arrays += [] if freeform.is_shaped else [np.array([FILLS_ITS_BOX])]
    return packed_arrays(arrays)


def unpack(tiling: Tiling, size: Size, packed: bytes) -> Grid:
    """Raises ValueError if the bytes are no grid."""
    narrowest, centres, corners, bends, walls, sides, flags, *loops = unpacked_arrays(packed)
    line_lengths, line_points, solid_lengths, solid_points, *traits = loops
    walls, sides = walls.reshape(-1, 2), sides.reshape(-1, 2)
    is_in_range = (
        0 <= walls.min() <= walls.max() < corners.size / 2 and ROOM <= sides.min() <= sides.max() < centres.size / 2
    )
    if not (is_in_range and len(walls) == len(sides) == len(bends) == len(flags)):
        raise ValueError("a wall is out of range")
    freeform = Freeform(
        sealed=flags & SEALED > 0,
        light=flags & LIGHT > 0,
        narrowest=int(narrowest[0]) / THOUSANDTHS,
        lines=_split(line_points, line_lengths),
        solids=_split(solid_points, solid_lengths),
        is_shaped=not (traits and traits[0][0] & FILLS_ITS_BOX),
        bold=flags & BOLD > 0,
        packed=packed,
    )
    grid = Grid(tiling, size, None, _points(centres), _points(corners), walls, sides, bends / THOUSANDTHS, freeform)
    return with_its_room(grid) if sides.min() == ROOM else grid


def _points(values: Ints) -> Floats:
    return values.reshape(-1, 2) / THOUSANDTHS


def _loops(loops: Sequence[Floats]) -> tuple[Ints, Ints]:
    return np.array(list(map(len, loops)), np.int32), whole(np.concatenate([np.zeros((0, 2)), *loops]))


def _split(points: Ints, lengths: Ints) -> tuple[Floats, ...]:
    return tuple(np.split(_points(points), lengths.cumsum())[:-1])
