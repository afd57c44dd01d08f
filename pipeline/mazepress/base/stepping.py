"""The rules of a `follow` maze: which items may be stepped on, and which only look as if they might."""

from dataclasses import dataclass
from functools import cached_property

PLUS, MINUS, TIMES, DIVIDED_BY = "+", "\u2212", "\u00d7", "\u00f7"
LARGEST_DIVISOR = 10


@dataclass(frozen=True)
class Multiples:
    """Even and odd numbers too."""

    of: int
    up_to: int
    remainder: int = 0

    def __str__(self) -> str:
        return f"{'odd' if self.remainder else f'multiples of {self.of}'} up to {self.up_to}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        return tuple(map(str, range(self.remainder or self.of, self.up_to + 1, self.of)))

    @cached_property
    def wrong(self) -> tuple[str, ...]:
        near = sorted({int(item) + step for item in self.right for step in (-2, -1, 1, 2)})
        return tuple(str(one) for one in near if 0 < one <= self.up_to and one % self.of != self.remainder)


@dataclass(frozen=True)
class Sums:
    result: int
    signs: tuple[str, ...]
    up_to: int
    """The largest number in a sum."""

    def __str__(self) -> str:
        return f"makes {self.result} using {' '.join(self.signs)} up to {self.up_to}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        return tuple(f"{first}{sign}{second}" for first, sign, second in self._terms)

    @cached_property
    def wrong(self) -> tuple[str, ...]:
        """A right one, with one number a little off."""
        near = (
            (*pair, sign)
            for first, sign, second in self._terms
            for step in (-2, -1, 1, 2)
            for pair in ((first + step, second), (first, second + step))
            if min(pair) > 0 and max(pair) <= self.up_to
        )
        whole = (
            f"{first}{sign}{second}"
            for first, second, sign in near
            if (sign != MINUS or first >= second) and (sign != DIVIDED_BY or first % second == 0)
        )
        right = set(self.right)
        return tuple(item for item in dict.fromkeys(whole) if item not in right and self._is_wrong(item))

    def _is_wrong(self, item: str) -> bool:
        """`right` leaves out divisions by 1, and by more than a child knows."""
        first, sign, second = item.partition(DIVIDED_BY)
        return not sign or int(first) != self.result * int(second)

    @cached_property
    def _terms(self) -> list[tuple[int, str, int]]:
        result = self.result
        pairs = {
            PLUS: [(first, result - first) for first in range(result + 1)],
            MINUS: [(result + second, second) for second in range(self.up_to - result + 1)],
            TIMES: [(first, result // first) for first in range(1, result + 1) if result % first == 0],
            DIVIDED_BY: [(result * second, second) for second in range(2, LARGEST_DIVISOR + 1)],
        }
        return [(a, sign, b) for sign in self.signs for a, b in pairs[sign] if max(a, b) <= self.up_to]


@dataclass(frozen=True)
class Words:
    right: tuple[str, ...]
    wrong: tuple[str, ...]

    def __str__(self) -> str:
        return f"{', '.join(self.right)}; not {', '.join(self.wrong)}"


@dataclass(frozen=True)
class Counting:
    first: int
    last: int
    by: int

    def __str__(self) -> str:
        return f"count {self.first}..{self.last} by {self.by}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        onward = 1 if self.last >= self.first else -1
        return tuple(map(str, range(self.first, self.last + onward, self.by * onward)))

    def near(self, place: int) -> list[str]:
        """What could be mistaken for the item at this place."""
        number = int(self.right[place])
        steps = (-3, -2, -1, 1, 2, 3, -self.by, self.by)
        return [str(number + step) for step in steps if number + step >= min(1, self.first, self.last)]


@dataclass(frozen=True)
class Alphabet:
    right: tuple[str, ...] = ()
    """Empty until the book's language is known."""

    def __str__(self) -> str:
        return "".join(self.right)

    def near(self, place: int) -> list[str]:
        return list(self.right[max(0, place - 4) : place + 5])


InOrder = Counting | Alphabet
"""Each item comes once, and only in its turn."""
Rule = Multiples | Sums | Words | InOrder
