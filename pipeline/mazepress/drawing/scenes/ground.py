"""Paints what lies flat in a scene: the ground, its patches, plots such as ponds, and what is strewn over it."""

from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.scenes.curves import blob, chances, dots, path_from, smooth_loop, stamped, strokes, ways_round
from mazepress.drawing.scenes.planting import Planter
from mazepress.drawing.scenes.road_paint import RIPPLE, SPARKLE
from mazepress.drawing.scenes.stage import SceneArt, Stage
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.colours import blend
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import BLACK, WHITE, Colour, Figure
from mazepress.maze.dice import Dice

PLOT_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "pond": ((0.45, 0.76, 0.93), (0.85, 0.95, 1.0)),
    "ice": ((0.66, 0.86, 0.97), (1.0, 1.0, 1.0)),
    "lava": ((0.95, 0.36, 0.2), (1.0, 0.8, 0.3)),
    "field": ((0.76, 0.55, 0.33), (0.36, 0.66, 0.3)),
    "flowerbed": ((0.62, 0.44, 0.29), (1.0, 0.62, 0.77)),
}
"""Each one's own, and that of its details."""
PETALS: tuple[Colour, ...] = ((1.0, 1.0, 1.0), (1.0, 0.62, 0.77), (1.0, 0.86, 0.35))
FLOWER_MIDDLE: Colour = (0.96, 0.55, 0.16)
LEAST_PLOT, MOST_PLOT = 0.04, 0.085
TEXTURE, TEXTURES_APART = 0.0085, 0.026
"""The radius of a small mark, and the distance between two, as shares of the scene's measure."""
TUFT = [(-0.25, 0.6), (-0.8, -0.35), (0, 0.6), (0, -0.75), (0.25, 0.6), (0.8, -0.35)]
ROOT = [(-0.7, -0.7), (0.5, -0.5), (-0.5, 0.3), (0.5, 0.85), (0, -0.1), (0.3, -0.1), (0.6, 0.1), (0.9, -0.1)]
LEAF = [(-0.8, 0.6), (-0.8, -0.3), (0, -0.8), (0.8, -0.6), (0.8, 0.3), (0, 0.8), (-0.8, 0.6)]
PEBBLE = [(-0.85, 0.3), (-0.9, -0.7), (0.6, -0.9), (0.85, 0.2), (0.8, 0.7), (-0.7, 0.75), (-0.85, 0.3)]


