"""Paints a scene's roads: the verges, the roads themselves, what is drawn on them, and the bridges."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mazepress.base.arrays import Flags, Floats
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.drawing.scenes.curves import (
    at_even_steps,
    chances,
    dots,
    joined,
    smooth_line,
    stamped,
    strokes,
    ways_round,
)
from mazepress.drawing.scenes.roadway import DECK, Bridge, Roadway
from mazepress.drawing.scenes.stage import SceneArt, Stage
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.colours import blend
from mazepress.graphics.marks import BLACK, WHITE, Colour, Figure, Mark, Path, Tagged
from mazepress.graphics.simple_forms import circle
from mazepress.maze.vectors import across, lengths, unit

SURFACE_IN_BLACK, SHADOW_IN_BLACK, RAIL_IN_BLACK = (0.74,), (0.66,), (0.45,)
VERGE = {"none": 0, "bank": 0.26, "kerb": 0.2, "hedge": 0.36, "stones": 0.24, "wall": 0.26, "glow": 0.36}
"""How far each reaches beyond the road's edge, in road widths."""
WIDEST_ROAD_FOR_A_VERGE = 0.05
"""As a share of the scene's measure. Beside a wider road, a verge grows no further."""
RAIL, THINNEST_RAIL = 0.2, 3.2
NARROWEST_VERGE, NARROWEST_SURFACE = 4.5, 11
"""Points. A narrower hedge or wall would be all outline, and is drawn as a bank. A narrower road is left plain."""
SPARKLE = [(0, -1), (0.22, -0.22), (1, 0), (0.22, 0.22), (0, 1), (-0.22, 0.22), (-1, 0), (-0.22, -0.22)]
RIPPLE = [(-1, 0.1), (-0.6, -0.45), (-0.35, -0.35), (0, 0), (0.35, 0.35), (0.6, 0.45), (1, -0.1)]


def edge_of(road: float) -> float:
    """The width of the line along each side of a road that is this wide. It is heavier than any drawing's lines."""
    return max(THINNEST_LINE_PT, min(0.11 * road, 1.3 + 0.03 * road))


def stroked(roadway: Roadway, beyond: float, colour: Colour) -> list[Figure]:
    """All roads and clearings in one colour, `beyond` wider on each side than the roads are."""
    stage = roadway.stage
    clearings = joined(circle(x, y, radius + beyond) for x, y, radius in stage.clearings.tolist())
    return [Figure(roadway.path, None, colour, stage.road + 2 * beyond), Figure(clearings, colour)]


def bridge_figures(bridge: Bridge, road: float, floor: Colour, edge: Colour, rail: Colour | None) -> list[Figure]:
    """The deck, and a rail on each side that cuts off the road beneath. With no `rail`, each is a plain line."""
    line, deck = edge_of(road), bridge.deck
    width = max(RAIL * road, min(THINNEST_RAIL, 0.26 * road), 1.5 * line) if rail else line
    sideways = across(unit(np.gradient(deck, axis=0)))
    # The ends of the rails turn outward, as they do on a map.
    reach = (road + width + (line if rail else 0)) / 2 + np.array([0.16, 0.03, 0, 0, 0, 0.03, 0.16])[:, None] * road
    sides = [deck + side * sideways * reach for side in (-1, 1)]
    rails = joined(map(smooth_line, sides))
    # The floor is the longer, so that no seam shows where its edges end.
    edges = Figure(smooth_line(deck[1:-1]), None, edge, road + 2 * line, "butt")
    figures = [edges, Figure(smooth_line(deck), None, floor, road, "butt")]
    if not rail:
        return [*figures, Figure(rails, None, edge, line)]
    posts = dots(np.concatenate([side[[0, -1]] for side in sides]))
    outline = min(line, max(THINNEST_LINE_PT, 0.6 * line))
    return [
        *figures,
        Figure(rails, None, edge, width + line),
        Figure(rails, None, rail, max(THINNEST_LINE_PT, width + line - 2 * outline)),
        Figure(posts, None, edge, 1.35 * width + line),
        Figure(posts, None, rail, 1.35 * width + line - 2 * outline),
    ]


