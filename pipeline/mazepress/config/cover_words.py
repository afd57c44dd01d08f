"""What a cover says where the config gives no words of its own. All of it is true of the book."""

from enum import StrEnum
from functools import cache

from mazepress.base.catalogue import DATA, OUR_OWN, SECOND_POSE, cartoon_files
from mazepress.config.ages import Ages
from mazepress.config.book_spec import Answers, Book
from mazepress.config.section_spec import Arrows, Levels, Section
from mazepress.notation.document import read_built_in
from mazepress.notation.pictures import NamedPicture
from mazepress.units import INCH

COVER_WORDS = DATA / "cover_words.yaml"
OLDEST_BEGINNER, OLDEST_CHILD, YOUNGEST_ADULT = 5, 12, 18
NARROWEST_FOR_POINTS = 4 * INCH


class Readers(StrEnum):
    BEGINNERS = "beginners"
    """Children who cannot read yet, so the cover speaks to their parents."""
    CHILDREN = "children"
    ADULTS = "adults"


def readers_of(book: Book) -> Readers:
    """Where `ages` does not settle it, a book with pictures, a class list or mostly childlike mazes is for children."""
    if ages := _ages_of(book):
        if ages.last <= OLDEST_BEGINNER:
            return Readers.BEGINNERS
        if ages.first > OLDEST_CHILD:
            return Readers.ADULTS
        if ages.last < YOUNGEST_ADULT:
            return Readers.CHILDREN
    sections = book.collection.sections
    has_markers = any(not isinstance(one, Arrows) for section in sections for one in section.looks.markers)
    has_pictures = book.theme or has_markers or any(any(section.mazes.scenes) for section in sections)
    is_childlike = 2 * sum(map(_childlike_mazes, sections)) > sum(section.count for section in sections)
    return Readers.CHILDREN if has_pictures or book.collection.pupils or is_childlike else Readers.ADULTS


def _childlike_mazes(section: Section) -> float:
    """How many are for children by their `ages`, or else have the shape of one of our cartoons."""
    ages, shapes = section.mazes.ages, section.mazes.shapes
    if ages:
        return section.count * (ages.last <= OLDEST_CHILD)
    names = (shape.name.replace(" ", "-") for shape in shapes if isinstance(shape, NamedPicture))
    cartoons = sum(name.startswith(OUR_OWN) or name + SECOND_POSE in cartoon_files() for name in names)
    return section.count * cartoons / max(1, len(shapes))


def blurb_of(book: Book) -> str:
    if (cover := book.parts.cover) and cover.blurb is not None:
        return cover.blurb
    readers, words = readers_of(book), words_in(book.wording.language)
    if "blurb" in book.wording.own_labels or (readers == Readers.CHILDREN and not book.theme):
        return book.wording.labels["blurb"]
    return words[f"blurb_for_{readers}"]


def badges_of(book: Book) -> tuple[str, ...]:
    """The volume is always among them, since two books of a series must never be taken for each other."""
    if (cover := book.parts.cover) and cover.badges is not None:
        return tuple(dict.fromkeys(filter(None, [*cover.badges, book.wording.volume])))
    count, is_ours = book.collection.count, not _is_reworded(book)
    badges = [
        ages_in_words(book) if is_ours else "",
        f"{count} {book.wording.labels['mazes']}" if count > 1 else "",
        words_in(book.wording.language)["large_print"] if book.printing.large_print and is_ours else "",
        book.wording.volume,
    ]
    return tuple(filter(None, badges))


def ages_in_words(book: Book) -> str:
    """Empty unless every section says whom it is for."""
    ages = _ages_of(book)
    return words_in(book.wording.language)["ages"].format(ages=_as_printed(ages)) if ages else ""


def points_of(book: Book) -> tuple[str, ...]:
    """None are added to a blurb of the user's own, which they might only repeat."""
    if (cover := book.parts.cover) and cover.points is not None:
        return cover.points
    has_own_words = _is_reworded(book) or (cover and cover.blurb is not None) or "blurb" in book.wording.own_labels
    if has_own_words or min(book.printing.page) < NARROWEST_FOR_POINTS:
        return ()
    sections, words = book.collection.sections, words_in(book.wording.language)
    ramps = [section.mazes.difficulty for section in sections]
    levels = [level for ramp in ramps if isinstance(ramp, Levels) for level in (ramp.first, ramp.last)]
    holds = {
        "all_different": book.collection.count > 1,
        "growing_harder": len(levels) == 2 * len(sections) and levels == sorted(levels) and levels[0] < levels[-1],
        "one_to_a_page": book.collection.count > 1 and all(section.layout.capacity == 1 for section in sections),
        "single_sided": book.printing.single_sided,
        "answers": book.parts.answers == Answers.BACK and all(section.has_ends for section in sections),
    }
    return tuple(words[name] for name, is_true in holds.items() if is_true)


@cache
def words_in(language: str) -> dict[str, str]:
    return {key: node.scalar() for key, node in read_built_in(COVER_WORDS).entries()[language].entries().items()}


def _is_reworded(book: Book) -> bool:
    """A book with its own word for mazes may be in a language that we lack, where our words would be foreign."""
    return "mazes" in book.wording.own_labels


def _ages_of(book: Book) -> Ages | None:
    """From the youngest to the oldest, if every section says whom it is for."""
    given = [section.mazes.ages for section in book.collection.sections]
    spans = [ages for ages in given if ages]
    if len(spans) < len(given):
        return None
    return Ages(min(ages.first for ages in spans), max(ages.last for ages in spans))


def _as_printed(ages: Ages) -> str:
    return f"{ages.first}+" if ages.last >= YOUNGEST_ADULT else str(ages).replace("..", "\N{EN DASH}")
