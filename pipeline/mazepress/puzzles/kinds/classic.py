"""The classic puzzle: find the way from the start to the finish."""

from mazepress.frozen import frozen
from mazepress.maze.maze import Maze
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import Recipe


@frozen
class Classic(Kind):
    name = "classic"
    summary = "Classic: find the way through"
    suits_scenes = True

    def make(self, recipe: Recipe, seed: str) -> Maze:
        return make_maze(recipe, seed)
