"""A wide view of a scene: a road comes from the horizon, and the cast stands large where it ends."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.memory import remembered
from mazepress.drawing.landscapes.clearings import clearing_figures
from mazepress.drawing.landscapes.open_stage import OpenStage
from mazepress.drawing.pictures import LEFT, NEITHER, RIGHT, Art
from mazepress.drawing.scenes.backdrop import FRAME_LINE
from mazepress.drawing.scenes.curves import blob, smooth_loop
from mazepress.drawing.scenes.ground import GroundPainter
from mazepress.drawing.scenes.land import Land
from mazepress.drawing.scenes.planting import Planter, Tier, outline_bands
from mazepress.drawing.scenes.sky import SkyPainter
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import BLACK, WHITE, Box, Figure, Mark
from mazepress.graphics.simple_forms import rounded_rectangle

NEARNESS = 1.45
SKY_UNDER_THE_WORDS, SKY_OVER_A_BURROW = 0.3, 0.1
"""As shares of the height that the cast has."""
STARS = ((0.27, 0.925, 0.44), (0.74, 0.94, 0.41))
"""For the two in front: how far across and down their feet are, and their size against the room that they have."""
FRIEND = (0.5, 0.27)
"""For the third, who comes down the road: how far down, and its size."""
LANDMARK, FLOATING = 0.4, 0.125
TIERS = (
    Tier((0.165, 0.14, 0.12, 0.1, 0.085), 40, 0.3),
    Tier((0.08, 0.066), 30, 0.42),
    Tier((0.05, 0.04), 36, 0.62),
)
"""For the large, the medium and the small scenery."""
ROAD_POINTS = 60


class Standing(NamedTuple):
    art: Art
    square: Box
    facing: int = NEITHER

    @property
    def foot(self) -> float:
        return self.art.inked(self.square).bottom

    def boxes(self) -> list[Box]:
        bands = np.tile(self.square.centre, 2) + outline_bands(self.art) * self.square.width
        return [Box(left, top, right - left, bottom - top) for left, top, right, bottom in bands.tolist()]


@frozen_by_identity
class Vista:
    art: SceneArt
    frame: Box
    room: Box
    """The part of the frame where the cast stands."""
    cast: Sequence[Art]
    """Up to three are shown."""
    panels: Sequence[Box]
    """What the words will cover."""
    seed: str

    @remembered
    def marks(self) -> list[Mark]:
        stage, art, scenery = self.stage, self.art, self.art.scene.scenery
        ground, land = GroundPainter(stage, art), Land(self.frame.inset(2 * stage.line), stage.measure)
        outline = rounded_rectangle(self.frame, stage.corner)
        flat: list[Mark] = [Figure(outline, art.tint(art.scene.ground.colour)), *ground.patches(stage.horizon)]
        land.take_boxes([*(box.inset(-2 * stage.line) for box in self.panels), *self._taken_by_the_cast()])
        landmarks = list(self._landmarks())
        land.take_boxes([box.inset(0.12 * box.width, 0) for one in landmarks for box in one.boxes()[:-1]])
        flat += self._sky(land)
        land.take_along(self._road[1], self._unit * 0.04)
        land.take_boxes([self._glade.inset(0.07 * self._glade.width, 0.12 * self._glade.height)])

        planter = Planter(land, stage.measure, stage.horizon, stage.dice("scenery"))
        for pictures, tier in zip((scenery.large, scenery.medium, scenery.small), TIERS, strict=True):
            planter.plant(art.available(pictures), tier)
        flat += [*ground.textures(planter), *clearing_figures(stage, art, [self._road[0], self._glade_outline()])]
        standing = [*landmarks, *(Standing(*plant) for plant in planter.plants), *self._characters]
        return [
            *flat,
            Figure(outline, None, BLACK, FRAME_LINE * stage.line),
            *(mark for one in sorted(standing, key=lambda one: one.foot) for mark in self._drawn(one)),
        ]

    def in_the_corners(self) -> Iterator[Mark]:
        """What floats in the sky lies over the first panel's upper corners, short of its words."""
        sky, size = self.art.scene.sky, FLOATING * self.stage.plain_measure
        within = self.frame.inset(0.58 * size)
        for art, x in zip(self.art.available(sky.floating) if sky else [], (within.right, within.x), strict=False):
            yield art.draw(Box.around(x, within.y, size, size), line=self.stage.line)

    @cached_property
    def stage(self) -> OpenStage:
        sky = self.art.scene.sky
        below = SKY_OVER_A_BURROW if sky and sky.turf else SKY_UNDER_THE_WORDS
        height = self.room.y + below * self.room.height - self.frame.y if sky else 0
        return OpenStage.filling(self.frame, height / self.frame.height, self.seed, NEARNESS)

    @property
    def _unit(self) -> float:
        """The length that the cast is sized by."""
        return min(self.room.width, 1.3 * self.room.height)

    def _at(self, across: float, down: float) -> tuple[float, float]:
        """The cast keeps together in the middle of a wide room."""
        width = min(self.room.width, 1.15 * self._unit)
        return self.room.centre[0] + (across - 0.5) * width, self.room.y + down * self.room.height

    @cached_property
    def _characters(self) -> list[Standing]:
        places = STARS if len(self.cast) > 1 else [(0.5, *STARS[0][1:])]
        stars = [
            Standing(art, art.standing_at(*self._at(across, down), size * self._unit), facing)
            for art, (across, down, size), facing in zip(self.cast, places, (RIGHT, LEFT), strict=False)
        ]
        if len(self.cast) <= len(STARS):
            return stars
        # The friend stands behind the lower of the two, and only where all of it shows.
        side = max(range(len(stars)), key=lambda place: stars[place].art.inked(stars[place].square).y)
        art, (down, size) = self.cast[len(STARS)], FRIEND
        friend = Standing(
            art, art.standing_at(*self._at((0.33, 0.68)[side], down), size * self._unit), (RIGHT, LEFT)[side]
        )
        hiding = [*self.panels, *(box for star in stars for box in star.boxes())]
        is_hidden = any(box.overlaps(other) for box in friend.boxes()[:-1] for other in hiding)
        return stars if is_hidden else [*stars, friend]

    def _taken_by_the_cast(self) -> list[Box]:
        """Scenery may peep out from behind them."""
        return [
            box.inset(min(0.3 * box.width, 0.03 * self._unit), 0) for one in self._characters for box in one.boxes()
        ]

    def _landmarks(self) -> Iterator[Standing]:
        """One stands far away on each side, unless the cast's heads are in the way."""
        top = max(self.stage.horizon, self.room.y + SKY_UNDER_THE_WORDS * self.room.height)
        floor = top + 0.09 * self.room.height
        hiding = [*self.panels, *(box for one in self._characters for box in one.boxes())]
        sides = [-1, 1]
        for art in self.art.available(self.art.scene.scenery.landmarks):
            tallest = min(LANDMARK * self._unit, (floor - self.room.y - 0.01 * self._unit) / art.extent[1])
            for size, side in ((share * tallest, side) for share in (1, 0.85, 0.7) for side in sides):
                reach = self.room.width / 2 - size * art.extent[0] / 2 - 0.015 * self._unit
                one = Standing(art, art.standing_at(self.room.centre[0] + side * reach, floor, size))
                if not any(box.overlaps(other) for box in one.boxes()[:-2] for other in hiding):
                    sides.remove(side)
                    yield one
                    break

    def _sky(self, land: Land) -> list[Mark]:
        stage, looks = self.stage, self.art.scene.sky
        if not looks:
            return []
        painter = SkyPainter(stage, self.art, looks)
        crowded = Land(self.frame, stage.measure)
        crowded.take_boxes([self.frame])  # so that the painter leaves the floating pictures to `in_the_corners`
        marks = [*painter.behind(crowded), *painter.edge_of_the_ground()]
        if looks.turf:
            marks += painter.standing(land, [])
            land.take_boxes([self.frame._replace(height=stage.horizon - self.frame.y + 0.012 * stage.measure)])
        return marks

    @cached_property
    def _glade(self) -> Box:
        (left, top), (right, bottom) = self._at(0.03, 0.7), self._at(0.97, 0.99)
        return Box(left, top, right - left, bottom - top)

    def _glade_outline(self) -> Floats:
        radii = [0.55 * side for side in self._glade[2:]]
        return polygons_of(smooth_loop(blob(np.array(self._glade.centre), radii, self.stage.dice("glade"), 0.08, 10)))[
            0
        ]

    @cached_property
    def _road(self) -> tuple[Floats, Floats]:
        """Its outline, and points all over it. It widens as it comes nearer."""
        along = np.linspace(0, 1, ROAD_POINTS)
        has_a_horizon = self.stage.horizon > self.frame.y
        top = self.stage.horizon if has_a_horizon else self.panels[0].centre[1]
        friend = self._characters[len(STARS) :]
        side = -1 if friend and friend[0].square.centre[0] < self.room.centre[0] else 1
        ys = top + (self._glade.centre[1] - top) * along**1.5
        xs = self.room.centre[0] - side * self._unit * (0.06 + 0.16 * along) * np.sin(7.2 * along + 0.3).round(6)
        half = self._unit * (0.012 + 0.15 * along**1.3)
        outline = np.vstack([np.column_stack([xs - half, ys]), np.column_stack([xs + half, ys])[::-1]])
        return outline, np.concatenate([np.column_stack([xs + share * half, ys]) for share in (-0.7, 0, 0.7)])

    def _drawn(self, one: Standing) -> list[Mark]:
        """A picture that is not one of our own may be see-through or on white, so in the cast it gets a card."""
        is_cast = one.art in self.cast
        line = self.stage.line * (1.5 if is_cast else 1)
        card = rounded_rectangle(one.art.inked(one.square).inset(-0.04 * one.square.width), 0.06 * one.square.width)
        behind = [Figure(card, WHITE, BLACK, line)] if is_cast and not one.art.cartoon else []
        return [*behind, one.art.draw(one.square, one.facing, line)]
