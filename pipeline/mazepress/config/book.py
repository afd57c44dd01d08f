"""The keys of a book, and how they become a `BookSpec`."""

import hashlib
from functools import cache
from pathlib import Path

from mazepress import limits
from mazepress.config import keys, values
from mazepress.config.cover import COVER_KEYS, read_cover
from mazepress.config.document import read_document
from mazepress.config.keys import Key, Schema, Settings
from mazepress.config.layout import built_in_layout, read_layout
from mazepress.config.nodes import Node, canonical
from mazepress.config.roster import read_roster
from mazepress.config.rules import check_book
from mazepress.config.section import SECTION_KEYS, looks_in_words, read_look, read_recipe, with_defaults
from mazepress.config.spec import BookSpec, Layout, Pupil, Section
from mazepress.errors import Invalid, Problems
from mazepress.printers import PRINTERS
from mazepress.registry import format_names, language_files, layout_files
from mazepress.typeface import default_fonts, load_fonts

FEWEST_FOR_A_TITLE_PAGE = 5


@cache
def labels_in(language: str) -> dict[str, str]:
    entries = read_document(language_files()[language], Problems()).entries()
    return {key: node.scalar() for key, node in entries.items()}


def _read_answer_layout(node: Node) -> Layout | None:
    return None if canonical(node.scalar()) == "auto" else read_layout(node)


def _read_sections(node: Node) -> list[Node]:
    if not isinstance(node.value, list) or not node.value:
        raise Invalid('A list belongs here. Start each section on its own line, with "- ".')
    if len(node.value) > limits.MAZES:
        raise Invalid(f"A book holds at most {limits.MAZES:,} mazes. Split it into volumes.")
    return node.items()


LABEL_KEYS = {
    name: keys.text(f'Instead of "{word}".', max(40, 3 * len(word))) for name, word in labels_in("en").items()
}
ANSWER_ALIASES = {"yes": "back", "true": "back", "no": "none", "false": "none"}
BOOK_KEYS = {
    "subtitle": keys.text("Printed under the title.", 500),
    "author": keys.text("Printed on the title page and the cover.", 200),
    "copyright": keys.text("The text of the copyright page.", 3000),
    "intro": keys.text("Your own introduction; or yes for the built-in one, or no.", 6000),
    "seed": keys.scalar("Any number or text. The same seed gives the same mazes.", values.seed),
    "page": keys.scalar("A name, or a size such as 6x9in.", values.page, keys.suggesting(values.PAGES)),
    "orientation": keys.choice("Which way the page stands.", "an orientation", ["portrait", "landscape"]),
    "margin": keys.scalar("A length such as 0.5in.", values.length),
    "answers": keys.choice(
        "Where the answers go.", "a place for answers", ["back", "separate", "none"], ANSWER_ALIASES
    ),
    "answer_layout": Key("auto, or a layout.", _read_answer_layout, keys.suggesting(["auto", *layout_files()])),
    "formats": keys.several(keys.choice("The kinds of file to write.", "a format", format_names())),
    "language": keys.choice("The language of the printed labels.", "a language", language_files(), {"no": "nb"}),
    "labels": Key(
        "Your own wording of printed labels.",
        lambda node: keys.read_mapping(node, LABEL_KEYS),
        keys.schema_of(LABEL_KEYS),
    ),
    "font": Key("A TrueType file.", lambda node: load_fonts(node.path())),
    "printer": keys.choice("Whose rules the book follows.", "a printer", PRINTERS, {"amazon-kdp": "kdp"}),
    "paper": keys.choice("The paper, which sets the spine's width.", "a paper", ["white", "cream"]),
    "bleed": keys.flag("Add the printer's bleed to the pages."),
    "title_page": keys.flag("Open with a title page."),
    "contents": keys.flag("Add a table of contents."),
    "single_sided": keys.flag("Leave the back of each puzzle page blank."),
    "booklet": keys.flag("Also write the pages two to a sheet, for folding."),
    "cover": Key("yes, or a mapping that restyles the cover.", lambda node: node, keys.or_mapping(COVER_KEYS)),
    "roster": Key("A class list: a file, or a list of names.", lambda node: node, keys.or_list(keys.ANY_SCALAR)),
    "avoid": keys.several(keys.file("Lock files whose mazes must not be repeated.")),
    "extends": keys.file("Another config, whose settings this one starts from."),
    "sections": Key("The parts of the book.", _read_sections, {"type": "array", "items": keys.schema_of(SECTION_KEYS)}),
}
TOP_KEYS = SECTION_KEYS | BOOK_KEYS
MISPLACED = dict.fromkeys(BOOK_KEYS, "This key is for the whole book. Move it to the top level, unindented.")


