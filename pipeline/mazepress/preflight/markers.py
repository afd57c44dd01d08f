"""Finds a maze's start and finish by its markers, and tests each marker and the way from it to its opening."""

import math
from collections.abc import Iterator

import numpy as np

from mazepress.base.arrays import Floats, Ints
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.legibility import LEAST_CONTRAST, WHITE, contrast, ink_of
from mazepress.preflight.outlines import ARROW, DOT, STAR, Sign, sign_of
from mazepress.preflight.places import PrintedMaze
from mazepress.preflight.raster import PIXELS_A_POINT, TINT_BELOW, Raster, is_route
from mazepress.preflight.sheet import Group, Rectangle, Sheet, parts_of

NAMES = ("start", "finish")
OPENINGS = {
    "border": 2,
    "top-to-bottom": 2,
    "left-to-right": 2,
    "corners": 2,
    "meet": 2,
    "center": 1,
    "anywhere": 0,
    "none": 0,
}
"""The start comes first. An end that has no opening is marked inside its cell."""
EDGE = 0.1
"""The share of a marker's box, on each side, that a wall's corner or a letter may reach into."""
SMALLEST_SHARE, SMALLEST_AT_A_DOOR = 0.6, 5
"""A marker's size: against the place that is kept for it, and in points."""
WIDEST_ANGLE = math.radians(20)
"""Between an arrow and the way straight through its opening."""
LOST = "has lost the marker of its {}"


def doors_in_order(geometry: Geometry, doors: Ints, at: PrintedMaze) -> list[int]:
    """The start's opening first: each belongs to the marker that is nearer."""
    if len(doors) < 2:
        return list(doors.tolist())
    distances = np.hypot(*(geometry.gates(doors)[:, None] - [box.centre for box in at.markers]).T)
    return list(doors.tolist() if np.trace(distances) <= np.trace(distances[::-1]) else doors[::-1].tolist())


def end_cells(geometry: Geometry, doors: list[int], at: PrintedMaze) -> list[int]:
    inside = [int(np.hypot(*(geometry.centres - box.centre).T).argmin()) for box in at.marks]
    room = geometry.grid.room
    return [*geometry.grid.sides[doors, 0].tolist(), *([room.cell] if room and len(doors) == 1 else inside)]


def marker_in(sheet: Sheet, box: Rectangle) -> Group | None:
    within = (marker for marker in sheet.markers if box.has(marker.box.centre))
    return min(within, key=lambda marker: math.dist(marker.box.centre, box.centre), default=None)


def marker_faults(
    sheet: Sheet,
    geometry: Geometry,
    doors: list[int],
    at: PrintedMaze,
    is_answer: bool,
    has_large_pictures: bool = False,
    names: tuple[str, ...] = NAMES,
) -> Iterator[str]:
    """For all but what the pictures show, which is a matter of the maze's story."""
    on_the_panel = [marker for marker in sheet.markers if at.panel.has(marker.box.centre)]
    on_the_panel = [marker for marker in on_the_panel if not geometry.is_in_the_room(marker.box.centre)]
    judge, faults = _MarkerJudge(sheet, geometry, on_the_panel, is_answer, names), []
    for end, (name, box) in enumerate(zip(names, at.markers, strict=True)):
        if end >= len(doors):
            fault = judge.fault_in_a_cell(end, box, at.marks[end - len(doors)])
        else:
            fault = judge.fault_at_a_door(end, box, doors[end], has_large_pictures)
        faults += [fault.format(name)] if fault else []
    if not faults and judge.unclaimed:
        faults.append("has a marker that belongs to neither its start nor its finish")
    yield from faults


