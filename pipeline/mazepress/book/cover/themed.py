"""The front of a picture book's cover: a large title, a hero, a page of the book and some badges."""

import math
from itertools import cycle

from mazepress.book.cover.backdrops import hills
from mazepress.book.cover.badges import seal
from mazepress.book.cover.compositions import COMPOSITIONS, Anchor, Composition, StagePlace
from mazepress.book.cover.design import CoverDesign
from mazepress.book.cover.featured import featured_page
from mazepress.book.cover.heroes import cast_of, cheering, standing_in, sticker
from mazepress.book.cover.lettering import outlined, raised, stacked
from mazepress.book.page_parts.decoration import Decoration
from mazepress.config.cover_words import badges_of
from mazepress.config.theme_spec import Theme
from mazepress.drawing.free_space import FreeSpace
from mazepress.errors import blame
from mazepress.frozen import frozen
from mazepress.graphics.bounds import bounds_of, union
from mazepress.graphics.marks import WHITE, Box, Figure, Mark
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.graphics.typesetting import BOTTOM, CENTRE, Paragraph
from mazepress.notation.pictures import PictureChoice


def themed_front(design: CoverDesign, theme: Theme, trim: Box, sheet: Box) -> list[Mark]:
    """With the sky and the land of the whole sheet."""
    styles, safe, composition = design.styles("themed_cover"), trim.inset(design.margin), COMPOSITIONS[design.name]
    titles, author = _titles(design, safe), _author(design, safe)
    top = union(map(bounds_of, titles)).bottom + styles.length("gap")
    bottom = bounds_of(author[0]).y - 1.5 * styles.length("gap") if author else safe.bottom + design.margin / 4
    stage = _Stage(design, trim.inset(0.6 * design.margin)._replace(y=top, height=bottom - top))
    cast = cast_of(theme, design.volumes_before)
    pages = _pages(stage, composition, cast[0])
    places = [*zip(cycle(cast[1:] or cast), composition.friends), (cast[0], composition.hero)]
    characters = [stage.character(cheering(picture), spot) for picture, spot in places]
    sights = zip(theme.standing, composition.landmarks, strict=False)
    landmarks = [stage.landmark(picture, spot, trim) for picture, spot in sights]
    horizon = stage.box.y + composition.horizon * stage.box.height
    far_hills, near_hills = hills(design, theme.land, sheet, horizon)
    is_behind = composition.pages_stand_behind_the_hill
    middle = [*pages, near_hills] if is_behind else [near_hills, *landmarks, *pages]
    in_front = [*characters, *_seals(stage, composition, safe), *titles, *author]
    return [
        composition.backdrop(design, sheet, trim),
        *_in_the_sky(design, theme, trim._replace(height=horizon - trim.y), [*landmarks, *pages, *in_front]),
        far_hills,
        *middle,
        *_undergrowth(design, theme, trim, [*in_front, *([] if is_behind else pages)]),
        *in_front,
    ]


@frozen
class _Stage:
    """It mirrors all that stands on it, for a book that is bound on the right."""

    design: CoverDesign
    box: Box

    def box_of(self, spot: StagePlace) -> Box:
        x, y, width, height = self.box
        box = Box.around(x + spot.x * width, y + spot.y * height, spot.width * width, spot.height * height)
        return self.design.as_bound(box, self.box)

    def tilt_of(self, spot: StagePlace) -> float:
        return -spot.degrees if self.design.book.printing.binds_on_the_right else spot.degrees

    def character(self, picture: PictureChoice, spot: StagePlace) -> Mark:
        """It faces the middle."""
        art, box = self.design.art(picture), self.box_of(spot)
        return sticker(art, standing_in(art, box), 1 if box.centre[0] <= self.box.centre[0] + 1 else -1)

    def landmark(self, picture: PictureChoice, spot: StagePlace, trim: Box) -> Mark:
        """It may run off the outer edge, but never onto the spine."""
        art = self.design.art(picture)
        square = standing_in(art, self.box_of(spot))
        as_if_left_bound = self.design.as_bound(square, trim)
        moved = as_if_left_bound._replace(x=as_if_left_bound.x + max(0, trim.x - art.inked(as_if_left_bound).x))
        return art.draw(self.design.as_bound(moved, trim))


