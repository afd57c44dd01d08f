"""The scene and the characters of a page that has no puzzle, and the white panels for its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mazepress.base.catalogue import OUR_OWN, SECOND_POSE, cartoon_files
from mazepress.book.house_style.design import BookDesign
from mazepress.book.resources.scene_art import are_alike, scene_art
from mazepress.config.scene_spec import Scene
from mazepress.config.section_spec import Arrows, MarkerPictures
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.frozen import frozen
from mazepress.graphics.marks import BLACK, WHITE, Box, Figure, Mark, Tagged
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.notation.pictures import NamedPicture, PictureChoice
from mazepress.selection.slots import Puzzle

MOST_CHARACTERS = 3


@frozen
class CastInAScene:
    scene: Scene
    cast: tuple[PictureChoice, ...]

    def cheering(self) -> "CastInAScene":
        return replace(self, cast=tuple(map(_cheering, self.cast)))


def setting_of(
    design: BookDesign, puzzles: Sequence[Puzzle], turn: int = 0, scene: Scene | None = None
) -> CastInAScene | None:
    """Each turn has another of the book's main scenes, unless `scene` is given. None for a book with no scenes."""
    stories = _stories(design, puzzles)
    if not stories:
        return None
    visits = Counter(home for home, _ in stories)
    scenes = list(visits)
    if theme := design.book.theme:
        # The scene that has most of the theme's own scenery says best what the book is about.
        typical = {one.name for one in theme.standing}
        first = max(scenes, key=lambda one: (len(typical & {picture.name for picture in one.pictures}), visits[one]))
        scenes = list(dict.fromkeys([first, *(one for one, _ in visits.most_common())]))
    scene = scene or scenes[turn % len(scenes)]
    # Characters who are at home in the scene come first, so that no fish stands in a desert.
    at_home = list(dict.fromkeys(one for home, one in stories if home is scene and one))
    if theme:
        at_home.sort(key=lambda one: theme.cast.index(one) if one in theme.cast else len(theme.cast))
    else:
        at_home += [start for start, _ in scene.casts if start not in at_home]
    lead = turn % len(at_home) if at_home else 0
    cast = [*at_home[lead:], *at_home[:lead]]
    if len(cast) < 2:
        cast += [one for _, one in stories if one]
    return CastInAScene(scene, tuple(dict.fromkeys(cast))[:MOST_CHARACTERS])


def vista(
    design: BookDesign, setting: CastInAScene, frame: Box, room: Box, panels: Sequence[Box], seed: str
) -> list[Mark]:
    """The whole picture, with the cast in `room`, and the panels still empty."""
    from mazepress.drawing.landscapes.vista import Vista

    cast = [design.art(one) for one in setting.cast]
    view = Vista(_scenery(design, setting), frame, room, cast, panels, f"{design.collection.seed}|{seed}")
    in_front = [Tagged("Art", [mark]) for mark in view.in_the_corners()]
    return [Tagged("Art", view.marks()), *(panel(design, box) for box in panels), *in_front]


def panel(design: BookDesign, box: Box) -> Mark:
    styles = design.styles("vista")
    corner, rim = min(styles.length("panel_corner"), box.height / 2), styles.length("panel_rim")
    colour = design.colouring.headings if design.printing.is_in_colour else BLACK
    board = Figure(rounded_rectangle(box, corner), WHITE, colour, rim)
    return Tagged("Art", [board])


def _stories(design: BookDesign, puzzles: Sequence[Puzzle]) -> list[tuple[Scene, PictureChoice | None]]:
    """Each scene of the book's theme, or else of its mazes, with the character who sets out in it."""
    if theme := design.book.theme:
        sections = (one for one in design.collection.sections if one.theme == theme and not one.refuses_scenes)
        if scenes := next((section.theme_scenes for section in sections), None):
            return [(scenes[theme.name_of_scene(one.scene)], one.start) for one in theme.stories if one.scene]
    turns = (puzzle.slot.turn for puzzle in puzzles)
    return [
        (turn.scene, turn.markers.start if isinstance(turn.markers, MarkerPictures) else None)
        for turn in turns
        if turn.scene
    ]


def _scenery(design: BookDesign, setting: CastInAScene) -> SceneArt:
    """Less what looks like one of the cast."""
    art = scene_art(setting.scene, Arrows(), design.assets.picture_store, design.printing.is_in_colour)
    assert art
    return without(art, [one.name for one in setting.cast])


def without(art: SceneArt, names: Sequence[str]) -> SceneArt:
    """Less the pictures that look like any of these."""
    shown = (one for one in art.pictures if not any(are_alike(one.name, name) for name in names))
    return replace(art, pictures={one: art.pictures[one] for one in shown})


def _cheering(picture: PictureChoice) -> PictureChoice:
    is_ours = isinstance(picture, NamedPicture) and picture.name.startswith(OUR_OWN)
    if is_ours and picture.name.removeprefix(OUR_OWN) + SECOND_POSE in cartoon_files():
        return replace(picture, name=picture.name + SECOND_POSE)
    return picture
