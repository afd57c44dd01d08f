"""Says how hard each slot's maze must be, in the three cases of docs/difficulty.md."""

import math
from dataclasses import replace
from typing import NoReturn

from mazepress.config.spec import size_in_words
from mazepress.selection.candidates import ANY_EFFORT, Order
from mazepress.selection.levels import BY_RANK, Range
from mazepress.selection.sizing import QUICK_CELLS, Design, median_effort, sized_for
from mazepress.selection.slots import Slot
from mazepress.selection.spreads import Spreads

RAMP_SLACK = 0.08
CLASS_SLACK, CLASS_SLACK_POINTS = 0.045, 1.5
"""Either side of the target. So any two pupils lie within 10 per cent, or 3 points, of each other."""
BEYOND_THE_SAMPLE = 1.25


def order_for(slot: Slot, run: list[Slot], spreads: Spreads) -> Order:
    """`run` is the slot's section, as one reader gets it."""
    recipe, design = slot.section.recipe, slot.design
    must, decisions, wish, centre = ANY_EFFORT, 0, ANY_EFFORT, slot.target
    if slot.level is None and recipe.effort:
        must = recipe.effort
        if centre is None:
            design, centre = _within_reach(slot, must, spreads)
    elif slot.level is not None and centre is not None:
        if is_too_fine(slot):
            wish = (0, centre)
        else:
            must, decisions = band_of(slot.level), BY_RANK[slot.level].decisions
            wish = ANY_EFFORT if slot.progress is None else around(centre, RAMP_SLACK)
    elif slot.level is not None:
        level = BY_RANK[slot.level]
        low, high = level.of_algorithm if recipe.algorithms else level.of_texture
        ends = (run[0].design, run[-1].design)
        least, centre, most = (spreads.percentile(design, part, ends) for part in (low, (low + high) / 2, high))
        wish = (least if low else 0, most if high < 100 else math.inf)

    if slot.pupil:
        centre = centre or spreads.percentile(design, 50, (run[0].design, run[-1].design))
        if recipe.is_name_shaped:
            wish = around(centre, CLASS_SLACK, CLASS_SLACK_POINTS)  # a legible name comes before equal effort
        else:
            centre = max(centre, min(_least_effort(slot), must[1] * (1 - CLASS_SLACK)))
            wish = around(centre, CLASS_SLACK, CLASS_SLACK_POINTS)
            must = (max(must[0], wish[0]), min(must[1], wish[1]))
    return Order(design.method(), slot.seed, must, decisions, wish)


def is_too_fine(slot: Slot) -> bool:
    """Whether the shape, at the fewest cells that show it, is already harder than its level."""
    return slot.level is not None and _least_effort(slot) > BY_RANK[slot.level].band[1]


def _least_effort(slot: Slot) -> float:
    """The usual effort of a shape that is sized by effort, at its least size."""
    design = slot.design
    return median_effort(design.with_height(design.least_height, 1)) if design.silhouette and slot.target else 0


def band_of(level: int) -> Range:
    low, high = BY_RANK[level].band
    return low, high - 0.5  # efforts come in halves


def around(effort: float, share: float, points: float = 1) -> Range:
    slack = max(effort * share, points)
    return effort - slack, effort + slack


def overlap(wanted: Range, bounds: Range) -> Range:
    """The part of `wanted` within `bounds`; or all of `bounds`, where the two do not meet."""
    low, high = max(wanted[0], bounds[0]), min(wanted[1], bounds[1])
    return (low, high) if low <= high else bounds


def refuse_effort(slot: Slot, wanted: Range, seen: Range) -> NoReturn:
    design, section = slot.design, slot.section
    target = (wanted[0] + min(wanted[1], 1.5 * wanted[0] + 30)) / 2
    better = sized_for(target, design, design.extent[0] / design.extent[1], 3 * QUICK_CELLS).size
    remedy = f"Try `size: {size_in_words(better)}`" if better != design.size else "Ask for a wider band of effort"
    section.source.place("effort", "difficulty", "size").refuse(
        f"No maze with an effort of {wanted[0]:g}..{wanted[1]:g} was found. "
        f"At {size_in_words(design.size)}, those drawn ran from {seen[0]:g} to {seen[1]:g}. {remedy}."
    )


def _within_reach(slot: Slot, band: Range, spreads: Spreads) -> tuple[Design, float]:
    """For an exact band at a given size: the texture that most often lands in it, and its usual effort there."""
    designs = [slot.design]
    if not slot.section.recipe.algorithms:
        designs = [replace(slot.design, algorithm="growing-tree", mix=level.mix) for level in BY_RANK]
    samples = {design: spreads.sample(design) for design in designs}
    seen = min(sample[0] for sample in samples.values()), max(sample[-1] for sample in samples.values())
    if band[0] > seen[1] * BEYOND_THE_SAMPLE or band[1] < seen[0] / BEYOND_THE_SAMPLE:
        refuse_effort(slot, band, seen)

    def misses(design: Design) -> tuple[int, float]:
        distances = [max(band[0] - effort, effort - band[1], 0) for effort in samples[design]]
        return sum(map(bool, distances)), min(distances)

    best = min(designs, key=misses)
    return best, min(max(spreads.percentile(best, 50), band[0] + CLASS_SLACK_POINTS), band[1])
