"""Sizes the mazes that spell pupils' names, so that a short name is as hard as a long one.

The route passes through every letter, so a long name can be made little easier. A short name gets more cells instead.
"""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazepress.config.section_spec import Section
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.maze.grids import TILINGS
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.notation.shapes import NAME_FIELD, TextShape
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.selection.aims import Aim, LikeTheOtherNames, SizedFor, class_window
from mazepress.selection.levels import BY_RANK
from mazepress.selection.printed_sizes import printed_size
from mazepress.selection.search import trial_effort
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.slots import Slot

USUAL_EFFORT = 140
"""What a name of ten or eleven letters has at its smallest. Being fixed, it lets pupils join and leave."""
WIDE_ROOM, TALL_ROOM = (31, 17), (23, 25)
"""The columns and rows that a landscape and an upright page hold, with corridors wide enough for a young child."""
MOST_STRETCH = 2.2
"""Letters are made taller or wider by up to this, to gain cells without narrowing the corridors."""
EFFORT_A_CELL = 0.67
"""About. It only sets the first size to try."""
AIMED_LOW = 0.95
"""The search can pick the harder mazes of a size, and a smaller size has wider corridors."""
MOST_SIZES, TRIALS = 8, 16
LEAST_STEP, MOST_STEP = 1.06, 2
"""From one size to the next, in cells."""
SPARE_ROOM = 1.25
"""A cell that is cut by a letter's outline is narrower than the others."""

ColumnsAndRows = tuple[int, int]


def with_even_names(slots: list[Slot], pages: Mapping[Section, SectionPage]) -> list[Slot]:
    """A section that gives a `size` keeps it."""
    classes: dict[tuple[Section, int], dict[int, Slot]] = defaultdict(dict)
    for index, slot in enumerate(slots):
        if _spells_a_name(slot) and not slot.section.mazes.sizes:
            classes[slot.section, slot.position][index] = slot
    resized: dict[int, Slot] = {}
    for (section, _), members in classes.items():
        sizer = _Sizer(WIDE_ROOM if pages[section].size_limits.aspect > 1 else TALL_ROOM, pages[section])
        with blame(section.source.of("shape")):
            free = {index: one for index, one in members.items() if one.level is None and type(one.aim) is Aim}
            resized.update(zip(free, sizer.evened(list(free.values())), strict=True))
            resized.update({index: sizer.corrected(one) for index, one in members.items() if index not in free})
    return [resized.get(index, slot) for index, slot in enumerate(slots)]


def _spells_a_name(slot: Slot) -> bool:
    shape = slot.turn.shape
    return bool(slot.pupil and slot.recipe.silhouette and isinstance(shape, TextShape) and NAME_FIELD in shape.name)


@frozen
class _Sizer:
    room: ColumnsAndRows
    page: SectionPage

    def evened(self, slots: list[Slot]) -> list[Slot]:
        """For pupils who were given no level."""
        if all(slot.locked for slot in slots):
            return slots
        usual = self._sized(slots, USUAL_EFFORT)
        if all(self._fits(slot) and _least_effort(slot) <= class_window(USUAL_EFFORT)[1] for slot in usual):
            return usual
        # With a very long name or a small page, the class meets at the easiest that its hardest name can be.
        least = max(_least_effort(replace(slot, recipe=_smallest(slot.recipe))) for slot in slots)
        pairs = zip(slots, self._sized(slots, least), strict=True)
        return [new if self._fits(new) else replace(new, recipe=old.recipe) for old, new in pairs]

    def corrected(self, slot: Slot) -> Slot:
        """A level's size is worked out from other sizes, and for letters that can be far off."""
        if not isinstance(aim := slot.aim, SizedFor):
            return slot
        (low, high), efforts = class_window(aim.effort), _efforts(slot.recipe)
        if (min(efforts) <= high and max(efforts) >= low) or aim.least_effort(slot.recipe) > high:
            return slot
        resized = replace(slot, recipe=_sized_name(slot.recipe, aim.effort, self.room))
        return resized if self._fits(resized) else slot

    def _sized(self, slots: list[Slot], effort: float) -> list[Slot]:
        aim = LikeTheOtherNames(effort)
        return [
            slot if slot.locked else replace(slot, recipe=_sized_name(slot.recipe, effort, self.room), aim=aim)
            for slot in slots
        ]

    def _fits(self, slot: Slot) -> bool:
        if slot.locked:
            return True
        has_room = self.page.print_area(slot).holds(slot.recipe.settled(), SPARE_ROOM)
        return has_room and (not self.page.area or printed_size(slot, self.page).fits)


