"""The short texts on a front, as round seals or as a row of labels."""

import math
import re
from collections.abc import Sequence

import numpy as np

from mazepress.book.cover.design import CoverDesign
from mazepress.errors import blame
from mazepress.graphics.marks import WHITE, Box, Colour, Figure, Mark, polyline
from mazepress.graphics.simple_forms import rounded_rectangle
from mazepress.graphics.typesetting import CENTRE, Paragraph

AROUND_A_NUMBER = re.compile(r"(?:(\D+) )?(\d\S{0,5})(?: (\D+))?")
SCALLOPS = 16
OUTLINE = 1.25
LEAST_LABEL = 0.65
"""Labels shrink to this share of their size before they take another row."""


def seal(design: CoverDesign, words: str, box: Box, colour: Colour) -> list[Mark]:
    """A rosette that fills the square. A number in it is set large, so that it reads in a thumbnail."""
    styles, (x, y), radius = design.styles("badges"), box.centre, box.width / 2
    angles = np.linspace(0, 2 * math.pi, 10 * SCALLOPS, endpoint=False)
    reach = radius * (0.88 + 0.09 * np.abs(np.sin(angles * SCALLOPS / 2)))
    rosette = polyline(np.column_stack([x + reach * np.cos(angles), y + reach * np.sin(angles)]), closed=True)
    ring = styles.length("ring")
    marks: list[Mark] = [Figure(rosette, WHITE, WHITE, 3 * ring), Figure(rosette, colour, design.colours.edge, ring)]
    with blame(design.cover.source.of("badges")):
        parts = _seal_words(design, words, radius)
    inks = [_ink_of(part) for part in parts]
    gap = 0.09 * radius
    top = y - (sum(height for _, height in inks) + gap * (len(parts) - 1)) / 2
    for part, (above, height) in zip(parts, inks, strict=True):
        marks += part.place(Box(box.x, top - above, box.width, part.height), CENTRE)
        top += height + gap
    return marks


def _seal_words(design: CoverDesign, words: str, radius: float) -> list[Paragraph]:
    styles = design.styles("badges")
    large, small = (styles.text(name).coloured(design.colours.edge) for name in ("number", "word"))
    if found := AROUND_A_NUMBER.fullmatch(words):
        before, number, after = found.groups()
        width = (1.15 if before and after else 1.3) * radius
        if all(small.least_width(word) <= width for word in (before, after) if word):
            figures = large.fit(number, 1.4 * radius, (0.85 if before and after else 1.15) * radius)
            above, below = (small.fit(word or "", width, small.line_height) for word in (before, after))
            return [part for part in (above, figures, below) if part.block.lines]
    return [styles.text("phrase").coloured(design.colours.edge).fit(words, 1.38 * radius, 1.15 * radius, even=True)]


def _ink_of(words: Paragraph) -> tuple[float, float]:
    """How far below its top the ink begins, and the ink's height down to the last baseline."""
    block = words.block
    above = block.ascent - block.lines[0].top * block.size
    return above, block.height - block.descent - above + 0.6 * block.lines[-1].bottom * block.size


def labels(design: CoverDesign, texts: Sequence[str], safe: Box) -> list[Mark]:
    """Side by side along the top of the box, and in more rows if one would make them too small."""
    styles, colours = design.styles("badges"), design.colours
    is_quiet = design.book.has_adult_pages and not design.cover.image  # an outline needs a plain ground
    style = styles.text("label").coloured(colours.accent if is_quiet else colours.on_accent)

    def size_in_one_row(row: Sequence[str]) -> float:
        ems = sum(style.face.width(text, 1) + 1.9 for text in row)
        return min(style.size, safe.width / ems)

    for in_a_row in range(len(texts), 0, -1):
        rows = [texts[first : first + in_a_row] for first in range(0, len(texts), in_a_row)]
        if (size := min(map(size_in_one_row, rows))) >= max(style.least, LEAST_LABEL * style.size):
            break
    style = style.sized(size)
    height = max(1.65 * size, *(style.line(text).height + 0.3 * size for text in texts))  # a font may have tall letters
    with blame(design.cover.source.of("badges")):
        for text in texts:  # this refuses one that is too long even for a row of its own
            style.fit(text, safe.width, height)
    marks: list[Mark] = []
    for number, row in enumerate(rows):
        widths = [style.width(text) + 1.4 * style.size for text in row]
        x = safe.centre[0] - (sum(widths) + 0.5 * style.size * (len(row) - 1)) / 2
        for text, width in zip(row, widths, strict=True):
            box = design.as_bound(Box(x, safe.y + number * (height + 0.35 * size), width, height), safe)
            pill = rounded_rectangle(box, box.height / 2)
            marks.append(Figure(pill, None, colours.accent, OUTLINE) if is_quiet else Figure(pill, colours.accent))
            marks += style.line(text).place(box, CENTRE, CENTRE)
            x += width + 0.5 * style.size
    return marks
