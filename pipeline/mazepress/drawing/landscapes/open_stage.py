"""A stage with no maze on it, on which the scenes' own painters can work."""

import numpy as np

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.scenes.stage import CORNER, LINE, Stage
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.marks import Box
from mazepress.maze.scenes.composition import measure_of
from mazepress.maze.scenes.road_map import RoadMap


@frozen_by_identity
class OpenStage(Stage):
    """Seen from nearer, all is larger. Its lines and its corners stay those of a puzzle of the same size."""

    nearness: float = 1

    @classmethod
    def filling(cls, box: Box, sky: float, seed: str, nearness: float = 1) -> "OpenStage":
        """`sky` is its share of the box's height."""
        no_pairs = np.zeros((0, 2), np.int32)
        roads = RoadMap(*box[2:], sky * box.height, 0, (0, 0), (0, 0), no_pairs, np.zeros((0, 2, 2)), 0, no_pairs)
        return cls(roads, box, box, seed, nearness=nearness)

    @property
    def plain_measure(self) -> float:
        return measure_of(*self.box[2:])

    @property
    def measure(self) -> float:
        return self.nearness * self.plain_measure

    @property
    def line(self) -> float:
        return max(THINNEST_LINE_PT, round(LINE * self.plain_measure, 2))

    @property
    def corner(self) -> float:
        return CORNER * self.plain_measure if self.frame == self.box else 0
