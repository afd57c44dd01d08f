"""What a section's page offers its mazes. The book works this out first, and the planner then sizes mazes to it."""

from dataclasses import replace

from mazepress import limits
from mazepress.config.section_spec import Arrows
from mazepress.drawing.items import ItemStyle
from mazepress.drawing.large_pictures import usual_placement
from mazepress.drawing.pictures import Art
from mazepress.drawing.placement import Placement, place_maze, place_scene, within_a_landscape
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.drawing.style import MarkerPair, MazeStyle
from mazepress.errors import blame
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.marks import Box
from mazepress.maze.grids import TILINGS
from mazepress.puzzles.kind import PrintArea
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.recipes import SizeLimits
from mazepress.selection.slots import Slot
from mazepress.text.typeface import Typeface
from mazepress.units import INCH

SURE_TO_FIT = 0.98
SIGN_ON_A_ROAD = 0.4
"""In ems. It needs less room than between walls, since it may reach over the verges."""
WITH_ITS_WALL = 1.15
"""A cell, against its corridor."""
ROUNDING = 0.01
"""Points. A PDF's lines are rounded up."""
PICTURE_IN_A_LANDSCAPE = 0.875
"""Against a theme's usual size. It is then as large as in a scene."""
ANY_PICTURES = (Art(""), Art(""))
"""Pictures take the same room whatever they show."""
WITH_NO_PAGE = PrintArea(7 * INCH, 9 * INCH, limits.PUZZLE_CELL)


@frozen_by_identity
class SectionPage:
    area: Box | None
    """For a maze and its markers. None for a maze that is saved alone, at a size of its own."""
    size_limits: SizeLimits
    style: MazeStyle
    """As far as it is the same for all the section's mazes."""
    item_face: Typeface
    shrinkage: float = 1
    """What a booklet scales the page by."""
    scene_area: Box | None = None
    """A scene needs no frame and no ground from a theme, so it may have more."""
    for_logic: "SectionPage | None" = None
    """Where logic mazes are mixed in: what is left once their rule is printed."""

    def for_its_kind(self, slot: Slot) -> "SectionPage":
        return self.for_logic if self.for_logic and slot.turn.kind.has_a_lesson else self

    def style_of(self, slot: Slot, pictures: MarkerPair | None, scene: SceneArt | None = None) -> MazeStyle:
        shared, tone_path = self.style, slot.section.mazes.kind.path_between_tones
        texts = [*slot.kind.texts, *(text for _, text in (slot.locked.items if slot.locked else ()))]
        with blame(slot.section.source.of(slot.kind.name)):
            least_size = max(limits.ITEM_TEXT / self.shrinkage, shared.least_text)
            signs = slot.kind.item_width, slot.kind.item_width_in_answers
            signs = (min(signs[0], SIGN_ON_A_ROAD), 0) if slot.is_a_scene else signs
            items = ItemStyle.of(texts, self.item_face, least_size, signs)
        if items and slot.pupil and slot.kind.is_schoolwork:
            items = replace(items, is_in_answers=False)
        if tone_path and self.area:
            tone_path = max(tone_path, shared.least_path) / self.shrinkage + ROUNDING
        is_in_a_landscape = bool(self.area and pictures and slot.is_shaped and slot.turn.landscape)
        picture_size = shared.picture_size and shared.picture_size * slot.picture_share
        if is_in_a_landscape and picture_size and not slot.section.looks.marker_size:
            picture_size *= PICTURE_IN_A_LANDSCAPE
        return replace(
            shared,
            name=slot.turn.style,
            pictures=pictures,
            picture_size=picture_size if pictures and not slot.is_a_scene else None,
            woven=slot.is_woven,
            shaped=slot.is_shaped,
            items=items,
            photo_path=tone_path,
            least_path=(slot.section.looks.min_path or 0) if tone_path else shared.least_path,
            is_a_scene=slot.is_a_scene,
            scene=scene,
            is_in_a_landscape=is_in_a_landscape,
        )

    def style_for_sizing(self, slot: Slot) -> MazeStyle:
        return self.style_of(slot, None if isinstance(slot.turn.markers, Arrows) else ANY_PICTURES)

    def least_cell(self, recipe: Recipe, style: MazeStyle) -> float:
        return max(limits.PUZZLE_CELL / self.shrinkage, style.least_cell_for_content(TILINGS[recipe.tiling]))

    def place(
        self, recipe: Recipe, style: MazeStyle, least_cell: float, extent: tuple[float, float] | None = None
    ) -> Placement:
        """Where a maze of this recipe will stand, as far as that is known before it is carved.

        `extent` is that of its real grid, which a shape may not fill.
        """
        assert self.area
        extent = extent or recipe.extent
        if style.is_a_scene:
            return place_scene(self.scene_area or self.area, extent, style)
        if style.picture_size:
            area = within_a_landscape(self.scene_area) if style.is_in_a_landscape and self.scene_area else self.area
            return usual_placement(area, extent, TILINGS[recipe.tiling], style, recipe.ends)
        return place_maze(self.area, extent, TILINGS[recipe.tiling], style, least_cell)

    def usual_cell(self, slot: Slot) -> float:
        return self.place(slot.recipe, self.style_for_sizing(slot), 0).cell

    def print_area(self, slot: Slot) -> PrintArea:
        """For a maze whose size is still to be chosen."""
        if not self.area:
            return WITH_NO_PAGE
        style = self.style_for_sizing(slot)
        least_cell = self.least_cell(slot.recipe, style)
        # A maze that is very wide, and then one that is very tall, show how far each way the markers leave room.
        extremes = (replace(slot.recipe, tiling="square", size=size) for size in ((80, 2), (2, 80)))
        wide, tall = (self.place(recipe, style, least_cell).box for recipe in extremes)
        least_cell = max(least_cell, WITH_ITS_WALL * style.least_path / self.shrinkage)
        return PrintArea(wide.width * SURE_TO_FIT, tall.height * SURE_TO_FIT, least_cell, self.size_limits.aspect)
