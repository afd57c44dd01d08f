"""Chooses the roads of a scene: a long route, deep wrong turns that set off toward the goal, and a few loops."""

import math
from functools import cache
from itertools import pairwise

import numpy as np

from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.measures import SEEN_AT_A_GLANCE, distances_to
from mazepress.maze.scenes.composition import RoadPlan
from mazepress.maze.scenes.network import GOAL, GOAL_MOUTH, START, Network
from mazepress.maze.vectors import unit

Pair = tuple[int, int]
MOST_ROADS = 3
"""At one fork. Four would look like a crossing."""
SHARPEST_BEND = 0.45
"""The greatest cosine of the angle between two roads that meet."""
SHARPEST_AT_A_BRIDGE, SHORTEST_CURL = 0.1, 3
LEAST_GAP, GAP_SPREAD = 2, 3
"""Steps along the route from one wrong turn to the next."""
ROUTES_TRIED, USUAL_ROUTE = 10, 0.45
"""The second is a share of all the points."""
OBSTACLE_FROM_THE_EDGE = 0.8
STRAIGHT_ON_A_STREET = 0.25
ELBOW_ROOM = 0.5
"""How much the route avoids running beside itself, which leaves room for wrong turns."""


class Carving:
    """Each passage leads away from the start, and those of the route come first."""

    def __init__(self, network: Network, layout: RoadPlan, effort: float, dice: Dice) -> None:
        """The route is empty where the network has none."""
        self.neighbours, self.layout, self.dice = network.neighbours, layout, dice
        self.composition = network.composition
        self.ways: list[dict[int, list[float]]] = [{} for _ in network.points]
        """From each point to each of its neighbours, as a unit vector."""
        both_ways = np.vstack([network.pairs, network.pairs[:, ::-1]])
        vectors = unit(network.points[both_ways[:, 1]] - network.points[both_ways[:, 0]])
        for (point, other), way in zip(both_ways.tolist(), vectors.tolist(), strict=True):
            self.ways[point][other] = way
        self._gentle_ways = cache(self._ways_gentle_from)
        self.points: list[list[float]] = network.points.tolist()
        pairs = network.crossings.reshape(-1, 2).tolist()
        self.far_side = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
        self.bridge_at = {point: number for number, four in enumerate(network.crossings.tolist()) for point in four}
        self.roads: dict[int, list[int]] = {}
        """For each point that a road has reached, the points that it is joined to. The first leads to the start."""
        self.blocked: list[tuple[int, int, int]] = []
        """Each goes from a dead end to another road, by way of the point where its obstacle stands."""
        self.route = self._route_for(effort, sum(map(bool, self.ways)))
        if self.route:
            self._grow(self._begin_wrong_turns(network))
            self._fill_pockets()
            self._close_loops()

    @property
    def passages(self) -> list[Pair]:
        return [(joined[0], point) for point, joined in self.roads.items() if point != START]

    def _route_for(self, effort: float, points: int) -> list[int]:
        """The best of several. Wrong turns add about a fifth of their steps to the effort."""
        wanted = (effort - 0.19 * points) / 0.81 if effort else USUAL_ROUTE * points
        best: list[int] = []
        for _ in range(ROUTES_TRIED):
            self.roads = {START: []}
            route = self._lay_route(keep_on_until=0.9 * wanted)
            if route and (not best or abs(len(route) - wanted) < abs(len(best) - wanted)):
                best = route
            if not route or abs(len(best) - wanted) <= max(1, 0.04 * wanted):
                break
        self.roads = {START: []}
        for point, onward in pairwise(best):
            self._join(point, onward)
        return best

    def _close_loops(self) -> None:
        """Joins dead ends to the roads beside them, and best of all to other dead ends."""
        tips = [point for point, joined in self.roads.items() if len(joined) == 1 and point > GOAL]
        tips = [tip for tip in tips if self._has_room_for_an_obstacle(tip)]
        tips = [tips[place] for place in self.dice.shuffled(len(tips)).tolist()]
        pairs = [(tip, other) for tip in tips for other in self.neighbours[tip]]
        barred = {START, GOAL, *self.neighbours[START], *self.neighbours[GOAL], *self.far_side}
        for tip, other in sorted(pairs, key=lambda pair: pair[1] not in tips):
            if len(self.blocked) == self.layout.loops:
                return
            if other not in self.roads or not barred.isdisjoint((tip, other)) or self.roads[tip][0] in barred:
                continue
            if self._may_leave(tip, other) and self._may_leave(other, tip) and not self._are_close(tip, other):
                self.blocked.append((self.roads[tip][0], tip, other))
                barred.update(self.neighbours[tip], self.neighbours[other])
                self._take_back(tip)

    def _has_room_for_an_obstacle(self, point: int) -> bool:
        (x, y), scene = self.points[point], self.composition
        return min(x, scene.width - x, y, scene.height - y) > OBSTACLE_FROM_THE_EDGE

    def _lay_route(self, keep_on_until: float) -> list[int]:
        """Depth first. While it is too short, it keeps away from the goal."""
        route, tried = [START], {START}
        while route and route[-1] != GOAL:
            options = [other for other in self._ways_on(route[-1]) if other not in tried]
            if not options:
                self._take_back(route.pop())
                continue
            if len(route) < keep_on_until:
                options = [other for other in options if other != GOAL_MOUTH] or options
            self._join(route[-1], chosen := self._best(route[-1], options, ELBOW_ROOM))
            route.append(chosen)
            tried.add(chosen)
        return route

    def _begin_wrong_turns(self, network: Network) -> list[list[int]]:
        goals = [distances_to(end, slice(None), network.points).tolist() for end in (GOAL, START)]
        branches: list[list[int]] = []
        due = 1 + self.dice.roll() % 2
        for step, fork in enumerate(self.route[:-1]):
            if step < due or not (options := self._ways_on(fork)):
                continue
            # Solvers set out from either end, so the two take turns to be lured.
            branch = [min(options, key=goals[len(branches) % 2].__getitem__)]
            self._join(fork, branch[0])
            while len(branch) <= SEEN_AT_A_GLANCE and (options := self._ways_on(branch[-1])):
                self._join(branch[-1], chosen := self._best(branch[-1], options))
                branch.append(chosen)
            if len(branch) > SEEN_AT_A_GLANCE:
                branches.append(branch)
                due = step + LEAST_GAP + self.dice.roll() % GAP_SPREAD
            else:
                for point in reversed(branch):
                    self._take_back(point)
        return branches

    def _grow(self, branches: list[list[int]]) -> None:
        """All branches depth first, a step each in turn."""
        while branches := [branch for branch in branches if branch]:
            for branch in branches:
                while branch and not (options := self._ways_on(branch[-1])):
                    branch.pop()
                if branch:
                    self._join(branch[-1], chosen := self._best(branch[-1], options))
                    branch.append(chosen)

    def _fill_pockets(self) -> None:
        """A side road of one step would be only a bump, so its ground is left for scenery."""
        for point in self.route[1:-1]:
            self._grow([[point]])
        # A road that ended on a bridge, or under one, would look as if it went on.
        while tips := [point for point in self.far_side if len(self.roads.get(point, ())) == 1]:
            self._take_back(tips[0])
        for point, joined in list(self.roads.items()):
            if len(joined) == 1 and point > GOAL and len(self.roads[joined[0]]) == MOST_ROADS:
                self._take_back(point)

    def _ways_on(self, point: int) -> list[int]:
        """A road that comes to a bridge goes straight on."""
        if point in self.far_side and self.far_side[point] not in self.roads:
            return [self.far_side[point]]
        return [other for other in self._ways_out(point) if other not in self.roads]

    def _may_leave(self, point: int, toward: int) -> bool:
        return toward in self._ways_out(point)

    def _ways_out(self, point: int) -> list[int]:
        """The neighbours toward which one more road may leave this point."""
        joined = self.roads[point]
        # Beside a bridge, a fork would run into its rails.
        if len(joined) >= (2 if point in self.far_side else MOST_ROADS):
            return []
        ways = self._gentle_ways(point, *joined)
        if self.bridge_at.keys().isdisjoint(ways):
            return ways
        return [other for other in ways if not self._curls_back(point, other)]

    def _curls_back(self, point: int, toward: int) -> bool:
        """Whether the road would come to a bridge that it has only just left. So tight a curl is hard to read."""
        if toward not in self.bridge_at:
            return False
        for _ in range(SHORTEST_CURL):
            if point == START:
                return False
            if self.bridge_at.get(point) == self.bridge_at[toward]:
                return True
            point = self.roads[point][0]
        return False

    def _ways_gentle_from(self, point: int, *joined: int) -> list[int]:
        """The neighbours that make no sharp bend here with these. At a bridge, bends must be gentler."""
        ways, far_side = self.ways[point], self.far_side
        sharpest = SHARPEST_AT_A_BRIDGE if point in far_side else SHARPEST_BEND
        gentle = list(self.neighbours[point])
        for one in joined:
            x, y = ways[one]
            gentle = [other for other in gentle if x * ways[other][0] + y * ways[other][1] < sharpest]
        return [other for other in gentle if other not in far_side or self._meets_a_bridge_gently(point, other)]

    def _meets_a_bridge_gently(self, point: int, foot: int) -> bool:
        return self._cosine(foot, point, self.far_side[foot]) < SHARPEST_AT_A_BRIDGE

    def _best(self, point: int, options: list[int], elbow_room: float = 0) -> int:
        layout, roads, joined = self.layout, self.roads, self.roads[point]

        def appeal(other: int) -> float:
            if other == GOAL:
                return math.inf
            liking = layout.flow * self.ways[point][other][0] ** 2 + (other in self.far_side)
            if layout.has_streets and joined:
                liking -= STRAIGHT_ON_A_STREET * self._cosine(point, joined[0], other)
            crowding = len(roads.keys() & self.neighbours[other]) if elbow_room else 0
            return self.dice.roll() / ROLL_RANGE + liking - elbow_room * crowding

        return options[0] if len(options) == 1 else max(options, key=appeal)

    def _cosine(self, point: int, first: int, second: int) -> float:
        (first_x, first_y), (second_x, second_y) = self.ways[point][first], self.ways[point][second]
        return first_x * second_x + first_y * second_y

    def _are_close(self, first: int, second: int) -> bool:
        """A loop of a few steps would mislead nobody."""
        reached = {first}
        for _ in range(6):
            reached |= {other for point in reached for other in self.roads[point]}
        return second in reached

    def _join(self, point: int, other: int) -> None:
        self.roads[point].append(other)
        self.roads[other] = [point]

    def _take_back(self, point: int) -> None:
        for other in self.roads.pop(point):
            self.roads[other].remove(point)
