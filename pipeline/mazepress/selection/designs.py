"""Works out a maze's algorithm, shape and size from its section's settings."""

from dataclasses import replace

from mazepress import limits
from mazepress.config.spec import BookSpec, Section
from mazepress.errors import Invalid
from mazepress.grids import TILINGS
from mazepress.selection.levels import BY_RANK
from mazepress.selection.sizing import Design, sized_for
from mazepress.shapes.silhouette import Silhouette

ILLEGIBLE = 0.35
"""Lettering below this share of its least height is a blot."""


def design_for(section: Section, silhouette: Silhouette | None, level: int | None, place: int, along: float) -> Design:
    """`along` is how far through a ramp of sizes, from 0 to 1. The size is empty where the difficulty picks it."""
    recipe = section.recipe
    algorithm, mix = "backtracker", recipe.mix
    if recipe.algorithms:
        algorithm = recipe.algorithms[place % len(recipe.algorithms)]
    elif level is not None and (recipe.sizes or silhouette):
        # A shape needs many cells to look like itself, so its easy levels need an easy texture too.
        algorithm, mix = "growing-tree", BY_RANK[level].mix
    design = Design(recipe.grid, (), silhouette, algorithm, mix, recipe.ends, recipe.weave, recipe.braid)

    if recipe.sizes:
        ends = zip(*recipe.sizes, strict=True)
        size = tuple(round(first + (last - first) * along) for first, last in ends)
        design = replace(design, size=size)
        return _shaped_within(design, section) if silhouette else design
    if silhouette and level is None and not recipe.effort:
        return design.with_height(design.least_height, 1)
    return design


def _shaped_within(box: Design, section: Section) -> Design:
    """The largest copy of the shape, in proportion, that the size holds."""
    shape, silhouette = section.recipe.shape, box.silhouette
    assert shape and silhouette
    height = min(box.extent[1], box.extent[0] / silhouette.aspect)
    if section.recipe.is_name_shaped:
        height = max(height, box.least_height)  # a pupil's name must be legible, however long it is
    elif silhouette.reading and height < ILLEGIBLE * box.least_height:
        needed = max(TILINGS[box.grid].size_near(box.least_height * silhouette.aspect, box.least_height))
        raise Invalid(f'"{shape.name}" cannot be read at this size. Write `size: {needed}` or more.')
    return box.with_height(height, 1)


def _maze_aspect(spec: BookSpec, section: Section) -> float:
    """3:4, square or 4:3. The page is rounded to one of those first, so that Letter, A4 and 6x9 agree."""

    def rounded(aspect: float) -> float:
        return 3 / 4 if aspect < 0.86 else 1 if aspect < 1.17 else 4 / 3

    columns, rows = section.layout.columns_and_rows(spec.page)
    return rounded(rounded(spec.page[0] / spec.page[1]) * rows / columns)


def sized_for_page(effort: float, design: Design, spec: BookSpec, section: Section) -> Design:
    most_cells = spec.page[0] * spec.page[1] / section.layout.capacity / limits.PUZZLE_CELL**2
    return sized_for(effort, design, _maze_aspect(spec, section), most_cells)
