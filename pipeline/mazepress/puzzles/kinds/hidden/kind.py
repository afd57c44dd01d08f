"""`hidden`: shading the route paints a picture, which the walls do not give away.

The idea is Okamoto and Uehara's, "How to make a picturesque maze" (2009).
"""

import math
from collections.abc import Iterator
from dataclasses import field, replace
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np

from mazepress.base.arrays import Flags
from mazepress.errors import Invalid
from mazepress.errors.remedies import Advice, Remedy, Words, removing, setting
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.graphics.filling import grown, shrunk
from mazepress.maze.dice import Dice
from mazepress.maze.doors import doors_of
from mazepress.maze.ends import ACROSS, Ends
from mazepress.maze.graph import in_pairs
from mazepress.maze.grid import Grid, Size, size_in_words
from mazepress.maze.grids import make_grid
from mazepress.maze.maze import Maze, graph_of
from mazepress.maze.measures import longest_run
from mazepress.maze.shapes.cutting import cells_under
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.maze.wrong_turns import grow_wrong_turns
from mazepress.notation import types
from mazepress.notation.keys import Key, ValueType
from mazepress.notation.nodes import Node
from mazepress.notation.pictures import PICTURE
from mazepress.notation.shapes import NAME_FIELD, SHAPE, SHAPE_BY_KEYS, Shape, TextShape, named_shape, options_in_words
from mazepress.puzzles.kind import ON_PLAIN_SQUARES, Contents, Kind, Materials, PrintArea
from mazepress.puzzles.kinds.hidden.camouflage import DEAD_END, STRAIGHT, camouflaged, texture_gap
from mazepress.puzzles.kinds.hidden.painting_route import inflated, thin_route, with_wrong_turns
from mazepress.puzzles.recipe import Recipe
from mazepress.puzzles.replay import Making, Replay
from mazepress.units import MM

MARGIN = 2
LEAST_PICTURE_CELLS, USUAL_PICTURE_CELLS = 60, 620
FINER_THAN_A_SHAPE = 1.7
"""A route needs limbs of two cells or more."""
SCALES_BY_LEVEL = (0.7, 0.8, 0.9, 1.1, 1.35)
MOST_PADDING = 1.6
"""The grid takes the page's proportions, but grows no more than this beyond its picture."""
CELL_FOR_A_WORD = 2.8 * MM
"""A long word gets finer cells only as far as the route needs them."""
STEPS_BETWEEN_TURNS = 110
ROUTES, TRIES = 4, 6

LIKENESS, LEAST_LIKENESS = 0.85, 0.75
"""The cells of both route and picture, over those of either. Below the second the picture is lost."""
SURE_LIKENESS = 0.8
"""A size at which one trial route has this is sure to give a maze."""
NEXT_HEIGHT, LOWER_HEIGHTS, GREATER_HEIGHTS = 1.05, 4, 20
BLOB_RADIUS, LEAST_BLOB = 0.2, 0.67
"""Shares of a picture's longer side, and of its area."""
WITH_A_SIZE_OF_ITS_OWN: list[Words] = [
    "Set no ",
    removing("size"),
    ", so that it gets the cells it needs, or use a bolder picture or a shorter word.",
]
TEXTURE_GAPS = {DEAD_END: 0.03, STRAIGHT: 0.05}
DECISIONS_A_CELL, LONGEST_RUN = 0.018, 200

MAKING = Making(
    route="The route was laid so that it winds through all of a picture. Shading it in brings the picture out.",
    name="The rest",
    title="Hiding the picture",
    explanation="Wrong turns filled the rest, and their walls were then shuffled until they looked like the picture's. "
    "The replay opens the passages that were left after the shuffle.",
    caption="A passage opens around the route.",
)


@frozen_by_identity
class PictureCells:
    flags: Flags = field(repr=False)


def _named_secret(node: Node) -> Shape | None:
    return TextShape(node.scalar()) if NAME_FIELD in node.scalar() else named_shape(node)


SECRET = types.or_group(ValueType("shape", _named_secret, PICTURE.schema, SHAPE.choices), SHAPE_BY_KEYS)


