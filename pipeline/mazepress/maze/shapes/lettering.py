"""Makes a silhouette of words."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mazepress.errors import Invalid
from mazepress.maze.shapes.silhouette import Silhouette, cropped
from mazepress.text.fonts import Face, default_face

EM = 120
LETTER_GAP, WORD_GAP, LINE_HEIGHT = 0.15 * EM, 0.3 * EM, 1.0 * EM
CELLS_A_LINE = 82
"""What a portrait A4 or Letter page holds."""
CELLS_AN_EM = (12, 17)
"""The fewest at which letters can be read, and the number at which they read well."""

Line = tuple[list[tuple[str, float]], float]
"""Each letter with its x, and the line's width."""


@lru_cache(maxsize=512)
def lettering(text: str, own_face: Face) -> Silhouette:
    # The heavy default wherever it has the letters: wide strokes hold a maze, and `font` moves none.
    heavy = default_face("Black")
    face = heavy if heavy.has(text) else own_face
    face.require(text)
    font = ImageFont.truetype(io.BytesIO(face.data), EM, layout_engine=ImageFont.Layout.BASIC)
    stroke = 0 if face is heavy else EM // 40
    lines = [line for paragraph in text.split("\n") for line in _wrapped(paragraph, font, stroke)]

    width = max((line_width for _, line_width in lines), default=0)
    picture = Image.new("L", (round(width + 2 * EM), round((len(lines) + 2) * LINE_HEIGHT)))
    draw = ImageDraw.Draw(picture)
    for row, (letters, line_width) in enumerate(lines):
        for letter, x in letters:
            origin = (round(EM + (width - line_width) / 2 + x), round((row + 1.5) * LINE_HEIGHT))
            draw.text(origin, letter, fill=255, font=font, anchor="ls", stroke_width=stroke)
    ink = np.asarray(picture) >= 128
    if not ink.any():
        raise Invalid("There is nothing to draw. Give a word, as in {text: MIA}.")
    ink = cropped(ink)
    cells_an_em = min(CELLS_A_LINE * EM / width, CELLS_AN_EM[1])
    return Silhouette(ink, len(ink) / EM * cells_an_em, text_lines=(0.5 / len(lines), 1 - 0.5 / len(lines)))


def _wrapped(text: str, font: ImageFont.FreeTypeFont, stroke: int) -> list[Line]:
    """Halves a line that is too long: at a space or a hyphen if it has one, else inside the word."""
    line = _set_line(text, font, stroke)
    if line[1] <= EM * CELLS_A_LINE / CELLS_AN_EM[0] or len(text) < 2:
        return [line]
    breaks = [index + 1 for index, letter in enumerate(text[:-1]) if letter in " -"] or range(1, len(text))
    split = min(breaks, key=lambda index: abs(index - len(text) / 2 - 0.25))
    return _wrapped(text[:split].strip(), font, stroke) + _wrapped(text[split:].strip(), font, stroke)


def _set_line(line: str, font: ImageFont.FreeTypeFont, stroke: int) -> Line:
    """Spaces letters by their ink, so that a gap of a cell or so always parts them."""
    letters, x = [], 0.0
    for letter in line:
        mask, (bearing, _) = font.getmask2(letter, "L", anchor="ls", stroke_width=stroke)
        if box := mask.getbbox():
            letters.append((letter, x - bearing - box[0]))
            x += box[2] - box[0] + LETTER_GAP
        else:
            x += WORD_GAP
    return letters, x - LETTER_GAP
