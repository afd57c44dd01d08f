"""The title page, the copyright page and the introduction."""

from collections.abc import Sequence
from dataclasses import replace

from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.headers import foot, large_heading
from mazepress.book.page_parts.setting import setting_of
from mazepress.book.page_parts.story import cast_among_decoration
from mazepress.book.pages.template import Layers, Material
from mazepress.drawing.markers import draw_markers
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.placement import Placement
from mazepress.drawing.style import Inks, MazeStyle
from mazepress.errors import Invalid, blame
from mazepress.frozen import frozen
from mazepress.graphics.marks import WHITE, Box, Figure, Mark, Tagged
from mazepress.graphics.simple_forms import circle, rule
from mazepress.graphics.typesetting import BOTTOM, CENTRE, LEFT, TOP
from mazepress.puzzles.kinds import kind_of


@frozen
class TitlePage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        if setting := setting_of(design, material.puzzles):
            from mazepress.book.pages.scenic_title import title_in_a_scene

            return title_in_a_scene(design, number, setting)
        styles, content = design.styles("title_page"), design.geometry.content(number)
        column = content.inset(styles.number("side") * content.width, 0)
        if design.book.theme:
            column = column.inset(design.styles("frame").length("depth"))
        marks = _titles(design, column.band(styles.number("words_from"), styles.number("words_to")))
        middle = column.band(styles.number("maze_from"), styles.number("maze_to"))
        marks += (
            cast_among_decoration(design, theme, content, middle)
            if (theme := design.book.theme)
            else _round_maze(design, middle)
        )
        bottom = column.band(styles.number("author_from"), 0.97 if theme else 1)
        if logo := design.wording.logo:
            row = bottom.cut(top=styles.number("above_logo") * bottom.height) if design.wording.author else bottom
            marks.append(Tagged("Art", [design.art(logo).draw_within(row)]))
            bottom = bottom.cut(bottom=row.height) if design.wording.author else bottom
        with blame(design.source.of("author")):
            author = styles.text("author").fit(design.wording.author, bottom.width, bottom.height, even=True)
        return Layers(content=marks + author.place(bottom, CENTRE, CENTRE))


def _titles(design: BookDesign, box: Box) -> list[Mark]:
    styles, wording, source = design.styles("title_page"), design.wording, design.source
    with blame(source.of("subtitle")):
        tallest = styles.number("tallest_subtitle") * box.height
        subtitle = styles.text("subtitle").fit(wording.subtitle, box.width, tallest, even=True)
    below_title = subtitle.height + styles.length("subtitle_gap") if wording.subtitle else 0
    with blame(source.of("volume")):
        volume = styles.text("volume").fit(wording.volume, box.width, tallest)
    for_volume = volume.height + styles.length("volume_gap") if wording.volume else 0
    with blame(source.of("title")):
        title = styles.text("title").fit(wording.title, box.width, box.height - below_title - for_volume, even=True)
    box = box.inset(0, (box.height - title.height - below_title - for_volume) / 2)
    marks = title.place(box, CENTRE, TOP) + subtitle.place(box.cut(bottom=for_volume), CENTRE, BOTTOM)
    marks += volume.place(box, CENTRE, BOTTOM)
    if wording.subtitle:
        middle, reach, y = box.centre[0], styles.length("rule_reach"), box.y + title.height + styles.length("rule_gap")
        width = max(THINNEST_LINE_PT, styles.length("rule_width"))
        marks.append(rule(middle - reach, middle + reach, y, width, styles.colour("rule")))
    return marks


def _round_maze(design: BookDesign, area: Box) -> list[Mark]:
    styles, side = design.styles("title_page"), min(area.width, area.height)
    if side < styles.points("least_maze"):
        return []
    rings = int(min(styles.number("most_rings"), side / styles.points("least_ring")))
    if design.book.has_adult_pages:
        return [_medallion(design, Box.around(*area.centre, side, side), rings)]
    drawing = design.ornament("circle", (rings,), "rounded", ends="center")
    placement, inks = drawing.place(area), drawing.style.inks._replace(route=styles.colour("route"))
    return [Tagged("Art", [drawing.route(placement, replace(drawing.style, inks=inks)), drawing.walls(placement)])]


