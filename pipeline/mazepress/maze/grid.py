"""The geometry of a maze before any wall falls.

Coordinates run right and down. The unit is the width of a cell: the diameter of the circle inside it.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.packed_arrays import encoded
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.maze.scenes.road_map import RoadMap

Size = tuple[int, ...]
"""Columns and rows, or rings."""

OUTSIDE = -1
HOLE = -2
ROOM = -3
"""Stands for the room in a stored mesh, until it becomes a cell."""
AT_ONCE = 100_000
"""Walls or passages, where working on all of a poster's together would take much memory."""


def size_in_words(size: Size) -> str:
    return "x".join(map(str, size))


@frozen
class Mesh:
    centres: Floats
    corners: Floats
    walls: Ints
    """Two corners each. Walls that continue one another in a line should follow one another."""
    sides: Ints
    """Each wall's two cells. On the edge, the second is OUTSIDE or HOLE."""
    bends: Floats | None = None
    """The angle through which each wall turns clockwise, where some are arcs."""


@frozen_by_identity
class Freeform:
    """What a grid has besides its mesh, where its cells are all different: it is irregular, or has a smooth outline."""

    sealed: Flags
    """The walls that never open: they are too short, or too curved."""
    light: Flags
    """The walls on the edge that only line a corridor between two pieces, and are no part of the outline."""
    narrowest: float
    """The width of the tightest opening."""
    lines: tuple[Floats, ...]
    """Loops to fill with ink: the face, and the parts that are too thin for a cell."""
    solids: tuple[Floats, ...]
    """Loops to fill with a tint: holes and thin parts that have no drawing of their own."""
    is_shaped: bool = True
    """False for an irregular grid that fills its box."""
    bold: Flags | None = None
    """The inner walls that are drawn as heavy as the outline: the main lines of a flowing grid."""
    packed: bytes = b""
    """All of the grid, as locks and manifests store it."""


@frozen_by_identity
class Room:
    """A clear space inside the maze, which counts as one cell."""

    cell: int
    walls: Ints
    """All around it. The room is the second side of each."""
    doorways: Ints
    """Those of them that may open."""
    whole: "Grid | None"
    cleared: bytes | None
    """The grid without it, and a bit for each cell that it took there. A flowing grid's mesh has its own room."""


@frozen
class Tiling:
    name: str
    summary: str
    mesh: Callable[..., Mesh] | None
    """Takes a Size, and Dice too if `is_irregular` is set. A flowing tiling makes its grids another way."""
    count: Callable[[Size], int]
    step: tuple[float, float]
    """What one more column and row (or ring) add to the width and height."""
    overhang: tuple[float, float] = (0, 0)
    turns: int = 6
    """In how many turns a maze on it could look the same."""
    narrowest: float = 1
    """The width of the tightest opening. An irregular tiling's shorter walls are sealed."""
    rings: bool = False
    square: bool = False
    is_irregular: bool = False
    """Its cells depend on dice, so each maze has a grid of its own."""

    @property
    def flows(self) -> bool:
        """Whether its walls lie along smooth lines."""
        return self.mesh is None

    def extent(self, size: Size) -> tuple[float, float]:
        return size[0] * self.step[0] + self.overhang[0], size[-1] * self.step[1] + self.overhang[1]

    def size_near(self, width: float, height: float) -> Size:
        columns = max(2, round((width - self.overhang[0]) / self.step[0]))
        rows = max(2, round((height - self.overhang[1]) / self.step[1]))
        return (min(columns, rows),) if self.rings else (columns, rows)


