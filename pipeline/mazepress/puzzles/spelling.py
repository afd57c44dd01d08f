"""Finds where the items met one after another in a maze spell a word that they must not."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from mazepress.maze.graph import Links
from mazepress.puzzles.rude_words import as_read


class Spelling:
    """Takes a maze's items one at a time, and turns down any that would complete a barred word.

    A word counts if it is made of two or more whole items, with only empty cells between them.
    """

    def __init__(self, barred: Iterable[str], texts: Iterable[str], onward: Mapping[int, Sequence[int]]) -> None:
        """`texts` are all that may be placed. `onward` gives, for each cell with an item, those that can come next."""
        self._read = {text: as_read(text) for text in texts}
        characters = frozenset("".join(self._read.values()))
        self._words, self._beginnings, self._pieces = _within_reach(frozenset(barred), characters)
        self._onward = onward
        self._back: dict[int, list[int]] = {cell: [] for cell in onward}
        for cell, others in onward.items():
            for other in others:
                self._back[other].append(cell)
        self.items: dict[int, str] = {}

    def place(self, cell: int, options: Iterable[str]) -> bool:
        """Puts the first harmless option in the cell, and says whether there was one."""
        for text in options:
            if not any(self._words_through((cell,), self._read[text])):
                self.items[cell] = text
                return True
        return False

    def _words_through(self, cells: tuple[int, ...], text: str) -> Iterator[str]:
        """Goes back from the stretch `cells`, which spells `text`, to wherever a word could begin."""
        if text in self._pieces:
            yield from self._words_from(cells, text)
            for cell, before in self._placed(self._back[cells[0]], cells):
                yield from self._words_through((cell, *cells), before + text)

    def _words_from(self, cells: tuple[int, ...], text: str) -> Iterator[str]:
        if text in self._words and len(cells) > 1:
            yield text
        if text in self._beginnings:
            for cell, after in self._placed(self._onward[cells[-1]], cells):
                yield from self._words_from((*cells, cell), text + after)

    def _placed(self, cells: Iterable[int], passed: tuple[int, ...]) -> Iterator[tuple[int, str]]:
        return ((cell, self._read[self.items[cell]]) for cell in cells if cell in self.items and cell not in passed)


@lru_cache(maxsize=8)
def _within_reach(barred: frozenset[str], characters: frozenset[str]) -> tuple[set[str], set[str], set[str]]:
    """The words that these characters can spell, their beginnings, and all their parts."""
    words = {word for word in barred if characters.issuperset(word)}
    beginnings = {word[:end] for word in words for end in range(1, len(word) + 1)}
    return words, beginnings, {text[start:] for text in beginnings for start in range(len(text))}


def next_items(links: Links, holders: Iterable[int]) -> dict[int, list[int]]:
    """For each cell that holds an item, the others that can be reached from it through empty cells."""
    onward: dict[int, list[int]] = {cell: [] for cell in holders}
    for holder, found in onward.items():
        seen, waiting = {holder}, list(links[holder])
        while waiting:
            if (cell := waiting.pop()) in seen:
                continue
            seen.add(cell)
            if cell in onward:
                found.append(cell)
            else:
                waiting += links[cell]
    return onward


def away_from(start: int, links: Links) -> Links:
    """A tree's passages, each in the one direction that leads away from the start."""
    onward: list[list[int]] = [[] for _ in range(len(links))]
    waiting = [(start, start)]
    while waiting:
        cell, came_from = waiting.pop()
        onward[cell] = [other for other in links[cell] if other != came_from]
        waiting += [(other, cell) for other in onward[cell]]
    return onward