def _titles(design: CoverDesign, safe: Box) -> list[Mark]:
    """The title, and the subtitle on a ribbon below it."""
    styles, colours, wording = design.styles("themed_cover"), design.colours, design.book.wording
    tallest = styles.number("tallest_title_with_subtitle" if wording.subtitle else "tallest_title") * safe.height
    with blame(design.book.source.of("title")):
        box = safe.inset(0.01 * safe.width, 0)._replace(height=tallest)
        lines = stacked(styles.text("title"), wording.title, box, (colours.accent, WHITE))
    marks = raised(lines, colours.edge, WHITE, styles.number("outline"))
    if not wording.subtitle:
        return marks
    subtitle = _fitted(design, "subtitle", safe.inset(0.06 * safe.width, 0))
    top, padding = union(map(bounds_of, marks)).bottom + styles.length("gap") / 3, 0.2 * subtitle.size
    ribbon = Box.around(safe.centre[0], 0, subtitle.width + 7 * padding, subtitle.height + 2 * padding)._replace(y=top)
    outline = rounded_rectangle(ribbon, min(ribbon.height / 2, 4 * padding))
    return [
        *marks,
        Figure(outline, colours.edge, WHITE, styles.length("ribbon_edge")),
        *subtitle.place(ribbon, CENTRE, CENTRE),
    ]


def _author(design: CoverDesign, safe: Box) -> list[Mark]:
    lines = _fitted(design, "author", safe).place(safe, CENTRE, BOTTOM)
    return outlined(lines, design.colours.edge, design.styles("themed_cover").number("small_outline"))


def _fitted(design: CoverDesign, key: str, safe: Box) -> Paragraph:
    styles = design.styles("themed_cover")
    with blame(design.book.source.of(key)):
        height = styles.number(f"tallest_{key}") * safe.height
        return styles.text(key).coloured(WHITE).fit(getattr(design.book.wording, key), safe.width, height, even=True)


def _pages(stage: _Stage, composition: Composition, hero: PictureChoice) -> list[Mark]:
    design, marks = stage.design, []
    samples, shown = design.samples.in_colour, list[int]()
    for spot in composition.pages:
        shown.append(index := featured_page(design, hero, shown))
        sheet = samples.sheet(index, design.styles("front_cover").number("route_shown") if len(shown) == 1 else 0)
        box = stage.box_of(spot)
        if spot.height > 1:  # it runs off the foot, and is hung from its top
            box = box._replace(height=sheet.paper.height * sheet.scale_within(box))
        marks.append(sheet.shown(box, stage.tilt_of(spot), design.colours.edge, design.colours.shadow))
    return marks[::-1]


def _seals(stage: _Stage, composition: Composition, safe: Box) -> list[Mark]:
    design, styles = stage.design, stage.design.styles("badges")
    volume = design.book.wording.volume
    badges = [words for words in badges_of(design.book) if words != volume]
    # A seal's words keep within the safe area, though its rim may not.
    area = stage.box._replace(x=safe.x, width=safe.width).inset(-styles.length("seal") / 12, 0)
    area = area.cut(bottom=max(0, area.bottom - safe.bottom))
    length = area.height if composition.badges_run_down else area.width
    in_a_line = max(1, math.ceil(len(badges) / len(composition.badges)))
    side = min(styles.length("seal"), styles.number("tallest_seal") * stage.box.height)
    side = min(side, styles.number("longest_run") * length / in_a_line)

    def place(anchor: Anchor, number: int) -> Box:
        across, down = (0, number * side) if composition.badges_run_down else (number * side, 0)
        x = area.x + anchor.across * (area.width - side) + (-across if anchor.across else across)
        y = area.bottom - side - down if anchor.down else area.y + down
        return design.as_bound(Box(x, y, side, side), area)

    colours, marks = cycle(styles.colour(name) for name in ("first", "second", "third")), []
    for number, words in enumerate(badges):
        in_line, turn = divmod(number, len(composition.badges))
        marks += seal(design, words, place(composition.badges[turn], in_line), next(colours))
    return marks + (seal(design, volume, place(composition.volume, 0), styles.colour("volume")) if volume else [])


def _undergrowth(design: CoverDesign, theme: Theme, trim: Box, taken: list[Mark]) -> list[Mark]:
    """Some of the theme's scenery stands in each corner at the foot, where nothing else does."""
    size, marks = design.styles("themed_cover").length("undergrowth"), []
    floor = trim.inset(0.35 * design.margin)
    places = (
        (floor.x + 1.2 * size, 0.66),
        (floor.right - 1.2 * size, 0.66),
        (floor.x + size / 2, 1),
        (floor.right - size / 2, 1),
    )
    for (x, share), picture in zip(places, cycle(theme.standing[1:] or theme.standing), strict=False):
        art = design.art(picture)
        marks.append(art.draw(art.standing_at(x, floor.bottom, share * size)))
    boxes = [bounds_of(mark).inset(size / 5) for mark in taken]
    return [mark for mark in marks if not any(map(bounds_of(mark).overlaps, boxes))]


def _in_the_sky(design: CoverDesign, theme: Theme, area: Box, taken: list[Mark]) -> list[Mark]:
    styles, sky = design.styles("themed_cover"), FreeSpace(area.inset(design.margin / 3))
    for mark in taken:
        sky.take(bounds_of(mark))
    decoration = Decoration(sky, styles.length("floating"), f"cover {design.volumes_before}")
    return decoration.floating([design.art(picture) for picture in theme.floating])
