"""The centre lines of corridors and of the route, in cell units. They run from gate to gate."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.drawing.geometry.ring_lanes import (
    BEND,
    PIECES,
    cross_their_rings,
    in_a_ring,
    miss_their_centres,
    ring_curves,
)
from mazepress.graphics.filling import CURVE_WEIGHTS
from mazepress.graphics.marks import Path, polyline
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Maze
from mazepress.maze.weave import bridge_cells

PULL, PULL_AMONG_SQUARES = 0.72, 0.575
"""How far a curve's handles reach toward the cell's centre. Among squares, that makes a quarter circle."""
FARTHEST_OFF = 0.16
MOST_EXITS = 8
INTO_A_ROOM = 0.25
PAST_A_DOOR = 1.2
"""A route that is cut off square at bridges must reach this far, against the way from the centre to the door."""
SHORTEST_PIECE = 1e-6


class RoadLines(NamedTuple):
    inner: Path
    mouths: Path
    """The roads in the cells at the doors, which end square and open."""


def road_lines(maze: Maze, doors: tuple[int, ...], smooth: bool) -> RoadLines:
    """The lines through every cell, from each of its exits to each other. `smooth` ones turn in curves."""
    grid, (cells, walls) = maze.grid, _exits(maze, doors)
    # A tunnel is a lane of its own through the bridge's cell.
    bridges, tunnel_walls = _tunnels(grid, maze.tunnels)
    lanes = [np.column_stack([bridges, tunnel_walls]), _between_exits(cells, walls)]
    alone = np.bincount(cells)[cells] == 1
    lanes.append(np.column_stack([cells[alone], walls[alone], np.full(alone.sum(), -1)]))
    if grid.tiling.rings:
        lanes.append(_spurs(grid, lanes[1][np.bincount(cells)[lanes[1][:, 0]] == 2]))
    table = np.concatenate(lanes)
    table = table[table[:, 0] != grid.room.cell] if grid.room else table
    at_door = np.isin(table[:, 0], grid.sides[list(doors), 0])
    return RoadLines(*(_lanes(grid, table[chosen], smooth) for chosen in (~at_door, at_door)))


def middles_of_smooth_roads(maze: Maze, doors: tuple[int, ...]) -> Floats:
    """For each cell, the point on the middle of a road that is nearest its centre. A bend misses the centre itself."""
    grid, lanes = maze.grid, _between_exits(*_exits(maze, doors))
    if grid.tiling.rings:
        lanes = np.vstack([lanes, _spurs(grid, lanes[np.bincount(lanes[:, 0])[lanes[:, 0]] == 1])])
    pieces = _pieces(grid, lanes, BEND)
    points = (CURVE_WEIGHTS @ pieces.reshape(-1, 4, 2)).reshape(-1, 2)
    owners = lanes[:, 0].repeat(pieces.shape[1] * len(CURVE_WEIGHTS))
    nearest_first = np.argsort(np.hypot(*(points - grid.centres[owners]).T).round(6), kind="stable")
    cells, firsts = np.unique(owners[nearest_first], return_index=True)
    middles = grid.centres.copy()
    middles[cells] = points[nearest_first[firsts]]
    return middles


def route_path(maze: Maze, smooth: bool, gap: float = 0, share: float = 1) -> Path:
    """From door to door, or its first `share`. It may visit a cell more than once.

    Where it passes under a bridge, it stops `gap` from the bridge's middle.
    """
    if maze.grid.room:
        legs = [_one_route(_to_the_threshold(leg), smooth, gap, share) for leg in maze.legs]
        return Path("".join(leg.verbs for leg in legs), np.vstack([leg.points.astype(float) for leg in legs]))
    return _one_route(maze, smooth, gap, share)


def _one_route(maze: Maze, smooth: bool, gap: float, share: float) -> Path:
    grid, doors = maze.grid, [*maze.ends.doors, -1, -1]
    route = maze.route[: max(2, round(len(maze.route) * share))]
    steps = np.column_stack([route[:-1], route[1:]])
    crossed = grid.walls_between(steps)[:, None].repeat(2, axis=1)
    is_tunnel = crossed[:, 0] < 0
    crossed[is_tunnel] = _tunnels(grid, steps[is_tunnel])[1]
    walls = np.concatenate([doors[:1], crossed.ravel(), [doors[1] if share == 1 else -1]]).reshape(-1, 2)

    past_a_door = PAST_A_DOOR if len(maze.tunnels) else 1
    parts, stretches = [], np.split(np.column_stack([route, walls]), np.flatnonzero(is_tunnel) + 1)
    for number, lanes in enumerate(stretches):
        end_cells, end_walls = lanes[[0, -1], 0], lanes[[0, -1], [1, 2]]
        centres = grid.centres[end_cells]
        is_an_end_of_the_route = [number == 0, number == len(stretches) - 1]
        reach = np.where(end_walls < 0, 0, np.where(is_an_end_of_the_route, past_a_door, 2 * (1 - gap)))
        ends = centres + (grid.gates(end_walls) - centres) * reach[:, None]
        if smooth:
            handles = _end_to_end(_pieces(grid, _turning_at_the_centre(lanes), BEND))[1:-1]
            parts.append(Path("M" + "C" * (len(handles) // 3 + 1), np.concatenate([ends[:1], handles, ends[1:]])))
        else:
            parts.append(polyline(_corners_of(np.concatenate([ends[:1], _turning_points(grid, lanes), ends[1:]]))))
    return Path("".join(part.verbs for part in parts), np.vstack([part.points.astype(float) for part in parts]))


def _to_the_threshold(leg: Maze) -> Maze:
    """With the room as a usual cell just inside its door, so that the line keeps clear of what the room holds."""
    grid = leg.grid
    threshold = grid.thresholds(grid.walls_between(leg.route[None, -2:]), INTO_A_ROOM)
    return replace(leg, grid=replace(grid, centres=np.vstack([grid.centres[:-1], threshold])))


def _turning_at_the_centre(lanes: Ints) -> Ints:
    """A lane that leaves by the wall it came in at becomes two. As one curve, its cusp would leave a hole."""
    turns_back = (lanes[:, 1] == lanes[:, 2]) & (lanes[:, 1] >= 0)
    lanes = lanes.repeat(1 + turns_back, axis=0)
    ways_back = (1 + turns_back).cumsum()[turns_back] - 1
    lanes[ways_back - 1, 2] = lanes[ways_back, 1] = -1
    return lanes


def _turning_points(grid: Grid, lanes: Ints) -> Floats:
    """The cells' centres. Between uneven cells, the gates too, which a straight line would miss."""
    centres = grid.centres[lanes[:, 0]]
    if not grid.freeform:
        return centres
    return np.stack([centres, grid.gates(lanes[:, 2])], axis=1).reshape(-1, 2)[:-1]


