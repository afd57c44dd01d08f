"""One file a tiling. Each defines a `Tiling`, and is found by that."""

import copyreg
from functools import lru_cache

import numpy as np

from mazepress.base.catalogue import discover
from mazepress.maze.grid import Grid, Size, Tiling
from mazepress.maze.mesh import cut

TILINGS = discover(__name__, Tiling)


@lru_cache(maxsize=64)
def make_grid(kind: str, size: Size, mask: bytes | None) -> Grid:
    tiling = TILINGS[kind]
    mesh = tiling.mesh(size)
    if mask is not None:
        mesh = cut(mesh, np.unpackbits(np.frombuffer(mask, np.uint8), count=len(mesh.centres)).astype(bool))
    return Grid(tiling, size, mask, mesh.centres, mesh.corners, mesh.walls, mesh.sides, mesh.bends)


# Between processes a grid travels as these three values, and each process builds it once.
copyreg.pickle(Grid, lambda grid: (make_grid, (grid.tiling.name, grid.size, grid.mask)))
