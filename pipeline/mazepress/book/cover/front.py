"""The words on a front that has no theme, and the fronts that show one of the book's mazes or the user's picture."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazepress.book.cover.badges import labels
from mazepress.book.cover.design import CoverDesign
from mazepress.book.cover.featured import best_maze
from mazepress.book.cover.lettering import edge_of
from mazepress.book.cover.miniature import miniature
from mazepress.book.cover.palette import INK, LEGIBLE
from mazepress.book.page_parts.ripples import ripples
from mazepress.config.cover_words import badges_of
from mazepress.drawing.inks import Inks
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.errors import blame
from mazepress.graphics.bounds import bounds_of, union
from mazepress.graphics.colours import blend, contrast
from mazepress.graphics.line_cutting import strokes_of
from mazepress.graphics.marks import WHITE, Box, Colour, Figure, Mark, Picture, Text
from mazepress.graphics.simple_forms import rectangle, rule
from mazepress.graphics.typesetting import BOTTOM, CENTRE, TOP, Paragraph


class FrontWords(NamedTuple):
    titles: list[Mark]
    """At the top."""
    badges: list[Mark]
    author: list[Mark]
    """Both at the foot."""
    between: Box
    """What they leave of the safe area."""

    @property
    def marks(self) -> list[Mark]:
        return [*self.titles, *self.badges, *self.author]


def front_words(design: CoverDesign, safe: Box, part: str = "front_cover") -> FrontWords:
    styles, wording = design.styles("front_cover"), design.book.wording
    title, subtitle, author = _fitted(design, safe, part)
    gap = styles.length("subtitle_gap") if wording.subtitle else 0
    head = safe._replace(height=title.height + subtitle.height + gap)
    foot = safe.bottom - (author.height + styles.length("space_above_author") if wording.author else 0)
    badges: list[Mark] = []
    if texts := badges_of(design.book):
        height = union(map(bounds_of, labels(design, texts, safe))).height
        badges = labels(design, texts, safe._replace(y=foot - height))
        foot -= height + styles.length("space_above_badges")
    top = head.bottom + styles.length("space_below_titles")
    titles = title.place(head, CENTRE, TOP) + subtitle.place(head, CENTRE, BOTTOM)
    return FrontWords(titles, badges, author.place(safe, CENTRE, BOTTOM), safe._replace(y=top, height=foot - top))


def _fitted(design: CoverDesign, safe: Box, part: str) -> tuple[Paragraph, Paragraph, Paragraph]:
    styles, colours = design.styles("front_cover"), design.colours

    def fitted(key: str, height: float) -> Paragraph:
        style = styles.text(key).coloured(colours.accent if key == "subtitle" else colours.text)
        with blame(design.book.source.of(key)):
            return style.fit(getattr(design.book.wording, key), safe.width, height, even=True)

    subtitle = fitted("subtitle", styles.number("tallest_subtitle") * safe.height)
    title = fitted("title", design.styles(part).number("tallest_titles") * safe.height - subtitle.height)
    return title, subtitle, fitted("author", styles.number("tallest_author") * safe.height)


def cards_front(design: CoverDesign, trim: Box, bled: Box) -> list[Mark]:
    styles, words = design.styles("front_cover"), front_words(design, trim.inset(design.margin))
    stage = words.between.inset(styles.number("stage_side") * words.between.width, styles.length("stage_padding"))
    drawing = best_maze(design, stage, styles.number("best_cells"))
    card = _on_paper(
        design, drawing, words.between if drawing.style.is_a_scene else stage, styles.number("route_shown")
    )
    return [design.pattern(words.between, trim), *card, *words.marks]


def showcase_front(design: CoverDesign, trim: Box, bled: Box) -> list[Mark]:
    """The book's best maze, as large as it can be, drawn straight onto the ground."""
    styles, colours = design.styles("showcase_cover"), design.colours
    words = front_words(design, trim.inset(design.margin), "showcase_cover")
    stage, route_shown = words.between, styles.number("route_shown")
    drawing = best_maze(design, stage, styles.number("best_cells"))
    if drawing.style.has_roads or drawing.style.photo_path or drawing.style.is_a_scene:
        # These would read as a negative on a dark ground. A route would be a scar across a face.
        return [*_on_paper(design, drawing, stage, 0 if drawing.style.photo_path else route_shown), *words.marks]
    grid, route = drawing.maze.grid, colours.route if colours.accent == colours.text else colours.accent
    cell = min(stage.width / grid.bounds[2], stage.height / grid.bounds[3])
    is_narrow = grid.bounds[2] * cell < styles.number("narrowest") * stage.width
    is_cropped = (
        is_narrow and grid.cells >= styles.number("fewest_cells_to_crop") and not (grid.is_shaped or grid.tiling.rings)
    )
    if is_cropped:  # it has no outline worth showing, so it is enlarged until it runs off both sides
        cell = bled.width / max(1, grid.bounds[2] - 1)
    inks = Inks(colours.text, blend(colours.ground, INK, 0.22), route, colours.ground, shadow=None)
    wall = styles.number("flowing_wall" if grid.tiling.flows else "wall") * cell
    style = replace(drawing.style, wall=wall, inks=inks)
    box = Box.around(
        (bled if is_cropped else stage).centre[0], stage.centre[1], grid.bounds[2] * cell, grid.bounds[3] * cell
    )
    placement = Placement.of(stage, box, cell, grid.tiling, style)
    marks = [drawing.walls(placement, inks)]
    if is_cropped and grid.tiling.flows:  # its main lines take the colour, since a route would show only in scraps
        walls = (line for line in strokes_of(marks) if line.stroke == inks.walls)
        main_lines = max(walls, key=lambda line: line.width)
        marks.append(replace(main_lines, stroke=route, width=1.1 * main_lines.width))
    elif drawing.maze.has_ends:
        marks.append(drawing.route(placement, style, route_shown))
    maze = miniature(marks, 1)
    window = bled._replace(y=stage.y, height=stage.height)
    if is_cropped:
        return [maze, *_mount(design, window, box.inset(-cell)), *words.marks]
    if not (drawing.style.shaped or grid.tiling.rings):
        return [maze, *words.marks]
    around = replace(placement, area=window.inset(0, -styles.length("beyond_the_stage")))
    echoes = ripples(design.styles("ripples"), grid, around, colours.accent, colours.ground)
    return [miniature(echoes, 1), maze, *words.marks]


