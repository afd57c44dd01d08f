"""A build, step by step."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.running import QUIETLY, Pool, Runner
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.binding import paginate
from mazepress.book.layout.maze_sizes import pages_of
from mazepress.book.publication import Publication, compose
from mazepress.book.resources.loading import load_assets
from mazepress.config.book_spec import Book
from mazepress.config.section_spec import Section
from mazepress.core.digest import digest_of
from mazepress.core.fitting import fitted, notes_on_the_page
from mazepress.core.length import refuse_excess_pages, refuse_hopeless_length
from mazepress.core.reading import load_for_a_build, naming_bad_files_too
from mazepress.core.too_fine import Replanning
from mazepress.errors import Note, blame
from mazepress.frozen import frozen
from mazepress.graphics.printout import Printout
from mazepress.lock.edit import as_built
from mazepress.lock.file import lock_text
from mazepress.lock.finding import avoided_sections
from mazepress.lock.match import LockMatch, match_lock, refuse_conflicts, refuse_repeats
from mazepress.lock.model import fingerprints
from mazepress.lock.notes import notes_on
from mazepress.maze.grids import TILINGS
from mazepress.selection.choose import choose_puzzles
from mazepress.selection.concessions import notes_on_concessions
from mazepress.selection.giving_way import Fitter
from mazepress.selection.planning import Planner
from mazepress.selection.seeds import notes_on_twins
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import Puzzle, Slot
from mazepress.selection.stories import notes_on_translations
from mazepress.writers import NamedBytes, writer
from mazepress.writers.manifest import BUILT_LOCK, MANIFEST, checksum_of, manifest_bytes, manifest_of

FEWEST_TO_REMEMBER, MOST_TO_REMEMBER = 4, 500
"""Mazes. Fewer are quick anyway, and more would take too much memory."""
COST_OF_A_FRONT = 150_000
"""The time that its PNG takes, as cells that could be carved in it."""


@frozen
class Plan:
    """A book whose mazes have their sizes, and are still to be carved."""

    book: Book
    design: BookDesign
    lock: LockMatch
    planning: Replanning
    slots: list[Slot]
    avoided: set[str]
    """The fingerprints of other volumes' mazes."""
    shape_digests: dict[int, str]
    notes_on_shapes: list[Note]
    digest: str

    @property
    def taken(self) -> set[str]:
        return self.avoided | fingerprints(self.lock.sections)

    @property
    def notes_on_lock(self) -> list[Note]:
        return notes_on(self.lock, self.slots, self.shape_digests)

    @property
    def notes(self) -> list[Note]:
        unlocked = {slot.section.number for slot in self.slots if not slot.locked}
        collection = self.book.collection
        return [
            *collection.roster_report,
            *collection.word_report,
            *self.notes_on_shapes,
            *notes_on_the_page(self.design),
            *notes_on_concessions(self.book, self.slots),
            *notes_on_translations((slot.section, slot.turn.pick) for slot in self.slots),
            *self.notes_on_lock,
            *(Note("twin-sections", note) for note in notes_on_twins(collection, unlocked)),
        ]

    def carve(self, runner: Runner) -> list[Puzzle]:
        return choose_puzzles(self.slots, self.taken, runner)


def build_files(config: Path, inputs: Inputs, runner: Runner = QUIETLY) -> dict[str, bytes]:
    """The whole build at once. A program that saves each file as it comes calls the three steps itself."""
    planned = plan(load_for_a_build(config, inputs), inputs)
    return dict(write(planned, publish(planned, runner), runner))


def is_worth_remembering(book: Book) -> bool:
    """Whether a host should keep a memory of its build on the disk. A class's names are kept nowhere unasked."""
    sections = book.collection.sections
    is_costly = any(one.has_scenes or one.theme or one.mazes.shapes or _flows(one) for one in sections)
    return is_costly and FEWEST_TO_REMEMBER <= book.collection.count <= MOST_TO_REMEMBER and not book.collection.pupils


def _flows(section: Section) -> bool:
    return any(TILINGS[grid].flows for grid in section.mazes.grids)


def plan(book: Book, inputs: Inputs, lock: LockMatch | None = None, most_mazes: int = limits.MAZES) -> Plan:
    """`lock` takes the place of the one beside the config. With `most_mazes`, only the first ones are planned."""
    lock = lock or match_lock(book.origin, book.collection, inputs)
    digest, collection = digest_of(book, inputs), lock.collection
    book = replace(book, collection=collection)
    with naming_bad_files_too(book, inputs):
        design = BookDesign(book, load_assets(book, inputs))
        avoided = avoided_sections(book.origin, inputs)
    refuse_conflicts(lock)
    silhouettes = Silhouettes(inputs, design.assets.fonts.lettering, book.wording.language)
    told = tuple(kept.pick for section in avoided for kept in section.mazes.values() if kept.pick)
    planner = Planner(silhouettes, {}, lock.mazes, "html" in book.formats, book.volume or 1, told)

    def slots_for(design: BookDesign) -> list[Slot]:
        pages = pages_of(design)
        fitters = {section: Fitter(page, design.printing.large_print) for section, page in pages.items()}
        return replace(planner, pages=pages, fitters=fitters).slots(design.collection, most_mazes)

    design, slots = fitted(design, slots_for)
    refuse_hopeless_length(design, slots, slots_for)
    return Plan(
        book=design.book,
        design=design,
        lock=lock,
        planning=slots_for,
        slots=slots,
        avoided=fingerprints(avoided),
        shape_digests=silhouettes.digests(collection.sections),
        notes_on_shapes=silhouettes.notes(collection.sections),
        digest=digest,
    )


def publish(plan: Plan, runner: Runner) -> Publication:
    refuse_repeats(plan.lock, plan.slots, plan.avoided)
    puzzles = plan.carve(runner)
    pagination = paginate(plan.design, [puzzle.slot for puzzle in puzzles])
    refuse_excess_pages(plan.design, len(pagination.book.pages), plan.planning)
    return compose(pagination, puzzles)


def write(plan: Plan, publication: Publication, runner: Runner) -> NamedBytes:
    """Each file as it is made, and the manifest last."""
    checksums = {}
    for name, data in _files(plan, publication, runner):
        checksums[name] = checksum_of(data)
        yield name, data
    yield MANIFEST, manifest_bytes(manifest_of(publication, checksums, plan.digest))


def _files(plan: Plan, publication: Publication, runner: Runner) -> NamedBytes:
    done = count(1)
    with runner.open_pool(COST_OF_A_FRONT, 2) as pool:
        front = _front_as_png(publication, pool)
        for format_name in plan.book.formats:
            with blame(plan.book.source.of("font")):
                for name, data in writer(format_name).files(publication):
                    yield name, data
                    runner.progress(f"Writing {format_name}", next(done), None)
        yield from ((f"{plan.book.name}-front.png", picture) for picture in front)
    yield BUILT_LOCK, lock_text(as_built(plan.lock, publication.puzzles, plan.shape_digests)).encode()


def _front_as_png(publication: Publication, pool: Pool) -> Iterator[bytes]:
    """One picture or none. A worker that is free renders it while this process writes the other files."""
    if not publication.front_cover or limits.is_too_large_for_png(*publication.book.printing.page):
        return iter(())
    with blame(publication.book.source.of("font")):
        return pool.map(Printout.only_picture, [writer("png").printout_of([publication.front_cover], in_colour=True)])
