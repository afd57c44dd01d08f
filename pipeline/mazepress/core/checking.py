"""Tells the preflight what a config requires."""

import json
import re
from collections.abc import Callable
from dataclasses import replace

from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.base.running import QUIETLY, Runner
from mazepress.book.house_style.colouring import colouring_of
from mazepress.book.house_style.geometry import usual_margin
from mazepress.config.added_pages import FinishedPage, WrittenPage
from mazepress.config.book_spec import Answers, Book
from mazepress.config.section_spec import Section
from mazepress.config.theme_spec import Theme
from mazepress.core.content import book_content, kinds_of, section_content, terms_of
from mazepress.graphics.colours import as_rgb
from mazepress.lock.match import match_lock
from mazepress.preflight.check import preflight
from mazepress.preflight.report import Report
from mazepress.preflight.requirements import (
    AddedPageRequirements,
    PageInks,
    RequiredWords,
    Requirements,
    SectionRequirements,
)
from mazepress.writers.manifest import MANIFEST


def check_files(
    book: Book, read: Callable[[str], bytes], runner: Runner = QUIETLY, inputs: Inputs | None = None
) -> Report:
    """`read` gives a built file's bytes by its name. With no `inputs`, the lock and pictures count as missing."""
    inputs = inputs or Inputs(MemoryFiles({}))
    lock = match_lock(book.origin, book.collection, inputs)
    # A locked section keeps the rule and the instructions that it was locked with.
    book = replace(book, collection=lock.collection)
    manifest = json.loads(read(MANIFEST))
    if manifest.get("turned") and "orientation" not in book.source:
        book = book.turned
    if manifest.get("narrow_margins"):
        book = book.with_narrow_margins
    printing, parts, wording = book.printing, book.parts, book.wording
    required = Requirements(
        name=book.name,
        printer=printing.printer,
        paper=printing.paper,
        is_in_colour=printing.is_in_colour,
        trim=printing.page,
        bleed=printing.bleed,
        margin=printing.margin
        or (0 if printing.printer.is_press else usual_margin(printing, book.page_styles["page"])),
        is_large_print=printing.large_print,
        is_single_sided=printing.single_sided,
        has_adult_pages=book.has_adult_pages,
        has_cover=parts.cover is not None,
        has_own_front=bool(parts.cover and (parts.cover.front or parts.cover.wrap)),
        has_own_wrap=bool(parts.cover and parts.cover.wrap),
        leaves_a_barcode_box=book.leaves_a_barcode_box,
        opens_with_the_cover=bool(parts.cover and parts.cover.first_page),
        pupils_share_sheets=book.pupils_share_sheets,
        spine=parts.cover.spine if parts.cover else None,
        has_booklet=printing.booklet,
        separate_answers=parts.answers == Answers.SEPARATE,
        wording=RequiredWords(
            title=wording.title,
            subtitle=wording.subtitle,
            volume=wording.volume,
            author=wording.author,
            copyright=wording.copyright,
            footer=wording.footer,
            labels=wording.labels,
            has_title_page=parts.title_page,
            has_contents=parts.contents,
            has_intro=bool(wording.intro),
            is_right_to_left=wording.is_right_to_left,
        ),
        sections=[_section(book, section, inputs) for section in book.collection.sections],
        front_pages=_added_pages(book, "front_pages"),
        back_pages=_added_pages(book, "back_pages"),
        pupils=[pupil.name for pupil in book.collection.pupils],
        first_names=[pupil.word for pupil in book.collection.pupils],
        language=wording.language,
        content=book_content(book, lock, inputs),
        inks=_inks(book, book.theme),
        barcode=wording.isbn if book.prints_a_barcode else "",
    )
    return preflight(read, manifest, required, runner)


def _added_pages(book: Book, key: str) -> list[AddedPageRequirements]:
    required = []
    for number, page in enumerate(getattr(book.parts, key), 1):
        name = f"page {number} of {key}"
        if isinstance(page, WrittenPage):
            text = re.sub(r"(?m)^[-*•] ", "", page.text)
            opening, has_art = page.title + text, bool(page.image)
            required.append(AddedPageRequirements(name, opening, page.title, is_numbered=True, has_art=has_art))
        elif isinstance(page, FinishedPage):
            required.append(AddedPageRequirements(name, "", is_a_picture=True))
        elif page != "blank":
            required.append(AddedPageRequirements(name, book.wording.labels[page.replace("-", "_")]))
    return required


def _inks(book: Book, theme: Theme | None) -> PageInks | None:
    if not book.printing.is_in_colour:
        return None
    inks = colouring_of(book, theme).inks
    return PageInks(*map(as_rgb, (inks.walls, inks.ground, inks.route, inks.verge)))


def _section(book: Book, section: Section, inputs: Inputs) -> SectionRequirements:
    mazes = section.mazes
    return SectionRequirements(
        title=section.title,
        count=section.count,
        ends=mazes.ends or (section.usual_ends,),
        braided=bool(mazes.braid),
        kinds=tuple(kind.name for kind in kinds_of(section)),
        terms=terms_of(section, inputs),
        inks=_inks(book, section.theme),
        is_headed=book.collection.has_running_head(section),
        instructions={kind.name: section.instructions_for(kind) for kind in kinds_of(section)},
        fields=section.looks.fields,
        answered=book.parts.has_answers_to(section),
        captions=section.layout.captions,
        page_numbers=section.layout.page_numbers,
        is_an_unnumbered_poster=section.layout.is_an_unnumbered_poster,
        opener=section.looks.opener,
        shows_level=book.collection.shows_levels_of(section),
        shows_algorithm=section.looks.show_algorithm,
        content=section_content(book, section, inputs),
    )
