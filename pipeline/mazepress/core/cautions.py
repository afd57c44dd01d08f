"""What came out otherwise than the user may expect, in a book that was built all the same."""

from collections.abc import Iterator

from mazepress.base.inputs import is_svg
from mazepress.base.words import counted
from mazepress.book.layout.booklet import booklet_scale
from mazepress.book.publication import Publication
from mazepress.core.printer_cautions import printer_cautions
from mazepress.errors import Note
from mazepress.errors.remedies import removing, setting
from mazepress.selection.choose import changed_levels, unlike_their_class
from mazepress.selection.slots import Puzzle
from mazepress.units import MM, millimetres

PENCIL_CORRIDOR, FINE_CORRIDOR = 5 * MM, 1.5 * MM
KEEPING_A_FACE = {
    True: "To keep its looks, turn the text into outlines, export the file as PDF, or give the font's file in `font`.",
    False: "To keep its looks, export the file again with its fonts embedded.",
}
"""For an SVG, and for a PDF."""


def cautions_on(publication: Publication) -> Iterator[Note]:
    changed = changed_levels(list(publication.puzzles))
    if sized := [one for one in changed if one.slot.kind.is_made_to_measure and one.slot.section.mazes.sizes]:
        changed = [one for one in changed if one not in sized]
        yield (
            sized[0]
            .slot.section.source.of("size")
            .note(
                "level-set-by-size",
                f"{counted(len(sized), 'maze')} came out at another level than the one asked for: ",
                "its `size` decides how hard a logic maze can be. Remove ",
                removing("size"),
                " to get the level.",
            )
        )
    above = sum((puzzle.level or 0) > (puzzle.slot.level or 0) for puzzle in changed)
    if above:
        reason = "a shape, picture or word needs that many cells"
        yield Note("above-level", f"{counted(above, 'maze')} came out above the level asked for: {reason}.")
    if below := len(changed) - above:
        reason = "the page has no room for more cells"
        yield Note("below-level", f"{counted(below, 'maze')} came out below the level asked for: {reason}.")
    if unlike := unlike_their_class(list(publication.puzzles)):
        yield Note("uneven-class", _on_uneven_mazes(unlike))
    yield from dict.fromkeys(_on_pictures(publication))
    for file in publication.design.assets.art_without_bleed:
        yield Note(
            "bleed-added",
            f"{file.name} has no bleed. It fills the trimmed page, and its edges run on into what is cut off.",
        )
    for file, faces in publication.design.assets.missing_faces.items():
        yield Note(
            "missing-face",
            f"{file.name} has text in {', '.join(faces)}, but no font for that, so another face is printed. "
            f"{KEEPING_A_FACE[is_svg(file.path)]}",
        )
    if cramped := _with_narrow_names(publication):
        width, height = publication.book.printing.page
        yield publication.book.source.of().note(
            "narrow-names",
            f"The corridors are under {millimetres(PENCIL_CORRIDOR)} mm, too narrow for a young child, for: "
            f"{', '.join(cramped)}. Use ",
            setting("orientation", "landscape").worded("a landscape or ") if width < height else "",
            "a larger page, an easier level, or a shorter form of the name.",
        )
    else:
        yield from _on_very_fine_mazes(publication)
    if "listing" in publication.book.formats and publication.book.collection.pupils:
        yield Note(
            "names-in-listing",
            "The pictures for a shop show names from the class list. Before you publish them, use made-up names.",
        )
    yield from printer_cautions(publication)


def _on_pictures(publication: Publication) -> Iterator[Note]:
    for puzzle in publication.puzzles:
        kind = puzzle.slot.kind
        if words := kind.caution(puzzle.maze):
            yield puzzle.slot.section.source.of(kind.name).note("hard-to-make-out", *words)


def _on_very_fine_mazes(publication: Publication) -> Iterator[Note]:
    """A photograph's corridors are meant to be fine, and so are those that `min_path` allows."""
    shrinkage = booklet_scale(publication.book.printing)
    corridors = [
        placed.corridor * shrinkage
        for index, placed in publication.placed_puzzles.items()
        for slot in [publication.puzzles[index].slot]
        if not (slot.kind.path_between_tones or slot.section.looks.min_path)
    ]
    if fine := [corridor for corridor in corridors if corridor < FINE_CORRIDOR]:
        yield Note(
            "fine-corridors",
            f"The corridors of {counted(len(fine), 'maze')} are as narrow as {millimetres(min(fine))} mm, which takes "
            "a sharp pencil. A larger page or an easier maze has wider ones.",
        )


def _on_uneven_mazes(unlike: list[Puzzle]) -> str:
    names = ", ".join(dict.fromkeys(puzzle.slot.pupil.name for puzzle in unlike if puzzle.slot.pupil))
    mazes, remedy = unlike[0].slot.section.mazes, ""
    if mazes.is_name_shaped:
        remedy = " With no size, difficulty or narrowest corridor set, short names are made as hard as long ones."
    elif mazes.keys_with_a_name:
        remedy = " The length of a name sets that. Give everyone the same word, or a shorter form of the longest names."
    return f"The mazes are clearly easier or harder than the rest of the class's for: {names}.{remedy}"


def _with_narrow_names(publication: Publication) -> list[str]:
    pupils = (
        puzzle.slot.pupil
        for index, puzzle in enumerate(publication.puzzles)
        if puzzle.slot.section.mazes.is_name_shaped and publication.placed_puzzles[index].corridor < PENCIL_CORRIDOR
    )
    return list(dict.fromkeys(pupil.name for pupil in pupils if pupil))
