"""What one maze of a section gets, where its keys are lists that take turns or come from a theme."""

from dataclasses import field, replace
from typing import Any

from mazepress.base.catalogue import scene_files
from mazepress.config.scene import built_in_scene
from mazepress.config.scene_spec import Scene
from mazepress.config.section_spec import Arrows, MarkerPictures, Markers, Section, take_turn
from mazepress.config.theme_spec import Pattern
from mazepress.frozen import frozen
from mazepress.maze.ends import OPENINGS
from mazepress.maze.grids import TILINGS
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.grid import SCENE
from mazepress.maze.scenes.recipe import ENDS
from mazepress.notation.pictures import NamedPicture, PictureChoice
from mazepress.notation.shapes import FileShape, Shape
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.kinds.logic import Logic
from mazepress.puzzles.kinds.trace import Trace
from mazepress.selection.stories import ThemePick, headline_of

PLAIN = Pattern("square", "lines", 0)
USUAL_SCENES = ("meadow", "town", "reef", "farm", "snow", "jungle", "space")
"""For the youngest, where neither the user nor a theme names any."""


@frozen
class Turn:
    number: int = field(compare=False)
    pick: ThemePick | None = field(compare=False)
    """A lock keeps these two, from which all the rest follows."""
    algorithm: str | None
    grid: str
    weave: float
    ends: str
    shape: Shape | None
    is_shape_optional: bool
    """A theme's shape is left out where it would be too hard or too fine."""
    style: str
    markers: Markers
    headline: str
    kind: type[Kind]
    content: Any
    """What its kind of puzzle is to make this maze from."""
    scene: Scene | None
    landscape: Scene | None = None
    """The scene of its story, in which it stands if it is a shape."""

    @property
    def has_roads(self) -> bool:
        """It is a scene, or else a bare road to trace."""
        return self.grid == SCENE.name


def turn_of(
    section: Section, number: int, pick: ThemePick | None = None, locked: Maze | None = None, may_be_logic: bool = True
) -> Turn:
    """The user's keys win over the theme's. A locked maze stays a scene, or not, whatever its section's count."""
    mazes, looks = section.mazes, section.looks
    pattern = pick.pattern if pick else PLAIN
    shape, grid = take_turn(mazes.shapes, number, None), take_turn(mazes.grids, number, pattern.grid)
    may_have_bridges = TILINGS[grid].square and not shape and not looks.styles
    weave = take_turn(mazes.weaves, number, pattern.weave if may_have_bridges else 0)
    theme_shape = _as_shape(_picture(section, pick.shape)) if pick and pick.shape else None
    cast = MarkerPictures(_picture(section, pick.start), _picture(section, pick.finish)) if pick else Arrows()
    landscape = _landscape_of(section, pick) if pick and (shape or theme_shape) else None
    # With its pictures tucked into two corners, a shape can be as large as its page.
    ends = take_turn(mazes.ends, number, "corners" if landscape and theme_shape else section.usual_ends)
    turn = Turn(
        number=number,
        pick=pick,
        algorithm=take_turn(mazes.algorithms, number, None),
        grid=grid,
        weave=weave,
        ends=ends,
        shape=shape or theme_shape,
        is_shape_optional=theme_shape is not None,
        style=take_turn(looks.styles, number, "paths" if weave else pattern.style),
        markers=take_turn(looks.markers, number, cast),
        headline=take_turn(looks.headlines, number, headline_of(pick, section) if pick else ""),
        kind=mazes.kind,
        content=take_turn(mazes.contents, number, None),
        scene=None,
        landscape=landscape if OPENINGS[ends] == 2 else None,
    )
    if may_be_logic and (rule := _mixed_in_rule(section, number, locked)):
        turn = replace(turn, kind=Logic, content=rule, grid="square", weave=0, style="rounded")
        turn = replace(turn, shape=None, is_shape_optional=False)
    variant = turn.kind.variants[turn.content] if turn.kind.variants else None
    if (locked and not locked.grid.roads) or (variant and not variant.suits_scenes):
        return turn
    if not locked and number < len(section.forms_to_trace):
        turn = replace(turn, kind=Trace, content=section.forms_to_trace[number])
    scene = _scene_of(section, number, pick, is_needed=bool(locked) or needs_a_scene(section, number))
    if not (scene or locked or turn.kind.is_traced):
        return turn
    if scene and scene.casts and not (pick or looks.markers):
        visit = number // len(mazes.scenes or USUAL_SCENES)
        turn = replace(turn, markers=MarkerPictures(*take_turn(scene.casts, visit, scene.casts[0])))
    turn = replace(turn, algorithm=None, weave=0, shape=None, is_shape_optional=False, landscape=None)
    return replace(turn, grid=SCENE.name, style="paths", ends=ENDS, scene=scene)


def _mixed_in_rule(section: Section, number: int, locked: Maze | None) -> str | None:
    """The kind of logic maze that its `ages` put in a classic maze's place. A locked maze stays what it is."""
    if section.mazes.kind is Logic:
        return None
    if locked:
        return locked.kind if locked.kind in Logic.variants else None
    return section.mixed_in_rules.get(number)


def needs_a_scene(section: Section, number: int) -> bool:
    """Whether the user's own keys ask for one. Otherwise a theme's scene is only an offer."""
    mazes = section.mazes
    if mazes.scenes and not mazes.kind.is_traced:
        return take_turn(mazes.scenes, number, None) is not None
    is_for_a_toddler = section.welcomes_scenes and mazes.ages and mazes.ages.are_toddlers
    return bool(mazes.kind.is_traced or number < len(section.forms_to_trace) or is_for_a_toddler)


def _scene_of(section: Section, number: int, pick: ThemePick | None, is_needed: bool) -> Scene | None:
    if section.mazes.scenes:
        return take_turn(section.mazes.scenes, number, None)
    if pick and pick.scene:
        # A locked story may name a scene that its theme no longer has.
        name = pick.scene if pick.scene in scene_files() else USUAL_SCENES[0]
        return section.theme_scenes.get(pick.scene) or built_in_scene(name)
    return built_in_scene(take_turn(USUAL_SCENES, number, "")) if is_needed else None


def _landscape_of(section: Section, pick: ThemePick) -> Scene | None:
    """None where the story has no scene, or where the user gives the page a background or writes `scene: none`."""
    if not (theme := section.theme) or section.looks.background or section.refuses_scenes:
        return None
    cast = (pick.start, pick.finish)
    stories = (story for story in theme.stories if (theme.name_of(story.start), theme.name_of(story.finish)) == cast)
    return next((section.theme_scenes[theme.name_of_scene(story.scene)] for story in stories if story.scene), None)


def _picture(section: Section, name: str) -> PictureChoice:
    assert section.theme
    return section.theme.picture_named(name, section.source.of("theme"))


def _as_shape(picture: PictureChoice) -> Shape:
    return picture if isinstance(picture, NamedPicture) else FileShape(picture.name, picture.path)
