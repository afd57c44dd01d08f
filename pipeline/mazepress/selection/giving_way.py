"""Makes a maze fit its page by changing what the user left open, beginning with what costs least."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from mazepress import limits
from mazepress.config.section import SMALLEST_MARKER
from mazepress.errors import Invalid
from mazepress.frozen import frozen
from mazepress.puzzles.recipe import Recipe
from mazepress.selection.aims import SetByContent, SizedFor, SizedForBand, SizedForLevel
from mazepress.selection.levels import band_of
from mazepress.selection.printed_sizes import PrintedSize, printed_size
from mazepress.selection.recipes import winding_algorithm
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.sizing import median_effort
from mazepress.selection.slots import Concession, Slot
from mazepress.units import MM

COMFORTABLE_CORRIDOR, FAIR_CORRIDOR = 2 * MM, 1.65 * MM
"""Below the first, a shape gets whatever widens its corridors and leaves it as hard."""
PICTURE_SHARES = (1, 0.85, 0.7, 0.55, 0.4)
LEAST_GOOD_SHARE = 0.7
"""Of the pictures' usual size. They get smaller than this only where that saves the level."""
SHRINK, MOST_SIZES = 0.97, 40
FEWEST_CELLS = 20
"""With fewer it is hardly a maze, and too few different ones exist."""
NEARLY = 0.8
"""No level is so wide that its easier end gains more than this in the corridors."""
WITHIN_REACH = 0.96
"""A search finds mazes of an effort at a size whose median is this share of it."""


