"""What a scene file means. docs/theme-files.md describes the file."""

from dataclasses import field
from pathlib import Path

from mazepress.config.theme_spec import Colour
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.maze.scenes.composition import RoadPlan
from mazepress.notation.pictures import PictureChoice

Pictures = tuple[PictureChoice, ...]


@frozen
class RoadLooks:
    colour: Colour
    edge: Colour
    surface: str
    surface_colour: Colour
    verge: str
    verge_colour: Colour
    bridge: Colour


@frozen
class GroundLooks:
    colour: Colour
    patches: str
    patch_colours: tuple[Colour, ...]
    plots: tuple[str, ...]
    textures: tuple[str, ...]


@frozen
class SkyLooks:
    colour: Colour
    skyline: str
    skyline_colour: Colour
    turf: Colour | None
    """A strip of grass along the horizon, for a scene that lies under it."""
    floating: Pictures
    standing: Pictures


@frozen
class Scenery:
    """By size, from the largest to the smallest."""

    landmarks: Pictures
    large: Pictures
    medium: Pictures
    small: Pictures
    plenty: float
    """How much of it there is, against the usual."""


@frozen_by_identity
class Scene:
    name: str
    description: str
    layout: RoadPlan
    road: RoadLooks
    ground: GroundLooks
    sky: SkyLooks | None
    scenery: Scenery
    obstacles: Pictures
    casts: tuple[tuple[PictureChoice, PictureChoice], ...]
    """Pairs of a character and a goal, for a section that has neither a theme nor markers."""
    path: Path | None = field(repr=False)
    """None for a built-in scene."""

    @property
    def cast(self) -> list[PictureChoice]:
        return [picture for pair in self.casts for picture in pair]

    @property
    def pictures(self) -> list[PictureChoice]:
        """All but its casts."""
        scenery, in_the_sky = self.scenery, (*self.sky.floating, *self.sky.standing) if self.sky else ()
        return [*scenery.landmarks, *scenery.large, *scenery.medium, *scenery.small, *self.obstacles, *in_the_sky]