def _medallion(design: BookDesign, square: Box, rings: int) -> Mark:
    """A round maze in the moulding of an opener's arch. It is light on dark, unless that wastes ink at home."""
    styles, dark = design.styles("opener"), design.colouring.inks.walls
    has_openers = any(section.looks.opener is not None for section in design.collection.sections)
    light, ground = (WHITE, dark) if has_openers or design.printing.printer.is_press else (dark, WHITE)
    drawing, disc = design.ornament("circle", (rings,), "lines", ends="center"), square.inset(styles.length("moulding"))
    cell = disc.width / (drawing.maze.grid.bounds[2] + 1.2)
    box, wall = disc.inset(0.6 * cell), max(THINNEST_LINE_PT, styles.number("wall") * cell)
    walls = drawing.walls(Placement(box, box, cell, wall, wall, 0), Inks(light, ground, light, ground, shadow=None))
    moulding = Figure(circle(*square.centre, square.width / 2), None, dark, THINNEST_LINE_PT * max(1, styles.scale))
    return Tagged("Art", [moulding, Figure(circle(*disc.centre, disc.width / 2), ground), walls])


@frozen
class CopyrightPage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        styles, content = design.styles("copyright_page"), design.geometry.content(number)
        column = content.inset(styles.number("side") * content.width, styles.number("top") * content.height)
        with blame(design.source.of("copyright")):
            notice = styles.text("notice").fit(design.wording.copyright, column.width, column.height)
        return Layers(content=design.in_reading_direction(notice.place(column, LEFT, BOTTOM), column))


@frozen
class IntroductionPage:
    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        styles, text = design.styles("introduction"), design.wording.intro
        if _needs_a_word_on_bridges(material.drawings):
            text += f"\n\n{design.label('bridges')}"
        if any(drawing.style.is_a_scene for drawing in material.drawings):
            from mazepress.book.pages.scenic_how_to import how_to_in_a_scene

            return how_to_in_a_scene(design, number, material, text)
        marks, body = large_heading(design, number, design.label("how_to_solve"))
        with blame(design.source.of("intro", "printer")):
            try:
                words = styles.text("text").fit(text, body.width, styles.number("tallest_text") * body.height)
            except Invalid:  # the wide margins give way, and then the example
                content = design.geometry.content(number)
                body = body._replace(x=content.x, width=content.width)
                words = styles.text("text").sized(0).fit(text, body.width, body.height)
            marks += design.in_reading_direction(words.place(body), body)
            marks += _solved_example(
                design, material.drawings[0].style, body.cut(top=words.height + styles.length("space_below_text"))
            )
        return Layers(content=marks, foreground=foot(design, number))


def _needs_a_word_on_bridges(drawings: Sequence[MazeDrawing]) -> bool:
    """On a later road to trace, the dots show the way across."""
    solved = (one for one in drawings if one is drawings[0] or not kind_of(one.maze).is_traced)
    return any(one.style.woven or (one.maze.grid.roads and len(one.maze.grid.roads.bridges)) for one in solved)


def _solved_example(design: BookDesign, first: MazeStyle, space: Box) -> list[Mark]:
    """In the style of the book's first maze."""
    styles = design.styles("introduction")
    caption = styles.text("caption").fit(design.label("example"), space.width, styles.length("tallest_caption"))
    side = min(space.width, space.height - caption.height, styles.length("maze_side"))
    if side < styles.points("least_maze"):
        return []
    spare = space.height - caption.height - side
    area = Box(space.centre[0] - side / 2, space.y + spare / 3, side, side)
    cells = int(styles.number("maze_cells"))
    example = design.ornament("square", (cells, cells), first.name, woven=first.woven)
    placement = example.place(area)
    return [
        example.walls(placement, example.style.inks._replace(shadow=None)),  # so that the route stands out
        example.route(placement, example.style),
        *draw_markers(example.maze, placement, example.style, design.assets.end_labels),
        *caption.place(space.cut(top=area.bottom - space.y), CENTRE, TOP),
    ]
