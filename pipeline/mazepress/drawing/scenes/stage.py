"""A scene's roads as they lie on the page, and what all the parts of its drawing share."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.config.scene_spec import Scene
from mazepress.drawing.pictures import Art
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.colours import as_rgb
from mazepress.graphics.marks import Box, Colour
from mazepress.maze.dice import Dice
from mazepress.maze.scenes.composition import measure_of
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.notation.pictures import PictureChoice

LINE = 0.002
"""The weight of every drawing's lines, as a share of the scene's measure."""
CORNER = 0.035
USUAL_ROAD, MOST_ZOOM = 0.037, 1.5
DARKEST_GROUND, LIGHTEST_GROUND = 0.68, 0.79
"""In black ink. The roads then stand out, and a press can still hold the tint."""


@frozen_by_identity
class SceneArt:
    """A scene with its pictures loaded."""

    scene: Scene
    pictures: Mapping[PictureChoice, Art]
    """Less those that could be taken for this maze's character or goal."""
    in_colour: bool

    def available(self, choices: tuple[PictureChoice, ...]) -> list[Art]:
        return [self.pictures[choice] for choice in choices if choice in self.pictures]

    def tint(self, colour: Colour, darker: float = 0) -> Colour:
        """A colour of the ground, or the grey that stands for it. `darker` applies to the grey alone."""
        if self.in_colour:
            return colour
        lightness = float(np.dot(as_rgb(colour), (0.3, 0.59, 0.11)))
        return (round(min(LIGHTEST_GROUND, max(DARKEST_GROUND, 0.56 + 0.32 * lightness)) - darker, 2),)


@frozen_by_identity
class Stage:
    roads: RoadMap
    box: Box
    """Where the road map lies. It may be stretched a little, which only widens the ground between its roads."""
    frame: Box
    """What the ground fills. It holds the box."""
    seed: str

    @cached_property
    def pitch(self) -> float:
        return min(self.box.width / self.roads.width, self.box.height / self.roads.height)

    @cached_property
    def measure(self) -> float:
        """The length that the scenery is sized by."""
        return measure_of(self.roads.width, self.roads.height) * self.pitch

    @property
    def road(self) -> float:
        """Its clear width."""
        return self.roads.road * self.pitch

    @property
    def zoom(self) -> float:
        """Wide roads are for young children, who want fewer and larger things around them."""
        return float(np.clip((self.road / self.measure / USUAL_ROAD) ** 0.5, 1, MOST_ZOOM).round(1))

    @property
    def line(self) -> float:
        return max(THINNEST_LINE_PT, round(LINE * self.measure, 2))

    @property
    def corner(self) -> float:
        return CORNER * self.measure if self.frame == self.box else 0

    @property
    def horizon(self) -> float:
        return self.box.y + self.roads.horizon * self.box.height / self.roads.height

    @cached_property
    def lines(self) -> Floats:
        return self.to_page(self.roads.lines)

    @cached_property
    def clearings(self) -> Floats:
        """A row of x, y and radius for the start's and for the goal's."""
        centres = self.to_page(self.roads.centres[list(self.roads.ends)])
        return np.column_stack([centres, np.array(self.roads.clearings) * self.pitch])

    def to_page(self, points: Floats) -> Floats:
        return np.asarray(points / (self.roads.width, self.roads.height) * self.box[2:] + self.box[:2])

    def dice(self, purpose: str) -> Dice:
        """Each part has dice of its own, so that a change to one moves nothing in another."""
        return Dice(f"{self.seed}|{purpose}")

    def within_the_frame(self, points: Floats) -> Floats:
        """Moves each point that lies outside the frame onto its rounded edge."""
        core = self.frame.inset(self.corner)
        nearest = points.clip(core[:2], (core.right, core.bottom))
        away = points - nearest
        return np.asarray(nearest + away * np.minimum(1, self.corner / (np.hypot(*away.T) + 1e-9))[:, None])