@frozen_by_identity
class RoadPainter:
    roadway: Roadway
    art: SceneArt

    @property
    def stage(self) -> Stage:
        return self.roadway.stage

    @property
    def floor(self) -> Colour:
        return self.art.scene.road.colour if self.art.in_colour else WHITE

    @property
    def ink(self) -> Colour:
        return self.art.scene.road.edge if self.art.in_colour else BLACK

    @property
    def verge_width(self) -> float:
        return VERGE[self.art.scene.road.verge] * min(self.stage.road, WIDEST_ROAD_FOR_A_VERGE * self.stage.measure)

    def verges(self) -> list[Figure]:
        looks, width, edge = self.art.scene.road, self.verge_width, edge_of(self.stage.road)
        colour, line = self.art.tint(looks.verge_colour, darker=0.1), max(THINNEST_LINE_PT, 0.8 * self.stage.line)
        match "bank" if looks.verge in ("stones", "hedge", "wall") and width < NARROWEST_VERGE else looks.verge:
            case "bank":
                return stroked(self.roadway, edge + width, colour)
            case "glow":
                faint = self.art.tint(blend(looks.verge_colour, self.art.scene.ground.colour, 0.6))
                bright = self.art.tint(looks.verge_colour)
                return [*stroked(self.roadway, edge + width, faint), *stroked(self.roadway, edge + width / 2, bright)]
            case "kerb":
                colour = self.art.tint(looks.verge_colour)
                return [
                    *stroked(self.roadway, edge + width, self.ink),
                    *stroked(self.roadway, edge + width - line, colour),
                ]
            case "wall":
                places, ways = self._beside_the_roads(0, 1.7 * width)
                joints = strokes(places, places + ways * (width - line / 2))
                band = [
                    *stroked(self.roadway, edge + width, self.ink),
                    *stroked(self.roadway, edge + width - line, colour),
                ]
                return [*band, Figure(joints, None, self.ink, line, "butt")]
            case "hedge" | "stones":
                return list(self._bumps(colour, line, are_apart=looks.verge == "stones"))
        return []

    def roads(self, has_marks: bool, is_to_be_traced: bool) -> list[Mark]:
        """A road that has a puzzle's letters or signs on it is left plain, so that they can be read."""
        marks: list[Mark] = [
            *stroked(self.roadway, edge_of(self.stage.road), self.ink),
            *stroked(self.roadway, 0, self.floor),
        ]
        is_plain = is_to_be_traced or has_marks or self.stage.road < NARROWEST_SURFACE
        surface = [] if is_plain else [figure for figure in self._surface() if figure.path.verbs]
        marks += [Tagged("Decoration", on_it) for on_it in [[*surface, *self._shadows()]] if on_it]
        rail = self.art.scene.road.bridge if self.art.in_colour else RAIL_IN_BLACK
        for bridge in self.roadway.bridges:
            marks += bridge_figures(bridge, self.stage.road, self.floor, self.ink, rail)
            marks += [] if is_to_be_traced else [Tagged("Decoration", [self._planks(bridge)])]
        return marks

    @property
    def _surface_colour(self) -> Colour:
        return self.art.scene.road.surface_colour if self.art.in_colour else SURFACE_IN_BLACK

    def _surface(self) -> Iterator[Figure]:
        road, colour, dice = self.stage.road, self._surface_colour, self.stage.dice("surface")
        thin = max(THINNEST_LINE_PT, 0.06 * road)
        surface = self.art.scene.road.surface
        # In black ink, paving would make the road as grey as the ground.
        match "pebbles" if surface == "flagstones" and not self.art.in_colour else surface:
            case "dashes":
                places, ways = self._on_the_roads(0.8 * road, from_forks=0.45)
                yield Figure(
                    strokes(places - ways * 0.19 * road, places + ways * 0.19 * road), None, colour, 1.5 * thin
                )
            case "rails":
                places, ways = self._on_the_roads(0.36 * road, from_forks=0)
                sleepers = strokes(places - across(ways) * 0.33 * road, places + across(ways) * 0.33 * road)
                yield Figure(sleepers, None, colour, 0.13 * road, "butt")
                yield Figure(
                    self._parallels(0.19 * road, from_forks=0), None, blend(colour, BLACK, 0.3)[: len(colour)], thin
                )
            case "tracks":
                yield Figure(
                    self._parallels(0.17 * road, from_forks=0.6),
                    None,
                    colour,
                    (1.6 if self.art.in_colour else 1) * thin,
                )
            case "flagstones":
                places, ways = self._on_the_roads(0.42 * road, from_forks=0.3)
                places = places + across(ways) * (np.arange(len(places)) % 2 - 0.5)[:, None] * 0.36 * road
                half = ways * chances(dice, len(places), 0.05, 0.13)[:, None] * road
                yield Figure(strokes(places - half, places + half), None, colour, 0.22 * road)
            case "pebbles":
                for step, size in ((1.3, 0.13), (0.7, 0.07)):
                    yield Figure(dots(self._strewn(step * road, 0.33 * road)), None, colour, max(size * road, 1))
            case "ripples":
                places = self._strewn(1.05 * road, 0.14 * road)
                yield Figure(stamped("MCC", RIPPLE, places, np.full(len(places), 0.24 * road)), None, colour, thin)
            case "sparkles":
                places = self._strewn(1.1 * road, 0.24 * road)
                yield Figure(stamped("MLLLLLLLZ", SPARKLE, places, chances(dice, len(places), 0.1, 0.2) * road), colour)

    def _shadows(self) -> list[Figure]:
        """A bridge darkens the road beneath it, which tells a child that the road goes on."""
        road = self.stage.road
        colour = blend(self.floor, self.ink, 0.3) if self.art.in_colour else SHADOW_IN_BLACK
        return [Figure(smooth_line(one.beneath), None, colour, 0.97 * road, "butt") for one in self.roadway.bridges]

    def _planks(self, bridge: Bridge) -> Figure:
        road = self.stage.road
        places, ways = at_even_steps(bridge.deck, DECK * road / 4)
        colour = blend(self.floor, self.art.scene.road.bridge, 0.36) if self.art.in_colour else SURFACE_IN_BLACK
        width = 0.2 if self.art.in_colour else 0.09
        planks = strokes(places - across(ways) * road / 2, places + across(ways) * road / 2)
        return Figure(planks, None, colour, max(THINNEST_LINE_PT, width * road), "butt")

    def _bumps(self, colour: Colour, line: float, are_apart: bool) -> Iterator[Figure]:
        """Discs of two sizes along both sides. A hedge has one outline around them all, and each stone its own."""
        width, dice = self.verge_width, self.stage.dice("verge")
        places, _ = self._beside_the_roads((0.3 if are_apart else 0.18) * width, (1.5 if are_apart else 1.15) * width)
        is_large = chances(dice, len(places)) < 0.5
        both = [(dots(places[is_large]), 1.64 * width), (dots(places[~is_large]), 1.3 * width)]
        for layers in [[one] for one in both] if are_apart else [both]:
            yield from (Figure(path, None, self.ink, size) for path, size in layers if path.verbs)
            yield from (
                Figure(path, None, colour, max(THINNEST_LINE_PT, size - 2 * line))
                for path, size in layers
                if path.verbs
            )

    def _beside_the_roads(self, gap: float, step: float) -> tuple[Floats, Floats]:
        """Points `gap` outside the edges of all roads and clearings, and the way outward at each."""
        road, found = self.stage.road, []
        beyond = edge_of(road) + gap
        for line in self.roadway.stretches:
            outward = across(unit(np.gradient(line, axis=0)))
            tip = np.array([unit(line[-1] - line[-2])])
            end = unit(np.vstack([outward[-1] + tip, tip, tip - outward[-1]]))
            ways = np.vstack([outward, end, -outward[::-1]])
            around = np.vstack([line, np.repeat(line[-1:], 3, axis=0), line[::-1]]) + ways * (road / 2 + beyond)
            places, ahead = at_even_steps(around, step)
            found.append((places, across(ahead)))
        for x, y, radius in self.stage.clearings.tolist():
            ways = ways_round(max(8, round(6.28 * (radius + beyond) / step)))
            found.append((ways * (radius + beyond) + (x, y), ways))
        return np.concatenate([places for places, _ in found]), np.concatenate([ways for _, ways in found])

    @cached_property
    def _bare(self) -> Floats:
        """Discs in which the road's surface is left plain."""
        obstacles = np.column_stack([self.roadway.obstacles, np.full(len(self.roadway.obstacles), self.stage.road)])
        return np.vstack([self.stage.clearings + np.array([0, 0, 0.15 * self.stage.road]), obstacles])

    def _is_free(self, places: Floats, from_forks: float) -> Flags:
        forks = self.roadway.forks
        discs = np.vstack([self._bare, np.column_stack([forks, np.full(len(forks), from_forks * self.stage.road)])])
        return np.asarray((lengths(places[:, None] - discs[:, :2]) > discs[:, 2]).all(axis=1))

    def _on_the_roads(self, step: float, from_forks: float) -> tuple[Floats, Floats]:
        found = [at_even_steps(line, step) for line in self.roadway.stretches]
        places, ways = (np.concatenate(part) for part in zip(*found, strict=True))
        is_free = self._is_free(places, from_forks)
        return places[is_free], ways[is_free]

    def _strewn(self, step: float, spread: float) -> Floats:
        places, ways = self._on_the_roads(step, from_forks=0)
        aside = chances(self.stage.dice(f"strewn {step:.1f}"), len(places), -spread, spread)
        return np.asarray(places + across(ways) * aside[:, None])

    def _parallels(self, gap: float, from_forks: float) -> Path:
        paths = []
        for line in self.roadway.stretches:
            places, ways = at_even_steps(line, 0.5 * self.stage.road)
            places, ways = np.vstack([line[:1], places, line[-1:]]), np.vstack([ways[:1], ways, ways[-1:]])
            is_free = self._is_free(places, from_forks)
            for run in np.split(np.arange(len(places)), np.flatnonzero(np.diff(is_free)) + 1):
                if len(run) > 1 and is_free[run[0]]:
                    paths += [smooth_line(places[run] + across(ways[run]) * side * gap) for side in (-1, 1)]
        return joined(paths)
