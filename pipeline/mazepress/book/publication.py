"""Composes every document of a build."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise

from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.binding import Pagination
from mazepress.book.layout.booklet import impose
from mazepress.book.layout.maze_sizes import maze_style, refuse_narrow_paths
from mazepress.book.layout.pagination import PagePlan, has_last_page_first
from mazepress.book.pages.maze_pages import PuzzlePage
from mazepress.book.pages.template import ContentsEntry, Layers, Material, PlacedMaze, Template
from mazepress.book.single_maze import View, views_of
from mazepress.config.book_spec import Book
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.frozen import frozen
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.colours import in_cmyk
from mazepress.graphics.document import Document, Page
from mazepress.graphics.marks import WHITE, Figure, Mark, Tagged
from mazepress.graphics.simple_forms import rectangle
from mazepress.graphics.typesetting import BOTTOM, CENTRE
from mazepress.selection.slots import Puzzle


class DocumentKind(Enum):
    BOOK = "book"
    ANSWERS = "answers"
    COVER = "cover"
    BOOKLET = "booklet"

    def file_name(self, book_name: str) -> str:
        return f"{book_name}.pdf" if self is DocumentKind.BOOK else f"{book_name}-{self.value}.pdf"


@frozen
class Publication:
    """All that the writers get."""

    design: BookDesign
    documents: dict[DocumentKind, Document]
    puzzles: Sequence[Puzzle]
    drawings: Sequence[MazeDrawing]
    placed_puzzles: dict[int, PlacedMaze]
    placed_answers: dict[int, PlacedMaze]
    """Both by the maze's index."""
    front_cover: Page | None
    """For a shop's listing."""

    @property
    def book(self) -> Book:
        return self.design.book

    @property
    def pages(self) -> Sequence[Page]:
        return self.documents[DocumentKind.BOOK].pages

    @property
    def home_of_answers(self) -> DocumentKind:
        return DocumentKind.ANSWERS if DocumentKind.ANSWERS in self.documents else DocumentKind.BOOK

    def views(self, index: int) -> Iterator[tuple[View, Page]]:
        views = views_of(self.drawings[index], self.design.assets.end_labels, self.book.page_styles)
        return ((view, replace(page, is_transparent=self.book.printing.transparent)) for view, page in views)

    def pictures(self) -> Iterator[tuple[str, Page]]:
        """Each page of the book and each view of each maze, with its file's name less the suffix."""
        for number, page in enumerate(self.pages, 1):
            yield f"pages/{number:03d}", page
        for index, puzzle in enumerate(self.puzzles):
            for view, page in self.views(index):
                yield maze_stem(puzzle, view), page


def maze_stem(puzzle: Puzzle, view: View = View.MARKED) -> str:
    ending = {View.MARKED: "", View.PLAIN: "-plain", View.SOLVED: "-answer"}[view]
    return f"mazes/{puzzle.number:03d}{ending}"


