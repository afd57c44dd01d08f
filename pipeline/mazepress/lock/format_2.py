"""Reads and writes lock format 2, which docs/lock.md describes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mazepress.lock.model import Description, LockedSection
from mazepress.lock.records import Record, maze_record, read_maze, require, require_text
from mazepress.selection.slots import LockedMaze


def read(records: Iterable[Record]) -> list[LockedSection]:
    sections: dict[str, LockedSection] = {}
    mazes: dict[tuple[str, int], LockedMaze] = {}
    for record in records:
        if "section" in record:
            require(record["section"] not in sections, "a section stands twice")
            mazes = {}
            sections[record["section"]] = replace(_section(record), mazes=mazes)
            continue
        key = (record.get("pupil", ""), record["maze"] - 1)
        require_text(key[0])
        require(sections and key not in mazes, "a maze is out of place")
        mazes[key] = read_maze(record)
    return list(sections.values())


def _section(record: Record) -> LockedSection:
    looks = record.get("looks")
    require_text(record["section"], record["title"], record["seed"], *record["settings"].values())
    require_text(*(looks.values() if looks is not None else ()))
    return LockedSection(
        letter=record["section"],
        description=Description(record["title"], record["settings"], int(record["count"]), looks),
        seed=record["seed"],
        seed_is_given=bool(record["seed_is_given"]),
        shape_digest=record.get("picture"),
        is_set_aside=bool(record.get("set_aside")),
    )


def write(sections: Iterable[LockedSection]) -> Iterator[Record]:
    for section in sections:
        yield _without_blanks(_section_record(section))
        for (pupil, position), kept in sorted(section.mazes.items()):
            yield _without_blanks({"maze": position + 1, "pupil": pupil or None, **maze_record(kept)})


def _section_record(section: LockedSection) -> Record:
    described = section.description
    return {
        "section": section.letter,
        "title": described.title,
        "count": described.count,
        "looks": described.looks,
        "settings": described.settings,
        "seed": section.seed,
        "seed_is_given": section.seed_is_given,
        "picture": section.shape_digest,
        "set_aside": section.is_set_aside or None,
    }


def _without_blanks(record: Record) -> Record:
    return {key: value for key, value in record.items() if value is not None}
