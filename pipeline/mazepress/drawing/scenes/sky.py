"""Paints the band at the top of a scene: the sky, what is seen far away, and the edge of the ground."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.config.scene_spec import SkyLooks
from mazepress.drawing.pictures import Art
from mazepress.drawing.scenes.curves import chances, path_from, smooth_line
from mazepress.drawing.scenes.land import Land
from mazepress.drawing.scenes.planting import outline_bands
from mazepress.drawing.scenes.stage import SceneArt, Stage
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.colours import blend
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import BLACK, WHITE, Box, Colour, Figure, Mark
from mazepress.maze.dice import Dice

SWELL = 0.016
"""How far the ground rises above the horizon, as a share of the scene's measure."""
FAR_IN_BLACK = (0.79,)
TALLEST = 0.15


@frozen_by_identity
class SkyPainter:
    stage: Stage
    art: SceneArt
    looks: SkyLooks

    @property
    def _height(self) -> float:
        return min(self.stage.horizon - self.stage.frame.y, TALLEST * self.stage.measure)

    def behind(self, land: Land) -> list[Mark]:
        """All that the ground covers in part. What floats takes its place from the `land`."""
        frame, looks, dice = self.stage.frame, self.looks, self.stage.dice("sky")
        top = np.column_stack([np.linspace(frame.x, frame.right, 90), np.full(90, frame.y)])
        marks: list[Mark] = [self._down_to_the_horizon(top, looks.colour if self.art.in_colour else WHITE, None)]
        if looks.skyline != "none":
            far = blend(looks.skyline_colour, looks.colour, 0.5)
            for colour, rise in ((far, 0.66), (looks.skyline_colour, 0.42))[0 if self.art.in_colour else 1 :]:
                outline = self._skyline(rise * self._height, dice)
                paint, ink = (colour, None) if self.art.in_colour else (FAR_IN_BLACK, BLACK)
                marks.append(self._down_to_the_horizon(outline, paint, ink))
        return [*marks, *self._floating(land, dice)]

    def edge_of_the_ground(self) -> list[Mark]:
        stage, turf = self.stage, self.looks.turf
        marks: list[Mark] = [
            self._down_to_the_horizon(self._ground_line, self.art.tint(self.art.scene.ground.colour), None, 2)
        ]
        line = smooth_line(self._ground_line[::4])
        if turf:
            below = self._ground_line[::-1] + np.array([0, 0.014 * stage.measure])
            below[::2, 1] += 0.008 * stage.measure
            strip = np.vstack([self._ground_line, below])
            return [
                *marks,
                Figure(
                    path_from("M" + "L" * (len(strip) - 1) + "Z", strip), self.art.tint(turf, 0.12), BLACK, stage.line
                ),
            ]
        return [*marks, Figure(line, None, BLACK, stage.line, "butt")]

    def standing(self, land: Land, taken: list[Box]) -> list[Mark]:
        """Small and far away, wherever the nearer pictures in `taken` leave a gap."""
        pictures, stage = self.art.available(self.looks.standing), self.stage
        dice, marks = stage.dice("horizon"), []
        x = stage.frame.x + 0.06 * stage.measure
        while pictures and x < stage.frame.right - 0.06 * stage.measure:
            art, (share, gap) = pictures[dice.roll() % len(pictures)], chances(dice, 2).tolist()
            size = round((0.062 if share < 0.5 else 0.078) * stage.measure, 1)
            floor = float(np.interp(x, *self._ground_line.T)) + 0.008 * stage.measure
            square = art.standing_at(x, floor, size)
            if self._is_free(land, art, square) and not any(map(art.inked(square).inset(0.15 * size).overlaps, taken)):
                marks.append(art.draw(square, line=stage.line))
            x += size * art.extent[0] * (0.75 + 2.6 * gap**3)
        return marks

    @cached_property
    def _ground_line(self) -> Floats:
        frame, dice = self.stage.frame, self.stage.dice("swell")
        count = max(4, round(6 * frame.width / self.stage.measure))
        swell = SWELL * self.stage.measure * (1.6 if self.looks.turf else 1)
        ys = self.stage.horizon - chances(dice, count, 0.1, 1) * swell
        (points,) = polygons_of(smooth_line(np.column_stack([np.linspace(frame.x, frame.right, count), ys])))
        xs = np.linspace(frame.x, frame.right, 4 * count * 5 + 1)
        return np.column_stack([xs, np.interp(xs, *points.T)])

    def _skyline(self, rise: float, dice: Dice) -> Floats:
        frame, measure, base = self.stage.frame, self.stage.measure, self.stage.horizon
        pitch = {"hills": 0.17, "mountains": 0.085, "roofs": 0.045, "forest": 0.018, "waves": 0.05}[self.looks.skyline]
        count = max(3, round(frame.width / (pitch * measure)))
        xs, heights = np.linspace(frame.x, frame.right, count + 1), chances(dice, count + 1, 0.55, 1)
        is_low = np.arange(count + 1) % 2 == dice.roll() % 2
        match self.looks.skyline:
            case "roofs":
                return np.column_stack([xs.repeat(2)[1:-1], base - rise * (1.6 * heights[:-1] - 0.5).repeat(2)])
            case "mountains":
                xs[1:-1] += chances(dice, count - 1, -0.3, 0.3) * pitch * measure
                return np.column_stack([xs, base - rise * np.where(is_low, heights - 0.4, 1.15 * heights)])
            case "forest":
                return np.column_stack([xs, base - rise * np.where(is_low, 0.5, heights + 0.15)])
            case "waves":
                ys = base - rise * np.where(is_low, 0.7, 1)
            case _:
                ys = base - rise * np.where(is_low, heights - 0.6, 1.5 * heights)
        return polygons_of(smooth_line(np.column_stack([xs, ys])))[0]

    def _floating(self, land: Land, dice: Dice) -> Iterator[Mark]:
        pictures, stage = self.art.available(self.looks.floating), self.stage
        order = dice.shuffled(len(pictures)).tolist()
        for place, number in enumerate(order):
            art, (along, up) = pictures[number], chances(dice, 2).tolist()
            size = round(min(0.11 * stage.measure, 0.5 * self._height / art.extent[1]), 1)
            x = stage.frame.x + stage.frame.width * (0.08 + 0.84 * (place + 0.2 + 0.6 * along) / len(order))
            square = Box.around(x, stage.horizon - self._height * (0.63 + 0.04 * up), size, size)
            if self._is_free(land, art, square):
                land.take_boxes([art.inked(square).inset(0.06 * size)])
                yield art.draw(square, line=stage.line)

    def _is_free(self, land: Land, art: Art, square: Box) -> bool:
        return bool(land.holds(np.tile(square.centre, 2) + outline_bands(art) * square.width).all())

    def _down_to_the_horizon(self, top: Floats, colour: Colour, ink: Colour | None, beyond: float = 1) -> Figure:
        frame, bottom = self.stage.frame, self.stage.horizon + beyond
        sides = [
            np.column_stack([np.full(12, x), np.linspace(y, bottom, 12)])
            for x, y in ((frame.right, top[-1, 1]), (frame.x, top[0, 1]))
        ]
        points = self.stage.within_the_frame(np.vstack([top, sides[0], sides[1][::-1]]))
        return Figure(path_from("M" + "L" * (len(points) - 1) + "Z", points), colour, ink, self.stage.line)
