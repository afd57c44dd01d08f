"""From a composition to a grid: curves are spaced out, cut into walls, joined by cross walls, and mostly sealed.

Every algorithm then keeps the flow, since it can cross a curve only here and there.
"""

import math

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.connecting import pieces
from mazepress.maze.dice import Dice
from mazepress.maze.flowing.cells import BEYOND, Cells, cells_of
from mazepress.maze.flowing.ground import Ground
from mazepress.maze.flowing.network import Network, Role, network_of
from mazepress.maze.flowing.spacing import spaced_out
from mazepress.maze.flowing.tiling import Composition
from mazepress.maze.grid import HOLE, OUTSIDE, ROOM, Freeform, Mesh
from mazepress.maze.irregular import repeated_walls, with_every_cell_in_reach
from mazepress.maze.packing import pack
from mazepress.maze.vectors import cross, unit

MOST_TRIES = 12
HALL = 8
"""The area of a cell that would show as a hole in the maze."""
FEWEST_CELLS, FEWEST_CELLS_FOR_BOLD = 3, 150
CELLS_FOR_A_LONGER_RUN, LONGEST_RUN = 2, 6
"""From one gate in a curve to the next there are so many walls: one more for each so many cells across the grid."""
SHARPEST_DOOR, STRAIGHT = 0.7, 0.02
"""Radians. A box has its doors on its straight sides."""


def packed_flowing(compose: Composition, ground: Ground, dice: Dice) -> bytes | None:
    """None where the ground is too cramped to hold together."""
    for _ in range(MOST_TRIES):
        cells = cells_of(network_of(spaced_out(compose(ground, dice), ground), ground))
        if packed := _packed(cells, ground, dice):
            return packed
    return None


def _packed(cells: Cells, ground: Ground, dice: Dice) -> bytes | None:
    """None where some cell cannot be reached, or there is no place for two doors."""
    network, sides = cells.network, cells.of_faces.reshape(-1, 2).copy()
    roles, is_rim = network.roles, network.roles >= Role.RIM
    is_sound = ((sides == BEYOND) == np.outer(is_rim, (False, True))).all() and (sides[:, 0] != sides[:, 1]).all()
    if not is_sound or len(cells.centres) < FEWEST_CELLS or not 0 < cells.areas.min() <= cells.areas.max() < HALL:
        return None
    sides[is_rim, 1] = np.where(np.isin(roles[is_rim], (Role.RIM, Role.RIM_OF_A_JOIN)), OUTSIDE, HOLE)
    sides[roles == Role.RIM_OF_THE_ROOM, 1] = ROOM
    start, end = network.corners[network.walls.T]
    widths = network.widths
    bends = 4 * np.arctan(2 * cross(network.gates - start, unit(end - start)) / widths)
    mesh = Mesh(cells.centres, network.corners, network.walls, sides, bends)

    is_shut = ~cells.is_passable
    is_outer, is_of_the_room = roles == Role.RIM, roles == Role.RIM_OF_THE_ROOM
    sharpest = np.where(is_of_the_room | ground.is_shaped, SHARPEST_DOOR, STRAIGHT)
    is_shut |= is_rim & (~(is_outer | is_of_the_room) | (np.abs(bends).round(6) > sharpest))
    is_shut |= repeated_walls(mesh, np.where(is_shut, 0, widths))
    is_apart = pieces(len(cells.centres), sides[~is_shut & ~is_rim]).any()
    rims = [is_outer, is_of_the_room] if ground.room else [is_outer]
    if is_apart or any(len(set(sides[rim & ~is_shut, 0].tolist())) < 2 for rim in rims):
        return None
    sealed = is_shut | _keeping_the_flow(network, len(cells.centres), dice)
    # Where a sealed wall has to open after all, it is not a bold one if that can be helped.
    preference = np.where(is_shut, 0, np.where(roles == Role.BOLD, 1, 2.0 + dice.rolls(len(roles))))
    sealed = with_every_cell_in_reach(mesh, preference, _with_two_ways_out(sides, sealed, preference))
    is_light = np.isin(roles, (Role.RIM_OF_A_JOIN, Role.RIM_OF_A_JOIN_IN_A_HOLE))
    is_bold = (roles == Role.BOLD) & (len(cells.centres) >= FEWEST_CELLS_FOR_BOLD)
    narrowest, drawn = min(1.0, float(cells.openings[~sealed].min())), (ground.lines, ground.solids)
    return pack(mesh, Freeform(sealed, is_light, narrowest, *drawn, ground.is_shaped, bold=is_bold))


def _with_two_ways_out(sides: Ints, sealed: Flags, preference: Floats) -> Flags:
    """Unseals a wall of each cell that could only ever be a dead end."""
    is_inner = sides[:, 1] >= 0
    ways_out = np.bincount(sides[is_inner & ~sealed].ravel(), minlength=sides.max() + 1)
    walls = np.flatnonzero(is_inner & sealed & (preference > 0))
    walls = walls[np.argsort(-preference[walls], kind="stable")]
    cells, firsts = np.unique(sides[walls].ravel(), return_index=True)
    sealed[walls[firsts[ways_out[cells] < 2] // 2]] = False
    return sealed


def _keeping_the_flow(network: Network, cells: int, dice: Dice) -> Flags:
    """The walls to seal so that the curves show: all of theirs but a gate now and then."""
    run = min(LONGEST_RUN, int(math.sqrt(cells)) // CELLS_FOR_A_LONGER_RUN + 1)
    sealed, widths = np.zeros(len(network.walls), bool), network.widths
    for role, usual in ((Role.ALONG, run), (Role.BOLD, 2 * run)):
        along = np.flatnonzero(network.roles == role)
        gates = (usual - 1 + dice.rolls(len(along)) % 3).clip(1).cumsum() - 1
        gates = gates[gates < len(along)]
        # Of two walls in a row the shorter, so that gates are about as wide as corridors.
        gates -= (widths[along[gates - 1]] < widths[along[gates]]) & (run > 2)
        sealed[np.delete(along, gates)] = True
    return sealed
