"""Tells the user what gave way, in a line for each kind of thing."""

from collections import Counter
from collections.abc import Iterator

from mazepress.base.words import counted
from mazepress.config.book_spec import Book
from mazepress.errors import Note
from mazepress.selection.slots import Concession, Slot

IN_WORDS = {
    Concession.LOGIC: "an ordinary maze takes the place of the theme's logic puzzle in {mazes}",
    Concession.SCENE: "walls take the place of the theme's scene in {mazes}",
    Concession.PATTERN: "plain squares take the place of the theme's shape or pattern in {mazes}",
    Concession.PICTURES: "the pictures at start and finish are smaller in {mazes}",
    Concession.SIZE: "there are fewer cells than usual in {mazes}",
    Concession.LEVEL: "the level is lowered to what the page can hold in {mazes}",
}


def notes_on_concessions(book: Book, slots: list[Slot]) -> Iterator[Note]:
    counts = Counter(concession for slot in slots for concession in slot.concessions)
    if changes := [IN_WORDS[one].format(mazes=counted(counts[one], "maze")) for one in Concession if counts[one]]:
        yield Note("gave-way", f"To keep the corridors wide enough, {'; '.join(changes)}.")
    for section in book.collection.sections:
        if keys := " and ".join(f"`{key}`" for key in section.outdone_keys):
            reason = "which cannot go with its own settings"
            yield Note("key-left-out", f"The book's {keys} is left out of {section.name}, {reason}.")
