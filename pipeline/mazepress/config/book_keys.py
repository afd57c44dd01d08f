"""The keys of a book."""

from dataclasses import replace
from functools import cache

from mazepress import limits
from mazepress.base.catalogue import language_files
from mazepress.base.printers import PRINTERS
from mazepress.config.added_pages import ADDED_PAGES
from mazepress.config.book_spec import Answers, FontChoice
from mazepress.config.cover import COVER
from mazepress.config.isbn import checked_isbn
from mazepress.config.layout import ANSWER_LAYOUT
from mazepress.config.roster.keys import ROSTER
from mazepress.config.section_keys import SECTION_KEYS, text_or_flag
from mazepress.config.theme import COLOURS
from mazepress.errors import Invalid
from mazepress.errors.remedies import Advice, RemoveKey, SetKey, editing
from mazepress.notation import types, values
from mazepress.notation.document import read_built_in
from mazepress.notation.keys import Key, Settings, ValueType, schema_of
from mazepress.notation.nodes import Node, canonical
from mazepress.notation.pictures import PICTURE, InputFile
from mazepress.puzzles.kinds import KINDS

FORMATS = ("html", "json", "listing", "pdf", "png", "svg")


@cache
def labels_in(language: str) -> dict[str, str]:
    """A kind of puzzle speaks English until the language's file translates it."""
    of_kinds = {key: text for kind in KINDS.values() for key, text in kind.labels.items()}
    own = {key: node.scalar() for key, node in read_built_in(language_files()[language]).entries().items()}
    return own | {key: text for key, text in of_kinds.items() if key not in own}


def _section_nodes(node: Node) -> list[Node]:
    if not isinstance(node.value, list) or not node.value:
        raise Invalid("expected-list", 'A list belongs here. Start each section on its own line, with "- ".')
    if len(node.value) > limits.MAZES:
        raise Invalid("too-many-mazes", f"A book holds at most {limits.MAZES:,} mazes. Split it into volumes.")
    return node.items()


def _paper(node: Node) -> object:
    if canonical(node.scalar()) in {*values.PAGES, *values.PAGE_ALIASES}:
        cause = "This is the paper's colour: white or cream. For its size, write "
        raise Invalid("unknown-value", cause, _in_place_of(node, "page", node.scalar()), ".")
    return PAPER.read(node)


def _colours(node: Node) -> object:
    if isinstance(node.value, str) and node.value.lower() in values.YES:
        cause = "This chooses single colours, as in {walls: navy}. To print in colour, write "
        raise Invalid("expected-mapping", cause, _in_place_of(node, "ink", "color"), ".")
    return COLOURS.read(node)


def _in_place_of(mistaken: Node, key: str, value: str) -> Advice:
    file, line = mistaken.location.file, f"`{key}: {value}`"
    return editing(f"Use {line}", RemoveKey(file, mistaken.location.path), SetKey(file, (key,), value)).worded(line)


def _font_choice(given: Settings) -> FontChoice:
    return FontChoice(given["body"] or (), given["headings"] or given["body"] or (), given["lettering"] or ())


LABEL_KEYS = {
    name: Key(types.text(max(40, 3 * len(word))), f'Instead of "{word}".') for name, word in labels_in("en").items()
}
ANSWERS = types.choice(
    "a place for answers",
    [place.value for place in Answers],
    dict.fromkeys(values.YES, "back") | dict.fromkeys(values.NO, "none"),
)
FONT_FILES = types.one_or_more(types.converted(types.FILE, InputFile.at))
FONT_KEYS = {
    "headings": Key(FONT_FILES, "For titles, names and maze numbers. By default it is the other text's font, in bold."),
    "body": Key(FONT_FILES, "For all other text."),
    "lettering": Key(FONT_FILES, "For mazes in the shape of words."),
}
FONT = types.or_group(
    types.converted(FONT_FILES, lambda files: FontChoice(files, files)), types.group(FONT_KEYS, _font_choice)
)
PAPER = types.choice("a paper", ["white", "cream"])
INK = types.choice(
    "an ink", ["black", "color", "premium-color"], {"colour": "color", "premium-colour": "premium-color"}
)
PRINTER = types.choice("a printer", {name: one.title for name, one in PRINTERS.items()}, {"amazon-kdp": "kdp"})
SECTIONS = ValueType("list", _section_nodes, lambda: {"type": "array", "items": schema_of(SECTION_KEYS), "minItems": 1})

