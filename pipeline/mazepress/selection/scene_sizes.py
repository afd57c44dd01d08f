"""Gives a scene its size, its bridges and its loops, from its level and its page."""

import math
from dataclasses import replace

from mazepress.config.ages import ROAD_FOR_A_TODDLER
from mazepress.drawing.placement import place_scene
from mazepress.maze.grid import Size
from mazepress.maze.scenes.grid import SCENE
from mazepress.maze.scenes.recipe import SceneRecipe
from mazepress.selection.aims import SetByContent, SizedFor, SizedForLevel
from mazepress.selection.levels import BY_RANK, level_of
from mazepress.selection.section_pages import SURE_TO_FIT, SectionPage
from mazepress.selection.slots import Slot
from mazepress.units import MM

ASPECTS = (0.5, 0.84, 1.2, 1.65)
"""A scene has the nearest of these, and is stretched from there. So Letter, A4 and 6x9 get the same roads."""
USUAL_EFFORT, MOST_EFFORT = 0.285, 0.345
"""For each square pitch of ground."""
GROUND_FOR_A_TODDLER, LEAST_GROUND = 42, 60
"""In square pitches. The second has room for a beginner's two decisions."""
GROUND_FOR_ITEMS = 1.2
"""For each cell that its items would need between walls. On less, the route is too short for them."""
EFFORT_FOR_A_TODDLER = 13
GROUND_FOR_A_BRIDGE, GROUND_FOR_A_LOOP = 130, 110
NARROWEST_FOR_A_THEME = 2.8 * MM
"""With narrower roads, a theme gives the maze walls instead. They need less room."""


def sized_scene(slot: Slot, page: SectionPage) -> Slot:
    """Roads keep the width that the user or the items need. Where that costs effort, the true level is printed."""
    ages = slot.section.mazes.ages
    effort = slot.aim.effort if isinstance(slot.aim, SizedFor) else 0
    if slot.recipe.size:
        return _with_roads(slot, slot.recipe.size, effort)
    if slot.kind.is_traced or (ages and ages.are_toddlers and slot.level == 0):
        return _for_a_toddler(slot, page)
    size = _size_with_wide_roads(slot, page, effort or BY_RANK[1].in_scenes.target)
    if effort > MOST_EFFORT * math.prod(size):
        return _with_roads(replace(slot, aim=SetByContent(slot.level)), size, USUAL_EFFORT * math.prod(size))
    return _with_roads(slot, size, effort)


def _for_a_toddler(slot: Slot, page: SectionPage) -> Slot:
    aim = SizedForLevel(EFFORT_FOR_A_TODDLER, 0, None) if isinstance(slot.aim, SizedFor) else slot.aim
    return _with_roads(replace(slot, aim=aim), _size_of(_least_ground(slot), page), EFFORT_FOR_A_TODDLER)


def _size_with_wide_roads(slot: Slot, page: SectionPage, effort: float) -> Size:
    """The size for that effort, or a smaller one where its roads would be too narrow on this page."""
    ground = _ground_for(effort, slot.recipe.least_cells)
    least = max(_needed_road(slot, page), _road_for_its_ages(slot))
    while ground > _least_ground(slot) and road_width(_size_of(ground, page), page) < least:
        ground *= 0.95
    return _size_of(ground, page)


def _least_ground(slot: Slot) -> float:
    return max(GROUND_FOR_A_TODDLER, GROUND_FOR_ITEMS * slot.recipe.least_cells)


def _with_roads(slot: Slot, size: Size, effort: float) -> Slot:
    return replace(slot, recipe=replace(slot.recipe, size=size, least_cells=0, scene=_roads(slot, size, effort)))


def suits_its_scene(slot: Slot, page: SectionPage) -> bool:
    """Whether a theme's scene can hold a maze of the slot's level on this page."""
    is_wide_enough = road_width(slot.recipe.size, page) >= max(NARROWEST_FOR_A_THEME, _needed_road(slot, page))
    return is_wide_enough and bool(_road_for_its_ages(slot) or not isinstance(slot.aim, SetByContent))


def road_width(size: Size, page: SectionPage) -> float:
    if not page.scene_area:
        return math.inf
    return SCENE.narrowest * page.shrinkage * place_scene(page.scene_area, (size[0], size[1]), page.style).cell


def narrowest_for(slot: Slot) -> float:
    """The corridor that suits the maze's readers, on a page to itself. It is an aim, where `min_path` is a limit."""
    ages = slot.section.mazes.ages
    if ages and ages.are_toddlers:
        return ROAD_FOR_A_TODDLER
    return 0 if slot.level is None else BY_RANK[slot.level].in_scenes.road


def _road_for_its_ages(slot: Slot) -> float:
    return narrowest_for(slot) if slot.section.mazes.ages and not slot.section.looks.min_path else 0


def _ground_for(effort: float, least_cells: int) -> float:
    most = max(BY_RANK[level_of(effort)].in_scenes.most_ground, effort / MOST_EFFORT)
    return max(LEAST_GROUND, 2 * least_cells, min(most, effort / USUAL_EFFORT))


def _size_of(ground: float, page: SectionPage) -> Size:
    area = page.scene_area
    aspect = min(ASPECTS, key=lambda one: abs(math.log(one * area.height / area.width))) if area else ASPECTS[1]
    shorter = round(math.sqrt(ground * min(aspect, 1 / aspect)))
    longer = round(shorter * max(aspect, 1 / aspect))
    return (shorter, longer) if aspect < 1 else (longer, shorter)


def _needed_road(slot: Slot, page: SectionPage) -> float:
    style = page.style_for_sizing(slot)
    for_items = SCENE.narrowest * style.least_cell_for_content(SCENE) * page.shrinkage
    return max(style.least_path, for_items) / SURE_TO_FIT


def _roads(slot: Slot, size: Size, effort: float) -> SceneRecipe:
    """Bridges and loops begin at `easy`."""
    assert slot.recipe.scene
    layout, ground = slot.recipe.scene.layout, math.prod(size)
    level = level_of(effort or USUAL_EFFORT * ground)
    bridges, loops = (round(ground / one) * (level > 0) for one in (GROUND_FOR_A_BRIDGE, GROUND_FOR_A_LOOP))
    layout = replace(layout, bridges=layout.bridges * bridges, loops=layout.loops * loops)
    return SceneRecipe(layout, SCENE.narrowest, round(effort, 1))
