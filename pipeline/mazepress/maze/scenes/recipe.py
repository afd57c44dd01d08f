"""How a scene's roads are made. Planning needs this, and none of the code that makes them."""

from mazepress.frozen import frozen
from mazepress.maze.scenes.composition import RoadPlan

ALGORITHM, ENDS = "designed", "anywhere"


@frozen
class SceneRecipe:
    layout: RoadPlan
    road: float = 0.5
    """The width of its roads, in pitches."""
    effort: float = 0
    """Its route is given a length that suits this. With 0, it has the usual share of the ground."""
