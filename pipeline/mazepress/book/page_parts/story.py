"""What a puzzle page has besides its mazes: a frame, headlines and scenery."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from mazepress.book.house_style.colouring import colouring_of
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.panels import Panel
from mazepress.book.page_parts.decoration import GAP, Decoration, ground
from mazepress.book.page_parts.headers import above_the_foot, framed_box
from mazepress.config.section_spec import Section
from mazepress.config.theme_spec import Theme
from mazepress.drawing.free_space import FreeSpace
from mazepress.drawing.markers import outline_boxes
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.pictures import Art
from mazepress.drawing.placement import Placement
from mazepress.errors import blame
from mazepress.graphics.bounds import bounds_of, union
from mazepress.graphics.frames import frame
from mazepress.graphics.marks import Box, Colour, Mark, Marker, Tagged
from mazepress.graphics.typesetting import CENTRE, LEFT, TOP
from mazepress.notation.pictures import PictureChoice
from mazepress.selection.slots import Slot


def page_frame(design: BookDesign, number: int, section: Section) -> list[Mark]:
    if section.looks.frame == "none":
        return []
    box, colour = framed_box(design, number, section), colouring_of(design.book, section.theme).headings
    return [_frame(section.looks.frame, box, design.styles("frame").length("depth"), colour)]


def frame_of_the_book(design: BookDesign, number: int) -> list[Mark]:
    """The first that a section has, for a numbered page that belongs to none."""
    for section in design.collection.sections:
        if section.looks.frame != "none":
            box = above_the_foot(design, design.geometry.content(number))
            return [_frame(section.looks.frame, box, design.styles("frame").length("depth"), design.colouring.headings)]
    return []


@lru_cache(maxsize=32)
def _frame(kind: str, box: Box, depth: float, colour: Colour) -> Mark:
    figures = frame(kind, box, depth, colour)
    return Tagged("Art", [replace(figure, path=replace(figure.path, reused=True)) for figure in figures])


def story_words(design: BookDesign, panel: Panel, slot: Slot) -> list[Mark]:
    """The headline and the instructions."""
    styles, section, marks = design.styles("story"), slot.section, []
    if panel.headline.height:
        style = styles.text("headline_words").coloured(colouring_of(design.book, section.theme).headings)
        style = style.sized(styles.number("headline_size") * panel.headline.height)
        with blame(section.source.of("headline", "theme")):
            words = style.fit(slot.personalised(slot.turn.headline), *panel.headline[2:], even=True)
        marks += words.place(panel.headline, CENTRE, CENTRE)
    if panel.instructions.height:
        with blame(section.source.of("instructions")):
            is_centred = section.has_headlines or section.layout.poster  # as is what stands above them
            words = styles.text("instructions").fit(slot.instructions, *panel.instructions[2:], even=is_centred)
        placed = words.place(panel.instructions, CENTRE if is_centred else LEFT, TOP)
        marks += design.in_reading_direction(placed, panel.instructions)
    return marks


def scenery(
    design: BookDesign, slot: Slot, drawing: MazeDrawing, placement: Placement, signs: Sequence[Mark]
) -> list[Mark]:
    """`signs` are the markers and their words."""
    theme, size = slot.section.theme, drawing.style.picture_size or design.styles("story").length("character")
    if not theme or slot.section.looks.background or slot.is_a_scene:
        return []
    taken = [*map(bounds_of, signs), *ways_in(signs)]
    floor = max(box.bottom for box in (placement.box.inset(-placement.rim), *taken))
    area = placement.area.cut(bottom=max(0, placement.area.bottom - floor)) if theme.standing else placement.area
    space = FreeSpace(area)
    space.take_within(outline_boxes(drawing.maze.grid, placement), GAP * size)
    if slot.kind.is_in_pieces:  # the numbers of its floors stand outside the walls
        space.take(placement.box.inset(-GAP * size))
    for box in taken:
        space.take(box.inset(-1.4 * GAP * size))
    in_the_story = {sign.name for sign in signs if isinstance(sign, Marker)}
    return theme_decoration(design, theme, Decoration(space, size, drawing.maze.fingerprint), in_the_story)


def theme_decoration(design: BookDesign, theme: Theme, scene: Decoration, left_out: set[str]) -> list[Mark]:
    """The ground lies just under the scene's area."""

    def pictures(choices: Sequence[PictureChoice]) -> list[Art]:
        return [design.art(choice) for choice in choices if choice.name not in left_out]

    marks = [*scene.standing(pictures(theme.standing)), *scene.floating(pictures(theme.floating))]
    if theme.standing:
        styles, area = design.styles("story"), scene.space.area
        strip = Box(area.x, area.bottom, area.width, styles.length("ground")).cut(top=styles.length("above_ground"))
        marks.append(ground(strip, theme.land if design.printing.is_in_colour else None))
    return [Tagged("Art", [mark]) for mark in marks]


def cast_among_decoration(design: BookDesign, theme: Theme, page: Box, area: Box, first: int = 0) -> list[Mark]:
    """Two of the theme's characters face each other, in its scenery and its frame."""
    styles, space = design.styles("title_page"), FreeSpace(area)
    size = min(styles.number("character") * area.width, 0.8 * area.height)
    marks: list[Mark] = []
    pair = [theme.cast[(first + place) % len(theme.cast)] for place in range(2)]
    for picture, side in zip(pair, (-1, 1), strict=True):
        art = design.art(picture)
        square = art.standing_at(area.centre[0] + side * 0.56 * size, area.bottom, size)
        marks.append(Tagged("Art", [art.draw(square, -side)]))
        space.take(art.inked(square).inset(-GAP * size / 2))
    marks += theme_decoration(
        design, theme, Decoration(space, 0.7 * size, str(first)), {picture.name for picture in pair}
    )
    if theme.frame != "none":
        marks.append(_frame(theme.frame, page, design.styles("frame").length("depth"), design.colouring.headings))
    return marks


def ways_in(signs: Sequence[Mark]) -> list[Box]:
    """From each large picture to the arrow that follows it."""
    return [
        union([bounds_of(picture), bounds_of(pointer)])
        for picture, pointer in pairwise(signs)
        if isinstance(picture, Marker) and isinstance(pointer, Tagged) and pointer.tag == "Marker"
    ]