@frozen
class Hidden(Kind):
    name = "hidden"
    summary = "Hidden picture: the route paints it"
    place_in_menu = 1
    key = Key(
        types.all_or_none(types.one_or_more(SECRET)),
        "A picture, or `{text: HI}`, that appears when the route is shaded.",
        label="What is hidden",
    )
    example = "heart"
    use_of_a_picture = "A hidden picture for the route to paint"
    replay = Replay(MAKING)
    labels: ClassVar = {"hidden": "Find the way, then shade every square on it. What do you see?"}
    allowed: ClassVar = {**ON_PLAIN_SQUARES, "ends": ("border", "top-to-bottom", "left-to-right")}
    reason = "lays its own route, from edge to edge of plain squares"
    most_side = 200
    cost = 60
    is_judged_by_tricks = False
    takes_a_name = shades_its_route = True

    picture: Silhouette | PictureCells
    called: str = ""
    """The word or the name of the picture, for messages."""
    is_a_name: bool = False

    @classmethod
    def in_words(cls, contents: Contents) -> dict[str, str]:
        return {cls.name: ", ".join(shape.name for shape in contents), **options_in_words(cls.name, contents)}

    @classmethod
    def of(cls, content: Shape, materials: Materials) -> Self:
        return cls(materials.silhouette(content), materials.personalised(content.name), NAME_FIELD in content.name)

    @property
    def follows_effort(self) -> bool:
        return False

    def at_usual_size(self, recipe: Recipe, space: PrintArea, level: int | None) -> Recipe:
        picture = self.picture
        assert isinstance(picture, Silhouette)
        height = _usual_height(picture) * (1 if level is None else SCALES_BY_LEVEL[level])
        cell = max(space.least_cell, CELL_FOR_A_WORD if picture.text_lines else 0)
        most_columns, most_rows = (math.floor(side / cell) for side in space[:2])
        fitting = min(most_rows - 2 * MARGIN, (most_columns - 2 * MARGIN) / picture.aspect)
        height = max(min(height, fitting), _least_height(picture))
        sizes = (_size_around(picture, one, space.aspect) for one in _heights_near(height, _least_height(picture)))
        usual = _size_around(picture, height, space.aspect)
        return replace(recipe, size=next((size for size in sizes if _can_be_painted(picture, size)), usual))

    def on_grid(self, grid: Grid) -> "Hidden":
        picture = self.picture
        if not isinstance(picture, Silhouette):
            return self
        columns, rows = (side - 2 * MARGIN for side in grid.size)
        if min(rows, columns / picture.aspect) < _least_height(picture) - 1:
            raise Invalid("maze-too-small", f'"{self.called}" would not show at this size. ', *self._remedies(picture))
        return replace(self, picture=_laid_on(grid, picture))

    def _remedies(self, picture: Silhouette) -> list[Words]:
        """No one size suits every name of a class."""
        least = _least_height(picture)
        sizes = (_size_around(picture, height, picture.aspect) for height in _heights_near(least, least))
        size = None if self.is_a_name else next((one for one in sizes if _can_be_painted(picture, one)), None)
        if not size:
            return WITH_A_SIZE_OF_ITS_OWN
        return ["Write ", setting("size", size_in_words(size)), ", or set no ", removing("size"), "."]

    def caution(self, maze: Maze) -> list[Words]:
        picture = self.picture
        if not (isinstance(picture, Silhouette) and picture.lines is not None and _is_a_blob(picture)):
            return []
        as_walls = Advice(
            f"`photo: {self.called}`", Remedy("Let the walls show it"), {self.name: None, "photo": self.called}
        )
        return [
            f'A route paints only an outline, and that of "{self.called}" may be too plain to recognise. '
            "Choose a picture with limbs or points, such as ",
            setting(self.name, "rabbit"),
            ", or let the walls show this one, with ",
            as_walls,
            ".",
        ]

    def make(self, recipe: Recipe, seed: str) -> Maze:
        assert isinstance(self.picture, PictureCells)
        grid, picture, near_misses = recipe.grid, self.picture.flags, {}
        axis = ACROSS.get(recipe.ends, _tighter_axis(grid, picture))
        for attempt in range(TRIES):
            dice = Dice(f"{seed}|{attempt}")
            if not (laid := _best_route(grid, picture, axis, dice)):
                continue
            maze = _around(*laid, grid, picture, recipe.ends, axis, dice)
            if not (shortfall := _shortfall(maze, picture)):
                return maze
            near_misses[shortfall] = maze
        if not near_misses:
            raise Invalid(
                "maze-too-small",
                f'At {size_in_words(grid.size)} no route could paint "{self.called}": its parts are too thin, or too '
                "scattered. ",
                *WITH_A_SIZE_OF_ITS_OWN,
            )
        return near_misses[min(near_misses)]


def _usual_height(picture: Silhouette) -> float:
    if picture.text_lines:
        return max(picture.least_height, min(2 * picture.least_height, _height_for(picture, USUAL_PICTURE_CELLS)))
    return max(FINER_THAN_A_SHAPE * picture.least_height, _height_for(picture, USUAL_PICTURE_CELLS))


def _least_height(picture: Silhouette) -> float:
    return max((0.7 if picture.text_lines else 1) * picture.least_height, _height_for(picture, LEAST_PICTURE_CELLS))


