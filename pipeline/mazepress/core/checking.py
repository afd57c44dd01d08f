"""Tells the preflight what a config requires."""

import json
from collections.abc import Callable

from mazepress.config.book_spec import Answers, Book
from mazepress.config.section_spec import Section
from mazepress.preflight.check import preflight
from mazepress.preflight.report import Report
from mazepress.preflight.requirements import Requirements, SectionRequirements, Wording
from mazepress.writers.manifest import MANIFEST


def check_files(book: Book, read: Callable[[str], bytes]) -> Report:
    """`read` gives a built file's bytes by its name."""
    printing, parts, wording = book.printing, book.parts, book.wording
    required = Requirements(
        name=book.name,
        printer=printing.printer,
        paper=printing.paper,
        trim=printing.page,
        bleed=printing.bleed,
        margin=printing.margin or (0 if printing.printer.is_press else book.theme["page"].lengths["margin"]),
        has_cover=parts.cover is not None,
        spine=parts.cover.spine if parts.cover else None,
        has_booklet=printing.booklet,
        separate_answers=parts.answers == Answers.SEPARATE,
        wording=Wording(
            title=wording.title,
            copyright=wording.copyright,
            labels=wording.labels,
            has_title_page=parts.title_page,
            has_contents=parts.contents,
            has_intro=bool(wording.intro),
            is_right_to_left=wording.is_right_to_left,
        ),
        sections=[_section(book, section) for section in book.collection.sections],
        pupils=[pupil.name for pupil in book.collection.pupils],
    )
    return preflight(read, json.loads(read(MANIFEST)), required)


def _section(book: Book, section: Section) -> SectionRequirements:
    mazes = section.mazes
    return SectionRequirements(
        title=section.title,
        count=section.count,
        ends=mazes.ends,
        braided=bool(mazes.braid),
        woven=bool(mazes.weave),
        roads=bool(mazes.weave) or section.looks.style == "paths",
        answered=book.parts.has_answers_to(section),
        captions=section.layout.captions,
        page_numbers=section.layout.page_numbers,
        shows_level=book.collection.shows_levels_of(section),
        shows_algorithm=section.looks.show_algorithm,
    )
