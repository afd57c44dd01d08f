"""Chooses the pages that a shop's pictures show."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from mazepress.book.listing.collage import Cutting
from mazepress.book.publication import DocumentKind, Publication
from mazepress.frozen import frozen
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Tagged, Text

Item = TypeVar("Item")
AROUND_A_PANEL = 6.0
"""Points. It is less than the gap to the next panel."""


def evenly(items: Sequence[Item], count: int, offset: float = 0.5) -> list[Item]:
    """One from each of `count` equal stretches, `offset` of the way through it."""
    count = min(count, len(items))
    return [items[int((place + offset) * len(items) / count)] for place in range(count)]


def _is_worth_showing(page: Page) -> bool:
    return not all(isinstance(mark, Text) or (isinstance(mark, Tagged) and mark.tag == "Footer") for mark in page.marks)


@frozen
class Samples:
    publication: Publication

    @cached_property
    def everything(self) -> list[Cutting]:
        """Every page that has more on it than small print, with those of a separate answer key."""
        documents = self.publication.documents
        inside = (documents[kind] for kind in (DocumentKind.BOOK, DocumentKind.ANSWERS) if kind in documents)
        return [Cutting.whole(page) for document in inside for page in document.pages if _is_worth_showing(page)]

    @cached_property
    def _scenes(self) -> dict[int, str]:
        """The names, by the index of each maze that is a scene."""
        styles = (drawing.style for drawing in self.publication.drawings)
        return {index: style.scene.scene.name for index, style in enumerate(styles) if style.scene}

    def showpiece(self, indexes: Sequence[int], offset: float) -> int:
        """The maze that is `offset` of the way through these. A scene fills its page, so it goes before any other."""
        return evenly([index for index in indexes if index in self._scenes] or indexes, 1, offset)[0]

    def puzzle_pages(self, count: int, offset: float) -> list[Cutting]:
        """From all through the book, which may have fewer. Its most usual scenes come first, to lie on top."""
        by_page = {placed.page: index for index, placed in self.publication.placed_puzzles.items()}
        indexes, uses = evenly(sorted(by_page.values()), count, offset), Counter(self._scenes.values())
        indexes.insert(0, indexes.pop(len(indexes) // 2))
        return [self.page_of(index) for index in sorted(indexes, key=lambda index: -uses[self._scenes.get(index, "")])]

    def page_of(self, index: int) -> Cutting:
        return Cutting.whole(self.publication.pages[self.publication.placed_puzzles[index].page - 1])

    def puzzle(self, index: int) -> Cutting:
        """Its whole page, unless it shares that with other mazes."""
        page, layout = self.page_of(index), self.publication.puzzles[index].slot.section.layout
        panel = self.publication.placed_puzzles[index].panel
        return page if layout.capacity == 1 else page._replace(box=panel.inset(-AROUND_A_PANEL))

    def answer_page(self, index: int) -> Cutting:
        document = self.publication.documents[self.publication.home_of_answers]
        return Cutting.whole(document.pages[self.publication.placed_answers[index].page - 1])

    def answer(self, index: int) -> Cutting:
        panel = self.publication.placed_answers[index].panel
        return self.answer_page(index)._replace(box=panel.inset(-AROUND_A_PANEL))

    @cached_property
    def by_level(self) -> dict[int, list[int]]:
        """The mazes' indexes, the easiest level first. A level that the pages keep private is not shown here either."""
        found: dict[int, list[int]] = {}
        for index, puzzle in enumerate(self.publication.puzzles):
            if puzzle.level is not None and self.publication.book.collection.shows_levels_of(puzzle.slot.section):
                found.setdefault(puzzle.level, []).append(index)
        return dict(sorted(found.items()))
