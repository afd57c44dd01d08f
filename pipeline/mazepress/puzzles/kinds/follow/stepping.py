"""The rules of a `follow` maze: which items may be stepped on, and which only look as if they might."""

from functools import cached_property

from mazepress.frozen import frozen

PLUS, MINUS, TIMES, DIVIDED_BY = "+", "\u2212", "\u00d7", "\u00f7"
DOT, COLON = "\u00b7", ":"
SIGN_MEANT = {DOT: TIMES, COLON: DIVIDED_BY}
"""Many countries' schools write these two instead."""
LARGEST_DIVISOR = 10
Packs = tuple[tuple[str, ...], ...]
"""Items in groups, each of which is to be printed as often as the others."""


@frozen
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


@frozen
class Sums:
    result: int
    signs: tuple[str, ...]
    """As they are printed."""
    up_to: int
    """The largest number in a sum."""
    adding_up_to: int
    """The largest in one with plus or minus. Dividing needs far larger numbers than suit those."""

    def __str__(self) -> str:
        """How a sign is written changes no maze."""
        signs = " ".join(SIGN_MEANT.get(sign, sign) for sign in self.signs)
        return f"makes {self.result} using {signs} up to {self.up_to}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        return tuple(f"{first}{sign}{second}" for sign in self.signs for first, second in self._terms(sign))

    @cached_property
    def wrong(self) -> tuple[str, ...]:
        """A right one, with one number a little off."""
        near = (
            f"{one}{sign}{other}"
            for sign in self.signs
            for first, second in self._terms(sign)
            for step in (-2, -1, 1, 2)
            for one, other in ((first + step, second), (first, second + step))
            if self._is_fit_to_be_wrong(one, SIGN_MEANT.get(sign, sign), other)
        )
        return tuple(dict.fromkeys(near))

    def packs(self, items: tuple[str, ...]) -> Packs:
        """One for each sign, unless the signs already have as many sums as each other."""
        if len({len(self._terms(sign)) for sign in self.signs}) == 1:
            return (items,)
        return tuple(pack for sign in self.signs if (pack := tuple(item for item in items if sign in item)))

    def _is_fit_to_be_wrong(self, first: int, sign: str, second: int) -> bool:
        """It has another result, which is a whole number and not below 0."""
        if min(first, second) < 1 or max(first, second) > self._largest(sign):
            return False
        result = {PLUS: first + second, MINUS: first - second, TIMES: first * second, DIVIDED_BY: first / second}[sign]
        return result != self.result and result >= 0 and result == int(result)

    def _largest(self, sign: str) -> int:
        return self.adding_up_to if sign in (PLUS, MINUS) else self.up_to

    def _terms(self, sign: str) -> list[tuple[int, int]]:
        """The two numbers of each right sum. It leaves out divisions by 1, and by more than a child knows."""
        result, largest = self.result, self._largest(sign)
        pairs = {
            PLUS: ((first, result - first) for first in range(result + 1)),
            MINUS: ((result + second, second) for second in range(largest - result + 1)),
            TIMES: ((first, result // first) for first in range(1, result + 1) if result % first == 0),
            DIVIDED_BY: ((result * second, second) for second in range(2, LARGEST_DIVISOR + 1)),
        }
        return [pair for pair in pairs[SIGN_MEANT.get(sign, sign)] if max(pair) <= largest]


@frozen
class Words:
    right: tuple[str, ...]
    wrong: tuple[str, ...]

    def __str__(self) -> str:
        return f"{', '.join(self.right)}; not {', '.join(self.wrong)}"

    @property
    def right_in_words(self) -> str:
        return ("; " if any("," in word for word in self.right) else ", ").join(self.right)


@frozen
class Counting:
    first: int
    last: int
    by: int

    def __str__(self) -> str:
        return f"count {self.first}..{self.last} by {self.by}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        return tuple(map(_printed, self.numbers))

    @property
    def numbers(self) -> range:
        onward = 1 if self.last >= self.first else -1
        return range(self.first, self.last + onward, self.by * onward)

    def near(self, place: int) -> list[str]:
        """What could be mistaken for the item at this place."""
        number = self.numbers[place]
        steps = (-3, -2, -1, 1, 2, 3, -self.by, self.by)
        return [_printed(number + step) for step in steps if number + step >= min(1, self.first, self.last)]


def _printed(number: int) -> str:
    return str(number).replace("-", MINUS)


@frozen
class Alphabet:
    right: tuple[str, ...] = ()
    """Empty until the book's language is known."""

    def __str__(self) -> str:
        return "".join(self.right)

    def near(self, place: int) -> list[str]:
        return list(self.right[max(0, place - 4) : place + 5])


InOrder = Counting | Alphabet
"""Each item comes once, and only in its turn."""
Stepping = Multiples | Sums | Words | InOrder