BOOK_KEYS = {
    "subtitle": Key(types.text(500), "Printed under the title.", ""),
    "volume": Key(types.whole(1, 999), "The book's number in a series. Each volume has its own stories and cover."),
    "author": Key(types.text(200), "Printed on the title page and the cover.", ""),
    "copyright": Key(types.text(3000), 'The text of the copyright page. A press gets "© author" by default.'),
    "isbn": Key(
        types.scalar(
            "text", checked_isbn, lambda: {"type": ["string", "integer"], "pattern": "97[89]", "minimum": 978 * 10**10}
        ),
        "An ISBN-13. An edition never inherits it.",
    ),
    "footer": Key(types.text(200), "A line at the foot of every page, such as your shop's name.", ""),
    "logo": Key(PICTURE, "A picture for the title page and the back cover."),
    "intro": Key(
        types.converted(types.text(6000), text_or_flag),
        'A page with a solved example. Give your own text, or `yes` for "how to solve". A press gets it by default.',
    ),
    "seed": Key(
        types.SEED, "Any number or text. The same seed gives the same mazes. By default it comes from the title."
    ),
    "page": Key(types.PAGE, "A name, or a size such as `6x9in` or `21,0 x 29,7 cm`.", "letter"),
    "orientation": Key(
        types.choice("an orientation", ["portrait", "landscape"]),
        "Which way up the page is. By default it turns only for a wide maze.",
    ),
    "margin": Key(
        types.LENGTH, "A length in `in`, `mm`, `cm` or `pt`. By default 0.5 in. A press gets more by the spine."
    ),
    "answers": Key(
        types.converted(ANSWERS, Answers),
        "Where the answers go. By default `back`, but `separate` for worksheets and class sets.",
    ),
    "answer_layout": Key(ANSWER_LAYOUT, "How many answers share a page. `auto` fits as many as can be read.", "auto"),
    "formats": Key(types.one_or_more(types.choice("a format", FORMATS)), "The kinds of file to write.", ["pdf", "svg"]),
    "language": Key(
        types.choice("a language", list(language_files()), {"no": "nb"}),
        "The language of the built-in words, which are model-written. Arabic and Hebrew books are bound on the right.",
        "en",
    ),
    "labels": Key(types.group(LABEL_KEYS), "Your own wording of any printed label, such as `{start: Go!}`."),
    "font": Key(
        FONT,
        "A font file, a list of them, or any of `{headings, body, lettering}`. See [Text and fonts](text.md).",
    ),
    "printer": Key(types.converted(PRINTER, PRINTERS.get), "Whose rules the book follows.", "home"),
    "paper": Key(replace(PAPER, read=_paper), "The press's paper. It sets the spine's width.", "white"),
    "ink": Key(INK, "For the inside pages. At KDP and Lulu the two colours differ in price.", "black"),
    "colors": Key(
        replace(COLOURS, read=_colours), "Any of `walls`, `route`, `ground` and `headings`, in a book in colour."
    ),
    "binding": Key(
        types.choice("a binding", ["paperback", "hardcover"]), "Hardcover is for KDP and Lulu.", "paperback"
    ),
    "bleed": Key(types.FLAG, "Add the printer's bleed to the pages. By default only for Lulu."),
    "large_print": Key(types.FLAG, "Text of 16 pt or more, 12 pt in the answers, and a `min_path` of 5 mm.", "no"),
    "transparent": Key(types.FLAG, "Leave the paper out of single mazes in PNG and SVG.", "no"),
    "title_page": Key(
        types.FLAG, "Add a title page. A press gets one by default, as do five mazes or more, except worksheets."
    ),
    "contents": Key(types.FLAG, "Add a table of contents.", "no"),
    "front_pages": Key(
        ADDED_PAGES,
        "After the title: any of `belongs-to`, `certificate`, `blank`, `{title, text, image}`, `{page: FILE}`.",
    ),
    "back_pages": Key(ADDED_PAGES, "Pages after the answers, written like `front_pages`."),
    "single_sided": Key(types.FLAG, "Leave the back of each puzzle page blank.", "no"),
    "booklet": Key(types.FLAG, "Also write the pages two to a sheet, in folding order.", "no"),
    "cover": Key(COVER, "`yes` makes a cover. Or give the cover's own keys.", "no"),
    "roster": Key(ROSTER, "A [class list](rosters.md): a file, a list of names, or `{file, sheet, column}`."),
    "avoid": Key(types.one_or_more(types.FILE), "The lock files of other volumes, whose mazes must not be repeated."),
    "extends": Key(types.FILE, "Another config, whose keys this one starts from."),
    "sections": Key(SECTIONS, "The parts of the book, each with section keys."),
}
TOP_KEYS = SECTION_KEYS | BOOK_KEYS
