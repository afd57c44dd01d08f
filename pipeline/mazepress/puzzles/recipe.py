"""How one maze is made, all but its seed."""

import math
from dataclasses import replace

from mazepress.frozen import frozen
from mazepress.maze.ends import TextLines
from mazepress.maze.flowing.tiling import Flowing
from mazepress.maze.graph import Strategy
from mazepress.maze.grid import Grid, Size
from mazepress.maze.grids import TILINGS, make_grid
from mazepress.maze.rooms.clearing import with_a_room
from mazepress.maze.rooms.spaces import RoomSize
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.maze.shapes.cutting import cut_grid
from mazepress.maze.shapes.silhouette import Silhouette

DESIGNED = "designed"
"""Stands for an algorithm where the user names none: a backtracker's route, with its wrong turns grown anew."""
LOWEST_HEIGHT, SAMPLE_HEIGHT = 3, 40
USUAL_ASPECT = 3 / 4
LARGEST_SMOOTH_SIDE = 120
ROOM_TO_FLOW, SIDE_TO_FLOW = 1.3, 14
"""A flowing shape needs so many times the corridors of one of squares, and at least so many on its longer side."""
ACROSS_A_FLOWING_ROOM = 9
"""In fewer cells there is no space for an oval with lines around it."""
LOST_AT_AN_OUTLINE = 1.5
"""A room needs a shape to be so many cells wider than a box, since the cells along its outline are uneven."""
GROWTHS_OF_LETTERS = (1, 1.05, 1.1, 1.2)


@frozen
class Recipe:
    """Cheap to make and to resize: no grid is built until one is asked for."""

    tiling: str
    size: Size
    algorithm: str = DESIGNED
    strategy: Strategy | None = None
    ends: str = "border"
    weave: float = 0
    braid: float = 0
    silhouette: Silhouette | None = None
    """The shape, for as long as the size may change."""
    needs_even_cells: bool = False
    least_cells: int = 0
    is_sized_roughly: bool = False
    """By trials on the stepped grid, whose efforts may differ from the smooth one's."""
    grid_seed: str = ""
    """For an irregular tiling. Trial mazes all share the grid of the empty seed."""
    settled_grid: Grid | None = None
    text_lines: TextLines | None = None
    scene: SceneRecipe | None = None
    room: RoomSize | None = None

    @property
    def grid(self) -> Grid:
        grid = self.settled_grid or self.smooth_grid or self.stepped_grid
        return with_a_room(grid, self.room) if self.room and not grid.room else grid

    @property
    def smooth_grid(self) -> Grid | None:
        """None where the shape keeps its steps. Bridges need even cells, and on a fine grid no steps show."""
        if not self.silhouette or self.silhouette.is_exact or self.weave or self.needs_even_cells:
            return None
        if TILINGS[self.tiling].flows:
            squares = replace(self, tiling="square").smooth_grid
            return squares and self._flowing_within(squares)
        if max(self.size) > LARGEST_SMOOTH_SIDE or TILINGS[self.tiling].is_irregular:
            return None
        from mazepress.maze.shapes.smooth.fit import fit_grid

        # Letters that do not hold together at one size mostly do at the next.
        growths = (1,) if self.silhouette.letters is None else GROWTHS_OF_LETTERS
        sizes = (tuple(round(side * growth) for side in self.size) for growth in growths)
        return next(filter(None, (fit_grid(self.tiling, size, self.silhouette) for size in sizes)), None)

    @property
    def stepped_grid(self) -> Grid:
        """Far quicker to make."""
        if self.silhouette and TILINGS[self.tiling].flows:
            return self._flowing_within(cut_grid("square", self.size, self.silhouette))
        if self.silhouette:
            return cut_grid(self.tiling, self.size, self.silhouette, self.grid_seed)
        if self.room and TILINGS[self.tiling].flows:
            return make_grid(self.tiling, self.size, None, self.grid_seed, self.room)
        return make_grid(self.tiling, self.size, None, self.grid_seed)

    def _flowing_within(self, squares: Grid) -> Grid:
        tiling = TILINGS[self.tiling]
        assert isinstance(tiling, Flowing) and self.silhouette
        from mazepress.maze.flowing.shaping import flowing_shape

        return flowing_shape(tiling, squares, self.silhouette, self.grid_seed, self.room)

    @property
    def extent(self) -> tuple[float, float]:
        return TILINGS[self.tiling].extent(self.size)

    @property
    def cells(self) -> int:
        """Before any shape is cut out."""
        return TILINGS[self.tiling].count(self.size)

    @property
    def least_across_a_room(self) -> float:
        """The width that the maze needs there, with the corridors on either side."""
        tiling = TILINGS[self.tiling]
        across = self.room.least_across if self.room else 0
        return (
            max(across, ACROSS_A_FLOWING_ROOM)
            if across and tiling.flows
            else across * max(1, math.sqrt(tiling.step[1]))
        )

    @property
    def least_height_for_a_room(self) -> float:
        if not self.room:
            return 0
        if self.silhouette:
            return (self.least_across_a_room + LOST_AT_AN_OUTLINE) / self.silhouette.thickest
        return self.least_across_a_room / USUAL_ASPECT

    @property
    def least_height(self) -> float:
        for_cells = max(self.height_for(self.least_cells, USUAL_ASPECT), self.least_height_for_a_room)
        if not self.silhouette:
            return max(LOWEST_HEIGHT, for_cells)
        if TILINGS[self.tiling].flows:
            return max(
                self.silhouette.least_height * ROOM_TO_FLOW, SIDE_TO_FLOW / max(1, self.silhouette.aspect), for_cells
            )
        return max(self.silhouette.least_height * max(1, 0.9 * TILINGS[self.tiling].step[1]), for_cells)

    def height_for(self, cells: float, aspect: float) -> float:
        """At which it has about so many cells."""
        if not cells:
            return 0
        sample = self.with_height(SAMPLE_HEIGHT, aspect)
        kept = self.silhouette.share_of_its_frame if self.silhouette else 1
        return float(SAMPLE_HEIGHT * (cells / (sample.cells * kept)) ** 0.5)

    def with_height(self, height: float, aspect: float = 1) -> "Recipe":
        """A shape keeps its own aspect."""
        width = height * (self.silhouette.aspect if self.silhouette else aspect)
        return replace(self, size=TILINGS[self.tiling].size_near(width, height))

    def on_grid(self, grid: Grid) -> "Recipe":
        """With its cells settled. It no longer carries a picture, so it is small enough to send to a worker."""
        text_lines = self.silhouette.text_lines if self.silhouette else self.text_lines
        return replace(self, size=grid.size, silhouette=None, settled_grid=grid, text_lines=text_lines)

    def settled(self, seed: str = "") -> "Recipe":
        """`seed` gives an irregular grid its cells."""
        seeded = replace(self, grid_seed=seed) if TILINGS[self.tiling].is_irregular else self
        return seeded.on_grid(seeded.grid)
