"""One maze in one look, ready to be drawn at any size: as a puzzle, as an answer or plain."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mazepress.drawing.figures import circle
from mazepress.drawing.look import ROAD, ROUTE_GREY, Look, road_width
from mazepress.drawing.marks import BLACK, WHITE, Box, Cap, Colour, Figure, Group, Mark, Path
from mazepress.drawing.placement import Placement, place_maze
from mazepress.drawing.roads import Roads, beside_bridges, roads, route_path
from mazepress.drawing.walls import corners_of_two, wall_path
from mazepress.maze.maze import Maze

ROOM = 0.9
"""The outer radius of a circle's middle room, among roads."""
SHADOW, SHADOW_GREY = 0.2, (0.72,)
"""A bridge casts one on the road beneath, which tells a child that it is no dead end."""


@dataclass(frozen=True, eq=False)
class Artwork:
    maze: Maze
    look: Look
    is_closed: bool = False

    def place(self, area: Box, look: Look | None = None, for_answer: bool = False) -> Placement:
        grid, look = self.maze.grid, look or self.look
        return place_maze(area, grid.bounds[2:], grid.tiling, look, look.least_cell(grid.tiling, for_answer))

    def walls(self, placement: Placement, ink: Colour = BLACK, paper: Colour = WHITE) -> Mark:
        wall = placement.wall / placement.cell
        if self.look.has_roads:
            return self._on_page(self._road_figures(wall, ink, paper), placement)
        is_sharp = self.maze.grid.tiling.square and self.look.style == "lines"
        widths = (wall, placement.rim / placement.cell)
        cap: Cap = "square" if is_sharp else "round"
        figures = [Figure(path, None, ink, width, cap) for path, width in zip(self._walls, widths, strict=False)]
        return self._on_page(figures, placement)

    def route(self, placement: Placement, look: Look, colour: Colour = ROUTE_GREY, share: float = 1) -> Mark:
        grid = self.maze.grid
        width = look.route_width(grid.tiling, placement.cell) / placement.cell
        smooth = look.style != "lines" or grid.bends is not None
        path = route_path(self.maze, smooth, ROAD / 2 + width / 2 + 0.08, share)
        return self._on_page([Figure(self._whole(path), None, colour, width)], placement)

    @cached_property
    def _steps(self) -> int:
        """Coordinates are whole multiples of a cell's side divided by this, which keeps files small."""
        grid = self.maze.grid
        if grid.tiling.square and self.look.style == "lines" and not self.look.has_roads:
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
        layers = [standing, standing & (grid.sides[:, 1] < 0)] if self.look.shaped else [standing]
        rounded = corners_of_two(grid, standing) if self.look.style == "rounded" else None
        return [self._whole(wall_path(grid, walls, rounded), reused=True) for walls in layers]

    @cached_property
    def _roads(self) -> Roads:
        inner, mouths = roads(self.maze, self._doors, smooth=self.look.style != "lines")
        return Roads(self._whole(inner, reused=True), self._whole(mouths))

    def _road_figures(self, wall: float, ink: Colour, paper: Colour) -> list[Figure]:
        """Each road is a wide stroke of ink, with a narrower one of paper over it."""
        grid, doors = self.maze.grid, len(self._doors)
        road = road_width(grid.tiling, wall)
        cap: Cap = "square" if self.look.style == "lines" else "round"
        # A mark needs the whole of its cell, which a road that turns there does not cover.
        rooms = [(grid.centres[cell], road / 2) for cell in self.maze.marked_cells]
        rooms += [(grid.centres[0], ROOM)] * grid.tiling.rings
        figures = []
        for colour, less in ((ink, 0), (paper, wall)):
            figures.append(Figure(self._roads.inner, None, colour, road - 2 * less, cap))
            figures.append(Figure(self._roads.mouths, None, colour, road - 2 * less, "butt"))
            figures += [Figure(self._whole(circle(x, y, radius - less)), colour) for (x, y), radius in rooms]
        # Paper past each mouth, or the ink beneath would show as a hair across it.
        lips = self.maze.door_gates[:doors, None] + self.maze.door_normals[:doors, None] * [[-0.03], [0.03]]
        figures.append(
            Figure(self._whole(Path("ML" * doors, lips.reshape(-1, 2))), None, paper, road - 2 * wall, "butt")
        )
        if ink == BLACK:
            shadows = beside_bridges(self.maze, (ROAD + SHADOW) / 2, ROAD - 2 * wall)
            figures.append(Figure(self._whole(shadows), None, SHADOW_GREY, SHADOW, "butt"))
        rails = beside_bridges(self.maze, (ROAD - wall) / 2, 1)
        figures.append(Figure(self._whole(rails), None, ink, wall, "butt"))
        return [figure for figure in figures if figure.path.verbs]

    def _whole(self, path: Path, reused: bool = False) -> Path:
        # The nudge keeps exact halves from being rounded by float noise.
        return Path(path.verbs, np.rint(path.points * self._steps + 1e-4).astype(np.int32), reused)

    def _on_page(self, figures: list[Figure], placement: Placement) -> Group:
        left, top = self.maze.grid.bounds[:2]
        box, cell = placement.box, placement.cell
        scaled = [replace(figure, width=figure.width * self._steps) for figure in figures]
        return Group(scaled, cell / self._steps, box.x - left * cell, box.y - top * cell)