def json_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "mazepress config",
        **keys.schema_of(TOP_KEYS),
        "anyOf": [{"required": ["title"]}, {"required": ["extends"]}],
    }


def read_book(root: Node, configs: tuple[Path, ...], problems: Problems) -> BookSpec:
    top = keys.read_keys(root, TOP_KEYS, problems)
    if isinstance(root.value, dict) and ("title" not in top.places or top.get("title") == ""):
        problems.add(top.place("title"), "The book has no title. Add a line such as `title: My Mazes`.")
    fonts = top.get("font") or default_fonts()
    printer = PRINTERS[top.get("printer", "home")]
    own_labels = top.get("labels", Settings(top.home))
    labels = labels_in(top.get("language", "en")) | own_labels.values

    pupils: tuple[Pupil, ...] = ()
    cover = None
    if "roster" in top.values:
        with problems.at(top.place("roster")):
            pupils = read_roster(top.get("roster"), fonts.regular)
    if "cover" in top.values:
        with problems.at(top.place("cover")):
            cover = read_cover(top.get("cover"), _page(top), labels["blurb"])
    sections = _sections(top, problems)

    is_handout = not printer.is_press and (bool(pupils) or all(part.layout.worksheet for part in sections))
    is_long = sum(section.count for section in sections) >= FEWEST_FOR_A_TITLE_PAGE
    title_page = top.get("title_page", printer.is_press or (is_long and not is_handout))
    intro = top.get("intro", "yes" if printer.is_press else "no")
    notice = f"© {top.get('author') or top.get('title')}\n{labels['rights']}"
    spec = BookSpec(
        title=top.get("title", ""),
        subtitle=top.get("subtitle", ""),
        author=top.get("author", ""),
        copyright=top.get("copyright", notice if printer.is_press and title_page else ""),
        intro=labels["intro"] if intro.lower() in values.YES else "" if intro.lower() in values.NO else intro,
        seed=top.get("seed", int(hashlib.sha256(top.get("title", "").encode()).hexdigest()[:12], 16)),
        seed_is_given="seed" in top.values,
        page=_page(top),
        margin=top.get("margin"),
        answers=top.get("answers", "separate" if is_handout else "back"),
        answer_layout=top.get("answer_layout"),
        formats=tuple(sorted(set(top.get("formats", ("pdf", "svg"))))),
        language=top.get("language", "en"),
        labels=labels,
        fonts=fonts,
        printer=printer,
        paper=top.get("paper", "white"),
        bleed=top.get("bleed", False),
        title_page=title_page,
        contents=top.get("contents", False),
        single_sided=top.get("single_sided", False),
        booklet=top.get("booklet", False),
        cover=cover,
        pupils=pupils,
        sections=sections,
        avoid=top.get("avoid", ()),
        configs=configs,
        source=top,
    )
    check_book(spec, own_labels, problems)
    problems.raise_any()
    return spec


def _page(top: Settings) -> tuple[float, float]:
    width, height = top.get("page", values.PAGES["letter"])
    if top.get("orientation") == ("portrait" if width > height else "landscape"):
        return height, width
    return width, height


def _sections(top: Settings, problems: Problems) -> tuple[Section, ...]:
    owns = [keys.read_keys(node, SECTION_KEYS, problems, MISPLACED) for node in top.get("sections", [])]
    default_layout = built_in_layout("worksheet" if "roster" in top.places else "one-up")
    sections = []
    for number, own in enumerate(owns or [Settings(top.home)], 1):
        given = with_defaults(own, top)
        sections.append(
            Section(
                number=number,
                title=given.get("title", ""),
                count=given.get("count", 1),
                recipe=read_recipe(given, problems),
                layout=given.get("layout", default_layout),
                look=read_look(given),
                show_algorithm=given.get("show_algorithm", False),
                own_looks=looks_in_words(own),
                source=given,
            )
        )
    return tuple(sections)