def compose(pagination: Pagination, puzzles: list[Puzzle]) -> Publication:
    design, book = pagination.design, pagination.design.book
    material = _material(design, pagination.book, puzzles)
    book_layers = _filled(design, pagination.book.pages, material)
    placed_puzzles = {placed.index: placed for layers in book_layers for placed in layers.puzzles}
    refuse_narrow_paths(design, ((placed.corridor, puzzles[index]) for index, placed in placed_puzzles.items()))
    answer_layers = _filled(design, pagination.separate_answers, material)
    pages = _pages(design, book_layers)

    inside = _document(book, pages, _bookmarks(book, material.contents))
    documents = {DocumentKind.BOOK: _for_turning(book, inside, has_last_page_first(book.printing))}
    if answer_layers:
        bookmark = ContentsEntry(design.label("answers"), 1)
        answers = _document(book, _pages(design, answer_layers), [bookmark])
        documents[DocumentKind.ANSWERS] = _for_turning(book, answers, last_page_first=False)
    front_cover = None
    if book.parts.cover:
        from mazepress.book.cover.wrap import cover_page, front_alone

        cover = cover_page(design, book.parts.cover, len(pages), material)
        front_cover = front_alone(design, book.parts.cover, len(pages), cover)
        if book.printing.printer.pdf_x:
            cover = replace(cover, marks=[in_cmyk(mark) for mark in cover.marks])
        documents[DocumentKind.COVER] = _document(book, [cover])
    if book.printing.booklet:
        opens_with_the_cover = bool(book.parts.cover and book.parts.cover.first_page)
        booklets = _booklets(pagination.book, pages)
        sides = [side for booklet in booklets for side in impose(book.printing, booklet, opens_with_the_cover)]
        documents[DocumentKind.BOOKLET] = _document(book, sides)
    return Publication(
        design=design,
        documents=documents,
        puzzles=puzzles,
        front_cover=front_cover,
        drawings=material.drawings,
        placed_puzzles=placed_puzzles,
        placed_answers={placed.index: placed for layers in book_layers + answer_layers for placed in layers.answers},
    )


def _material(design: BookDesign, plan: PagePlan, puzzles: list[Puzzle]) -> Material:
    puzzle_pages = [(number, page) for number, page in enumerate(plan.pages, 1) if isinstance(page, PuzzlePage)]
    return Material(
        puzzles=puzzles,
        drawings=[MazeDrawing(puzzle.maze, maze_style(design, puzzle.slot)) for puzzle in puzzles],
        puzzle_pages={index: number for number, page in puzzle_pages for index in page.indexes},
        contents=[ContentsEntry(part.title, number) for part, number in plan.starts if part.title],
    )


def _filled(design: BookDesign, templates: Sequence[Template], material: Material) -> list[Layers]:
    return [template.fill(design, number, material) for number, template in enumerate(templates, 1)]


def _pages(design: BookDesign, filled: list[Layers]) -> list[Page]:
    return [
        design.geometry.page(number, [*layers.marks, *_footer(design, number, layers)])
        for number, layers in enumerate(filled, 1)
    ]


def _footer(design: BookDesign, number: int, layers: Layers) -> list[Mark]:
    if not design.footer or not layers.marks or layers.is_finished:
        return []
    box = design.geometry.content(number).cut(bottom=-design.geometry.footer_height)
    lines = design.footer.place(box, CENTRE, BOTTOM)
    cards = [Figure(rectangle(bounds_of(line)), WHITE) for line in lines]  # a background may lie under it
    return [Tagged("Footer", [*cards, *lines])]


def _bookmarks(book: Book, contents: Sequence[ContentsEntry]) -> list[ContentsEntry]:
    opening = [] if contents[0].page == 1 else [ContentsEntry(book.wording.title, 1)]
    return [*opening, *contents]


def _document(book: Book, pages: list[Page], bookmarks: Sequence[ContentsEntry] = ()) -> Document:
    wording, printer = book.wording, book.printing.printer
    document = Document(
        pages, wording.title, wording.author, wording.language, bare=printer.bare_file, pdf_x=printer.pdf_x
    )
    return document if printer.is_press else replace(document, bookmarks=bookmarks)


def _for_turning(book: Book, document: Document, last_page_first: bool) -> Document:
    """A reversed file already shows its spreads as they are bound, so only the others ask a viewer to turn round."""
    turns_from_the_right = book.printing.binds_on_the_right and not last_page_first
    return replace(document, last_page_first=last_page_first, turns_from_the_right=turns_from_the_right)


def _booklets(plan: PagePlan, pages: list[Page]) -> list[list[Page]]:
    """Each begins with the book's front matter."""
    firsts = [number - 1 for part, number in plan.starts if part.begins_a_booklet] or [0]
    front_matter = pages[: firsts[0]]
    return [front_matter + pages[first:stop] for first, stop in pairwise([*firsts, len(pages)])]
