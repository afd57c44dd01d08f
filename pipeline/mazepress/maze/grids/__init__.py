"""One file a tiling. Each defines a `Tiling`, and is found by that."""

import base64
import copyreg
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from mazepress.base.catalogue import discover
from mazepress.base.packed_arrays import decoded, encoded
from mazepress.maze.dice import Dice
from mazepress.maze.flowing.ground import box_ground
from mazepress.maze.flowing.room import ground_with_a_room
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.grid import Grid, Size, Tiling
from mazepress.maze.irregular import packed_irregular
from mazepress.maze.mesh import cut
from mazepress.maze.packing import unpack
from mazepress.maze.rooms.grids import with_cells_cleared
from mazepress.maze.rooms.spaces import RoomSize
from mazepress.maze.scenes.grid import SCENE, stored_scene

GRIDS = discover(__name__, Tiling)
"""The values of the key `grid`."""
TILINGS = {**GRIDS, SCENE.name: SCENE}


@lru_cache(maxsize=64)
def make_grid(kind: str, size: Size, mask: bytes | None, seed: str = "", room: RoomSize | None = None) -> Grid:
    """Only an irregular tiling uses the seed, and only a flowing one the room."""
    tiling = TILINGS[kind]
    if isinstance(tiling, Flowing):
        ground = ground_with_a_room(box_ground(size), room)
        return tiling.grid(ground, size, seed, lambda: make_grid("square", size, None, ""))
    assert tiling.mesh
    mesh = tiling.mesh(size, Dice(f"{seed}|grid")) if tiling.is_irregular else tiling.mesh(size)
    if mask is not None:
        mesh = cut(mesh, np.unpackbits(np.frombuffer(mask, np.uint8), count=len(mesh.centres)).astype(bool))
    if tiling.is_irregular:
        return unpack(tiling, size, packed_irregular(mesh, tiling.narrowest, is_shaped=mask is not None))
    return Grid(tiling, size, mask, mesh.centres, mesh.corners, mesh.walls, mesh.sides, mesh.bends)


@lru_cache(maxsize=256)
def freeform_grid(kind: str, size: Size, packed: bytes) -> Grid:
    return stored_scene(size, packed) if kind == SCENE.name else unpack(TILINGS[kind], size, packed)


def stored_grid(kind: str, size: Size, mask: str | None, mesh: str | None, room_cells: str | None = None) -> Grid:
    """From the text in which a lock or a manifest holds a shape: a regular grid's mask, or a freeform one's mesh."""
    if room_cells is not None:
        return with_cells_cleared(stored_grid(kind, size, mask, mesh), decoded(room_cells))
    if mesh is not None:
        return freeform_grid(kind, size, decoded(mesh))
    return make_grid(kind, size, None if mask is None else base64.b64decode(mask), "")


def stored_room_cells(grid: Grid) -> str | None:
    return encoded(grid.room.cleared) if grid.room and grid.room.cleared else None


def _rebuilding(grid: Grid) -> tuple[Callable[..., Grid], tuple[object, ...]]:
    """Between processes a grid travels as three values, and each process builds it once."""
    if grid.room and grid.room.whole:
        return with_cells_cleared, (grid.room.whole, grid.room.cleared)
    if grid.packed:
        return freeform_grid, (grid.tiling.name, grid.size, grid.packed)
    return make_grid, (grid.tiling.name, grid.size, grid.mask, "")


copyreg.pickle(Grid, _rebuilding)
