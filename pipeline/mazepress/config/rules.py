"""What a book's keys demand of one another."""

from collections.abc import Iterator
from dataclasses import replace

from mazepress import limits
from mazepress.base.printers import INGRAMSPARK, KDP, LULU, trim_of
from mazepress.config.book_spec import Book, Cover, Printing
from mazepress.config.cover import FOR_A_THEME, WITHOUT_A_COVER
from mazepress.config.shortening import shortening
from mazepress.errors import Invalid, Problems
from mazepress.errors.remedies import Advice, Words, joined, removing, setting, setting_to
from mazepress.notation.shapes import NAME_FIELD
from mazepress.notation.values import page_in_words
from mazepress.units import INCH, inches

Clashes = Iterator[tuple[str, Invalid]]
"""The key to blame and the reason, for each."""
KDP_OR_LULU = (setting("printer", "kdp"), " or ", setting("printer", "lulu"))
PREMIUM_COLOUR = setting("ink", "premium-color")


def check_book(book: Book, problems: Problems) -> None:
    for key, fault in (*_printing_clashes(book.printing), *_other_clashes(book)):
        problems.include(book.source.of(key, "printer", "sections"), fault)
    for section in book.collection.sections:
        looks = section.looks
        uses = {
            **dict.fromkeys(section.mazes.keys_with_a_name, True),
            "headline": any(NAME_FIELD in headline for headline in looks.headlines),
            "room": bool(looks.room and NAME_FIELD in looks.room.words),
            "instructions": NAME_FIELD in (looks.instructions or ""),
        }
        for key, uses_a_name in uses.items():
            if uses_a_name and "roster" not in book.source:
                problems.add(
                    section.source.of(key), "needs-roster", "{name} stands for a pupil's name. Add a `roster`."
                )


def _printing_clashes(printing: Printing) -> Clashes:
    printer, page, margin = printing.printer, printing.page, printing.margin
    if not printer.takes_trim(trim_of(page)):
        yield (
            "page",
            Invalid(
                "printer-cannot", f"{printer.title} does not print {page_in_words(page)}. Use ", *_trims(printing), "."
            ),
        )
    least_margin = printer.outer_margin(printing.bleed) * INCH
    if margin is not None and margin < least_margin - 0.01:
        yield (
            "margin",
            Invalid(
                "margin-too-narrow",
                f"This is below the minimum for {printer.title}. Write ",
                setting_to("margin", f"{inches(least_margin)}in"),
                " or more.",
            ),
        )
    if margin is not None and min(page) - 2 * margin < INCH:
        yield (
            "margin",
            Invalid(
                "margin-too-wide",
                "This leaves no room. ",
                removing("margin").worded("Remove it"),
                f", or write {inches((min(page) - INCH) / 2)}in or less.",
            ),
        )
    if printing.colours and not printing.is_in_colour:
        yield (
            "colors",
            Invalid(
                "key-has-no-effect",
                "These are for a book in colour, which costs more to print. Add ",
                setting("ink", "color"),
                ", or ",
                removing("colors").worded("remove them"),
                ".",
            ),
        )
    if printing.is_in_colour and printer.is_press:
        yield from _colour_clashes(printing)
    if printing.binding == "hardcover" and printer.name not in (KDP.name, LULU.name):
        yield (
            "binding",
            Invalid(
                "printer-cannot",
                f"The figures for a hardcover at {printer.title} are not known. Use ",
                *KDP_OR_LULU,
                ".",
            ),
        )
    elif printing.binding == "hardcover" and printer.name == KDP.name and printing.ink == "color":
        yield "ink", Invalid("printer-cannot", "KDP has no standard colour in hardcover. Write ", PREMIUM_COLOUR, ".")
    if printing.booklet and (printer.is_press or printing.bleed):
        yield (
            "booklet",
            Invalid(
                "keys-clash",
                "A booklet is for a home printer. Remove ",
                removing("booklet"),
                ", or ",
                removing("printer", "bleed"),
                ".",
            ),
        )
    if printing.booklet and page[0] > page[1]:
        yield (
            "booklet",
            Invalid(
                "keys-clash",
                "A booklet's pages stand upright, side by side. ",
                setting("orientation", "portrait").worded("Use a portrait page"),
                ".",
            ),
        )


