"""Where to look for each maze. The manifest is trusted for that, and for which of the config's turns it is."""

from collections.abc import Mapping
from typing import Any

from mazepress.base.words import in_capitals
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.maze.grid import Grid
from mazepress.maze.grids import stored_grid
from mazepress.preflight.requirements import Requirements, SectionRequirements
from mazepress.preflight.sheet import Rectangle


@frozen
class PrintedMaze:
    """One maze on one page, as its puzzle or its answer."""

    file: str
    page: int
    box: Rectangle
    panel: Rectangle
    """Its share of the page, with its caption and markers."""
    markers: list[Rectangle]
    """The part of each that has ink."""
    marks: list[Rectangle]
    """The square of each end that is marked inside its cell. Its picture may stand on a card beside the maze."""


@frozen_by_identity
class ListedMaze:
    number: int
    section: SectionRequirements
    is_first_of_section: bool
    reader: int
    """The pupil's place in the roster."""
    pupil: str
    kind: str
    grid: Grid
    ends: str
    has_roads: bool
    has_bridges: bool
    path_width: float
    scene: str
    headline: str
    terms: Mapping[str, Any]
    """What its kind's judge holds it to."""
    first_name: str
    name_in_capitals: str
    """Its pupil's first name, as it is written and in capitals."""
    algorithm: str
    difficulty: str | None
    fingerprint: str
    puzzle: PrintedMaze
    answer: PrintedMaze | None

    @property
    def is_a_scene(self) -> bool:
        return self.grid.roads is not None

    @property
    def marked_ends(self) -> tuple[str, ...]:
        """What the ends that have a marker are called. A room needs none."""
        if self.ends == "meet":
            return "start", "second start"
        return ("start",) if self.ends == "center" and self.grid.room else ("start", "finish")


def listed_mazes(entries: list[dict[str, Any]], required: Requirements) -> list[ListedMaze]:
    """Raises ValueError if the manifest has another number of mazes than the config."""
    wanted = [
        (reader, pupil, section, place)
        for reader, pupil in enumerate(required.pupils or [""])
        for section in required.sections
        for place in range(section.count)
    ]
    return [
        ListedMaze(
            number=number,
            section=section,
            is_first_of_section=place == 0,
            reader=reader,
            pupil=pupil,
            kind=entry["kind"] if entry.get("kind") in section.kinds else section.kinds[0],
            grid=_grid(entry),
            ends=_ends(entry, section),
            has_roads=entry["bridges"] or entry["style"] == "paths",
            has_bridges=entry["bridges"],
            path_width=entry["path_width"],
            scene=entry.get("scene") or "",
            headline=entry["headline"] or "",
            terms=_terms(section, entry["fingerprint"], required),
            first_name=required.first_names[reader] if required.pupils else "",
            name_in_capitals=_in_capitals(reader, required),
            algorithm=entry["algorithm"],
            difficulty=entry["difficulty"],
            fingerprint=entry["fingerprint"],
            puzzle=_printing(entry["puzzle"]),
            answer=_printing(entry["answer"]) if section.answered else None,
        )
        for number, (entry, (reader, pupil, section, place)) in enumerate(zip(entries, wanted, strict=True), 1)
    ]


def _grid(entry: dict[str, Any]) -> Grid:
    room_cells = entry.get("room", {}).get("cells")
    return stored_grid(entry["grid"], tuple(entry["size"]), entry.get("mask"), entry.get("mesh"), room_cells)


def _ends(entry: dict[str, Any], section: SectionRequirements) -> str:
    if entry["grid"] == "scene":
        return "anywhere"  # both lie in clearings, whatever the section's mazes with walls have
    return str(entry["ends"]) if entry["ends"] in section.ends else section.ends[0]


def _terms(section: SectionRequirements, fingerprint: str, required: Requirements) -> Mapping[str, Any]:
    """A locked maze is held to what it was locked with."""
    locked = required.content.locked.get(fingerprint)
    return {**section.terms, **(locked.terms if locked else {})}


def _in_capitals(reader: int, required: Requirements) -> str:
    return in_capitals(required.first_names[reader], required.language) if required.pupils else ""


def _printing(at: dict[str, Any]) -> PrintedMaze:
    markers = [Rectangle.of(*marker.get("ink", marker["box"])) for marker in at["markers"]]
    marks = [Rectangle(x - radius, y - radius, x + radius, y + radius) for x, y, radius in at.get("marks", ())]
    return PrintedMaze(at["file"], at["page"], Rectangle.of(*at["box"]), Rectangle.of(*at["panel"]), markers, marks)
