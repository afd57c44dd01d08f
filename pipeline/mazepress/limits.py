"""The stated limits. docs/config.md lists them for users."""

from mazepress.units import INCH, MM

CONFIG_BYTES = 1 << 20
CONFIG_DEPTH = 32
MAZES = 10_000
SIDE, SCENE_SIDE = 2_000, 100
CELLS = 50_000_000
INTRICATE_CELLS, CELLS_ON_A_PROOF_PAGE, FLOWING_CELLS = 2_000_000, 1_000_000, 90_000
"""In one maze."""
PAGE_SIDE = 200 * INCH
PICTURE_PIXELS = 50_000_000
PICTURE_FILE_PIXELS = 250_000_000
"""As stored. The largest cameras in phones save 200 megapixels."""
VECTOR_SIDE = 7_000
"""Pixels. An SVG or a PDF is drawn no larger."""
PIXELS_IN_ALL, PICTURE_BYTES_IN_ALL = 400_000_000, 500 << 20
PNG_DPI = 300
PNG_PIXELS = 150_000_000
STORIES = 500
ROOM_TEXT, ROOM_LINES, START_WORD = 200, 8, 20
"""The characters and lines of the words in a room, and the characters of a name at a start."""
PUPILS = 2_000
ROSTER_BYTES = 20 << 20
ARTWORK_BYTES = 200 << 20
LOCK_BYTES = 1 << 30
PUZZLE_CELL = 2 * MM
CORRIDOR = 1.2 * MM
"""The clear width at a puzzle's tightest point, on any grid and in any shape."""
ANSWER_CELL = 1.2 * MM
PHOTO_CELL = 2.8 * MM
"""The usual cell where the walls show a picture."""
ITEM_TEXT = 12.0
"""Points. A child reads nothing smaller with ease."""


def is_too_large_for_png(width: float, height: float) -> bool:
    return width * height * (PNG_DPI / INCH) ** 2 > PNG_PIXELS
