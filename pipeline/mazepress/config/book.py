"""Makes a `Book` from its keys."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mazepress.base.inputs import Inputs
from mazepress.base.printers import LULU, Printer, printer_for, trim_of
from mazepress.base.words import on_one_line
from mazepress.config.book_keys import BOOK_KEYS, LABEL_KEYS, TOP_KEYS, labels_in
from mazepress.config.book_spec import (
    RIGHT_TO_LEFT_LANGUAGES,
    Answers,
    Book,
    Collection,
    FontChoice,
    Origin,
    Parts,
    Printing,
    Pupil,
    Wording,
)
from mazepress.config.cover import read_cover, without_stray_cover_keys
from mazepress.config.intro import intro_label
from mazepress.config.layout import built_in_answer_layouts, built_in_layout, load_layout
from mazepress.config.page_styles import page_styles
from mazepress.config.readers import suits_adult_pages
from mazepress.config.rules import check_book
from mazepress.config.section import Setting, inheriting, outdone_keys, read_section
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.section_scenes import load_scenes
from mazepress.config.section_spec import Section
from mazepress.config.theme import load_theme
from mazepress.config.volumes import volume_named_in
from mazepress.config.word_sheets import notes_on_words, with_every_word
from mazepress.errors import Note, Problems, remedies
from mazepress.notation.keys import Settings, read_keys
from mazepress.notation.nodes import Node
from mazepress.units import INCH, MM

FEWEST_FOR_A_TITLE_PAGE = 5
LARGE_PRINT_PATH = 5 * MM
LONGEST_NOTICE_IN_A_FOOTER = 120


def read_book(root: Node, configs: tuple[Path, ...], inputs: Inputs, problems: Problems) -> Book:
    top = read_keys(without_stray_cover_keys(root, problems), TOP_KEYS, problems)
    if "title" not in top.source or top.given.get("title") == "":
        example = remedies.setting("title", "My Mazes")
        problems.add(top.source.of("title"), "missing-key", "The book has no title. Add a line such as ", example, ".")
    own_labels = top["labels"] or Settings.empty(LABEL_KEYS, top.source.home)
    labels = {**labels_in(top["language"]), **own_labels.given}
    printing = _printing(top)
    setting = Setting(
        top["language"],
        labels,
        printing.page[0] > printing.page[1],
        LARGE_PRINT_PATH if printing.large_print else None,
        frozenset(own_labels.given),
    )
    collection = _collection(top, setting, printing, inputs, problems)
    parts = _parts(top, collection, inputs, problems)
    book = Book(
        wording=_wording(top, labels, own_labels, parts, collection),
        printing=printing,
        parts=parts,
        collection=collection,
        page_styles=page_styles(),
        font=top["font"] or FontChoice(),
        volume=top["volume"],
        formats=tuple(sorted(set(top["formats"]))),
        origin=Origin(configs, top["avoid"] or (), top.source),
    )
    check_book(book, problems)
    if not problems.found and suits_adult_pages(book):
        return replace(book, has_adult_pages=True, page_styles=page_styles(for_adults=True))
    return book


def _wording(
    top: Settings, labels: dict[str, str], own_labels: Settings, parts: Parts, collection: Collection
) -> Wording:
    is_press = top["printer"].is_press
    notice = f"© {top['author'] or top['title']}\n{labels['rights']}" if is_press and parts.title_page else ""
    notice = "\n".join(filter(None, [top.given.get("copyright", notice), top["isbn"] and f"ISBN {top['isbn']}"]))
    shows_titles = parts.title_page or (parts.cover and not (parts.cover.front or parts.cover.wrap))
    is_in_the_title = top["volume"] == volume_named_in(f"{top['title']}\n{top['subtitle']}", labels["volume"])
    volume = f"{labels['volume']} {top['volume']}" if top["volume"] and not is_in_the_title else ""
    footer = [top["footer"], *([] if shows_titles else [volume, *_unplaced(top, collection)])]
    if not (parts.title_page or is_press) and len(notice) <= LONGEST_NOTICE_IN_A_FOOTER:
        footer, notice = [*footer, notice], ""
    intro = top.given.get("intro", is_press)
    if isinstance(intro, bool):
        intro = labels["intro" if "intro" in own_labels.given else intro_label(collection)] if intro else ""
    return Wording(
        title=top["title"],
        subtitle=top["subtitle"],
        volume=volume,
        author=top["author"],
        copyright=notice,
        isbn=top["isbn"] or "",
        footer=" · ".join(on_one_line(words) for words in footer if words),
        logo=top["logo"],
        intro=intro,
        language=top["language"],
        labels=labels,
        own_labels=own_labels.source,
    )


def _unplaced(top: Settings, collection: Collection) -> list[str]:
    """What only a title page or a cover would have shown."""
    shows_subtitle = any(
        section.layout.poster or (section.layout.worksheet and not section.title) for section in collection.sections
    )
    return ["" if shows_subtitle else top["subtitle"], top["author"]]


def _page(top: Settings, printer: Printer) -> tuple[float, float]:
    """The default gives way to the printer's nearest size."""
    usual = trim_of(top["page"])
    if "page" in top.source or printer.takes_trim(usual) or not printer.trims:
        return tuple(top["page"])
    width, height = min(printer.trims, key=lambda trim: math.dist(trim, usual))
    return width * INCH, height * INCH


