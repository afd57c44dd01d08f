"""`photo`: the walls are heavy where a photograph is dark, and run along its lines.

The method follows Xu and Kaplan, "Image-guided maze construction" (2007).
"""

import math
import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, ClassVar, Self

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints, Pixels
from mazepress.errors.remedies import Words, removing
from mazepress.frozen import frozen
from mazepress.graphics.greys import Photograph, blurred, resampled
from mazepress.limits import PHOTO_CELL
from mazepress.maze.algorithms.kruskal import join_in_order
from mazepress.maze.dice import ROLL_RANGE, Dice
from mazepress.maze.distances import quickest_distances
from mazepress.maze.ends import choose_ends
from mazepress.maze.flowing.ground import box_ground
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.graph import in_pairs
from mazepress.maze.grid import Grid
from mazepress.maze.grids import GRIDS
from mazepress.maze.maze import HEAVIEST_TONE, Items, Maze
from mazepress.notation import types
from mazepress.notation.keys import Key
from mazepress.notation.photographs import PHOTOGRAPH, photograph_in_words
from mazepress.notation.pictures import InputFile, PictureChoice
from mazepress.puzzles.kind import ON_PLAIN_SQUARES, Contents, Kind, Materials, PrintArea
from mazepress.puzzles.recipe import Recipe
from mazepress.puzzles.replay import Making, Replay
from mazepress.units import MM

CELLS_BY_LEVEL = (5.5 * MM, 4.5 * MM, 3.5 * MM, PHOTO_CELL, 2.5 * MM)
FLOWING_CELL = 1.3
"""Against a square one. Its openings are narrower, and would leave too little room for heavy walls."""
LEAST_BOLDNESS, FINE_DETAIL = 0.45, 3
"""A picture reads if this share of its contrast lies in forms that outlast a blur of so many half cells."""
FEWEST_CELLS, FEWEST_CELLS_FOR_A_FACE = 100, 1900
WITH_ITS_OWN_CELLS = (
    removing("difficulty", "size", "ages").worded("set no `difficulty` or `size`").labelled("Show the picture finely")
)
SHARPENING, SHARPENING_REACH = 0.7, 4
STRETCH = (5, 92)
"""The percentiles of lightness that become black and white."""
LEAST_RANGE = 0.15
GRAIN_REACH = 1.5
"""Reaches are in cells."""
LIGHTEST_WALL = 0.17
"""Against the heaviest, at the usual cell."""
CORRECTIONS, CORRECTION = 2, 0.8
LIGHTEST_RIM = 4
SIDE_FOR_THE_JUDGE = 480
"""Pixels: enough for each wall of a full page, and few enough to send to every worker."""
DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
VALUE_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
MAKING = Making(
    name="Carve",
    title="Kruskal's method, led by a photograph",
    explanation="The walls are taken in a random order, but those that lie along the photograph's lines tend to come "
    "last, and so to stay. One comes down only if no way joins its two sides yet. On the page, thicker walls make the "
    "dark parts.",
    caption="No way joined these two cells, so the wall between them comes down.",
)


