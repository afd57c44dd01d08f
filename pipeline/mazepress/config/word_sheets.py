"""A list of words to collect, with no `count`: every word gets a maze, and several share a worksheet."""

from collections.abc import Iterator
from dataclasses import replace

from mazepress.base.words import letters_of
from mazepress.config.book_spec import Printing
from mazepress.config.layout import built_in_layout
from mazepress.config.section_spec import Layout, Section
from mazepress.config.theme_spec import Theme
from mazepress.errors import Note
from mazepress.notation.keys import Settings
from mazepress.notation.shapes import NAME_FIELD
from mazepress.notation.word_lists import pasted_list
from mazepress.units import INCH

NEED_A_WHOLE_SHEET = ("size", "effort", "shape", "scene", "ages", "min_path", "marker_size")
CHARACTER = 0.55 * INCH
"""The size of a theme's pictures at the start and the finish."""
LEAST_PANEL, WIDTH_A_LETTER = 3.9 * INCH, 0.23 * INCH
"""What one maze needs of a page's width or height, margins included, and what each box of its word needs."""


def with_every_word(section: Section, given: Settings, printing: Printing) -> Section:
    words = section.mazes.contents
    if not section.mazes.kind.asks_for_a_word or len(words) < 2 or "count" in given.source:
        return section
    section = replace(section, count=len(words), for_its_first_word=section)
    is_a_handout = given["layout"] == "worksheet" or not (given["layout"] or printing.printer.is_press)
    if not is_a_handout:
        return section
    if any(key in given.source for key in NEED_A_WHOLE_SHEET):
        return replace(section, layout=built_in_layout("worksheet"))
    # Each route then ends above the boxes for its word.
    section = replace(section, layout=_worksheet_for(section, printing), usual_ends="top-to-bottom")
    if section.theme and section.layout.capacity > 1:
        section = _with_characters_alone(section, section.theme)
    instructions = section.looks.instructions
    if section.layout.capacity == 1 or not instructions or NAME_FIELD in instructions:
        return section
    return replace(section, looks=replace(section.looks, instructions=""), sheet_instructions=instructions)


def _with_characters_alone(section: Section, theme: Theme) -> Section:
    """A part of a sheet has no room for a story's headline, frame, ground or scene."""
    looks = section.looks
    frame = looks.frame if "frame" in section.typed else "none"
    looks = replace(looks, headlines=looks.headlines or ("",), frame=frame, marker_size=CHARACTER)
    return replace(section, looks=looks, theme=replace(theme, standing=()), welcomes_scenes=False)


def _worksheet_for(section: Section, printing: Printing) -> Layout:
    """Four to a sheet, or else two, where that leaves the letters room to be read."""
    words, (width, height) = section.mazes.contents, printing.page
    needs_large_cells = printing.large_print or printing.booklet
    longest = max(len(letters_of(word)) for word in words)
    panel_width = max(LEAST_PANEL, longest * WIDTH_A_LETTER)
    panel_height = LEAST_PANEL + (2 * CHARACTER if section.theme else 0)
    is_halved_across, is_halved_down = width >= 2 * panel_width, height >= 2 * panel_height
    if is_halved_across and is_halved_down and len(words) > 2 and not needs_large_cells:
        return replace(built_in_layout("worksheet"), rows=2, columns=2)
    has_halves = is_halved_across if width > height else is_halved_down
    is_crowded = needs_large_cells and section.theme
    return replace(built_in_layout("worksheet"), rows=2 if has_halves and not is_crowded else 1)


def notes_on_words(section: Section, given: Settings) -> Iterator[Note]:
    """Says what of a list is on no sheet."""
    kind, words = section.mazes.kind, section.mazes.contents
    if not (kind.asks_for_a_word and words):
        return
    if isinstance((node := given.nodes[kind.name]).value, str):
        for heading in pasted_list(node.lines).headings:
            yield Note("heading-left-out", f'Left out "{heading}": it is no word of the list.')
    if unused := words[section.count :]:
        yield Note(
            "words-unused",
            f"There are fewer mazes than words, so these are not used: {', '.join(unused)}. "
            "To use every word, leave the count of mazes out.",
        )