def _corners_of(points: Floats) -> Floats:
    """The first point and the last, and those at which the line turns aside or back."""
    (x, y), (next_x, next_y) = (points[1:-1] - points[:-2]).T, (points[2:] - points[1:-1]).T
    turns = (np.abs(x * next_y - y * next_x) > 1e-6) | (x * next_x + y * next_y < -1e-6)
    return np.asarray(points[np.concatenate([[True], turns, [True]])])


def _exits(maze: Maze, doors: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Every way out of every cell, as the cells and the walls passed. They are sorted by cell."""
    grid, door_walls, open_walls = maze.grid, np.array(doors, dtype=int), maze.fallen[maze.fallen >= 0]
    cells = np.concatenate([grid.sides[open_walls].ravel(), maze.tunnels.ravel(), grid.sides[door_walls, 0]])
    walls = np.concatenate([open_walls.repeat(2), _tunnels(grid, maze.tunnels)[1].ravel(), door_walls])
    order = np.argsort(cells, kind="stable")
    return cells[order], walls[order]


def _between_exits(cells: Ints, walls: Ints) -> Ints:
    """A lane for each two exits of one cell: a row of the cell and the two walls."""
    lanes = []
    for step in range(1, MOST_EXITS):
        same = np.flatnonzero(cells[step:] == cells[:-step])
        lanes.append(np.column_stack([cells[same], walls[same], walls[same + step]]))
    return np.concatenate(lanes)


def _halfway(cubics: Floats) -> Floats:
    return np.asarray((cubics * np.array([1, 3, 3, 1])[:, None]).sum(axis=1) / 8)


def _tunnels(grid: Grid, tunnels: Ints) -> tuple[Ints, Ints]:
    """Each tunnel's bridge cell, and the two walls that it passes."""
    if not len(tunnels):
        return tunnels[:, 0], tunnels
    bridges = bridge_cells(grid, tunnels)
    return bridges, grid.walls_between(np.column_stack([tunnels.ravel(), bridges.repeat(2)])).reshape(-1, 2)


def _curves(grid: Grid, lanes: Ints) -> Floats:
    """A cubic for each row of cell, entry wall and exit wall. Where a wall is -1, it ends at the centre."""
    cells = lanes[:, 0]
    centres, halves = grid.centres[cells], []
    for walls in lanes[:, 1:].T:
        gates = np.where(walls[:, None] < 0, centres, grid.gates(walls))
        pull = PULL_AMONG_SQUARES if grid.tiling.square and not grid.freeform else PULL
        reach = pull * np.hypot(*(gates - centres).T)[:, None]
        halves.append((gates, gates - grid.normals(walls, cells) * reach))
    curves = np.stack([*halves[0], *halves[1][::-1]], axis=1)
    # In a shape's wide cells a turn would miss the centre, which every road must cover.
    off_centre = _halfway(curves) - centres
    farthest = FARTHEST_OFF / 2 if grid.freeform else FARTHEST_OFF
    excess = 1 - farthest / np.hypot(*off_centre.T).clip(farthest)
    is_lane = (lanes[:, 1:] >= 0).all(axis=1) & (grid.bends is not None)
    curves[:, 1:3] -= (4 / 3 * off_centre * np.where(is_lane, excess, 0)[:, None])[:, None]
    return curves


def _pieces(grid: Grid, lanes: Ints, bend: float) -> Floats:
    """For each lane, a row of cubics. `bend` is the radius of a turn between a circle's rings."""
    if not grid.tiling.rings:
        return _curves(grid, lanes)[:, None]
    is_direct = ~in_a_ring(grid, lanes[:, 0])
    is_direct[~is_direct] = cross_their_rings(grid, lanes[~is_direct])
    pieces = np.empty((len(lanes), PIECES, 4, 2))
    pieces[~is_direct] = ring_curves(grid, lanes[~is_direct], bend)
    direct = _curves(grid, lanes[is_direct])
    pieces[is_direct] = direct[:, None, 3:]
    pieces[is_direct, 0] = direct
    return pieces


def _end_to_end(pieces: Floats) -> Floats:
    """The points of cubics that follow one another, less those that have no length."""
    cubics = pieces.reshape(-1, 4, 2)
    has_length = np.abs(cubics[:, 1:] - cubics[:, :1]).sum(axis=(1, 2)) > SHORTEST_PIECE
    return np.concatenate([cubics[0, :1], cubics[has_length, 1:].reshape(-1, 2)])


def _spurs(grid: Grid, lanes: Ints) -> Ints:
    """Every road covers its cell's centre. Where the only lane in a circle's cell does not, a stub leads on to it."""
    lanes = lanes[in_a_ring(grid, lanes[:, 0])]
    cells, *walls = lanes[miss_their_centres(grid, lanes)].T
    assert grid.bends is not None
    at_the_side = np.where(grid.bends[walls[0]] == 0, *walls)
    return np.column_stack([cells, at_the_side, np.full(len(cells), -1)])


def _lanes(grid: Grid, lanes: Ints, smooth: bool) -> Path:
    pieces, is_curved = _pieces(grid, lanes, BEND if smooth else 0), smooth or grid.tiling.rings
    verbs, points = [], []
    for chain in _chains(lanes.tolist()):
        own = np.array([pieces[lane, ::direction, ::direction] for lane, direction in chain])
        if is_curved:
            points.append(_end_to_end(own))
            verbs.append("M" + "C" * (len(points[-1]) // 3))
        else:
            corners = np.stack([grid.centres[lanes[[lane for lane, _ in chain], 0]], own[:, 0, 3]], axis=1)
            points += [own[0, 0, :1], corners.reshape(-1, 2)]
            verbs.append("M" + "LL" * len(chain))
    return Path("".join(verbs), np.concatenate(points) if points else np.zeros((0, 2)))


def _chains(lanes: list[list[int]]) -> Iterator[list[tuple[int, int]]]:
    """Lanes end to end, each with its direction. Viewers show a bump wherever two strokes overlap."""
    at_wall = defaultdict(list)
    for lane, (_, *walls) in enumerate(lanes):
        for wall in walls:
            at_wall[wall].append(lane)
    unused = [True] * len(lanes)

    def follow(cell: int, wall: int) -> list[tuple[int, int]]:
        chain = []
        while wall >= 0 and (onward := [lane for lane in at_wall[wall] if unused[lane] and lanes[lane][0] != cell]):
            unused[onward[0]] = False
            cell, entry, way_out = lanes[onward[0]]
            chain.append((onward[0], 1 if entry == wall else -1))
            wall = way_out if entry == wall else entry
        return chain

    for lane, (cell, entry, way_out) in enumerate(lanes):
        if unused[lane]:
            unused[lane] = False
            behind = [(other, -direction) for other, direction in reversed(follow(cell, entry))]
            yield [*behind, (lane, 1), *follow(cell, way_out)]
