"""Marks the start and the finish, clear of every wall, both openings and each other."""

from mazepress.drawing.markers.at_doors import markers_at_doors
from mazepress.drawing.markers.in_cells import Spot, markers_in_cells
from mazepress.drawing.markers.in_cells import spots as spots_in_cells
from mazepress.drawing.markers.in_clearings import markers_in_clearings, spots_in_clearings
from mazepress.drawing.markers.labels import EndLabels
from mazepress.drawing.markers.surroundings import Surroundings, outline_boxes
from mazepress.drawing.placement import Placement
from mazepress.drawing.style import MazeStyle
from mazepress.graphics.marks import Mark
from mazepress.maze.maze import Maze

__all__ = ["EndLabels", "Spot", "draw_markers", "outline_boxes", "spots"]


def spots(maze: Maze, placement: Placement, style: MazeStyle) -> list[Spot]:
    """One for each end that has no door."""
    return spots_in_clearings(maze, placement) if style.is_a_scene else spots_in_cells(maze, placement, style)


def draw_markers(maze: Maze, placement: Placement, style: MazeStyle, labels: EndLabels) -> list[Mark]:
    """The start's marks come before the finish's."""
    if not maze.has_ends:
        return []
    if style.is_a_scene:
        return markers_in_clearings(maze, placement, style, labels)
    if maze.has_two_starts:
        starts = style.starts or (labels.start,)
        labels = labels._replace(start=starts[0], finish=starts[-1])
    around = Surroundings(maze.grid, placement)
    if style.pictures:
        pictures = zip(style.pictures, placement.large_pictures, strict=False)
        around.taken += [art.inked(square) for art, square in pictures]
    around.taken += [box for _, box in placement.cards]
    return [*markers_at_doors(maze, around, style, labels), *markers_in_cells(maze, around, style, labels)]
