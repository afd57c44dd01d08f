"""All the walls of a flowing grid, before it has cells: arcs along the curves, and cross walls between them."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.ranges import spans
from mazepress.maze.flowing.corners import CornerPlacer
from mazepress.maze.flowing.curves import Curve, exact, near_pairs
from mazepress.maze.flowing.ground import Edge, Ground
from mazepress.maze.flowing.landings import landings_of
from mazepress.maze.flowing.tiling import NARROWEST
from mazepress.maze.vectors import cross, dot, lengths, unit

LONGEST_CROSS_WALL = 2.3
LEAST_ANGLE = 0.8
"""The cosine of the least angle between a cross wall and another wall at its corner."""
BESIDE_A_LANDING = 0.45
"""The same, where that wall carries a curve on to another."""
NEAR_ENOUGH = 0.2
"""A curve may land on a corner that is so far from where it was heading."""
SHAPE_TOLERANCE, BOX_TOLERANCE = 0.015, 0.003
"""How far an arc may stray from the outline. The least bulge shows on a straight side."""
DEEPEST_OUTLINE_ARC, SHORTEST_OUTLINE_ARC = 0.16, 0.15


class Role(IntEnum):
    ACROSS = 0
    ALONG = 1
    BOLD = 2
    RIM = 3
    RIM_OF_A_HOLE = 4
    RIM_OF_A_JOIN = 5
    RIM_OF_A_JOIN_IN_A_HOLE = 6
    RIM_OF_THE_ROOM = 7


class Network(NamedTuple):
    corners: Floats
    walls: Ints
    """Those of one curve follow one another."""
    gates: Floats
    """The middle of each wall, which says how it bends."""
    roles: Ints

    @property
    def widths(self) -> Floats:
        return lengths(self.corners[self.walls[:, 1]] - self.corners[self.walls[:, 0]])

    def without(self, walls: Ints) -> "Network":
        """Nor any wall that is then left with a loose end, and so parts no cells."""
        kept = np.delete(np.arange(len(self.walls)), walls)
        while (is_loose := (np.bincount(self.walls[kept].ravel())[self.walls[kept]] == 1).any(axis=1)).any():
            kept = kept[~is_loose]
        return Network(self.corners, self.walls[kept], self.gates[kept], self.roles[kept])

    def with_straight_walls(self, walls: Ints, roles: Ints) -> "Network":
        gates = (self.corners[walls[:, 0]] + self.corners[walls[:, 1]]) / 2
        walls, roles = np.concatenate([self.walls, walls]), np.concatenate([self.roles, roles])
        return Network(self.corners, walls, np.concatenate([self.gates, gates]), roles)


def network_of(curves: Sequence[Curve], ground: Ground) -> Network:
    lines = [*curves, *(edge.curve for edge in ground.edges)]
    landings = landings_of(lines)
    placer = CornerPlacer(ground, curves, landings)
    parts, joints, landed, first = [], [], np.full((len(landings.places), 2), -1), 0
    for number, line in enumerate(lines):
        edge = ground.edges[number - len(curves)] if number >= len(curves) else None
        arrivals, departures = landings.targets == number, landings.curves == number
        places = placer.places_on(line, landings.places[arrivals].tolist(), has_tips=edge is not None)
        tolerance = SHAPE_TOLERANCE if ground.is_shaped or (edge and edge.is_a_room) else BOX_TOLERANCE
        finer = _true_to(line, places, tolerance) if edge else places
        roles = _roles_on(edge, finer) if edge else np.full(len(finer) - 1, Role.BOLD if line.is_bold else Role.ALONG)
        parts.append(part := _arcs(line, finer, roles, first))
        own = first + np.searchsorted(finer, places[:-1] if line.is_closed else places)
        joints.append(own)
        landed[departures, 0] = np.where(landings.is_last[departures], own[-1], own[0])
        if arrivals.any():
            misses = lengths(line.at(landings.places[arrivals])[:, None] - part.corners[own - first])
            landed[arrivals, 1] = np.where(misses.min(axis=1) < NEAR_ENOUGH, own[misses.argmin(axis=1)], -1)
        first += len(part.corners)
    network = Network(*map(np.concatenate, zip(*parts, strict=True)))

    has_landed = landed[:, 1] >= 0
    chosen = np.concatenate(joints)
    across = chosen[_neighbours(network.corners[chosen])]
    walls = np.concatenate([landed[has_landed], across[_has_room(across, network, ground)]])
    roles = np.full(len(walls), Role.ACROSS)
    roles[: has_landed.sum()] = [Role.BOLD if lines[one].is_bold else Role.ALONG for one in landings.curves[has_landed]]
    kept = _gives_way_to_none(network.corners[walls], has_landed.sum())
    return network.with_straight_walls(walls[kept], roles[kept])


def _gives_way_to_none(ends: Floats, leading: int) -> Flags:
    """For straight walls: false where one crosses an earlier one of the first `leading`, or runs close beside it."""
    middles, runs = (ends[:, 0] + ends[:, 1]) / 2, ends[:, 1] - ends[:, 0]
    first, second = near_pairs(middles[:leading], LONGEST_CROSS_WALL, among=middles)
    first, second = first[first < second], second[first < second]

    def straddles(one: Ints, other: Ints) -> Flags:
        return cross(runs[one], ends[other, 0] - ends[one, 0]) * cross(runs[one], ends[other, 1] - ends[one, 0]) < 0

    clashes = straddles(first, second) & straddles(second, first)
    cosines = dot(unit(runs[first]), unit(runs[second]))
    for ours, theirs in product((0, 1), repeat=2):
        share_a_corner = (ends[first, ours] == ends[second, theirs]).all(axis=1)
        clashes |= share_a_corner & ((cosines if ours == theirs else -cosines) > BESIDE_A_LANDING)
    return np.asarray(np.bincount(second[clashes], minlength=len(ends)) == 0)


def _arcs(curve: Curve, places: Floats, roles: Ints, first_corner: int) -> Network:
    corners = curve.at(places[:-1] if curve.is_closed else places)
    firsts = np.arange(len(places) - 1)
    walls = first_corner + np.column_stack([firsts, (firsts + 1) % len(corners)])
    return Network(corners, walls, curve.at((places[:-1] + places[1:]) / 2), roles)


def _roles_on(edge: Edge, places: Floats) -> Ints:
    middles = np.searchsorted(edge.curve.along, (places[:-1] + places[1:]) / 2 % edge.curve.length)
    if edge.is_a_room:
        return np.full(len(middles), Role.RIM_OF_THE_ROOM)
    if edge.is_hole:
        return np.where(edge.is_light[middles], Role.RIM_OF_A_JOIN_IN_A_HOLE, Role.RIM_OF_A_HOLE)
    return np.where(edge.is_light[middles], Role.RIM_OF_A_JOIN, Role.RIM)


def _true_to(outline: Curve, places: Floats, tolerance: float) -> Floats:
    """With more places, wherever one arc would stray from the outline."""
    while True:
        gaps = np.diff(places)
        start, early, middle, late, end = (outline.at(places[:-1] + gaps * part) for part in (0, 0.25, 0.5, 0.75, 1))
        heading = unit(end - start)
        early_rise, rise, late_rise = (cross(heading, point - start) for point in (early, middle, late))
        # A shallow arc is three quarters as high at its quarters as at its middle.
        error = np.maximum(np.abs(early_rise - 0.75 * rise), np.abs(late_rise - 0.75 * rise))
        strays = (error > tolerance) | (np.abs(rise) > DEEPEST_OUTLINE_ARC * gaps)
        strays &= gaps > SHORTEST_OUTLINE_ARC
        if not strays.any():
            return places
        places = np.sort(np.concatenate([places, (places[:-1] + gaps / 2)[strays]]))


def _neighbours(points: Floats) -> Ints:
    """Toussaint's relative neighbours: the pairs to which no third point is nearer than they are to each other."""
    first, second = near_pairs(points, LONGEST_CROSS_WALL)
    runs = points[second] - points[first]
    squares, counts = dot(runs, runs), np.bincount(first, minlength=len(points))
    once = np.flatnonzero(first < second)
    pairs, thirds = spans((counts.cumsum() - counts)[first[once]], counts[first[once]])
    is_nearer = squares[thirds] < squares[once[pairs]]
    pairs, thirds = pairs[is_nearer], thirds[is_nearer]
    rest = runs.take(thirds, axis=0) - runs.take(once[pairs], axis=0)
    kept = np.delete(once, pairs[dot(rest, rest) < squares[once[pairs]]])
    return np.column_stack([first[kept], second[kept]])


def _has_room(walls: Ints, network: Network, ground: Ground) -> Flags:
    """Whether each cross wall is long enough to pass, lies on the ground, and stands clear of the arcs at its ends."""
    start, end = network.corners[walls.T]
    has_room = lengths(end - start) >= NARROWEST
    for before, after in pairwise((0.1, 0.3, 0.5, 0.7, 0.9)):
        has_room &= ground.holds(exact(start + (end - start) * (before + after) / 2))
    for side in (0, 1):
        leaving = np.zeros_like(network.corners)
        leaving[network.walls[:, side]] = unit(network.gates - network.corners[network.walls[:, side]])
        has_room &= dot(leaving[walls[:, 0]], unit(end - start)) < LEAST_ANGLE
        has_room &= dot(leaving[walls[:, 1]], unit(start - end)) < LEAST_ANGLE
    return has_room