def _mount(design: CoverDesign, window: Box, maze: Box) -> list[Mark]:
    """Hides what the maze has outside the window, which gets a rule above and below."""
    above, below = maze._replace(height=window.y - maze.y), maze.cut(top=window.bottom - maze.y)
    left, right = maze._replace(width=window.x - maze.x), maze.cut(left=window.right - maze.x)
    hidden = [box for box in (above, below, left, right) if min(box.width, box.height) > 1]
    width = max(1, design.styles("showcase_cover").length("rule"))
    return [
        *(Figure(rectangle(box), design.colours.ground) for box in hidden),
        *(rule(window.x, window.right, y, width, design.colours.accent) for y in (window.y, window.bottom)),
    ]


def _on_paper(design: CoverDesign, drawing: MazeDrawing, stage: Box, route_shown: float) -> list[Mark]:
    """A scene is shown as its whole page, since it needs its character and its goal."""
    if not drawing.style.is_a_scene:
        return design.card(drawing, stage, design.tight_card(drawing, stage), route_shown)
    sheet = design.samples.in_colour.sheet(design.drawings.index(drawing), route_shown)
    return [sheet.shown(stage, 0, design.colours.edge, design.colours.shadow)]


def front_over(picture: Picture, design: CoverDesign, trim: Box) -> list[Mark]:
    """The words stand straight on the picture. They get an edge only where it is too busy to read them on."""
    words, styles = front_words(design, trim.inset(design.margin)), design.styles("front_cover")
    marks: list[Mark] = [picture]
    for lines in (words.titles, words.author):
        texts = [line for line in lines if isinstance(line, Text) and line.line.text.strip()]
        if colour := _legible_on(picture, texts):
            marks += [replace(text, colour=colour) for text in texts]
        else:
            for text in texts:
                reach = styles.number("outline") + styles.length("more_outline") / text.size
                marks.append(edge_of(text, design.colours.edge, reach))
            marks += [replace(text, colour=WHITE) for text in texts]
    return [*marks, *words.badges]


def _legible_on(picture: Picture, lines: list[Text]) -> Colour | None:
    """White or black, if either stands out from all of the picture that lies under the lines."""
    if not lines:
        return None
    box, per_point = union(map(bounds_of, lines)), picture.pixels.shape[1] / picture.box.width
    left, top = (round(side * per_point) for side in (box.x - picture.box.x, box.y - picture.box.y))
    under = picture.pixels[top : top + round(box.height * per_point), left : left + round(box.width * per_point)]
    colours = under[::4, ::4].reshape(-1, 3) / 255
    darkest, lightest = (tuple(one.tolist()) for one in np.percentile(colours, (0.5, 99.5), axis=0))
    if contrast(WHITE, lightest) >= LEGIBLE:
        return WHITE
    return INK if contrast(INK, darkest) >= LEGIBLE else None
