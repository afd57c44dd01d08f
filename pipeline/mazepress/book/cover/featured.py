"""Chooses the maze for the front, unless `feature` names one."""

import math
from collections import Counter
from collections.abc import Sequence

from mazepress.book.cover.design import CoverDesign
from mazepress.config.section_spec import MarkerPictures
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.graphics.marks import Box
from mazepress.notation.pictures import PictureChoice

GRIDS = {"square": 0, "triangle": 0.2, "hex": 0.3, "circle": 1.0, "vortex": 2.8}
"""How much each catches the eye. Any other grid flows, and counts as 2."""
FLOWING, SHAPED, PHOTOGRAPH = 2.0, 0.8, 2.5
ROOM = 1.5
"""Its words would rival the title."""
ENGRAVING = 1.6
"""A photograph in flowing lines is faint in a thumbnail."""


def featured_page(design: CoverDesign, hero: PictureChoice, shown: Sequence[int]) -> int:
    """For a picture book: a page that reads in a thumbnail, with the hero on it if there is one."""
    if design.cover.feature and not shown:
        return design.cover.feature - 1
    puzzles, pages = design.samples.material.puzzles, design.samples.material.puzzle_pages
    best_effort = design.styles("themed_cover").number("best_effort")
    scenes = [puzzle.slot.turn.scene.name if puzzle.slot.turn.scene else "" for puzzle in puzzles]
    times_seen = Counter(scenes)

    def appeal(index: int) -> float:
        puzzle = puzzles[index]
        markers, section = puzzle.slot.turn.markers, puzzle.slot.section
        has_the_hero = isinstance(markers, MarkerPictures) and markers.start.name == hero.name
        is_shown = any(pages[index] == pages[other] for other in shown)
        is_a_new_scene = scenes[index] and all(scenes[index] != scenes[other] for other in shown)
        # The book's commonest scene says most about its subject.
        setting = 2 * bool(scenes[index]) + bool(is_a_new_scene) * times_seen[scenes[index]] / max(times_seen.values())
        merits = 2 * bool(section.theme) + setting + 0.7 * (has_the_hero != bool(shown))
        faults = 10 * is_shown + section.layout.capacity + puzzle.maze.grid.is_shaped
        return merits - faults - abs(math.log(max(puzzle.maze.effort, 1) / best_effort))

    return max(range(len(puzzles)), key=appeal)


def best_maze(design: CoverDesign, stage: Box, best_cells: float) -> MazeDrawing:
    """The most striking maze that is legible on the stage, fills it, and has about so many cells."""
    if design.cover.feature:
        return design.drawings[design.cover.feature - 1]

    def appeal(drawing: MazeDrawing) -> float:
        grid = drawing.maze.grid
        proportions = grid.bounds[2] / grid.bounds[3] * stage.height / stage.width
        look = GRIDS.get(grid.tiling.name, FLOWING) + SHAPED * grid.is_shaped
        if drawing.style.photo_path:
            look = ENGRAVING if grid.tiling.flows else look + PHOTOGRAPH
        look -= ROOM * bool(grid.room)
        return look - abs(math.log(proportions)) - 0.6 * abs(math.log(grid.cells / best_cells))

    return max(design.legible_in(stage), key=appeal)
