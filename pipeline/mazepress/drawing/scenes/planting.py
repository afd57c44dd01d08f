"""Fills free ground with pictures, from the largest to the smallest. Like ones stand together, as in a wood."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.drawing.pictures import Art
from mazepress.drawing.scenes.curves import chances
from mazepress.drawing.scenes.land import Land
from mazepress.graphics.filling import polygons_of
from mazepress.graphics.marks import Box, Mark
from mazepress.maze.dice import Dice

PLACES = 9000
"""Tried in a scene of the usual proportions."""
BANDS = 6
"""A picture's outline is taken as this many boxes, one above the other."""
GROVES, IN_ITS_GROVE = 9, 0.55
"""The ground is divided into groves. So large a share of the pictures in one are of its own sort."""
MOST_OF_ONE_SORT = 1.35
"""Against the mean. Otherwise the narrowest picture would fill every strip."""
IN_LINE = 0.6
"""Pictures that share so much of the narrower one's width may not touch, or one would seem to stand on top."""
SMALLEST = 15
"""Points. Any smaller, and lines that a press can print would clog the drawing."""


class Tier(NamedTuple):
    """Pictures of one size."""

    sizes: tuple[float, ...]
    """To try in turn, as shares of the scene's measure."""
    most: int
    """In a scene of the usual proportions."""
    elbow: float
    """The share of its own size that a picture keeps free of others. Below a half, it may overlap them."""
    into_the_sky: float = 0
    """How far it may rise above the horizon, as a share of the scene's measure."""

    def scaled(self, zoom: float, plenty: float = 1) -> "Tier":
        sizes, most = tuple(size * zoom for size in self.sizes), round(self.most * plenty / zoom**2)
        return self._replace(sizes=sizes, most=most, elbow=self.elbow / plenty**0.5)


LANDMARKS = Tier((0.235, 0.205, 0.18, 0.155, 0.135), 2, 0.5, 1)
LARGE = Tier((0.135, 0.115, 0.098, 0.082), 30, 0.38, 0.055)
MEDIUM = Tier((0.078, 0.066, 0.055), 40, 0.5)
SMALL = Tier((0.046, 0.038, 0.031), 46, 0.7)


class Plant(NamedTuple):
    art: Art
    square: Box

    @property
    def foot(self) -> float:
        return self.art.inked(self.square).bottom


