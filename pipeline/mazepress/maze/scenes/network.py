"""Scatters points over a scene's free ground, and finds which of them a road may join."""

import math
from bisect import bisect_left, bisect_right
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.frozen import frozen_by_identity
from mazepress.maze.dice import Dice
from mazepress.maze.graph import Links, link
from mazepress.maze.scenes.composition import Composition, RoadPlan, compose, mouth_of
from mazepress.maze.scenes.plane import near_pairs, scattered
from mazepress.maze.vectors import across, dot, unit

START, GOAL, START_MOUTH, GOAL_MOUTH = range(4)
"""The numbers of the points in the middle of the two clearings, and of those just outside them."""
GAP, LONGEST_ROAD = 0.78, 1.55
CANDIDATES_A_POINT = 9
FROM_THE_EDGE, FROM_A_PLOT, FROM_A_CLEARING, MOUTH = 0.4, 0.3, 0.62, 0.8
"""How far the middle of a road keeps from each, and how far outside a clearing its road may first fork."""
BRIDGE_ARM = 0.95


@frozen_by_identity
class Network:
    composition: Composition
    points: Floats
    pairs: Ints
    """The points that a road may join."""
    crossings: Ints
    """Rows of four points. A road between the first two would pass over one between the other two."""

    @cached_property
    def neighbours(self) -> Links:
        return link(len(self.points), self.pairs)


def network_of(layout: RoadPlan, width: float, height: float, dice: Dice) -> Network:
    composition = compose(layout, width, height, dice)
    return (_streets if layout.has_streets else _trails)(layout, composition, dice)


def keep_out(composition: Composition) -> Floats:
    """The discs that the middle of a road may not enter."""
    discs = composition.discs
    discs[:, 2] += np.where(np.arange(len(discs)) <= GOAL, FROM_A_CLEARING, FROM_A_PLOT)
    return discs


def limits_of(composition: Composition) -> Floats:
    """The top left and the bottom right corner of the box that the middles of the roads stay within."""
    edge = FROM_THE_EDGE + 0.012 * min(composition.width, composition.height)
    return np.array([(edge, composition.horizon + edge), (composition.width - edge, composition.height - edge)])


def _trails(layout: RoadPlan, composition: Composition, dice: Dice) -> Network:
    clearings, discs, (low, high) = (composition.start, composition.goal), keep_out(composition), limits_of(composition)
    mouths = [one.centre + mouth_of(one, composition, False, dice) * (one.radius + MOUTH) for one in clearings]
    sites = _bridge_sites(layout.bridges, composition, np.array(mouths), dice)
    arms = [site + BRIDGE_ARM * way for site in sites for way in _four_ways(dice)]
    fixed = np.array([*(one.centre for one in clearings), *mouths, *arms])
    discs = np.vstack([discs, np.column_stack([sites, np.full(len(sites), BRIDGE_ARM + 0.1)])])

    candidates = low + scattered(dice, round(CANDIDATES_A_POINT * np.prod(high - low)), *(high - low))
    points = _spread(fixed, candidates[_room_at(candidates, discs) > 0])
    pairs = _gabriel_pairs(points)
    middles = (points[pairs[:, 0]] + points[pairs[:, 1]]) / 2
    crossings = np.arange(4, len(fixed)).reshape(-1, 4)
    is_open = (_room_at(middles, discs) > -0.14) & (pairs.min(axis=1) > GOAL)
    return Network(composition, points, _with_fixed_roads(pairs[is_open], crossings), crossings)


def _streets(layout: RoadPlan, composition: Composition, dice: Dice) -> Network:
    """Rows and columns at uneven distances."""
    clearings, discs, (low, high) = (composition.start, composition.goal), keep_out(composition), limits_of(composition)
    xs, ys = (_uneven_steps(low[axis], high[axis], dice) for axis in (0, 1))
    lattice = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    numbers = np.arange(len(lattice)).reshape(len(ys), len(xs)) + 2
    points = np.vstack([discs[:2, :2], lattice])
    is_free = _room_at(points, discs[2:]) > -0.06
    mouths = []
    for end, clearing in enumerate(clearings):
        # The clearing moves onto its street, and must not leave the picture.
        room = np.minimum(ys - composition.horizon, composition.height - ys) - clearing.radius
        row = numbers[(np.abs(ys - clearing.y) + 99 * (room < 0.015 * composition.width)).argmin()]
        onward = mouth_of(clearing, composition, True, dice)[0]
        points[end, 1] = discs[end, 1] = points[row[0], 1]
        is_free &= _room_at(points, discs[end : end + 1]) > -0.06
        ahead = (points[row, 0] - clearing.x) * onward
        is_beyond = ahead > clearing.radius + FROM_A_CLEARING
        mouths.append(int(row[np.where(is_beyond, ahead, np.inf).argmin()]))
        is_free[row[(ahead > 0) & ~is_beyond]] = False  # a street there would cross the road to the mouth
    is_free[mouths] = True
    crossings = _street_crossings(layout.bridges, numbers, is_free, mouths, dice)
    steps = [(numbers[:, :-1], numbers[:, 1:]), (numbers[:-1], numbers[1:])]
    pairs = np.vstack([np.column_stack([first.ravel(), second.ravel()]) for first, second in steps])
    is_open = is_free[pairs].all(axis=1) & (_room_at((points[pairs[:, 0]] + points[pairs[:, 1]]) / 2, discs) > -0.1)
    order = np.array([START, GOAL, *mouths, *(point for point in range(2, len(points)) if point not in mouths)])
    renumbered = np.argsort(order)
    crossings = renumbered[crossings]
    return Network(composition, points[order], _with_fixed_roads(renumbered[pairs[is_open]], crossings), crossings)


