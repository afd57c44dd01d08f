"""One maze in one style, ready to be drawn at any size: as a puzzle, as an answer or plain."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mazepress import limits
from mazepress.drawing.placement import Placement, place_maze
from mazepress.drawing.roads import Roads, beside_bridges, roads, route_path
from mazepress.drawing.style import ROAD, Inks, MazeStyle, road_width
from mazepress.drawing.walls import corners_of_two, wall_path
from mazepress.graphics.figures import circle
from mazepress.graphics.marks import Box, Cap, Figure, Group, Mark, Path
from mazepress.maze.maze import Maze

ROOM = 0.9
"""The outer radius of a circle's middle room, among roads."""
SHADOW = 0.2
"""The length of a bridge's shadow, in cells."""


@dataclass(frozen=True, eq=False)
class MazeDrawing:
    maze: Maze
    style: MazeStyle
    is_closed: bool = False

    def place(self, area: Box, style: MazeStyle | None = None, least_cell: float = limits.PUZZLE_CELL) -> Placement:
        grid = self.maze.grid
        return place_maze(area, grid.bounds[2:], grid.tiling, style or self.style, least_cell)

    def walls(self, placement: Placement, inks: Inks | None = None) -> Mark:
        wall, inks = placement.wall / placement.cell, inks or self.style.inks
        if self.style.has_roads:
            return self._on_page(self._road_figures(wall, inks), placement)
        is_sharp = self.maze.grid.tiling.square and self.style.name == "lines"
        widths = (wall, placement.rim / placement.cell)
        cap: Cap = "square" if is_sharp else "round"
        strokes = zip(self._walls, widths, strict=False)
        return self._on_page([Figure(path, None, inks.walls, width, cap) for path, width in strokes], placement)

    def route(self, placement: Placement, style: MazeStyle, share: float = 1) -> Mark:
        """Its first `share`."""
        grid = self.maze.grid
        width = style.route_width(grid.tiling, placement.cell) / placement.cell
        smooth = style.name != "lines" or grid.bends is not None
        path = route_path(self.maze, smooth, ROAD / 2 + width / 2 + 0.08, share)
        return self._on_page([Figure(self._in_steps(path), None, style.inks.route, width)], placement)

    @cached_property
    def _steps(self) -> int:
        """Coordinates are whole multiples of a cell's side divided by this, which keeps files small."""
        grid = self.maze.grid
        if grid.tiling.square and self.style.name == "lines" and not self.style.has_roads:
            return 2
        return max(100, round(20_000 / max(grid.bounds[2:])))

    @property
    def _doors(self) -> tuple[int, ...]:
        return () if self.is_closed else self.maze.ends.doors

    @cached_property
    def _walls(self) -> list[Path]:
        """All that stand; then, for a shape, those on its edge again."""
        grid = self.maze.grid
        standing = np.ones(len(grid.walls), bool)
        standing[self.maze.fallen] = False
        standing[list(self._doors)] = False
        layers = [standing, standing & (grid.sides[:, 1] < 0)] if self.style.shaped else [standing]
        rounded = corners_of_two(grid, standing) if self.style.name == "rounded" else None
        return [self._in_steps(wall_path(grid, walls, rounded), reused=True) for walls in layers]

    @cached_property
    def _roads(self) -> Roads:
        inner, mouths = roads(self.maze, self._doors, smooth=self.style.name != "lines")
        return Roads(self._in_steps(inner, reused=True), self._in_steps(mouths))

    def _road_figures(self, wall: float, inks: Inks) -> list[Figure]:
        """Each road is a wide stroke of ink, with a narrower one of paper over it."""
        grid, doors = self.maze.grid, len(self._doors)
        ink, paper = inks.walls, inks.ground
        road = road_width(grid.tiling, wall)
        cap: Cap = "square" if self.style.name == "lines" else "round"
        # A mark needs the whole of its cell, which a road that turns there does not cover.
        rooms = [(grid.centres[cell], road / 2) for cell in self.maze.marked_cells]
        if grid.tiling.rings:
            rooms.append((grid.centres[0], ROOM))
        figures = []
        for colour, less in ((ink, 0), (paper, wall)):
            figures.append(Figure(self._roads.inner, None, colour, road - 2 * less, cap))
            figures.append(Figure(self._roads.mouths, None, colour, road - 2 * less, "butt"))
            figures += [Figure(self._in_steps(circle(x, y, radius - less)), colour) for (x, y), radius in rooms]
        # Paper past each mouth, or the ink beneath would show as a hair across it.
        lips = self.maze.door_gates[:doors, None] + self.maze.door_normals[:doors, None] * [[-0.03], [0.03]]
        figures.append(
            Figure(self._in_steps(Path("ML" * doors, lips.reshape(-1, 2))), None, paper, road - 2 * wall, "butt")
        )
        if inks.shadow:
            shadows = beside_bridges(self.maze, (ROAD + SHADOW) / 2, ROAD - 2 * wall)
            figures.append(Figure(self._in_steps(shadows), None, inks.shadow, SHADOW, "butt"))
        rails = beside_bridges(self.maze, (ROAD - wall) / 2, 1)
        figures.append(Figure(self._in_steps(rails), None, ink, wall, "butt"))
        return [figure for figure in figures if figure.path.verbs]

    def _in_steps(self, path: Path, reused: bool = False) -> Path:
        # The nudge keeps exact halves from being rounded by float noise.
        return Path(path.verbs, np.rint(path.points * self._steps + 1e-4).astype(np.int32), reused)

    def _on_page(self, figures: list[Figure], placement: Placement) -> Group:
        left, top = self.maze.grid.bounds[:2]
        box, cell = placement.box, placement.cell
        scaled = [replace(figure, width=figure.width * self._steps) for figure in figures]
        return Group(scaled, cell / self._steps, box.x - left * cell, box.y - top * cell)