class _MarkerJudge:
    """Its faults have a {} for the end's name."""

    def __init__(
        self, sheet: Sheet, geometry: Geometry, markers: list[Group], is_answer: bool, names: tuple[str, ...]
    ) -> None:
        self._sheet, self._geometry, self._markers, self._is_answer = sheet, geometry, markers, is_answer
        self._names, self.unclaimed = names, list(markers)
        self._signs = {id(marker): sign_of(sheet, marker.parts) for marker in markers}

    def fault_at_a_door(self, end: int, box: Rectangle, door: int, has_large_pictures: bool) -> str | None:
        if not (marker := self._claim(box)):
            return LOST
        if fault := self._ink_fault(marker, box, [door]):
            return fault
        if self._sign(marker) or self._is_answer:
            return self._arrow_fault(marker, end, door)
        if not has_large_pictures:
            return None
        (gate,) = self._geometry.gates(np.array([door])).tolist()
        beside = (one for one in self.unclaimed if one.box.gap_to(box) < max(box.width, box.height, 2 * one.box.width))
        signs = (one for one in beside if self._sign(one))
        arrow = min(signs, key=lambda one: math.dist(one.box.centre, gate), default=None)
        if not (arrow and self._claim(arrow.box)):
            return "has lost the arrow at its {}"
        return self._ink_fault(arrow, arrow.box, [door]) or self._arrow_fault(arrow, end, door)

    def fault_in_a_cell(self, end: int, box: Rectangle, cell: Rectangle) -> str | None:
        """A picture that is too large for its cell stands in `box`, beside the maze, and the cell has a sign."""
        is_beside, sign = not cell.has(box.centre), None
        for place in (box, cell) if is_beside else (box,):
            if not (marker := self._claim(place)):
                return LOST
            if fault := self._ink_fault(marker, place, []):
                return fault
            sign = self._sign(marker)
        wanted = (DOT, STAR)[end]
        is_right = sign.shape == wanted if sign else not (self._is_answer or is_beside)
        return None if is_right else f"should have {wanted} at its {{}}"

    def _sign(self, marker: Group) -> Sign | None:
        return self._signs[id(marker)]

    def _claim(self, box: Rectangle) -> Group | None:
        marker = marker_in(self._sheet, box)
        if not (marker and marker in self.unclaimed and self._sheet.shows(box)):
            return None
        self.unclaimed.remove(marker)
        return marker

    def _ink_fault(self, marker: Group, box: Rectangle, door: list[int]) -> str | None:
        sheet, size = self._sheet, max(marker.box.width, marker.box.height)
        if size < SMALLEST_SHARE * max(box.width, box.height) or (door and size < SMALLEST_AT_A_DOOR):
            return "has a marker at its {} that is too small"
        if self._sign(marker) and contrast(ink_of(sheet, marker.parts[0]), WHITE) < LEAST_CONTRAST:
            return "has a marker at its {} that is too pale"
        # With the markers hidden, whatever shows in their place is in the way.
        with sheet.hiding([*parts_of(self._markers), *sheet.in_cells, *sheet.decoration]):
            is_clear = _is_clear(sheet, self._geometry, door, box, self._is_answer)
        return None if is_clear else "has ink on the marker of its {}, or between it and the maze"

    def _arrow_fault(self, marker: Group, end: int, door: int) -> str | None:
        sign = self._sign(marker)
        if not sign or sign.shape != ARROW:
            return "should have an arrow at its {}"
        (outward,) = self._geometry.outward(np.array([door]))
        leads_out = self._names[end] == "finish"
        if sign.heading @ (outward if leads_out else -outward) < math.cos(WIDEST_ANGLE):
            return f"has an arrow at its {{}} that does not point {'out of' if leads_out else 'into'} the maze"
        return None


def _is_clear(sheet: Sheet, geometry: Geometry, door: list[int], box: Rectangle, is_answer: bool) -> bool:
    way = [np.array(box.centre)]
    if door:
        (gate,), (outward,) = geometry.gates(np.array(door)), geometry.outward(np.array(door))
        # Straight out first, since the marker may stand to one side.
        way += [gate + outward * max(0.0, float((way[0] - gate) @ outward)) / 2, gate]
    place = _points_within(box, is_round=not door)
    raster = Raster(sheet.page, np.vstack([*way, place]), 1, PIXELS_A_POINT, geometry.inks)
    tones = raster.at(place)
    if door:
        tones = np.concatenate([tones, raster.walk(np.array(way[:-1]), np.array(way[1:])).ravel()])
    inked = tones < TINT_BELOW
    return not (inked & ~is_route(tones) if is_answer else inked).any()


def _points_within(box: Rectangle, is_round: bool) -> Floats:
    """Along its two middle lines and its diagonals, which any line across it must meet."""
    reach = np.linspace(EDGE - 0.5, 0.5 - EDGE, int(box.width * PIXELS_A_POINT) + 2)[:, None, None]
    slant = np.sqrt(0.5) if is_round else 1
    directions = np.array([(1, 0), (0, 1), (slant, slant), (slant, -slant)]) * (box.width, box.height)
    return np.asarray((reach * directions + box.centre).reshape(-1, 2))
