"""A maze with a rule of its own. It has exactly one shortest solution, and is made to measure for an effort."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.graphics.marks import Mark, Tagged
from mazepress.maze.dice import Dice
from mazepress.maze.grid import size_in_words
from mazepress.maze.maze import Maze
from mazepress.maze.rules import Explored
from mazepress.puzzles.items import COMFORT, larger_side
from mazepress.puzzles.kind import Board, Kind, PrintArea
from mazepress.puzzles.recipe import Recipe

USUAL_EFFORT = 170
"""Where the config asks for neither a level nor a size. It is that of `medium`."""
TRIES = 300
UNDER_ITS_RULE = 1.17
"""The rule takes some of the height, so the maze is this much wider for it than a classic one."""
ROOMY_SIDE, ROOMY_SCENE = 7, 10
"""Every kind fits into a square of this size."""
CELLS_A_DECISION, MOST_DECISIONS_TO_INSIST_ON = 25, 12


def _has_decisions_enough(maze: Maze) -> bool:
    return maze.decisions >= min(MOST_DECISIONS_TO_INSIST_ON, maze.grid.cells // CELLS_A_DECISION)


@frozen
class LogicKind(Kind):
    key_name = "logic"
    is_judged_by_tricks = False
    is_made_to_measure = draws_its_route = True
    least_side: ClassVar[int] = 4
    cells_for_100: ClassVar[float]
    growth: ClassVar[float]
    """Mazes of `cells_for_100` cells have an effort of about 100. The cells grow as the effort to this power."""

    effort: float | None = None
    """What it aims for. With none, its size alone decides."""

    @property
    def follows_effort(self) -> bool:
        return False

    def aimed_at(self, effort: float) -> Self:
        return replace(self, effort=effort)

    def at_usual_size(self, recipe: Recipe, area: PrintArea, level: int | None) -> Recipe:
        cells = self.cells_for_100 * ((self.effort or USUAL_EFFORT) / 100) ** self.growth
        aspect = UNDER_ITS_RULE * area.usual_aspect
        # A level that is asked for comes before comfort.
        least_cell = area.least_cell * (1.01 if self.effort else COMFORT)
        most_columns, most_rows = (
            min(self.most_side, max(self.least_side, int(side / least_cell))) for side in (area.width, area.height)
        )
        return replace(recipe, size=self.size_for(cells, aspect, most_columns, most_rows))

    def size_for(self, cells: float, aspect: float, most_columns: int, most_rows: int) -> tuple[int, int]:
        columns = min(most_columns, max(self.least_side, round((cells * aspect) ** 0.5)))
        rows = min(most_rows, max(self.least_side, round(cells / columns)))
        if rows == most_rows:  # a low page takes a wider maze
            columns = min(most_columns, max(columns, round(cells / rows)))
        return columns, rows

    def effort_in(self, recipe: Recipe) -> float:
        """The effort that it aims for, or else the one that is usual at this size."""
        if recipe.scene:
            return self.effort or USUAL_EFFORT
        return self.effort or float(100 * (recipe.cells / self.cells_for_100) ** (1 / self.growth))

    def make(self, recipe: Recipe, seed: str) -> Maze:
        if recipe.scene or min(recipe.size) >= self.least_side:
            attempts = (self.attempt(recipe, Dice(f"{seed}|{number}"), f"{seed}|{number}") for number in range(TRIES))
            if maze := next((one for one in attempts if one and _has_decisions_enough(one)), None):
                return maze
        raise Invalid(
            "maze-too-small",
            f"At {size_in_words(recipe.size)} there is no room for a maze with `logic: {self.name}`. Write ",
            setting(
                "size",
                max(ROOMY_SCENE, max(recipe.size) + 2) if recipe.scene else max(ROOMY_SIDE, larger_side(recipe, 1.4)),
            ),
            " or more.",
        )

    @abstractmethod
    def attempt(self, recipe: Recipe, dice: Dice, seed: str) -> Maze | None:
        """None if the rule would not matter in the maze that these dice give."""

    @classmethod
    def measured(cls, maze: Maze, explored: Explored) -> Maze:
        maze = super().measured(maze, explored)
        effort = maze.effort * (1 + cls.surcharge(maze))
        return replace(maze, effort=round(2 * effort) / 2)

    @classmethod
    def surcharge(cls, maze: Maze) -> float:
        """The share by which the effort grows, since a solver has the rule to think of besides the walls."""
        return 0

    @classmethod
    def marks(cls, maze: Maze, board: Board) -> list[Mark]:
        return [Tagged("Item", list(cls.signs(maze, board)))]

    @classmethod
    @abstractmethod
    def signs(cls, maze: Maze, board: Board) -> Iterator[Mark]:
        """All that it draws, from the back to the front. Where the board shows the route, that is among them."""
