"""Works out a maze's algorithm, shape and size from its section's settings."""

from dataclasses import replace

from mazepress import limits
from mazepress.config.section_spec import EffortBand, Section
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.maze.ends import MEET
from mazepress.maze.grids import TILINGS
from mazepress.maze.rooms.spaces import FOR_WORDS, TO_MEET_IN
from mazepress.maze.scenes.composition import RoadPlan
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.levels import BY_RANK
from mazepress.selection.sizing import sized_for
from mazepress.selection.turns import Turn

WIDER_BETWEEN_PICTURES = 1.5
"""Large pictures above and below a maze leave it a space of other proportions."""
ROOM_FOR_A_NAME = (27, 11)
"""Columns and rows. A short name takes this many, and its corridors stay wide enough for a young child."""
FEWEST_CELLS_TO_DESIGN = 20
"""With fewer there is no room for a wrong turn."""
ILLEGIBLE = 0.32
"""Lettering below this share of its least height is a blot."""
ROUNDED_AWAY = 0.5
"""The part of a cell that a maze may lose when its size is rounded."""


@frozen
class SizeLimits:
    """The proportions that a maze is to have, and the most cells that its page could hold."""

    aspect: float
    most_cells: float

    @classmethod
    def on(cls, page: tuple[float, float], section: Section) -> "SizeLimits":
        """The aspect is 3:4, square or 4:3. The page is rounded so first, to make Letter, A4 and 6x9 agree."""
        layout = section.layout
        columns, rows = layout.columns_and_rows(page)
        aspect = _rounded_aspect(_rounded_aspect(page[0] / page[1]) * rows / columns)
        if section.usual_ends == "top-to-bottom":
            aspect *= WIDER_BETWEEN_PICTURES
        return cls(aspect, page[0] * page[1] / layout.capacity / limits.PUZZLE_CELL**2)

    def sized(self, recipe: Recipe, effort: float) -> Recipe:
        return sized_for(effort, recipe, self.aspect, self.most_cells)


NO_PAGE = SizeLimits(3 / 4, limits.SIDE**2)


def _rounded_aspect(aspect: float) -> float:
    if aspect < 0.86:
        return 3 / 4
    return 1 if aspect < 1.17 else 4 / 3


def recipe_for(
    section: Section, turn: Turn, kind: Kind, silhouette: Silhouette | None, level: int | None, along: float
) -> Recipe:
    """`along` is how far through a ramp of sizes, from 0 to 1. The size is empty where the difficulty picks it."""
    mazes = section.mazes
    size = tuple(round(first + (last - first) * along) for first, last in zip(*mazes.sizes or (), strict=True))
    if turn.has_roads:
        roads = SceneRecipe(turn.scene.layout if turn.scene else RoadPlan())
        return kind.adapted(Recipe(turn.grid, size, ends=turn.ends, scene=roads))
    algorithm, strategy = DESIGNED, mazes.strategy
    if turn.algorithm:
        algorithm = turn.algorithm
    elif level is not None and (mazes.sizes or silhouette):
        # A shape needs many cells to look like itself, so its easy levels need an easy texture too.
        algorithm, strategy = BY_RANK[level].texture
    algorithm = winding_algorithm(section) if algorithm == DESIGNED else algorithm
    recipe = kind.adapted(Recipe(turn.grid, (), algorithm, strategy, turn.ends, turn.weave, mazes.braid, silhouette))
    recipe = replace(recipe, room=FOR_WORDS if mazes.has_a_room else TO_MEET_IN if turn.ends == MEET else None)

    if mazes.sizes:
        if TILINGS[turn.grid].rings and len(size) > 1:  # a circle that takes turns with grids of this size
            size = TILINGS[turn.grid].size_near(*size)
        recipe = replace(recipe, size=size)
        if recipe.algorithm == DESIGNED and recipe.cells < FEWEST_CELLS_TO_DESIGN:
            recipe = replace(recipe, algorithm="backtracker")
        return _holding_its_room(_shaped_within(recipe, section, turn) if silhouette else recipe, section)
    if silhouette and level is None and not isinstance(mazes.difficulty, EffortBand) and not kind.texts:
        columns, rows = ROOM_FOR_A_NAME if mazes.is_name_shaped else (0, 0)
        return recipe.with_height(max(recipe.least_height, min(rows, columns / silhouette.aspect)))
    return recipe


def _holding_its_room(recipe: Recipe, section: Section) -> Recipe:
    if not recipe.room:
        return recipe
    across = recipe.extent[1] * recipe.silhouette.thickest if recipe.silhouette else min(recipe.extent)
    if across < recipe.least_across_a_room - ROUNDED_AWAY:
        side = recipe.least_across_a_room / across * (max if recipe.silhouette else min)(recipe.extent) + 1
        needed = max(TILINGS[recipe.tiling].size_near(side, side))
        section.source.of("size").refuse(
            "maze-too-small",
            "A maze of this size has no space for a room. Write ",
            setting("size", needed),
            " or more.",
        )
    return recipe


def winding_algorithm(section: Section) -> str:
    """Loops would cut a designed maze's route short at each of its many wrong turns."""
    return "backtracker" if section.mazes.braid else DESIGNED


def _shaped_within(box: Recipe, section: Section, turn: Turn) -> Recipe:
    """The largest copy of the shape, in proportion, that the size holds."""
    shape, silhouette = turn.shape, box.silhouette
    assert shape and silhouette
    height = min(box.extent[1], box.extent[0] / silhouette.aspect)
    if section.mazes.is_name_shaped:
        height = max(height, box.least_height)  # a pupil's name must be legible, however long it is
    elif silhouette.text_lines and height < ILLEGIBLE * box.least_height:
        needed = max(TILINGS[box.tiling].size_near(box.least_height * silhouette.aspect, box.least_height))
        raise Invalid(
            "maze-too-small",
            f'"{shape.name}" cannot be read at this size. Write ',
            setting("size", needed),
            " or more.",
        )
    return box.with_height(height)
