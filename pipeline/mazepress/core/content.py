"""Tells the preflight which words and pictures a config puts on its pages."""

import math
from contextlib import suppress
from functools import lru_cache
from typing import Any

from mazepress.base.inputs import Inputs
from mazepress.book.layout.booklet import booklet_scale
from mazepress.book.resources.picture_store import PictureStore
from mazepress.config.book_spec import Book
from mazepress.config.cover_words import badges_of, blurb_of, points_of
from mazepress.config.room import RoomChoice
from mazepress.config.section_spec import BuiltInMarkers, MarkerPictures, Section
from mazepress.drawing.pictures import Art
from mazepress.errors import InputError, Invalid
from mazepress.graphics.document import Page
from mazepress.graphics.marks import Box
from mazepress.lock.match import LockMatch
from mazepress.notation.pictures import PictureChoice
from mazepress.preflight.content import BookContent, LockedContent, NamedLikeness, RoomContent, SectionContent, Story
from mazepress.preflight.likeness import Likeness, likeness_of_specimen
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.kinds import kind_of
from mazepress.puzzles.kinds.trace import Trace
from mazepress.selection.example import example_scene
from mazepress.selection.materials import RunMaterials
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.stories import pick_from_theme
from mazepress.selection.turns import Turn, turn_of
from mazepress.text.fonts import load_fonts

SPECIMEN, SMALL_SPECIMEN = Box(4, 4, 72, 72), Box(2, 2, 34, 34)
"""Where a picture stands on the page that shows it alone."""


def book_content(book: Book, lock: LockMatch, inputs: Inputs) -> BookContent:
    specimens, locked = _Specimens(book, inputs), {}
    for address, kept in lock.mazes.items():
        section = lock.collection.sections[address.section - 1]
        story = specimens.story(turn_of(section, kept.turn, kept.pick, kept.maze))
        locked[kept.maze.fingerprint] = LockedContent(story, kind_of(kept.maze).terms_of(kept.maze))
    return BookContent(
        intro=book.wording.intro,
        blurb=blurb_of(book),
        badges=badges_of(book),
        points=points_of(book),
        logo=specimens.of(book.wording.logo).likeness if book.wording.logo else None,
        example_cells=int(book.page_styles["introduction"].numbers["maze_cells"]),
        example_scene=example_scene(book.collection).grid if book.wording.intro else None,
        locked=locked,
    )


def section_content(book: Book, section: Section, inputs: Inputs) -> SectionContent:
    specimens, room = _Specimens(book, inputs), section.looks.room or RoomChoice()
    return SectionContent(
        is_a_worksheet=section.layout.worksheet,
        head=_head(book, section),
        stories=tuple(specimens.story(turn)._replace(scene=_own_scene(section, turn)) for turn in _turns(section)),
        has_large_pictures=bool(section.looks.marker_size or section.theme),
        least_path=(section.looks.min_path or 0) / booklet_scale(book.printing),
        room=RoomContent(room.words, specimens.of(room.picture) if room.picture else None),
        starts=section.looks.starts,
    )


def _head(book: Book, section: Section) -> tuple[str, ...]:
    wording, labels = book.wording, book.wording.labels
    if not section.layout.worksheet:
        return (wording.subtitle,) if section.layout.poster else ()
    words = [
        labels["name"],
        labels["date"],
        wording.title,
        section.title or wording.subtitle,
        section.sheet_instructions,
    ]
    if section.looks.instructions is None and not section.has_headlines:
        words.append(labels["instructions"])
    return (*words, labels["bridges"]) if any(section.mazes.weaves) else tuple(words)


def _turns(section: Section) -> list[Turn]:
    """One for each headline and pair of markers that a maze of the section may get together."""
    looks, stories = section.looks, len(section.theme.stories) if section.theme else 1
    period = math.lcm(len(looks.markers) or 1, len(looks.headlines) or 1)
    turns = (
        turn_of(section, number, pick_from_theme(section, number, story, level=None))
        # With no theme, each scene brings a cast of its own.
        for number in range(min(section.count, period) if section.theme else section.count)
        for story in range(stories)
    )
    return list({(turn.headline, turn.markers, _own_scene(section, turn)): turn for turn in turns}.values())


def _own_scene(section: Section, turn: Turn) -> str:
    """A theme's story may lose its scene, or be lent one."""
    return turn.scene.name if turn.scene and not section.theme else ""


def kinds_of(section: Section) -> list[type[Kind]]:
    """The youngest `ages` begin with roads to trace."""
    return list(dict.fromkeys([*section.kinds, *([Trace] if section.mazes.ages else [])]))


def terms_of(section: Section, inputs: Inputs) -> dict[str, Any]:
    with suppress(Invalid, InputError):  # a locked maze needs no file
        materials = RunMaterials(Silhouettes(inputs, load_fonts().lettering, section.language), section, None)
        return section.mazes.kind.terms(section.mazes.contents, materials)
    return {}


class _Specimens:
    """Draws each picture on a page of its own, by which the preflight learns to recognise it."""

    def __init__(self, book: Book, inputs: Inputs) -> None:
        self._gallery, self._in_colour = PictureStore(inputs), book.printing.is_in_colour

    def story(self, turn: Turn) -> Story:
        match turn.markers:
            case MarkerPictures(start, finish):
                return Story(turn.headline, (self.of(start), self.of(finish)))
            case BuiltInMarkers(name):
                pair = zip(name.split("-", 1), self._gallery.pair(turn.markers, self._in_colour) or (), strict=True)
                return Story(turn.headline, tuple(NamedLikeness(own, _likeness(art)) for own, art in pair))
        return Story(turn.headline, ())

    def of(self, picture: PictureChoice) -> NamedLikeness:
        with suppress(Invalid, InputError):
            return NamedLikeness(picture.name, _likeness(self._gallery.art(picture, self._in_colour)))
        return NamedLikeness(picture.name, None)


@lru_cache(maxsize=1024)
def _likeness(art: Art) -> Likeness:
    likeness = _likeness_within(art, SPECIMEN)
    return likeness._replace(when_small=_likeness_within(art, SMALL_SPECIMEN).pattern) if art.cartoon else likeness


def _likeness_within(art: Art, square: Box) -> Likeness:
    # Imported only now, since a book with no pictures has no use for a PDF writer.
    from mazepress.writers.pdf import page_bytes

    side = square.right + square.x
    return likeness_of_specimen(page_bytes(Page(side, side, [art.draw(square)])))
