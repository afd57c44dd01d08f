"""The ways of drawing a maze, one to a file. `renderer.py` says what each must give, and this file picks one."""

from mazepress.drawing.renderers.hedges import HedgeRenderer
from mazepress.drawing.renderers.renderer import LineSettings, Renderer
from mazepress.drawing.renderers.roads import RoadRenderer
from mazepress.drawing.renderers.tones import ToneRenderer
from mazepress.drawing.renderers.walls import WallRenderer
from mazepress.maze.grid import Tiling


def renderer_for(settings: LineSettings, tiling: Tiling) -> type[Renderer]:
    if settings.is_a_scene:
        from mazepress.drawing.renderers.scenes import SceneRenderer

        return SceneRenderer
    if settings.photo_path:
        return ToneRenderer
    if settings.has_roads and tiling.flows:
        return HedgeRenderer
    return RoadRenderer if settings.has_roads else WallRenderer
