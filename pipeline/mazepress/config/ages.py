"""What the key `ages` means: the levels, the narrowest road, and how much of a section is tracing."""

import re

from mazepress.errors import Invalid
from mazepress.errors.remedies import writing
from mazepress.frozen import frozen
from mazepress.notation import types
from mazepress.units import MM

YOUNGEST, OLDEST = 2, 99
FIRST_AGE_OF_A_LEVEL = (YOUNGEST, 6, 8, 10, 12)
"""From beginner to expert."""
OLDEST_TODDLER = 4
ROAD_FOR_A_TODDLER = 15 * MM
TRACED_UNTIL = {"straight": 2.4, "wave": 2.9, "zigzag": 3.35, "loops": 3.7, "spiral": 4.0}
"""The age up to which each form is traced. After the last, roads fork."""
SPAN = r"([0-9]{1,2})(?:\s*(?:\.{2,3}|…|-|–|to)\s*([0-9]{1,2}))?"


@frozen
class Ages:
    first: int
    last: int

    def __str__(self) -> str:
        return "..".join(dict.fromkeys(map(str, (self.first, self.last))))

    @property
    def levels(self) -> tuple[int, int]:
        return _level_at(self.first), _level_at(self.last)

    @property
    def are_toddlers(self) -> bool:
        return self.last <= OLDEST_TODDLER

    def forms_to_trace(self, count: int) -> tuple[str, ...]:
        """For the first of `count` mazes. The reader grows through the ages from the first maze to the last."""
        ages = (self.first + (self.last + 1 - self.first) * (position + 0.5) / count for position in range(count))
        forms = (next((form for form, until in TRACED_UNTIL.items() if age < until), None) for age in ages)
        return tuple(filter(None, forms))


def _level_at(age: int) -> int:
    return sum(age >= first for first in FIRST_AGE_OF_A_LEVEL) - 1


def _ages(word: str) -> Ages:
    if not (found := re.fullmatch(SPAN, word.strip())):
        raise Invalid("not-ages", "Write an age in years, such as ", writing("6"), ", or two: ", writing("4..8"), ".")
    first, last = int(found[1]), int(found[2] or found[1])
    if first > last:
        raise Invalid("reversed-ramp", "The younger age comes first. Write ", writing(f"{last}..{first}"), ".")
    if first < YOUNGEST:
        oldest = max(YOUNGEST, last)
        raise Invalid("out-of-range", f"Ages begin at {YOUNGEST}. Write ", writing(str(Ages(YOUNGEST, oldest))), ".")
    return Ages(first, last)


AGES = types.scalar(
    "text", _ages, lambda: types.matching(SPAN, {"type": "integer", "minimum": YOUNGEST, "maximum": OLDEST})
)
