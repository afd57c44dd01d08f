"""Pages of the user's own: written in the config, or finished elsewhere."""

from dataclasses import replace

from mazepress.book.house_style.design import BookDesign
from mazepress.book.page_parts.headers import foot, large_heading
from mazepress.book.page_parts.story import frame_of_the_book
from mazepress.book.pages.keepsakes import BelongsToPage, CertificatePage
from mazepress.book.pages.template import BlankPage, Layers, Material, Template
from mazepress.book.resources.finished_art import cropped_to
from mazepress.config.added_pages import AddedPage, FinishedPage, WrittenPage
from mazepress.errors import Invalid, blame
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.graphics.marks import Box, Figure, Mark, Picture, Tagged
from mazepress.graphics.simple_forms import circle
from mazepress.graphics.typesetting import TextStyle

BULLETS = ("- ", "* ", "• ")
INDENT, SHRINK = 1.3, 0.94
PAPER = 250
BUILT_IN: dict[str, Template] = {"belongs-to": BelongsToPage(), "certificate": CertificatePage(), "blank": BlankPage()}


def template_of(page: AddedPage) -> Template:
    if isinstance(page, str):
        return BUILT_IN[page]
    return _Written(page) if isinstance(page, WrittenPage) else _Finished(page)


@frozen
class _Written:
    page: WrittenPage

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        page, styles = self.page, design.styles("introduction")
        frame = frame_of_the_book(design, number)
        inset = design.styles("frame").length("around_words") if frame else 0
        with blame(page.source.of("title")):
            marks, body = large_heading(design, number, page.title, inset)
        if not page.title:
            body = body.cut(top=design.geometry.content(number).y + inset - body.y)
        room = body.band(0, styles.number("tallest_text")) if page.image else body
        with blame(page.source.of("text")):
            words, bottom = _set(page.text, styles.text("text"), room)
        marks += design.in_reading_direction(words, body)
        if page.image:
            art, area = design.art(page.image), body.cut(top=bottom - body.y + styles.length("space_below_text"))
            marks.append(Tagged("Art", [art.draw_within(area.inset(0, 0.08 * area.height))]))
        return Layers(frame, marks, foot(design, number))


def _set(text: str, style: TextStyle, box: Box) -> tuple[list[Mark], float]:
    """The lines at the largest size that fits, and where they end."""
    while style.size >= style.least:
        marks: list[Mark] = []
        rest = box
        for line in text.split("\n"):
            is_bullet = line.startswith(BULLETS)
            column = rest.cut(left=INDENT * style.size * is_bullet)
            words = style.fit(line[2:] if is_bullet else line, column.width, 100 * box.height)
            marks += words.place(column)
            if is_bullet:
                marks.append(
                    Figure(circle(rest.x + style.size / 2, rest.y + 0.66 * style.size, style.size / 6), style.colour)
                )
            rest = rest.cut(top=max(1, len(words.block.lines)) * style.leading * style.size)
        if rest.height >= 0:
            return marks, rest.y
        style = replace(style, size=style.size * SHRINK)
    raise Invalid("text-does-not-fit", "This is too long for one page. Split it into two.")


@frozen
class _Finished:
    page: FinishedPage

    def fill(self, design: BookDesign, number: int, material: Material) -> Layers:
        art, sheet = design.assets.finished_pages[self.page], design.geometry.page(number, [])
        assert art and sheet.trim
        pixels = art.pixels
        if art.covers:  # the edge in the binding may have no bleed
            zoom = pixels.shape[1] / art.covers.width
            left = round((-art.covers.x - sheet.trim.x) * zoom)
            pixels = pixels[:, left : left + round(sheet.width * zoom)]
        picture = cropped_to(Box(0, 0, sheet.width, sheet.height), pixels)
        if design.printing.printer.is_press and not design.printing.bleed:
            self._refuse_ink_in_the_margins(design, number, picture)
        return Layers(ground=[Tagged("Background", [picture])], is_finished=True)

    def _refuse_ink_in_the_margins(self, design: BookDesign, number: int, picture: Picture) -> None:
        safe, zoom = design.geometry.within_the_printers_margins(number), picture.pixels.shape[1] / picture.box.width
        margins = picture.pixels.copy()
        margins[round(safe.y * zoom) : round(safe.bottom * zoom), round(safe.x * zoom) : round(safe.right * zoom)] = 255
        if margins.min() < PAPER:
            self.page.source.of("page").refuse(
                "ink-in-margins",
                f"{self.page.file.name} has ink in the margins, which {design.printing.printer.title} allows "
                "only with a bleed. Add ",
                design.source.placed(setting("bleed", "yes")),
                ", or leave a white border of 0.5 in.",
            )
