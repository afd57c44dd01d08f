"""The small scene that the page of instructions shows solved. It is none of the book's puzzles."""

from functools import lru_cache

from mazepress.config.book_spec import Collection
from mazepress.config.intro import begins_with_tracing
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.composition import RoadPlan
from mazepress.maze.scenes.grid import SCENE
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.puzzles.kinds.trace import Trace
from mazepress.puzzles.recipe import Recipe

SIZE, SIZE_TO_TRACE = (8, 8), (6, 6)
"""Square, because `check` knows the example by that."""
EFFORT, DRAFTS = 18, 12
LAYOUT = RoadPlan(journeys=("down", "up"), sky=0.03, landmarks=1, plots=2, bridges=0, loops=0)


def example_scene(collection: Collection) -> Maze:
    """It is no harder than a beginner's maze, and has no fork in a book that begins with tracing."""
    return _example(f"example {collection.seed}", begins_with_tracing(collection))


@lru_cache(maxsize=8)
def _example(seed: str, is_to_be_traced: bool) -> Maze:
    roads = SceneRecipe(LAYOUT, SCENE.narrowest, EFFORT)
    if is_to_be_traced:
        return Trace("wave").make(Recipe(SCENE.name, SIZE_TO_TRACE, scene=roads), seed)
    from mazepress.maze.scenes.making import draft_scene, finished

    drafts = (draft_scene(roads, SIZE, f"{seed}|{number}") for number in range(DRAFTS))
    # The instructions speak of forks, so it should have some.
    return next(filter(None, map(finished, sorted(drafts, key=lambda maze: -min(2, maze.decisions)))))
