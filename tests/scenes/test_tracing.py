"""A road to trace touches its clearings only at its two ends."""

import numpy as np
import pytest

from mazepress.maze.scenes.composition import RoadPlan
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.maze.scenes.tracing import FORMS, traced_scene


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("size", [(5, 10), (6, 7), (7, 6), (8, 5)], ids=str)
def test_no_bend_grazes_a_clearing(form, size):
    for seed in range(20):
        roads = traced_scene(form, SceneRecipe(RoadPlan(sky=0.125)), size, str(seed)).grid.roads
        line = roads.lines.reshape(-1, 2)
        for centre, radius in zip(line[[0, -1]], roads.clearings, strict=True):
            is_near = np.hypot(*(line - centre).T) < radius + roads.road / 2 + 0.19
            assert np.count_nonzero(np.diff(is_near)) == 1, seed


def test_a_bridge_shuts_off_a_road_that_passes_under_it_at_a_slant(make):
    """A wide page stretches a loop, so that it crosses itself at a shallow angle."""
    wide = {"page": "6x9in", "orientation": "landscape", "margin": "0.3in"}
    make(trace="loops", scene="snow", seed=7, answers="back", **wide).assert_proved()
