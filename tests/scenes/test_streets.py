"""The rows and columns that a town's roads may take."""

import numpy as np

from mazepress.maze.dice import Dice
from mazepress.maze.scenes.composition import JOURNEYS, RoadPlan
from mazepress.maze.scenes.network import GOAL, GOAL_MOUTH, START, START_MOUTH, network_of


def test_no_street_crosses_the_road_from_a_clearing():
    """The two would look like a crossroads, and open a way that the maze does not have."""
    for seed in range(200):
        network = network_of(RoadPlan(tuple(JOURNEYS), has_streets=True), 20, 14, Dice(str(seed)))
        x, y = network.points[np.unique(network.pairs)].T
        for road in ([START, START_MOUTH], [GOAL, GOAL_MOUTH]):
            (left, level), (right, _) = sorted(network.points[road].tolist())
            assert not ((y == level) & (left < x) & (x < right)).any(), seed
