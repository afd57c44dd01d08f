"""Solving a scene on the screen."""

import numpy as np
import pytest

from browser.fingers import Fingers
from browser.solving import DOT_ON_SCREEN, WALLS_ON_SCREEN, Solving
from support import build, write_config

SCENES = {
    "trail": {"scene": "meadow", "difficulty": "easy"},
    "streets": {"scene": "town", "difficulty": "easy"},
    "loop": {"trace": "loops", "scene": "snow"},
}
GROUND_ON_SCREEN = WALLS_ON_SCREEN.replace("#paper > svg > g", "#paper > svg > g > g > path")


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    return build(write_config(folder, sections=list(SCENES.values()), formats=["html", "json"]))


class OnRoads(Solving):
    def on_screen(self, points):
        corner, size = np.array(self.page.evaluate(GROUND_ON_SCREEN))
        return corner + size * points

    @property
    def centres(self):
        return self.on_screen(np.array(self.data["cells"]))

    @property
    def way(self):
        """Points along the middle of the roads, from the start to the finish."""
        roads = {tuple(pair): line for pair, line in zip(self.data["passages"], self.data["roads"], strict=True)}
        roads |= {pair[::-1]: line[::-1] for pair, line in roads.items()}
        steps = zip(self.route, self.route[1:], strict=False)
        return self.on_screen(np.array([point for step in steps for point in roads[step][4::4]]))


def solving(open_proof, scenes, name):
    number = list(SCENES).index(name) + 1
    page = open_proof(scenes, f"maze={number}&show=solving", size=(820, 1180), has_touch=True)
    return OnRoads(page, scenes.data(number))


@pytest.mark.parametrize("name", SCENES)
def test_a_finger_that_follows_the_road_solves_it(open_proof, scenes, name):
    maze = solving(open_proof, scenes, name)
    assert "Solved" not in maze.progress
    maze.swipe(maze.way)  # it begins on the road, and not on the dot
    assert "Solved" in maze.progress


@pytest.mark.parametrize("name", SCENES)
def test_a_finger_that_cuts_across_the_scenery_does_not(open_proof, scenes, name):
    maze = solving(open_proof, scenes, name)
    maze.swipe(np.linspace(*maze.centres[[maze.route[0], maze.route[-1]]], 30))
    assert "Solved" not in maze.progress


def test_on_a_traced_road_the_dot_stays_under_the_finger(open_proof, scenes):
    maze = solving(open_proof, scenes, "loop")
    fingers, way = Fingers(maze.page), maze.way[:-3]
    fingers.put(0, maze.centres[maze.route[0]])
    for point in [*way, *way[-2:-6:-1]]:
        fingers.move({0: point})
        maze.page.evaluate("new Promise(requestAnimationFrame)")  # moves reach the page with its next frame
        assert maze.page.evaluate(DOT_ON_SCREEN) == pytest.approx(point.tolist(), abs=4)


def test_taps_and_arrow_keys_solve_it_too(open_proof, scenes):
    maze = solving(open_proof, scenes, "streets")
    for solve in (maze.tap, maze.steer):
        assert "Solved" not in maze.progress
        solve(maze.route)
        assert "Solved" in maze.progress
        maze.page.get_by_role("button", name="Start again").click()