@frozen_by_identity
class Grid:
    """A tiling at one size, whole or cut to a shape. Get one from `grids.make_grid`."""

    tiling: Tiling
    size: Size
    mask: bytes | None
    """For a shape, one bit for each cell of the whole tiling: set where the cell is kept."""
    centres: Floats
    corners: Floats
    walls: Ints
    sides: Ints
    bends: Floats | None
    freeform: Freeform | None = None
    roads: RoadMap | None = None
    """A scene has these in place of walls."""
    room: Room | None = None

    @property
    def narrowest(self) -> float:
        if self.roads:
            return self.roads.road
        return self.freeform.narrowest if self.freeform else self.tiling.narrowest

    @property
    def is_shaped(self) -> bool:
        return self.freeform.is_shaped if self.freeform else self.mask is not None

    @cached_property
    def packed(self) -> bytes | None:
        """All of the grid. None where its tiling, size and mask are enough."""
        if self.roads:
            return self.roads.packed()
        return self.freeform.packed if self.freeform else None

    @cached_property
    def as_text(self) -> str | None:
        """The packed grid, as locks and manifests store it."""
        return encoded(self.packed) if self.packed else None

    @cached_property
    def may_open(self) -> Flags:
        may_open = ~self.freeform.sealed if self.freeform else np.ones(len(self.walls), bool)
        if self.room:
            may_open[self.room.walls] = np.isin(self.room.walls, self.room.doorways)
        return may_open

    @property
    def cells(self) -> int:
        return len(self.centres)

    @property
    def is_plain_square(self) -> bool:
        has_every_cell = self.cells == self.tiling.count(self.size) and not self.room
        return self.tiling.square and not self.is_shaped and has_every_cell

    @cached_property
    def inner(self) -> Ints:
        return np.flatnonzero((self.sides[:, 1] >= 0) & self.may_open).astype(np.int32)

    @cached_property
    def outer(self) -> Ints:
        return np.flatnonzero(self.sides[:, 1] == OUTSIDE)

    @cached_property
    def border(self) -> Ints:
        return np.flatnonzero(np.bincount(self.sides[self.outer, 0]))

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, around the centre lines of the walls."""
        if self.roads:
            return 0, 0, self.roads.width, self.roads.height
        points = self.edge_points(4 if self.freeform else 2)  # an outline's arcs may bulge off their middles
        (left, top), (width, height) = points.min(axis=0).tolist(), np.ptp(points, axis=0).tolist()
        return left, top, width, height

    def edge_points(self, steps: int) -> Floats:
        """Along each outer wall, and on whatever is drawn beside the maze."""
        drawn = (*self.freeform.lines, *self.freeform.solids) if self.freeform else ()
        return np.concatenate([*(self.along(self.outer, step / steps) for step in range(steps + 1)), *drawn])

    @cached_property
    def middle(self) -> Floats:
        left, top, width, height = self.bounds
        return np.array([left + width / 2, top + height / 2])

    @cached_property
    def continues(self) -> Flags:
        """Whether each wall carries on in a straight line from the wall before it."""
        parts = [np.zeros(1, bool)]
        for first in range(0, len(self.walls), AT_ONCE):
            walls = self.walls[first : first + AT_ONCE + 1]
            run = self.corners[walls[:, 1]] - self.corners[walls[:, 0]]
            straight_on = np.abs(run[1:, 0] * run[:-1, 1] - run[1:, 1] * run[:-1, 0]) < 1e-6
            parts.append(straight_on & (walls[1:, 0] == walls[:-1, 1]))
        return np.concatenate(parts)

    def along(self, walls: Ints, part: float | Floats) -> Floats:
        """The points that lie `part` of the way along the walls."""
        start, chord = self._chords(walls)
        if self.bends is None:
            return _points(start + chord * part)
        bend = self.bends[walls]
        reach = part * np.sinc(bend * part / (2 * np.pi)) / np.sinc(bend / (2 * np.pi))
        return _points(start + chord * reach * np.exp(0.5j * bend * (part - 1)))

    def heading(self, walls: Ints, part: float | Floats) -> Floats:
        """The walls' directions there, as unit vectors."""
        chord = self._chords(walls)[1]
        turn = 1 if self.bends is None else np.exp(1j * self.bends[walls] * (part - 0.5))
        return _points(chord / np.abs(chord) * turn)

    def gates(self, walls: Ints) -> Floats:
        """The walls' middles, where a passage goes through."""
        return self.along(walls, 0.5)

    def normals(self, walls: Ints, cells: Ints) -> Floats:
        """Unit vectors that leave `cells` through the walls' gates."""
        across = self.heading(walls, 0.5)[:, ::-1] * (1, -1)
        outward = np.sign(((self.gates(walls) - self.centres[cells]) * across).sum(axis=1))
        return np.asarray(across * outward[:, None])

    def thresholds(self, walls: Ints, depth: float = 0.5) -> Floats:
        """For walls of the room: the points just inside it."""
        return self.gates(walls) + depth * self.normals(walls, self.sides[walls, 0])

    def walls_between(self, pairs: Ints) -> Ints:
        """The wall between each pair of cells, or -1 where they do not touch."""
        keys, walls, firsts, most = self._walls_by_key
        wanted = self._keys(pairs)
        # A cell has so few neighbours that stepping through them beats a search.
        found = np.asarray(firsts.take(np.minimum(*pairs.T)))
        for _ in range(most - 1):
            found += keys.take(found, mode="clip") < wanted
        return np.where(keys.take(found, mode="clip") == wanted, walls.take(found, mode="clip"), -1)

    @cached_property
    def _walls_by_key(self) -> tuple[Ints, Ints, Ints, int]:
        """The sorted keys and their walls; where each cell's own begin; and the most that one cell has."""
        keys = self._keys(self.sides[self.inner])
        walls = self.inner[np.argsort(keys)]
        keys.sort()
        counts = np.bincount(keys // self.cells, minlength=self.cells).astype(np.int32)
        return keys, walls, counts.cumsum(dtype=np.int32) - counts, int(counts.max())

    def _keys(self, pairs: Ints) -> Ints:
        keys = np.minimum(*pairs.T).astype(np.int64)
        keys *= self.cells
        keys += np.maximum(*pairs.T)
        return np.asarray(keys)

    def _chords(self, walls: Ints) -> tuple["np.ndarray", "np.ndarray"]:
        # As complex numbers, which turn by multiplication.
        start, end = self.corners.view(np.complex128)[self.walls[walls], 0].T
        return start, end - start


def _points(numbers: "np.ndarray") -> Floats:
    return np.ascontiguousarray(numbers).view(np.float64).reshape(-1, 2)
