"""Each section's seed. It is made from the section alone, never from its position or count."""

import json
from collections import Counter

from mazepress.config.book_spec import Collection
from mazepress.config.section_spec import Section

SPELLED_OUT = {"ends": "border", "grid": "square"}
"""These defaults are part of every seed. Leaving them out would change the mazes of every unlocked book."""


def section_seeds(collection: Collection) -> list[str]:
    seeds, seen = [], Counter[str]()
    for section in collection.sections:
        stem = _stem(collection, section)
        seeds.append(f"{stem}{seen[stem]}")
        seen[stem] += 1
    return seeds


def notes_on_twins(collection: Collection, unlocked: set[int]) -> list[str]:
    """Sections that nothing but their order tells apart."""
    twins: dict[str, list[int]] = {}
    for section in collection.sections:
        twins.setdefault(_stem(collection, section), []).append(section.number)
    return [
        f"Sections {', '.join(map(str, numbers))} have the same title and maze settings, so moving or deleting one "
        "changes the mazes of the others. To prevent that, give them different titles, or lock the book."
        for numbers in twins.values()
        if len(numbers) > 1 and unlocked.intersection(numbers)
    ]


def _stem(collection: Collection, section: Section) -> str:
    # An untitled section is known by its own markers, which tell its story as a title would.
    name = section.title or section.own_looks.get("markers", "")
    return json.dumps([collection.seed, name, SPELLED_OUT | section.mazes.settings()], sort_keys=True)
