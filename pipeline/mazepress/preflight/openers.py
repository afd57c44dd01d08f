"""Sees that each section which should have an opener has its own, straight before its first maze."""

from typing import NamedTuple

import numpy as np

from mazepress.preflight.front_pages import plain_page_faults, wording_faults
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.sheet import PAPER, Sheet

LEAST_PICTURE = 0.03
"""The share of the page that its picture must ink."""


class Opener(NamedTuple):
    title: str
    text: str


def title_of_section(first: ListedMaze, required: Requirements) -> str:
    """One that has no title is known by the numbers of its mazes."""
    count = first.section.count * (len(required.pupils) if required.pupils_share_sheets else 1)
    numbers = dict.fromkeys(map(str, (first.number, first.number + count - 1)))
    return first.section.title or f"{required.wording.labels['maze']} {'-'.join(numbers)}"


def first_page_of_section(first: ListedMaze, required: Requirements) -> int:
    if first.section.opener is None:
        return first.puzzle.page
    return first.puzzle.page - (2 if required.is_single_sided else 1)


def openers_due(mazes: list[ListedMaze], required: Requirements) -> dict[int, Opener]:
    """By the page on which each belongs."""
    firsts = mazes[:1] if required.pupils_share_sheets else [maze for maze in mazes if maze.is_first_of_section]
    return {
        first_page_of_section(first, required): Opener(title_of_section(first, required), first.section.opener)
        for first in firsts
        if first.section.opener is not None
    }


def opener_faults(sheet: Sheet, opener: Opener) -> Faults:
    yield from wording_faults(sheet, {"section's title": opener.title, "opener's text": opener.text})
    inked = sum(np.count_nonzero(sheet.cut_out(sheet.tones, art.box) < PAPER) for art in sheet.art)
    if inked < LEAST_PICTURE * sheet.tones.size:
        yield "order", "has lost its picture"
    yield from plain_page_faults(sheet)
