"""Accounts for what a page draws besides its words and its mazes: stars, ruled lines, and marks that are astray."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from pypdfium2 import raw

from mazepress.preflight.geometry import Geometry
from mazepress.preflight.objects import paint_of
from mazepress.preflight.outlines import STAR_CORNERS, is_a_ruled_line
from mazepress.preflight.sheet import PAPER, Item, Rectangle, Sheet, darkest

DARK = 160
"""A star or a line to write on is darker than this, out of 255."""
ANOTHER_TONE = 40
STRONGEST_TINT = 110
"""How far a decoration may change a pixel's lightness. A wall or a route on white paper changes it by more."""


def stars_within(sheet: Sheet, panel: Rectangle, maze: Rectangle) -> list[Item]:
    """The stars of a level, from the left. A pale one does not count."""
    beside = (item for item in sheet.drawings if panel.has(item.box.centre) and not maze.has(item.box.centre))
    stars = (item for item in beside if _is_a_star(item.handle) and sheet.cut_out(sheet.tones, item.box).min() < DARK)
    return sorted(stars, key=lambda star: star.box.left)


def is_filled(sheet: Sheet, star: Item) -> bool:
    x, y = star.box.centre
    return bool(sheet.tones[int(y * sheet.scale), int(x * sheet.scale)] < DARK)


def _is_a_star(handle: Any) -> bool:
    """One of a level's or a certificate's. The star in the key to a finish has no outline."""
    return bool(raw.FPDFPath_CountSegments(handle) == STAR_CORNERS + 1 and paint_of(handle).is_stroked)


def lines_to_write_on(sheet: Sheet, area: Rectangle) -> int:
    """How many ruled lines show there from end to end."""
    rules = (item.box for item in sheet.drawings if area.has(item.box.centre) and is_a_ruled_line(sheet, item))
    # pdfium's box of a line reaches a little past its ends.
    inner = (box._replace(left=box.left + box.height, right=box.right - box.height) for box in rules)
    return sum(bool((sheet.cut_out(sheet.tones, box).min(axis=0) < PAPER - ANOTHER_TONE).all()) for box in inner)


def strays(sheet: Sheet, mazes: Sequence[Rectangle]) -> Iterator[Item]:
    """Drawings that touch none of the mazes, and are neither stars nor ruled lines."""
    for item in sheet.drawings:
        if all(map(item.box.gap_to, mazes)) and not (is_a_ruled_line(sheet, item) or _is_a_star(item.handle)):
            yield item


def has_a_mark_on_it(sheet: Sheet, geometry: Geometry, panel: Rectangle) -> bool:
    """All of a maze is drawn in its own units. A drawing on it that is in other units is no part of it.

    This finds what the walks through the corridors pass by, such as a blot in a corner or a nick in a wall.
    """
    # pdfium's box of a path with a hairpin bend reaches far past its ink, so the next maze's may be centred here.
    maze, near = geometry.box, panel.grown(0.3 * min(panel.width, panel.height))
    parts = (
        one for one in sheet.drawings if maze.has(one.box.centre) and near.has(one.box[:2]) and near.has(one.box[2:])
    )
    if len({item.handle.get_matrix().get() for item in parts}) > 1:
        return True
    # A frame is centred on its maze too, but is larger.
    art = (one.box for one in sheet.art if maze.has(one.box.centre) and one.box.width < maze.width)
    edge = np.flatnonzero(geometry.grid.sides[:, 1] < 0)
    return any(geometry.is_within(edge, box.centre) for box in art)


def is_decoration_too_strong(sheet: Sheet) -> bool:
    """The mazes are read without their decoration, so it must not be able to pass for a wall, or to hide one."""
    for item in sheet.decoration:
        finished, plain = (sheet.cut_out(one, item.box).mean(axis=-1) for one in (sheet.colours, sheet.undecorated))
        change = np.abs(finished - plain)
        # Its edge may reach past the maze's ground, where it is stronger against the paper.
        if np.count_nonzero(change > STRONGEST_TINT) > np.count_nonzero(change) / 5:
            return True
    return False


def is_a_picture_crossed(sheet: Sheet) -> bool:
    """Whether a drawing lies over a piece of art or a finished page."""
    if not (sheet.drawings and (sheet.art or sheet.background)):
        return False
    without = darkest(sheet.colours_without(sheet.drawings))
    is_changed = np.abs(without.astype(int) - sheet.tones) > ANOTHER_TONE
    return bool((is_changed if sheet.background else is_changed & (without < PAPER)).any())