def _printing(top: Settings) -> Printing:
    printer = printer_for(top["printer"], top["ink"], top["binding"])
    width, height = _page(top, printer)
    if top["orientation"] == ("portrait" if width > height else "landscape"):
        width, height = height, width
    return Printing(
        page=(width, height),
        margin=top["margin"],
        printer=printer,
        paper=top["paper"],
        ink=top["ink"],
        colours=top["colors"] or {},
        binding=top["binding"],
        large_print=top["large_print"],
        transparent=top["transparent"],
        bleed=top.given.get("bleed", top["printer"] is LULU),
        single_sided=top["single_sided"],
        booklet=top["booklet"],
        binds_on_the_right=top["language"] in RIGHT_TO_LEFT_LANGUAGES,
    )


def _parts(top: Settings, collection: Collection, inputs: Inputs, problems: Problems) -> Parts:
    is_press, sections = top["printer"].is_press, collection.sections
    is_handout = not is_press and (bool(collection.pupils) or all(section.layout.worksheet for section in sections))
    is_long = sum(section.count for section in sections) >= FEWEST_FOR_A_TITLE_PAGE
    answer_layouts = built_in_answer_layouts()
    if top["answer_layout"] != "auto":
        with problems.at(top.source.of("answer_layout")):
            answer_layouts = (load_layout(top["answer_layout"], inputs),)
    return Parts(
        title_page=top.given.get("title_page", is_press or (is_long and not is_handout)),
        contents=top["contents"],
        answers=top["answers"] or (Answers.SEPARATE if is_handout else Answers.BACK),
        answer_layouts=answer_layouts,
        front_pages=top["front_pages"] or (),
        back_pages=top["back_pages"] or (),
        cover=read_cover(top["cover"], top.source),
    )


def _collection(top: Settings, setting: Setting, printing: Printing, inputs: Inputs, problems: Problems) -> Collection:
    pupils: tuple[Pupil, ...] = ()
    report: tuple[Note, ...] = ()
    if top["roster"] is not None:
        from mazepress.config.roster.reading import read_roster

        with problems.at(top.source.of("roster")):
            roster = read_roster(top["roster"], inputs)
            pupils, report = roster.pupils, roster.report
    sections: list[Section] = []
    on_words: list[Note] = []
    for section, given in _sections(top, setting, inputs, problems):
        sections.append(with_every_word(section, given, printing))
        on_words += notes_on_words(sections[-1], given)
    seed = top.given.get("seed", _seed_from_the_title(top))
    return Collection(seed, "seed" in top.given, tuple(sections), pupils, report, tuple(on_words))


def _seed_from_the_title(top: Settings) -> int:
    """The volumes of a series share a title. A book keeps its mazes when it becomes the first of them."""
    is_a_sequel = (top["volume"] or 1) > 1
    name = f"{top['title']}\n{top['volume']}" if is_a_sequel else top["title"]
    return int(hashlib.sha256(name.encode()).hexdigest()[:12], 16)


def _sections(
    top: Settings, setting: Setting, inputs: Inputs, problems: Problems
) -> Iterator[tuple[Section, Settings]]:
    """Each with the keys that it was made from."""
    owns = [read_keys(node, SECTION_KEYS, problems, BOOK_KEYS) for node in top["sections"] or []]
    for number, own in enumerate(owns or [Settings.empty(SECTION_KEYS, top.source.home)], 1):
        given = inheriting(own, top)
        layout = built_in_layout("worksheet" if "roster" in top.source else "one-up")
        if given["layout"]:
            with problems.at(given.source.of("layout")):
                layout = load_layout(given["layout"], inputs)
        theme = None
        if given["theme"] != "none":
            with problems.at(given.source.of("theme")):
                theme = load_theme(given["theme"], inputs)
        scenes = load_scenes(given, theme, inputs, problems)
        section = read_section(number, given, own, layout, theme, scenes, setting, problems)
        yield replace(section, outdone_keys=tuple(sorted(outdone_keys(own, top)))), given