@frozen
class Photo(Kind):
    name = "photo"
    summary = "Photograph: the walls show it"
    place_in_menu = 4
    key = Key(
        types.all_or_none(types.one_or_more(PHOTOGRAPH)),
        "A photograph for the walls to show, or `{file, crop}` for a part of one.",
        label="The photograph. A close-up works best",
    )
    example = "panda"
    use_of_a_picture = "A photograph for the walls to show"
    replay = Replay(MAKING)
    allowed: ClassVar = {**ON_PLAIN_SQUARES, "grid": ("square", "contour"), "style": ("lines",), "wall": ()}
    reason = "sets its own walls, on plain squares or contour lines"
    most_side = 1_000
    cost = 8
    is_judged_by_tricks = False
    path_between_tones = 1.2 * MM

    photograph: Photograph
    own_file: str = ""
    """Its name, if the picture is the user's."""
    engraved_grid: Grid | None = None
    """It takes the place of a `contour` grid, and follows the photograph's edges."""
    is_free_to_size: bool = True

    @classmethod
    def in_words(cls, contents: Contents) -> dict[str, str]:
        return {cls.name: ", ".join(map(photograph_in_words, contents))}

    @classmethod
    def terms(cls, contents: Contents, materials: Materials) -> dict[str, Any]:
        return {"photographs": [_for_the_judge(materials.photograph(one).darkness) for one in dict.fromkeys(contents)]}

    @classmethod
    def of(cls, content: PictureChoice, materials: Materials) -> Self:
        own_file = photograph_in_words(content) if isinstance(content, InputFile) else ""
        return cls(materials.photograph(content), own_file, is_free_to_size=materials.is_free_to_size)

    @classmethod
    def solved(cls, walls: Maze, items: Items = (), data: Mapping[str, Any] | None = None) -> Maze:
        maze = super().solved(walls, items, data)
        if len(cls.tones(maze)) != len(maze.grid.walls):
            raise ValueError("a wall has no tone")
        return maze

    @classmethod
    def tones(cls, maze: Maze) -> Pixels:
        """They are stored as a hex digit for each wall."""
        return np.frombuffer(maze.data["tones"].encode().translate(DIGIT_VALUES), np.uint8)

    @classmethod
    def public_data(cls, maze: Maze) -> Mapping[str, Any]:
        return {}

    @property
    def follows_effort(self) -> bool:
        return False

    def at_usual_size(self, recipe: Recipe, space: PrintArea, level: int | None) -> Recipe:
        wanted = PHOTO_CELL if level is None else CELLS_BY_LEVEL[level]
        cell = max(wanted * (FLOWING_CELL if GRIDS[recipe.tiling].flows else 1), space.least_cell)
        aspect = self.photograph.aspect
        height = min(space.height, space.width / aspect) / cell - 0.5
        return recipe.with_height(max(height, math.sqrt(FEWEST_CELLS / aspect)), aspect)

    def on_grid(self, grid: Grid) -> "Photo":
        sampled = _sampled(self.photograph, *grid.size, keeps_its_range=grid.tiling.flows)
        if not (isinstance(tiling := grid.tiling, Flowing) and grid.packed):
            return Photo(sampled)
        from mazepress.maze.flowing.engraving import engraved

        tiling = replace(tiling, compose=partial(engraved, sampled.darkness))
        own = tiling.grid(box_ground(grid.size), grid.size, str(zlib.crc32(grid.packed)), lambda: grid)
        return Photo(sampled, engraved_grid=replace(own, tiling=grid.tiling))

    def caution(self, maze: Maze) -> list[Words]:
        darkness = _sampled(self.photograph, *maze.grid.size).darkness
        is_too_fine = self.own_file and blurred(darkness, FINE_DETAIL).var() < LEAST_BOLDNESS * darkness.var()
        fault = f"{self.own_file} may be hard to make out, because most of its detail is finer than the maze's cells. "
        if math.prod(maze.grid.size) >= FEWEST_CELLS_FOR_A_FACE:
            remedy = "Use `crop` to show its subject alone, or give the maze a larger page or `size`."
            return [fault, remedy] if is_too_fine else []
        if not is_too_fine:
            fault = f"With so few cells, {self.own_file or 'the picture'} shows only as patches of light and dark. "
        if self.is_free_to_size:
            return [fault, "Give the maze a page to itself, or a larger one."]
        return [fault, "For a likeness, ", WITH_ITS_OWN_CELLS, ". The maze is then harder."]

    def make(self, recipe: Recipe, seed: str) -> Maze:
        grid, darkness = self.engraved_grid or recipe.grid, self.photograph.darkness
        x, y = np.rint(2 * grid.gates(np.arange(len(grid.walls))).round(6)).astype(int).T
        keys = Dice(seed).rolls(len(grid.inner)) / ROLL_RANGE
        if not grid.tiling.flows:  # a flowing grid has a grain of its own
            lean = _grain(darkness)[y[grid.inner], x[grid.inner]] / 2
            keys += np.where(y[grid.inner] % 2 == 1, -lean, lean).round(6)
        passages = in_pairs(join_in_order(grid.cells, grid.sides[grid.inner[np.argsort(keys, kind="stable")]]))
        distances = quickest_distances(grid.cells, passages)
        maze = Maze.solved(grid, self.name, None, passages, choose_ends(recipe.ends, grid, distances), distances)
        if grid.tiling.flows:
            # Its walls are lighter than those of squares, so the middle tones are darkened to show.
            shade = darkness[y, x].round(6)
            tones = np.rint(shade * (1.6 - 0.6 * shade) * HEAVIEST_TONE).astype(np.uint8)
        else:
            tones = _tones(darkness, x, y, maze.standing(doors=()))
        tones[grid.outer] = tones[grid.outer].clip(min=LIGHTEST_RIM)
        return self.solved(maze, data={"tones": tones.tobytes().translate(VALUE_DIGITS).decode()})