class Planter:
    def __init__(self, land: Land, measure: float, horizon: float, dice: Dice) -> None:
        """Nothing may have its foot above the `horizon`, and only a landmark may hide much of the sky."""
        self._land, self._measure, self._horizon, self._dice = land, measure, horizon, dice
        box = land.within
        self._plenty = box.width * box.height / (1.19 * measure**2)
        count = round(PLACES * min(self._plenty, 3))
        places = np.column_stack([chances(dice, count, box.x, box.right), chances(dice, count, box.y, box.bottom)])
        self._places = places[land.room_at(places) > 0.004 * measure].round(2)
        self._columns = np.ascontiguousarray(self._places.T)
        self._room = land.room_at(self._places)
        self._elbow_room = np.full(len(self._places), np.inf)
        across, down = self._columns[:, None] - self._columns[:, :GROVES, None]
        self._groves = (across * across + down * down).argmin(axis=0) if across.size else np.zeros(0, int)
        self.plants: list[Plant] = []
        self._middles, self._halves = np.zeros((0, 2)), np.zeros((0, 2))

    def plant_each_once(self, pictures: Sequence[Art], tier: Tier) -> None:
        """Each gets the most open place that is left."""
        for art in pictures:
            for size in (share * self._measure for share in tier.sizes):
                free = np.flatnonzero((self._elbow_room > tier.elbow * size) & (self._room > 0.2 * size))
                if len(free := free[self._fits(art, size, free, tier.into_the_sky * self._measure)]):
                    self._plant(art, size, int(free[self._room[free].argmax()]), tier.elbow)
                    break

    def plant(self, pictures: Sequence[Art], tier: Tier) -> None:
        if not pictures:
            return
        count, wanted = len(self._places), len(self.plants) + round(tier.most * self._plenty)
        of_groves = self._dice.rolls(GROVES)[self._groves]
        sorts = np.where(chances(self._dice, count) < IN_ITS_GROVE, of_groves, self._dice.rolls(count)) % len(pictures)
        counts, sizes = [0] * len(pictures), (share * self._measure for share in tier.sizes)
        for step, size in enumerate(size for size in sizes if size >= SMALLEST):
            fits = (self._elbow_room > tier.elbow * size) & (self._room > 0.12 * size)
            for sort, art in enumerate(pictures):
                own = np.flatnonzero(fits & (sorts == sort))
                fits[own] = self._fits(art, size, own, tier.into_the_sky * self._measure)
            # Each size leaves some of the tier's number to the smaller ones, which reach the narrower places.
            quota = len(self.plants) + -(-(wanted - len(self.plants)) // (1 + (step < len(tier.sizes) - 1)))
            for place in np.flatnonzero(fits).tolist():
                if len(self.plants) >= quota:
                    break
                has_had_its_share = counts[sorts[place]] > 2 + MOST_OF_ONE_SORT * sum(counts) / len(counts)
                if has_had_its_share or self._elbow_room[place] <= tier.elbow * size:
                    continue
                if not self._would_be_stacked(pictures[sorts[place]], size, place):
                    self._plant(pictures[sorts[place]], size, place, tier.elbow)
                    counts[sorts[place]] += 1

    def open_place(self, least: float, most: float) -> tuple[Floats, float] | None:
        """Takes the middle and the radius of the largest free disc on the ground, if that is large enough."""
        room = np.minimum(np.minimum(self._room, self._elbow_room), self._places[:, 1] - self._horizon)
        if not len(room) or room[best := int(room.argmax())] < least:
            return None
        radius = min(most, float(room[best]))
        self._keep_clear(best, 0.8 * radius)
        return self._places[best], radius

    def bare_places(self, radius: float, apart: float) -> Floats:
        """Takes places for small marks, all over what is still bare."""
        is_bare = (np.minimum(self._room, self._elbow_room) > radius) & (
            self._places[:, 1] > self._horizon + 2 * radius
        )
        chosen = []
        for place in np.flatnonzero(is_bare).tolist():
            if self._elbow_room[place] > radius:
                chosen.append(place)
                self._keep_clear(place, apart - radius)
        return np.asarray(self._places[chosen])

    def marks(self, line: float) -> list[Mark]:
        """What stands farther down the page is nearer, and covers the rest."""
        return [plant.art.draw(plant.square, line=line) for plant in sorted(self.plants, key=lambda one: one.foot)]

    def _fits(self, art: Art, size: float, places: "np.ndarray", into_the_sky: float) -> "np.ndarray":
        centres = self._places[places]
        boxes = np.tile(centres, 2)[:, None] + outline_bands(art) * size
        stands = centres[:, 1] + art.extent[1] * size / 2 > self._horizon + 0.012 * self._measure
        stands &= centres[:, 1] - art.extent[1] * size / 2 > self._horizon - into_the_sky
        return np.asarray(self._land.holds(boxes).all(axis=1) & stands)

    def _would_be_stacked(self, art: Art, size: float, place: int) -> bool:
        half = np.array(art.extent) * size / 2
        across, down = (self._halves + half - np.abs(self._middles - self._places[place])).T
        narrower = 2 * np.minimum(self._halves[:, 0], half[0])
        return bool(((across > IN_LINE * narrower) & (down > 0)).any())

    def _plant(self, art: Art, size: float, place: int, elbow: float) -> None:
        x, y = self._places[place].tolist()
        self.plants.append(Plant(art, Box.around(x, y, size, size)))
        self._middles = np.vstack([self._middles, (x, y)])
        self._halves = np.vstack([self._halves, np.array(art.extent) * size / 2])
        self._keep_clear(place, max(0.36, min(elbow, 0.5)) * size * (art.extent[0] + art.extent[1]) / 2)

    def _keep_clear(self, place: int, radius: float) -> None:
        x, y = self._columns - self._columns[:, place : place + 1]
        np.minimum(self._elbow_room, np.sqrt(x * x + y * y) - radius, out=self._elbow_room)


@lru_cache(maxsize=1024)
def outline_bands(art: Art) -> Floats:
    """Boxes that cover a picture of size 1 around its middle: rows of left, top, right and bottom."""
    width, height = art.extent
    edges = np.linspace(-height / 2, height / 2, BANDS + 1)
    bands = np.column_stack([np.full(BANDS, -width / 2), edges[:-1], np.full(BANDS, width / 2), edges[1:]])
    if not art.cartoon:
        return bands
    bands[:, [0, 2]] = 0
    shares = np.linspace(0, 1, 5)[:, None, None]
    polygons, tubes = zip(
        *((polygon, part.tube) for part in art.cartoon.parts for polygon in polygons_of(part.path)), strict=True
    )
    before = np.concatenate([part for polygon in polygons for part in (polygon[-1:], polygon[:-1])])
    x, y = (np.concatenate(polygons) * (1 - shares) + before * shares - 0.5).reshape(-1, 2).T
    reach = np.tile(np.repeat(tubes, list(map(len, polygons))), len(shares)) / 2
    for edge in (y - reach, y + reach):
        band = np.searchsorted(edges[1:-1], edge.round(6))
        np.minimum.at(bands[:, 0], band, x - reach)
        np.maximum.at(bands[:, 2], band, x + reach)
    return np.asarray(bands.round(4))
