"""A build as the preview shows it."""

from collections import defaultdict
from typing import Any

from bridge.downloads import is_one_pdf
from bridge.problems import ON_THE_CLASS_LIST, SHOWN_OTHERWISE, described_note
from mazepress.base.catalogue import OUR_OWN
from mazepress.book.publication import DocumentKind, Publication
from mazepress.core.building import Plan
from mazepress.core.cautions import cautions_on
from mazepress.graphics.cartoons import Palette, cartoon_named, figures_of
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Group
from mazepress.writers.svg import screen_markup

LONGEST_PICTURE_SIDE = 1700
"""Enough to print from the preview at 150 dpi."""
CARTOON_SIDE, CARTOON_LINE = 100, 0.016
"""In points; and as a share of that."""


def outline_of(plan: Plan, publication: Publication) -> dict[str, Any]:
    """All but the pages' drawings, which are asked for as they come into view."""
    mazes_on = defaultdict(list)
    for index, placed in publication.placed_puzzles.items():
        mazes_on[DocumentKind.BOOK, placed.page].append(publication.puzzles[index].number)
    documents = [
        {
            "kind": kind.value,
            "file": kind.file_name(plan.book.name),
            "pages": [
                {"width": page.width, "height": page.height, "mazes": mazes_on[kind, number]}
                for number, page in enumerate(document.pages, 1)
            ],
        }
        for kind, document in publication.documents.items()
    ]
    notes = [note for note in plan.notes if note.code not in (*ON_THE_CLASS_LIST, *SHOWN_OTHERWISE)]
    return {
        "documents": documents,
        "isOnePdf": is_one_pdf(publication),
        "mazes": len(publication.puzzles),
        "lockedMazes": len([slot for slot in plan.slots if slot.locked]),
        "notes": [described_note(note) for note in (*notes, *cautions_on(publication))],
    }


def page_svg(page: Page) -> str:
    return screen_markup(page, LONGEST_PICTURE_SIDE)


def cartoon_svg(name: str, is_in_colour: bool) -> str:
    """One of our own drawings, as it prints."""
    figures = figures_of(cartoon_named(name.removeprefix(OUR_OWN)), CARTOON_LINE, Palette(is_in_colour))
    edge = CARTOON_SIDE * CARTOON_LINE
    drawing = Group(figures, CARTOON_SIDE - 2 * edge, edge, edge)
    return page_svg(Page(CARTOON_SIDE, CARTOON_SIDE, [drawing], is_transparent=True))