def _uneven_steps(low: float, high: float, dice: Dice) -> Floats:
    count = max(2, int((high - low) / 0.97))
    spare = np.array([0, *(dice.between(0.1, 1) for _ in range(count))]).cumsum()
    return np.asarray(low + 0.9 * np.arange(count + 1) + spare / spare[-1] * (high - low - 0.9 * count))


def _street_crossings(count: int, numbers: Ints, is_free: Flags, mouths: list[int], dice: Dice) -> Ints:
    """Takes the point in the middle of each out of `is_free`."""
    crossings: list[list[int]] = []
    taken = set(mouths)
    for place in dice.shuffled(numbers.size).tolist():
        row, column = divmod(place, numbers.shape[1])
        block = numbers[max(0, row - 1) : row + 2, max(0, column - 1) : column + 2].ravel()
        if len(crossings) < count and len(block) == 9 and is_free[block].all() and taken.isdisjoint(block.tolist()):
            crossings.append(block[[3, 5, 1, 7] if dice.roll() % 2 else [1, 7, 3, 5]].tolist())
            taken.update(block.tolist())
            is_free[block[4]] = False
    return np.array(crossings, int).reshape(-1, 4)


def _with_fixed_roads(pairs: Ints, crossings: Ints) -> Ints:
    return np.vstack([[(START, START_MOUTH), (GOAL, GOAL_MOUTH)], crossings.reshape(-1, 2), pairs]).astype(np.int32)


def _room_at(points: Floats, discs: Floats) -> Floats:
    """How far each point is from the nearest disc."""
    sideways, down = points[:, 0] - discs[:, :1], points[:, 1] - discs[:, 1:2]
    return np.asarray((np.sqrt(sideways * sideways + down * down) - discs[:, 2:]).min(axis=0, initial=np.inf))


def _bridge_sites(count: int, composition: Composition, mouths: Floats, dice: Dice) -> Floats:
    low, high = limits_of(composition) + np.array([[1.0], [-1.0]]) * (BRIDGE_ARM + 0.5)
    discs = np.vstack([keep_out(composition), np.column_stack([mouths, [0.5, 0.5]])])
    first = len(discs)
    for _ in range(count if (low < high).all() else 0):
        places = low + scattered(dice, 40, *(high - low))
        room = _room_at(places, discs)
        if room.max() > BRIDGE_ARM + 0.3:
            discs = np.vstack([discs, [*places[room.argmax()], BRIDGE_ARM + 0.7]])
    return discs[first:, :2]


def _four_ways(dice: Dice) -> list[Floats]:
    way = unit(np.array([dice.between(-1, 1), dice.between(-1, 1)]))
    return [way, -way, across(way), -across(way)]


def _spread(fixed: Floats, candidates: Floats) -> Floats:
    """Adds the candidate that is farthest from all the points so far, for as long as one has room."""
    # From left to right, so that those within reach of one lie side by side.
    candidates = candidates[np.argsort(candidates[:, 0], kind="stable")]
    x, y = np.ascontiguousarray(candidates.T)
    room = _room_at(candidates, np.column_stack([fixed, np.zeros(len(fixed))])) ** 2
    xs, chosen = x.tolist(), []
    while len(room) and (most := room.item(best := int(room.argmax()))) > GAP * GAP:
        chosen.append(best)
        reach = math.sqrt(most)
        near = slice(bisect_left(xs, xs[best] - reach), bisect_right(xs, xs[best] + reach))
        sideways, down = x[near] - xs[best], y[near] - y.item(best)
        np.minimum(room[near], sideways * sideways + down * down, out=room[near])
    return np.vstack([fixed, candidates[chosen]])


def _gabriel_pairs(points: Floats) -> Ints:
    """Two points may be joined only if no other lies in or near the circle that has them as its diameter.

    So no two roads cross, and none passes close by a third point.
    """
    pairs = near_pairs(points, LONGEST_ROAD)
    links = link(len(points), pairs.astype(np.int32))
    most = int(np.bincount(pairs.ravel(), minlength=1).max())
    others = np.array([[*links[point], *[point] * (most - len(links[point]))] for point in range(len(points))])
    thirds = others[pairs[:, 0]]
    places = points.take(thirds, 0)
    to_first, to_second = (unit(points.take(pairs[:, end : end + 1], 0) - places) for end in (0, 1))
    is_in_the_way = (dot(to_first, to_second) < 0.17) & (thirds != pairs[:, :1]) & (thirds != pairs[:, 1:])
    return np.asarray(pairs[~is_in_the_way.any(axis=1)])