def _least_effort(slot: Slot) -> float:
    return slot.locked.effort if slot.locked else min(_efforts(slot.recipe))


@lru_cache(maxsize=512)
def _sized_name(recipe: Recipe, effort: float, room: ColumnsAndRows) -> Recipe:
    """At a size where its mazes can have that effort. Letters fit their cells unevenly, so each size is tried."""
    assert recipe.silhouette
    smallest, tried = _smallest(recipe), []
    growth = max(1, effort / EFFORT_A_CELL / (smallest.cells * recipe.silhouette.ink.mean()))
    for _ in range(MOST_SIZES):
        tried.append(grown := _grown(smallest, growth, room))
        shortfall = AIMED_LOW * effort / statistics.median(_efforts(grown))
        if _reaches(grown, effort):
            if growth == 1 or _tightness(grown, room) == 1:
                break
            growth = max(1, growth / LEAST_STEP)  # a smaller size may do as well
        elif any(_reaches(one, effort) for one in tried):
            break
        elif growth == 1 and shortfall < 1:
            if recipe.algorithm == DESIGNED:  # it can be no smaller, but a beginner's texture is easier
                algorithm, strategy = BY_RANK[0].texture
                tried.append(replace(grown, algorithm=algorithm, strategy=strategy))
            break
        else:
            step = min(max(shortfall, 1 / shortfall, LEAST_STEP), MOST_STEP)
            growth = max(1, growth * step if shortfall > 1 else growth / step)
    if reaching := [one for one in tried if _reaches(one, effort)]:
        return min(reaching, key=lambda one: _tightness(one, room))
    return min(tried, key=lambda one: abs(statistics.median(_efforts(one)) - effort))


def _tightness(recipe: Recipe, room: ColumnsAndRows) -> float:
    """How many times larger than the room it is, or 1 if it fits."""
    width, height = recipe.settled().extent
    return round(max(1, width / room[0], height / room[1]), 6)


def _reaches(recipe: Recipe, effort: float) -> bool:
    low, high = class_window(effort)
    return any(low <= one <= high for one in _efforts(recipe))


def _smallest(recipe: Recipe) -> Recipe:
    """At which the name can still be read."""
    return recipe.with_height(recipe.least_height)


def _grown(smallest: Recipe, growth: float, room: ColumnsAndRows) -> Recipe:
    """With `growth` times the cells, and the proportions nearest to its own that stay within the room."""
    silhouette = smallest.silhouette
    assert silhouette
    if growth == 1:
        return smallest
    width, height = smallest.least_height * silhouette.aspect, smallest.least_height
    widening = math.sqrt(growth)
    too_wide, too_tall = widening * width / room[0], widening * height / room[1]
    if max(too_wide, too_tall) > 1:
        # Each side takes up what the other has no room for, until both are equally tight.
        even = math.sqrt(too_tall / too_wide)
        shift = max(1 / too_wide, even) if even < 1 else min(too_tall, even)
        widening *= min(max(shift, MOST_STRETCH**-0.5), MOST_STRETCH**0.5)
    widening = min(max(widening, 1), growth)
    size = TILINGS[smallest.tiling].size_near(width * widening, height * growth / widening)
    return replace(smallest, size=size, silhouette=_stretched(silhouette, round(widening**2 / growth, 2)))


@lru_cache(maxsize=64)
def _stretched(silhouette: Silhouette, widening: float) -> Silhouette:
    columns = silhouette.ink.shape[1]
    kept = np.arange(count := round(columns * widening)) * columns // count
    letters = None if silhouette.letters is None else silhouette.letters[:, kept]
    return replace(silhouette, ink=silhouette.ink[:, kept], letters=letters)


@lru_cache(maxsize=512)
def _efforts(recipe: Recipe) -> list[float]:
    settled = recipe.settled()
    return [trial_effort((settled, number)) for number in range(TRIALS)]