@frozen_by_identity
class GroundPainter:
    stage: Stage
    art: SceneArt

    def patches(self, top: float) -> Iterator[Figure]:
        """They lie below `top`."""
        looks, dice = self.art.scene.ground, self.stage.dice("patches")
        frame, measure = self.stage.frame, self.stage.measure
        colours = [self.art.tint(colour) for colour in looks.patch_colours]
        if looks.patches == "layers":
            xs = np.linspace(frame.x, frame.right, 9)
            for number, share in enumerate(np.linspace(0, 1, 7)[1:-1].tolist()):
                ys = top + share * (frame.bottom - top) + chances(dice, len(xs), -0.035, 0.035) * measure
                beyond = [(frame.right + measure, ys[-1]), (frame.right + measure, frame.bottom + measure)]
                beyond += [(frame.x - measure, frame.bottom + measure), (frame.x - measure, ys[0])]
                yield self._clipped(np.vstack([np.column_stack([xs, ys]), beyond]), colours[number % len(colours)], top)
        elif looks.patches == "blobs":
            for number in range(round(7 * frame.width * frame.height / measure**2)):
                x, y, size = chances(dice, 3).tolist()
                centre = np.array([frame.x + x * frame.width, top + y * (frame.bottom - top)])
                outline = blob(centre, [(0.17 + 0.16 * size) * measure, (0.11 + 0.1 * size) * measure], dice, 0.4, 9)
                yield self._clipped(outline, colours[number % len(colours)], top)

    def plots(self, planter: Planter) -> Iterator[Figure]:
        names, dice, measure = self.art.scene.ground.plots, self.stage.dice("plots"), self.stage.measure
        first = dice.roll()
        for number in range(min(len(names), 3)):
            if found := planter.open_place(LEAST_PLOT * measure, MOST_PLOT * measure):
                yield from self._plot(names[(first + number) % len(names)], *found, dice)

    def textures(self, planter: Planter) -> Iterator[Figure]:
        names, dice, measure = self.art.scene.ground.textures, self.stage.dice("textures"), self.stage.measure
        if not names or TEXTURE * measure < 2 * THINNEST_LINE_PT:
            return
        places = planter.bare_places(TEXTURE * measure, TEXTURES_APART * measure)
        sorts = dice.rolls(len(places)) % len(names)
        for name in dict.fromkeys(names):
            own = places[np.array(names)[sorts] == name]
            if len(own):
                yield from self._texture(name, own, chances(dice, len(own), 0.7, 1) * TEXTURE * measure)

    def _clipped(self, outline: Floats, colour: Colour, top: float) -> Figure:
        (points,) = polygons_of(smooth_loop(outline))
        points = self.stage.within_the_frame(np.maximum(points, (-np.inf, top)))
        return Figure(path_from("M" + "L" * (len(points) - 1) + "Z", points), colour)

    def _plot(self, name: str, centre: Floats, radius: float, dice: Dice) -> Iterator[Figure]:
        line, ground = self.stage.line, self.art.scene.ground.colour
        own, detail = PLOT_COLOURS.get(name, (blend(ground, WHITE, 0.25), blend(ground, BLACK, 0.25)))
        if not self.art.in_colour:
            # A crater with a white floor would look like a clearing.
            own, detail = ((0.72,), (0.5,)) if name == "crater" else ((0.6,), WHITE)
        outline = blob(centre, [1.02 * radius, 0.78 * radius], dice, 0.05 if name in ("field", "crater") else 0.2)
        yield Figure(smooth_loop(outline), own, BLACK, line)
        rows = np.array(
            [(x, y) for y in (-0.34, 0, 0.34) for x in np.arange(-0.6, 0.61, 0.24) if abs(x) + abs(y) < 0.8]
        )
        match name:
            case "pond" | "lava":
                places = centre + radius * np.array([(-0.32, -0.2), (0.3, -0.02), (-0.1, 0.26)])
                yield Figure(stamped("MCC", RIPPLE, places, np.full(3, 0.2 * radius)), None, detail, 1.2 * line)
            case "ice":
                starts = centre + radius * np.array([(-0.45, 0.1), (-0.2, 0.25), (0.2, 0.15)])
                yield Figure(strokes(starts, starts + np.array([0.25, -0.32]) * radius), None, detail, 1.6 * line)
            case "crater":
                yield Figure(smooth_loop(centre + (outline - centre) * (0.72, 0.6)), detail, BLACK, line)
            case "field":
                yield Figure(
                    stamped("ML" * 3, TUFT, centre + rows * radius, np.full(len(rows), 0.11 * radius)),
                    None,
                    detail,
                    1.4 * line,
                )
            case "flowerbed":
                yield from self._flowers(centre + rows * radius, 0.115 * radius)

    def _texture(self, name: str, places: Floats, sizes: Floats) -> Iterator[Figure]:
        ground, line = self.art.scene.ground.colour, max(THINNEST_LINE_PT, 0.9 * self.stage.line)
        dark = blend(ground, (0.05, 0.12, 0.1), 0.36) if self.art.in_colour else (0.42,)
        light = blend(ground, WHITE, 0.62) if self.art.in_colour else WHITE
        match name:
            case "tufts":
                yield Figure(stamped("ML" * 3, TUFT, places, sizes), None, dark, line)
            case "roots":
                yield Figure(stamped("MCMC", ROOT, places, sizes), None, dark, line)
            case "waves":
                yield Figure(stamped("MCC", RIPPLE, places, sizes), None, light, line)
            case "leaves":
                yield Figure(
                    stamped("MCCZ", LEAF, places, sizes), blend(dark, self.art.tint(ground), 0.35)[: len(dark)]
                )
            case "pebbles":
                yield Figure(stamped("MCCZ", PEBBLE, places, 0.9 * sizes), light, dark, line)
            case "stars":
                yield Figure(stamped("MLLLLLLLZ", SPARKLE, places, sizes), PETALS[2] if self.art.in_colour else WHITE)
            case "dots":
                yield Figure(dots(places), None, light, max(line, 0.5 * float(sizes[0])))
            case "bubbles":
                ring = [tuple(way) for way in ways_round(10).tolist()]
                yield Figure(
                    stamped("M" + "L" * 9 + "Z", ring, places, 0.7 * sizes**2 / sizes.max()), None, light, line
                )
            case "flowers":
                yield from self._flowers(places, float(sizes.max()) * 0.85)

    def _flowers(self, places: Floats, radius: float) -> Iterator[Figure]:
        for number, colour in enumerate(PETALS if self.art.in_colour else [WHITE]):
            if len(own := places[number :: len(PETALS) if self.art.in_colour else 1]):
                petals = (own[:, None] + ways_round(5, 0.05) * 0.6 * radius).reshape(-1, 2)
                yield Figure(dots(petals), None, colour, max(THINNEST_LINE_PT, 0.8 * radius))
        yield Figure(
            dots(places), None, FLOWER_MIDDLE if self.art.in_colour else BLACK, max(THINNEST_LINE_PT, 0.6 * radius)
        )
