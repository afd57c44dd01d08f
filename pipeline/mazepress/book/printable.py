"""Refuses, before any maze is carved, text that the fonts cannot print."""

from collections.abc import Iterator
from string import ascii_lowercase

from mazepress.config.book_spec import Book
from mazepress.errors import Problems, SourceLocation
from mazepress.text.fonts import Fonts

ALWAYS_PRINTED = "0123456789 :-="


def check_printable(book: Book, fonts: Fonts, problems: Problems) -> None:
    for location, text in _printed_text(book):
        with problems.at(location):
            fonts.body.require(text)


def _printed_text(book: Book) -> Iterator[tuple[SourceLocation, str]]:
    wording, source = book.wording, book.source
    for key in ("title", "subtitle", "author", "copyright", "intro"):
        if key in source:
            yield source.of(key), getattr(wording, key)
    for section in book.collection.sections:
        yield section.source.of("title"), section.title
        if section.looks.show_algorithm:
            yield section.source.of("show_algorithm"), ascii_lowercase + ","
    for pupil in book.collection.pupils:
        yield pupil.location, pupil.name
    if cover := book.parts.cover:
        yield cover.source.of("blurb"), cover.blurb
    built_in = ALWAYS_PRINTED + ("©" if wording.copyright and "copyright" not in source else "")
    for key, label in wording.labels.items():
        if key in wording.own_labels:
            yield wording.own_labels.of(key), label
        else:
            built_in += label
    yield source.of("font", "language"), built_in