def _colour_clashes(printing: Printing) -> Clashes:
    printer = printing.printer
    if printer.name == INGRAMSPARK.name:
        yield (
            "ink",
            Invalid(
                "printer-cannot",
                f"The figures for colour at {printer.title} are not known. Remove ",
                removing("ink"),
                ", or use ",
                *KDP_OR_LULU,
                ".",
            ),
        )
    elif printing.paper != "white":
        yield (
            "paper",
            Invalid(
                "printer-cannot", f"{printer.title} prints colour on white paper only. Remove ", removing("paper"), "."
            ),
        )
    elif printer.refuses_trim(trim_of(printing.page)):
        yield (
            "ink",
            Invalid(
                "printer-cannot", f"{printer.title} has no standard colour at this size. Write ", PREMIUM_COLOUR, "."
            ),
        )


def _other_clashes(book: Book) -> Clashes:
    printer, cover = book.printing.printer, book.parts.cover
    if cover and cover.spine is None and printer.spine_per_page is None:
        remedy = (
            "Copy the width from its cover template, as in `cover: {spine: 0.27in}`. "
            "To learn the page count that the template asks for, build with `cover: no` first"
        )
        yield (
            "cover",
            Invalid(
                "spine-needed",
                f"{printer.title} publishes no formula for the spine. {remedy}.",
                WITHOUT_A_COVER,
                printer=printer.title,
            ),
        )
    if cover:
        yield from _cover_clashes(book, cover)
    if book.wording.logo and not (book.parts.title_page or (cover and not cover.wrap)):
        yield (
            "logo",
            Invalid(
                "key-has-no-effect",
                "This goes on the title page or the cover, and there is neither. Add ",
                setting("title_page", "yes"),
                ".",
            ),
        )
    if book.printing.transparent and not {"png", "svg"} & set(book.formats):
        png, svg = (setting("formats", [*book.formats, name]).worded(name) for name in ("png", "svg"))
        yield (
            "transparent",
            Invalid("key-has-no-effect", "This is for pictures. Add ", png, " or ", svg, " to `formats`."),
        )
    if "png" in book.formats and limits.is_too_large_for_png(*book.printing.page):
        others = setting("formats", [name for name in book.formats if name != "png"] or ["pdf"])
        yield (
            "formats",
            Invalid(
                "too-large-for-format",
                "At 300 dpi a page would be over 150 megapixels. ",
                others.worded("Remove png"),
                ", or use 40x40in or less.",
            ),
        )
    if (total := book.collection.count) > limits.MAZES:
        yield (
            "count",
            Invalid(
                "too-many-mazes",
                f"This makes {total:,} mazes, and a book holds {limits.MAZES:,}. Split it into volumes.",
                shortening(book.collection, limits.MAZES // max(1, len(book.collection.pupils))).unsaid(),
            ),
        )


def _cover_clashes(book: Book, cover: Cover) -> Clashes:
    if cover.barcode and not (book.wording.isbn or book.leaves_a_barcode_box):
        yield (
            "cover",
            Invalid(
                "missing-key",
                "A barcode needs a number. Add `isbn`, or remove ",
                cover.source.placed(removing("barcode")),
                ".",
            ),
        )
    if cover.design in FOR_A_THEME and not book.theme:
        yield (
            "cover",
            Invalid(
                "keys-clash",
                f"The design `{cover.design}` shows a theme's characters. Add a `theme`, or ",
                cover.source.placed(removing("design")).worded("choose another"),
                ".",
            ),
        )
    if cover.feature and cover.feature > book.collection.count:
        yield (
            "cover",
            Invalid(
                "keys-clash",
                f"There is no maze {cover.feature} to feature, since the last is number {book.collection.count}. "
                "Give a lower number, or remove ",
                cover.source.placed(removing("feature")),
                ".",
            ),
        )
    if cover.first_page and book.printing.printer.is_press:
        yield (
            "cover",
            Invalid(
                "keys-clash",
                "A press takes the cover as a file of its own. Remove ",
                cover.source.placed(removing("first_page")),
                ".",
            ),
        )


def _trims(printing: Printing) -> list[Words]:
    printer, (width, height) = printing.printer, trim_of(printing.page)
    is_landscape = width > height

    def choosing(across: float, down: float) -> Advice:
        """A given `orientation` would turn the new page too."""
        advice = setting_to("page", f"{across:g}x{down:g}in")
        upright = {"orientation": "portrait"} if is_landscape and across < down else {}
        return replace(advice, values={**advice.values, **upright})

    sizes: list[Words] = [choosing(*trim) for trim in printer.trims]
    if printer.trim_range:
        least, most = printer.trim_range
        sides = (height, width) if printer.takes_trim((height, width)) else (width, height)
        nearest = (round(min(max(side, low), high), 2) for side, low, high in zip(sides, least, most, strict=True))
        words = f"any size from {least[0]:g}x{least[1]:g}in to {most[0]:g}x{most[1]:g}in"
        sizes.insert(0, choosing(*nearest).worded(words))
    return joined(", ", sizes)