def _for_the_judge(darkness: Floats) -> Floats:
    rows, columns = (math.ceil(side * min(1, SIDE_FOR_THE_JUDGE / max(darkness.shape))) for side in darkness.shape)
    return resampled(darkness, columns, rows).astype(np.float32)


@lru_cache(maxsize=16)
def _sampled(photograph: Photograph, columns: int, rows: int, keeps_its_range: bool = False) -> Photograph:
    """A pixel for each cell, wall and corner. A grid of other proportions takes the picture's middle."""
    darkness = photograph.darkness
    height, width = darkness.shape
    scale = min(width / columns, height / rows)
    left, top = round((width - columns * scale) / 2), round((height - rows * scale) / 2)
    middle = darkness[top : max(top + 1, height - top), left : max(left + 1, width - left)]
    return Photograph(_toned(resampled(middle, 2 * columns + 1, 2 * rows + 1), keeps_its_range))


def _toned(darkness: Floats, keeps_its_range: bool) -> Floats:
    """Sharpened, and stretched over all that the walls can show."""
    lightness = 1 - darkness - SHARPENING * (darkness - blurred(darkness, 2 * SHARPENING_REACH))
    if keeps_its_range:  # or the bright rim that sharpening leaves would turn a white ground grey
        lightness = lightness.clip(1 - darkness.max(), 1 - darkness.min())
    black, white = np.percentile(lightness, STRETCH)
    if white - black < LEAST_RANGE:  # a small subject on a plain ground
        black, white = lightness.min(), lightness.max()
    return np.asarray(((white - lightness) / max(white - black, 1e-6)).clip(0, 1))


def _grain(darkness: Floats) -> Floats:
    """From -1 where the picture's lines stand upright, to 1 where they lie level."""
    down, across = (blurred(np.square(slope), 2 * GRAIN_REACH) for slope in np.gradient(darkness))
    trace = down + across
    return np.asarray((down - across) / (trace + np.median(trace) / 2 + 1e-9))


def _tones(darkness: Floats, x: Ints, y: Ints, standing: Flags) -> Pixels:
    """Where a maze happens to have few walls, they must be heavier to give the same grey."""

    def grey(weights: Floats) -> Floats:
        ink = np.zeros_like(darkness)
        ink[y, x] = weights
        return blurred(ink, 1.5)

    def width(tones: Floats) -> Floats:
        return LIGHTEST_WALL + (1 - LIGHTEST_WALL) * tones

    tones = darkness[y, x]
    wanted, full = grey(width(tones) * standing.mean()), grey(np.full(len(x), standing.mean()))
    for _ in range(CORRECTIONS):
        tones = (tones + CORRECTION * ((wanted - grey(width(tones) * standing)) / full)[y, x]).clip(0, 1)
    return np.asarray(np.where(standing, np.rint(tones * HEAVIEST_TONE), 0).astype(np.uint8))