def _height_for(picture: Silhouette, cells: float) -> float:
    return math.sqrt(cells / picture.ink.mean() / picture.aspect)


def _heights_near(height: float, least: float) -> Iterator[float]:
    """Strokes fall on the cells better at some sizes than at others. Lower ones come first, as they fit the page."""
    lower = (height * NEXT_HEIGHT**-step for step in range(LOWER_HEIGHTS))
    yield from (one for one in lower if one >= least)
    yield from (height * NEXT_HEIGHT**step for step in range(1, GREATER_HEIGHTS))


def _size_around(picture: Silhouette, height: float, aspect: float) -> Size:
    columns, rows = height * picture.aspect + 2 * MARGIN, height + 2 * MARGIN
    padded = min(rows * aspect, MOST_PADDING * columns), min(columns / aspect, MOST_PADDING * rows)
    return round(max(columns, padded[0])), round(max(rows, padded[1]))


@lru_cache(maxsize=256)
def _can_be_painted(picture: Silhouette, size: Size) -> bool:
    if max(size) > Hidden.most_side:
        return False
    grid = make_grid("square", size, None)
    cells = _laid_on(grid, picture).flags
    laid = _best_route(grid, cells, _tighter_axis(grid, cells), Dice("trial"))
    return laid is not None and _likeness(laid[0], cells) >= SURE_LIKENESS


@lru_cache(maxsize=64)
def _laid_on(grid: Grid, picture: Silhouette) -> PictureCells:
    return PictureCells(cells_under(picture.ink, grid, MARGIN))


@lru_cache(maxsize=64)
def _is_a_blob(picture: Silhouette) -> bool:
    """Whether little is lost by rounding off its points, and little is gained by filling in its bays."""
    coarse = picture.ink[::8, ::8]
    reach = round(BLOB_RADIUS * max(coarse.shape))
    ink = np.pad(coarse, reach + 2)
    return bool(grown(shrunk(ink, reach), reach).sum() >= LEAST_BLOB * shrunk(grown(ink, reach), reach).sum())


def _tighter_axis(grid: Grid, picture: Flags) -> int:
    """Along which the route has the shorter way from the edge to the picture."""
    spare = grid.size - np.ptp(grid.centres[picture], axis=0)
    return 0 if spare[0] < spare[1] else 1


def _likeness(route: list[int], picture: Flags) -> float:
    both = int(picture[route].sum())
    return both / (len(route) + int(picture.sum()) - both)


def _best_route(grid: Grid, picture: Flags, axis: int, dice: Dice) -> tuple[list[int], list[list[int]]] | None:
    """With the wrong turns that were cut out of it."""
    columns, found = grid.size[0], []
    for _ in range(ROUTES):
        if thin := thin_route(grid, picture, axis, dice):
            full = inflated(thin, picture, columns, dice)
            cut = with_wrong_turns(full, columns, STEPS_BETWEEN_TURNS)
            # A thin picture cannot spare the cells, and has forks enough along its outline.
            found.append(cut if _likeness(cut[0], picture) >= LIKENESS else (full, []))
            if _likeness(found[-1][0], picture) >= LIKENESS:
                break
    best = max(found, key=lambda laid: _likeness(laid[0], picture), default=None)
    return best if best and _likeness(best[0], picture) >= LEAST_LIKENESS else None


def _around(
    route: list[int], turns: list[list[int]], grid: Grid, picture: Flags, ends_kind: str, axis: int, dice: Dice
) -> Maze:
    lanes = {cell: [after] for turn in turns for cell, after in pairwise(turn)}
    passages = in_pairs(grow_wrong_turns(graph_of(grid), route, grid.centres, dice, lanes))
    doors = tuple(doors_of(grid, axis).wall_of(end) for end in (route[0], route[-1]))
    ends = Ends(ends_kind, route[0], route[-1], doors)
    maze = Maze.solved(grid, Hidden.name, None, camouflaged(grid, passages, route, picture, dice), ends)
    return Hidden.solved(maze, data={"hidden": np.flatnonzero(picture).tolist()})


def _shortfall(maze: Maze, picture: Flags) -> float:
    """By how much it misses the figures above, in all."""
    gaps = np.abs(texture_gap(maze.grid, maze.passages, picture))
    excesses = [
        10 * (LIKENESS - _likeness(maze.solution, picture)),
        *(gaps[form] / most - 1 for form, most in TEXTURE_GAPS.items()),
        1 - maze.decisions / len(maze.route) / DECISIONS_A_CELL,
        longest_run(maze.route, maze.passages) / LONGEST_RUN - 1,
    ]
    return float(sum(max(0, excess) for excess in excesses))
