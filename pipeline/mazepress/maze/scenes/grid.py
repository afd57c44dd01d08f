"""A road map as a grid, so that a scene is measured, locked and solved like any other maze."""

import math
from functools import lru_cache

import numpy as np

from mazepress.maze.grid import Grid, Mesh, Size, Tiling
from mazepress.maze.mesh import from_polygons
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.maze.vectors import across, unit


def _squares(size: Size) -> Mesh:
    corners = np.column_stack(np.divmod(np.arange(math.prod(size)), size[0]))[:, ::-1]
    return from_polygons(corners[:, None] + np.array([(0, 0), (1, 0), (1, 1), (0, 1)]), (1, 1))


SCENE = Tiling("scene", "winding roads", _squares, math.prod, step=(1, 1), turns=2, narrowest=0.5)
"""Its size is in pitches. Until a scene has its roads, the squares of that size stand in for its cells."""


def grid_of(roads: RoadMap, size: Size) -> Grid:
    """Each open road has one wall, across its middle, and that wall has fallen."""
    lines, middle = roads.lines[: len(roads.passages)], roads.lines.shape[1] // 2
    reach = across(unit(lines[:, middle] - lines[:, middle - 1])) * roads.road / 2
    corners = np.stack([lines[:, middle] - reach, lines[:, middle] + reach], axis=1).reshape(-1, 2)
    walls = np.arange(len(corners), dtype=np.int32).reshape(-1, 2)
    return Grid(SCENE, size, None, roads.centres, corners, walls, roads.passages, None, roads=roads)


@lru_cache(maxsize=256)
def stored_scene(size: Size, packed: bytes) -> Grid:
    return grid_of(RoadMap.unpacked(packed), size)
