"""Reads a config for a build. One refusal names its mistakes together with those in the files that it names."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from mazepress.base.inputs import Inputs
from mazepress.book.house_style.colouring import check_colours
from mazepress.book.resources.loading import fonts_of, load_pictures
from mazepress.book.resources.picture_store import PictureStore
from mazepress.book.resources.printable import check_printable
from mazepress.config.book_spec import Book, FontChoice
from mazepress.config.load import load_despite_problems
from mazepress.errors import InputError, Problems
from mazepress.lock.finding import avoided_sections, lock_in_force
from mazepress.notation.shapes import TextShape
from mazepress.selection.silhouettes import Silhouettes
from mazepress.text.fonts import Fonts


def load_for_a_build(config: Path, inputs: Inputs) -> Book:
    problems = Problems()
    book = load_despite_problems(config, inputs, problems)
    with naming_bad_files_too(book, inputs):
        problems.raise_any()
    return book


@contextmanager
def naming_bad_files_too(book: Book, inputs: Inputs) -> Iterator[None]:
    """Adds to a refusal the mistakes that remain whatever the page, the layout and the mazes come to be."""
    try:
        yield
    except InputError as error:
        raise InputError([*error.problems, *_lasting_problems(book, inputs).found]) from None


def _lasting_problems(book: Book, inputs: Inputs) -> Problems:
    problems, fonts = Problems(), None
    with problems.at(book.source.of("font", "theme")):
        fonts = fonts_of(book, inputs)
        check_printable(book, fonts, problems)
    check_colours(book, problems)
    load_pictures(book, PictureStore(inputs), problems)
    with problems.at(book.source.of("avoid")):
        avoided_sections(book.origin, inputs)
    with suppress(InputError):
        if not lock_in_force(book.origin, book.collection, inputs):  # a locked shape needs no file
            _check_shapes(book, fonts or fonts_of(replace(book, font=FontChoice()), inputs), inputs, problems)
    return problems


def _check_shapes(book: Book, fonts: Fonts, inputs: Inputs, problems: Problems) -> None:
    silhouettes = Silhouettes(inputs, fonts.lettering, book.wording.language)
    for section in book.collection.sections:
        for shape in section.mazes.shapes[: section.count]:
            if not isinstance(shape, TextShape):
                with problems.at(section.source.of("shape")):
                    silhouettes.of(shape, None)
