"""Works the solver as a person would. Cells are found on the maze's own picture, by the positions in its JSON file."""

import math
from itertools import pairwise

import numpy as np

from browser.fingers import Fingers

ARROWS = {"ArrowRight": (1, 0), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0), "ArrowUp": (0, -1)}
WALLS_ON_SCREEN = """() => {
  const walls = document.querySelector("#paper > svg > g"), { x, y, width, height } = walls.getBBox();
  const { a: scale, e: left, f: top } = walls.getScreenCTM();
  return [[left + x * scale, top + y * scale], [width * scale, height * scale]];
}"""
DOT_ON_SCREEN = """() => {
  const { x, y, width } = document.querySelector(".tip").getBoundingClientRect();
  return [x + width / 2, y + width / 2];
}"""


class Solving:
    def __init__(self, page, data):
        self.page, self.data, self.route = page, data, data["solution"]

    @property
    def centres(self):
        corner, size = np.array(self.page.evaluate(WALLS_ON_SCREEN))
        return corner + size * self.data["cells"]

    @property
    def cell(self):
        """Where the dot is."""
        # Both at once, since the stage may be scrolling.
        corner, size, dot = np.array(self.page.evaluate(f"[...({WALLS_ON_SCREEN})(), ({DOT_ON_SCREEN})()]"))
        gaps = np.hypot(*(corner + size * self.data["cells"] - dot).T)
        assert gaps.min() < 4
        return gaps.argmin()

    @property
    def progress(self):
        return self.page.inner_text("#progress")

    def drag(self, cells):
        first, *others = self.centres[cells]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def tap(self, cells):
        """The dot is on the first already."""
        for point in self.centres[cells[1:]]:
            self.page.mouse.click(*point)

    def swipe(self, points):
        Fingers(self.page).stroke(points)

    def steer(self, cells):
        """As a person would: the arrow that points nearest, and if the page asks, the one to that side."""
        centres = self.centres
        for cell, goal in pairwise(cells):
            ahead = centres[goal] - centres[cell]
            best, second, *_ = sorted(ARROWS, key=lambda key: -np.dot(ARROWS[key], ahead))
            self.page.keyboard.press(best)
            if "More than one way" in (progress := self.progress):
                is_straight_on = np.dot(ARROWS[second], ahead) < 0.2 * math.hypot(*ahead)
                self.page.keyboard.press(best if "middle" in progress and is_straight_on else second)
