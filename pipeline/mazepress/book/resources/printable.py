"""Refuses, before any maze is carved, text that the fonts cannot print."""

from collections.abc import Iterator

from mazepress.config.added_pages import WrittenPage
from mazepress.config.book_spec import Book
from mazepress.errors import Problems, SourceLocation
from mazepress.text.fonts import Fonts


def check_printable(book: Book, fonts: Fonts, problems: Problems) -> None:
    for location, text in _printed_text(book):
        with problems.at(location):
            for paragraph in text.split("\n"):
                fonts.heading.shape(paragraph)


def _printed_text(book: Book) -> Iterator[tuple[SourceLocation, str]]:
    wording, source = book.wording, book.source
    for key in ("title", "subtitle", "author", "copyright", "footer", "intro"):
        if key in source:
            yield source.of(key), getattr(wording, key)
    for section in book.collection.sections:
        yield section.source.of("title"), section.title
        yield section.source.of("opener"), section.looks.opener or ""
        yield section.source.of("instructions"), section.looks.instructions or ""
        yield section.source.of("fields"), " ".join(section.looks.fields)
        yield section.source.of("room"), section.looks.room.words if section.looks.room else ""
        yield section.source.of("starts"), " ".join(section.looks.starts)
        stories = section.theme.stories if section.theme else ()
        for headline in (*section.looks.headlines, *(story.headlines.get(section.language, "") for story in stories)):
            yield section.source.of("headline", "theme"), headline
    for page in book.parts.added_pages:
        if isinstance(page, WrittenPage):
            yield from ((page.source.of(key), getattr(page, key)) for key in ("title", "text"))
    for pupil in book.collection.pupils:
        yield pupil.location, pupil.name
    if cover := book.parts.cover:
        yield cover.source.of("blurb"), cover.blurb or ""
        yield cover.source.of("badges"), " ".join(cover.badges or ())
        yield cover.source.of("points"), " ".join(cover.points or ())
    for key in wording.own_labels.locations:
        yield wording.own_labels.of(key), wording.labels[key]