@frozen
class Fitter:
    page: SectionPage
    may_lower_any_level: bool
    """In large print the width comes before a level that the user named."""
    wanted_corridor: float = 0
    """Where it aims for more than the least."""

    def fitted(self, slot: Slot, plain: Callable[[], Slot | None]) -> Slot:
        """`plain` gives the slot without its theme's shape and pattern. If nothing fits, the nearest is returned."""
        if slot.is_a_scene or not self.page.area:
            return slot
        if slot.locked:  # it gets the pictures that it had when it was new
            return replace(self, wanted_corridor=limits.CORRIDOR)._with_largest_pictures(slot) or slot
        slot = self._widened(slot)
        if fitting := self._with_largest_pictures(slot, LEAST_GOOD_SHARE):
            return fitting
        if without_its_theme := plain():
            return self.fitted(without_its_theme, lambda: None)
        smaller = self._with_fewer_cells(self._winding(slot))
        usual_pictures = replace(smaller, picture_share=1, concessions=smaller.concessions - {Concession.PICTURES})
        return self._with_largest_pictures(usual_pictures) or smaller

    def _with_fewer_cells(self, slot: Slot) -> Slot:
        for one in filter(None, (self._with_pictures(slot, share) for share in PICTURE_SHARES)):
            if (smaller := self._largest_that_fits(one)) and (as_hard := _at_its_level(slot, smaller)):
                return as_hard
        tightest = self._with_pictures(slot, LEAST_GOOD_SHARE) or slot
        if not self._may_be_easier(slot):
            return tightest
        smaller = self._largest_that_fits(tightest) or self._smallest(tightest)
        return replace(smaller, aim=SetByContent(slot.level)).conceding(Concession.LEVEL)

    def _smallest(self, slot: Slot) -> Slot:
        """For a refusal, which should state what the user's own keys come to."""
        recipe, (width, height) = slot.recipe, slot.recipe.extent
        if slot.section.mazes.sizes or not slot.kind.follows_effort:
            return slot
        least = _least_height(recipe)
        return replace(slot, recipe=recipe.with_height(least, width / height)) if least < height else slot

    def _size(self, slot: Slot) -> PrintedSize:
        size = printed_size(slot, self.page, self.wanted_corridor)
        return size._replace(least_corridor=max(size.least_corridor, self.wanted_corridor))

    def _with_pictures(self, slot: Slot, share: float) -> Slot | None:
        """None where it has no large pictures, the user has sized them, or they would blur."""
        if share == 1:
            return slot
        usual = self.page.style_for_sizing(slot).picture_size
        if not usual or slot.section.looks.marker_size or share * usual < SMALLEST_MARKER:
            return None
        return replace(slot, picture_share=share).conceding(Concession.PICTURES)

    def _with_largest_pictures(self, slot: Slot, least_share: float = 0) -> Slot | None:
        shares = (share for share in PICTURE_SHARES if share >= least_share)
        candidates = filter(None, (self._with_pictures(slot, share) for share in shares))
        return next((one for one in candidates if self._size(one).fits), None)

    def _widened(self, slot: Slot) -> Slot:
        """A shape of the user's gets winding passages, a roomier outline, and then the easier end of its level."""
        comfort = replace(self, wanted_corridor=COMFORTABLE_CORRIDOR)
        if not slot.recipe.silhouette or slot.turn.is_shape_optional:
            return slot
        for step in (self._winding, self._roomier):
            if comfort._size(slot).fits:
                return slot
            slot = step(slot)
        if slot.pupil or not isinstance(slot.aim, SizedForLevel):
            return slot
        for width in (COMFORTABLE_CORRIDOR, FAIR_CORRIDOR):
            fitter = replace(self, wanted_corridor=width)
            smaller = fitter._largest_that_fits(slot) if NEARLY < fitter._size(slot).room < 1 else None
            if smaller and (as_hard := _at_its_level(slot, smaller)):
                return as_hard
        return slot

    def _roomier(self, slot: Slot) -> Slot:
        """Its outline pinches the corridors less, and leaves more of its thin parts without maze."""
        outline = slot.recipe.silhouette
        if not (outline and outline.letters is None and (pinched := slot.recipe.smooth_grid)):
            return slot
        roomy = replace(slot.recipe, silhouette=outline.roomy)
        if isinstance(slot.aim, SizedFor):
            roomy = self.page.size_limits.sized(roomy, slot.aim.effort)
        grid = roomy.smooth_grid
        is_wider = grid and grid.narrowest / roomy.extent[1] > pinched.narrowest / slot.recipe.extent[1]
        return replace(slot, recipe=roomy) if is_wider else slot

    def _winding(self, slot: Slot) -> Slot:
        """Winding passages are as hard with fewer cells. A texture that a shape's level needs is kept."""
        if slot.turn.algorithm or not (slot.recipe.strategy and isinstance(slot.aim, SizedFor)):
            return slot
        winding = replace(slot.recipe, algorithm=winding_algorithm(slot.section), strategy=None)
        if slot.aim.least_effort(winding) > slot.aim.effort:
            return slot
        return replace(slot, recipe=self.page.size_limits.sized(winding, slot.aim.effort))

    def _may_be_easier(self, slot: Slot) -> bool:
        has_own_level = slot.pupil and slot.pupil.level is not None
        is_named = has_own_level or "difficulty" in slot.section.typed
        return "effort" not in slot.section.typed and (self.may_lower_any_level or not is_named)

    def _largest_that_fits(self, slot: Slot) -> Slot | None:
        for recipe in (slot.recipe, *(self._smaller(slot) if not slot.section.mazes.sizes else ())):
            try:
                if self._size(smaller := replace(slot, recipe=recipe)).fits:
                    return smaller
            except Invalid:  # its shape falls apart at this size
                continue
        return None

    def _smaller(self, slot: Slot) -> Iterator[Recipe]:
        """From a little over the size that should fit, down to the least that its shape or content allows."""
        recipe, sizes = slot.recipe, {slot.recipe.size}
        width, height = recipe.extent
        share = min(1, 1.12 * self._size(slot).room)
        for _ in range(MOST_SIZES):
            if slot.kind.follows_effort:
                smaller = recipe.with_height(max(_least_height(recipe), share * height), width / height)
            else:
                area = self.page.for_its_kind(slot).print_area(slot)
                cell = min(area.width / width, area.height / height) / share
                smaller = slot.kind.at_usual_size(recipe, area._replace(least_cell=cell), slot.level)
            if smaller.size not in sizes and smaller.cells < recipe.cells:
                sizes.add(smaller.size)
                yield smaller
            share *= SHRINK


def _least_height(recipe: Recipe) -> float:
    return max(recipe.least_height, recipe.height_for(FEWEST_CELLS, recipe.extent[0] / recipe.extent[1]))


def _at_its_level(slot: Slot, smaller: Slot) -> Slot | None:
    """The smaller maze, if it can still have an effort that was asked for."""
    aim = slot.aim
    if smaller.recipe == slot.recipe:
        return smaller
    if not isinstance(aim, SizedForLevel | SizedForBand):
        return smaller.conceding(Concession.SIZE)
    least = aim.band[0] if isinstance(aim, SizedForBand) else band_of(aim.level)[0]
    usual = median_effort(smaller.recipe)
    if usual < WITHIN_REACH * least:
        return None
    return replace(smaller, aim=replace(aim, effort=min(aim.effort, max(usual, least)))).conceding(Concession.SIZE)
